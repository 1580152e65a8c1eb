"""How a Python function's signature tells the engine what to pass it."""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, partial
from typing import Any, Literal, TypeVar, get_args, get_origin

from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.mapping.problems import suggestion
from kg_pipeline.mapping.values import Scalar, Value, lexical
from shapes.namespaces import local_name

FN = "urn:gastgraph:function:"
GREL = "http://users.ugent.be/~bjdmeest/function/grel.ttl#"
IDLAB = "https://w3id.org/imec/idlab/function#"

Later = Callable[[], Value]  # an argument that is only worked out if the function asks for it
Table = Mapping[str, tuple[str, ...]]
Argument = TypeVar("Argument")
_SETTINGS = ("timezone", "destination_currency")  # given by the run, to a keyword-only parameter of that name


class Takes(Enum):
    ONE = auto()  # the function is called once per value, and not at all without one
    ALL = auto()
    LATER = auto()
    TABLE = auto()


@dataclass(frozen=True)
class Parameter:
    name: str
    takes: Takes
    convert: Callable[[Scalar], object]
    required: bool
    repeats: bool


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    run: Callable[..., Any]
    aliases: Mapping[str, str] = field(default_factory=dict)  # other names of its parameters
    # The option that settles an ambiguous first argument, and how to find it from all that argument's values.
    settle: tuple[str, Callable[[Iterable[str]], str | None]] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Function, (self.name, self.run, self.aliases, self.settle)  # without what is cached

    @cached_property
    def _declared(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.run, eval_str=True).parameters

    def wants(self, setting: str) -> bool:
        return setting in self._declared and setting not in self.parameters

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        return {
            name: _parameter(declared)
            for name, declared in self._declared.items()
            if declared.kind not in (declared.VAR_KEYWORD, declared.VAR_POSITIONAL)
            and not (name in _SETTINGS and declared.kind is declared.KEYWORD_ONLY)
        }

    def bind(self, arguments: Sequence[tuple[str | None, Argument]]) -> tuple[tuple[str, Argument], ...]:
        """Give each argument its parameter's name. A last list parameter takes all further unnamed arguments."""
        unnamed = list(self.parameters.values())
        bound: list[tuple[str, Argument]] = []
        for given, argument in arguments:
            if given is None and not unnamed:
                raise ValueError(f"{self.name} takes only {', '.join(self.parameters) or 'no arguments'}")
            name = unnamed[0].name if given is None else self._parameter_name(given)
            if given is None and not self._takes_the_rest(unnamed):
                unnamed.pop(0)
            if not self.parameters[name].repeats and name in dict(bound):
                raise ValueError(f'{self.name} is given "{name}" twice')
            bound.append((name, argument))
        for parameter in self.parameters.values():
            if parameter.required and parameter.name not in dict(bound):
                raise ValueError(f'{self.name} needs the parameter "{parameter.name}"')
        return tuple(bound)

    @staticmethod
    def _takes_the_rest(unnamed: list[Parameter]) -> bool:
        return unnamed[0].repeats and not any(parameter.required for parameter in unnamed[1:])

    def _parameter_name(self, given: str) -> str:
        local = local_name(given)
        name = self.aliases.get(local, local)
        if name in ("valueParameter", "valueParam", "value") and name not in self.parameters:
            name = next(iter(self.parameters), name)
        if name not in self.parameters:
            raise ValueError(f'{self.name} has no parameter "{local}". {suggestion(local, self.parameters)}')
        return name


def _parameter(declared: inspect.Parameter) -> Parameter:
    hint = declared.annotation
    if len(options := get_args(hint)) == 2 and options[1] is type(None):
        hint = options[0]
    repeats = list in (hint, get_origin(hint))
    if repeats:
        hint = next(iter(get_args(hint)), str)
    takes = Takes.LATER if hint == Later else Takes.TABLE if hint == Table else Takes.ALL if repeats else Takes.ONE
    return Parameter(declared.name, takes, _converter(hint), declared.default is declared.empty, repeats)


def _converter(hint: object) -> Callable[[Scalar], object]:
    if get_origin(hint) is Literal:
        return partial(_choice, get_args(hint))
    if get_origin(hint) is re.Pattern:
        return _pattern
    if hint is bool:
        return lambda value: bool(read_boolean(lexical(value)))
    if hint is int or hint is float:
        return lambda value: hint(lexical(value))
    return (lambda value: value) if hint == Scalar else lexical


def _choice(choices: tuple[str, ...], value: Scalar) -> str:
    if value not in choices:
        raise ValueError(f'"{lexical(value)}" is not one of {" ".join(choices)}')
    return lexical(value)


def _pattern(value: Scalar) -> re.Pattern[str]:
    try:
        return re.compile(lexical(value))
    except re.error as error:
        raise ValueError(f'"{lexical(value)}" is not a regular expression ({error})') from None

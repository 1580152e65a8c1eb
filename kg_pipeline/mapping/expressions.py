"""Expressions, compiled to closures from a record to its value."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, product
from math import prod
from typing import Any

from kg_pipeline.formats import Ambiguous
from kg_pipeline.mapping.functions.signature import Parameter, Takes
from kg_pipeline.mapping.plan import (
    Call,
    Constant,
    Expression,
    Format,
    Lookup,
    RecordId,
    Reference,
    Template,
    references,
)
from kg_pipeline.mapping.problems import Problem
from kg_pipeline.mapping.scope import Found, Inference, Scope
from kg_pipeline.mapping.values import Reader, Record, Scalar, Value, each, lexical

MAX_COMBINATIONS = 100_000
_SAMPLE_RECORDS = 20_000
_REMEMBERED = 2000  # results of each call


def compile_expression(expression: Expression, scope: Scope) -> Reader:
    match expression:
        case Constant(value):
            return lambda record: value
        case Reference(path):
            return scope.scan.source.reader(path, scope.report)
        case Template():
            return compile_template(expression, scope, str)
        case Call():
            return _remembering(expression, scope)
        case RecordId(name):
            position = scope.scan.source.reader("_PATH", scope.report)
            prefix = f"{scope.plan.path.name}\0{name}\0{scope.logical.access}\0{scope.scan.number}\0"
            return lambda record: prefix + str(position(record))
        case Lookup():
            raise ValueError("a table can only be the table of fn:lookup")


def compile_template(template: Template, scope: Scope, encode: Callable[[str], str]) -> Reader:
    """A template has no value if any of its references has none, and one for each combination of several."""
    pattern = "".join(part.value.replace("%", "%%") if isinstance(part, Constant) else "%s" for part in template.parts)
    readers = [compile_expression(part, scope) for part in template.parts if not isinstance(part, Constant)]

    def fill_one(record: Record) -> Value:
        value = readers[0](record)
        return pattern % encode(value) if type(value) is str and value else fill_any(record, [], value)

    def fill(record: Record) -> Value:
        texts: list[str] = []
        for read in readers:
            value = read(record)
            if type(value) is not str or not value:
                return fill_any(record, texts, value)
            texts.append(encode(value))
        return pattern % tuple(texts)

    def fill_any(record: Record, texts: list[str], value: Value) -> Value:
        if not each(value):
            return None
        values = [value, *(read(record) for read in readers[len(texts) + 1 :])]
        choices = [[encode(lexical(item)) for item in each(value)] for value in values]
        return [pattern % (*texts, *chosen) for chosen in combinations(choices, scope)]

    return fill_one if len(readers) == 1 else fill


def combinations(choices: list[list[Any]], scope: Scope) -> Iterator[tuple[Any, ...]]:
    if len(choices) > 1 and (count := prod(map(len, choices))) > MAX_COMBINATIONS and count > max(map(len, choices)):
        scope.report(f"its values combine in more than {MAX_COMBINATIONS:,} ways")
        return iter(())
    return product(*choices)


@dataclass(frozen=True)
class WholeColumn:
    """An expression's values in a file."""

    expression: Expression
    scope: Scope

    def inference(self, infer: Callable[[Iterable[str]], Found]) -> Inference[Found]:
        inference = Inference(lambda: infer(_column_of(self.expression, self.scope)))
        self.scope.scan.inferences.append(inference)
        return inference


def _column_of(expression: Expression, scope: Scope) -> Iterator[str]:
    """The texts that an expression has in the file's first records, read afresh."""
    source = scope.scan.reopen(scope.logical)
    scan = replace(scope.scan, source=source, inferences=[])
    read = compile_expression(expression, replace(scope, scan=scan, on_problem=None))
    for record in islice(source.records(), _SAMPLE_RECORDS):
        yield from (value for value in each(read(record)) if isinstance(value, str))


def _remembering(call: Call, scope: Scope) -> Reader:
    """A column's values often repeat, and a built-in function gives the same for the same."""
    columns, on_problem = set(references(call)), scope.on_problem
    if len(columns) != 1 or scope.plan.functions or scope.logical.format is not Format.TABLE:
        return _call(call, scope)
    known: dict[str, Value] = {}
    problems = 0

    def count(problem: Problem) -> None:
        nonlocal problems
        problems += 1
        assert on_problem
        on_problem(problem)

    evaluate = _call(call, replace(scope, on_problem=count if on_problem else None))
    read = scope.scan.source.reader(columns.pop(), scope.report)

    def remembered(record: Record) -> Value:
        if type(cell := read(record)) is not str:
            return evaluate(record)
        if cell in known:
            return known[cell]
        before, value = problems, evaluate(record)
        if problems == before:  # a problem is reported for each record that has it
            if len(known) == _REMEMBERED:
                known.clear()
            known[cell] = value
        return value

    return remembered


def _call(call: Call, scope: Scope) -> Reader:
    function = call.function
    settings = {"timezone": scope.timezone, "destination_currency": scope.currency}
    fixed: dict[str, object] = {name: value for name, value in settings.items() if function.wants(name)}
    varying: dict[str, Callable[[Record], list[Any]]] = {}
    for name in dict(call.arguments):
        parameter = function.parameters[name]
        given = [argument for label, argument in call.arguments if label == name]
        if parameter.takes is Takes.TABLE:
            fixed[name] = _table(given[0])
        elif parameter.takes is Takes.ONE and isinstance(given[0], Constant):
            fixed[name] = parameter.convert(given[0].value)
        else:
            varying[name] = _choices(parameter, [compile_expression(argument, scope) for argument in given])
    run = _with_column_fallback(call, partial(function.run, **fixed), scope)
    converters = {
        name: function.parameters[name].convert for name in varying if function.parameters[name].takes is Takes.ONE
    }

    def evaluate(record: Record) -> Value:
        results: list[Scalar] = []
        for chosen in combinations([choices(record) for choices in varying.values()], scope):
            try:
                given = zip(varying, chosen, strict=True)
                result = run(**{n: converters[n](v) if n in converters else v for n, v in given if v is not None})
            except (ValueError, ArithmeticError, re.error) as error:
                scope.report(str(error) if isinstance(error, ValueError) else f"{function.name} failed: {error!r}")
                continue
            if isinstance(result, list):
                results += [item for item in result if item is not None and item != ""]
            elif result is not None and (not isinstance(result, str) or result):
                results.append(result)
        return results[0] if len(results) == 1 else results

    return evaluate


def _choices(parameter: Parameter, readers: list[Reader]) -> Callable[[Record], list[Any]]:
    """What a parameter is given for a record: one choice for each call of the function. None leaves it out."""
    first, convert = readers[0], parameter.convert
    if parameter.takes is Takes.LATER and parameter.repeats:
        return lambda record: [[partial(read, record) for read in readers]]
    if parameter.takes is Takes.LATER:
        return lambda record: [partial(first, record)]
    if parameter.takes is Takes.ALL:
        return lambda record: [[convert(item) for read in readers for item in each(read(record))]]
    without_value: list[Any] = [] if parameter.required else [None]
    return lambda record: each(first(record)) or without_value


def _table(argument: Expression) -> dict[str, tuple[str, ...]]:
    if not isinstance(argument, Lookup):
        raise ValueError("the table must be written as {key: value, …}")
    return {key.strip().casefold(): results for key, results in argument.entries} | dict(argument.entries)


def _with_column_fallback(call: Call, run: Callable[..., Value], scope: Scope) -> Callable[..., Value]:
    """An ambiguous value is read again in the format that the rest of its column has."""
    if not call.function.settle:
        return run
    option, infer = call.function.settle
    setting = WholeColumn(dict(call.arguments)["value"], scope).inference(infer)

    def run_with_fallback(**arguments: object) -> Value:
        try:
            return run(**arguments)
        except Ambiguous:
            if not setting():
                raise
            return run(**{**arguments, option: setting()})

    return run_with_fallback

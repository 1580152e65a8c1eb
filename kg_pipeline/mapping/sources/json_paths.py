"""JSONPath, cut into steps. Names, indexes and wildcards are walked directly; the rest goes to python-jsonpath."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

# A value with its key or index and the node that holds it. A plain tuple, as there is one for every record.
Node = tuple[Any, str | int | None, Any]

QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_NAME = re.compile(r"\.\.?([^.\[\]]+)")
_BRACKET_TOKEN = re.compile(rf"{QUOTED}|[\[\]]")


@dataclass(frozen=True)
class Selector:
    """A filter, slice, union or descendant step."""

    text: str
    compiled: Any = field(compare=False)


Step = str | int | Selector | None  # None is the wildcard


def parse_path(path: str) -> tuple[Step, ...]:
    """Besides JSONPath, this takes a path without `$.` and unquoted names such as addr:city or @id."""
    rest = path[1:] if re.match(r"[$@](?:$|[.\[])", path) else path if path[:1] in ".[" else f".{path}"
    steps: list[Step] = []
    while rest:
        end = name.end() if (name := _NAME.match(rest)) else _bracket_end(rest)
        if not end:
            raise ValueError(f'"{path}" is not a JSONPath: cannot read "{rest}"')
        steps.append(_step(rest[:end], path))
        rest = rest[end:]
    return tuple(steps)


def _bracket_end(text: str) -> int:
    depth = 0
    for token in _BRACKET_TOKEN.finditer(text) if re.match(r"\.{0,2}\[", text) else ():
        depth += (token[0] == "[") - (token[0] == "]")
        if depth == 0:
            return token.end()
    return 0


def _step(text: str, path: str) -> Step:
    if not text.startswith(".."):
        text = text.removeprefix(".")
        inner = text[1:-1].strip() if text.startswith("[") else None
        if "*" in (text, inner):
            return None
        if inner is None:
            return text
        if re.fullmatch(r"-?[0-9]+", inner):
            return int(inner)
        if re.fullmatch(QUOTED, inner) and "\\" not in inner:
            return inner[1:-1]
    if re.search(r"\$[.\[]", re.sub(QUOTED, "", text)):
        raise ValueError(f'the filter in "{path}" refers to the root. Use a condition with ^ instead.')
    import jsonpath

    try:
        return Selector(text, jsonpath.compile(f"${text}"))
    except jsonpath.JSONPathError as error:
        raise ValueError(f'"{path}" is not a JSONPath: {error.message}') from None


def walk(nodes: Iterable[Node], steps: Iterable[Step], *, into_arrays: bool) -> Iterable[Node]:
    """The nodes that the steps lead to. With `into_arrays`, a name is also looked up in an array's members."""
    for step in steps:
        nodes = _children(nodes, step, into_arrays)
    return nodes


def _children(nodes: Iterable[Node], step: Step, into_arrays: bool) -> Iterator[Node]:
    for node in nodes:
        value = node[0]
        if not isinstance(value, dict | list):
            continue
        if step is None:
            for key, member in value.items() if isinstance(value, dict) else enumerate(value):
                yield member, key, node
        elif isinstance(step, Selector) and into_arrays and _is_lone_record(value, step):
            yield from (node for _ in step.compiled.finditer([value]))
        elif isinstance(step, Selector):
            yield from (_descend(node, match.parts) for match in step.compiled.finditer(value))
        elif isinstance(value, dict):
            if step in value:
                yield value[step], step, node
        elif isinstance(step, int) or step.isdecimal():
            if -len(value) <= int(step) < len(value):
                yield value[int(step)], int(step) % len(value), node
        elif into_arrays:
            yield from walk([node], (None, step), into_arrays=False)


def _is_lone_record(value: object, step: Selector) -> bool:
    """Feeds often write an array of one object as that object, which a filter then has to test itself."""
    is_filter = step.text.startswith("[?") and "@." in step.text
    return is_filter and isinstance(value, dict) and not all(isinstance(member, dict) for member in value.values())


def _descend(node: Node, keys: Iterable[str | int]) -> Node:
    for key in keys:
        node = (node[0][key], key, node)
    return node


def path_of(node: Node) -> str:
    steps = []
    while node[2] is not None:
        key = node[1]
        steps.append(f".{key}" if isinstance(key, str) and key.isidentifier() else f"[{key!r}]")
        node = node[2]
    return "$" + "".join(reversed(steps))

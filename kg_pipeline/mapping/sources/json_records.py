"""Records of a JSON file."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any

from kg_pipeline.formats import files
from kg_pipeline.formats.json_files import read_json, stream_members
from kg_pipeline.mapping.plan import Dialect, Format, LogicalSource
from kg_pipeline.mapping.sources import NOT_NESTED, PATH_REFERENCES, Report
from kg_pipeline.mapping.sources.json_paths import Node, Selector, Step, parse_path, path_of, walk
from kg_pipeline.mapping.values import Reader, Record, Scalar, Value


class JsonSource:
    """A record is a `Node`. Current RML follows JSONPath to the letter; the other dialects also look into arrays."""

    def __init__(self, path: Path, iterator: str, dialect: Dialect, read: Callable[[Path], Any] = read_json) -> None:
        self._path, self._iterator, self._read = path, iterator, read
        self._strict = dialect is Dialect.RML
        self._trim: Callable[[str], str] = str.strip if dialect is Dialect.YARRRML else str
        self._steps = parse_path(iterator or "$")
        self._shallowest = self._steps  # the outermost records that readers are used on
        self._max_up = 0  # the most parents that a reference climbs

    def reader(self, reference: str, report: Report) -> Reader:
        if reference in PATH_REFERENCES:
            return path_of
        rest = reference.lstrip("^")
        levels_up = len(reference) - len(rest)
        read = (lambda node: node[1]) if rest == "~" else self._value_reader(rest, report)
        if not levels_up:
            return read
        self._max_up = max(self._max_up, levels_up)
        return lambda node: read(parent) if (parent := _enclosing_object(node, levels_up)) else None

    def _value_reader(self, reference: str, report: Report) -> Reader:
        steps = parse_path(reference)
        strict, trim = self._strict, self._trim
        if reference.endswith("*~"):
            members = parse_path(reference[:-1])
            return lambda node: [str(key) for _, key, _ in walk([node], members, into_arrays=not strict)]

        def search(node: Node) -> Value:
            found = [value for value, _, _ in walk([node], steps, into_arrays=not strict)]
            if not found and isinstance(node[0], dict):
                found = [node[0].get(reference)]  # a key with a dot in it
            if strict and any(isinstance(value, list) for value in found):
                report(f'"{reference}" is an array; write {reference}[*] for its members')
                return None
            return _scalars(found, trim, lambda: report(f'"{reference}" is an object; name one of its keys'))

        if not all(isinstance(step, str) for step in steps):
            return search

        def follow_names(node: Node) -> Value:
            value = node[0]
            try:
                for name in steps:
                    value = value[name]
            except KeyError:
                return search(node) if len(steps) > 1 and reference in node[0] else None
            except TypeError:
                return None if value is None else search(node)
            if type(value) is str:
                return trim(value)
            return search(node) if type(value) is list or type(value) is dict else value

        return follow_names

    def probe(self, reference: str) -> Callable[[Record], bool]:
        rest = reference.lstrip("^")
        steps = parse_path(rest.removesuffix("~") or "$")
        # A filter may rightly select nothing, so only the way to it must exist.
        steps = tuple(takewhile(lambda step: not isinstance(step, Selector) or _descends(step), steps))

        def matches(node: Node) -> bool:
            start = _enclosing_object(node, len(reference) - len(rest))
            if start is None:
                return False
            return (isinstance(start[0], dict) and rest in start[0]) or any(walk([start], steps, into_arrays=True))

        return matches

    def related(self, iterator: str) -> Callable[[Record], Sequence[Record]]:
        own, other = self._steps, parse_path(iterator or "$")
        if own == other:
            return lambda node: (node,)
        pairs = zip(own, other, strict=False)
        nested = all(mine == theirs or (theirs is None and not _descends(mine)) for mine, theirs in pairs)
        if not nested or any(map(_descends, own[len(other) :])):
            raise ValueError(NOT_NESTED.format(self._iterator, iterator))
        outer, inner = sorted((own, other), key=len)
        rest = inner[len(outer) :]
        # "$.items" stands for "$.items[*]" if it is an array, and then has taken the inner iterator's next step.
        may_have_stepped = self._names_array(outer) and rest[:1] == (None,)

        def within(node: Node) -> list[Node]:
            return list(self._select([node], rest[1:] if may_have_stepped and isinstance(node[1], int) else rest))

        def around(node: Node) -> list[Node]:
            found = _ancestor(node, rest)
            return [_ancestor(node, rest[1:]) if may_have_stepped and isinstance(found[0], list) else found]

        if outer is own:
            return within
        self._shallowest = min(self._shallowest, other, key=len)
        return around

    def _names_array(self, steps: Sequence[Step]) -> bool:
        return not self._strict and (not steps or isinstance(steps[-1], str))

    def records(self) -> Iterator[Record]:
        names = [str(step) for step in takewhile(lambda step: isinstance(step, str), self._steps)]
        members = stream_members(self._path, names) if self._read is read_json and self._should_stream(names) else None
        if members is None:
            root = self._read(self._path)
            whole_array = not self._steps and not self._strict and isinstance(root, list)
            return self._select([(root, None, None)], (None,) if whole_array else self._steps)
        holder: Node = ({}, None, None)
        for name in names:
            holder = ({}, name, holder)
        return self._select(((value, key, holder) for key, value in members), self._steps[len(names) + 1 :])

    def _should_stream(self, names: list[str]) -> bool:
        """Whether the file is large, and every reference stays within one member of the first wildcard step."""
        below = self._shallowest[len(names) :]
        # Each name step leaves an object behind, and ^ climbs one object.
        objects_below = sum(isinstance(step, str) for step in below)
        is_within_member = below[:1] == (None,) and self._max_up <= objects_below
        return is_within_member and files.size_of(self._path) > files.STREAM_ABOVE

    def _select(self, nodes: Iterable[Node], steps: Sequence[Step]) -> Iterator[Node]:
        names_array = bool(steps) and self._names_array(steps)
        for node in walk(nodes, steps, into_arrays=not self._strict):
            if names_array and isinstance(node[0], list):  # "$.items" means "$.items[*]"
                yield from self._select([node], (None,))
            elif node[0] is not None:
                yield node

    def place(self, record: Record) -> str:
        return path_of(record)


def open_json(path: Path, source: LogicalSource, dialect: Dialect) -> JsonSource:
    if source.format is Format.JSON:
        return JsonSource(path, source.iterator, dialect)
    from kg_pipeline.formats.rdf_files import read_things
    from kg_pipeline.formats.schema_org.things import read_schema_things

    return JsonSource(
        path, source.iterator, dialect, read_things if source.format is Format.RDF else read_schema_things
    )


def _descends(step: Step) -> bool:
    return isinstance(step, Selector) and step.text.startswith("..")


def _ancestor(node: Node, steps: Sequence[Step]) -> Node:
    """The node from which `steps` led to `node`."""
    for step in reversed(steps):
        if isinstance(step, str) and not step.isdecimal() and isinstance(node[1], int):
            node = node[2]  # The name was of an array, which was entered without a step of its own.
        node = node[2]
    return node


def _enclosing_object(node: Node, levels_up: int) -> Node | None:
    while levels_up and node[2] is not None:
        node = node[2]
        levels_up -= isinstance(node[0], dict)
    return None if levels_up else node


def _scalars(values: list[Any], trim: Callable[[str], str], on_object: Callable[[], None]) -> list[Scalar]:
    found = []
    pending = values[::-1]
    while pending:
        value = pending.pop()
        value = trim(value) if isinstance(value, str) else value
        if isinstance(value, list):
            pending.extend(reversed(value))
        elif isinstance(value, dict):
            if value:
                on_object()
        elif value is not None and value != "":
            found.append(value)
    return found

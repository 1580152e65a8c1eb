"""Maps a stretch of one file's records. In one process, that is the whole file."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kg_pipeline.mapping.links import Links
from kg_pipeline.mapping.plan import Format, LogicalSource, Plan, Rule, references
from kg_pipeline.mapping.problems import Problem, errors_at
from kg_pipeline.mapping.rules import Prepared, RuleMapper
from kg_pipeline.mapping.scope import Scan, Scope
from kg_pipeline.mapping.sources import Source
from kg_pipeline.mapping.sources.rows import RowSource, open_table
from kg_pipeline.mapping.unmatched import Key, Unmatched
from kg_pipeline.mapping.values import Record
from kg_pipeline.partitions import Shared
from shapes.errors import InputError

_TEXTS_PER_CHUNK = 500  # each is a line, or a few of one record
_RECORDS_PER_BATCH = 125


class Input(NamedTuple):
    name: str  # as the user knows it
    shared: Shared


class Slice(NamedTuple):
    source: int  # among the plan's
    file: int  # among that source's
    start: int
    size: int | None  # None for all records


class Output(NamedTuple):
    quads: bytes
    problems: list[Problem]


class SliceEnd(NamedTuple):
    part: Slice
    records: int
    unmatched: set[Key]
    withdrawn: list[Problem]  # of the whole file, once it has ended


@dataclass
class _Cursor:
    """An open file. A worker reads on from its last slice, past the records that other workers map."""

    of: tuple[int, int]
    scan: Scan
    mappers: list[RuleMapper]
    records: Iterator[Record]
    position: int = 0


def _batches(cursor: _Cursor, records: Iterator[Record]) -> Iterator[tuple[Iterable[Record], list[Prepared]]]:
    if cursor.scan.logical.format is Format.XML:  # a streamed element is cut from its tree when later ones are read
        yield records, [Prepared(rule.map_record) for rule in cursor.mappers]
        return
    while True:
        batch: list[Record] = []
        try:
            batch.extend(islice(records, _RECORDS_PER_BATCH))
        except InputError:
            yield batch, [Prepared(rule.map_record) for rule in cursor.mappers]  # their problems come before the fault
            raise
        if not batch:
            return
        yield batch, [rule.prepared_for(batch) for rule in cursor.mappers]


class SliceMapper:
    def __init__(
        self, plan: Plan, files: Mapping[str, Sequence[Input]], timezone: str, currency: str, database: str | None
    ) -> None:
        self._plan, self._files, self._timezone, self._database = plan, files, timezone, database
        self._currency = currency
        self._links = Links(plan, [source for source in plan.sources if self.inputs(source)], self._scopes)
        self._unmatched = Unmatched(plan)
        self._lines: list[bytes] = []
        self._problems: list[Problem] = []
        self._cursor: _Cursor | None = None

    def inputs(self, logical: LogicalSource) -> Sequence[Input]:
        return [Input("database", Shared(Path()))] if logical.format is Format.SQL else self._files[logical.access]

    def __call__(self, part: Slice) -> Iterator[Output | SliceEnd]:
        lines, problems, count = self._lines, self._problems, 0
        try:
            cursor = self._cursor_at(part)
            scan = cursor.scan
            for records, rules in _batches(cursor, self._unmatched.watch(scan, islice(cursor.records, part.size))):
                if all(rule.pieces for rule in rules):
                    pieces = [piece for rule in rules for piece in rule.pieces or ()]
                    lines += map(b"".join, zip(*pieces, strict=True))
                    count += len(pieces[0])
                    if len(lines) >= _TEXTS_PER_CHUNK:
                        yield self._output()
                    continue
                mappers = [rule.map_record for rule in rules]
                for record in records:
                    count += 1
                    scan.record = record
                    for map_record in mappers:
                        map_record(record)
                    if len(lines) >= _TEXTS_PER_CHUNK or problems:
                        yield self._output()
        except InputError:
            yield self._output()._replace(quads=b"")
            raise
        left_out = scan.source.left_out if isinstance(scan.source, RowSource) and count != part.size else {}
        rule = self._plan.path.name
        withdrawn = [Problem(scan.file, f"line {line}", rule, why, is_withdrawn=True) for line, why in left_out.items()]
        yield self._output()
        if part.size:
            cursor.position, self._cursor = part.start + count, cursor
        if self._plan.functions:
            self._plan.functions.require_unchanged()
        yield SliceEnd(part, count, self._unmatched.keys, withdrawn)

    def _output(self) -> Output:
        output = Output(b"".join(self._lines), self._problems.copy())
        self._lines.clear()
        self._problems.clear()
        return output

    def _cursor_at(self, part: Slice) -> _Cursor:
        cursor, self._cursor = self._cursor, None  # one that fails is not used again
        logical = self._plan.sources[part.source]
        if not cursor or cursor.of != (part.source, part.file) or cursor.position > part.start:
            rules = self._plan.rules_reading(logical)
            scope = self._scope(rules[0], logical, part.file)
            scopes = [replace(scope, rule=rule, place=rule.place) for rule in rules]
            mappers = [RuleMapper(each, self._links.compile, self._lines.append) for each in scopes]
            cursor = _Cursor((part.source, part.file), scope.scan, mappers, scope.scan.source.records())
        if part.file == part.start == 0:
            self._problems += self._links.problems(logical)
        passed = part.start - cursor.position
        next(islice(cursor.records, passed, passed), None)
        return cursor

    def _scopes(self, rule: Rule, logical: LogicalSource) -> Iterator[Scope]:
        """The rule's scope in each file of a source, opened in turn."""
        return (self._scope(rule, logical, number) for number in range(len(self.inputs(logical))))

    def _scope(self, rule: Rule, logical: LogicalSource, number: int) -> Scope:
        name, shared = self.inputs(logical)[number]
        with errors_at(self._plan.path, rule.place):
            source = self._open(shared.path, logical)
        scan = Scan(logical, name, number, source, partial(self._open, shared.path))
        return Scope(self._plan, rule, rule.place, logical, scan, self._timezone, self._currency, self._problems.append)

    def _open(self, path: Path, logical: LogicalSource) -> Source:
        """Only the reader that is needed is loaded."""
        match logical.format:
            case Format.JSON | Format.RDF | Format.SCHEMA_ORG:
                from kg_pipeline.mapping.sources.json_records import open_json

                return open_json(path, logical, self._plan.dialect)
            case Format.XML:
                from kg_pipeline.mapping.sources.xml_records import XmlSource

                return XmlSource(path, logical.iterator, self._plan.prefixes)
            case Format.TABLE:
                return open_table(path, logical, set(references(self._plan.rules_reading(logical))))
            case Format.SQL:
                if not self._database:
                    raise ValueError("this rule reads a database, but none is given. Pass its URL with --database.")
                from kg_pipeline.mapping.sources.sql import open_query

                return open_query(self._database, logical.access)

"""Maps a stretch of one file's records. In one process, that is the whole file."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kg_pipeline.mapping.links import Links
from kg_pipeline.mapping.plan import Format, LogicalSource, Plan, Rule, references
from kg_pipeline.mapping.problems import Problem, errors_at
from kg_pipeline.mapping.rules import Mapper, Prepared, RuleMapper
from kg_pipeline.mapping.scope import Inference, Scan, Scope
from kg_pipeline.mapping.sources import Source
from kg_pipeline.mapping.sources.rows import RowSource, open_table
from kg_pipeline.mapping.traces import Traces, fingerprints
from kg_pipeline.mapping.unmatched import Key, Unmatched
from kg_pipeline.mapping.values import Record
from kg_pipeline.partitions import Shared
from shapes.errors import InputError

_TEXTS_PER_CHUNK = 500  # each is a line, or a few of one record
_RECORDS_PER_BATCH = 125


class Input(NamedTuple):
    name: str  # as the user knows it
    shared: Shared


@dataclass(frozen=True)
class Job:
    plan: Plan
    files: Mapping[str, Sequence[Input]]  # by access name
    timezone: str
    currency: str
    database: str | None

    def inputs(self, logical: LogicalSource) -> Sequence[Input]:
        return [Input("database", Shared(Path()))] if logical.format is Format.SQL else self.files[logical.access]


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
    traces: Traces


@dataclass
class Cursor:
    """An open file. A worker reads on from its last slice, past the records that other workers map."""

    of: tuple[int, int]
    scan: Scan
    mappers: list[RuleMapper]
    records: Iterator[Record]
    fingerprint: Callable[[Record], str] | None  # in a traced run
    position: int = 0

    @property
    def inferences(self) -> dict[str, Inference[str | None]]:
        """By keys that are the same in each run of the mapping."""
        return {f"{self.of} {number}": infer for number, infer in enumerate(self.scan.inferences)}


def _batches(cursor: Cursor, records: Iterator[Record]) -> Iterator[tuple[Iterable[Record], list[Prepared]]]:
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
    def __init__(self, job: Job, *, is_traced: bool = False) -> None:
        self._job, self._plan, self._is_traced = job, job.plan, is_traced
        self._links = Links(job.plan, [source for source in job.plan.sources if job.inputs(source)], self._scopes)
        self._unmatched = Unmatched(job.plan)
        self._lines: list[bytes] = []
        self._problems: list[Problem] = []
        self._traces = Traces()
        self._cursor: Cursor | None = None

    def __call__(self, part: Slice) -> Iterator[Output | SliceEnd]:
        traces = self._traces = Traces()
        try:
            cursor = self._cursor_at(part)
            scan = cursor.scan
            count = yield from self._map(cursor, self._unmatched.watch(scan, islice(cursor.records, part.size)))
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
        traces.inferred = {key: infer() for key, infer in cursor.inferences.items() if infer.was_needed}
        yield SliceEnd(part, count, self._unmatched.keys, withdrawn, traces)

    def _map(self, cursor: Cursor, coming: Iterator[Record]) -> Generator[Output, None, int]:
        """Returns how many records came."""
        lines, fingerprint, count = self._lines, cursor.fingerprint, 0
        for records, rules in _batches(cursor, coming):
            if not fingerprint and all(rule.pieces for rule in rules):
                pieces = [piece for rule in rules for piece in rule.pieces or ()]
                lines += map(b"".join, zip(*pieces, strict=True))
                count += len(pieces[0])
                if len(lines) >= _TEXTS_PER_CHUNK:
                    yield self._output()
                continue
            mappers = [rule.map_record for rule in rules]
            for record in records:
                count += 1
                self._map_record(cursor, mappers, record, fingerprint(record) if fingerprint else None)
                if len(lines) >= _TEXTS_PER_CHUNK or self._problems:
                    yield self._output()
        return count

    def _map_record(self, cursor: Cursor, mappers: Sequence[Mapper], record: Record, fingerprint: str | None) -> None:
        lines, problems = len(self._lines), len(self._problems)
        cursor.scan.record = record
        for map_record in mappers:
            map_record(record)
        if fingerprint:
            self._traces.note(fingerprint, self._lines[lines:], has_problem=len(self._problems) > problems)

    def _output(self) -> Output:
        output = Output(b"".join(self._lines), self._problems.copy())
        self._lines.clear()
        self._problems.clear()
        return output

    def _cursor_at(self, part: Slice) -> Cursor:
        cursor, self._cursor = self._cursor, None  # one that fails is not used again
        logical = self._plan.sources[part.source]
        if not cursor or cursor.of != (part.source, part.file) or cursor.position > part.start:
            rules = self._plan.rules_reading(logical)
            scope = self._scope(rules[0], logical, part.file)
            scopes = [replace(scope, rule=rule, place=rule.place) for rule in rules]
            mappers = [RuleMapper(each, self._links.compile, self._lines.append) for each in scopes]
            fingerprint = fingerprints(scope, self._links.compile) if self._is_traced else None
            cursor = Cursor((part.source, part.file), scope.scan, mappers, scope.scan.source.records(), fingerprint)
        if part.file == part.start == 0:
            self._problems += self._links.problems(logical)
        passed = part.start - cursor.position
        next(islice(cursor.records, passed, passed), None)
        return cursor

    def _scopes(self, rule: Rule, logical: LogicalSource) -> Iterator[Scope]:
        """The rule's scope in each file of a source, opened in turn."""
        return (self._scope(rule, logical, number) for number in range(len(self._job.inputs(logical))))

    def _scope(self, rule: Rule, logical: LogicalSource, number: int) -> Scope:
        name, shared = self._job.inputs(logical)[number]
        with errors_at(self._plan.path, rule.place):
            source = self._open(shared.path, logical)
        scan = Scan(logical, name, number, source, partial(self._open, shared.path))
        timezone, currency = self._job.timezone, self._job.currency
        return Scope(self._plan, rule, rule.place, logical, scan, timezone, currency, self._problems.append)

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
                if not self._job.database:
                    raise ValueError("this rule reads a database, but none is given. Pass its URL with --database.")
                from kg_pipeline.mapping.sources.sql import open_query

                return open_query(self._job.database, logical.access)

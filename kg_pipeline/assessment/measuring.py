"""The stage that counts what is right and wrong with each thing of a fused graph."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from kg_pipeline.assessment.dimensions import Dimension
from kg_pipeline.assessment.expectations import Expectations
from kg_pipeline.assessment.measurement import Cause, Cell, Measurement, write_measurement
from kg_pipeline.assessment.problems import Flaw, FlawIndex
from kg_pipeline.checks.census import last_days
from kg_pipeline.files import GRAPH_FILE, read_graph
from kg_pipeline.ingest.blank_nodes import ANONYMOUS
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.terms import NAME, TYPE, Triple, short_path, steps_of, text_of
from shapes.model import ROOT_CLASS, Class, Schema

EXAMPLES = 3


@dataclass
class _Thing:
    cls: Class
    name: str
    last_day: str
    records: dict[str, list[str]] = field(default_factory=dict)  # by source, newest first


def measure(fusion: Path, sources: Mapping[str, Path], schema: Schema, expected: Expectations, folder: Path) -> None:
    """`sources` are their graphs by id, newest first."""
    counting = _Counter(schema, expected, FlawIndex(fusion))
    members, served = dict(EntityIndex(fusion).members()), {}
    things, stated = counting.things_in(list(read_graph(fusion / GRAPH_FILE)))
    for source, file in sources.items():
        triples = list(read_graph(file))
        records = {subject for subject, _, _ in triples if members.get(subject) in things}
        served[source] = len(records)
        counting.count_source(source, triples, {record: members[record] for record in records}, things)
    for iri, thing in things.items():
        counting.count(iri, thing, None, [key for key in expected.of_class[thing.cls.key] if iri not in stated[key]])
    write_measurement(folder, Measurement(list(counting.cells.values()), list(counting.causes.values()), served))


def _top_class(cls: Class) -> str:
    """Hotels and hostels lack the same things for the same reason, so they get one line of advice."""
    return next((key for key in reversed(cls.lineage) if key not in (ROOT_CLASS, "Place")), cls.key)


class _Counter:
    def __init__(self, schema: Schema, expected: Expectations, flaws: FlawIndex) -> None:
        self._schema, self._expected, self._flaws = schema, expected, flaws
        self._keys = {short_path(steps_of(prop)): prop.key for prop in schema.properties.values()}
        self._narrowest = cache(schema.narrowest)
        self.cells: dict[tuple[str, str | None], Cell] = {}
        self.causes: dict[tuple[object, ...], Cause] = {}

    def things_in(self, graph: list[Triple]) -> tuple[dict[str, _Thing], dict[str, set[str]]]:
        names = {subject: value for subject, predicate, value in graph if predicate == NAME[0]}
        days = last_days(graph)
        things = {
            iri: _Thing(cls, text_of(names.get(iri, iri)), days.get(iri, ""))
            for iri, cls in self._classes(graph).items()
        }
        return things, self._expected.stated_in(graph)

    def count_source(
        self, source: str, triples: list[Triple], entity_of: Mapping[str, str], things: Mapping[str, _Thing]
    ) -> None:
        classes, stated = self._classes(triples), self._expected.stated_in(triples)
        by_entity = defaultdict(list)
        for record in sorted(entity_of):
            by_entity[entity_of[record]].append(record)
        for iri, records in by_entity.items():
            thing = things[iri]
            thing.records[source] = records
            # A source that only adds to other sources' things does not claim to describe them.
            describes = any(record in classes for record in records)
            missing = [key for key in self._expected.of_class[thing.cls.key] if stated[key].isdisjoint(records)]
            self.count(iri, thing, source, missing if describes else None)
        for record, flaw in self._flaws.left_out.get(source, {}).items():
            if cls := classes.get(record):
                self._cell(cls, source).left_out += 1
                self._cell(cls, None).left_out += 1
                self._add_causes(Dimension.CORRECTNESS, cls, [flaw], 1, text_of(record))

    def count(self, iri: str, thing: _Thing, source: str | None, missing: Collection[str] | None) -> None:
        """Count a thing as one source has it or, without a source, as it is served."""
        cell, records = self._cell(thing.cls, source), {source: thing.records[source]} if source else thing.records
        faults, repairs, conflicts, duplicates = self._flaws.of(iri, source)
        cell.things += 1
        cell.faulty += bool(faults)
        cell.repaired += bool(repairs and not faults)
        cell.conflicting += bool(conflicts)
        cell.duplicated += bool(duplicates) / 2
        expected = len(self._expected.of_class[thing.cls.key])
        if expected and missing is not None:
            cell.described += 1
            cell.known += 1 - len(missing) / expected
        for supplier, own in records.items():
            cell.supplied[supplier] = cell.supplied.get(supplier, 0) + 1 / len(records)
            cell.anonymous += own[0].startswith(ANONYMOUS) / len(records)
        if records:
            days = cell.newest.setdefault(next(iter(records)), {})
            days[thing.last_day] = days.get(thing.last_day, 0) + 1
        if source is None:
            self._add_causes(Dimension.CORRECTNESS, thing.cls, faults or repairs, 1 if faults else 0.5, thing.name)
            self._add_causes(Dimension.CONSISTENCY, thing.cls, conflicts, 1, thing.name)
            self._add_causes(Dimension.UNIQUENESS, thing.cls, duplicates, 0.5, thing.name)
            for key in missing or ():
                self._add_causes(Dimension.COMPLETENESS, thing.cls, [Flaw(None, key, "")], 1 / expected, thing.name)

    def _add_causes(self, dimension: Dimension, cls: Class, flaws: Iterable[Flaw], loss: float, name: str) -> None:
        """The flaws of one thing share its loss."""
        by_class = dimension in (Dimension.COMPLETENESS, Dimension.UNIQUENESS)
        where = dimension, _top_class(cls) if by_class else None
        keys = {(*where, of.source, self._keys.get(of.property, of.property), of.detail): of for of in flaws}
        for key, flaw in keys.items():
            cause = self.causes.get(key) or self.causes.setdefault(key, Cause(*key))
            cause.things += 1
            cause.loss += cls.listed * loss / len(keys)
            if len(cause.examples) < EXAMPLES:
                cause.examples.append(f"{name}: {flaw.example}" if flaw.example else name)

    def _cell(self, cls: Class, source: str | None) -> Cell:
        key = cls.key, source
        return self.cells.get(key) or self.cells.setdefault(key, Cell(cls.key, source, cls.listed))

    def _classes(self, triples: Iterable[Triple]) -> dict[str, Class]:
        types = defaultdict(list)
        for subject, predicate, value in triples:
            if predicate == TYPE[0]:
                types[subject].append(value)
        return {subject: cls for subject, own in types.items() if (cls := self._narrowest(tuple(own)))}

"""The stage that counts what is right and wrong with each thing of a fused graph."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from kg_pipeline.assessment.dimensions import Dimension
from kg_pipeline.assessment.expectations import Expectations
from kg_pipeline.assessment.measurement import Measurement
from kg_pipeline.assessment.problems import Flaw, FlawIndex
from kg_pipeline.assessment.tallying import Count, Share, tally
from kg_pipeline.blocks import Blocks
from kg_pipeline.checks.census import last_days
from kg_pipeline.files import GRAPH_FILE, digest, triples_in
from kg_pipeline.fusion.outputs import read_run
from kg_pipeline.ingest.blank_nodes import ANONYMOUS
from kg_pipeline.memo import open_memo
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.terms import NAME, TYPE, Triple, short_path, steps_of, text_of
from kg_pipeline.verification.datasets import no_cycle_collection
from shapes.model import ROOT_CLASS, Class, Schema

_MEMO_FILE, _THINGS_PER_BUCKET = "measurement.sqlite", 32


@dataclass
class _Thing:
    owner: str  # its entity, which a part node is not itself
    cls: Class
    name: str
    last_day: str
    records: dict[str, list[str]] = field(default_factory=dict)  # by source, newest first


@no_cycle_collection()
def measure(
    fusion: Path, sources: Mapping[str, Path], schema: Schema, expected: Expectations, memory: Path | None = None
) -> Measurement:
    """`sources` are their graphs by id, newest first. With the fusion's `memory`, only what that redid is counted."""
    (name, since, redone), graph, index = read_run(fusion), Blocks(fusion / GRAPH_FILE), EntityIndex(fusion)
    with open_memo(memory and memory / _MEMO_FILE) as memo:
        keys = set(redone) if since and memo.recall("last") == digest(since, expected.of_class) else None
        if keys is None:
            memo.start_afresh(len(graph) // _THINGS_PER_BUCKET)
        members = dict(index.members()) if keys is None else {of: index.entity_of(of) or "" for of in keys}
        counting = _Counter(schema, expected, FlawIndex(fusion))
        things, stated = counting.things_in({key: triples_in(text) for key, text in graph.texts(keys)})
        for source, file in sources.items():
            triples = list(Blocks(file).triples(keys))
            records = {subject for subject in {of[0] for of in triples} if members.get(subject) in things}
            counting.count_source(source, triples, {record: members[record] for record in records}, things)
        for iri, thing in things.items():
            missing = [key for key in expected.of_class[thing.cls.key] if iri not in stated[key]]
            counting.count(iri, thing, None, missing)
        found = tally(memo, counting.shares, keys or (), list(sources))
        memo.keep("last", digest(name, expected.of_class))
        memo.save()
    return found


def _top_class(cls: Class) -> str:
    """Hotels and hostels lack the same things for the same reason, so they get one line of advice."""
    return next((key for key in reversed(cls.lineage) if key not in (ROOT_CLASS, "Place")), cls.key)


class _Counter:
    def __init__(self, schema: Schema, expected: Expectations, flaws: FlawIndex) -> None:
        self._schema, self._expected, self._flaws = schema, expected, flaws
        self._keys = {short_path(steps_of(prop)): prop.key for prop in schema.properties.values()}
        self._narrowest = cache(schema.narrowest)
        self.shares: dict[str, Share] = defaultdict(lambda: ([], []))  # by entity, or by record that is left out

    def things_in(self, entities: Mapping[str, list[Triple]]) -> tuple[dict[str, _Thing], dict[str, set[str]]]:
        graph = [triple for own in entities.values() for triple in own]
        owners = {triple[0]: iri for iri, own in entities.items() for triple in own}
        names = {subject: value for subject, predicate, value in graph if predicate == NAME[0]}
        days = last_days(graph)
        things = {
            iri: _Thing(owners[iri], cls, text_of(names.get(iri, iri)), days.get(iri, ""))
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
                self.shares[record][0].extend(tuple(Count(cls.key, of, cls.listed, True)) for of in (source, ""))
                self._add_causes(record, Dimension.CORRECTNESS, cls, [flaw], 1, text_of(record))

    def count(self, iri: str, thing: _Thing, source: str | None, missing: Collection[str] | None) -> None:
        """Count a thing as one source has it or, without a source, as it is served."""
        cls, records = thing.cls, {source: thing.records[source]} if source else thing.records
        faults, repairs, conflicts, duplicates = self._flaws.of(iri, source)
        expected = len(self._expected.of_class[cls.key])
        count = Count(
            cls.key,
            source or "",
            cls.listed,
            False,
            bool(faults),
            bool(repairs and not faults),
            bool(conflicts),
            bool(duplicates),
            1 - len(missing) / expected if expected and missing is not None else -1,
            tuple([(supplier, own[0].startswith(ANONYMOUS)) for supplier, own in records.items()]),
            thing.last_day,
            len(records[source]) if source else 0,
        )
        self.shares[thing.owner][0].append(tuple(count))
        if source is None:
            for dimension, flaws, loss in (
                (Dimension.CORRECTNESS, faults or repairs, 1 if faults else 0.5),
                (Dimension.CONSISTENCY, conflicts, 1),
                (Dimension.UNIQUENESS, duplicates, 0.5),
                *((Dimension.COMPLETENESS, [Flaw(None, key, "")], 1 / expected) for key in missing or ()),
            ):
                if flaws:
                    self._add_causes(thing.owner, dimension, cls, flaws, loss, thing.name)

    def _add_causes(
        self, term: str, dimension: Dimension, cls: Class, flaws: Iterable[Flaw], loss: float, name: str
    ) -> None:
        """The flaws of one thing share its loss."""
        by_class = dimension in (Dimension.COMPLETENESS, Dimension.UNIQUENESS)
        where = dimension.value, _top_class(cls) if by_class else None
        keys = {(*where, of.source, self._keys.get(of.property, of.property), of.detail): of for of in flaws}
        for key, flaw in keys.items():
            example = f"{name}: {flaw.example}" if flaw.example else name
            self.shares[term][1].append((key, cls.listed * loss / len(keys), example))

    def _classes(self, triples: Iterable[Triple]) -> dict[str, Class]:
        types = defaultdict(list)
        for subject, predicate, value in triples:
            if predicate == TYPE[0]:
                types[subject].append(value)
        return {subject: cls for subject, own in types.items() if (cls := self._narrowest(tuple(own)))}

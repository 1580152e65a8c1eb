"""The source graphs of a build in their order of precedence, and their records."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kg_pipeline.blocks import Blocks
from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.claims.entities import Entity, add_supertypes, gather, part_paths, ranks_of
from kg_pipeline.claims.identity import KnownId, assign_ids
from kg_pipeline.claims.notes import CURATOR, FOUND, INFERENCE
from kg_pipeline.claims.region import Region
from kg_pipeline.cleaning.corrections import created_records
from kg_pipeline.cleaning.repairs import Repaired, repair
from kg_pipeline.files import read_graph
from kg_pipeline.history.decisions import Decision
from kg_pipeline.ingest.blank_nodes import ANONYMOUS
from kg_pipeline.terms import SAME_AS, TYPE, Triple, is_literal
from shapes.model import Schema


@dataclass(frozen=True)
class SourceGraph:
    id: str
    file: Path
    link_only: bool
    position: int  # in the settings; a new entity takes its IRI from the first source that has it
    trust: int = 0


class Sources:
    """Ranked by trust, then by age."""

    def __init__(self, newest_first: Sequence[SourceGraph]) -> None:
        self.graphs = sorted(newest_first, key=lambda source: -source.trust)
        self.ids = [*(source.id for source in self.graphs), FOUND, INFERENCE, CURATOR]
        self.link_only = {rank for rank, source in enumerate(self.graphs) if source.link_only}
        self.ages = {rank: newest_first.index(source) for rank, source in enumerate(self.graphs)}

    def subjects(self) -> int:
        return sum(map(len, self._blocks))

    def changed_since(self, folder: Path) -> set[str]:
        """The subjects that are not as in the earlier graphs, which are named after their sources."""
        pairs = zip(self.graphs, self._blocks, strict=True)
        changed = ((of.id, own) for of, own in pairs if not of.file.samefile(folder / of.id))
        return {subject for id, own in changed for subject in Blocks(folder / id).differences(own)}

    def read(
        self,
        schema: Schema,
        timezone: str,
        country: str | None,
        decisions: Sequence[Decision],
        region: Region | None = None,
    ) -> tuple[dict[str, Entity], list[Repaired]]:
        region = region or Region()
        tying = {*SAME_AS, *(path[-1] for path in part_paths(schema))}

        def triples(rank: int) -> Iterator[Triple]:
            whole = read_graph(self.graphs[rank].file)
            for triple in whole if region.is_whole else self._blocks[rank].triples(region.terms):
                if triple[1] in tying and not is_literal(triple[2]):
                    region.tie(triple[0], triple[2])
                yield triple

        records = gather(map(triples, range(len(self.graphs))), schema)
        records |= {iri: record for iri, record in created_records(decisions).items() if iri in region}
        region.check()
        coercion = Coercion(schema, timezone)
        for record in records.values():
            coercion.apply(record)
            add_supertypes(record, schema)
        return records, repair(records, timezone, country, self.ids, region)

    @cached_property
    def _blocks(self) -> list[Blocks]:
        return [Blocks(graph.file) for graph in self.graphs]

    def identify(
        self, records: Mapping[str, Entity], groups: Sequence[Sequence[str]], known: Mapping[str, KnownId]
    ) -> dict[str, str]:
        """The entity of each record and key."""

        def preference(iri: str) -> tuple[object, ...]:
            record = records.get(iri, {})
            origins = [(self.graphs[of].link_only, self.graphs[of].position) for of in ranks_of(record) if of >= 0]
            link_only, position = min(origins, default=(False, 0))
            return link_only, TYPE not in record, iri.startswith(ANONYMOUS), position, iri

        ids = assign_ids(groups, known, preference)
        return {member: iri for group, iri in zip(groups, ids, strict=True) for member in group}

"""The records of one or two graphs, made ready by the steps of detection."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from kg_pipeline.dedupe.alignment import Alignment, align
from kg_pipeline.dedupe.classes import Classes, Taxonomy
from kg_pipeline.dedupe.comparison import Comparer, Comparison
from kg_pipeline.dedupe.config import Config
from kg_pipeline.dedupe.decision import Decision, Problem, decide
from kg_pipeline.dedupe.descriptions import Description, describe
from kg_pipeline.dedupe.indexes import Index, embedded_index
from kg_pipeline.dedupe.prefilter import Link, prefilter
from kg_pipeline.dedupe.standardising import Record, standardise
from shapes.loading import load_schema
from shapes.model import Schema
from shapes.namespaces import with_https

IdPair = tuple[str, str]  # in N-Triples spelling, as in the statements


@dataclass(frozen=True)
class Steps:
    """Replace any of them: `Steps(index=remote_index(url))`."""

    align: Callable[[Sequence[Sequence[Description]]], Alignment] = align
    standardise: Callable[[Description, Classes, Alignment], Record] = standardise
    index: Index = embedded_index
    prefilter: Callable[[Sequence[Record], int | None, Sequence[int], Config, Index], set[Link]] = prefilter
    comparer: Callable[[Sequence[Record]], Callable[[Record, Record], Comparison]] = Comparer
    decide: Callable[[Problem, Config], Decision] = decide


class Corpus:
    """One graph to search within, or two to link.

    `classes` are the IRIs of the classes to look at, with their subclasses. `sources` gives each record's sources,
    where one graph unites several: a source seldom lists a thing twice.
    """

    def __init__(
        self,
        statements: Iterable[Sequence[str]],
        other: Iterable[Sequence[str]] | None = None,
        *,
        classes: Collection[str] = (),
        sources: Mapping[str, Collection[str]] | None = None,
        schema: Schema | None = None,
        steps: Steps | None = None,
    ) -> None:
        self.steps = steps or Steps()
        schema = schema or load_schema()
        asked = set(map(with_https, classes))
        asked |= {cls.iri for cls in schema.classes.values() if asked & {schema.classes[of].iri for of in cls.lineage}}
        graphs = [describe(graph, asked) for graph in (statements, other) if graph is not None]
        self.split = None if other is None else len(graphs[0])
        self.alignment = self.steps.align(graphs)
        taxonomy = Taxonomy(schema, graphs)
        self.records = [
            self.steps.standardise(thing, taxonomy.classes_of(thing), self.alignment)
            for graph in graphs
            for thing in graph
        ]
        self._comparer, self._sources = self.steps.comparer(self.records), sources or {}

    def candidates(self, config: Config, of: Sequence[int] | None = None) -> set[Link]:
        asking = range(len(self.records)) if of is None else of
        return self.steps.prefilter(self.records, self.split, asking, config, self.steps.index)

    def compare(self, left: int, right: int) -> Comparison:
        one, other = self.records[left], self.records[right]
        comparison = self._comparer(one, other)
        if self._sources:
            theirs = self._sources.get(other.thing.id, ())
            if any(source in theirs for source in self._sources.get(one.thing.id, ())):
                comparison.evidence["same_source"] = 1.0
                comparison.evidence.pop("point_same", None)  # a source uses one point for a whole site
        return comparison

    def compare_all(self, links: Collection[Link]) -> Iterator[tuple[Link, Comparison]]:
        return ((link, self.compare(*link)) for link in links)

    def ids(self, link: Link) -> IdPair:
        return self.records[link[0]].thing.id, self.records[link[1]].thing.id

    def link(self, pair: IdPair) -> Link | None:
        """The records of a pair that is given in either order, if both are here."""
        first, second = self._numbers[0], self._numbers[-1]
        for left, right in (pair, pair[::-1]):
            if left in first and right in second and first[left] != second[right]:
                return min(first[left], second[right]), max(first[left], second[right])
        return None

    def links(self, pairs: Iterable[IdPair]) -> set[Link]:
        return {link for pair in pairs if (link := self.link(pair))}

    def links_within(self, clusters: Iterable[list[int]]) -> set[Link]:
        links = (link for members in clusters for link in combinations(members, 2))
        return {link for link in links if self.split is None or link[0] < self.split <= link[1]}

    @cached_property
    def _numbers(self) -> list[dict[str, int]]:
        everyone = range(len(self.records))
        sides = [everyone] if self.split is None else [everyone[: self.split], everyone[self.split :]]
        return [{self.records[number].thing.id: number for number in side} for side in sides]

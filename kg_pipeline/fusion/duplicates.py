"""Finds the entities that are one thing though they share no key, and says which are safe to merge without review."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from kg_pipeline.claims.entities import Entity, is_listed, ranks_of
from kg_pipeline.claims.notes import Evidence
from kg_pipeline.claims.policy import Policy
from kg_pipeline.dedupe import Config, Corpus, Detection, Pair, Relation, Steps, detect, remote_index
from kg_pipeline.dedupe.indexes import Index
from kg_pipeline.dedupe.prefilter import Link, prefilter
from kg_pipeline.dedupe.search_server import SearchError
from kg_pipeline.dedupe.standardising import Record
from kg_pipeline.terms import NAME, TYPE
from shapes.model import Schema

# A hotel and its apartments share site, phone and much of the name. Being listed or classed apart is the only sign.
_LISTED_APART = {"same_source", "class_differs"}
# One name adds a word that makes it another thing: an annexe, a number, a playground, a shop in a mall.
_NAMED_APART = {
    *("name_extra_part", "name_extra_marker", "name_markers_differ", "name_tenant"),
    *("name_extra_kind", "name_swapped_kind", "name_lacks_kind"),
}
_MIN_NAME_CONTAINED, _MIN_NAME_OVERLAP = 0.5, 0.4


@dataclass(frozen=True)
class Detector:
    config: Config
    merge_above: float
    # Not in the repr, of which a digest names the result: it is the same with any index.
    search_url: str | None = field(repr=False)
    on_search_failure: Callable[[], object] = field(default=lambda: None, repr=False)


@dataclass(frozen=True)
class Duplicates:
    sure: list[Pair]  # the surest first
    candidates: list[Pair]  # for review, unless they are merged
    related: list[tuple[str, str, str]]
    _detection: Detection

    def evidence(self, pair: Pair) -> tuple[Evidence, ...]:
        explanation = self._detection.explain(pair.left, pair.right)
        return tuple(
            replace(
                of, left=tuple(dict.fromkeys(of.left)), right=tuple(dict.fromkeys(of.right)), weight=round(of.weight, 2)
            )
            for of in (explanation.findings if explanation else ())
            if of.weight and of.property != "prior"
        )


def corpus_of(
    entities: Mapping[str, Entity],
    schema: Schema,
    search_url: str | None = None,
    on_search_failure: Callable[[], object] = lambda: None,
) -> Corpus:
    """Of the things that guests can search for."""
    policy = Policy(schema)
    listed = {iri: entity | policy.position(entity) for iri, entity in entities.items() if is_listed(entity, schema)}
    return Corpus(
        # Part nodes are flattened: their IRIs always differ, which says nothing.
        (
            (iri, path[-1], claim.value)
            for iri, entity in listed.items()
            for path, claims in entity.items()
            if len(path) == 1 or path[-1:] not in (TYPE, NAME)
            for claim in claims
        ),
        sources={iri: set(map(str, ranks_of(entity))) for iri, entity in listed.items()},
        schema=schema,
        steps=_with_search_server(search_url, on_search_failure) if search_url else None,
    )


def _with_search_server(url: str, on_failure: Callable[[], object]) -> Steps:
    """Once the server has failed, this corpus uses only the embedded index."""
    remote: Index | None = remote_index(url)

    def candidates(
        records: Sequence[Record], split: int | None, asking: Sequence[int], config: Config, embedded: Index
    ) -> set[Link]:
        nonlocal remote
        if remote:
            try:
                return prefilter(records, split, asking, config, remote)
            except SearchError as error:
                print(f"Warning: {error} The embedded index is used this time, with the same result.", file=sys.stderr)
                remote = None
                on_failure()
        return prefilter(records, split, asking, config, embedded)

    return Steps(prefilter=candidates)


def _are_alike(evidence: Mapping[str, float]) -> bool:
    """In name and kind. Nothing else makes up for that: a sculpture has its museum's phone, address and hours."""
    return "name_equal" in evidence or (
        evidence.get("name_contained", 0) >= _MIN_NAME_CONTAINED
        and evidence.get("name_overlap", 0) >= _MIN_NAME_OVERLAP
        and evidence.keys().isdisjoint(_LISTED_APART | _NAMED_APART)
    )


def find_duplicates(corpus: Corpus, detector: Detector, apart: Iterable[tuple[str, str]]) -> Duplicates:
    found = detect(corpus, detector.config, cannot_link=apart)

    def is_sure(pair: Pair) -> bool:
        link = corpus.link((pair.left, pair.right))
        return bool(link and pair.score >= detector.merge_above and _are_alike(corpus.compare(*link).evidence))

    by_score = sorted(found.pairs, key=lambda pair: -pair.score)
    # A likely duplicate is one that guests see twice, so it comes before the uncertain pairs.
    candidates = {(pair.left, pair.right): pair for pair in (*by_score, *found.uncertain)}
    return Duplicates(
        [pair for pair in by_score if is_sure(pair)],
        list(candidates.values()),
        [(of.left, of.right, str(of.relation)) for of in found.related if of.relation is not Relation.NAMESAKE],
        found,
    )

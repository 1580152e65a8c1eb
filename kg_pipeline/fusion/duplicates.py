"""Finds the entities that are one thing though they share no key, and says which are safe to merge without review."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from kg_pipeline.claims.entities import Entity, is_listed, ranks_of
from kg_pipeline.claims.notes import Evidence
from kg_pipeline.claims.policy import Policy
from kg_pipeline.claims.region import Region
from kg_pipeline.dedupe import Config, Corpus, Detection, Pair, Relation, Steps, detect, remote_index
from kg_pipeline.dedupe.corpus import IdPair
from kg_pipeline.dedupe.descriptions import dependence, describe
from kg_pipeline.dedupe.indexes import Index
from kg_pipeline.dedupe.prefilter import Partners, links_of, partners_of
from kg_pipeline.dedupe.search_server import SearchError
from kg_pipeline.dedupe.standardising import Record
from kg_pipeline.dedupe.standing import Finder, StandingCorpus
from kg_pipeline.fusion.reach import linking_to
from kg_pipeline.terms import NAME, TYPE, Triple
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
    evidence: dict[Pair, tuple[Evidence, ...]]
    apart: list[IdPair]  # as curators have decided


def corpus_of(entities: Mapping[str, Entity], schema: Schema, search_url: str | None = None) -> Corpus:
    """Of the things that guests can search for."""
    listed, find = _listed(entities, schema), _finder(search_url, lambda: None)
    sources = {iri: set(map(str, ranks_of(entity))) for iri, entity in listed.items()}
    steps = Steps(prefilter=lambda *given: links_of(find(*given)))
    return Corpus(_statements(listed), sources=sources, schema=schema, steps=steps)


def _listed(entities: Mapping[str, Entity], schema: Schema) -> dict[str, Entity]:
    policy = Policy(schema)
    return {iri: entity | policy.position(entity) for iri, entity in entities.items() if is_listed(entity, schema)}


def _statements(listed: Mapping[str, Entity]) -> Iterator[Triple]:
    """Part nodes are flattened: their IRIs always differ, which says nothing."""
    return (
        (iri, path[-1], claim.value)
        for iri, entity in listed.items()
        for path, claims in entity.items()
        if len(path) == 1 or path[-1:] not in (TYPE, NAME)
        for claim in claims
    )


def _finder(url: str | None, on_failure: Callable[[], object]) -> Finder:
    """Once the search server has failed, it uses only the embedded index."""
    remote: Index | None = remote_index(url) if url else None

    def find(
        records: Sequence[Record], split: int | None, asking: Sequence[int], config: Config, embedded: Index
    ) -> Partners:
        nonlocal remote
        if remote:
            try:
                return partners_of(records, split, asking, config, remote)
            except SearchError as error:
                print(f"Warning: {error} The embedded index is used this time, with the same result.", file=sys.stderr)
                remote = None
                on_failure()
        return partners_of(records, split, asking, config, embedded)

    return find


def _are_alike(evidence: Mapping[str, float]) -> bool:
    """In name and kind. Nothing else makes up for that: a sculpture has its museum's phone, address and hours."""
    return "name_equal" in evidence or (
        evidence.get("name_contained", 0) >= _MIN_NAME_CONTAINED
        and evidence.get("name_overlap", 0) >= _MIN_NAME_OVERLAP
        and evidence.keys().isdisjoint(_LISTED_APART | _NAMED_APART)
    )


def find_duplicates(
    entities: Mapping[str, Entity],
    schema: Schema,
    detector: Detector,
    apart: Iterable[IdPair],
    sources: Sequence[str],
    region: Region,
) -> Duplicates:
    """Of the whole graph, given the region's entities under their heads. `sources` are the ids by rank."""
    memo, listed = region.memo, _listed(entities, schema)
    standing, statements = StandingCorpus(memo, detector.config, schema), list(_statements(listed))
    origins = {iri: tuple(sorted({sources[of] for of in ranks_of(entity)})) for iri, entity in listed.items()}
    before: Duplicates = memo.recall("duplicates") or Duplicates([], [], [], {}, [])
    apart = sorted({*apart, *(pair for pair in before.apart if pair[0] not in region)})
    if region.is_whole:
        corpus = standing.whole(statements, origins, _finder(detector.search_url, detector.on_search_failure))
        _follow_descriptions(region, statements)
        found = _decide(corpus, detector, apart)
        standing.begin_with(corpus, origins)
    else:
        region.need(value for _, _, value in statements if value[0] == "<" and memo.table("faces").get(value))
        region.check()
        _follow_descriptions(region, statements)
        region.check()
        things = {thing.id: (thing, origins[thing.id]) for thing in describe(statements)}
        changed = {id: things.get(id) for id in region.terms if things.get(id) != standing.thing(id)}
        matters = bool(changed and standing.change(changed)) or apart != before.apart
        found = _decide(standing.for_deciding(apart), detector, apart) if matters else before
        was, now = ({(pair, of.evidence[pair]) for pair in of.sure} for of in (before, found))
        region.need(id for pair, _ in was ^ now for id in (pair.left, pair.right))
    if found is not before:
        memo.keep("duplicates", found)
    memo.settle()  # a wider region finds the same, and need not look again
    return found


def _follow_descriptions(region: Region, statements: Sequence[Triple]) -> None:
    """A description holds its town's names, and all of a part that it links to."""
    ties, faces = dependence(statements)
    for one, other in ties:
        region.tie(one, other)
    stored, members = region.memo.table("faces"), region.memo.table("members")
    changed = {id for id in region.terms | faces.keys() if faces.get(id) != stored.get(id)}
    for id in changed:
        stored.put(id, faces.get(id))
    region.need(
        linking_to(region, (of for of in region.terms if (members.get(of) or [of])[0] in changed or of in changed))
    )


def _evidence(found: Detection, pair: Pair) -> tuple[Evidence, ...]:
    explanation = found.explain(pair.left, pair.right)
    return tuple(
        replace(
            of, left=tuple(dict.fromkeys(of.left)), right=tuple(dict.fromkeys(of.right)), weight=round(of.weight, 2)
        )
        for of in (explanation.findings if explanation else ())
        if of.weight and of.property != "prior"
    )


def _decide(corpus: Corpus, detector: Detector, apart: list[IdPair]) -> Duplicates:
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
        {pair: _evidence(found, pair) for pair in (*by_score, *candidates.values())},
        apart,
    )

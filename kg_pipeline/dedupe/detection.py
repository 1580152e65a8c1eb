"""Runs the steps, and sorts the pairs into duplicates, related things and cases for a curator."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from kg_pipeline.dedupe.comparison import Comparison, Conflict, site_difference
from kg_pipeline.dedupe.config import Config
from kg_pipeline.dedupe.corpus import Corpus, IdPair
from kg_pipeline.dedupe.decision import Decision, Problem
from kg_pipeline.dedupe.explanation import Explanation, explain
from kg_pipeline.dedupe.prefilter import Link

_DOUBTFUL = 0.1  # a score this far from both 0 and 1 is offered for review


class Relation(StrEnum):
    SAME_SITE = "same site"  # a hotel and its restaurant
    BRANCH = "branch"  # the same name and website or telephone, elsewhere
    NAMESAKE = "namesake"  # the same name elsewhere: a branch, or chance
    SERIES = "series"  # another date of an event


@dataclass(frozen=True, slots=True)
class Pair:
    left: str
    right: str
    score: float


@dataclass(frozen=True, slots=True)
class Related:
    left: str
    right: str
    relation: Relation


@dataclass(frozen=True)
class Detection:
    pairs: list[Pair]  # every pair within a cluster; of two graphs, the left is from the first
    clusters: list[tuple[str, ...]]
    related: list[Related]
    uncertain: list[Pair]  # linked or not; the most informative first
    _corpus: Corpus = field(repr=False, compare=False)
    _decision: Decision = field(repr=False, compare=False)
    _linked: dict[Link, float] = field(repr=False, compare=False)

    def explain(self, left: str, right: str) -> Explanation | None:
        """Of any two records, or None if one of them is unknown."""
        link = self._corpus.link((left, right))
        if link is None:
            return None
        score = self._linked.get(link, self._decision.scores.get(link))
        return explain(self._corpus, link, self._decision.weights, score, linked=link in self._linked)


def detect(
    corpus: Corpus,
    config: Config | None = None,
    *,
    must_link: Iterable[IdPair] = (),
    cannot_link: Iterable[IdPair] = (),
) -> Detection:
    """Constraints on records that are not in the corpus are passed over."""
    config = config or Config()
    must, cannot = corpus.links(must_link), corpus.links(cannot_link)
    relations: dict[Link, Relation] = {}

    def noted(link: Link, comparison: Comparison) -> Comparison:
        if relation := relation_of(comparison):
            relations[link] = relation
        return comparison

    candidates = ((link, noted(link, of)) for link, of in corpus.compare_all(corpus.candidates(config)))
    problem = Problem(candidates, lambda *link: noted(link, corpus.compare(*link)), corpus.split, must, cannot)
    decision = corpus.steps.decide(problem, config)
    linked = {
        link: max(config.threshold, decision.scores.get(link, 0)) for link in corpus.links_within(decision.clusters)
    }
    doubtful = {
        link: score
        for link, score in decision.scores.items()
        if score >= _DOUBTFUL and (score <= 1 - _DOUBTFUL or link not in linked) and link not in must
    }
    return Detection(
        [Pair(*corpus.ids(link), linked[link]) for link in sorted(linked)],
        [tuple(corpus.records[number].thing.id for number in members) for members in decision.clusters],
        [Related(*corpus.ids(link), relations[link]) for link in sorted(relations) if link not in linked],
        [Pair(*corpus.ids(link), doubtful[link]) for link in _most_informative(doubtful, corpus, config)],
        corpus,
        decision,
        linked,
    )


def relation_of(comparison: Comparison) -> Relation | None:
    evidence, conflict, contact = comparison.evidence, comparison.conflict, comparison.contact
    if not conflict and not (contact and site_difference(evidence)):
        return None
    named_alike = evidence.get("name_contained", 0) > 0.8 and evidence.get("name_overlap", 0) > 0.5
    if conflict is Conflict.KIND:
        together = max(evidence.get("near", 0), evidence.get("street_same", 0)) > 0.4
        names_overlap = evidence.get("name_overlap", 0) > 0.4
        return Relation.SAME_SITE if together + contact + names_overlap >= 2 else None
    if not named_alike:
        return None
    return Relation.SERIES if conflict is Conflict.DATE else Relation.BRANCH if contact else Relation.NAMESAKE


def _most_informative(scores: dict[Link, float], corpus: Corpus, config: Config) -> list[Link]:
    """Least certain first. A pair moves back for each earlier one that has its kind of evidence or a record."""
    closeness = {link: 1 - abs(score - config.threshold) for link, score in scores.items()}
    seen = Counter[object]()
    priority = {}
    for link in sorted(scores, key=lambda link: (-closeness[link], link)):
        traits = (*link, frozenset(corpus.compare(*link).evidence))
        priority[link] = closeness[link] / (1 + 0.1 * sum(seen[trait] for trait in traits))
        seen.update(traits)
    return sorted(priority, key=lambda link: -priority[link])

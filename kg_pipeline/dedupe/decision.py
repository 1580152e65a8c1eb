"""Turns evidence into scores and clusters."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from math import exp, log

from kg_pipeline.dedupe.calibration import Calibration
from kg_pipeline.dedupe.clustering import cluster
from kg_pipeline.dedupe.comparison import Comparison
from kg_pipeline.dedupe.config import Config, Weights
from kg_pipeline.dedupe.prefilter import Link

PLAUSIBLE = -3.0  # log-odds below which a pair is plainly two things
_CERTAIN = 30.0
_ROUNDS = 4
_MAX_RIVALS = 20


@dataclass(frozen=True)
class Problem:
    candidates: Iterable[tuple[Link, Comparison]]
    compare: Callable[[int, int], Comparison]  # any other pair
    split: int | None  # the number of the second graph's first record
    must_link: Collection[Link] = ()
    cannot_link: Collection[Link] = ()


@dataclass(frozen=True)
class Decision:
    scores: dict[Link, float]  # of the plausible pairs
    clusters: list[list[int]]
    weights: Weights  # as applied


def probability(odds: float) -> float:
    """Of log-odds."""
    return 1 / (1 + exp(-max(-_CERTAIN, odds)))


def log_odds(comparison: Comparison, weights: Mapping[str, float]) -> float:
    evidence, conflict = comparison.evidence, comparison.conflict
    return -_CERTAIN if conflict else min(_CERTAIN, sum([weights[name] * of for name, of in evidence.items()]))


def decide(problem: Problem, config: Config) -> Decision:
    weights = config.weights.model_dump()

    def total(comparison: Comparison) -> float:
        return log_odds(comparison, weights)

    def weigh(left: int, right: int) -> float:
        if (left, right) in problem.cannot_link:
            return -_CERTAIN
        return _CERTAIN if (left, right) in problem.must_link else total(problem.compare(left, right))

    plausible: dict[Link, Comparison] = {}
    calibration = Calibration()
    for link, comparison in problem.candidates:
        if (value := total(comparison)) > PLAUSIBLE:
            plausible[link] = comparison
        calibration.count(comparison, value)
    weights |= calibration.adjust(weights, two_graphs=problem.split is not None)
    odds = {link: total(comparison) for link, comparison in plausible.items()}
    # A curator's link does not exclude a third record, so against rivals it weighs as much as a sure pair.
    odds.update((link, max(odds.get(link, 0), -PLAUSIBLE)) for link in problem.must_link)
    odds.update(dict.fromkeys(problem.cannot_link, -_CERTAIN))

    @cache
    def between(left: int, right: int) -> float:
        return odds[left, right] if (left, right) in odds else weigh(left, right)

    def are_rivals(one: int, other: int) -> bool:
        return between(min(one, other), max(one, other)) < 0

    penalties = _rival_penalties(odds, are_rivals)
    if problem.split is not None:
        # Records of one graph are rivals to a degree even where they look alike.
        strict = _rival_penalties(odds, lambda *_: True)
        penalties = {link: max(value, strict[link] - config.twin_allowance) for link, value in penalties.items()}
    scores = {link: probability(value - penalties[link]) for link, value in odds.items()}
    scores.update((link, 1.0) for link in problem.must_link if link not in problem.cannot_link)
    accepted = {link: score for link, score in scores.items() if score >= config.threshold}
    floor = min(PLAUSIBLE, log(config.threshold / (1 - config.threshold)))
    clusters = cluster(accepted, lambda *link: between(*link) <= floor, problem.must_link, problem.cannot_link)
    return Decision(scores, clusters, Weights(**weights))


def _rival_penalties(odds: dict[Link, float], are_rivals: Callable[[int, int], bool]) -> dict[Link, float]:
    """The log-odds that a pair loses because its records have other likely partners, which cannot be right as well.

    This is belief propagation for a matching: a rival that has a better partner of its own hardly counts.
    """
    partners: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for (left, right), value in odds.items():
        partners[left].append((value, right))
        partners[right].append((value, left))
    rivals = {}
    for record, options in partners.items():
        if len(options) > 1:
            best = sorted(options, reverse=True)[:_MAX_RIVALS]
            for _, partner in options:
                rivals[record, partner] = [
                    (value, of) for value, of in best if of != partner and are_rivals(of, partner)
                ]
    messages: dict[tuple[int, int], float] = {}
    for _ in range(_ROUNDS):
        messages = {
            (record, partner): log(1 + sum(exp(value - messages.get((rival, record), 0)) for value, rival in others))
            for (record, partner), others in rivals.items()
        }
    return {link: messages.get(link, 0) + messages.get((link[1], link[0]), 0) for link in odds}

"""Merges the candidates for one property of one thing, and decides which value, if any, is sure enough to serve."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from math import prod

from kg_pipeline.enrichment.model import TYPO, Answer, Candidate, Extractor, Fact, Origin, State, Verdict, short_id
from kg_pipeline.enrichment.values import comparison_key

EXTRACTOR_TRUST = {
    Extractor.NOTE: 0.9,
    Extractor.JSON_LD: 0.9,
    Extractor.MICRODATA: 0.9,
    Extractor.INFOBOX: 0.9,
    Extractor.LINK: 0.85,
    Extractor.PROSE: 0.7,
    Extractor.MODEL: 0.5,
}
ORIGIN_TRUST = {Origin.FEED: 1.0, Origin.WEBSITE: 0.95, Origin.WIKIPEDIA: 0.9, Origin.SEARCH: 0.6}
_DOUBTED_FACTOR = 0.5
_SAME_SOURCE_FACTOR = 0.2  # a translation, or another page of one site, is not independent evidence


def weight(candidate: Candidate) -> float:
    trust = EXTRACTOR_TRUST[candidate.evidence.extractor] * ORIGIN_TRUST[candidate.evidence.origin]
    return trust * candidate.confidence * (_DOUBTED_FACTOR if candidate.doubts else 1)


def support(candidates: Sequence[Candidate]) -> float:
    """The chance that not all are wrong. Doubts do not add up to certainty, so one doubted candidate counts at most."""
    ranked = sorted(candidates, key=weight, reverse=True)
    seen, chances = set(), []
    for candidate in [of for of in ranked if not of.doubts] or ranked[:1]:
        chances.append(weight(candidate) * (_SAME_SOURCE_FACTOR if candidate.evidence.source in seen else 1))
        seen.add(candidate.evidence.source)
    return 1 - prod(1 - chance for chance in chances)


def corroborate(candidates: Sequence[Candidate], verdicts: Sequence[Verdict], name: str, cutoff: float) -> list[Fact]:
    """At most one is accepted. `verdicts` come oldest first, and `cutoff` is the score that needs none."""
    key = candidates[0].property
    # What opening hours mean takes long to work out, and one value has nothing to be compared with.
    is_alone = len({*(of.value for of in candidates if of.value), *(of.read for of in verdicts)}) < 2
    meaning_of: Callable[[str], Hashable] = str if is_alone else partial(comparison_key, key)
    judged = {meaning_of(of.read): of for of in verdicts}
    groups: dict[Hashable, list[Candidate]] = defaultdict(list)
    for candidate in sorted(candidates, key=weight, reverse=True):
        groups[meaning_of(candidate.value) if candidate.value else None].append(candidate)
    rejected = {meaning for meaning, verdict in judged.items() if verdict.answer is Answer.REJECT}
    not_rejected = [of for meaning, group in groups.items() if meaning not in rejected for of in group]
    # Partly read texts count against a value that was read in full. They are offered only if there is none.
    read = [meaning for meaning in groups if meaning is not None]
    sure = [meaning for meaning in read if meaning not in rejected and not groups[meaning][0].doubts]
    offered = sure or [meaning for meaning in read if meaning not in rejected][:1]
    facts = [
        (with_verdict(_fact(groups[meaning], not_rejected, name, cutoff), judged.get(meaning)), judged.get(meaning))
        for meaning in read
        if meaning in offered or meaning in judged
    ]
    by_curator = [(verdicts.index(verdict), fact) for fact, verdict in facts if verdict and _is_chosen(fact)]
    ranked = sorted((fact for fact, _ in facts), key=lambda fact: -fact.score)
    if by_curator:
        chosen = max(by_curator, key=lambda entry: entry[0])[1]
        return [
            of if of is chosen or of.state is State.REJECTED else replace(of, state=State.OUTRANKED) for of in ranked
        ]
    best = next((fact for fact in ranked if fact.state is State.ACCEPTED), None)
    return [replace(of, state=State.REVIEW) if of.state is State.ACCEPTED and of is not best else of for of in ranked]


def _is_chosen(fact: Fact) -> bool:
    return fact.state is State.ACCEPTED and fact.by is not None


def _fact(group: list[Candidate], not_rejected: Sequence[Candidate], name: str, cutoff: float) -> Fact:
    best = group[0]
    # A less trusted origin does not count against a more trusted one, nor the model against a pattern.
    peers = [
        of
        for of in not_rejected
        if ORIGIN_TRUST[of.evidence.origin] >= ORIGIN_TRUST[best.evidence.origin]
        and (of.evidence.extractor is not Extractor.MODEL or best.evidence.extractor is Extractor.MODEL)
    ]
    rivals = [of for of in peers if of not in group]
    unsure = [of for of in peers if of in group and of.doubts and (best.doubts or of.doubts != (TYPO,))]
    objection = max((weight(of) for of in (*rivals, *unsure) if of is not best), default=0)
    score = round(support(group) * (1 - objection), 2)
    doubts = [
        *best.doubts,
        *(doubt for of in (*unsure, *rivals) for doubt in of.doubts),
        *(f"{of.evidence.source} also says {of.value}" for of in rivals if not of.doubts),
    ]
    return Fact(
        short_id(best.entity, best.property, best.value),
        best.entity,
        name,
        best.property,
        best.value,
        State.ACCEPTED if score >= cutoff and not doubts else State.REVIEW,
        score,
        tuple(of.evidence for of in group),
        tuple(of.evidence for of in not_rejected if of not in group),
        tuple(dict.fromkeys(doubts)),
    )


def with_verdict(fact: Fact, verdict: Verdict | None) -> Fact:
    if verdict and verdict.answer is Answer.REJECT:
        return replace(fact, state=State.REJECTED, by=verdict.author)
    if verdict and verdict.answer is Answer.ACCEPT and set(fact.doubts) <= set(verdict.doubts):
        return replace(fact, state=State.ACCEPTED, value=verdict.value, by=verdict.author)
    # A value that a curator corrected is not served uncorrected.
    return replace(fact, state=State.REVIEW) if verdict and verdict.value != verdict.read else fact

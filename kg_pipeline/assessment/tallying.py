"""Adds the things' shares up to a measurement. The sums are kept, so that a few changed things cost only their own."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from heapq import nsmallest
from math import fsum
from typing import NamedTuple

from kg_pipeline.assessment.dimensions import Dimension
from kg_pipeline.assessment.measurement import Cause, Cell, Measurement
from kg_pipeline.memo import Memo

EXAMPLES = 3
CauseKey = tuple[str, str | None, str | None, str, str]  # the first fields of a Cause


class Count(NamedTuple):
    """What one thing, or one record that is left out, adds to a cell. Most things share theirs with many others."""

    cls: str
    source: str  # empty for the thing as it is served
    listed: bool
    is_left_out: bool = False
    faulty: bool = False
    repaired: bool = False
    conflicting: bool = False
    duplicated: bool = False
    known: float = -1  # its share of the expected properties, if any are expected
    suppliers: tuple[tuple[str, bool], ...] = ()  # newest first, each with whether its record is anonymous
    last_day: str = ""
    records: int = 0  # of the source


# Its counts as plain tuples, and its causes, each with the loss and an example.
Share = tuple[list[tuple[object, ...]], list[tuple[CauseKey, float, str]]]
_NO_SHARE: Share = ([], [])


def tally(memo: Memo, shares: Mapping[str, Share], replaced: Collection[str], sources: Collection[str]) -> Measurement:
    """`shares` take the place of those that the `replaced` terms had."""
    stored, counts, causes = memo.table("shares"), memo.recall("counts", Counter()), memo.recall("causes", {})
    losses: dict[CauseKey, dict[str, list[tuple[float, str]]]] = {}

    def losses_of(key: CauseKey) -> dict[str, list[tuple[float, str]]]:
        return losses[key] if key in losses else losses.setdefault(key, memo.recall(repr(key), {}))

    for term in {*replaced, *shares}:
        before, after = stored.get(term) or _NO_SHARE, shares.get(term, _NO_SHARE)
        if before != after:
            stored.put(term, shares.get(term))
            for step, own in ((-1, before[0]), (1, after[0])):
                for count in own:
                    counts[count] += step
        if before[1] != after[1]:
            for key, _, _ in before[1]:
                losses_of(key).pop(term, None)
            for key, loss, example in after[1]:
                losses_of(key).setdefault(term, []).append((loss, example))
    for key, by_term in losses.items():
        memo.keep(repr(key), by_term)
        every = [loss for own in by_term.values() for loss, _ in own]
        examples = [example for term in nsmallest(EXAMPLES, by_term) for _, example in by_term[term]]
        causes[key] = Cause(Dimension(key[0]), *key[1:], len(every), fsum(every), examples[:EXAMPLES])
    memo.keep("counts", counts := +counts)
    memo.keep("causes", causes := {key: causes[key] for key in sorted(causes, key=repr) if causes[key].things})
    return _measurement({Count(*of): counts[of] for of in sorted(counts)}, list(causes.values()), sources)


def _measurement(counts: Mapping[Count, int], causes: list[Cause], sources: Collection[str]) -> Measurement:
    cells: dict[tuple[str, str], Cell] = {}
    served: dict[str, int] = defaultdict(int, dict.fromkeys(sources, 0))
    for of, times in counts.items():
        cell = cells.get(of[:2]) or cells.setdefault(of[:2], Cell(of.cls, of.source or None, of.listed))
        if of.is_left_out:
            cell.left_out += times
            continue
        served[of.source] += times * of.records
        cell.things += times
        cell.faulty += times * of.faulty
        cell.repaired += times * of.repaired
        cell.conflicting += times * of.conflicting
        cell.duplicated += times * of.duplicated / 2
        if of.known >= 0:
            cell.described += times
            cell.known += times * of.known
        for supplier, is_anonymous in of.suppliers:
            cell.supplied[supplier] = cell.supplied.get(supplier, 0) + times / len(of.suppliers)
            cell.anonymous += times * is_anonymous / len(of.suppliers)
        if of.suppliers:
            days = cell.newest.setdefault(of.suppliers[0][0], {})
            days[of.last_day] = days.get(of.last_day, 0) + times
    return Measurement(list(cells.values()), causes, {source: served[source] for source in sources})

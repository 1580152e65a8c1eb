"""All that the build found wrong, from the causes down to the records."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from gastgraph.curating import Desk
from gastgraph.curating.display import offers
from kg_pipeline.claims.findings import UNREADABLE, read_findings
from kg_pipeline.files import digest


@dataclass(frozen=True)
class Cause:
    outcome: str  # a finding's action, "repaired" or "conflict"
    source: str
    property: str  # its shape's key, if it has one
    reason: str


@dataclass(frozen=True)
class Case:
    record: str  # its IRI, or its place in the feed
    entity: str | None
    value: str | None
    detail: str
    key: str  # stays while the record has this fault with this value
    served: str | None  # in place of the value
    served_by: tuple[str, ...]  # in a conflict, the sources of that


def problems_of(desk: Desk) -> dict[str, tuple[Cause, list[Case]]]:
    """By an id that stays the same from build to build. The most severe come first, then the most frequent."""
    cases = defaultdict(list)
    for cause, case in _all(desk):
        cases[cause].append(case)
    severity = {"entity left out": 0, "value left out": 1, "conflict": 2, "noted": 3}
    ranked = sorted(cases, key=lambda cause: (severity.get(cause.outcome, 4), -len(cases[cause])))
    return {digest(cause)[:12]: (cause, cases[cause]) for cause in ranked}


def _all(desk: Desk) -> Iterator[tuple[Cause, Case]]:
    def case(
        cause: Cause,
        record: str,
        entity: str | None,
        value: str | None,
        detail: str,
        served: str | None,
        by: tuple[str, ...] = (),
    ) -> Case:
        return Case(record, entity, value, detail, digest(cause, record, value, detail)[:20], served, by)

    def cause(outcome: str, source: str, path: str, reason: str) -> Cause:
        return Cause(outcome, source, desk.property_key(path), reason)

    for of in read_findings(desk.destination.state):
        # The mapper's message quotes the value, so it would make each case a cause of its own.
        reason, detail = ("Could not be read", of.message) if of.constraint == UNREADABLE else (of.message, "")
        why = cause(of.action, of.source, of.property, reason)
        yield why, case(why, of.record, of.entity, of.value, detail, None)
    for repair in desk.ledger.repairs():
        why = cause("repaired", repair.source, repair.property, repair.rule.capitalize())
        yield why, case(why, repair.record, repair.entity, repair.old, f"Served as {repair.new}", repair.new)
    for conflict in desk.ledger.conflicts():
        detail, served = (
            f"Served: {offers(conflict.served)}",
            "; ".join(dict.fromkeys(of.value for of in conflict.served)),
        )
        winners = tuple(dict.fromkeys(of.source for of in conflict.served))
        for lost in conflict.rejected:
            why = cause("conflict", lost.source, conflict.property, "Another value was chosen")
            yield why, case(why, lost.record, conflict.entity, lost.value, detail, served, winners)

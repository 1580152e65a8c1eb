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


def problems_of(desk: Desk) -> dict[str, tuple[Cause, list[Case]]]:
    """By an id that stays the same from build to build. The most severe come first, then the most frequent."""
    cases = defaultdict(list)
    for cause, case in _all(desk):
        cases[cause].append(case)
    severity = {"entity left out": 0, "value left out": 1, "conflict": 2, "noted": 3}
    ranked = sorted(cases, key=lambda cause: (severity.get(cause.outcome, 4), -len(cases[cause])))
    return {digest(cause)[:12]: (cause, cases[cause]) for cause in ranked}


def _all(desk: Desk) -> Iterator[tuple[Cause, Case]]:
    def cause(outcome: str, source: str, path: str, reason: str) -> Cause:
        return Cause(outcome, source, desk.property_key(path), reason)

    for of in read_findings(desk.destination.state):
        # The mapper's message quotes the value, so it would make each case a cause of its own.
        reason, detail = ("Could not be read", of.message) if of.constraint == UNREADABLE else (of.message, "")
        yield cause(of.action, of.source, of.property, reason), Case(of.record, of.entity, of.value, detail)
    for repair in desk.ledger.repairs():
        case = Case(repair.record, repair.entity, repair.old, f"Served as {repair.new}")
        yield cause("repaired", repair.source, repair.property, repair.rule.capitalize()), case
    for conflict in desk.ledger.conflicts():
        for lost in conflict.rejected:
            case = Case(lost.record, conflict.entity, lost.value, f"Served: {offers(conflict.served)}")
            yield cause("conflict", lost.source, conflict.property, "Another value was chosen"), case

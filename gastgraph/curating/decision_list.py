"""Curators' decisions as the console shows them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import select

from gastgraph.curating import Desk, Entry
from gastgraph.curating.desk import CREATED
from gastgraph.curating.pages import property_name
from kg_pipeline.history.database import open_history
from kg_pipeline.history.decisions import Decision, Fact, Verb
from kg_pipeline.history.tables import builds
from kg_pipeline.terms import NAME, TYPE, is_literal, language_of, text_of
from shapes.namespaces import local_name


@dataclass(frozen=True)
class Decided:
    id: int
    verb: Verb
    label: str
    entity: str | None
    other: str | None  # the second of a pair
    entries: list[Entry]
    author: str
    made_at: datetime
    note: str
    undone_by: str | None
    waiting: bool  # for a build


def published_up_to(desk: Desk) -> datetime:
    """When the build began that first served the current release, or the latest that found nothing to add to it."""
    served = select(builds.c.started_at).where(builds.c.outcome.startswith(f"release {desk.release.id} is"))
    with open_history(desk.destination.state) as history, history.connect() as db:
        began: datetime | None = db.scalar(served.order_by(builds.c.id.desc()).limit(1))
    # The log keeps only the latest builds, and live sources fill it quickly.
    return began or datetime.fromtimestamp(desk.release.part("fusion").stat().st_mtime, UTC)


def is_waiting(decision: Decision, since: datetime) -> bool:
    if decision.verb is Verb.DISMISS:
        return False
    return decision.made_at <= since < decision.undone_at if decision.undone_at else since < decision.made_at


def described(desk: Desk, decisions: Iterable[Decision]) -> list[Decided]:
    since = published_up_to(desk)
    return [
        Decided(
            of.id,
            of.verb,
            _label(desk, of),
            desk.subject(of.records),
            desk.subject(of.others),
            [_entry(desk, fact) for fact in of.facts],
            of.author,
            of.made_at,
            of.note,
            of.undone_by,
            is_waiting(of, since),
        )
        for of in decisions
    ]


def _label(desk: Desk, decision: Decision) -> str:
    """A part without a name, such as a booking link, goes by that of its owner."""
    part = desk.subject(decision.records)
    if not part or decision.verb is Verb.CREATE or decision.label != part:
        return decision.label
    query = f"SELECT ?owner {{ ?owner ?link <{part}> ; {NAME[0]} ?name }} LIMIT 1"
    owners = [desk.name(row["owner"].value) for row in desk.release.select(query, datetime.now(UTC))]
    return owners[0] if owners else decision.label


def _entry(desk: Desk, fact: Fact) -> Entry:
    (path, term), key = fact, property_name(fact[0], desk.schema)
    if not term:
        return Entry(key)
    text = text_of(term)
    shown = local_name(text) if path == TYPE else text if is_literal(term) else desk.name(text)
    return Entry(key, "" if shown.startswith(CREATED) else shown, language_of(term))

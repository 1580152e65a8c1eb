"""Curators' decisions. They name source records, not entities, so they still apply after imports, merges and splits."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from enum import StrEnum, auto

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from kg_pipeline.history.tables import decisions
from kg_pipeline.terms import Steps

Anchor = tuple[str, ...]  # a record, then the keys by which it is found should its provider renumber it
Fact = tuple[Steps, str]
EVERY_VALUE = ""


class Verb(StrEnum):
    SET = auto()
    ADD = auto()
    REMOVE = auto()
    HIDE = auto()
    CREATE = auto()
    SAME = auto()
    DIFFERENT = auto()
    DISMISS = auto()  # a problem or a dispute needs no action; it changes nothing that is served


REMOVING = (Verb.HIDE, Verb.REMOVE)  # they still apply after a rollback and a restore


@dataclass(frozen=True)
class Decision:
    """Terms are in N-Triples spelling."""

    verb: Verb
    records: tuple[Anchor, ...]  # of the entity that it is about; should they part, a correction follows the first
    others: tuple[Anchor, ...]  # of the second entity, for SAME and DIFFERENT
    facts: tuple[Fact, ...]
    label: str  # what the entities were called at the time
    author: str
    made_at: datetime
    note: str = ""
    undone_by: str | None = None
    undone_at: datetime | None = None
    id: int = 0


def record_decision(db: Connection, decision: Decision) -> Decision:
    row = {name: value for name, value in asdict(decision).items() if name != "id"}
    return replace(decision, id=db.execute(decisions.insert().values(row).returning(decisions.c.id)).scalar_one())


def undo_decision(db: Connection, decision: Decision, author: str, now: datetime) -> Decision:
    db.execute(decisions.update().where(decisions.c.id == decision.id).values(undone_by=author, undone_at=now))
    return replace(decision, undone_by=author, undone_at=now)


def reinstate_decision(db: Connection, decision: Decision) -> None:
    """As if it had never been undone, for a release that obeys it and is served again."""
    db.execute(decisions.update().where(decisions.c.id == decision.id).values(undone_by=None, undone_at=None))


def all_decisions(db: Connection) -> list[Decision]:
    """Oldest first."""
    rows = db.execute(select(decisions).order_by(decisions.c.id)).mappings()
    return TypeAdapter(list[Decision]).validate_python([dict(row) for row in rows])


def standing_decisions(db: Connection) -> list[Decision]:
    """Those that a build obeys."""
    return [of for of in all_decisions(db) if not of.undone_at and of.verb is not Verb.DISMISS]

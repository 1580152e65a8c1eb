"""Conversations, stored so that they survive a restart."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import Connection, Engine, bindparam, delete, insert, select, update

from bot.database import conversations, digest_of, handover_messages, handovers, turns, utc_now, wait_for
from bot.summaries import summary_of
from bot.tracker import Json

Mark = Literal["helpful", "unhelpful"]
_MARKABLE = 100  # the latest turns, as many as the chat page keeps
_DELETED_AT_ONCE = 5000  # guests' turns wait for each batch
# Every turn runs these, and building a statement takes longer than running it.
_IS_SENDERS = conversations.c.sender == bindparam("of")
_READ = select(conversations.c.slots, conversations.c.updated).where(_IS_SENDERS)
_READ_TURNS = (
    select(turns.c.events).where(turns.c.sender == bindparam("of")).order_by(turns.c.id.desc()).limit(bindparam("last"))
)
_UPDATE = update(conversations).where(_IS_SENDERS)
_UPDATE_IF_SAME = _UPDATE.where(conversations.c.updated == bindparam("seen"))
_ADD, _ADD_TURN = insert(conversations), insert(turns)


class Overtaken(Exception):
    """The conversation changed during a turn that held no lock. Nothing was stored."""


@dataclass
class Conversation:
    sender: str
    slots: Json = field(default_factory=dict)
    events: list[Json] = field(default_factory=list)  # in the form of Rasa's tracker, as far back as they were loaded
    updated: datetime | None = field(default=None, compare=False)  # as it was loaded


class Conversations:
    def __init__(self, database: Engine, stored_as: Callable[[str], str] = str) -> None:
        """`stored_as` gives the id under which a sender is kept. It must leave its own results as they are."""
        self.database, self.stored_as = database, stored_as

    @contextmanager
    def turn(self, sender: str, last_turns: int = 0) -> Iterator[tuple[Conversation, list[Json]]]:
        """The conversation, and a list for this turn's events. Both are saved at the end; other replicas wait."""
        with self.database.begin() as db:
            wait_for(db, stored := self.stored_as(sender))
            conversation, events = replace(_load(db, stored, last_turns), sender=sender), list[Json]()
            yield conversation, events
            if events:
                _save(db, replace(conversation, sender=stored), events)

    @contextmanager
    def unlocked_turn(self, sender: str, last_turns: int = 0) -> Iterator[tuple[Conversation, list[Json]]]:
        """As `turn`, for one that can be repeated. It holds no connection, however long it takes."""
        conversation, events = self.load(sender, last_turns), list[Json]()
        yield conversation, events
        if events:
            with self.database.begin() as db:
                wait_for(db, stored := self.stored_as(sender))
                _save(db, replace(conversation, sender=stored), events, only_if_same=True)

    def load(self, sender: str, last_turns: int = 0) -> Conversation:
        with self.database.connect() as db:
            return replace(_load(db, self.stored_as(sender), last_turns), sender=sender)

    def save(self, conversation: Conversation, events: list[Json]) -> None:
        """`events` are those of the latest turn."""
        with self.database.begin() as db:
            _save(db, replace(conversation, sender=self.stored_as(conversation.sender)), events)

    def mark(self, sender: str, message_id: str, mark: Mark | None) -> bool:
        """Notes what a guest thought of the reply to a message of their own. False if there is no such message."""
        own = select(turns.c.id, turns.c.events).where(turns.c.sender == self.stored_as(sender))
        sent_as = digest_of(message_id)
        with self.database.connect() as db:
            latest = db.execute(own.order_by(turns.c.id.desc()).limit(_MARKABLE)).all()
        found = next((it.id for it in latest if it.events[0].get("metadata", {}).get("sent_as") == sent_as), None)
        if found is None:
            return False
        with self.database.begin() as db:
            is_it = turns.c.id == found, turns.c.sender == self.stored_as(sender)
            return bool(db.execute(update(turns).where(*is_it).values(mark=mark)).rowcount)

    def rename_senders(self) -> None:
        """Gives those that are stored under another id the one that `stored_as` gives."""
        with self.database.connect() as db:
            senders = set(db.scalars(select(conversations.c.sender)))
        for old, new in ((of, stored) for of in senders if (stored := self.stored_as(of)) != of):
            with self.database.begin() as db:
                db.execute(update(turns).where(turns.c.sender == old), {"sender": new})
                if new not in senders:
                    db.execute(update(conversations).where(conversations.c.sender == old), {"sender": new})
                db.execute(delete(conversations).where(conversations.c.sender == old))

    def latest(self, count: int) -> dict[str, datetime]:
        """Senders, with the time in UTC at which they last wrote."""
        sender, updated = conversations.c.sender, conversations.c.updated
        with self.database.connect() as db:
            newest = db.execute(select(sender, updated).order_by(updated.desc(), sender).limit(count))
            return {row.sender: row.updated for row in newest}

    def messages_of(self, sender: str) -> list[str]:
        own = handover_messages.c.sender == sender, handover_messages.c.author == "guest"
        with self.database.connect() as db:
            said = [events[0]["text"] for events in db.scalars(select(turns.c.events).where(turns.c.sender == sender))]
            return [*said, *db.scalars(select(handover_messages.c.text).where(*own))]

    def erase(self, sender: str) -> None:
        with self.database.begin() as db:
            wait_for(db, sender)
            for table in (handovers, handover_messages, turns, conversations):
                db.execute(delete(table).where(table.c.sender == sender))

    def forget_older(self, age: timedelta) -> None:
        for key, at in ((turns.c.id, turns.c.at), (conversations.c.sender, conversations.c.updated)):
            is_old, deleted = at < utc_now() - age, _DELETED_AT_ONCE
            batch = delete(key.table).where(is_old, key.in_(select(key).where(is_old).limit(_DELETED_AT_ONCE)))
            while deleted:
                with self.database.begin() as db:
                    deleted = db.execute(batch).rowcount


def _load(db: Connection, sender: str, last_turns: int) -> Conversation:
    slots, updated = db.execute(_READ, {"of": sender}).first() or ({}, None)
    latest = db.scalars(_READ_TURNS, {"of": sender, "last": last_turns}).all() if last_turns else []
    return Conversation(sender, slots or {}, [event for turn in reversed(latest) for event in turn], updated)


def _save(db: Connection, conversation: Conversation, events: list[Json], *, only_if_same: bool = False) -> None:
    sender, seen, values = (
        conversation.sender,
        conversation.updated,
        {"slots": conversation.slots, "updated": utc_now()},
    )
    turn = {"sender": sender, "at": values["updated"], "events": events, "summary": summary_of(events)}
    change, which = (_UPDATE_IF_SAME, {"of": sender, "seen": seen}) if only_if_same else (_UPDATE, {"of": sender})
    if not db.execute(change, which | values).rowcount:
        if only_if_same and (seen or db.execute(_READ, which).first()):
            raise Overtaken
        db.execute(_ADD, {"sender": sender, **values})
    db.execute(_ADD_TURN, turn)

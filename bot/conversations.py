"""Conversations, stored so that they survive a restart."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import Connection, Engine, delete, insert, select, update

from bot.database import conversations, digest_of, handover_messages, handovers, turns, utc_now, wait_for
from bot.summaries import summary_of
from bot.tracker import Json

Mark = Literal["helpful", "unhelpful"]
_MARKABLE = 100  # the latest turns, as many as the chat page keeps
_DELETED_AT_ONCE = 5000  # guests' turns wait for each batch


@dataclass
class Conversation:
    sender: str
    slots: Json = field(default_factory=dict)
    events: list[Json] = field(default_factory=list)  # in the form of Rasa's tracker, as far back as they were loaded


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
    slots = db.scalar(select(conversations.c.slots).where(conversations.c.sender == sender))
    if not last_turns:
        return Conversation(sender, slots or {})
    latest = select(turns.c.events).where(turns.c.sender == sender).order_by(turns.c.id.desc()).limit(last_turns)
    return Conversation(sender, slots or {}, [event for turn in reversed(db.scalars(latest).all()) for event in turn])


def _save(db: Connection, conversation: Conversation, events: list[Json]) -> None:
    sender, values = conversation.sender, {"slots": conversation.slots, "updated": utc_now()}
    if not db.execute(update(conversations).where(conversations.c.sender == sender), values).rowcount:
        db.execute(insert(conversations), {"sender": sender, **values})
    db.execute(
        insert(turns), {"sender": sender, "at": values["updated"], "events": events, "summary": summary_of(events)}
    )

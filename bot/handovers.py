"""Conversations that guests have passed on to the office, and what is written in them. Times are in UTC."""

import hmac
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Engine, Row, and_, delete, func, insert, or_, select, update

from bot.database import conversations, digest_of, handover_messages, handovers, utc_now, wait_for

# away: asked outside the office's hours. missed: no answer in time. left: the guest ended it. closed: staff did.
State = Literal["waiting", "talking", "away", "missed", "left", "closed"]
Author = Literal["guest", "staff", "bot"]
MAX_MESSAGES_READ = 500
_SEEN_EVERY = timedelta(seconds=20)  # most of a page's polls then write nothing
_NEEDS_STAFF = and_(handovers.c.state != "closed", or_(handovers.c.state != "left", handovers.c.contact.is_not(None)))


class NoHandover(Exception):
    """There is none, or the key is not its own."""


class HandoverEnded(Exception):
    pass


@dataclass(frozen=True)
class Handover:
    id: int
    sender: str
    language: str
    state: State
    opened: datetime
    updated: datetime
    seen: datetime  # when the guest's page last asked for news
    is_unanswered: bool
    contact: str | None
    consented: datetime | None

    @property
    def silences_bot(self) -> bool:
        return self.state in ("waiting", "talking")

    @property
    def has_ended(self) -> bool:
        return self.state in ("left", "closed")


@dataclass(frozen=True)
class Message:
    id: int
    at: datetime
    author: Author
    account: str | None
    text: str


class Handovers:
    """A conversation has one at most, which only the key that first opened it can read or open again."""

    def __init__(self, database: Engine) -> None:
        self._database = database

    def open(self, sender: str, key: str, language: str, answer_within: timedelta | None) -> tuple[Handover, bool]:
        """Without `answer_within`, the office is closed. Also returns whether the office has yet to be told."""
        now = utc_now()
        values = {
            "state": "waiting" if answer_within else "away",
            "due": now + answer_within if answer_within else None,
        }
        values |= {"language": language, "opened": now, "updated": now, "seen": now}
        with self._database.begin() as db:
            wait_for(db, sender)
            if not _keep_conversation(db, sender):
                raise NoHandover
            if row := _row(db, handovers.c.sender == sender, lock=True):
                earlier = _handover(_with_key(row, key))
                if earlier.silences_bot or earlier.state == values["state"]:
                    return earlier, False
                return _change(db, row.id, **values), True
            db.execute(insert(handovers), {"sender": sender, "key": digest_of(key), **values})
            return _handover(_row(db, handovers.c.sender == sender)), True

    def visit(self, sender: str, key: str) -> Handover:
        """For the guest's page, whose visit is noted."""
        with self._database.connect() as db:
            handover = _handover(_with_key(_row(db, handovers.c.sender == sender), key))
        if handover.seen < utc_now() - _SEEN_EVERY:
            with self._database.begin() as db:
                db.execute(update(handovers).where(handovers.c.id == handover.id).values(seen=utc_now()))
        return handover

    def pass_on(self, sender: str, text: str, message_id: str | None, answer_within: timedelta) -> bool:
        """Whether the message is for staff. One that is sent again is stored once."""
        with self._database.connect() as db:
            row = _row(db, handovers.c.sender == sender)
        if not (row and _handover(row).silences_bot):
            return False
        with self._database.begin() as db:
            wait_for(db, sender)
            if not ((row := _row(db, handovers.c.sender == sender, lock=True)) and _handover(row).silences_bot):
                return False
            same = handover_messages.c.sender == sender, handover_messages.c.message_id == message_id
            if not (message_id and db.scalar(select(func.count()).where(*same))):
                _add(db, sender, "guest", text, message_id=message_id)
                _change(db, row.id, due=row.due or utc_now() + answer_within)
                _keep_conversation(db, sender)
        return True

    def note_bots_reply(self, sender: str, text: str) -> None:
        with self._locked(handovers.c.sender == sender) as (db, _):
            _add(db, sender, "bot", text)

    def set_contact(self, sender: str, key: str, contact: str | None) -> Handover:
        """The caller has the guest's consent. None withdraws it."""
        with self._locked(handovers.c.sender == sender) as (db, row):
            if _handover(_with_key(row, key)).has_ended and contact:
                raise HandoverEnded
            return _change(db, row.id, contact=contact and _storable(contact), consented=contact and utc_now())

    def leave(self, sender: str, key: str) -> Handover:
        with self._locked(handovers.c.sender == sender) as (db, row):
            handover = _handover(_with_key(row, key))
            return handover if handover.has_ended else _change(db, row.id, state="left", due=None)

    def answer(self, number: int, account: str, text: str) -> None:
        """A late answer takes the conversation over again."""
        with self._locked(handovers.c.id == number) as (db, row):
            if _handover(row).has_ended:
                raise HandoverEnded
            _add(db, row.sender, "staff", text, account=account)
            _change(db, number, state="talking", due=None)

    def close(self, number: int) -> None:
        with self._locked(handovers.c.id == number) as (db, _):
            _change(db, number, state="closed", due=None)

    def get(self, number: int) -> Handover:
        with self._database.connect() as db:
            return _handover(_row(db, handovers.c.id == number))

    def latest(self, count: int, offset: int = 0, *, done: bool = False) -> list[Handover]:
        query = select(handovers).where(~_NEEDS_STAFF if done else _NEEDS_STAFF)
        query = query.order_by(handovers.c.updated.desc(), handovers.c.id.desc()).limit(count).offset(offset)
        with self._database.connect() as db:
            return list(map(_handover, db.execute(query)))

    def count(self, *, done: bool = False) -> int:
        query = select(func.count()).select_from(handovers).where(~_NEEDS_STAFF if done else _NEEDS_STAFF)
        with self._database.connect() as db:
            return db.scalar(query) or 0

    def messages(self, sender: str, after: int = 0, author: Author | None = None) -> list[Message]:
        """The latest ones, in order."""
        columns = handover_messages.c
        query = select(*columns["id", "at", "author", "account", "text"])
        query = query.where(columns.sender == sender, columns.id > after)
        query = query.where(columns.author == author) if author else query
        with self._database.connect() as db:
            rows = db.execute(query.order_by(columns.id.desc()).limit(MAX_MESSAGES_READ)).all()
        return [Message(*row) for row in reversed(rows)]

    def forget_older(self, age: timedelta) -> None:
        """A hand-over and its contact go with their conversation."""
        with self._database.begin() as db:
            db.execute(delete(handovers).where(handovers.c.sender.not_in(select(conversations.c.sender))))
            is_orphan = handover_messages.c.sender.not_in(select(handovers.c.sender))
            db.execute(delete(handover_messages).where(or_(is_orphan, handover_messages.c.at < utc_now() - age)))

    @contextmanager
    def _locked(self, which: ColumnElement[bool]) -> Iterator[tuple[Connection, Row[Any]]]:
        with self._database.begin() as db:
            if not (row := _row(db, which, lock=True)):
                raise NoHandover
            yield db, row


def _row(db: Connection, which: ColumnElement[bool], *, lock: bool = False) -> Row[Any] | None:
    if lock:  # SQLite has no SELECT FOR UPDATE. The lock also makes messages commit in the order of their ids.
        db.execute(update(handovers).where(which).values(state=handovers.c.state))
    return db.execute(select(handovers).where(which)).first()


def _with_key(row: Row[Any] | None, key: str) -> Row[Any]:
    if not (row and hmac.compare_digest(row.key, digest_of(key))):
        raise NoHandover
    return row


def _handover(row: Row[Any] | None) -> Handover:
    """The state `missed` is worked out from the time, so that no replica has to run a timer."""
    if not row:
        raise NoHandover
    state: State = "missed" if row.due and row.due <= utc_now() else row.state
    is_unanswered = bool(row.due) or state == "away"
    times = row.opened, row.updated, row.seen
    return Handover(row.id, row.sender, row.language, state, *times, is_unanswered, row.contact, row.consented)


def _change(db: Connection, number: int, **values: object) -> Handover:
    db.execute(update(handovers).where(handovers.c.id == number).values({"updated": utc_now(), **values}))
    return _handover(_row(db, handovers.c.id == number))


def _add(db: Connection, sender: str, author: Author, text: str, **more: str | None) -> None:
    values = {"sender": sender, "at": utc_now(), "author": author, "text": _storable(text), **more}
    db.execute(insert(handover_messages), values)


def _keep_conversation(db: Connection, sender: str) -> bool:
    """Puts off its expiry, as a turn does. Returns whether there is one."""
    return bool(
        db.execute(update(conversations).where(conversations.c.sender == sender).values(updated=utc_now())).rowcount
    )


def _storable(text: str) -> str:
    return text.replace("\0", "")  # PostgreSQL refuses it

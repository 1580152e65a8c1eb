"""Deletes what guests wrote: one guest's on request, and everyone's when it is old."""

from datetime import timedelta
from pathlib import Path

from sqlalchemy import Engine

from actions.downloads import operators_downloads
from bot.conversations import Conversations
from bot.handovers import Handovers
from bot.inbox import Inbox


def erase_guest(state: Path, database: Engine, sender: str) -> int:
    """Returns the number of messages erased. The inbox names no senders, so it loses those with the same words."""
    conversations = Conversations(database)
    said = conversations.messages_of(sender)
    # The turns go last: without them, a second try could not find the inbox's entries.
    Inbox(database).erase(said)
    operators_downloads(state).forget_older(timedelta(0))
    conversations.erase(sender)
    _clear_write_ahead_log(database)
    return len(said)


def forget_older(database: Engine, age: timedelta) -> None:
    Conversations(database).forget_older(age)
    Handovers(database).forget_older(age)
    Inbox(database).forget_older(age)
    _clear_write_ahead_log(database)


def _clear_write_ahead_log(database: Engine) -> None:
    """SQLite overwrites deleted rows, but its write-ahead log still holds them."""
    if database.dialect.name == "sqlite":
        with database.connect() as db:
            db.connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

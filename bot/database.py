"""The tables that hold what guests have said. A change needs a migration in `gastgraph/storage/`."""

import hashlib
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from zlib import crc32

from sqlalchemy import JSON, Column, Connection, DateTime, Float, Integer, MetaData, Row, String, Table, select, text

tables = MetaData()
conversations = Table(
    "conversations",
    tables,
    Column("sender", String, primary_key=True),
    Column("slots", JSON, nullable=False),
    Column("updated", DateTime, nullable=False, index=True),
)
turns = Table(
    "turns",
    tables,
    Column("id", Integer, primary_key=True),
    Column("sender", String, nullable=False, index=True),
    Column("at", DateTime, nullable=False, index=True),
    Column("events", JSON, nullable=False),
    Column("summary", JSON(none_as_null=True)),  # spares a list the events; older turns get it when first listed
    Column("mark", String),  # what the guest thought of the reply
)
misunderstood = Table(
    "misunderstood",
    tables,
    Column("id", Integer, primary_key=True),
    Column("folded", String, nullable=False, unique=True),
    Column("text", String, nullable=False),
    Column("language", String, nullable=False),
    Column("intent", String),
    Column("confidence", Float, nullable=False),
    Column("reason", String, nullable=False),
    Column("times", Integer, nullable=False),
    Column("at", DateTime, nullable=False, index=True),
    Column("closed", DateTime),
    sqlite_autoincrement=True,  # an id that someone has noted must not come to mean another message
)
handovers = Table(
    "handovers",
    tables,
    Column("id", Integer, primary_key=True),
    Column("sender", String, nullable=False, unique=True),
    Column("key", String, nullable=False),  # the hash of a secret that only the guest's browser has
    Column("language", String, nullable=False),
    Column("state", String, nullable=False),
    Column("opened", DateTime, nullable=False),
    Column("updated", DateTime, nullable=False),
    Column("seen", DateTime, nullable=False),
    Column("due", DateTime),  # set while the guest waits for an answer
    Column("contact", String),
    Column("consented", DateTime),
    sqlite_autoincrement=True,
)
handover_messages = Table(
    "handover_messages",
    tables,
    Column("id", Integer, primary_key=True),
    Column("sender", String, nullable=False, index=True),
    Column("at", DateTime, nullable=False, index=True),
    Column("author", String, nullable=False),
    Column("account", String),
    Column("text", String, nullable=False),
    Column("message_id", String),
    sqlite_autoincrement=True,
)
_ADVISORY_LOCK = text("SELECT pg_advisory_xact_lock(hashtext(current_schema()), :key)")


def utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def wait_for(db: Connection, key: str) -> None:
    """Until the transaction ends, other replicas wait here with the same key. SQLite has its writers take turns."""
    if db.dialect.name == "postgresql":
        db.execute(_ADVISORY_LOCK, {"key": crc32(key.encode(errors="replace")) >> 1})


def newest_turns(db: Connection) -> Iterator[Row[str, datetime, Any]]:
    """Sender, time and events. They are fetched as they are read."""
    newest = select(*turns.c["sender", "at", "events"]).order_by(turns.c.id.desc())
    with db.execute(newest.execution_options(yield_per=500)) as rows:
        yield from rows


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()

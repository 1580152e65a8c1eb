"""Create the tables for conversations that guests pass on to the office."""

from alembic import op
from sqlalchemy import Column, DateTime, Integer, String

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "handovers",
        Column("id", Integer, primary_key=True),
        Column("sender", String, nullable=False, unique=True),
        *(Column(name, String, nullable=False) for name in ("key", "language", "state")),
        *(Column(name, DateTime, nullable=False) for name in ("opened", "updated", "seen")),
        Column("due", DateTime),
        Column("contact", String),
        Column("consented", DateTime),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "handover_messages",
        Column("id", Integer, primary_key=True),
        Column("sender", String, nullable=False, index=True),
        Column("at", DateTime, nullable=False, index=True),
        Column("author", String, nullable=False),
        Column("account", String),
        Column("text", String, nullable=False),
        Column("message_id", String),
        sqlite_autoincrement=True,
    )

"""Create the tables for conversations. A file from before there were migrations has them already."""

from alembic import op
from sqlalchemy import JSON, Column, DateTime, Float, Integer, String, inspect

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.drop_table("conversation_format", if_exists=True)
    if inspect(op.get_bind()).has_table("conversations"):
        return
    op.create_table(
        "conversations",
        Column("sender", String, primary_key=True),
        Column("slots", JSON, nullable=False),
        Column("updated", DateTime, nullable=False, index=True),
    )
    op.create_table(
        "turns",
        Column("id", Integer, primary_key=True),
        Column("sender", String, nullable=False, index=True),
        Column("at", DateTime, nullable=False, index=True),
        Column("events", JSON, nullable=False),
    )
    op.create_table(
        "misunderstood",
        Column("id", Integer, primary_key=True),
        Column("folded", String, nullable=False, unique=True),
        *(Column(name, String, nullable=False) for name in ("text", "language", "reason")),
        Column("intent", String),
        Column("confidence", Float, nullable=False),
        Column("times", Integer, nullable=False),
        Column("at", DateTime, nullable=False, index=True),
        Column("closed", DateTime),
        sqlite_autoincrement=True,
    )
    if op.get_bind().dialect.name == "postgresql":  # its B-trees refuse keys of more than 2.7 kB
        op.drop_constraint("misunderstood_folded_key", "misunderstood")
        op.execute("ALTER TABLE misunderstood ADD EXCLUDE USING hash (folded WITH =)")

"""Create the console's tables. A file from before there were migrations has them already."""

from alembic import op
from sqlalchemy import JSON, Column, ForeignKey, Integer, Text, inspect

revision = "0001"
down_revision = None


def upgrade() -> None:
    if inspect(op.get_bind()).has_table("accounts"):
        return
    op.create_table(
        "accounts",
        Column("name", Text, primary_key=True),
        Column("roles", JSON, nullable=False),
        Column("password", Text),
    )
    op.create_table(
        "passes",
        Column("digest", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("purpose", "expires")),
        Column("name", Text),
    )
    op.create_table(
        "audit",
        Column("id", Integer, primary_key=True),
        Column("at", Text, nullable=False, index=True),
        *(Column(name, Text, nullable=False) for name in ("user", "action", "detail")),
        Column("refusal", Text),
    )
    op.create_table(
        "jobs",
        Column("id", Integer, primary_key=True),
        *(Column(name, JSON, nullable=False) for name in ("task", "stages")),
        *(Column(name, Text, nullable=False) for name in ("user", "at", "state", "report")),
        Column("problem", Text),
    )
    op.create_table(
        "spot_rounds",
        Column("id", Integer, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("at", "user", "release", "frame")),
    )
    op.create_table(
        "spot_checks",
        Column("id", Integer, primary_key=True),
        Column("round", Integer, ForeignKey("spot_rounds.id"), nullable=False, index=True),
        *(Column(name, Text, nullable=False) for name in ("entity", "caption", "property")),
        Column("shown", JSON, nullable=False),
        *(Column(name, Integer, nullable=False) for name in ("told", "draws")),
        *(Column(name, Text) for name in ("verdict", "user")),
    )

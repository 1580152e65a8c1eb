"""The console's durable record: accounts, the audit trail, jobs and spot checks. A change needs a migration."""

from pathlib import Path

from sqlalchemy import JSON, Column, Engine, ForeignKey, Integer, MetaData, Table, Text

from kg_pipeline.history.tables import Moment
from kg_pipeline.record.layout import Layout
from kg_pipeline.record.opening import open_database

_tables = MetaData()
accounts = Table(
    "accounts",
    _tables,
    Column("name", Text, primary_key=True),
    Column("roles", JSON, nullable=False),
    Column("password", Text),  # its hash; none until its owner has chosen one
)
# Sessions and one-time links. Only digests are kept, so a copy of this file opens nothing.
passes = Table(
    "passes",
    _tables,
    Column("digest", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    Column("name", Text),
    Column("expires", Moment, nullable=False),
)
audit = Table(
    "audit",
    _tables,
    Column("id", Integer, primary_key=True),
    Column("at", Moment, nullable=False, index=True),
    Column("user", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Column("refusal", Text),
)
jobs = Table(
    "jobs",
    _tables,
    Column("id", Integer, primary_key=True),
    Column("task", JSON, nullable=False),
    Column("user", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("state", Text, nullable=False),
    Column("stages", JSON, nullable=False),
    Column("report", Text, nullable=False),
    Column("problem", Text),
)
rounds = Table(
    "spot_rounds",
    _tables,
    Column("id", Integer, primary_key=True),
    Column("at", Moment, nullable=False),
    Column("user", Text, nullable=False),
    Column("release", Text, nullable=False),
    Column("frame", Text, nullable=False),
)
checks = Table(
    "spot_checks",
    _tables,
    Column("id", Integer, primary_key=True),
    Column("round", Integer, ForeignKey("spot_rounds.id"), nullable=False, index=True),
    Column("entity", Text, nullable=False),
    Column("caption", Text, nullable=False),
    Column("property", Text, nullable=False),
    Column("shown", JSON, nullable=False),
    Column("told", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    Column("verdict", Text),
    Column("user", Text),
)

CONSOLE = Layout("console.sqlite", _tables, Path(__file__).parent / "console_migrations", is_private=True)


def open_records(state: Path) -> Engine:
    return open_database(state, CONSOLE)

"""The tables of the durable record. A change here needs a migration in `migrations/`."""

from datetime import UTC, datetime

from sqlalchemy import JSON, Boolean, Column, Dialect, Float, ForeignKey, Index, Integer, MetaData, Table, Text, text
from sqlalchemy.types import TypeDecorator


class Moment(TypeDecorator[datetime]):
    """ISO 8601 in UTC, which sorts as text."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> str | None:
        return value.astimezone(UTC).isoformat(timespec="microseconds") if value else None

    def process_result_value(self, value: str | None, dialect: Dialect) -> datetime | None:
        return datetime.fromisoformat(value) if value else None


metadata = MetaData()
_IS_OPEN = text("removed_in IS NULL")

imports = Table(
    "imports",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("source", Text, nullable=False, index=True),
    Column("previous", Integer, ForeignKey("imports.id")),
    Column("build", Integer, nullable=False),
    Column("imported_at", Moment, nullable=False),
    Column("as_of", Moment, nullable=False),
    Column("valid_from", Moment, nullable=False),
    Column("changes_lasting", Boolean, nullable=False),
    Column("lasting_digest", Text, nullable=False),
    Column("volatile_digest", Text, nullable=False),
    Column("records", Integer, nullable=False),
    Column("named", Integer, nullable=False),
    Column("statements", Integer, nullable=False),
)

statements = Table(
    "statements",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("source", Text, nullable=False),
    Column("volatile", Boolean, nullable=False),
    Column("subject", Text, nullable=False),
    Column("predicate", Text, nullable=False),
    Column("object", Text, nullable=False),
    Column("added_in", Integer, ForeignKey("imports.id"), nullable=False),
    Column("removed_in", Integer, ForeignKey("imports.id")),
    Index("open_statements", "source", "volatile", sqlite_where=_IS_OPEN, postgresql_where=_IS_OPEN),
)
TRIPLE = (statements.c.subject, statements.c.predicate, statements.c.object)

source_states = Table(
    "source_states",
    metadata,
    Column("source", Text, primary_key=True),
    Column("checked_at", Moment, nullable=False),
    Column("problem", Text),
    Column("inputs", Text),
    Column("as_of", Moment),
)

entity_ids = Table(
    "entity_ids",
    metadata,
    Column("member", Text, primary_key=True),
    Column("entity", Text, nullable=False),
    Column("age", Integer, nullable=False),
    sqlite_with_rowid=False,
)

decisions = Table(
    "decisions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("verb", Text, nullable=False),
    Column("records", JSON, nullable=False),
    Column("others", JSON, nullable=False),
    Column("facts", JSON, nullable=False),
    Column("label", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("made_at", Moment, nullable=False),
    Column("note", Text, nullable=False),
    Column("undone_by", Text),
    Column("undone_at", Moment),
)

found_facts = Table(
    "found_facts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("fact", Text, nullable=False, index=True),
    Column("version", Integer, nullable=False),
    *(Column(name, Text, nullable=False) for name in ("entity", "property", "value", "state", "release")),
    Column("content", JSON, nullable=False),
    Column("recorded_at", Moment, nullable=False),
)

found_verdicts = Table(
    "found_verdicts",
    metadata,
    Column("id", Integer, primary_key=True),
    *(Column(name, Text, nullable=False) for name in ("fact", "answer", "property", "read", "value", "author", "note")),
    *(Column(name, JSON, nullable=False) for name in ("records", "doubts")),
    Column("made_at", Moment, nullable=False),
)

found_pages = Table(
    "found_pages",
    metadata,
    Column("entity", Text, primary_key=True),
    Column("url", Text, primary_key=True),
    Column("has_finds", Boolean, nullable=False),
    Column("content", JSON, nullable=False),
)

builds = Table(
    "builds",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("started_at", Moment, nullable=False),
    Column("scheduled", Boolean, nullable=False),
    Column("outcome", Text),
)

stage_runs = Table(
    "stage_runs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("build", Integer, ForeignKey("builds.id"), nullable=False),
    Column("label", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("counts", JSON, nullable=False),
    Column("seconds", Float, nullable=False),
)

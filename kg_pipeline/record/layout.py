"""The tables, migrations and connection settings of one kind of database."""

from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import MetaData


@dataclass(frozen=True)
class Layout:
    file: str  # its name in SQLite
    tables: MetaData
    migrations: Path  # Alembic's scripts, each named after its revision: 0001_….py
    timeout_seconds: int = 30  # of one statement
    connections: int | None = None  # the most that a process opens to PostgreSQL
    has_snapshots: bool = False  # a connection's reads all see one state; only one may then write at a time
    is_private: bool = False  # only its owner reads the file, and what is deleted is overwritten
    may_lose_last: bool = False  # in SQLite, a power cut may cost the last transactions, but damages nothing

    @property
    def formats(self) -> list[str]:
        return sorted(script.name.partition("_")[0] for script in self.migrations.glob("[0-9]*.py"))

"""What a record consists of. Each piece is named by the path that it has under `.gastgraph/` when it is embedded."""

from pathlib import Path

from sqlalchemy import select

from kg_pipeline.record import catalogue
from kg_pipeline.record.location import FILE, locate
from kg_pipeline.record.sqlite import MIGRATION_LOCK

_DATABASES = (
    "history.sqlite",
    "console.sqlite",
    *(f"{view}{who}conversations.sqlite" for view in ("", "views/*/") for who in ("", "operators/")),
)
_ENTRIES = ("releases/current", "views/*/releases/current", "schedules/[!.]*", "language-model/calls")
SET_ASIDE = ".before-restore-"  # how the folders start that hold what a restore displaced
BESIDE_DATABASE = ("-wal", "-shm", "-journal")


def embedded_databases(folder: Path) -> list[str]:
    return _found(folder, _DATABASES)


def embedded_entries(folder: Path) -> dict[str, str]:
    return {key: (folder / key).read_text(encoding="utf-8").strip() for key in _found(folder, _ENTRIES)}


def database_keys(state: Path) -> list[str]:
    if not (location := locate(state)):
        return embedded_databases(state)
    with catalogue.open_catalogue(location).connect() as db:
        return sorted(db.scalars(select(catalogue.databases.c.key)))


def entry_values(state: Path) -> dict[str, str]:
    if not (location := locate(state)):
        return embedded_entries(state)
    with catalogue.open_catalogue(location).connect() as db:
        return {row.key: row.value for row in db.execute(select(catalogue.entries))}


def is_record_file(relative: Path) -> bool:
    """Whether a file under `.gastgraph/` is left to `export_record`, and must not be copied as it is."""
    databases = (pattern + ending for pattern in _DATABASES for ending in ("", *BESIDE_DATABASE))
    matches = (("/" / relative).match(f"/{pattern}") for pattern in (FILE, *_ENTRIES, *databases))
    return relative.name == MIGRATION_LOCK or any(matches)


def delete_database(file: Path) -> None:
    for ending in ("", *BESIDE_DATABASE):
        file.with_name(file.name + ending).unlink(missing_ok=True)


def _found(state: Path, patterns: tuple[str, ...]) -> list[str]:
    return sorted(file.relative_to(state).as_posix() for pattern in patterns for file in state.glob(pattern))

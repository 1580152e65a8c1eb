"""A database of the record as an SQLite file."""

import sqlite3
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DatabaseError

from kg_pipeline.record.layout import Layout
from kg_pipeline.record.versions import is_up_to_date, upgrade
from shapes.errors import InputError

MIGRATION_LOCK = "migration.lock"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_LONGEST_WAIT = 30  # seconds, for another writer


def open_file(file: Path, layout: Layout) -> Engine:
    engine = _engine(file, layout)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(file.with_name(MIGRATION_LOCK)):
            if layout.is_private and not file.exists():  # closing it again would drop this process's locks on it
                file.touch(mode=0o600)
            _migrate(engine, file, layout)
    except InputError:
        engine.dispose()
        raise
    except (DatabaseError, OSError) as error:
        engine.dispose()
        cause = getattr(error, "orig", error)
        remedy = "Restore it from a backup." if getattr(cause, "sqlite_errorcode", 0) & 0xFF in _DAMAGE else ""
        raise InputError(f"cannot be opened: {cause}", file=file, remedy=remedy) from error
    return engine


def _engine(file: Path, layout: Layout) -> Engine:
    url, waiting = URL.create("sqlite", database=str(file)), {"timeout": min(layout.timeout_seconds, _LONGEST_WAIT)}
    engine = create_engine(url, connect_args=waiting, pool_size=8, max_overflow=-1, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def set_pragmas(driver: sqlite3.Connection, _: object) -> None:
        driver.execute("PRAGMA journal_mode = WAL")
        driver.execute(f"PRAGMA synchronous = {'NORMAL' if layout.may_lose_last else 'FULL'}")
        if layout.is_private:
            driver.execute("PRAGMA secure_delete = ON")

    if layout.has_snapshots:  # left to itself, the driver begins only at the first write
        event.listen(engine, "begin", lambda db: db.exec_driver_sql("BEGIN"))
    return engine


def _migrate(engine: Engine, file: Path, layout: Layout) -> None:
    with engine.begin() as db:
        if not is_up_to_date(db, layout, file):
            if not layout.has_snapshots:
                db.exec_driver_sql("BEGIN IMMEDIATE")
            upgrade(db, layout)

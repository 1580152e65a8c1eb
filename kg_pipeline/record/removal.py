"""Takes a record out of use, when it has moved or another takes its place."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection, inspect, text
from sqlalchemy.schema import DropSchema

from kg_pipeline.record import catalogue
from kg_pipeline.record.location import Location
from shapes.errors import InputError

_REMEDY = "Stop every `serve` and `worker` of this destination first."
_OTHERS = text(
    """SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
    AND starts_with(application_name, :prefix) AND application_name <> current_setting('application_name')"""
)


def require_closed(file: Path) -> None:
    """SQLite leaves its write-ahead mode only if nobody else has the file open. A damaged file passes."""
    with closing(sqlite3.connect(file, timeout=0)) as db:
        try:
            db.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InputError("is in use", file=file, remedy=_REMEDY) from error


def require_unused(location: Location) -> None:
    with catalogue.open_catalogue(location).connect() as db:
        _require_unused(db, location)


def set_aside(db: Connection, location: Location) -> str:
    """Returns its new name. Refuses a record that belongs to another folder."""
    catalogue.require_owner(db, location)
    _require_unused(db, location)
    aside = replace(location, name=f"{location.name[:12].rstrip('_')}_{datetime.now(UTC):%Y%m%d%H%M%S%f}"[:-3])
    for schema in _schemas(db, location):
        db.exec_driver_sql(f'ALTER SCHEMA "{schema}" RENAME TO "{schema.replace(location.prefix, aside.prefix, 1)}"')
    return aside.name


def drop(location: Location) -> None:
    with catalogue.changing(location) as db:
        for schema in _schemas(db, location):
            db.execute(DropSchema(schema, cascade=True))


def _require_unused(db: Connection, location: Location) -> None:
    if db.scalar(_OTHERS, {"prefix": location.prefix}):
        raise InputError(f"the record `{location.name}` in PostgreSQL is in use", remedy=_REMEDY)


def _schemas(db: Connection, location: Location) -> list[str]:
    return [schema for schema in inspect(db).get_schema_names() if schema.startswith(location.prefix)]

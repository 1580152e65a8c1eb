"""A record's own schema in PostgreSQL: whose it is, which databases it has, and what would be small files."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

from sqlalchemy import Column, Connection, Engine, MetaData, Table, Text, inspect, select
from sqlalchemy.dialects.postgresql import insert

from kg_pipeline.record.engines import disposing
from kg_pipeline.record.errors import RecordError
from kg_pipeline.record.layout import Layout
from kg_pipeline.record.location import Location
from kg_pipeline.record.postgres import engine_for, lock_schemas, prepare
from kg_pipeline.record.versions import is_up_to_date

_tables = MetaData()
folders = Table("folders", _tables, Column("path", Text, primary_key=True))
databases = Table("databases", _tables, Column("key", Text, primary_key=True))
entries = Table("entries", _tables, Column("key", Text, primary_key=True), Column("value", Text, nullable=False))
LAYOUT = Layout("catalogue", _tables, Path(__file__).parent / "migrations" / "versions", timeout_seconds=5)
MIGRATION_SECONDS = 3600  # seconds, for migrating and copying


@cache
def open_catalogue(location: Location) -> Engine:
    """One for each process; its statements commit at once. It refuses a record that is missing or another folder's."""
    engine, folder = engine_for(location, LAYOUT, _schema(location)), location.state.parent
    try:
        with engine.connect() as db:
            if not exists(db, location):
                remedy = "Check `record_url` and `record_name`. If the record is lost, restore it from a backup."
                raise RecordError(f"PostgreSQL has no record `{location.name}`", file=folder, remedy=remedy)
            require_owner(db, location)
            is_current = is_up_to_date(db, LAYOUT, f"schema {_schema(location)}")
        if not is_current:
            with changing(location) as db:
                prepare(db, LAYOUT, _schema(location))
    except Exception:
        engine.dispose()
        raise
    return engine.execution_options(isolation_level="AUTOCOMMIT")


@contextmanager
def changing(location: Location) -> Iterator[Connection]:
    """A transaction in which to create, change or drop the record's schemas."""
    engine = engine_for(location, replace(LAYOUT, timeout_seconds=MIGRATION_SECONDS), _schema(location))
    with disposing(engine), engine.begin() as db:
        lock_schemas(db, location)
        yield db


def exists(db: Connection, location: Location) -> bool:
    return inspect(db).has_table(folders.name, _schema(location))


def has_content(db: Connection) -> bool:
    return db.scalar(select(databases.c.key).limit(1)) is not None


def require_owner(db: Connection, location: Location) -> None:
    """Two folders with one record would each point it at releases that the other lacks."""
    known = db.scalars(select(folders.c.path).order_by(folders.c.path)).all()
    if str(location.state.resolve()) not in known:
        raise taken(location, f"belongs to {', '.join(known)}")


def taken(location: Location, why: str) -> RecordError:
    folder = location.state.parent
    remedy = (
        "Replicas must share one folder. If this is that folder, after a move or under another path, or if its "
        f".gastgraph/ was lost, run `gastgraph record attach {folder}`. Give another destination a `record_name`."
    )
    return RecordError(f"the record `{location.name}` in PostgreSQL {why}", file=folder, remedy=remedy)


def create(db: Connection, location: Location) -> None:
    if (encoding := db.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8":
        remedy = "Create it with ENCODING 'UTF8'."
        raise RecordError(f"the database has the encoding {encoding}", place="record_url", remedy=remedy)
    prepare(db, LAYOUT, _schema(location))
    add_owner(db, location)


def add_owner(db: Connection, location: Location) -> None:
    db.execute(insert(folders).values(path=str(location.state.resolve())).on_conflict_do_nothing())


def add_database(db: Connection, location: Location, file: Path, layout: Layout) -> None:
    """Creates or upgrades it. The rest of the transaction sees its tables."""
    own = {"schema_translate_map": {None: _schema(location)}}
    db.execute(insert(databases).values(key=location.key(file)).on_conflict_do_nothing(), execution_options=own)
    prepare(db, layout, location.schema(file))


def set_entry(db: Connection, key: str, value: str) -> None:
    new = insert(entries).values(key=key, value=value)
    db.execute(new.on_conflict_do_update(index_elements=[entries.c.key], set_={"value": value}))


def _schema(location: Location) -> str:
    return location.schema(location.state / LAYOUT.file)

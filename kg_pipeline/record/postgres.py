"""A database of the record as a schema in PostgreSQL."""

from importlib.util import find_spec

from sqlalchemy import URL, Connection, Engine, func, make_url, select
from sqlalchemy.exc import ArgumentError
from sqlalchemy.schema import CreateSchema

from kg_pipeline.files import digest
from kg_pipeline.keys import Keys
from kg_pipeline.record.layout import Layout
from kg_pipeline.record.location import Location
from kg_pipeline.record.versions import is_up_to_date, upgrade
from shapes.errors import InputError

URL_FORM = "postgresql://USER:${VARIABLE}@HOST/DATABASE"


def parse_url(text: str) -> URL:
    """Raises a ValueError that does not quote it."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    # After an unescaped @ in a password, the rest of it would be shown as the host or the database.
    if (
        not url
        or url.drivername not in ("postgresql", "postgres", "postgresql+psycopg")
        or "@" in f"{url.host}{url.database}"
    ):
        raise ValueError(f"should have the form {URL_FORM}")
    return url


def engine_for(location: Location, layout: Layout, schema: str) -> Engine:
    if not find_spec("psycopg"):
        remedy = "Install it with `pip install 'gastgraph[postgres]'`."
        raise InputError("PostgreSQL's driver is not installed", place="record_url", remedy=remedy)
    from kg_pipeline.record import driver

    keys = Keys()
    try:
        url = parse_url(keys.fill(location.url, in_url="://" in location.url))
    except ValueError as error:
        raise InputError(str(error), place="record_url", remedy="Within a whole URL, write an @ as %40.") from None
    for password in filter(None, (url.password, *url.normalized_query.get("password", ()))):
        keys.remember(str(password))
    return driver.create(url, keys, layout, schema, location.prefix)


def lock_number(*names: str) -> int:
    """PostgreSQL's advisory locks go by numbers."""
    return int(digest(*names)[:15], 16)


def lock_schemas(db: Connection, location: Location) -> None:
    """Nobody else can create or change the record's schemas until the transaction ends."""
    db.execute(select(func.pg_advisory_xact_lock(lock_number(location.prefix))))


def prepare(db: Connection, layout: Layout, schema: str) -> None:
    """Creates or upgrades the schema, and leaves it as the one in which the transaction finds its tables."""
    db.execute(CreateSchema(schema, if_not_exists=True))
    db.execute(select(func.set_config("search_path", schema, True)))
    if not is_up_to_date(db, layout, f"schema {schema}"):
        upgrade(db, layout)

"""The address of a source's SQL database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from kg_pipeline.keys import Keys
from shapes.errors import InputError

_TIMEOUT_DRIVERS = ("psycopg", "psycopg2", "pymysql", "mysqldb")


@contextmanager
def database_url(template: str, feeds: Path) -> Iterator[str]:
    """The URL with its variables filled in. Errors raised while it is in use show no password."""
    keys = Keys()
    try:
        url = make_url(keys.fill(template, in_url="://" in template and not template.startswith("sqlite")))
    except (ArgumentError, ValueError):
        remedy = "Write it as dialect://user:password@host/name."
        raise InputError("not an SQLAlchemy URL", place="database", remedy=remedy) from None
    if url.password:
        keys.remember(str(url.password))
    if url.get_backend_name() == "sqlite" and url.database and not url.query:
        url = url.set(database=str(feeds / url.database))
    if url.drivername.partition("+")[2] in _TIMEOUT_DRIVERS or url.drivername in ("postgresql", "mysql"):
        url = url.set(query={"connect_timeout": "30", **url.query})
    try:
        yield url.render_as_string(hide_password=False)
    except InputError as error:
        raise InputError(keys.hide(error.problem), file=error.file, place=error.place, remedy=error.remedy) from None

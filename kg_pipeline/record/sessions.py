"""A thread's one connection to the catalogue.

That connection holds all its locks and switches the release pointer. So work that has lost its locks, as when
PostgreSQL restarts, cannot take another lock or publish.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from sqlalchemy import Connection

from kg_pipeline.record.catalogue import open_catalogue
from kg_pipeline.record.errors import RecordError
from kg_pipeline.record.location import Location


@dataclass
class Session:
    db: Connection
    users: int = 0
    locks: set[int] = field(default_factory=set)


_open: dict[tuple[int, Location], Session] = {}


@contextmanager
def session(location: Location) -> Iterator[Session]:
    key = threading.get_ident(), location
    own = _open[key] = _open.get(key) or Session(open_catalogue(location).connect())
    if own.db.invalidated:
        raise RecordError("the connection to PostgreSQL broke, and its locks went with it", remedy="Try again.")
    own.users += 1
    try:
        yield own
    finally:
        own.users -= 1
        if not own.users:
            del _open[key]
            own.db.close()

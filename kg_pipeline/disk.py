"""Recognises a full disk in the different errors that libraries raise for one."""

import errno
import os
import re
import sqlite3
from collections.abc import Iterator

from shapes.errors import InputError

_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# SQLite calls only ENOSPC "full". A quota, or no room for its shared memory file, is an I/O error.
_SQLITE_DISK_FULL = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR_WRITE,
    sqlite3.SQLITE_IOERR_SHMOPEN,
    sqlite3.SQLITE_IOERR_SHMSIZE,
)
_POSTGRES_DISK_FULL = "53100"


class DiskFullError(InputError):
    def __init__(self, reason: str, file: str | None = None) -> None:
        remedy = "What was saved before is intact. Free some space, then try again."
        super().__init__(f"the disk is full, or takes no more ({reason})", file=file, remedy=remedy)


def explained(error: Exception) -> Exception:
    """A DiskFullError if that is what caused `error`, directly or through other errors. Else `error` itself."""
    for cause in _causes(error):
        if isinstance(cause, DiskFullError):
            return cause
        if reason := _reason(cause):
            return DiskFullError(reason, getattr(cause, "filename", None))
    return error


def is_disk_full(error: Exception) -> bool:
    return isinstance(explained(error), DiskFullError)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _reason(error: BaseException) -> str | None:
    if getattr(error, "sqlite_errorcode", None) in _SQLITE_DISK_FULL:
        return str(error)
    if getattr(error, "sqlstate", None) == _POSTGRES_DISK_FULL:
        return "on the PostgreSQL server"
    if isinstance(error, InputError):  # it may quote a feed, or another server's trouble
        return None
    if isinstance(error, OSError) and re.fullmatch(r"\d+ requested and \d+ written", str(error)):  # NumPy's
        return "a write was cut short"
    # Libraries in Rust and C++ pass on the system's message, but not its number.
    return next((words for words in map(os.strerror, _DISK_FULL) if words in str(error)), None)

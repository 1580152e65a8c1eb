"""Keeps guests' words and secrets out of what is logged."""

import errno
import re
import traceback
from collections.abc import Iterator

import httpx
from sqlalchemy.exc import OperationalError

from kg_pipeline.disk import DiskFullError, explained
from shapes.breaker import Unavailable
from shapes.errors import InputError

# These are about the settings, the machine or the code. Any other message may quote what was being worked on.
_SAFE_TO_QUOTE = (InputError, Unavailable, httpx.TransportError, ImportError, NameError)
_URL = re.compile(r"(?<=\w://)(?:[^\s/]*@)?([^\s?#'\"]*)(?:\?[^\s'\"]*)?")


def without_credentials(text: str) -> str:
    """URLs lose their user, password and query."""
    return _URL.sub(r"\1", text)


def summary(error: BaseException) -> str:
    """Its type, and as much of its message as cannot hold a guest's words."""
    cause = _cause(error)
    return f"{type(error).__name__}: {cause}" if cause else type(error).__name__


def trace(error: BaseException) -> str:
    """As Python prints it, with a `summary` in place of each message. A full disk gets just one line."""
    if isinstance(error, Exception) and isinstance(told := explained(error), DiskFullError):
        return str(told)
    return "\nwhich led to:\n".join(
        "".join(["Traceback (most recent call last):\n", *traceback.format_tb(link.__traceback__), summary(link)])
        for link in reversed(list(_chain(error)))
    )


def _cause(error: BaseException) -> str:
    match error:
        case OperationalError():  # further lines give the statement and its values
            return str(error.orig).partition("\n")[0]
        case httpx.HTTPStatusError():
            return f"{error.request.url.host} answered {error.response.status_code}"
        case OSError(errno=int(number)) if number in errno.errorcode:
            return str(error.strerror)
    return str(error) if isinstance(error, _SAFE_TO_QUOTE) else ""


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        if isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        else:
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)

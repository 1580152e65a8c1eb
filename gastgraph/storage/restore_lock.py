"""A lock that keeps a restore from running at the same time as a server, a worker or a build."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from shapes.errors import InputError


@contextmanager
def in_use(state: Path) -> Iterator[None]:
    """Holds the lock shared, as any number of processes may. `state` is that of the whole destination."""
    refusal = InputError("is being restored", file=state.parent, remedy="Start again when the restore has ended.")
    with _holding(state, fcntl.LOCK_SH, refusal):
        yield


@contextmanager
def restoring(state: Path) -> Iterator[None]:
    problem = "is in use by a server, a worker or another command"
    with _holding(state, fcntl.LOCK_EX, InputError(problem, file=state.parent, remedy="Stop it first.")):
        yield


@contextmanager
def _holding(state: Path, kind: int, refusal: InputError) -> Iterator[None]:
    (state / "locks").mkdir(parents=True, exist_ok=True)
    with (state / "locks" / "presence").open("a+b") as file:
        try:
            fcntl.flock(file, kind | fcntl.LOCK_NB)
        except BlockingIOError:
            raise refusal from None
        yield

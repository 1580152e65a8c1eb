"""Where the stages' partitions run: in this process, or on a cluster."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Protocol, TypeVar

from shapes.errors import InputError

Partition = TypeVar("Partition")
Result = TypeVar("Result")
_PARTITIONS_PER_WORKER = 4


class ClusterError(InputError):
    """A fault of the cluster, and not of the data."""


@dataclass(frozen=True)
class Shared:
    """A file that a job reads. On a worker, `path` is where the worker finds it."""

    path: Path


class Runner(Protocol):
    workers: int  # partitions that can run at once elsewhere

    def run(self, job: Callable[[Partition], Iterable[Result]], partitions: Iterable[Partition]) -> Iterator[Result]:
        """What the job gives for each partition, in order. Partitions are drawn only a little ahead of the results.

        A worker unpickles the job once and calls it for some of the partitions. One may be run twice.
        """


class InProcess:
    workers = 0

    def run(self, job: Callable[[Partition], Iterable[Result]], partitions: Iterable[Partition]) -> Iterator[Result]:
        return chain.from_iterable(map(job, partitions))


_runner = ContextVar[Runner | None]("runner", default=None)


def runner() -> Runner:
    return _runner.get() or InProcess()


@contextmanager
def running_on(other: Runner) -> Iterator[None]:
    token = _runner.set(other)
    try:
        yield
    finally:
        _runner.reset(token)


def partition_size(items: int, most: int) -> int:
    """Smaller than `most` where workers would otherwise stand idle."""
    workers = runner().workers
    return min(most, items // (workers * _PARTITIONS_PER_WORKER) + 1) if workers else most

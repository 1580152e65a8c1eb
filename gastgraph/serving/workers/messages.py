"""What the server and its child processes send each other."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gastgraph.monitoring.worker_counts import Counts

Work = Callable[[Any], Any]  # gets what its process holds; it is pickled, so a function of a module, or a partial


class OnlyInServer(Exception):
    """Raised by a job that has changed nothing yet, to be run again in the server's own process."""


class Hold(NamedTuple):
    """From now on, hold what `work` makes of that which is held."""

    work: Work


class Fork(NamedTuple):
    """The new process's channel follows. The result is its id, or None if a fork would not be safe."""


class Serve(NamedTuple):
    """From now on, run jobs, and send what `report` gives every second."""

    report: Work


class Run(NamedTuple):
    number: int
    work: Work
    log_fields: dict[str, Any]


class Done(NamedTuple):
    number: int
    result: Any = None
    error: BaseException | None = None


class Waiting(NamedTuple):
    numbers: list[int]


class Report(NamedTuple):
    content: Any
    increases: Counts

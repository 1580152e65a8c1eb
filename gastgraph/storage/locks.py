"""Who may write what. A lock holds across all machines that share the record, and is freed when its holder dies.

One build at a time makes a release. Beside it, sources are read and the overlay is switched under locks of their own.
"""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from gastgraph.settings import Destination
from kg_pipeline.record.locks import holding

BUILD, OVERLAY, HISTORY = "build", "overlay", "history"


def reading(source_id: str) -> str:
    return f"read.{source_id}"


def running(build: int) -> str:
    return f"run.{build}"


def lock(destination: Destination, name: str) -> AbstractContextManager[object]:
    return holding(destination.state, name, wait=True)


def if_free(destination: Destination, name: str) -> AbstractContextManager[bool]:
    """Takes the lock only if nobody holds it, and says whether it did."""
    return holding(destination.state, name, wait=False)


def is_held(destination: Destination, name: str) -> bool:
    with if_free(destination, name) as free:
        return not free


@contextmanager
def building(destination: Destination) -> Iterator[None]:
    if is_held(destination, BUILD):
        print("Waiting for another build of this destination to end …", file=sys.stderr)
    with lock(destination, BUILD):
        yield

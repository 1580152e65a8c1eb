"""What runs on a worker."""

import os
import pickle
import socket
import sys
import threading
from collections.abc import Callable, Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from kg_pipeline.files import code_digest
from kg_pipeline.partitions import ClusterError
from kg_pipeline.verification.datasets import no_cycle_collection
from shapes.errors import InputError

SAME_INSTALL = "Install the same Gastgraph, with the extra dask, for the scheduler and all workers, and restart them."

# By file and thread: a job keeps its place in a feed and its join indexes from one partition to the next.
_jobs: dict[tuple[Path, int], Callable[[Any], Iterable[Any]]] = {}


class Outcome(NamedTuple):
    results: list[Any]
    error: InputError | None  # that ended them
    worker: str


@cache
def installation() -> str:
    python = ".".join(map(str, sys.version_info[:2]))
    return f"Gastgraph {version('gastgraph')} (code {code_digest()[:8]}) on Python {python}"


def unusable_reason(expected: str, job_file: Path) -> ClusterError | None:
    """Why this worker cannot be used."""
    host = socket.gethostname()
    if installation() != expected:
        return ClusterError(f"a worker on {host} runs {installation()}, but this is {expected}", remedy=SAME_INSTALL)
    if not os.access(job_file, os.R_OK):
        remedy = "Mount it there under the same path and run the worker as the same user, or name another folder."
        return ClusterError(f"a worker on {host} cannot read this folder", file=job_file.parents[1], remedy=remedy)
    return None


def run_partition(expected: str, job_file: Path, partition: bytes) -> bytes:
    """Takes and returns pickles, so that Dask does not inspect their contents."""
    results: list[Any] = []
    error: InputError | None = unusable_reason(expected, job_file)  # a worker may have joined since the first check
    with no_cycle_collection():
        try:
            for result in () if error else _job(job_file)(pickle.loads(partition)):
                results.append(result)
        except InputError as fault:
            # Dask makes exceptions take their causes along, and a parser's cannot be pickled.
            fault.__cause__ = fault.__context__ = None
            error = fault.with_traceback(None)
        return pickle.dumps(Outcome(results, error, f"{socket.gethostname()}:{os.getpid()}"))


def forget(job_file: Path) -> None:
    """Also drops the jobs of clients that were killed."""
    for key in list(_jobs):
        if key[0] == job_file or not key[0].exists():
            _jobs.pop(key, None)


def _job(file: Path) -> Callable[[Any], Iterable[Any]]:
    key = file, threading.get_ident()
    if (job := _jobs.get(key)) is None:
        with file.open("rb") as stream:
            job = _jobs[key] = pickle.load(stream)
    return job

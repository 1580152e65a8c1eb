"""Hands partitions to a Dask scheduler, which runs those of a lost worker again."""

import asyncio
import logging
import math
import pickle
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from distributed import Client, KilledWorker, get_worker
from distributed.client import ClosedClientError
from distributed.comm.core import CommClosedError, FatalCommClosedError

from kg_pipeline.cluster import worker
from kg_pipeline.cluster.jobs import stored
from kg_pipeline.partitions import ClusterError, Partition, Result

CONNECT_SECONDS = 5  # for the scheduler, and again for its first worker
WAIT_SECONDS = 20  # in mid-run, for the scheduler's answer or for a worker to come back
_POLL_SECONDS = 1
_AHEAD = 2  # partitions for each worker that are under way or wait to be used; this bounds the client's memory
_OR_WITHOUT_CLUSTER = "or run without the cluster."


class _Client(Client):
    def start(self, **options: Any) -> None:
        """Dask's own timeout does not cover a scheduler that accepts the connection and then hangs."""
        super().start(callback_timeout=CONNECT_SECONDS + _POLL_SECONDS, **options)  # type: ignore[no-untyped-call]

    def __del__(self) -> None:
        """Dask's would wait at exit, for a connection that has failed, and then print a traceback."""


def _run_partition(expected: str, job_file: Path, partition: bytes) -> bytes:
    """Dask pauses a worker that nears its memory limit. A job frees nothing meanwhile, so that would never end."""
    get_worker().memory_manager.memory_pause_fraction = math.inf
    return worker.run_partition(expected, job_file, partition)


@contextmanager
def connect(address: str, folder: Path) -> Iterator["Cluster"]:
    # Dask logs a traceback for each broken connection, and those that matter end in a ClusterError.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client: Any = _Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, TypeError, RuntimeError, FatalCommClosedError) as error:  # TLS without certificates is a TypeError
        problem = f"the Dask scheduler cannot be reached ({error.__cause__ or error})"
        check = "the address and Dask's TLS settings" if address.startswith("tls") else "the address"
        raise ClusterError(problem, file=address, remedy=f"Start it, check {check}, {_OR_WITHOUT_CLUSTER}") from error
    try:
        cluster = Cluster(client, address, folder)
        cluster.check()
        yield cluster
    finally:
        with suppress(OSError):
            client.close(timeout=_POLL_SECONDS)


class Cluster:
    def __init__(self, client: Any, address: str, folder: Path) -> None:
        self._client, self._address, self._folder = client, address, folder
        self._counted_at = 0.0
        self.workers = 0
        self.done = Counter[str]()  # partitions by worker

    def check(self) -> None:
        self._count_workers(CONNECT_SECONDS)
        with stored(None, self._folder) as probe:
            replies = self._on_workers(WAIT_SECONDS, worker.unusable_reason, worker.installation(), probe.file)
            for name, reply in replies:
                if isinstance(reply, ClusterError):
                    raise reply
                if reply and not isinstance(reply, OSError):  # one that has just died does no harm
                    raise self._error(f"the worker {name} cannot run Gastgraph ({reply!r})", worker.SAME_INSTALL)

    def run(self, job: Callable[[Partition], Iterable[Result]], partitions: Iterable[Partition]) -> Iterator[Result]:
        with stored(job, self._folder) as kept:
            for outcome in self._outcomes(kept.file, iter(partitions)):
                self.done[outcome.worker] += 1
                yield from outcome.results
                if outcome.error:
                    self._on_workers(_POLL_SECONDS, worker.forget, kept.file)
                    raise kept.with_original_paths(outcome.error)
            self._on_workers(_POLL_SECONDS, worker.forget, kept.file)

    def _outcomes(self, job_file: Path, partitions: Iterator[object]) -> Iterator[worker.Outcome]:
        queue: deque[Future[bytes]] = deque()
        while True:
            if time.monotonic() - self._counted_at > _POLL_SECONDS:
                self._count_workers(WAIT_SECONDS)
            running = [future for future in queue if not future.done()]
            # No partition is queued on a busy worker: another that took it over would read its feed again.
            room = min(self.workers - len(running), self.workers * _AHEAD - len(queue))
            for partition in islice(partitions, max(0, room)):
                running.append(self._submit(job_file, partition))
                queue.append(running[-1])
            if not queue:
                return
            if queue[0].done():
                yield self._outcome(queue.popleft())
            else:
                wait(running, _POLL_SECONDS, FIRST_COMPLETED)

    def _submit(self, job_file: Path, partition: object) -> Future[bytes]:
        """The result is fetched as soon as there is one, while the caller is busy with an earlier one."""
        client, arguments = self._client, (worker.installation(), job_file, pickle.dumps(partition))

        async def result() -> Any:
            return await client.gather(client.submit(_run_partition, *arguments, pure=False), asynchronous=True)

        return asyncio.run_coroutine_threadsafe(result(), client.loop.asyncio_loop)

    def _outcome(self, future: Future[bytes]) -> worker.Outcome:
        try:
            outcome: worker.Outcome = pickle.loads(future.result())
        except KilledWorker as error:
            remedy = "See their logs; they may need more memory."
            raise self._error("one partition has ended several workers in turn", remedy) from error
        except (CancelledError, CommClosedError, ClosedClientError) as error:
            raise self._lost() from error
        except Exception as error:
            raise self._error(f"a partition failed ({error!r})", "See the scheduler's and workers' logs.") from error
        return outcome

    def _count_workers(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while True:
            if self._client.status != "running":
                raise self._lost()
            try:
                threads = self._client.sync(self._client.scheduler.ncores_running, callback_timeout=seconds)
            except (OSError, RuntimeError, CancelledError) as error:
                raise self._lost() from error
            if threads:
                self.workers, self._counted_at = sum(threads.values()), time.monotonic()
                return
            if time.monotonic() > deadline:
                remedy = f"Start one with `dask worker {self._address}`, {_OR_WITHOUT_CLUSTER}"
                raise self._error("the Dask scheduler has no worker, or only paused ones", remedy)
            time.sleep(_POLL_SECONDS / 4)

    def _on_workers(self, seconds: float, function: Callable[..., object], *arguments: object) -> list[tuple[str, Any]]:
        """Each worker's reply or exception. Empty if a worker hangs; the scheduler drops that worker."""
        with suppress(OSError, RuntimeError, CancelledError):
            return list(self._client.run(function, *arguments, on_error="return", callback_timeout=seconds).items())
        return []

    def _lost(self) -> ClusterError:
        return self._error("the Dask scheduler has stopped answering", f"Start it again, {_OR_WITHOUT_CLUSTER}")

    def _error(self, problem: str, remedy: str) -> ClusterError:
        return ClusterError(problem, file=self._address, remedy=remedy)

"""The threads in which one process runs its jobs."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

MAX_JOBS = 100
_LOOK_SECONDS = 0.02
_IDLE_SHARE = 0.1
_job: ContextVar["tuple[JobThreads, int] | None"] = ContextVar("job", default=None)


@contextmanager
def may_wait() -> Iterator[None]:
    """Should the job wait in here, as for a language model, it gives up its place to the next one.

    Not for our own database: more jobs would only lengthen its queue.
    """
    if job := _job.get():
        job[0].watch(job[1])
    try:
        yield
    finally:
        if job:
            job[0].forget(job[1])


class JobThreads:
    """The code that waits need not say so. It shows in that the process has nothing to compute."""

    def __init__(self, on_waiting: Callable[[list[int]], None]) -> None:
        self._on_waiting = on_waiting
        self._pool = ThreadPoolExecutor(MAX_JOBS, "job")
        self._changed = threading.Condition()
        self._watched: set[int] = set()
        self._is_closed = False
        threading.Thread(target=self._look, name="waiting jobs", daemon=True).start()

    def start(self, number: int, job: Callable[[], None]) -> None:
        self._pool.submit(self._run, number, job)

    def watch(self, number: int) -> None:
        with self._changed:
            self._watched.add(number)
            self._changed.notify()

    def forget(self, number: int) -> None:
        with self._changed:
            self._watched.discard(number)

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify()
        self._pool.shutdown(wait=False)

    def _run(self, number: int, job: Callable[[], None]) -> None:
        _job.set((self, number))
        job()

    def _look(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._watched or self._is_closed)
                if self._is_closed:
                    return
                waiting = set(self._watched)
            used = time.process_time()
            time.sleep(_LOOK_SECONDS)
            if time.process_time() - used < _LOOK_SECONDS * _IDLE_SHARE and not _wants_a_cpu():
                with self._changed:
                    waiting &= self._watched
                    self._watched -= waiting
                self._on_waiting(list(waiting))


def _wants_a_cpu() -> bool:
    """On a crowded or throttled machine, a process may have work and still use no CPU time. Only Linux tells."""
    for thread in Path("/proc/self/task").glob("[0-9]*"):
        with suppress(OSError):
            is_asleep = (thread / "stat").read_bytes().rpartition(b")")[2].startswith(b" S")
            if not is_asleep and int(thread.name) != threading.get_native_id():
                return True
    return False

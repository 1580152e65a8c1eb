"""Hands work to a forked copy of this process.

Whatever the copy fails at is done again here, so a fault is raised just as it would be without the copy. The work must
have no file open yet, as both processes would move its position.
"""

import fcntl
import gc
import io
import os
import pickle
import select
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import cycle, islice
from typing import Any, Generic, NoReturn

from kg_pipeline.partitions import Partition, Result

_AHEAD = 4  # partitions that are drawn before their turn, so that the copy always has its next one
_PIPE_BYTES = 1 << 20  # the most that Linux allows by default
_WAITING_BYTES = 8 << 20  # of a partition's results, which the copy holds until their turn


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def has_second_core() -> bool:
    """A process with threads cannot be forked safely. The timer of a build's stage only waits, and then prints."""
    return cores() > 1 and sum(not isinstance(of, threading.Timer) for of in threading.enumerate()) == 1


def made_ahead(make: Callable[[], Iterable[Result]]) -> Iterator[Result]:
    """What `make` gives. The copy makes the next results while the caller uses one."""
    with closing(_Copy[None, Result](lambda _: make(), io.DEFAULT_BUFFER_SIZE)) as copy:
        yield from copy.begin(None)()


@contextmanager
def meanwhile(make: Callable[[], Result], *, is_worth_it: bool) -> Iterator[Callable[[], Result]]:
    """Gives a function to call once for what `make` returns. Until then, the copy may work on it."""
    if not (is_worth_it and has_second_core()):
        yield make
        return
    with closing(_Copy[None, Result](lambda _: [make()], io.DEFAULT_BUFFER_SIZE)) as copy:
        results = copy.begin(None)
        yield lambda: next(results())


class SecondCore:
    """Runs every other partition in the copy."""

    workers = 1

    def run(self, job: Callable[[Partition], Iterable[Result]], partitions: Iterable[Partition]) -> Iterator[Result]:
        with closing(_Copy(job, _WAITING_BYTES)) as copy:

            def begun(partition: Partition, is_theirs: bool) -> Callable[[], Iterable[Result]]:
                return copy.begin(partition) if is_theirs else lambda: job(partition)

            coming = map(begun, partitions, cycle((False, True)))
            queue = deque(islice(coming, _AHEAD))
            while queue:
                yield from queue.popleft()()
                queue.extend(islice(coming, 1))


class _Copy(Generic[Partition, Result]):
    def __init__(self, job: Callable[[Partition], Iterable[Result]], waiting_bytes: int) -> None:
        self._job, self._pid = job, 0
        (their_input, own_output), (own_input, their_output) = os.pipe(), os.pipe()
        self._partitions, self._results = os.fdopen(own_output, "wb", 0), os.fdopen(own_input, "rb")
        if resize := getattr(fcntl, "F_SETPIPE_SZ", None):
            with suppress(OSError):
                fcntl.fcntl(their_output, resize, _PIPE_BYTES)
        with suppress(OSError):  # no room for a process, which then counts as one that has ended
            self._pid = os.fork()
            if not self._pid:
                self._serve(their_input, their_output, waiting_bytes)
        os.close(their_input)
        os.close(their_output)

    def _serve(self, partitions: int, results: int, waiting_bytes: int) -> NoReturn:
        try:
            self.close()  # so that the pipes break if the original is killed
            gc.freeze()  # the original's garbage may hold files, and threads that are not here
            threading.Thread(target=_end_with_original, args=[partitions], daemon=True).start()
            given, out = os.fdopen(partitions, "rb"), os.fdopen(results, "wb", waiting_bytes)
            while True:
                for result in self._job(pickle.load(given)):
                    pickle.dump([result], out, pickle.HIGHEST_PROTOCOL)
                pickle.dump([], out)
                out.flush()
        finally:
            os._exit(0)

    def begin(self, partition: Partition) -> Callable[[], Iterator[Result]]:
        with suppress(BrokenPipeError):
            self._partitions.write(pickle.dumps(partition))
        return lambda: self._collect(partition)

    def _collect(self, partition: Partition) -> Iterator[Result]:
        count = 0
        while message := self._receive():
            count += 1
            yield message[0]
        if message is None:
            yield from islice(self._job(partition), count, None)

    def _receive(self) -> Any:
        """A list of one result, an empty one at a partition's end, or None once the copy has ended."""
        try:
            return pickle.load(self._results)
        except (EOFError, pickle.UnpicklingError):
            return None

    def close(self) -> None:
        self._partitions.close()
        self._results.close()
        if self._pid:
            with suppress(ProcessLookupError, ChildProcessError):  # where SIGCHLD is ignored
                os.kill(self._pid, signal.SIGKILL)
                os.waitpid(self._pid, 0)


def _end_with_original(pipe: int) -> None:
    """Else a killed build's copy would work on, and hold its locks."""
    watching = select.poll()
    watching.register(pipe, select.POLLHUP)
    watching.poll()
    os._exit(0)

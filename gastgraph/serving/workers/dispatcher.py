"""The one queue of a server's jobs. It decides which process runs which, and when."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from itertools import count, islice
from typing import Any

from structlog.contextvars import bound_contextvars, get_contextvars

from gastgraph.serving.workers.messages import Done, OnlyInServer, Run, Work
from gastgraph.serving.workers.threads import MAX_JOBS, JobThreads
from shapes.breaker import Unavailable

# The encoder and the store run outside the interpreter's lock, so a few turns overlap. More would only wait for it.
_AT_ONCE_IN_SERVER = 4
_LOOK_AHEAD = 8
_FEWEST_AHEAD, _MOST_AHEAD = 8, 96  # jobs that a worker prepares together
_SECONDS_KEPT = 2.0  # for the worker that prepared them; it may have got stuck
_STOPPING = "The server is stopping."
_log = logging.getLogger(__name__)

Prepare = Callable[[list[str], Any], None]  # gets the hints of waiting jobs, and what the process holds


@dataclass(eq=False)
class Job:
    work: Work
    key: str | None = None  # jobs with one key run one at a time, in order
    in_server: bool = False
    again: Work | None = None  # in place of `work`, after its worker has died
    last_resort: Work | None = None  # run in the server, after a second one has
    hint: str | None = None  # lets a worker prepare the job while it waits
    prepared_by: "Worker | None" = field(default=None, init=False)
    kept_until: float = field(default=0.0, init=False)
    was_lost: bool = field(default=False, init=False)
    future: Future[Any] = field(default_factory=Future, init=False)
    log_fields: dict[str, Any] = field(default_factory=get_contextvars, init=False)


@dataclass(eq=False)
class Worker:
    start: Callable[[Run], None]
    at_once: int
    stop: Callable[[], None] = lambda: None  # called once it is dismissed and has no job left
    jobs: dict[int, Job] = field(default_factory=dict)
    computing: set[int] = field(default_factory=set)  # its jobs but for those that wait

    @property
    def room(self) -> int:
        return min(self.at_once - len(self.computing), MAX_JOBS - len(self.jobs))


class Dispatcher:
    """Jobs wait here and not in a worker. So a worker's death touches few, and a new release gets all that wait."""

    def __init__(self, held: object, prepare: Prepare) -> None:
        """`held` is what a job gets in this process. `prepare` may only make jobs quicker."""
        self._prepare = prepare
        self._held, self._lock, self._numbers = held, threading.Lock(), count(1)
        self._server = Worker(lambda run: self._threads.start(run.number, partial(self._run, run)), _AT_ONCE_IN_SERVER)
        self._threads = JobThreads(partial(self.waiting, self._server))
        self._workers: list[Worker] = []
        self._server_stands_in = True
        self._ready, self._lost, self._for_server = deque[Job](), deque[Job](), deque[Job]()
        self._behind: dict[str, deque[Job]] = {}
        self._unfinished: set[Job] = set()
        self._is_closed = False

    def submit(self, job: Job) -> Future[Any]:
        job.future.set_running_or_notify_cancel()  # a guest who hangs up must not let their next message overtake
        with self._lock:
            if self._is_closed:
                raise Unavailable(_STOPPING)
            self._unfinished.add(job)
            if job.key in self._behind:
                self._behind[job.key].append(job)
            else:
                if job.key is not None:
                    self._behind[job.key] = deque()
                self._enqueue(job)
                self._hand_out()
        return job.future

    def use(self, workers: Sequence[Worker]) -> None:
        """From now on, only these get jobs. With none, the server's own process stands in."""
        with self._lock:
            dismissed, self._workers = set(self._workers) - set(workers), list(workers)
            self._server_stands_in = not workers
            for job in (it for it in self._ready if it.prepared_by not in workers):
                job.prepared_by, job.kept_until = None, 0.0
            for worker in dismissed:
                self._stop_if_finished(worker)
            self._hand_out()

    def waiting(self, worker: Worker, numbers: Sequence[int]) -> None:
        with self._lock:
            worker.computing.difference_update(numbers)
            self._hand_out()

    def done(self, worker: Worker, done: Done) -> None:
        is_passed_on = isinstance(done.error, OnlyInServer) and worker is not self._server
        with self._lock:
            if self._is_closed:
                return
            job = worker.jobs.pop(done.number)
            worker.computing.discard(done.number)
            if is_passed_on:
                self._for_server.append(job)
            else:
                self._finish(job)
            self._hand_out()
            self._stop_if_finished(worker)
        if not done.error:
            job.future.set_result(done.result)
        elif not is_passed_on:
            job.future.set_exception(done.error)

    def lose(self, worker: Worker) -> None:
        """Its jobs are tried once more. If no worker is left, they wait for the next `use`."""
        with self._lock:
            self._workers = [it for it in self._workers if it is not worker]
            for job in worker.jobs.values():
                if job.was_lost:
                    job.work = job.last_resort or _give_up
                    self._for_server.append(job)
                else:
                    job.work, job.was_lost = job.again or job.work, True
                    self._lost.append(job)
            worker.jobs.clear()
            self._hand_out()

    def close(self) -> None:
        """Jobs that are not done fail."""
        with self._lock:
            self._is_closed, unfinished, self._unfinished = True, self._unfinished, set()
        for job in unfinished:
            job.future.set_exception(Unavailable(_STOPPING))
        self._threads.close()

    def _enqueue(self, job: Job) -> None:
        (self._for_server if job.in_server else self._ready).append(job)

    def _finish(self, job: Job) -> None:
        self._unfinished.remove(job)
        if job.key is not None and self._behind[job.key]:
            self._enqueue(self._behind[job.key].popleft())
        elif job.key is not None:
            del self._behind[job.key]

    def _hand_out(self) -> None:
        if self._is_closed:
            return
        while self._for_server and self._server.room > 0:
            self._give(self._server, self._for_server.popleft())
        workers = [self._server] if self._server_stands_in else self._workers
        while (room := max((it.room for it in workers), default=0)) > 0:
            freest = [it for it in workers if it.room == room]
            # One at a time, or the job that killed a worker would take the same bystander with it again.
            if self._lost and not any(it.jobs[number].was_lost for it in workers for number in it.computing):
                self._give(freest[0], self._lost.popleft())
            elif self._ready:
                worker, job = self._next_of(freest, workers)
                self._ready.remove(job)
                self._give(worker, job, [] if job.prepared_by else self._hints_for(worker, workers))
            else:
                return

    def _next_of(self, freest: list[Worker], workers: list[Worker]) -> tuple[Worker, Job]:
        now = time.monotonic()
        free = (it for it in self._ready if it.prepared_by in freest or now >= it.kept_until)
        first = list(islice(free, _LOOK_AHEAD)) or [self._ready[0]]
        best = ((it.prepared_by or _usual(it, workers), it) for it in first)
        return next((it for it in best if it[0] in freest), (freest[0], first[0]))

    def _hints_for(self, worker: Worker, workers: list[Worker]) -> list[str]:
        """Of the jobs that will come to it next, which are then kept for it."""
        own = (it for it in self._ready if it.hint and not it.prepared_by and _usual(it, workers) is worker)
        if len(jobs := list(islice(own, _MOST_AHEAD))) < _FEWEST_AHEAD:
            return []
        for job in jobs:
            job.prepared_by, job.kept_until = worker, time.monotonic() + _SECONDS_KEPT
        return [it.hint for it in jobs if it.hint]

    def _give(self, worker: Worker, job: Job, hints: Sequence[str] = ()) -> None:
        worker.jobs[number := next(self._numbers)] = job
        worker.computing.add(number)
        work = partial(_after_preparing, self._prepare, list(hints), job.work) if hints else job.work
        worker.start(Run(number, work, job.log_fields))

    def _stop_if_finished(self, worker: Worker) -> None:
        if not worker.jobs and worker not in self._workers:
            worker.stop()

    def _run(self, run: Run) -> None:
        try:
            with bound_contextvars(**run.log_fields):
                done = Done(run.number, run.work(self._held))
        except BaseException as error:
            done = Done(run.number, error=error)
        self.done(self._server, done)


def _usual(job: Job, workers: Sequence[Worker]) -> Worker:
    """A worker remembers the searches of a conversation's earlier turns."""
    return workers[hash(job.key) % len(workers)]


def _after_preparing(prepare: Prepare, hints: list[str], work: Work, held: object) -> Any:
    try:
        prepare(hints, held)
    except Exception:
        _log.exception("Waiting jobs could not be prepared")
    return work(held)


def _give_up(_: object) -> None:
    raise Unavailable("Two worker processes ended while they worked on this request.")

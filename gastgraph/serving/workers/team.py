"""The workers of one release: started together, replaced when they die, and ended together."""

import logging
import threading
from dataclasses import dataclass
from typing import Any

from gastgraph.monitoring.metrics import WORKER_DEATHS
from gastgraph.monitoring.worker_counts import TOTALS
from gastgraph.serving.workers.dispatcher import Dispatcher, Worker
from gastgraph.serving.workers.messages import Done, Hold, Report, Serve, Waiting, Work
from gastgraph.serving.workers.processes import Origin, Process, ProcessGone

# With two, one would wait for the interpreter's lock while it holds the database's, and stall every other worker.
_AT_ONCE = 1
_SILENT_SECONDS = 30
_PAUSE_SECONDS = 1.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Steps:
    open: Work  # run once, and its result is shared by the workers
    start: Work  # run by each worker on that result; jobs get what it returns
    report: Work


class Team:
    """Making it waits until every worker is ready. They get jobs after `take_over`."""

    def __init__(self, origin: Origin, size: int, steps: Steps, dispatcher: Dispatcher) -> None:
        self._origin, self._size, self._steps, self._dispatcher = origin, size, steps, dispatcher
        self._lock, self._changed = threading.Lock(), threading.Event()
        self._template: Process | None = None
        self._members: dict[Worker, Process] = {}
        self._reports: dict[Worker, Any] = {}
        self._is_in_charge = False
        try:
            self._fill()
        except BaseException:
            self.end()
            raise

    @property
    def pids(self) -> list[int]:
        with self._lock:
            return [it.pid for it in self._members.values()]

    @property
    def reports(self) -> list[Any]:
        with self._lock:
            return list(self._reports.values())

    def take_over(self, former: "Team | None") -> None:
        """The former workers end when they have finished their jobs."""
        if former:
            former._step_down()
        with self._lock:
            self._is_in_charge = True
            self._dispatcher.use(list(self._members))
        threading.Thread(target=self._keep_full, name="workers", daemon=True).start()

    def end(self) -> None:
        """At once, whatever jobs they have."""
        self._step_down()
        with self._lock:
            for process in self._members.values():
                process.end()

    def _step_down(self) -> None:
        with self._lock:
            self._is_in_charge = False
        self._changed.set()
        self._end_template()

    def _end_template(self) -> None:
        if template := self._template:
            template.end()
        self._template = None

    def _keep_full(self) -> None:
        is_failing = False
        while self._is_in_charge:
            self._changed.wait(_PAUSE_SECONDS if is_failing else None)
            self._changed.clear()
            try:
                added = self._fill() if self._is_in_charge else []
                is_failing = False
            except Exception as error:
                if self._is_in_charge and not is_failing:
                    _log.error("A worker cannot be replaced, and is tried again: %s", error)
                added, is_failing = [], True
            with self._lock:
                if self._is_in_charge:
                    self._dispatcher.use(list(self._members))
                else:  # another team took over while these were starting
                    for process in added:
                        process.end()
        self._end_template()

    def _fill(self) -> list[Process]:
        starting: list[Process] = []
        try:
            for _ in range(self._size - len(self._members)):
                starting.append(self._opened())
                starting[-1].send(Hold(self._steps.start))
            for process in starting:
                process.result()
        except BaseException:
            for process in starting:
                process.end()
            raise
        for process in starting:
            self._add(process)
        return starting

    def _opened(self) -> Process:
        """A process that holds what `open` gives."""
        try:
            forked = self._template and self._template.fork()
        except ProcessGone:
            forked = None
        if forked:
            return forked
        template = self._template = self._origin.fork()
        try:
            template.hold(self._steps.open)
            forked = template.fork()
        except BaseException:
            self._end_template()
            raise
        if not forked:
            _log.warning("Opening the release leaves a thread or a connection, so this worker has a copy of its own")
            self._template = None
        return forked or template

    def _add(self, process: Process) -> None:
        worker = Worker(process.send, _AT_ONCE, process.end)
        process.kill_if_silent(_SILENT_SECONDS)
        process.send(Serve(self._steps.report))
        with self._lock:
            self._members[worker] = process
        threading.Thread(target=self._listen, args=[worker, process], name="worker's replies", daemon=True).start()

    def _listen(self, worker: Worker, process: Process) -> None:
        try:
            while True:
                match process.receive():
                    case Done() as done:
                        self._dispatcher.done(worker, done)
                    case Waiting(numbers):
                        self._dispatcher.waiting(worker, numbers)
                    case Report(content, increases):
                        TOTALS.add(increases)
                        with self._lock:
                            self._reports[worker] = content
        except ProcessGone:
            if self._is_in_charge:
                WORKER_DEATHS.inc()
                _log.error("Worker %d has died or hung, and is replaced", process.pid)
        finally:
            process.end()
            with self._lock:
                del self._members[worker]
                self._reports.pop(worker, None)
                self._dispatcher.lose(worker)
            self._changed.set()

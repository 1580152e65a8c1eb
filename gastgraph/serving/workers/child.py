"""The life of the origin, a template or a worker: it does what the server sends, until their channel closes."""

import atexit
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from logging import getLogger
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle
from typing import Any, NoReturn

from structlog.contextvars import bound_contextvars

from gastgraph.monitoring.logs import forward_logging
from gastgraph.monitoring.redaction import summary
from gastgraph.monitoring.worker_counts import Increases
from gastgraph.serving.workers.forking import fork_if_safe
from gastgraph.serving.workers.messages import Done, Fork, Hold, OnlyInServer, Report, Run, Serve, Waiting, Work
from gastgraph.serving.workers.threads import JobThreads
from shapes.errors import InputError

_REPORT_SECONDS = 1.0
_log = getLogger("gastgraph.serving.workers")


def live(descriptor: int) -> NoReturn:
    # Ctrl+C and systemd signal every process of the group. The server needs its workers to finish its requests.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGCHLD, lambda *_: _collect_children(os.WNOHANG))
    try:
        _Child(descriptor).obey()
    except (EOFError, ConnectionError):
        pass
    except BaseException:
        _log.exception("A worker process failed")
    finally:
        _end()


def _end() -> NoReturn:
    """A fork must not return into its parent's code, and freeing what is shared would only copy it."""
    try:
        atexit._run_exitfuncs()  # deletes this process's working copy of the graph
        _collect_children(0)
    finally:
        os._exit(0)


def _collect_children(options: int) -> None:
    with suppress(ChildProcessError):
        while os.waitpid(-1, options)[0]:
            pass


class _Child:
    def __init__(self, descriptor: int) -> None:
        self._channel, self._sending = Connection(descriptor), threading.Lock()
        self._held: Any = None
        forward_logging(self._send)

    def obey(self) -> NoReturn:
        while True:
            match self._channel.recv():
                case Hold(work):
                    self._answer(0, partial(self._hold, work))
                case Fork():
                    self._fork()
                case Serve(report):
                    self._serve(report)

    def _hold(self, work: Work) -> None:
        """This may take long. The server sends nothing meanwhile, so a channel that can be read has closed."""
        signal.signal(signal.SIGALRM, lambda *_: self._channel.poll() and _end())
        signal.siginterrupt(signal.SIGALRM, False)
        signal.setitimer(signal.ITIMER_REAL, _REPORT_SECONDS, _REPORT_SECONDS)
        try:
            self._held = work(self._held)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def _fork(self) -> None:
        descriptor = recv_handle(self._channel)
        pid = fork_if_safe([descriptor, self._channel.fileno()], may_share_files=True)
        if pid == 0:
            self._channel.close()
            self._channel = Connection(descriptor)
        else:
            os.close(descriptor)
            self._send(Done(0, pid))

    def _serve(self, report: Work) -> NoReturn:
        threads = JobThreads(lambda numbers: self._send(Waiting(numbers)))
        threading.Thread(target=self._report, args=[report, Increases()], name="reports", daemon=True).start()
        while True:
            job: Run = self._channel.recv()
            threads.start(job.number, partial(self._run, job))

    def _run(self, job: Run) -> None:
        with bound_contextvars(**job.log_fields):
            self._answer(job.number, partial(job.work, self._held))

    def _report(self, report: Work, increases: Increases) -> None:
        while True:
            self._send(Report(report(self._held), increases.take()))
            time.sleep(_REPORT_SECONDS)

    def _answer(self, number: int, work: Callable[[], Any]) -> None:
        """Not every exception can be pickled, and none keeps its traceback."""
        try:
            self._send(Done(number, work()))
        except OnlyInServer as error:
            self._send(Done(number, error=error))
        except InputError as error:
            self._send(Done(number, error=InputError(str(error))))
        except BaseException as error:
            _log.exception("A worker's job failed")
            self._send(Done(number, error=RuntimeError(summary(error))))

    def _send(self, message: object) -> None:
        with self._sending, suppress(ConnectionError):  # the next read ends the process
            self._channel.send(message)


if __name__ == "__main__":
    live(int(sys.argv[1]))

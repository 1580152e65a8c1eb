"""The server's end of its child processes."""

import os
import signal
import socket
import struct
import subprocess
import sys
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.reduction import send_handle
from typing import Any

from gastgraph.monitoring.logs import ForwardedLine
from gastgraph.serving.workers import child
from gastgraph.serving.workers.forking import fork_if_safe
from gastgraph.serving.workers.messages import Fork, Hold, Work
from shapes.breaker import Unavailable

_SECONDS_TO_END = 10


class ProcessGone(Unavailable):
    def __init__(self) -> None:
        super().__init__("A worker process has ended.")


class Process:
    def __init__(self, pid: int, channel: socket.socket, family: set["Process"]) -> None:
        self.pid, self._socket, self._family = pid, channel, family
        family.add(self)
        self._channel = Connection(os.dup(channel.fileno()))

    def hold(self, work: Work) -> None:
        self.send(Hold(work))
        self.result()

    def fork(self) -> "Process | None":
        """None if it has threads or connections."""
        with _new_channel() as (ours, theirs):
            self.send(Fork())
            with suppress(OSError):
                send_handle(self._channel, theirs.fileno(), self.pid)
            return Process(pid, ours.dup(), self._family) if (pid := self.result()) else None

    def send(self, message: object) -> None:
        with suppress(OSError):  # whoever reads finds out
            self._channel.send(message)

    def receive(self) -> Any:
        try:
            while isinstance(message := self._channel.recv(), ForwardedLine):
                message.log()
        except (EOFError, OSError) as error:
            if isinstance(error, BlockingIOError):  # silent for too long
                with suppress(ProcessLookupError):
                    os.kill(self.pid, signal.SIGKILL)
            self.end()
            raise ProcessGone from None
        return message

    def result(self) -> Any:
        done = self.receive()
        if done.error:
            raise done.error
        return done.result

    def kill_if_silent(self, seconds: int) -> None:
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, struct.pack("ll", seconds, 0))

    def end(self) -> None:
        """Any thread may call this. The descriptors are closed with this object, when no thread uses them."""
        self._family.discard(self)
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def __del__(self) -> None:
        self._socket.close()


class Origin:
    """Has what releases share, and nothing else. Make it before any thread is started or database opened."""

    def __init__(self, prepare: Work, not_inherited: Collection[int] = ()) -> None:
        self._prepare, self._lock = prepare, threading.Lock()
        self._family: set[Process] = set()
        self._is_closed = False
        prepare(None)  # here too, so that the server shares it with a fork
        try:
            self._start(not_inherited)
            self._fork().end()  # the caller should learn now if it cannot be done
        except BaseException:
            self._end_all()
            raise

    def fork(self) -> Process:
        with self._lock:
            try:
                return self._fork()
            except ProcessGone:
                if self._is_closed:
                    raise
                self._wait()
                self._start(None)
                return self._fork()

    def keep(self, work: Work) -> None:
        """Runs it in the origin, so that all later forks have what it leaves there. If it fails, they do without."""
        with self._lock, suppress(Exception):
            self._process.hold(work)

    def close(self) -> None:
        """Ends all processes and waits for them: each ends after its own forks."""
        self._end_all()
        waiting = threading.Thread(target=self._wait, daemon=True)
        waiting.start()
        waiting.join(_SECONDS_TO_END)

    def _end_all(self) -> None:
        self._is_closed = True
        for process in self._family.copy():
            process.end()

    def _fork(self) -> Process:
        if not (forked := self._process.fork()):
            raise Unavailable("a library keeps a thread or a connection, which a fork would break")
        return forked

    def _start(self, not_inherited: Collection[int] | None) -> None:
        """As a fork if that is safe, and else as a new program."""
        self._wait: Callable[[], object]
        with _new_channel() as (ours, theirs):
            closed = [ours.fileno(), *(not_inherited or ())]
            pid = None if not_inherited is None else fork_if_safe([theirs.fileno(), *closed], may_share_files=False)
            if pid == 0:
                for descriptor in closed:
                    os.close(descriptor)
                child.live(theirs.detach())
            if pid:
                self._wait = lambda: os.waitpid(pid, 0)
            else:
                # -P: it imports from where the server does, and not from a destination that is the working directory.
                started = subprocess.Popen(
                    [sys.executable, "-P", "-m", child.__name__, str(theirs.fileno())],
                    stdin=subprocess.DEVNULL,
                    pass_fds=[theirs.fileno()],
                    env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                )
                self._wait = started.wait
            self._process = Process(pid or started.pid, ours.dup(), self._family)
        self._process.hold(self._prepare)


@contextmanager
def _new_channel() -> Iterator[tuple[socket.socket, socket.socket]]:
    ours, theirs = socket.socketpair()
    with ours, theirs:
        yield ours, theirs

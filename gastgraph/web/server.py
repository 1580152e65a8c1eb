"""Runs the HTTP server, with the release watcher and the sources' schedules beside it."""

import gc
import logging
import signal
import socket
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime

import uvicorn
from fastapi import FastAPI

from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
from gastgraph.monitoring.logs import start_logging
from gastgraph.scheduling.scheduler import start_scheduler
from gastgraph.serving.service import Service
from gastgraph.serving.worker_steps import OBJECTS_PER_COLLECTION, Workers, set_aside_origin
from gastgraph.settings import Destination
from gastgraph.storage.restore_lock import in_use
from gastgraph.web.app import create_app
from gastgraph.web.console.app import console_invitation
from shapes.breaker import Unavailable
from shapes.errors import InputError

# Workers idle while the thread that feeds them waits for the interpreter, such as behind the console's work.
_SWITCH_SECONDS = 0.001
_log = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        problem = f"cannot listen on {host}:{port}: {error}"
        raise InputError(problem, remedy="Choose another port with --port.") from error


def serve(
    destination: Destination,
    listener: socket.socket,
    now: datetime | None = None,
    *,
    schedules: bool = True,
    workers: int = 1,
    suggestions: Sequence[str] = (),
    visitor: str | None = None,
) -> None:
    """A `visitor` gets an account with every role, and a link that signs them in to the console."""
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    with _tidying_up_on_sigterm(), ExitStack() as running:
        processes, hindrance = None, None
        if workers > 1:  # first, while this process has no thread and no open database
            try:
                origin = running.enter_context(closing(set_aside_origin(destination, [listener.fileno()])))
                processes = Workers(origin, workers)
                sys.setswitchinterval(_SWITCH_SECONDS)
            except (Unavailable, OSError) as error:
                hindrance = str(error)
        start_logging(destination)
        if hindrance:
            _log.warning("This process answers alone: %s", hindrance)
        running.enter_context(in_use(destination.whole.state))
        service = running.enter_context(closing(Service(destination, now, processes)))
        app = create_app(service, now)
        service.watch()
        if schedules:
            running.callback(start_scheduler(destination, extend=add_assistant_parts, now=now).stop)
        _announce(destination, listener, app, suggestions, visitor)
        # Accepted connections inherit this. Without it, each reply waits 40 ms for a delayed acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # The app logs requests itself, without their addresses, and decides which proxies it believes.
        config = uvicorn.Config(app, log_config=None, access_log=False, proxy_headers=False, server_header=False)
        uvicorn.Server(config).run([listener])


class _Terminated(BaseException):
    pass


@contextmanager
def _tidying_up_on_sigterm() -> Iterator[None]:
    """Uvicorn finishes the requests and then raises the signal again, which would end the server before its workers."""

    def stop(*_: object) -> None:
        raise _Terminated

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    former = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    except _Terminated:
        logging.shutdown()
        signal.signal(signal.SIGTERM, former)
        signal.raise_signal(signal.SIGTERM)
    finally:
        signal.signal(signal.SIGTERM, former)


def _announce(
    destination: Destination, listener: socket.socket, app: FastAPI, suggestions: Sequence[str], visitor: str | None
) -> None:
    host, port = listener.getsockname()[:2]
    origin = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    _log.info("%s is answering at %s/ (Ctrl+C stops it)", destination.settings.name, origin)
    if suggestions:
        print("Try:", *suggestions, sep="\n  ", file=sys.stderr)
    if console := getattr(app.state, "console", None):
        invitation = console_invitation(console.accounts, origin, visitor, on_terminal=sys.stderr.isatty())
        if visitor:  # the link signs in, so it is no entry for the log
            print(invitation, file=sys.stderr)
        else:
            _log.info("%s", invitation)

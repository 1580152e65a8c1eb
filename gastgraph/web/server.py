"""Runs the HTTP server, with the release watcher and the sources' schedules beside it."""

import logging
import socket
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing
from datetime import datetime

import uvicorn
from fastapi import FastAPI

from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
from gastgraph.monitoring.logs import start_logging
from gastgraph.scheduling.scheduler import start_scheduler
from gastgraph.serving.service import Service
from gastgraph.settings import Destination
from gastgraph.storage.restore_lock import in_use
from gastgraph.web.app import create_app
from gastgraph.web.console.app import console_invitation
from shapes.errors import InputError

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
    suggestions: Sequence[str] = (),
    visitor: str | None = None,
) -> None:
    """A `visitor` gets an account with every role, and a link that signs them in to the console."""
    start_logging(destination)
    with in_use(destination.whole.state), closing(Service(destination, now)) as service, ExitStack() as running:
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

"""The console of a destination that has no release yet. It takes the first file, then makes way for the server."""

import socket
import sys
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import uvicorn
from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from gastgraph.accounts.roles import Role
from gastgraph.lifecycle.empty_destination import load_or_begin
from gastgraph.scheduling.uploads import SUFFIXES
from gastgraph.settings import Destination
from gastgraph.storage.restore_lock import in_use
from gastgraph.storage.tokens import api_token
from gastgraph.web.browsers import BrowserRules
from gastgraph.web.console import words
from gastgraph.web.console.access import AUDITED, SignedIn, csrf_token
from gastgraph.web.console.app import API, STATIC, console_invitation
from gastgraph.web.console.context import Console, ThisConsole
from gastgraph.web.console.routes import runs, sessions, sources
from gastgraph.web.errors import add_error_replies
from gastgraph.web.guards import Guards
from gastgraph.web.rates import Rates
from kg_pipeline.files import replace_file
from kg_pipeline.formats.zones import time_zones
from kg_pipeline.reader import current_release_id
from shapes.language_files import spoken_languages

LINK_FILE = "first-link.txt"


@dataclass(frozen=True)
class Setup:
    name: str
    roles: list[Role]
    csrf: str
    languages: list[str]
    zones: dict[str, str]  # with their countries
    upload_megabytes: float
    upload_endings: tuple[str, ...]


class _EmptyConsole(Console):
    def __init__(self, destination: Destination, frozen_at: datetime | None, then: Callable[[], None]) -> None:
        self.open(destination, frozen_at, then)

    @property
    def destination(self) -> Destination:
        return load_or_begin(self.folder)


def create_setup_app(destination: Destination, now: datetime | None, when_published: Callable[[], None]) -> FastAPI:
    app, settings = FastAPI(openapi_url=None), destination.settings
    app.state.token, app.state.rates = api_token(destination), Rates(settings.rate_limits)
    app.state.console = _EmptyConsole(
        destination, now, lambda: when_published() if current_release_id(destination.state) else None
    )

    @app.get(f"{API}/setup")
    def setup(request: Request, console: ThisConsole, user: SignedIn) -> Setup:
        csrf, zones = csrf_token(request.cookies.get(console.cookie, "")), {it.name: it.country for it in time_zones()}
        limit = settings.console.upload_megabytes
        return Setup(user.name, sorted(user.roles), csrf, list(spoken_languages()), zones, limit, SUFFIXES)

    guarded, entrance = APIRouter(prefix=API, dependencies=[AUDITED]), APIRouter(prefix=API)
    guarded.include_router(sources.upload_router)
    guarded.add_api_route("/jobs/{job}", runs.show_job)
    entrance.add_api_route("/session", sessions.sign_in, methods=["POST"], status_code=204)
    entrance.add_api_route("/welcome", sessions.use_link, methods=["POST"], status_code=204)
    app.include_router(guarded)
    app.include_router(entrance)
    app.include_router(words.router)
    app.add_api_route("/", lambda: RedirectResponse("console"))
    app.add_api_route("/console", lambda: FileResponse(STATIC / "setup.html"))
    app.mount("/console/static", StaticFiles(directory=STATIC))
    app.mount("/static", StaticFiles(directory=STATIC.parents[1] / "static"))
    add_error_replies(app)
    app.add_middleware(Guards)
    app.add_middleware(BrowserRules, settings)
    app.add_middleware(ProxyHeadersMiddleware, list(settings.trusted_proxies))
    return app


def set_up(folder: Path, listener: socket.socket, now: datetime | None) -> bool:
    """Returns whether the first release was published. The listener stays open, so no request is lost in between."""
    destination = load_or_begin(folder)

    def end() -> None:
        server.should_exit = True

    with in_use(destination.state):
        app = create_setup_app(destination, now, end)
        config = uvicorn.Config(app, log_level="warning", access_log=False, proxy_headers=False, server_header=False)
        server = uvicorn.Server(config)
        _announce(app.state.console, listener)
        try:
            server.run([listener.dup()])
        finally:
            (destination.state / LINK_FILE).unlink(missing_ok=True)
            if not (is_published := bool(current_release_id(destination.state))):
                app.state.console.jobs.stop_all()
    return is_published


def _announce(console: Console, listener: socket.socket) -> None:
    host, port = listener.getsockname()[:2]
    origin = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    if console.accounts.all():
        invitation = console_invitation(console.accounts, origin, None)
    elif link := origin + console.accounts.issue_link("first"):
        invitation = f"Open this link:\n  {link}"
        if not sys.stderr.isatty():  # a log is not trusted with the first account
            replace_file(console.state / LINK_FILE, f"{link}\n".encode(), 0o600)
            invitation = f"Open the link in {console.state / LINK_FILE}"
    print(f"{console.folder} is a new destination, to be set up in the browser. {invitation}", file=sys.stderr)

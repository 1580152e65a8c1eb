"""Adds the console, its API and `/sparql` to the HTTP app."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from gastgraph.accounts.roles import Role
from gastgraph.accounts.users import Accounts
from gastgraph.serving.service import Service
from gastgraph.web.console import sparql, words
from gastgraph.web.console.access import AUDITED
from gastgraph.web.console.context import Console
from gastgraph.web.console.routes import (
    conversations,
    duplicates,
    found,
    handovers,
    inbox,
    lessons,
    overview,
    people,
    quality,
    questions,
    runs,
    sessions,
    sources,
    spot,
    things,
)

API = "/console/api"
STATIC = Path(__file__).parent / "static"


def add_console(app: FastAPI, service: Service, now: datetime | None) -> None:
    console = app.state.console = Console(service, now)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        console.jobs.stop_all()

    # Whatever joins this router needs a sign-in, and is audited unless it is a GET.
    guarded = APIRouter(prefix=API, dependencies=[AUDITED], lifespan=lifespan)
    for routes in (overview, quality, sources, runs, things, duplicates, found, handovers, inbox, spot, people):
        guarded.include_router(routes.router)
    guarded.include_router(conversations.router)
    guarded.include_router(lessons.router)
    guarded.include_router(questions.create_router(service))
    app.include_router(guarded)
    app.include_router(sessions.router, prefix=API)
    app.include_router(sparql.router)
    app.include_router(words.router)
    app.mount("/console/static", StaticFiles(directory=STATIC))

    @app.get("/console", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")


def console_invitation(accounts: Accounts, origin: str, visitor: str | None, *, on_terminal: bool = True) -> str:
    """What a server says when it starts. Its terminal is trusted with the first account, but a log is not."""
    names = {account.name for account in accounts.all()}
    if visitor:
        if visitor not in names:
            accounts.add(visitor, list(Role))
        link = accounts.issue_link("enter", visitor)
        return f"The curators' console, with a link that signs you in once:\n  {origin}{link}"
    if names:
        return f"The console is at {origin}/console"
    if not on_terminal:
        return f"The console at {origin}/console has no account yet. Make the first with `gastgraph user add`."
    link = accounts.issue_link("first")
    return f"The console has no account yet. Make the first with `gastgraph user add`, or at:\n  {origin}{link}"

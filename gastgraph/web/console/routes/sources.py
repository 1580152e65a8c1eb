"""The sources. A form can name no file, database, key or host: those stay with whoever can edit `gastgraph.yml`."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import AfterValidator, Field

from gastgraph.lifecycle import source_settings
from gastgraph.lifecycle.importing.wishes import Plain, without_variables
from gastgraph.lifecycle.office_words import without_commands
from gastgraph.lifecycle.source_status import SourceStatus, source_statuses
from gastgraph.scheduling import previews
from gastgraph.scheduling.jobs import Job, Task
from gastgraph.scheduling.uploads import SUFFIXES
from gastgraph.settings import Destination, SourceSettings
from gastgraph.settings.values import Schedule
from gastgraph.web.console import uploads
from gastgraph.web.console.access import CURATORS, AuditedAction, ThisAction
from gastgraph.web.console.context import Console, ThisConsole
from gastgraph.web.console.routes import imports
from gastgraph.web.console.routes.values import Form
from gastgraph.web.description import media
from kg_pipeline.connectors.settings import Address, is_url
from kg_pipeline.history.database import open_history
from shapes.errors import InputError

_PRESETS = ("osm", "opendatahub", "gtfs", "wikidata", "database")
_FILE = {"requestBody": media("application/octet-stream")}

router = APIRouter()
upload_router = APIRouter()  # what a new destination's console has too


class Terms(Form):
    supplier: Plain | None = None
    licence: Plain | None = None
    schedule: Annotated[Schedule, AfterValidator(without_variables)] | None = None


class Changes(Terms):
    title: Plain | None = None
    provider: Plain | None = None
    as_of: Plain | None = None


class Upload(Terms):
    name: Annotated[str, Field(max_length=1000)]
    token: str = Field("", description="The API's token, as on every route.")
    type: Plain | None = None
    preview: bool = Field(False, description="Only makes a preview. The file then waits under /uploads/{upload}.")


class NewSource(Terms):
    kind: Literal["osm", "opendatahub", "wikidata", "gtfs", "url"]
    id: Plain | None = None
    area: Plain | None = None
    contact: Plain | None = None
    locations: Plain | None = None
    url: Annotated[Address, AfterValidator(without_variables)] | None = None
    type: Plain | None = None
    preview: bool = False  # as for an upload


@dataclass(frozen=True)
class Source(SourceStatus):
    title: str | None
    kind: str
    has_columns: bool
    supplier: str
    provider: str | None
    licence: str | None
    fixed_as_of: datetime | None
    schedule: str | None


@dataclass(frozen=True)
class Sources:
    sources: list[Source]
    feed_hosts: tuple[str, ...]
    upload_megabytes: float
    upload_endings: tuple[str, ...]


@router.get("/sources")
def list_sources(console: ThisConsole) -> Sources:
    destination = console.destination
    with open_history(console.state) as history, history.connect() as db:
        found = [_described(destination, status) for status in source_statuses(db, destination, datetime.now(UTC))]
    options = destination.settings.console
    return Sources(found, options.feed_hosts, options.upload_megabytes, SUFFIXES)


def _described(destination: Destination, status: SourceStatus) -> Source:
    of = destination.settings.sources[status.id]
    problem = status.problem and without_commands(status.problem).replace(f"{destination.folder}/", "")
    return Source(
        **vars(replace(status, problem=problem)),
        **of.model_dump(include={"title", "supplier", "provider", "licence", "schedule"}),
        kind=_kind(of),
        has_columns=bool(of.mapping),
        fixed_as_of=of.as_of and destination.zoned(of.as_of),
    )


def _kind(source: SourceSettings) -> str:
    return next(
        (preset for preset in _PRESETS if getattr(source, preset)),
        "url" if source.fetch or source.site or is_url(source.ical or "") else "file",
    )


@router.post("/sources", status_code=201, responses={202: {"model": Job}}, dependencies=CURATORS)
def add_source(given: NewSource, response: Response, console: ThisConsole, action: ThisAction) -> Job | None:
    """A file at a `url` is fetched and drafted by a job."""
    action.detail = " ".join(filter(None, (given.kind, given.id, given.area, (given.url or "").partition("?")[0])))
    if given.kind in ("url", "gtfs"):
        _require_listed_host(console, given.url)
    response.status_code = 202 if given.kind == "url" else 201
    if given.kind == "url" and given.url and given.preview:
        _record_as_preview(console, action)
        return previews.begin_at(console.destination, console.jobs, given.url, _terms(given), action.user.name)
    if given.kind == "url":
        task = Task(kind="draft", url=given.url, class_name=given.type, entry=_terms(given))
        return console.jobs.start(task, action.user.name)
    fields = {"osm": {"area"}, "opendatahub": {"locations"}, "wikidata": {"area", "contact"}}.get(given.kind)
    origin = given.model_dump(include=fields, exclude_none=True) if fields else given.url
    source_settings.add_source(console.destination, given.id or given.kind, {given.kind: origin} | _terms(given))
    return None


def _require_listed_host(console: Console, url: str | None) -> None:
    """Any other address could be a service that only the server can reach."""
    if not url:
        raise InputError("this kind of source needs one", place="url")
    if url.split("/")[2].lower() not in console.destination.settings.console.feed_hosts:
        remedy = "Upload the file, or ask whoever runs the server to allow this site (feed_hosts)."
        raise InputError("its host is not one that the console may fetch from", place="url", remedy=remedy)


def _record_as_preview(console: Console, action: AuditedAction) -> None:
    """Under the route's own name, it would count as a change that waits to be published."""
    action.is_recorded = False
    console.audit.add(action.user.name, "preview file", action.detail)


def _terms(given: Terms) -> dict[str, str]:
    return given.model_dump(include=set(Terms.model_fields), exclude_none=True)


@upload_router.post("/uploads", status_code=202, dependencies=CURATORS, openapi_extra=_FILE)
async def upload_source(
    given: Annotated[Upload, Query()], request: Request, console: ThisConsole, action: ThisAction
) -> Job:
    action.detail = given.name
    upload = await uploads.receive(console.destination, given.name, request)
    if given.preview:
        await run_in_threadpool(_record_as_preview, console, action)
        user = action.user.name
        return await run_in_threadpool(previews.begin, console.destination, console.jobs, upload, None, user)
    task = Task(kind="draft", upload=upload, class_name=given.type, entry=_terms(given))
    return await run_in_threadpool(console.jobs.start, task, action.user.name)


@router.put("/uploads", status_code=202, dependencies=CURATORS, openapi_extra=_FILE)
async def replace_feed(
    source: str, name: str, request: Request, console: ThisConsole, action: ThisAction, preview: bool = False
) -> Job:
    action.detail = f"{source}: {name}"
    console.destination.require_sources([source])
    upload, user = await uploads.receive(console.destination, name, request), action.user.name
    if preview:
        return await run_in_threadpool(previews.begin, console.destination, console.jobs, upload, source, user)
    task = Task(kind="replace", sources=[source], upload=upload)
    return await run_in_threadpool(console.jobs.start, task, action.user.name)


@router.patch("/sources/{source}", status_code=204, dependencies=CURATORS)
def change_source(source: str, given: Changes, console: ThisConsole, action: ThisAction) -> None:
    values = given.model_dump(exclude_unset=True)
    action.detail = f"{source}: {', '.join(f'{key}={value}' for key, value in values.items())}"
    source_settings.change_source(console.destination, source, values)


@router.delete("/sources/{source}", status_code=204, dependencies=CURATORS)
def remove_source(source: str, console: ThisConsole) -> None:
    source_settings.remove_source(console.destination, source)


upload_router.include_router(imports.router)
router.include_router(upload_router)

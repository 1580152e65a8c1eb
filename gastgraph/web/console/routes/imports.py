"""Uploads that wait to be looked at, and each source's earlier files. They hold private columns, so curators only."""

from dataclasses import dataclass
from datetime import datetime

from fastapi import APIRouter
from fastapi.responses import FileResponse

from gastgraph.lifecycle.importing import feed_files
from gastgraph.lifecycle.importing.preview import Preview
from gastgraph.lifecycle.importing.wishes import Plain, Wishes
from gastgraph.scheduling import previews
from gastgraph.scheduling.jobs import Job
from gastgraph.settings.releases import Gate
from gastgraph.web.console.access import CURATORS, ThisAction
from gastgraph.web.console.context import ThisConsole
from gastgraph.web.console.routes.values import Form, Line
from gastgraph.web.description import media

router = APIRouter(dependencies=CURATORS)


class Publication(Form):
    seen: Line
    supplier: Plain | None = None
    licence: Plain | None = None
    accept: list[Gate] = []  # noqa: RUF012


@dataclass(frozen=True)
class Import:
    name: str
    source: str | None
    wishes: Wishes
    job: Job | None
    preview: Preview | None
    is_outdated: bool  # something else has been decided or published since the preview


@dataclass(frozen=True)
class File:
    id: str
    name: str
    size: int
    at: datetime
    uploaded_as: str | None
    by: str | None


@dataclass(frozen=True)
class WaitingUpload:
    id: str
    name: str
    source: str | None
    has_failed: bool


@router.get("/uploads")
def list_uploads(console: ThisConsole) -> list[WaitingUpload]:
    waiting = previews.all_waiting(console.destination)
    return [WaitingUpload(of.id, of.name, of.source, previews.has_failed(console.jobs, of)) for of in waiting]


@router.get("/uploads/{upload}")
def show_upload(upload: str, console: ThisConsole) -> Import:
    waiting = previews.read_waiting(console.destination, upload)
    job = console.jobs.find(waiting.job) if waiting.job else None  # read first: once it is done, its preview is there
    preview = previews.read_preview(console.destination, waiting)
    is_outdated = previews.is_outdated(console.destination, preview)
    return Import(waiting.name, waiting.source, waiting.wishes, job, preview, is_outdated)


@router.put("/uploads/{upload}", status_code=202)
def choose_columns(upload: str, wishes: Wishes, console: ThisConsole, action: ThisAction) -> Job:
    meanings = (pair for table in wishes.tables.values() for pair in table.choices.meanings.items())
    action.detail = ", ".join(f"{column}={meaning}" for column, meaning in meanings)
    return previews.choose(console.destination, console.jobs, upload, wishes, action.user.name)


@router.post("/uploads/{upload}/publish", status_code=202)
def publish_upload(upload: str, given: Publication, console: ThisConsole, action: ThisAction) -> Job:
    name = previews.read_waiting(console.destination, upload).name
    action.detail = " ".join([name, *(f"accepting {gate}" for gate in given.accept)])
    terms = given.model_dump(include={"supplier", "licence"}, exclude_none=True)
    destination, user = console.destination, action.user.name
    return previews.start_publishing(destination, console.jobs, upload, given.seen, terms, given.accept, user)


@router.delete("/uploads/{upload}", status_code=204)
def discard_upload(upload: str, console: ThisConsole) -> None:
    previews.discard(console.destination, console.jobs, upload)


@router.get("/sources/{source}/files")
def list_files(source: str, console: ThisConsole) -> list[File]:
    console.destination.require_sources([source])
    destination = console.destination
    return [
        File(it.id, it.path.name, it.size, it.at, *feed_files.uploader_of(destination, it.path))
        for it in feed_files.versions(destination, source)
    ]


@router.get(
    "/sources/{source}/files/{file}", response_class=FileResponse, responses={200: media("application/octet-stream")}
)
def download_file(source: str, file: str, console: ThisConsole, action: ThisAction) -> FileResponse:
    action.is_recorded = True
    path = feed_files.find_version(console.destination, source, file).path
    return FileResponse(path, media_type="application/octet-stream", filename=path.name)


@router.post("/sources/{source}/files/{file}/preview", status_code=202)
def reopen_file(source: str, file: str, console: ThisConsole, action: ThisAction) -> Job:
    return previews.reopen(console.destination, console.jobs, source, file, action.user.name)

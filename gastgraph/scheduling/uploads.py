"""Files that come through the browser: they wait in a folder of their own until a job takes them."""

import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path, PureWindowsPath
from uuid import uuid4

import httpx

from gastgraph.lifecycle.importing.planning import plan_plain_replacement
from gastgraph.lifecycle.importing.publishing import publish_upload
from gastgraph.lifecycle.onboarding.adding import add_files
from gastgraph.lifecycle.releasing import Extend
from gastgraph.lifecycle.source_settings import SETTINGS_LOCK
from gastgraph.scheduling.jobs import Task
from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline.connectors.fetcher import Fetcher
from kg_pipeline.connectors.settings import Download
from shapes.errors import InputError

SUFFIXES = (
    ".csv",
    ".tsv",
    ".txt",
    ".xlsx",
    ".xls",
    ".ods",
    ".json",
    ".geojson",
    ".jsonld",
    ".xml",
    ".ics",
    ".gpx",
    ".kml",
    ".ttl",
    ".nt",
    ".nq",
    ".trig",
    ".rdf",
    ".xlsm",
    ".ical",
    ".zip",
    ".pdf",
    ".docx",
    ".html",
    ".htm",
    ".md",
    ".markdown",
)
_ABANDONED_SECONDS = 24 * 3600


def draft_source(destination: Destination, task: Task) -> list[str]:
    with _taken(destination, task) as file, locks.lock(destination, SETTINGS_LOCK):
        return add_files(destination.folder, [file], task.class_name, settings=task.entry, url=task.url)


def replace_feed(destination: Destination, task: Task, now: datetime | None, extend: Extend | None = None) -> None:
    """Publishes it with no preview, through the source's mapping as it is."""
    [source_id] = task.sources
    with _taken(destination, task) as file:
        publish_upload(destination, plan_plain_replacement(destination, file, source_id), now, extend=extend)


@contextmanager
def _taken(destination: Destination, task: Task) -> Iterator[Path]:
    """The upload, or the download of the task's address."""
    folder = root(destination) / task.upload.partition("/")[0] if task.upload else new_folder(destination)
    try:
        with named_plainly(folder):
            if task.url:
                download(destination, task.url, folder)
            yield next(file for file in folder.iterdir() if file.is_file())
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def download(destination: Destination, url: str, folder: Path) -> None:
    name, limited = name_at(url), Download(url=url, max_megabytes=destination.settings.console.upload_megabytes)
    Fetcher(folder, folder / ".pages", {}, folder).download(name, limited)[0].rename(folder / name)


def name_at(url: str) -> str:
    return plain_name(httpx.URL(url).path)


@contextmanager
def named_plainly(folder: Path) -> Iterator[None]:
    """Messages name an upload without its folder."""
    try:
        yield
    except InputError as error:
        error.file = error.file and str(error.file).removeprefix(f"{folder}/")
        raise


def plain_name(name: str) -> str:
    path = PureWindowsPath(name)  # takes both kinds of slash
    suffix = path.suffix.lower() if path.suffix.lower() in SUFFIXES else ""
    return (re.sub(r"[^\w ()-]+", "-", path.stem).strip(" -")[:50] or "feed") + suffix


def root(destination: Destination) -> Path:
    return destination.state / "uploads"


def new_folder(destination: Destination) -> Path:
    for left in root(destination).glob("*"):  # by jobs that were stopped
        if left.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
            shutil.rmtree(left, ignore_errors=True)
    (folder := root(destination) / uuid4().hex).mkdir(parents=True)
    return folder

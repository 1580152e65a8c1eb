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

from gastgraph.lifecycle.building.orders import standing_order
from gastgraph.lifecycle.onboarding.adding import add_files
from gastgraph.lifecycle.source_settings import SETTINGS_LOCK, change_source
from gastgraph.scheduling.jobs import Task
from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline.connectors.fetcher import Fetcher
from kg_pipeline.connectors.settings import Download
from kg_pipeline.files import replace_file
from kg_pipeline.mapping import load_mapping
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
)
_ABANDONED_SECONDS = 24 * 3600


def draft_source(destination: Destination, task: Task) -> list[str]:
    with _taken(destination, task) as file, locks.lock(destination, SETTINGS_LOCK):
        return add_files(destination.folder, [file], task.class_name, settings=task.entry, url=task.url)


def replace_feed(destination: Destination, task: Task, now: datetime | None) -> None:
    """The file that it replaces is kept until the source's next upload."""
    [source_id] = task.sources
    with _taken(destination, task) as file:
        feed = _only_feed(destination, source_id)
        if file.suffix != feed.suffix.lower():
            raise InputError(f"{source_id} reads a {feed.suffix} file", remedy="Export it in that format.")
        with locks.lock(destination, locks.reading(source_id)):
            replace_file(destination.state / "replaced" / source_id / feed.name, feed.read_bytes())
            replace_file(feed, file.read_bytes())
    if destination.settings.sources[source_id].as_of:  # the date was the earlier file's
        change_source(destination, source_id, {"as_of": f"{destination.zoned(now):%Y-%m-%d}"})


def _only_feed(destination: Destination, source_id: str) -> Path:
    source, root = destination.settings.sources[source_id], standing_order(destination).feeds
    names = [name for name in (source.rdf, source.ical) if name]
    if source.mapping:
        functions = destination.folder / "functions.py"
        plan = load_mapping(destination.folder / source.mapping, functions=functions if functions.exists() else None)
        names = list(plan.inputs)
    if len(names) != 1 or source.fetch or not (feed := (root / names[0]).resolve()).is_file():
        raise InputError(f"{source_id} does not read one file on this server, so an upload cannot replace it")
    if not feed.is_relative_to(root) and not feed.is_relative_to(destination.folder):
        raise InputError(f"the file of {source_id} lies outside the destination's folders")
    return feed


@contextmanager
def _taken(destination: Destination, task: Task) -> Iterator[Path]:
    """The upload, or the download of the task's address. Messages name it without its folder."""
    folder = _root(destination) / task.upload.partition("/")[0] if task.upload else new_folder(destination)
    try:
        if task.url:
            name = plain_name(httpx.URL(task.url).path)
            download = Download(url=task.url, max_megabytes=destination.settings.console.upload_megabytes)
            Fetcher(folder, folder / ".pages", {}, folder).download(name, download)[0].rename(folder / name)
        yield next(file for file in folder.iterdir() if file.is_file())
    except InputError as error:
        error.file = error.file and str(error.file).removeprefix(f"{folder}/")
        raise
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def plain_name(name: str) -> str:
    path = PureWindowsPath(name)  # takes both kinds of slash
    suffix = path.suffix.lower() if path.suffix.lower() in SUFFIXES else ""
    return (re.sub(r"[^\w ()-]+", "-", path.stem).strip(" -")[:50] or "feed") + suffix


def _root(destination: Destination) -> Path:
    return destination.state / "uploads"


def new_folder(destination: Destination) -> Path:
    for left in _root(destination).glob("*"):  # by jobs that were stopped
        if left.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
            shutil.rmtree(left, ignore_errors=True)
    (folder := _root(destination) / uuid4().hex).mkdir(parents=True)
    return folder

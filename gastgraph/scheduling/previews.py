"""An upload that waits to be looked at: its file, the wishes of its latest preview, and that preview."""

import re
import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from pydantic import TypeAdapter

from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
from gastgraph.lifecycle.building.progress import Progress
from gastgraph.lifecycle.importing.feed_files import find_version
from gastgraph.lifecycle.importing.other_changes import basis_of
from gastgraph.lifecycle.importing.planning import plan_upload
from gastgraph.lifecycle.importing.preview import Preview, outline_of, preview_of
from gastgraph.lifecycle.importing.publishing import publish_upload
from gastgraph.lifecycle.importing.wishes import Wishes
from gastgraph.scheduling import uploads
from gastgraph.scheduling.jobs import Job, Jobs, Task
from gastgraph.settings import Destination
from gastgraph.settings.releases import Gate
from kg_pipeline.files import replace_file
from shapes.errors import InputError


@dataclass(frozen=True)
class Waiting:
    id: str
    name: str
    source: str | None  # whose file it is to replace
    wishes: Wishes = field(default_factory=Wishes)
    job: int | None = None  # that makes the preview of these wishes
    url: str | None = None  # where the file comes from, now and in every build
    terms: dict[str, str] = field(default_factory=dict)  # settings for its sources


_WAITING, _PREVIEW = TypeAdapter(Waiting), TypeAdapter(Preview)


def begin(destination: Destination, jobs: Jobs, upload: str, source_id: str | None, user: str) -> Job:
    """`upload` is the file's path within the folder of uploads."""
    folder, _, name = upload.partition("/")
    return _start(destination, jobs, Waiting(folder, name, source_id), user)


def begin_at(destination: Destination, jobs: Jobs, url: str, terms: Mapping[str, str], user: str) -> Job:
    waiting = Waiting(uploads.new_folder(destination).name, uploads.name_at(url), None, url=url, terms=dict(terms))
    return _start(destination, jobs, waiting, user)


def reopen(destination: Destination, jobs: Jobs, source_id: str, version_id: str, user: str) -> Job:
    """With the source's current file, or an earlier one."""
    file, folder = find_version(destination, source_id, version_id).path, uploads.new_folder(destination)
    shutil.copyfile(file, folder / (name := uploads.plain_name(file.name)))
    return _start(destination, jobs, Waiting(folder.name, name, source_id), user)


def choose(destination: Destination, jobs: Jobs, upload_id: str, wishes: Wishes, user: str) -> Job:
    waiting = read_waiting(destination, upload_id)
    _stop(jobs, waiting)
    return _start(destination, jobs, replace(waiting, wishes=wishes), user)


def start_publishing(
    destination: Destination,
    jobs: Jobs,
    upload_id: str,
    seen: str,
    terms: Mapping[str, str],
    accept: list[Gate],
    user: str,
) -> Job:
    """`seen` is the digest of the preview that the person has looked at."""
    waiting = read_waiting(destination, upload_id)
    task = _task(waiting).model_copy(update={"kind": "upload", "seen": seen, "entry": dict(terms), "accept": accept})
    return jobs.start(task, user)


def discard(destination: Destination, jobs: Jobs, upload_id: str) -> None:
    _stop(jobs, read_waiting(destination, upload_id))
    shutil.rmtree(_folder(destination, upload_id), ignore_errors=True)


def read_waiting(destination: Destination, upload_id: str) -> Waiting:
    file = _folder(destination, upload_id) / ".notes" / "waiting.json"
    if not re.fullmatch("[0-9a-f]{32}", upload_id) or not file.exists():
        raise InputError("this upload has been published, discarded or left for a day", remedy="Upload the file again.")
    return _WAITING.validate_json(file.read_bytes())


def all_waiting(destination: Destination) -> list[Waiting]:
    found = []
    for folder in uploads.root(destination).glob("*"):
        with suppress(InputError, FileNotFoundError):  # one without a preview, or published meanwhile
            found.append(read_waiting(destination, folder.name))
    return sorted(found, key=lambda of: -(of.job or 0))


def read_preview(destination: Destination, waiting: Waiting) -> Preview | None:
    file = _folder(destination, waiting.id) / ".notes" / "preview.json"
    return _PREVIEW.validate_json(file.read_bytes()) if file.exists() else None


def is_outdated(destination: Destination, preview: Preview | None) -> bool:
    return bool(preview and preview.outcome and preview.basis != basis_of(destination))


def has_failed(jobs: Jobs, waiting: Waiting) -> bool:
    """Whether no preview could be made of it."""
    return bool(waiting.job and (job := jobs.find(waiting.job)) and job.state in ("failed", "refused"))


def make_preview(destination: Destination, task: Task, now: datetime | None, progress: Progress) -> None:
    waiting, file = _of_task(destination, task)
    with progress.stage("Read the file"), uploads.named_plainly(file.parent):
        if waiting.url and not file.exists():
            uploads.download(destination, waiting.url, file.parent)
        change = plan_upload(destination, file, waiting.wishes, waiting.source)
    replace_file(file.parent / ".notes" / "preview.json", _PREVIEW.dump_json(outline_of(change)))
    preview = preview_of(destination, change, now, waiting.wishes.look_at)
    replace_file(file.parent / ".notes" / "preview.json", _PREVIEW.dump_json(preview))


def publish(destination: Destination, task: Task, now: datetime | None, progress: Progress) -> None:
    """A file that is refused stays waiting, so that other choices can be tried."""
    waiting, file = _of_task(destination, task)
    with progress.stage("Read the file"), uploads.named_plainly(file.parent):
        change = plan_upload(destination, file, waiting.wishes, waiting.source)
        if change.digest != task.seen or not change.is_complete:
            raise InputError("something has changed since the preview", remedy="Update the preview, and look again.")
    terms = waiting.terms | task.entry
    publish_upload(
        destination, change, now, terms=terms, url=waiting.url, accept=task.accept, extend=add_assistant_parts
    )
    shutil.rmtree(file.parent, ignore_errors=True)


def _start(destination: Destination, jobs: Jobs, waiting: Waiting, user: str) -> Job:
    notes = _folder(destination, waiting.id) / ".notes"
    notes.mkdir(exist_ok=True)
    notes.parent.touch()  # one that is worked on is not abandoned
    replace_file(notes / "waiting.json", _WAITING.dump_json(waiting), 0o600)  # an address may hold a key
    job = jobs.start(_task(waiting), user)
    replace_file(notes / "waiting.json", _WAITING.dump_json(replace(waiting, job=job.id)))
    return job


def _stop(jobs: Jobs, waiting: Waiting) -> None:
    if waiting.job and jobs.find(waiting.job):
        jobs.stop(waiting.job)


def _task(waiting: Waiting) -> Task:
    sources = [waiting.source] if waiting.source else []
    return Task(kind="preview", upload=f"{waiting.id}/{waiting.name}", sources=sources)


def _of_task(destination: Destination, task: Task) -> tuple[Waiting, Path]:
    waiting = read_waiting(destination, (task.upload or "").partition("/")[0])
    return waiting, _folder(destination, waiting.id) / waiting.name


def _folder(destination: Destination, upload_id: str) -> Path:
    return uploads.root(destination) / upload_id

"""Runs long work in child processes, one job at a time, so that the bot keeps answering."""

import logging
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, PlainSerializer
from sqlalchemy import Engine, Select, select
from sqlalchemy.exc import DBAPIError
from tenacity import Retrying, wait_fixed

from gastgraph.assessing.verdict import Fault
from gastgraph.scheduling.scheduler import MAX_JOB_SECONDS
from gastgraph.settings.releases import Gate
from gastgraph.storage.console_database import jobs
from kg_pipeline.disk import explained
from kg_pipeline.history.journal import StageRun
from kg_pipeline.keys import shown_address
from kg_pipeline.record.errors import RecordError
from kg_pipeline.record.location import STATE
from kg_pipeline.record.locks import holding
from shapes.errors import InputError

MAX_WAITING = 10
_KEPT = 200
_REPORT_LINES, _LINE_LENGTH = 300, 2000
_OPEN = ("waiting", "running")
_log = logging.getLogger(__name__)


class Task(BaseModel):
    kind: Literal[
        "import", "publish", "train", "quality", "enrich", "rollback", "draft", "replace", "preview", "upload"
    ]
    sources: list[str] = []
    accept: list[Gate] = []
    release: str | None = None
    decisions: list[int] = []  # those that go back with the release
    upload: str | None = None  # the file's path within the folder of uploads
    url: Annotated[str, PlainSerializer(shown_address, when_used="json")] | None = None  # replies hide its key
    class_name: str | None = None
    entry: dict[str, str] = {}  # settings for the drafted sources
    seen: str | None = None  # the digest of the preview that an upload is published by
    faults: list[Fault] = []  # why it was refused, once it has run


class Job(BaseModel):
    id: int
    task: Task
    user: str
    at: datetime
    state: Literal["waiting", "running", "done", "failed", "refused", "stopped"]
    stages: list[StageRun]  # those that have ended
    report: str
    problem: str | None


def read_job(records: Engine, number: int) -> Job:
    with records.connect() as db:
        if not (row := db.execute(select(jobs).where(jobs.c.id == number)).mappings().first()):
            raise InputError(f"there is no job {number}")
    return Job(**row)


def update_job(records: Engine, number: int, only_if: tuple[str, ...] = (), **values: Any) -> bool:
    update = jobs.update().where(jobs.c.id == number).values(values)
    with records.begin() as db:
        return bool(db.execute(update.where(jobs.c.state.in_(only_if)) if only_if else update).rowcount)


class Jobs:
    """The queue is the table, which replicas share. Whichever holds the lock runs its jobs."""

    def __init__(self, records: Engine, folder: Path, now: datetime | None, then: Callable[[], None]) -> None:
        self._records, self._folder, self._now, self._then = records, folder, now, then
        self._wanted = threading.Event()
        self._own: set[int] = set()  # the open jobs that were started or taken here
        self._children: dict[int, subprocess.Popen[str]] = {}
        self._lock = threading.Lock()
        with holding(self._folder / STATE, "jobs", wait=False) as is_idle:
            for job in self._open() if is_idle else ():  # an earlier server left them behind
                self.stop(job.id)
        threading.Thread(target=self._work, name="console jobs", daemon=True).start()

    def start(self, task: Task, user: str) -> Job:
        with self._lock:
            if sum(job.state == "waiting" for job in self._open()) >= MAX_WAITING:
                raise InputError(f"{MAX_WAITING} jobs are waiting already", remedy="Try again when they have run.")
            new = {"task": task.model_dump(), "user": user, "at": datetime.now(UTC), "stages": [], "report": ""}
            with self._records.begin() as db:
                number = db.execute(jobs.insert().values(state="waiting", **new).returning(jobs.c.id)).scalar_one()
                db.execute(jobs.delete().where(jobs.c.id <= number - _KEPT, jobs.c.state.not_in(_OPEN)))
            self._own.add(number)
        return self.get(number)

    def get(self, number: int) -> Job:
        return self._wake_if_open([read_job(self._records, number)])[0]

    def find(self, number: int) -> Job | None:
        """None for one that is no longer kept."""
        return next(iter(self._wake_if_open(self._select(select(jobs).where(jobs.c.id == number)))), None)

    def latest(self, count: int) -> list[Job]:
        return self._wake_if_open(self._select(select(jobs).order_by(jobs.c.id.desc()).limit(count)))

    def stop(self, number: int) -> None:
        """A build that is cut off damages nothing."""
        with self._lock:
            update_job(self._records, number, _OPEN, state="stopped", task=self._task_without_key(number))
            if child := self._children.get(number):
                child.kill()

    def stop_all(self) -> None:
        """This server's, when it ends. What cannot be noted now is cleared by whoever next takes the lock."""
        with suppress(RecordError, DBAPIError):
            for number in sorted(self._own, reverse=True):  # the running one last, or the next would start
                self.stop(number)
        for child in list(self._children.values()):
            child.kill()

    def _wake_if_open(self, found: list[Job]) -> list[Job]:
        """Reading an open job wakes the worker thread, which takes it over if its server has died."""
        if any(job.state in _OPEN for job in found):
            self._wanted.set()
        return found

    def _task_without_key(self, number: int) -> dict[str, Any]:
        return read_job(self._records, number).task.model_dump(mode="json")

    def _open(self) -> list[Job]:
        return self._select(select(jobs).where(jobs.c.state.in_(_OPEN)).order_by(jobs.c.id))

    def _select(self, query: Select[Any]) -> list[Job]:
        with self._records.connect() as db:
            return [Job(**row) for row in db.execute(query).mappings()]

    def _work(self) -> None:
        while self._wanted.wait():
            self._wanted.clear()
            try:
                with holding(self._folder / STATE, "jobs", wait=True):
                    while waiting := self._open():
                        self._take(waiting[0].id)
            except Exception:
                _log.exception("The jobs could not be run")

    def _take(self, number: int) -> None:
        """A job that is marked as running already was left by a server that died."""
        self._own.add(number)
        outcome: dict[str, Any] = {"state": "stopped"}
        if update_job(self._records, number, ("waiting",), state="running"):
            outcome = {"state": "failed"}
            try:
                if self._run(number):
                    outcome = {"state": "done"}
                elif read_job(self._records, number).task.faults:
                    outcome = {"state": "refused"}
                self._then()
            except Exception as error:
                _log.exception("Job %s could not be run", number)
                outcome |= {"problem": str(told)} if isinstance(told := explained(error), InputError) else {}
        for attempt in Retrying(wait=wait_fixed(2)):  # a full disk or an outage must not leave it running for ever
            with attempt:
                update_job(self._records, number, only_if=_OPEN, task=self._task_without_key(number), **outcome)
        self._own.discard(number)

    def _run(self, number: int) -> bool:
        # -P: the working directory is not imported from.
        command = [sys.executable, "-Pu", "-m", "gastgraph.scheduling.job_process", str(self._folder), str(number)]
        with self._lock:
            if read_job(self._records, number).state != "running":
                return False
            child = self._children[number] = subprocess.Popen(
                [*command, self._now.isoformat() if self._now else ""],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
            )
        threading.Thread(target=self._end_when_stopped, args=(number, child), name=f"job {number}", daemon=True).start()
        with child:
            lines = deque((line.rstrip()[:_LINE_LENGTH] for line in child.stdout or ()), _REPORT_LINES)
        del self._children[number]
        update_job(self._records, number, report="\n".join(lines).replace(f"{self._folder}/", ""))
        return child.returncode == 0

    def _end_when_stopped(self, number: int, child: subprocess.Popen[str]) -> None:
        """Ends a job that takes too long, or that was stopped on another replica."""
        deadline = time.monotonic() + MAX_JOB_SECONDS
        while child.poll() is None:
            with suppress(RecordError, DBAPIError):
                if time.monotonic() > deadline or read_job(self._records, number).state != "running":
                    child.kill()
            time.sleep(1)

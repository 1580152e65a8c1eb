"""Jobs, builds and releases."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from fastapi import APIRouter
from pydantic import StrictInt

from gastgraph.accounts.roles import Role
from gastgraph.assessing.graph_changes import GraphChanges
from gastgraph.assessing.release_record import Refusal, past_ids, read_past_record, read_refusal
from gastgraph.assessing.verdict import GateResult
from gastgraph.curating.decision_list import Decided, described
from gastgraph.lifecycle.building.holds import read_holds
from gastgraph.lifecycle.office_words import without_commands
from gastgraph.lifecycle.release_decisions import differing_from
from gastgraph.lifecycle.releases import list_releases
from gastgraph.lifecycle.source_status import outcome_of
from gastgraph.scheduling.jobs import Job, Task
from gastgraph.settings.releases import Gate
from gastgraph.web.console.access import CURATORS, ThisAction, require_role
from gastgraph.web.console.context import ThisConsole
from gastgraph.web.console.routes.edits import recorded
from gastgraph.web.console.routes.values import Form, Limit, Line, Number, Offset
from kg_pipeline.history.database import open_history
from kg_pipeline.history.journal import BUILDS_KEPT, BuildRun, latest_builds
from kg_pipeline.release.manifest import find_manifest
from shapes.errors import InputError

router = APIRouter()


class Order(Form):
    kind: Literal["import", "publish", "train", "quality", "enrich"]
    sources: list[Line] = []  # noqa: RUF012
    accept: list[Gate] = []  # noqa: RUF012


class Switch(Form):
    decisions: list[StrictInt] = []  # noqa: RUF012


@dataclass(frozen=True)
class Release:
    id: str
    state: str
    built: datetime | None
    entities: int
    statements: int
    score: float | None
    gates: tuple[GateResult, ...]
    by: str | None
    is_scheduled: bool
    changes: GraphChanges | None


@dataclass(frozen=True)
class PastRelease:
    id: str
    built: datetime
    by: str | None
    is_scheduled: bool
    changes: GraphChanges | None


@dataclass(frozen=True)
class PastReleases:
    total: int
    items: list[PastRelease]


@dataclass(frozen=True)
class Releases:
    kept: list[Release]
    refusal: Refusal | None
    held: dict[str, str]  # the sources whose latest data is kept back, and why


@router.post("/jobs", status_code=202)
def start_job(order: Order, console: ThisConsole, action: ThisAction) -> Job:
    action.detail = " ".join([order.kind, *order.sources, *(f"accepting {gate}" for gate in order.accept)])
    if order.kind != "train":  # operators label the messages that it learns from
        require_role(action.user, Role.CURATOR)
    if order.accept:
        require_role(action.user, Role.CURATOR)
    if (order.kind != "import" and order.sources) or (order.kind not in ("import", "publish") and order.accept):
        raise InputError("only an import takes `sources`, and only an import or a publish takes `accept`")
    console.destination.require_sources(order.sources)
    return console.jobs.start(Task(**order.model_dump()), action.user.name)


@router.get("/jobs")
def list_jobs(console: ThisConsole, limit: Limit = 20) -> list[Job]:
    return console.jobs.latest(limit)


@router.get("/jobs/{job}")
def show_job(job: Number, console: ThisConsole) -> Job:
    return console.jobs.get(job)


@router.post("/jobs/{job}/stop")
def stop_job(job: Number, console: ThisConsole, action: ThisAction) -> Job:
    if console.jobs.get(job).user != action.user.name:
        require_role(action.user, Role.CURATOR)
    console.jobs.stop(job)
    return console.jobs.get(job)


@router.get("/builds")
def list_builds(console: ThisConsole, source: Line = "", limit: Limit = 20) -> list[BuildRun]:
    with open_history(console.state) as history, history.connect() as db:
        builds = latest_builds(db, BUILDS_KEPT if source else limit)
    own = [of for of in builds if not source or any(stage.label == f"Map {source}" for stage in of.stages)]
    destination, folder = console.destination, f"{console.folder}/"
    return [
        replace(of, outcome=without_commands(outcome_of(of, destination)).replace(folder, "")) for of in own[:limit]
    ]


@router.get("/releases")
def releases(console: ThisConsole) -> Releases:
    kept = [
        Release(
            of.manifest.id,
            of.state,
            of.record.at if of.record else None,
            of.entities,
            of.statements,
            of.score,
            of.record.gates if of.record else (),
            of.record.by if of.record else None,
            bool(of.record and of.record.scheduled),
            of.record.changes if of.record else None,
        )
        for of in list_releases(console.destination)
    ]
    held = {source: str(hold.reason) for source, hold in read_holds(console.state).sources.items()}
    return Releases(kept, read_refusal(console.state), held)


@router.get("/releases/past")
def past_releases(console: ThisConsole, offset: Offset = 0, limit: Limit = 20) -> PastReleases:
    ids = past_ids(console.state)[::-1]
    records = {of: read_past_record(console.state, of) for of in ids[offset : offset + limit]}
    items = [PastRelease(key, of.at, of.by, of.scheduled, of.changes) for key, of in records.items() if of]
    return PastReleases(len(ids), items)


@router.get("/releases/{release}/decisions")
def decisions_since(release: str, console: ThisConsole) -> list[Decided]:
    """The decisions that were made or undone since this release, or that only it has."""
    return described(console.desk, differing_from(console.destination, find_manifest(console.state, release)))


@router.post("/releases/{release}/serve", status_code=202, dependencies=CURATORS)
def roll_back(release: str, console: ThisConsole, action: ThisAction, given: Switch | None = None) -> Job:
    """`decisions` are undone or reinstated to match the release."""
    decisions = given.decisions if given else []
    task = Task(kind="rollback", release=find_manifest(console.state, release).id, decisions=decisions)
    return console.jobs.start(task, action.user.name)


@router.post("/decisions/{decision}/redo", status_code=201, dependencies=CURATORS)
def redo_decision(decision: Number, console: ThisConsole, action: ThisAction) -> Decided:
    """Makes an undone edit anew."""
    return recorded(console, action, *console.desk.redo(decision, action.signed()))

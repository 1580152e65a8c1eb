"""The child process of a job. It writes its stages into the job's row as they end."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, fields
from datetime import datetime
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, Insert, event
from sqlalchemy.exc import DBAPIError

from gastgraph.assessing import assess
from gastgraph.assessing.verdict import Refused
from gastgraph.lifecycle.assistant_builds import build_assistant, publish_changes, publish_decisions, publish_sources
from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
from gastgraph.lifecycle.building.orders import ORDERED_BY, standing_order
from gastgraph.lifecycle.building.progress import Progress
from gastgraph.lifecycle.empty_destination import load_or_begin
from gastgraph.lifecycle.office_words import without_commands
from gastgraph.lifecycle.release_lines import rollback_lines
from gastgraph.lifecycle.releases import roll_back
from gastgraph.scheduling.jobs import Task, read_job, update_job
from gastgraph.settings import Destination
from gastgraph.storage.console_database import open_records
from kg_pipeline.assessment.summary import as_lines
from kg_pipeline.disk import explained
from kg_pipeline.history.journal import StageRun
from kg_pipeline.history.tables import stage_runs
from shapes.errors import InputError

_SUMMARY_ROWS = 10


@contextmanager
def watch_stages(records: Engine, job: int) -> Iterator[Progress]:
    """Copies each stage that a build of this process logs into the job's row. Yields the same for other stages."""
    stages: list[dict[str, Any]] = []

    def add(stage: Mapping[str, Any]) -> None:
        stages.append({field.name: stage[field.name] for field in fields(StageRun)})
        update_job(records, job, stages=stages)

    @event.listens_for(Engine, "after_execute", named=True)
    def notice(clauseelement: object, **_: object) -> None:
        if isinstance(clauseelement, Insert) and clauseelement.table is stage_runs:
            add(clauseelement.compile().params)

    try:
        yield Progress(lambda stage: add(asdict(stage)), quiet=True)
    finally:
        event.remove(Engine, "after_execute", notice)


def perform(destination: Destination, task: Task, now: datetime | None, progress: Progress) -> None:
    if task.kind == "publish" and not (task.sources or task.accept):
        publish_decisions(destination, now)
        return
    # Guests wait for a curator's decisions, so those do without these.
    from gastgraph.enriching import enrich
    from gastgraph.lifecycle.sampling import run_sample
    from gastgraph.scheduling import previews, uploads

    match task.kind:
        case "draft":
            with progress.stage("Read the file and draft a mapping"):
                print(*uploads.draft_source(destination, task), sep="\n")
        case "replace":
            uploads.replace_feed(destination, task, now, add_assistant_parts)
        case "preview":
            previews.make_preview(destination, task, now, progress)
        case "upload":
            previews.publish(destination, task, now, progress)
        case "rollback":
            with progress.stage("Roll back"):
                served = roll_back(destination, task.release, task.decisions, ORDERED_BY.get() or "")
                print(*rollback_lines(destination, served), sep="\n")
        case "quality":
            sample = run_sample(destination, now=now)
            with progress.stage("Score the release"):
                print(*sample.lines(), "", *as_lines(assess(destination, now), _SUMMARY_ROWS), sep="\n")
        case "enrich":
            with progress.stage("Look for facts") as stage:
                found = enrich(destination, "all", now)
                stage.counts = {"things": found.things, "pages": found.pages, "candidates": found.candidates}
                print(*(f"Not read: {problem}" for problem in found.problems[:_SUMMARY_ROWS]), sep="\n")
            _publish(destination, now)
        case "import" if not task.sources:
            order = standing_order(destination)
            build_assistant(destination, feeds=order.feeds, pins=order.pins, accept=task.accept, now=now)
        case _ if task.sources or task.accept:
            publish_sources(destination, now, task.sources, task.accept)
        case _:
            _publish(destination, now)


def _publish(destination: Destination, now: datetime | None) -> None:
    if unchanged := publish_changes(destination, now):
        print(unchanged)


def run_job(folder: Path, number: int, now: datetime | None) -> bool:
    """Returns whether it ended well. If not, its row says why."""
    destination = load_or_begin(folder)
    records = open_records(destination.state)
    job = read_job(records, number)
    if job.task.url:  # it may hold a key, which only this process needs
        update_job(records, number, task=job.task.model_dump(mode="json"))
    ORDERED_BY.set(job.user)
    try:
        with watch_stages(records, number) as progress:
            perform(destination, job.task, now, progress)
    except Exception as error:
        if not isinstance(told := explained(error), InputError):
            raise
        problem = without_commands(str(told)).replace(f"{folder}/", "").encode(errors="replace").decode()
        job.task.faults = list(told.faults) if isinstance(told, Refused) else []
        try:
            update_job(records, number, problem=problem, task=job.task.model_dump(mode="json"))
        except DBAPIError:  # the disk is still full
            print(problem)
        return False
    return True


def _main(folder: str, job: str, now: str) -> None:
    os.nice(10)  # leaves the processor to guests' turns
    sys.exit(0 if run_job(Path(folder), int(job), datetime.fromisoformat(now) if now else None) else 2)


if __name__ == "__main__":
    _main(*sys.argv[1:])

"""The state of each source and build, for `gastgraph status` and the console."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from gastgraph.lifecycle.building.holds import read_holds
from gastgraph.lifecycle.building.orders import standing_order
from gastgraph.settings import Destination
from gastgraph.settings.cron import next_run
from gastgraph.storage import locks
from kg_pipeline.history.imports import latest_import
from kg_pipeline.history.journal import BuildRun, source_state


@dataclass(frozen=True)
class SourceStatus:
    id: str
    health: str  # ok, empty, not read, flagged, held or pinned
    problem: str | None
    checked_at: datetime | None
    records: int | None  # of the latest import, or of the one that it is pinned to
    statements: int | None
    as_of: datetime | None
    next_run: datetime | None


def source_statuses(db: Connection, destination: Destination, now: datetime) -> Iterator[SourceStatus]:
    pins, held = standing_order(destination).pins, read_holds(destination.state).sources
    for source, settings in destination.settings.sources.items():
        state, last = source_state(db, source), latest_import(db, source, at=pins.get(source))
        problem, as_of = (state.problem, state.as_of) if state and source not in pins else (None, None)
        signs = {"pinned": source in pins, "flagged": problem, "held": source in held, "not read": not last}
        yield SourceStatus(
            id=source,
            health=next(filter(signs.get, signs), "ok" if last and last.statements else "empty"),
            problem=problem,
            checked_at=state.checked_at if state else None,
            records=last.records if last else None,
            statements=last.statements if last else None,
            as_of=as_of or (last.as_of if last else None),
            next_run=next_run(settings.schedule, destination.zoned(now)) if settings.schedule else None,
        )


def outcome_of(build: BuildRun, destination: Destination) -> str:
    return build.outcome or ("running" if locks.is_held(destination, locks.running(build.id)) else "interrupted")

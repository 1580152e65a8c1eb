"""What `gastgraph status` shows: the release, each source's state, and the stages of the latest builds."""

from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import Connection

from gastgraph.lifecycle.building.orders import standing_order
from gastgraph.lifecycle.building.progress import describe_stage
from gastgraph.lifecycle.release_lines import trouble_lines
from gastgraph.lifecycle.source_status import outcome_of, source_statuses
from gastgraph.settings import Destination
from kg_pipeline.history.database import open_history
from kg_pipeline.history.journal import latest_builds
from kg_pipeline.reader import current_release_id
from kg_pipeline.release.live import overlay_file, read_overlay


def describe_status(destination: Destination, now: datetime, builds: int) -> Iterator[str]:
    with open_history(destination.state) as history, history.connect() as db:
        yield f"Release: {current_release_id(destination.state) or 'none'}"
        yield f"Feeds:   {standing_order(destination).feeds}"
        yield ""
        yield from _sources(db, destination, now)
        yield from trouble_lines(destination)
        for view in destination.views:
            yield from ("", f"View {view.view}: release {current_release_id(view.state) or 'none'}")
            yield from (f"  {line}" for line in trouble_lines(view) if line)
        for build in latest_builds(db, builds):
            kind = "Scheduled build" if build.scheduled else "Build"
            yield ""
            yield f"{kind} of {destination.clock_time(build.started_at)}: {outcome_of(build, destination)}"
            yield from (f"  {describe_stage(stage)}" for stage in build.stages)


def _sources(db: Connection, destination: Destination, now: datetime) -> Iterator[str]:
    layers, width = read_overlay(overlay_file(destination.state)), max(map(len, destination.settings.sources))
    for source in source_statuses(db, destination, now):
        notes = []
        if source.statements is not None and source.as_of:
            notes += [f"{source.statements:,} statements", f"as of {destination.clock_time(source.as_of)}"]
        if expiry := min((layer.expires for layer in layers if layer.source.id == source.id), default=None):
            notes.append(f"volatile facts {'expire' if now < expiry else 'EXPIRED'} {destination.clock_time(expiry)}")
        if source.next_run:
            notes.append(f"next run {destination.clock_time(source.next_run)}")
        word = source.health.upper() if source.health in ("flagged", "held", "empty") else source.health
        yield f"{source.id:<{width}}  {word:<8} {', '.join(notes)}".rstrip()
        if source.problem and source.checked_at:
            yield f"{'':<{width}}  {destination.clock_time(source.checked_at)}: {source.problem}"

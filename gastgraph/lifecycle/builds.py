"""The order of a build: the sources are read, then the destination is released, and then each of its views."""

import sys
from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from gastgraph.assessing.verdict import Refused
from gastgraph.lifecycle.building.cluster import cluster_of
from gastgraph.lifecycle.building.early_vectors import EarlyVectors
from gastgraph.lifecycle.building.intake import Intake, last_good, read_source
from gastgraph.lifecycle.building.orders import Order, keep_standing, standing_order
from gastgraph.lifecycle.building.views import view_workspace
from gastgraph.lifecycle.building.workspace import Workspace, open_workspace
from gastgraph.lifecycle.gates.imports import guard_volatile
from gastgraph.lifecycle.live import live_sources, refresh_live, switch_overlays
from gastgraph.lifecycle.releasing import Extend, Released, release
from gastgraph.settings import Destination
from gastgraph.settings.loading import combined_error
from gastgraph.settings.releases import Gate
from gastgraph.storage import locks
from kg_pipeline.disk import is_disk_full
from kg_pipeline.history.journal import source_state
from kg_pipeline.ingest.snapshot import LASTING_FILE
from kg_pipeline.partitions import ClusterError
from kg_pipeline.reader import Release, current_release_id, open_release
from kg_pipeline.release.manifest import current_manifest
from shapes.errors import InputError


def build(
    destination: Destination,
    *,
    feeds: Path | None = None,
    now: datetime | None = None,
    extend: Extend | None = None,
    pins: Mapping[str, datetime] | None = None,
    accept_shrink: Collection[str] = (),
    accept: Collection[Gate] = (),
) -> Release:
    """Read every source and publish what changed. `extend` adds parts before the pointer is switched.

    A destination's views are built after it. Given a view, only that one is.
    If a source fails, the others are published with its last good data, and its InputError is raised afterwards.
    """
    if feeds and not feeds.is_dir():
        raise InputError("not a folder", file=feeds, remedy="Give --feeds the folder that holds the feeds.")
    destination.whole.require_sources([*(pins or ()), *accept_shrink])
    order = Order((feeds or destination.folder).resolve(), pins or {}, accept_shrink, accept)
    with locks.building(destination.whole):
        _run(destination, order, now, extend)
        return open_release(destination.state)


def refresh(
    destination: Destination, due: Collection[str], *, now: datetime | None = None, extend: Extend | None = None
) -> None:
    """Read only the sources that are `due`, with the feeds folder and pins of the last build."""
    whole = destination.whole
    if locks.is_held(whole, locks.BUILD):
        for source_id in live_sources(whole).intersection(due):
            with suppress(InputError):  # the build below reports it
                refresh_live(whole, source_id, now=now)
    with locks.building(whole):
        standing = standing_order(whole)
        _run(destination, Order(standing.feeds, standing.pins, due=due), now, extend)


def take_in(
    destination: Destination,
    sources: Collection[str],
    accept: Collection[Gate] = (),
    *,
    now: datetime | None = None,
    extend: Extend | None = None,
) -> None:
    """As `refresh`, for a person who has asked for these sources. The caller holds the build lock."""
    standing = standing_order(destination)
    _run(destination, Order(standing.feeds, standing.pins, accept=accept, due=sources, named=sources), now, extend)


def _combined(errors: Sequence[InputError], what: str) -> InputError:
    error = combined_error(errors, what)
    faults = [fault for of in errors if isinstance(of, Refused) for fault in of.faults]
    return Refused.like(error, *faults) if faults and errors[1:] else error


def _run(destination: Destination, order: Order, now: datetime | None, extend: Extend | None) -> None:
    whole = destination.whole
    views = [destination] if destination.view else whole.views
    scheduled = order.due is not None
    with (
        open_workspace(whole, now, scheduled=scheduled) as work,
        cluster_of(whole, quiet=scheduled),
        ExitStack() as held,
    ):
        if extend and not current_release_id(whole.state):
            work.early = held.enter_context(closing(EarlyVectors(work.schema, whole.locale.languages)))
        intakes, faults = _take_in(work, order, now)
        errors = list(faults.values())
        if order.due and (current := current_manifest(whole.state)):
            # Volatile facts must not wait for a new release, which may take minutes or fail.
            with locks.lock(whole, locks.OVERLAY):
                switch_overlays(work, current, order.pins, order.due)
        try:
            released = release(work, order, intakes, extend)
        except InputError as error:
            work.sweep()
            raise _combined([*errors, error], "faults") from None
        # A build in which every source fails was probably given the wrong feeds folder.
        if order.due is None and len(faults) < len(intakes):
            with locks.lock(whole, locks.OVERLAY):
                keep_standing(whole, order)
        work.outcome = released.outcome
        for view in views:
            try:
                _release_view(view_workspace(work, view), order, released, extend)
            except InputError as error:
                errors.append(error)
                work.outcome += f"; the view {view.view} failed"
        work.sweep()
    if faults:
        print(f"Serving the last good data of: {', '.join(faults)}", file=sys.stderr)
    if errors:
        raise _combined(errors, "sources failed" if len(errors) == len(faults) else "faults")


def _release_view(work: Workspace, order: Order, whole: Released, extend: Extend | None) -> None:
    work.progress.say(f"\nView {work.destination.view}")
    own = [intake for intake in whole.intakes if intake.lasting.id in work.destination.settings.sources]
    release(work, order, own, extend, whole.manifest)


def _take_in(work: Workspace, order: Order, now: datetime | None) -> tuple[list[Intake], dict[str, InputError]]:
    intakes: list[Intake] = []
    faults: dict[str, InputError] = {}
    for source_id in work.destination.settings.sources:
        pin = order.pins.get(source_id)
        with work.history.connect() as db:
            is_new = source_state(db, source_id) is None
        if not pin and (order.due is None or source_id in order.due or is_new):
            try:
                with locks.lock(work.destination, locks.reading(source_id)):
                    may_shrink = source_id in order.accept_shrink or Gate.SIZE in order.accept
                    guard = partial(guard_volatile, work, order, source_id)
                    read_source(work, source_id, order.feeds, as_of=now, accept_shrink=may_shrink, guard=guard)
            except Exception as error:
                is_bug = not isinstance(error, InputError)
                if is_disk_full(error) or isinstance(error, ClusterError) or (is_bug and order.due is None):
                    raise
                place = f"source {source_id}"
                faults[source_id] = error if isinstance(error, InputError) else InputError(repr(error), place=place)
        if intake := last_good(work, source_id, pin):
            intakes.append(intake)
            if work.early:
                work.early.offer(intake.snapshot.folder / LASTING_FILE, intake.snapshot.statements)
            if pin:
                work.progress.say(f"{source_id} is pinned to its import as of {intake.volatile.as_of:%Y-%m-%d %H:%M}")
        elif pin:
            problem = f"no import was valid on {pin:%Y-%m-%d %H:%M}"
            raise InputError(problem, place=f"--pin {source_id}", remedy="Choose a later date.")
    # In a build that a person runs, a source that never worked stops it. A schedule publishes without it.
    if faults and (not intakes or (order.due is None and len(intakes) < len(work.destination.settings.sources))):
        raise _combined(list(faults.values()), "sources failed")
    return intakes, faults

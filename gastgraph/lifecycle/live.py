"""Takes one source's volatile facts to the overlay without waiting for a build that is under way."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial

from gastgraph.lifecycle.building.holds import has_passed, is_held
from gastgraph.lifecycle.building.intake import last_good, read_source
from gastgraph.lifecycle.building.orders import standing_order
from gastgraph.lifecycle.building.progress import Progress
from gastgraph.lifecycle.building.publishing import store_may_lag, switch_volatile_facts
from gastgraph.lifecycle.building.volatile import draft_overlay
from gastgraph.lifecycle.building.workspace import Workspace, open_workspace
from gastgraph.lifecycle.gates.imports import guard_volatile
from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline.release.live import Layer, overlay_file, read_overlay, write_overlay
from kg_pipeline.release.manifest import Manifest, current_manifest, part_of
from shapes.errors import InputError


def live_sources(destination: Destination) -> set[str]:
    """The sources that have facts in the overlay."""
    return {layer.source.id for layer in _layers(destination)}


def refresh_live(destination: Destination, source_id: str, *, now: datetime | None = None) -> bool:
    """Returns whether the release is up to date with the source, or needs a build."""
    state = destination.state
    with (
        locks.lock(destination, locks.reading(source_id)),
        open_workspace(destination, now, scheduled=True) as work,
    ):
        work.outcome = f"{source_id} is pinned"
        if source_id in (order := standing_order(destination)).pins:
            return True
        try:
            read_source(
                work,
                source_id,
                order.feeds,
                as_of=now,
                accept_shrink=False,
                guard=partial(guard_volatile, work, order, source_id),
            )
        except InputError:
            last_good(work, source_id, None)  # marks what to keep
            _sweep(work, source_id)
            raise
        with locks.lock(destination, locks.OVERLAY):
            # A build may have published, or pinned this source, while it was being read.
            current, pins = current_manifest(state), standing_order(destination).pins
            intake = last_good(work, source_id, pins.get(source_id))
            if not current or not intake:
                work.outcome = f"{source_id} waits for a release"
                return False
            store_has_release = switch_overlays(work, current, pins, [source_id])
        _sweep(work, source_id)
        if not store_has_release:
            work.outcome = f"the store waits for a build; the overlay of {source_id} is up to date"
            return False
        if is_held(state, intake):
            work.outcome = f"{source_id} is held back"
            return True
        if not has_passed(state, current, source_id, intake.snapshot):
            work.outcome = f"{source_id} waits for a release"
            return False
        work.outcome = f"the overlay of {source_id} is up to date"
        return intake.lasting in current.sources


def switch_overlays(work: Workspace, current: Manifest, pins: Mapping[str, datetime], only: Collection[str]) -> bool:
    """Those of the destination and of each view that has a release. Needs the overlay lock.

    Returns False if the outside store turns out to lack one of those releases.
    """
    switch_overlay(work, current, current, pins, only)
    switched = [work.destination]
    for view in work.destination.views:
        if served := current_manifest(view.state):
            switch_overlay(work.within(view, part_of(view.state, served, "shapes")), served, current, pins, only)
            switched.append(view)
    with store_may_lag(work.destination):
        return all(list(map(switch_volatile_facts, switched)))
    return True


def switch_overlay(
    work: Workspace,
    served: Manifest,
    whole: Manifest,
    pins: Mapping[str, datetime],
    only: Collection[str] | None = None,
    *,
    afresh: bool = False,
) -> None:
    """With the sources as they are now: a schedule may have read them since a build did. Needs the overlay lock.

    Facts that come with lasting changes wait until `whole`, the destination's release, has those. Meanwhile the
    source's earlier facts stay, unless the overlay is made `afresh`.
    """
    destination = work.destination
    position = {source: number for number, source in enumerate(destination.settings.sources)}
    latest = (last_good(work.of_whole, of, pins.get(of)) for of in position if only is None or of in only)
    passed = {
        intake.lasting.id: intake
        for intake in latest
        if intake and has_passed(destination.whole.state, whole, intake.lasting.id, intake.snapshot)
    }
    unlogged = replace(work, progress=Progress(lambda _: None, quiet=True))
    layers = draft_overlay(unlogged, list(passed.values()), part_of(destination.state, served, "fusion")).layers
    layers += [of for of in _layers(destination) if not afresh and of.source.id in position.keys() - passed.keys()]
    layers.sort(key=lambda layer: (-layer.source.as_of.timestamp(), position[layer.source.id]))
    write_overlay(overlay_file(destination.state), layers)


def _layers(destination: Destination) -> tuple[Layer, ...]:
    try:
        return read_overlay(overlay_file(destination.state))
    except InputError:  # a build replaces an overlay that it cannot read
        return ()


def _sweep(work: Workspace, source_id: str) -> None:
    """Not during a build, which may still use the older entries and sweeps when it ends."""
    with locks.if_free(work.destination, locks.BUILD) as is_idle:
        if is_idle:
            work.sweep(only=source_id)

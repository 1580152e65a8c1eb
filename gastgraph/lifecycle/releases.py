"""The releases that are kept: what they are, going back to one, and deleting old ones."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from gastgraph.assessing.release_record import Record, read_record
from gastgraph.lifecycle.building.holds import Holds, holds_on, read_holds, write_holds
from gastgraph.lifecycle.building.progress import Progress
from gastgraph.lifecycle.building.publishing import send_graph, store_may_lag, switch_store
from gastgraph.lifecycle.release_decisions import align_with
from gastgraph.lifecycle.remaking import remake, remake_views, serves_removed
from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline.assessment.trend import read_trend
from kg_pipeline.fusion.stage import read_summary
from kg_pipeline.reader import open_release
from kg_pipeline.release.manifest import (
    Manifest,
    current_manifest,
    find_manifest,
    part_of,
    point_to,
    prune,
    readable_manifest,
    release_ids,
)
from shapes.errors import InputError


@dataclass(frozen=True)
class KeptRelease:
    manifest: Manifest
    record: Record | None
    state: Literal["serving", "rolled back", "kept"]
    entities: int
    statements: int
    score: float | None  # when it was published


def list_releases(destination: Destination) -> list[KeptRelease]:
    """Newest first."""
    state = destination.state
    current, withdrawn = find_manifest(state).id, read_holds(state).withdrawn
    scores = {point.release: point.total.score for point in read_trend(state)}
    found = []
    for manifest in filter(None, (readable_manifest(state, of) for of in reversed(release_ids(state)))):
        summary = read_summary(part_of(state, manifest, "fusion"))
        found.append(
            KeptRelease(
                manifest,
                read_record(state, manifest.id),
                "serving" if manifest.id == current else "rolled back" if manifest.id in withdrawn else "kept",
                summary.entities,
                summary.statements,
                scores.get(manifest.id),
            )
        )
    return found


def roll_back(
    destination: Destination, release_id: str | None = None, decisions: Collection[int] = (), author: str = ""
) -> Manifest:
    """Serve a kept release: by default the last before the current one that was not itself rolled back.

    `decisions` go back with it. Any other that differs from the release waits for the next build.
    """
    state = destination.state
    # Chosen before waiting for a build, which may publish meanwhile.
    target_id = find_manifest(state, release_id).id if release_id else _previous(destination)
    with locks.building(destination.whole):
        current, target = find_manifest(state), find_manifest(state, target_id)
        if target.id == current.id:
            raise InputError(f"release {target.id} is the one that is served", remedy="Name another.")
        for name in target.parts:
            part_of(state, target, name)
        align_with(destination, target, decisions, author)
        holds = _holds_after(state, current, target)
        if serves_removed(destination, target):
            holds = replace(holds, withdrawn=(*holds.withdrawn, target.id))
            target = _remake(destination, target, holds)
        else:
            with locks.lock(destination.whole, locks.OVERLAY):
                write_holds(state, holds)
                point_to(state, target.id)
        _switch_store(destination)
        for view in remake_views(destination, target):
            _switch_store(view)
    return target


def withdraw_removed(destination: Destination) -> bool:
    """Takes what curators have hidden or removed out of the served release. Returns whether there was any."""
    with locks.building(destination):
        if is_needed := serves_removed(destination, current := find_manifest(destination.state)):
            remake_views(destination, _remake(destination, current, read_holds(destination.state)))
    return is_needed


def _switch_store(destination: Destination) -> None:
    with locks.lock(destination.whole, locks.OVERLAY), store_may_lag(destination):
        switch_store(destination)


def _remake(destination: Destination, kept: Manifest, holds: Holds) -> Manifest:
    made = remake(destination, kept)
    parts = tuple(part for part in holds.withdrawn_parts if part not in made.parts.values())
    withdrawn = tuple(release for release in holds.withdrawn if release != made.id)
    with locks.lock(destination.whole, locks.OVERLAY):
        write_holds(destination.state, Holds(holds.sources, withdrawn, parts))
    return made


def _holds_after(state: Path, current: Manifest, target: Manifest) -> Holds:
    holds, served = read_holds(state), {*target.parts.values()}
    later = {of for of in release_ids(state) if target.id < of <= current.id}
    parts = {*holds.withdrawn_parts, *(current.parts.values() if later else ())} - served
    differing = {of.id for of in current.sources if current.parts[f"source.{of.id}"] not in served}
    held = {source: hold for source, hold in holds.sources.items() if source not in differing}
    bad, good = read_record(state, current.id), read_record(state, target.id)
    if later and bad and good:
        held |= holds_on(differing, "rolled back", bad.imports, good.imports, target)
    elif good:  # forward again
        held = {source: hold for source, hold in held.items() if hold.good == good.imports.get(source)}
    withdrawn = ({*holds.withdrawn} | later).intersection(release_ids(state)) - {target.id}
    return Holds(held, tuple(sorted(withdrawn)), tuple(sorted(parts)))


def prune_releases(destination: Destination, keep: int) -> list[str]:
    find_manifest(destination.state)
    with locks.building(destination.whole), locks.lock(destination.whole, locks.OVERLAY):
        gone = prune(destination.state, keep)
        with store_may_lag(destination):
            switch_store(destination)
    return gone


def publish_to_store(destination: Destination) -> list[Destination]:
    """Gives the outside store whatever it lacks of the destination and its views, or of one view. Returns those."""
    if not destination.settings.store:
        return []
    find_manifest(destination.state)
    built = [of for of in (destination, *destination.views) if current_manifest(of.state)]
    with locks.building(destination.whole):
        for of in built:
            # Volatile facts need not wait for a whole graph to be sent.
            send_graph(of, open_release(of.state), Progress(lambda _: None))
            with locks.lock(destination.whole, locks.OVERLAY):
                switch_store(of)
    return built


def _previous(destination: Destination) -> str:
    current, withdrawn = find_manifest(destination.state).id, read_holds(destination.state).withdrawn
    if earlier := [of for of in release_ids(destination.state) if of < current and of not in withdrawn]:
        return earlier[-1]
    remedy = "`build --pin SOURCE=DATE` goes back to a source's earlier data."
    raise InputError(f"no release before {current} is kept", file=destination.folder, remedy=remedy)

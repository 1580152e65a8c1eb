"""Keeps the outside SPARQL store, if there is one, in step with the releases and the overlay."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gastgraph.lifecycle.building.progress import Progress
from gastgraph.settings import Destination
from kg_pipeline.publishing.outside_store import Publisher
from kg_pipeline.reader import Release, open_release
from kg_pipeline.release.live import overlay_file, read_overlay
from kg_pipeline.release.manifest import readable_manifest, release_ids
from kg_pipeline.release.outside.protocol import StoreError
from kg_pipeline.release.outside.settings import OutsideStore


def send_graph(destination: Destination, release: Release, progress: Progress) -> None:
    """Nobody reads the graph before the store is switched to it. Needs the build lock."""
    if store := destination.settings.store_of(destination.view):
        with progress.stage("Send to the store") as stage:
            stage.counts = {"statements": Publisher(store).send(release)}
            if not stage.counts["statements"]:
                stage.outcome = "unchanged"


def switch_store(destination: Destination) -> None:
    """Makes the current release and overlay current in the store, and drops what is not kept. Needs both locks."""
    if store := destination.settings.store_of(destination.view):
        state, publisher = destination.state, Publisher(store)
        release, views = open_release(state), _views(destination, store)
        publisher.send(release)
        for view in publisher.views():
            if view not in views:
                Publisher(view).withdraw()
        publisher.switch(release, read_overlay(overlay_file(state)), views)
        publisher.prune(filter(None, (readable_manifest(state, of) for of in release_ids(state))))


def switch_volatile_facts(destination: Destination) -> bool:
    """Needs only the overlay lock. Returns False if the store lacks the release, which takes a build to send."""
    if store := destination.settings.store_of(destination.view):
        publisher, release = Publisher(store), open_release(destination.state)
        if not publisher.has(release.manifest):
            return False
        publisher.prune_volatile()  # before the switch: a client that has just read the pointer may still need these
        # A view that has been removed stays listed, until a build withdraws it.
        publisher.switch(release, read_overlay(overlay_file(destination.state)), publisher.views())
    return True


@contextmanager
def store_may_lag(destination: Destination) -> Iterator[None]:
    """For changes that guests must get even while the store is down. The bot then reads the embedded copy."""
    try:
        yield
    except StoreError as error:
        remedy = f"The next build mends that; so does `gastgraph release publish {destination.folder}`."
        print(f"Warning: the store is not up to date with {destination.title}. {remedy}\n  {error}", file=sys.stderr)


def _views(destination: Destination, store: OutsideStore) -> list[OutsideStore]:
    return [] if destination.view else list(map(store.of_view, destination.settings.views))

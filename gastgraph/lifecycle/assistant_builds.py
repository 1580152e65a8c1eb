"""Builds as users start them, from any door: the graph together with the assistant's parts."""

from collections.abc import Collection
from datetime import datetime
from functools import partial
from typing import Any

from gastgraph.lifecycle import builds
from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
from gastgraph.settings import Destination
from gastgraph.settings.releases import Gate
from gastgraph.storage import locks
from kg_pipeline.reader import Release, current_release_id


def build_assistant(destination: Destination, **options: Any) -> Release:
    """Reads every source. The options are those of `builds.build`."""
    return builds.build(destination, extend=add_assistant_parts, **options)


def publish_sources(
    destination: Destination, now: datetime | None, sources: Collection[str], accept: Collection[Gate]
) -> None:
    """As a person asks for it: data that the gates have refused before is put to them again."""
    extend = partial(add_assistant_parts, keep_model=not sources)
    with locks.building(destination):
        builds.take_in(destination, sources, accept, now=now, extend=extend)


def publish_changes(destination: Destination, now: datetime | None = None, sources: Collection[str] = ()) -> str | None:
    """Reads only these sources. If there was nothing new to publish, it returns a sentence that says so."""
    earlier = current_release_id(destination.state)
    builds.refresh(destination, sources, now=now, extend=add_assistant_parts)
    return f"Release {earlier} stays current." if current_release_id(destination.state) == earlier else None


def publish_decisions(destination: Destination, now: datetime | None = None) -> None:
    """Takes seconds, unless something else waits that the model has to learn."""
    builds.refresh(destination, (), now=now, extend=partial(add_assistant_parts, keep_model=True))

"""Builds a kept release and its views again, without what curators have hidden or removed since.

The outside store is left to the caller: it may be down, or belong to the original of a restored copy.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from gastgraph.assessing.release_record import read_record
from gastgraph.lifecycle.building.intake import Intake, last_good
from gastgraph.lifecycle.building.orders import Order, standing_order
from gastgraph.lifecycle.building.views import view_workspace
from gastgraph.lifecycle.building.workspace import Workspace, open_workspace
from gastgraph.lifecycle.release_decisions import obeyed_by
from gastgraph.lifecycle.releasing import Extend, release
from gastgraph.settings import Destination
from gastgraph.settings.releases import Gate
from kg_pipeline.history.database import open_history
from kg_pipeline.history.decisions import REMOVING, Decision, all_decisions
from kg_pipeline.history.imports import import_by_id
from kg_pipeline.release.manifest import Manifest, current_manifest, find_manifest, part_of
from shapes.errors import InputError


def serves_removed(destination: Destination, kept: Manifest) -> bool:
    return bool(_decisions(destination, kept)[1])


def remake(destination: Destination, kept: Manifest) -> Manifest:
    """Publishes it. It has passed its gates before, so they do not stop it. Needs the build lock."""
    whole = find_manifest(destination.whole.state) if destination.view else None
    with _workspace_as_of(_without_store(destination), kept) as (work, intakes):
        return release(work, _order(destination, list(Gate)), intakes, _extend(kept), whole).manifest


def remake_views(destination: Destination, served: Manifest) -> list[Destination]:
    """Each gets the data and decisions of the destination's release. Returns the views. Needs the build lock."""
    if not (built := [(view, current) for view in destination.views if (current := current_manifest(view.state))]):
        return []
    order = _order(destination, [gate for gate in Gate if gate is not Gate.ROLLBACK])  # a view's own rollback stands
    with _workspace_as_of(destination, served) as (work, intakes):
        for view, current in built:
            own = [of for of in intakes if of.lasting.id in view.settings.sources]
            try:
                release(view_workspace(work, _without_store(view)), order, own, _extend(current), served)
            except InputError as error:
                print(f"Warning: {view.title} keeps its release until the next build. {error}", file=sys.stderr)
    return [view for view, _ in built]


def _without_store(destination: Destination) -> Destination:
    return replace(destination, settings=destination.settings.model_copy(update={"store": None}))


@contextmanager
def _workspace_as_of(destination: Destination, kept: Manifest) -> Iterator[tuple[Workspace, list[Intake]]]:
    record = read_record(destination.state, kept.id)
    applied, removing = _decisions(destination, kept)
    with open_workspace(destination.whole, None, scheduled=False) as work:
        intakes = []
        for source in (of for of in kept.sources if of.id in destination.settings.sources):
            with work.history.connect() as db:
                then = import_by_id(db, record.imports[source.id]) if record else None
            if intake := last_good(work, source.id, None, then):
                intakes.append(replace(intake, lasting=source))
        then_work = work.within(destination, part_of(destination.state, kept, "shapes"))
        yield replace(then_work, decisions=sorted([*applied, *removing], key=lambda of: of.id)), intakes
        work.outcome = f"went back to the data of release {kept.id}"


def _decisions(destination: Destination, kept: Manifest) -> tuple[list[Decision], list[Decision]]:
    """Those that the release obeys, and the later ones that hide or remove something."""
    with open_history(destination.whole.state) as history, history.connect() as db:
        decisions = all_decisions(db)
    obeyed = obeyed_by(destination, kept, decisions)
    return (
        [replace(of, undone_by=None, undone_at=None) for of in decisions if of.id in obeyed],
        [of for of in decisions if of.id not in obeyed and of.verb in REMOVING and not of.undone_at],
    )


def _order(destination: Destination, accept: list[Gate]) -> Order:
    return replace(standing_order(destination), accept=accept)


def _extend(like: Manifest) -> Extend | None:
    if "nlu" not in like.parts:
        return None
    from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts  # loads the encoder

    return add_assistant_parts

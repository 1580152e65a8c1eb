"""Tells what an upload changes from what else waits to be published, and would go out with it."""

from dataclasses import replace
from pathlib import Path

from gastgraph.assessing.graph_changes import GraphChanges, compare_graphs
from gastgraph.assessing.release_record import read_record
from gastgraph.lifecycle.building.fusing import fuse_sources
from gastgraph.lifecycle.building.intake import Intake, last_good
from gastgraph.lifecycle.building.workspace import Workspace
from gastgraph.lifecycle.importing.planning import Change
from gastgraph.lifecycle.importing.rehearsal import Rehearsal
from gastgraph.settings import Destination
from kg_pipeline.files import digest
from kg_pipeline.history.database import open_history
from kg_pipeline.history.decisions import standing_decisions
from kg_pipeline.reader import current_release_id
from kg_pipeline.release.manifest import Manifest, current_manifest, release_parts


def own_and_other_changes(
    destination: Destination, change: Change, rehearsal: Rehearsal
) -> tuple[GraphChanges, GraphChanges | None]:
    candidate, schema = rehearsal.candidate, rehearsal.work.schema
    served = candidate.current_part("fusion")
    without = _without_the_file(destination, change, rehearsal) or served
    others = compare_graphs(served, without, schema) if without else GraphChanges()
    return compare_graphs(without, candidate.folder("fusion"), schema), None if others == GraphChanges() else others


def basis_of(destination: Destination) -> str:
    """A preview is out of date once this has changed."""
    if not (release := current_release_id(destination.state)):
        return ""
    with open_history(destination.state) as history, history.connect() as db:
        return digest(release, [of.id for of in standing_decisions(db)], list(destination.settings.sources))


def _without_the_file(destination: Destination, change: Change, rehearsal: Rehearsal) -> Path | None:
    """The `fusion` part. While nothing else waits it is the served one, and costs nothing."""
    if not (current := current_manifest(destination.state)):
        return None
    work, intakes = rehearsal.work.within(destination, destination.folder / "shapes"), []
    for staged in rehearsal.intakes:
        source = staged.lasting.id
        if source not in change.sources:
            intakes.append(staged)
        elif source not in change.entries and (served := _as_served(work, source, current)):
            intakes.append(served)
    return fuse_sources(work, intakes, current)[1] if intakes else None


def _as_served(work: Workspace, source: str, current: Manifest) -> Intake | None:
    """Its last import may be one that is held back."""
    state, name = work.destination.state, f"source.{source}"
    if name not in current.parts or not (latest := last_good(work, source, None)):
        return None
    record = read_record(state, current.id)
    if not record or release_parts(state).folder(name, latest.snapshot.lasting_digest).name == current.parts[name]:
        return latest
    served = next((of for of in latest.revisions if of.id == record.imports.get(source)), None)
    return replace(latest, snapshot=(last_good(work, source, None, served) or latest).snapshot)

"""Tells what an upload changes from what else waits to be published, and would go out with it."""

from pathlib import Path

from gastgraph.assessing.graph_changes import GraphChanges, compare_graphs
from gastgraph.lifecycle.building.fusing import fuse_sources
from gastgraph.lifecycle.building.intake import last_good
from gastgraph.lifecycle.importing.planning import Change
from gastgraph.lifecycle.importing.rehearsal import Rehearsal
from gastgraph.settings import Destination
from kg_pipeline.files import digest
from kg_pipeline.history.database import open_history
from kg_pipeline.history.decisions import standing_decisions
from kg_pipeline.ingest.snapshot import LASTING_FILE
from kg_pipeline.reader import current_release_id
from kg_pipeline.release.manifest import current_manifest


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
    work, candidate = rehearsal.work.within(destination, destination.folder / "shapes"), rehearsal.candidate
    intakes, files = [], {}
    for staged in rehearsal.intakes:
        source = staged.lasting.id
        if source not in change.sources:
            intakes.append(staged)
            files[source] = candidate.folder(f"source.{source}") / LASTING_FILE
        elif source not in change.entries:
            part, earlier = candidate.current_part(f"source.{source}"), last_good(work, source, None)
            if part and earlier:
                intakes.append(earlier)
                files[source] = part / LASTING_FILE
    return fuse_sources(work, intakes, files, current)[1] if intakes else None

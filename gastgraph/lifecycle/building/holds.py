"""Keeps imports that were refused or rolled back out of later candidates, while the other sources go on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from gastgraph.lifecycle.building.intake import Intake, last_good
from gastgraph.lifecycle.building.orders import Order
from gastgraph.lifecycle.building.workspace import Workspace
from gastgraph.settings.releases import Gate
from kg_pipeline.files import read_graph
from kg_pipeline.ingest.snapshot import LASTING_FILE, Snapshot
from kg_pipeline.release.manifest import Manifest, read_stamped, release_parts, write_stamped
from kg_pipeline.terms import Triple

_FILE = "holds.json"
SAME_DATA = 0.5  # an import that repeats this share of the changes that were rolled back is the same bad data
# A suspect was one of several sources that changed, and the gates could not tell which was at fault.
Reason = Literal["rolled back", "refused", "suspect"]


@dataclass(frozen=True)
class Hold:
    reason: Reason
    bad: int  # the import that is kept out
    good: int | None  # the import that is served; None for a source that was new
    as_of: datetime | None  # of the good one
    latest: int  # the last import that was found to repeat the bad one


@dataclass(frozen=True)
class Holds:
    sources: dict[str, Hold] = field(default_factory=dict)
    withdrawn: tuple[str, ...] = ()  # the releases that were rolled back
    withdrawn_parts: tuple[str, ...] = ()  # what they had that the release in service lacks


_CODEC = TypeAdapter(Holds)


def read_holds(state: Path) -> Holds:
    remedy = "Restore it from a backup, or delete it; the next build may then undo a rollback."
    return _CODEC.validate_python(read_stamped(state / _FILE, remedy)) if (state / _FILE).exists() else Holds()


def write_holds(state: Path, holds: Holds) -> None:
    if holds != read_holds(state):
        write_stamped(state / _FILE, _CODEC.dump_python(holds, mode="json"))


def has_passed(state: Path, release: Manifest, source_id: str, snapshot: Snapshot) -> bool:
    """Whether the snapshot's lasting statements have been through the gates. A rollback leaves volatile facts alone."""
    part = release_parts(state).folder(f"source.{source_id}", snapshot.lasting_digest).name
    return part == release.parts.get(f"source.{source_id}") or part in read_holds(state).withdrawn_parts


def is_held(state: Path, intake: Intake) -> bool:
    """Whether a build would only find again that its latest lasting statements are to be kept out."""
    hold = read_holds(state).sources.get(intake.lasting.id)
    return hold is not None and hold.reason != "suspect" and hold.latest == intake.revisions[-1].id


def apply_holds(work: Workspace, order: Order, intakes: Sequence[Intake]) -> tuple[list[Intake], Holds]:
    """The intakes with held sources set back, and the holds that still stand."""
    holds = read_holds(work.destination.state)
    if Gate.ROLLBACK in (*order.accept, *work.destination.settings.gates.skip):
        # Only a build of every source brings back all that was rolled back.
        meant = order.named if order.due is not None and Gate.ROLLBACK in order.accept else holds.sources
        others = {of: hold for of, hold in holds.sources.items() if hold.reason != "rolled back" or of not in meant}
        still_held = tuple(f"source.{of}-" for of, hold in others.items() if hold.reason == "rolled back")
        parts = tuple(part for part in holds.withdrawn_parts if part.startswith(still_held))
        holds = replace(holds, sources=others, withdrawn_parts=parts)
    # Each scheduled run tries one suspect by itself, and so finds the one at fault.
    retried = next((of.lasting.id for of in intakes if _reason(holds, of) == "suspect"), None)
    chosen, standing = [], {}
    for intake in intakes:
        source = intake.lasting.id
        hold = holds.sources.get(source)
        if not hold or source == retried or source in order.pins or not _still_stands(work, order, hold, intake):
            chosen.append(intake)
            continue
        standing[source] = replace(hold, latest=intake.revisions[-1].id)
        if good := next((of for of in intake.revisions if of.id == hold.good), None):
            earlier = last_good(work.of_whole, source, None, good)
            assert earlier
            chosen.append(replace(earlier, lasting=replace(earlier.lasting, as_of=hold.as_of or good.as_of)))
    return chosen, replace(holds, sources=standing)


def holds_on(
    sources: Collection[str], reason: Reason, bad: dict[str, int], good: dict[str, int], served: Manifest
) -> dict[str, Hold]:
    as_of = {source.id: source.as_of for source in served.sources}
    return {source: Hold(reason, bad[source], good.get(source), as_of.get(source), bad[source]) for source in sources}


def _reason(holds: Holds, intake: Intake) -> str | None:
    hold = holds.sources.get(intake.lasting.id)
    return hold.reason if hold else None


def _still_stands(work: Workspace, order: Order, hold: Hold, intake: Intake) -> bool:
    imports, latest = {of.id: of for of in intake.revisions}, intake.revisions[-1]
    if hold.bad not in imports:
        return False
    is_same = imports[hold.bad].lasting_digest == latest.lasting_digest
    if hold.reason != "rolled back":
        # A person's build puts it to the gates again.
        return is_same and order.due is not None and intake.lasting.id not in order.named
    if is_same or hold.latest == latest.id:
        return True

    def lasting(import_id: int | None) -> set[Triple]:
        then = last_good(work.of_whole, intake.lasting.id, None, imports[import_id]) if import_id in imports else None
        return set(read_graph(then.snapshot.folder / LASTING_FILE)) if then else set()

    good, bad, new = lasting(hold.good), lasting(hold.bad), set(read_graph(intake.snapshot.folder / LASTING_FILE))
    # A value that is wrong and then corrected is gone both times, so only a loss that nothing replaced counts.
    added = bad - good
    replaced = {triple[:2] for triple in added}
    lost = {triple for triple in good - bad if triple[:2] not in replaced}
    refilled = {triple[:2] for triple in new - good}
    repeated = len(added & new) + sum(triple[:2] not in refilled for triple in lost - new)
    return repeated >= SAME_DATA * (len(added) + len(lost)) > 0

"""Imports one source: fetch, map, refuse a sharp loss, record. One that fails keeps its last good data."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from gastgraph.assessing.verdict import Fault, Refused
from gastgraph.lifecycle.building.workspace import Workspace
from gastgraph.settings import SourceSettings
from gastgraph.settings.releases import Gate
from kg_pipeline.claims.findings import (
    FINDINGS_FILE,
    HIDDEN_OR_STRUCK,
    UNREADABLE,
    Finding,
    printable,
    read_findings,
    write_findings,
)
from kg_pipeline.files import digest, read_graph, triples_in
from kg_pipeline.history.decisions import standing_decisions
from kg_pipeline.history.imports import (
    Import,
    changes_since,
    latest_import,
    names_after,
    record_import,
    redate_future,
    revisions,
    statements_after,
)
from kg_pipeline.history.journal import SourceState, StageRun, save_source_state, source_state
from kg_pipeline.ingest.cut_files import find_cut
from kg_pipeline.ingest.fetch import Feed
from kg_pipeline.ingest.snapshot import EMPTY, LASTING_FILE, Snapshot, read_snapshot, write_snapshot
from kg_pipeline.partitions import ClusterError
from kg_pipeline.release.manifest import Source
from kg_pipeline.terms import NAME, Triple
from shapes.errors import InputError

if TYPE_CHECKING:
    from gastgraph.lifecycle.building.feeds import Reading

SHARP_SHRINK = 0.5  # of its size at the last import
_SMALLEST_LOSS = 5  # a handful of events may well halve


@dataclass(frozen=True)
class Intake:
    """A source's data as this build serves it."""

    settings: SourceSettings
    snapshot: Snapshot
    lasting: Source  # as of the last change to its lasting statements
    volatile: Source  # as of the last time that it was read
    revisions: list[Import]
    is_restored: bool  # from the history, and not as it was mapped


def read_source(
    work: Workspace,
    source_id: str,
    feeds: Path,
    *,
    as_of: datetime | None,
    accept_shrink: bool,
    guard: Callable[[Snapshot], None],
) -> None:
    """Import the source's feed. A fault leaves the history as it is, flags the source and is raised again.

    The caller holds the source's lock.
    """
    from gastgraph.lifecycle.building.feeds import Origin  # publishing decisions reads no feed

    settings = work.destination.settings.sources[source_id]
    try:
        with work.progress.stage(f"Map {source_id}") as stage:
            reading = Origin(work, source_id, feeds).read()
            snapshot = map_source(work, source_id, reading, stage)
            # Not the build's start: a schedule may have read the source since.
            clock, assumed = datetime.now(UTC), _unless_future(work, as_of)
            now = work.destination.zoned(assumed or clock)
            as_of = _unless_future(work, settings.as_of) or assumed or min(reading.feed.modified, now)
            as_of = work.destination.zoned(as_of)
            with work.history.connect() as db:
                last, earlier = latest_import(db, source_id), _last_mapped(work, source_state(db, source_id))
            if not accept_shrink:
                refuse_damaged(work, source_id, reading, snapshot)
            guard(snapshot)
            with work.recording() as db:
                redate_future(db, source_id, datetime.now(UTC))
                added, removed = record_import(
                    db, source_id, snapshot, build=work.build, as_of=as_of, now=now, earlier=earlier
                )
                save_source_state(db, SourceState(source_id, now, None, reading.inputs, as_of))
            stage.counts |= {"added": added, "removed": removed} if last else {}
    except ClusterError:
        raise  # no fault of the source
    except Exception as error:
        with work.recording() as db:
            state = source_state(db, source_id) or SourceState(source_id, work.recorded_at)
            save_source_state(db, replace(state, checked_at=work.recorded_at, problem=str(error) or repr(error)))
        raise


def last_good(
    work: Workspace, source_id: str, pin: datetime | None, earlier_import: Import | None = None
) -> Intake | None:
    """The source as of its latest import, of the one that was valid at `pin`, or of `earlier_import`."""
    settings = work.destination.settings.sources[source_id]
    with work.history.connect() as db:
        last, state = earlier_import or latest_import(db, source_id, at=pin), source_state(db, source_id)
        if not last or not state:
            return None

        def restore(folder: Path) -> None:
            write_snapshot(statements_after(db, last), work.schema, folder)
            write_findings(folder, [] if is_past else _last_found(work, source_id))

        name, inputs = f"source.{source_id}", digest(work.rules, state.inputs)
        is_past = bool(pin or earlier_import)
        if is_restored := is_past or not work.cache.folder(name, inputs).exists():
            inputs = digest(work.rules, last, is_past)
        snapshot = read_snapshot(work.cached(name, inputs, restore))
        earlier = revisions(db, last)

    def source(as_of: datetime) -> Source:
        as_of = work.destination.zoned(as_of if is_past else _unless_future(work, settings.as_of) or as_of)
        # A fixed offset, as when it is read back from a manifest, so that the two compare equal in any hour.
        as_of = datetime.fromisoformat(as_of.isoformat(timespec="seconds"))
        return Source(source_id, settings.supplier, settings.provider, settings.licence, as_of)

    read_as_of = last.as_of if is_past else state.as_of or last.as_of
    return Intake(
        settings, snapshot, source(min(earlier[-1].as_of, read_as_of)), source(read_as_of), earlier, is_restored
    )


def _last_mapped(work: Workspace, state: SourceState | None) -> Snapshot | None:
    folder = work.cache.folder(f"source.{state.source}", digest(work.rules, state.inputs)) if state else None
    return read_snapshot(folder) if folder and folder.exists() else None


def _last_found(work: Workspace, source_id: str) -> list[Finding]:
    """What its mapping could not take. The history has only what it took, and new code or shapes empty the cache."""
    state = work.destination.whole.state
    found = read_findings(state) if (state / FINDINGS_FILE).exists() else []
    return [of for of in found if of.source == source_id and of.constraint in (UNREADABLE, HIDDEN_OR_STRUCK, EMPTY)]


def map_source(work: Workspace, source_id: str, reading: "Reading", stage: StageRun) -> Snapshot:
    from gastgraph.lifecycle.building.snapshots import make_snapshot

    def make(folder: Path) -> None:
        with work.history.connect() as db:
            earlier = _last_mapped(work, source_state(db, source_id))
        make_snapshot(work, source_id, reading, earlier, folder)

    snapshot = read_snapshot(work.cached(f"source.{source_id}", digest(work.rules, reading.inputs), make, stage))
    unreadable = sum(finding.constraint == UNREADABLE for finding in read_findings(snapshot.folder))
    stage.counts = {"statements": snapshot.statements, "volatile": snapshot.volatile, "unreadable": unreadable}
    return snapshot


def refuse_damaged(work: Workspace, source_id: str, reading: "Reading", snapshot: Snapshot) -> None:
    """Compares a feed with the source's last import."""
    with work.history.connect() as db:
        last, state = latest_import(db, source_id), source_state(db, source_id)
    if last and state:
        _refuse_cut(work, state, reading)
        _refuse_shrink(source_id, last, snapshot, reading.feed)
        _refuse_renumbering(work, last, _last_mapped(work, state), snapshot)


def _refusal(error: InputError, source_id: str, code: str, **values: int | float | str) -> Refused:
    return Refused.like(error, Fault(Gate.SIZE, error.problem, source_id, code, values))


def _unless_future(work: Workspace, moment: datetime | None) -> datetime | None:
    return moment if moment and work.destination.zoned(moment) <= datetime.now(UTC) else None


def _refuse_cut(work: Workspace, state: SourceState, reading: "Reading") -> None:
    last_good_folder = work.cache.folder(f"source.{state.source}", digest(work.rules, state.inputs))
    if state.inputs != reading.inputs and (cut := find_cut(reading.feed, last_good_folder)):
        remedy = (
            f"Export it again. If it is whole, end it with a line break or build with --accept-shrink {state.source}."
        )
        problem = f"it seems cut off inside row {cut[1]}"
        error = InputError(problem, file=cut[0], place=f"source {state.source}", remedy=remedy)
        raise _refusal(error, state.source, "cut", row=cut[1])


def _refuse_renumbering(work: Workspace, last: Import, earlier: Snapshot | None, snapshot: Snapshot) -> None:
    """Where ids are row numbers, sorting the list would hand a curator's decision to another thing."""
    if last.lasting_digest == snapshot.lasting_digest:
        return
    with work.history.connect() as db:
        if not (decided := {anchor[0]: of for of in standing_decisions(db) for anchor in (*of.records, *of.others)}):
            return
        if (changed := changes_since(last, earlier, snapshot)) is None:
            before, after = names_after(db, last), _names(read_graph(snapshot.folder / LASTING_FILE))
        else:
            before, after = (_names(triples_in("".join(of[side] for of in changed.values()))) for side in (0, 1))
    if changed is None and not any(record in decided for record, _ in before):
        return
    renamed = {record for record, _ in after} - {record for record, _ in before & after}
    moved = {name for _, name in after - before} & {name for _, name in before - after}
    for record, name in sorted(before ^ after):
        if record in decided and record in renamed and name in moved:
            decision = decided[record]
            problem = f"its ids have moved: decision {decision.id} on {decision.label} would apply to another thing"
            remedy = "Make the mapping's subject of lasting columns, and decide anew. "
            remedy += f"If the ids are right, build with --accept-shrink {last.source}."
            error = InputError(printable(problem), place=f"source {last.source}", remedy=remedy)
            raise _refusal(error, last.source, "renumbered", name=decision.label)


def _names(triples: Iterable[Triple]) -> set[tuple[str, str]]:
    return {(record, name) for record, step, name in triples if step == NAME[0]}


def _refuse_shrink(source_id: str, last: Import, snapshot: Snapshot, feed: Feed) -> None:
    # Names are counted apart: without them things are left out, though few statements are missing.
    sizes = {
        "records": (last.records, snapshot.records),
        "named records": (last.named, snapshot.named),
        "statements": (last.statements, snapshot.statements),
    }
    for what, (before, after) in sizes.items():
        lost_enough = before - after >= _SMALLEST_LOSS * (10 if what == "statements" else 1)
        if before and (not after or (after < before * SHARP_SHRINK and lost_enough)):
            change = f"shrank from {before:,} to {after:,} {what}" if snapshot.statements else "came back empty"
            error = InputError(
                f"it {change}",
                file=", ".join(str(files[0]) for files in feed.files.values()),
                place=f"source {source_id}",
                remedy=f"If that is right, build with --accept-shrink {source_id}.",
            )
            raise _refusal(error, source_id, "shrunk" if snapshot.statements else "empty")

"""Takes a change through a build and its gates without importing or publishing anything.

The parts that it makes are stored as any build's, so the build that follows does not make them again.
"""

import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from gastgraph.assessing.verdict import Fault, Refused
from gastgraph.lifecycle.building.candidate import Candidate
from gastgraph.lifecycle.building.feeds import Origin
from gastgraph.lifecycle.building.holds import apply_holds
from gastgraph.lifecycle.building.intake import Intake, last_good, map_source, refuse_damaged
from gastgraph.lifecycle.building.orders import Order, standing_order
from gastgraph.lifecycle.building.workspace import Workspace, open_workspace
from gastgraph.lifecycle.gates.judging import GateRun
from gastgraph.lifecycle.importing.planning import Change
from gastgraph.lifecycle.onboarding.adding import write_words
from gastgraph.lifecycle.releasing import Extend, verify
from gastgraph.settings import Destination, SourceSettings, settings_from
from gastgraph.settings.releases import Gate
from gastgraph.storage.editing import write_text
from kg_pipeline.claims.findings import Finding
from kg_pipeline.fusion.stage import read_summary
from kg_pipeline.history.imports import Import, latest_import, revisions
from kg_pipeline.ingest.snapshot import Snapshot
from kg_pipeline.release.manifest import Source, current_manifest
from shapes.errors import InputError


@dataclass(frozen=True)
class Rehearsal:
    work: Workspace
    candidate: Candidate
    intakes: list[Intake]
    snapshots: list[Snapshot]  # of the sources that read the file
    findings: list[Finding]  # theirs
    faults: list[Fault]


@contextmanager
def rehearse(
    destination: Destination,
    change: Change,
    now: datetime | None,
    accept: Collection[Gate] = (),
    extend: Extend | None = None,
) -> Iterator[Rehearsal]:
    """With `extend`, the conversations are tested too. The caller holds the build lock."""
    standing = standing_order(destination)
    order = Order(standing.feeds, standing.pins, accept=accept, due=change.sources, named=change.sources)
    if pinned := [source for source in change.sources if source in order.pins]:
        raise InputError(f"{pinned[0]} is fixed to an earlier date", remedy="Ask whoever runs the server to lift that.")
    with TemporaryDirectory() as scratch:
        stage = Path(scratch)
        staged = _staged(destination, change, stage)
        (feeds := _mirrored(order.feeds, stage)).mkdir(parents=True, exist_ok=True)
        try:
            with open_workspace(staged, now, scheduled=True, shapes=stage / "shapes") as work:
                work.outcome = "an upload was tried out"
                yield _build(work, order, feeds, extend)
        except InputError as error:
            if str(error.file).startswith(scratch):
                error.file = Path(str(error.file)).name
            raise


def _build(work: Workspace, order: Order, feeds: Path, extend: Extend | None) -> Rehearsal:
    faults: list[Fault] = []
    offered = {source: _read(work, order, source, feeds, faults) for source in order.named}
    every = (offered.get(of) or last_good(work, of, order.pins.get(of)) for of in work.destination.settings.sources)
    chosen, holds = apply_holds(work, order, list(filter(None, every)))
    faults += [
        Fault(Gate.ROLLBACK, "it repeats what was rolled back", source, "repeats")
        for source in offered.keys() & holds.sources.keys()
    ]
    kept = {intake.lasting.id: intake for intake in chosen} | offered
    intakes = [kept[source] for source in work.destination.settings.sources if source in kept]
    current = current_manifest(work.destination.state)
    gate_run, candidate = GateRun(work, order, intakes, current), Candidate(work, intakes, current)
    findings = verify(work, candidate, intakes, intakes)
    if not read_summary(candidate.folder("fusion")).entities:
        raise InputError("the file holds nothing that guests could be told")
    gate_run.judge_graph(candidate, findings)
    if extend and not faults and not gate_run.has_failed:
        extend(candidate)
        gate_run.run_conversation_tests(candidate)
    told = {fault.gate for fault in faults}  # a file that is cut off has fewer things too
    failed = (result for result in gate_run.results if result.outcome == "failed" and result.gate not in told)
    faults += [fault for result in failed for fault in result.faults]
    own = [finding for finding in findings if finding.source in offered]
    return Rehearsal(work, candidate, intakes, [intake.snapshot for intake in offered.values()], own, faults)


def _read(work: Workspace, order: Order, source_id: str, feeds: Path, faults: list[Fault]) -> Intake:
    with work.progress.stage(f"Try {source_id}") as stage:
        reading = Origin(work, source_id, feeds).read()
        snapshot = map_source(work, source_id, reading, stage)
    try:
        if Gate.SIZE not in order.accept:
            refuse_damaged(work, source_id, reading, snapshot)
    except Refused as refused:
        faults += refused.faults
    with work.history.connect() as db:
        earlier = revisions(db, last) if (last := latest_import(db, source_id)) else []
    if not last or last.lasting_digest != snapshot.lasting_digest:
        earlier.append(_as_import(work, source_id, snapshot))
    settings, as_of = work.destination.settings.sources[source_id], earlier[-1].as_of
    lasting = Source(source_id, settings.supplier, settings.provider, settings.licence, work.destination.zoned(as_of))
    return Intake(settings, snapshot, lasting, replace(lasting, as_of=work.recorded_at), earlier, is_restored=False)


def _as_import(work: Workspace, source_id: str, of: Snapshot) -> Import:
    """As the history would record it. No real import has the id 0."""
    at, digests, sizes = (
        work.recorded_at,
        (of.lasting_digest, of.volatile_digest),
        (of.records, of.named, of.statements),
    )
    return Import(0, source_id, None, work.build, at, at, at, True, *digests, *sizes)


def _staged(destination: Destination, change: Change, stage: Path) -> Destination:
    """The destination with the change's sources, whose files lie in `stage`."""
    if (destination.folder / "shapes").is_dir():
        shutil.copytree(destination.folder / "shapes", stage / "shapes")
    (copy := _mirrored(change.feed.path, stage)).parent.mkdir(parents=True)
    shutil.copyfile(change.file, copy)

    def moved(value: Any) -> Any:
        """A feed that is named by its whole path is not looked for under the feeds' folder."""
        if isinstance(value, dict):
            return {key: moved(inner) for key, inner in value.items()}
        is_whole = isinstance(value, str) and Path(change.feed.access).is_absolute()
        return value.replace(change.feed.access, str(copy)) if is_whole else value

    for name, text in change.texts.items():
        if name.endswith(".ttl"):
            write_text(stage / name, text)
    sources = dict(destination.settings.sources)
    for source_id in change.sources:
        entry = moved(change.entries.get(source_id) or sources[source_id].model_dump(exclude_unset=True))
        if mapping := entry.get("mapping"):
            text = change.texts.get(mapping) or (destination.folder / mapping).read_text(encoding="utf-8-sig")
            entry["mapping"] = str(stage / "mappings" / source_id / Path(mapping).name)
            write_text(Path(entry["mapping"]), moved(text))
        sources[source_id] = SourceSettings.model_validate(entry)
    settings = destination.settings.model_copy(update={"sources": sources})
    if change.basics:
        settings = settings_from(change.basics.model_dump() | {"sources": sources})
    write_words(stage, change.planner.sources, settings.languages, change.planner.vocabulary)
    return replace(destination, settings=settings)


def _mirrored(path: Path, stage: Path) -> Path:
    return stage / "files" / path.relative_to(path.anchor)

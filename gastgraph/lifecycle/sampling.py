"""`build --sample`: every level of checking on a small slice. Nothing is imported or published."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice
from pathlib import Path

from gastgraph.assessing import score_release
from gastgraph.lifecycle.building.candidate import Candidate
from gastgraph.lifecycle.building.feeds import Origin
from gastgraph.lifecycle.building.intake import Intake, map_source
from gastgraph.lifecycle.building.orders import standing_order
from gastgraph.lifecycle.building.progress import Progress
from gastgraph.lifecycle.building.views import part_of_source
from gastgraph.lifecycle.building.volatile import draft_overlay
from gastgraph.lifecycle.building.workspace import Workspace, open_workspace
from gastgraph.lifecycle.source_checks import SourceChecks
from gastgraph.settings import Destination
from gastgraph.settings.releases import ViewSettings
from gastgraph.storage import locks
from kg_pipeline.assessment.model import Assessment
from kg_pipeline.checks import summaries
from kg_pipeline.checks.constructs import ConstructReport, check_constructs
from kg_pipeline.checks.declarations import load_tests
from kg_pipeline.checks.mappings import MappingFault
from kg_pipeline.checks.reported import FILE, Reported, add_reported, read_reported
from kg_pipeline.checks.slicing import slice_sources
from kg_pipeline.claims.findings import Finding, read_findings, summarise
from kg_pipeline.claims.ledger import Ledger
from kg_pipeline.claims.notes import Repair
from kg_pipeline.files import digest, read_graph
from kg_pipeline.ingest.snapshot import LASTING_FILE, VOLATILE_FILE
from kg_pipeline.release.manifest import Source
from kg_pipeline.terms import Triple, from_line
from shapes.model import ROOT_CLASS

_VOLATILE = 500  # statements of each source
_VIEW = ".sample"  # no view of the settings can have this id


@dataclass(frozen=True)
class Sample:
    statements: int
    mappings: list[MappingFault]
    unreadable: list[Finding]
    constructs: dict[str, ConstructReport]
    findings: list[Finding]
    repairs: list[Repair]
    assessment: Assessment
    reported: list[Reported]
    gone: list[Reported]  # from their feeds

    @property
    def has_errors(self) -> bool:
        return any(of.is_error for of in self.mappings) or any(of.has_errors for of in self.constructs.values())

    def lines(self) -> Iterator[str]:
        total = self.assessment.total
        yield f"Sample: {total.things:,} things and {self.statements:,} statements. Nothing is published."
        yield from ("", *summaries.mapping_lines(self.mappings))
        yield from ("", f"Syntax. Unreadable values in the whole feeds: {len(self.unreadable):,}")
        yield from summarise(self.unreadable)
        yield from ("", *summaries.construct_lines(self.constructs))
        yield from (
            "",
            f"Shapes. Findings: {len(self.findings):,}, repairs: {len(self.repairs):,}",
            *summarise(self.findings),
        )
        scores = ", ".join(f"{dimension} {score:.0f}" for dimension, score in total.dimensions.items())
        yield from ("", f"Quality of the sample: {total.score:.1f} ({scores})")
        yield from ("", f"The records of {FILE}") if self.reported else ()
        for kept in self.reported:
            note = ", as it was reported; the feed no longer has it" if kept in self.gone else ""
            yield f"  {kept.source}: {kept.record}{note}"
            yield from [f"    {line}" for line in self._outcomes_of(kept)] or ["    no check finds a fault"]

    def _outcomes_of(self, kept: Reported) -> Iterator[str]:
        for repair in (of for of in self.repairs if (of.source, of.record) == (kept.source, kept.record)):
            yield f"repaired: {repair.property} {repair.old!r} to {repair.new!r}"
        for finding in (of for of in self.findings if (of.source, of.record) == (kept.source, kept.record)):
            value = "" if finding.value is None else f" {finding.value!r}"
            yield f"{finding.action}: {finding.property}{value}: {finding.message}"


def run_sample(
    destination: Destination, *, feeds: Path | None = None, now: datetime | None = None, add: Sequence[str] = ()
) -> Sample:
    """A source is mapped whole when its feed or mapping has changed, and the next build reuses that."""
    mappings = SourceChecks(destination.folder).mapping_faults()
    with locks.building(destination), open_workspace(destination, now, scheduled=False) as logged:
        logged.outcome = "a sample was checked"
        work = replace(logged, progress=Progress(logged.progress.log, quiet=True))
        root = feeds or standing_order(destination).feeds
        intakes = [_read(work, source_id, root) for source_id in destination.settings.sources]
        graphs = {of.lasting.id: list(read_graph(of.snapshot.folder / LASTING_FILE)) for of in intakes}
        if add:
            add_reported(destination.folder, add, graphs)
        reported = read_reported(destination.folder)
        destination.require_sources([of.source for of in reported], place=f"as {FILE} names it")
        gone = _add_missing_records(reported, graphs)
        sliced = slice_sources(graphs, [f"<{of.record}>" for of in reported])
        findings, repairs, assessment = _fuse(work, intakes, sliced)
        tests = load_tests(work.shapes)
        live = {of.lasting.id: islice(read_graph(of.snapshot.folder / VOLATILE_FILE), _VOLATILE) for of in intakes}
        constructs = {of: check_constructs([*sliced[of], *live[of]], tests, work.schema) for of in sliced}
        unreadable = [finding for of in intakes for finding in read_findings(of.snapshot.folder)]
    statements = sum(map(len, sliced.values()))
    return Sample(statements, mappings, unreadable, constructs, findings, repairs, assessment, reported, gone)


def _read(work: Workspace, source_id: str, feeds: Path) -> Intake:
    settings = work.destination.settings.sources[source_id]
    with locks.lock(work.destination, locks.reading(source_id)), work.progress.stage(f"Map {source_id}") as stage:
        reading = Origin(work, source_id, feeds).read()
        snapshot = map_source(work, source_id, reading, stage)
    as_of = work.destination.zoned(settings.as_of or min(reading.feed.modified, work.now))
    source = Source(source_id, settings.supplier, settings.provider, settings.licence, as_of)
    return Intake(settings, snapshot, source, source, [], is_restored=False)


def _add_missing_records(reported: Sequence[Reported], graphs: Mapping[str, list[Triple]]) -> list[Reported]:
    subjects = {source: {triple[0] for triple in graphs[source]} for source in {of.source for of in reported}}
    gone = [of for of in reported if f"<{of.record}>" not in subjects[of.source]]
    for of in gone:
        saved = (from_line(f"{line}\n") for line in of.statements.split("\n") if line)
        graphs[of.source].extend(triple for triple in saved if triple[0] not in subjects[of.source])
    return gone


def _fuse(
    work: Workspace, intakes: Sequence[Intake], sliced: Mapping[str, list[Triple]]
) -> tuple[list[Finding], list[Repair], Assessment]:
    whole = work.destination
    settings = whole.settings.model_copy(update={"views": {_VIEW: ViewSettings(classes=(ROOT_CLASS,))}})
    view = Destination(whole.folder, settings, _VIEW, whole)
    own = work.within(view, work.shapes)
    try:
        parts = [
            part_of_source(own, of, digest(work.rules, sliced[of.lasting.id]), sliced.__getitem__) for of in intakes
        ]
        candidate = Candidate(own, parts, None)
        fusion = candidate.folder("fusion")
        findings = [*read_findings(fusion), *draft_overlay(own, intakes, fusion).findings]
        return findings, Ledger(fusion).repairs(), score_release(view, candidate.manifest, {}, work.now)
    finally:
        shutil.rmtree(view.state, ignore_errors=True)

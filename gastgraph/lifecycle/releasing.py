"""From sources to a release of the destination or of a view: a candidate is made, judged, extended and published."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from gastgraph.assessing.graph_changes import GraphChanges, compare_graphs
from gastgraph.assessing.release_record import Record, Refusal, write_record, write_refusal
from gastgraph.assessing.verdict import GateError
from gastgraph.lifecycle.building.candidate import Candidate
from gastgraph.lifecycle.building.fusing import remember_served
from gastgraph.lifecycle.building.holds import Holds, Reason, apply_holds, holds_on, write_holds
from gastgraph.lifecycle.building.intake import Intake
from gastgraph.lifecycle.building.orders import ORDERED_BY, Order
from gastgraph.lifecycle.building.publishing import send_graph, store_may_lag, switch_store
from gastgraph.lifecycle.building.views import narrowed, own_shape_file
from gastgraph.lifecycle.building.volatile import draft_overlay
from gastgraph.lifecycle.building.workspace import Workspace
from gastgraph.lifecycle.gates.evidence import while_counting
from gastgraph.lifecycle.gates.judging import GateRun
from gastgraph.lifecycle.live import switch_overlay
from gastgraph.lifecycle.retention import forget_earlier, thin_out
from gastgraph.settings import SETTINGS_FILE
from gastgraph.storage import locks
from kg_pipeline.assessment.dimensions import Remedy
from kg_pipeline.assessment.model import Assessment
from kg_pipeline.assessment.trend import extend_trend
from kg_pipeline.claims.findings import FINDINGS_FILE, Finding, as_json_lines, read_findings, summarise
from kg_pipeline.files import replace_file
from kg_pipeline.fusion.stage import read_summary
from kg_pipeline.history.decisions import Decision, standing_decisions
from kg_pipeline.release.live import write_overlay
from kg_pipeline.release.manifest import Manifest, current_manifest, part_of, publish
from shapes.errors import InputError

Extend = Callable[[Candidate], None]


@dataclass(frozen=True)
class Released:
    intakes: list[Intake]  # as they are served: a held source's is an earlier one
    manifest: Manifest
    outcome: str


def release(
    work: Workspace, order: Order, offered: Sequence[Intake], extend: Extend | None, whole: Manifest | None = None
) -> Released:
    """For a view, `whole` is the destination's release. A GateError or StoreError leaves the current one serving."""
    state, scheduled = work.destination.state, order.due is not None
    current = current_manifest(state)
    chosen, holds = apply_holds(work, order, offered)
    for source, hold in holds.sources.items():
        work.progress.say(f"{source} is held back: it repeats what was {hold.reason}. --accept rollback takes it.")
    intakes = chosen
    work = replace(work, decisions=(decisions := _decisions(work)))
    if whole:
        work, intakes = narrowed(work, chosen, part_of(work.destination.whole.state, whole, "fusion"))
    gate_run = GateRun(work, order, intakes, current)
    candidate = while_counting(work, intakes, lambda: Candidate(work, intakes, current))
    findings = verify(work, candidate, intakes, chosen)
    _report(work, candidate, findings)
    with work.progress.stage("Assess and judge") as stage:
        assessment = gate_run.judge_graph(candidate, findings)
        stage.counts = {"gates failed": sum(result.outcome == "failed" for result in gate_run.results)}
    if not gate_run.has_failed:
        if extend:
            _extend(work, candidate, extend)
        if not (scheduled and current and candidate.repeats(current)):
            gate_run.run_conversation_tests(candidate)
    if gate_run.has_failed:
        raise _refuse(work, gate_run, candidate, current, holds)
    send_graph(work.destination, candidate.release, work.progress)
    is_new = not (current and candidate.repeats(current))
    record = replace(_record(work, gate_run, candidate, is_new=is_new), decisions=tuple(of.id for of in decisions))

    with work.progress.stage("Publish") as stage, locks.lock(work.destination.whole, locks.OVERLAY):
        served = current if current and not is_new else candidate.manifest
        if not whole and (not current or current.parts["fusion"] != served.parts["fusion"]):
            remember_served(work, candidate.folder("fusion"), candidate.current_part("fusion"), served.id)
        switch_overlay(work, served, whole or served, order.pins, afresh=gate_run.is_rescoped)
        if is_new or not scheduled:
            write_record(state, served.id, record)
        if is_new:
            publish(state, served)
        else:
            stage.outcome = "unchanged"
        extend_trend(state, replace(assessment, release=served.id, at=work.recorded_at))
        write_holds(state, holds)
        if not holds.sources:
            write_refusal(state, None)
        # What a view no longer picks must not come back through a rollback or an export.
        (forget_earlier if gate_run.is_rescoped else thin_out)(work.destination)
        with store_may_lag(work.destination):
            switch_store(work.destination)
    outcome = f"release {served.id} is {'published' if is_new else 'up to date'}"
    outcome += f", but for what is held back of {', '.join(holds.sources)}" if holds.sources else ""
    work.progress.say(_summary(gate_run, assessment))
    if is_new or not scheduled:
        print(f"{work.destination.title}: {outcome}.", file=sys.stderr)
    return Released(chosen, served, outcome)


def _record(work: Workspace, gate_run: GateRun, candidate: Candidate, *, is_new: bool) -> Record:
    """A release that is only confirmed keeps its publisher and its changes."""
    record = gate_run.record()
    if is_new:
        return replace(record, by=ORDERED_BY.get(), changes=changes_of(work, candidate))
    return replace(record, by=earlier.by, changes=earlier.changes) if (earlier := gate_run.earlier) else record


def changes_of(work: Workspace, candidate: Candidate) -> GraphChanges:
    return compare_graphs(candidate.current_part("fusion"), candidate.folder("fusion"), work.schema)


def _decisions(work: Workspace) -> Sequence[Decision]:
    """Read once, so that the release's record names exactly those that it obeys."""
    with work.history.connect() as db:
        return standing_decisions(db) if work.decisions is None else work.decisions


def verify(work: Workspace, candidate: Candidate, intakes: Sequence[Intake], whole: Sequence[Intake]) -> list[Finding]:
    """Drafts the candidate's overlay, and gathers all findings."""
    fusion = candidate.folder("fusion")
    overlay = draft_overlay(work, whole, fusion)
    write_overlay(candidate.overlay, overlay.layers)
    unreadable = [finding for intake in intakes for finding in read_findings(intake.snapshot.folder)]
    return [*unreadable, *read_findings(candidate.folder("report")), *overlay.findings]


def _report(work: Workspace, candidate: Candidate, findings: Sequence[Finding]) -> None:
    fusion, file = candidate.folder("fusion"), work.destination.state / FINDINGS_FILE
    replace_file(file, as_json_lines(findings))
    if findings:
        work.progress.say("\n".join([*summarise(findings), f"        All {len(findings):,} findings: {file}"]))
    if not read_summary(fusion).entities:
        view, settings = work.destination.view, work.destination.folder / SETTINGS_FILE
        if view:
            raise InputError("it picks nothing", file=settings, place=f"views.{view}", remedy="Widen the view.")
        remedy = f"See {file}, and check each mapping's iterator and required properties."
        raise InputError("the sources give nothing to serve", file=settings, remedy=remedy)


def _extend(work: Workspace, candidate: Candidate, extend: Extend) -> None:
    try:
        extend(candidate)
    except InputError as error:
        error.file = own_shape_file(work.destination, candidate.folder("shapes"), error.file)
        raise


def _refuse(
    work: Workspace, gate_run: GateRun, candidate: Candidate, current: Manifest | None, holds: Holds
) -> GateError:
    """Holds back the sources at fault, so that schedules go on with the others."""
    state = work.destination.state
    if current and gate_run.earlier:
        changed = gate_run.changed(candidate)
        named = {fault.source for result in gate_run.results if result.outcome == "failed" for fault in result.faults}
        at_fault = [source for source in changed if source in named or len(changed) == 1]
        reason: Reason = "refused" if at_fault else "suspect"
        new = holds_on(at_fault or changed, reason, gate_run.record().imports, gate_run.earlier.imports, current)
        write_holds(state, replace(holds, sources=holds.sources | new))
    write_refusal(state, Refusal(work.recorded_at, tuple(gate_run.results)))
    # Its parts stay, so that accepting it trains nothing again.
    thin_out(work.destination, spare=candidate.manifest.parts.values())
    serving = f"release {current.id} keeps serving" if current else "nothing is published"
    return GateError(gate_run.results, f"the candidate of {work.destination.title} is refused, and {serving}")


def _summary(gate_run: GateRun, assessment: Assessment) -> str:
    outcomes = dict.fromkeys(result.outcome for result in gate_run.results)
    gates = (f"{of} {', '.join(result.gate for result in gate_run.results if result.outcome == of)}" for of in outcomes)
    called = " and ".join(remedy for remedy in Remedy if assessment.calls_for(remedy))
    advice = f"; `gastgraph assess` says where it calls for {called}" if called else ""
    return f"Gates: {'; '.join(gates)}.\nQuality: {assessment.total.score:.1f} of 100{advice}."

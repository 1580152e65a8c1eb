"""The gates for an import that changes only volatile facts, which reach guests without a release."""

from dataclasses import replace

from gastgraph.assessing.release_record import read_record
from gastgraph.assessing.verdict import GateError, GateResult
from gastgraph.lifecycle.building.holds import has_passed
from gastgraph.lifecycle.building.orders import Order
from gastgraph.lifecycle.building.volatile import verified_facts
from gastgraph.lifecycle.building.workspace import Workspace
from gastgraph.lifecycle.gates.evidence import gather_evidence
from gastgraph.lifecycle.gates.sources import Comparison, beyond_limits
from gastgraph.settings.releases import Gate
from kg_pipeline.claims.findings import read_findings
from kg_pipeline.history.imports import is_always_same_volatile
from kg_pipeline.ingest.snapshot import Snapshot
from kg_pipeline.release.manifest import current_manifest, release_parts


def guard_volatile(work: Workspace, order: Order, source_id: str, snapshot: Snapshot) -> None:
    state, settings = work.destination.state, work.destination.settings.gates
    current = current_manifest(state)
    if not current or not has_passed(state, current, source_id, snapshot):
        return  # the next candidate's gates judge it
    with work.history.connect() as db:
        if not snapshot.volatile and is_always_same_volatile(db, source_id, snapshot):
            return  # it has never had such facts
    record = read_record(state, current.id)
    before = record.evidence.get(source_id) if record else None
    if not before or not (snapshot.volatile or before.volatile.values):
        return
    fusion = release_parts(state).root / current.parts["fusion"]
    now = gather_evidence(work, source_id, snapshot, read_findings(verified_facts(work, source_id, snapshot, fusion)))
    faults = list(beyond_limits(source_id, now, settings))
    if source_id not in order.accept_shrink:
        faults += Comparison(source_id, before, replace(now, lasting=before.lasting), settings, "").faults()
    failed = [
        GateResult(gate, "failed", own)
        for gate in Gate
        if gate not in (*order.accept, *settings.skip) and (own := tuple(of for of in faults if of.gate is gate))
    ]
    if failed:
        raise GateError(failed, f"the volatile facts of {source_id} are refused")

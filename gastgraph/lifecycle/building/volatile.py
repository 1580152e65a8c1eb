"""Puts the sources' volatile facts together into an overlay for one fused graph."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gastgraph.lifecycle.building.intake import Intake
from gastgraph.lifecycle.building.workspace import Workspace
from kg_pipeline.claims.findings import Finding, read_findings
from kg_pipeline.files import digest, read_graph
from kg_pipeline.history.journal import StageRun
from kg_pipeline.ingest.snapshot import VOLATILE_FILE, Snapshot
from kg_pipeline.overlay import read_layers, verify_volatile
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.release.live import Layer
from kg_pipeline.release.view_statements import narrow_volatile


@dataclass(frozen=True)
class Overlay:
    layers: list[Layer]  # newest source first
    findings: list[Finding]


def draft_overlay(work: Workspace, intakes: Sequence[Intake], fusion: Path) -> Overlay:
    overlay = Overlay([], [])
    for intake in sorted(intakes, key=lambda intake: -intake.volatile.as_of.timestamp()):
        source, snapshot = intake.volatile, intake.snapshot
        if not snapshot.volatile:
            continue
        with work.progress.stage(f"Overlay {source.id}") as stage:
            folder = verified_facts(work, source.id, snapshot, fusion, stage)
            layers, findings = read_layers(folder, source, intake.settings.valid_for), read_findings(folder)
            stage.counts = {
                "facts": sum(len(layer.lines) for layer in layers),
                "already expired": sum(len(layer.lines) for layer in layers if layer.expires <= work.now),
                "left out": len(findings),
            }
        overlay.layers.extend(layers)
        overlay.findings.extend(findings)
    return overlay


def verified_facts(
    work: Workspace, source_id: str, snapshot: Snapshot, fusion: Path, stage: StageRun | None = None
) -> Path:
    view = work.destination.settings.views.get(work.destination.view or "")
    is_narrow = bool(view and (view.classes or view.area))

    def make(folder: Path) -> None:
        triples, index = list(read_graph(snapshot.folder / VOLATILE_FILE)), EntityIndex(fusion)
        triples = narrow_volatile(triples, index) if is_narrow else triples
        verify_volatile(source_id, triples, index, work.schema, work.destination.settings.timezone, folder)

    inputs = digest(work.rules, snapshot.volatile_digest, fusion.name, is_narrow)
    return work.cached(f"overlay.{source_id}", inputs, make, stage)

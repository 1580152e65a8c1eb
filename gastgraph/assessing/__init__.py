"""Scores a destination's release with its settings."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from gastgraph.assessing.evidence import Evidence
from gastgraph.assessing.release_record import read_record
from gastgraph.settings import Destination
from kg_pipeline.assessment.advice import calls_of, fixes_of
from kg_pipeline.assessment.dimensions import THRESHOLDS, WEIGHTS
from kg_pipeline.assessment.dqv import as_dqv
from kg_pipeline.assessment.measurement import PART, read_measurement
from kg_pipeline.assessment.model import Assessment
from kg_pipeline.assessment.scoring import Formulas, SourceFacts, cells_by_source
from kg_pipeline.assessment.trend import read_trend
from kg_pipeline.reader import open_release
from kg_pipeline.release.manifest import Manifest, Source, find_manifest, part_of


def assess(destination: Destination, now: datetime | None = None, release_id: str | None = None) -> Assessment:
    """The current release, or an earlier one that is still kept, as it stands at `now`. It reads no graph."""
    manifest = find_manifest(destination.state, release_id)
    record = read_record(destination.state, manifest.id)
    moment = destination.zoned(now)
    assessment = score_release(destination, manifest, record.evidence if record else {}, moment)
    return replace(assessment, trend=read_trend(destination.state))


def quality_as_dqv(destination: Destination, assessment: Assessment) -> str:
    return as_dqv(assessment, open_release(destination.state, assessment.release).schema)


def score_release(
    destination: Destination, manifest: Manifest, evidence: Mapping[str, Evidence], now: datetime
) -> Assessment:
    settings = destination.settings.quality
    weights, thresholds = WEIGHTS | settings.weights, THRESHOLDS | settings.thresholds
    measurement = read_measurement(part_of(destination.state, manifest, PART))
    cells = cells_by_source(measurement.cells)
    facts = {of.id: _facts(destination, of, evidence.get(of.id)) for of in manifest.sources if of.id in cells}
    formulas = Formulas(facts, weights, settings.half_life, now)
    served = cells.pop(None, [])
    # A destination may hold nothing but questions.
    listed = [cell for cell in served if cell.listed] or served
    total = formulas.scores(listed, sum(of.unreadable_records for of in facts.values()))
    classes = formulas.by_class(served)
    sources = {of: formulas.scores(own, facts[of].unreadable_records) for of, own in cells.items() if of}
    return Assessment(
        manifest.locale.name,
        manifest.id,
        now,
        total,
        classes,
        sources,
        {source: formulas.by_class(cells[source]) for source in sources},
        weights,
        thresholds,
        tuple(calls_of(total, classes, sources, thresholds)),
        tuple(fixes_of(measurement.causes, listed, formulas)),
    )


def _facts(destination: Destination, source: Source, evidence: Evidence | None) -> SourceFacts:
    settings = destination.settings.sources.get(source.id)
    is_dated = bool(settings and (settings.as_of or settings.schedule or settings.fetch or settings.database))
    unreadable = (evidence.unreadable_records, evidence.unreadable.commonest_example) if evidence else (0, "")
    return SourceFacts(source.as_of, bool(source.licence), is_dated, *unreadable)

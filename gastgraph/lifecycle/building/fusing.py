"""Runs the stage that makes one served graph of the sources, unless its inputs are unchanged."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from gastgraph.lifecycle.building.intake import Intake
from gastgraph.lifecycle.building.workspace import Workspace
from gastgraph.settings import SETTINGS_FILE, Destination
from gastgraph.settings.destination import origins_in_use
from kg_pipeline.claims.findings import Action, read_findings
from kg_pipeline.claims.identity import KnownId
from kg_pipeline.claims.ledger import Ledger
from kg_pipeline.claims.policy import Choice
from kg_pipeline.dedupe import Config, load_config
from kg_pipeline.enrichment.model import State
from kg_pipeline.enrichment.record import all_pages, all_verdicts, record_facts
from kg_pipeline.enrichment.stage import Enrichment, read_facts
from kg_pipeline.enrichment.words import load_words
from kg_pipeline.files import digest, file_digest
from kg_pipeline.fusion.duplicates import Detector
from kg_pipeline.fusion.linking import detected_merges
from kg_pipeline.fusion.stage import Curation, SourceGraph, forget_unless_last, fuse, read_summary
from kg_pipeline.history.decisions import Verb, standing_decisions
from kg_pipeline.history.ids import known_ids, remember_ids
from kg_pipeline.inference.rules import BUILTIN_RULES
from kg_pipeline.ingest.snapshot import LASTING_FILE
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.release.manifest import Manifest, current_manifest, release_parts
from shapes.errors import InputError
from shapes.loading import turtle_files
from shapes.model import Schema


def memory_of(work: Workspace) -> Path | None:
    """Where the stages remember their last run. A sample has no such place."""
    view = work.destination.view
    if view and view not in work.destination.whole.settings.views:
        return None
    return work.cached(f"view-memory-{view}" if view else "memory", work.rules, lambda _: None)


def fuse_sources(work: Workspace, intakes: Sequence[Intake], current: Manifest | None) -> tuple[str, Path]:
    """The digest of the inputs, and the `fusion` part."""
    destination = work.destination
    store = release_parts(destination.state)
    # The sort is stable: of two equally new sources, the one listed first wins.
    ranked = sorted(enumerate(intakes), key=lambda entry: -entry[1].lasting.as_of.timestamp())
    graphs = [
        SourceGraph(of.lasting.id, of.snapshot.folder / LASTING_FILE, of.settings.link_only, at, of.settings.trust)
        for at, of in ranked
    ]
    failures = Counter[str]()
    curation = _curation(work, lambda: failures.update(["search server failure"]))
    inputs = digest(
        work.rules,
        [(of.id, intakes[of.position].snapshot.lasting_digest, of.link_only, of.position, of.trust) for of in graphs],
        (curation.country, curation.decisions, curation.policies, curation.detector, curation.merges),
        curation.enrichment,
        [file_digest(file) for file in (*BUILTIN_RULES, *curation.rule_files)],
    )

    latest, memory = current.parts["fusion"] if current else None, memory_of(work)
    # Entity ids depend on what was served before, so an older result for the same inputs will not do.
    successor = digest(inputs, latest)

    def known(members: Collection[str] | None) -> Mapping[str, KnownId]:
        with work.history.connect() as db:
            # A view must not be served under the IRI of a record that it may not use.
            return {} if destination.view else known_ids(db, members)

    def make(folder: Path) -> None:
        fuse(graphs, work.schema, destination.settings.timezone, known, folder, curation, memory, successor)

    with work.progress.stage("Verify and merge") as stage:
        if current and latest and current.fusion_inputs == inputs and (store.root / latest).exists():
            fused, stage.outcome = store.root / latest, "unchanged"
        else:
            if store.folder("fusion", successor).exists():
                stage.outcome = "unchanged"
            fused = store.ensure("fusion", successor, make)
        stage.counts = _counts(fused) | failures
    return inputs, fused


def detector_for(destination: Destination) -> Detector:
    settings = destination.settings.duplicates
    config = load_config(destination.folder / settings.config) if settings.config else Config()
    return Detector(config, settings.merge_above, settings.search_url)


def _curation(work: Workspace, on_search_failure: Callable[[], object]) -> Curation:
    destination = work.destination
    if (decisions := work.decisions) is None:
        with work.history.connect() as db:
            # A sample is a slice of the sources, and what a curator has created is in none.
            decisions = [of for of in standing_decisions(db) if not (destination.view and of.verb is Verb.CREATE)]
    # A view takes the whole graph's merges. Scores shift in a smaller one, and no curator reviews it.
    state = destination.whole.state
    whole = current_manifest(state) if destination.view in destination.whole.settings.views else None
    folders = dict.fromkeys((destination.folder, destination.own_folder))
    detects = destination.settings.duplicates.detect and not whole
    return Curation(
        destination.settings.country,
        decisions,
        _policies(destination, work.schema),
        replace(detector_for(destination), on_search_failure=on_search_failure) if detects else None,
        [file for folder in folders for file in turtle_files(folder / "shapes")],
        detected_merges(Ledger(release_parts(state).root / whole.parts["fusion"]).links()) if whole else (),
        enrichment_for(work),
    )


def _policies(destination: Destination, schema: Schema) -> dict[str, Choice]:
    policies = {key: Choice(name) for key, name in destination.settings.policies.items()}
    for key, choice in policies.items():
        prop = schema.properties.get(key)
        if not prop:
            problem, remedy = "the shapes have no such property", "Name a property shape, such as phone or stars."
        elif prop.volatile:
            problem, remedy = "it is volatile, so its newest value is always served", "Remove this line."
        elif choice is Choice.UNION and (prop.single or prop.one_per_language):
            problem, remedy = "its shape allows one value, so there is no union", "Choose trusted, newest or vote."
        else:
            continue
        raise InputError(problem, file=destination.folder / SETTINGS_FILE, place=f"policies.{key}", remedy=remedy)
    return policies


def _counts(fused: Path) -> dict[str, int]:
    summary, actions = read_summary(fused), [finding.action for finding in read_findings(fused)]
    return {
        "entities": summary.entities,
        "statements": summary.statements,
        "records merged": summary.merged,
        "duplicates detected": summary.detected,
        "pairs to review": summary.to_review,
        "conflicts": summary.conflicts,
        "repairs": summary.repaired,
        "corrections": summary.corrections,
        "inferred": summary.inferred,
        **found_counts(fused),
        "values left out": actions.count(Action.VALUE_LEFT_OUT),
        "entities left out": actions.count(Action.ENTITY_LEFT_OUT),
    }


def enrichment_for(work: Workspace) -> Enrichment:
    destination, origins = work.destination, origins_in_use(work.destination)
    with work.history.connect() as db:
        pages, verdicts = all_pages(db, with_finds=True) if origins else [], all_verdicts(db)
    return Enrichment(
        destination.locale,
        load_words(destination.settings.languages, work.shapes),
        destination.settings.enrichment.feeds,
        destination.settings.enrichment.accept_above,
        [candidate for page in pages if page.origin in origins for candidate in page.candidates],
        [verdict for verdict in verdicts if verdict.records],
    )


def found_counts(fusion: Path) -> dict[str, int]:
    states = [fact.state for fact in read_facts(fusion)]
    return {"facts found": states.count(State.ACCEPTED), "facts to review": states.count(State.REVIEW)}


def remember_served(work: Workspace, fusion: Path, earlier: Path | None, release: str) -> None:
    """Enters its ids and found facts in the history. Those of `earlier` are there already."""
    for memory in work.cache.root.glob("memory-*"):
        forget_unless_last(memory, fusion)
    with work.recording() as db:
        remember_ids(db, EntityIndex(fusion).members(unlike=earlier))
        record_facts(db, read_facts(fusion), release, work.recorded_at)

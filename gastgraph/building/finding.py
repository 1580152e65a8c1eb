"""What a build needs in order to fill gaps, and its record of what it found."""

from collections.abc import Collection
from pathlib import Path

from gastgraph.building.workspace import Workspace
from gastgraph.settings import Destination
from kg_pipeline.enrichment.model import Origin, State
from kg_pipeline.enrichment.record import all_pages, all_verdicts, record_facts
from kg_pipeline.enrichment.stage import Enrichment, read_facts
from kg_pipeline.enrichment.words import load_words


def origins_in_use(destination: Destination) -> Collection[Origin]:
    """Of what `enrich` gathers. What is switched off takes its facts with it."""
    settings, view = destination.settings.enrichment, destination.settings.views.get(destination.view or "")
    # A page is no source and has no licence, so a view that picks by either has none.
    web = None if view and (view.sources or view.licences) else settings.web
    wanted = {
        Origin.FEED: settings.feeds and settings.model,
        Origin.WEBSITE: web and web.websites,
        Origin.WIKIPEDIA: web and web.wikipedia,
        Origin.SEARCH: web and web.search_url,
    }
    return [origin for origin, is_wanted in wanted.items() if is_wanted]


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


def remember_facts(work: Workspace, fusion: Path, release: str) -> None:
    with work.recording() as db:
        record_facts(db, read_facts(fusion), release, work.recorded_at)

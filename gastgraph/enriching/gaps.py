"""The current release's gaps."""

from collections.abc import Callable, Collection
from datetime import datetime

from gastgraph.curating import Desk
from gastgraph.enriching.demand import read_demand
from gastgraph.settings.destination import origins_in_use
from kg_pipeline.assessment.expectations import Expectations
from kg_pipeline.claims.notes import FOUND
from kg_pipeline.enrichment.model import Origin
from kg_pipeline.enrichment.tasks import GapFinder, Task
from kg_pipeline.enrichment.things import Thing, read_things
from kg_pipeline.enrichment.values import OFTEN_OUTDATED, Normaliser
from kg_pipeline.enrichment.words import load_words
from kg_pipeline.terms import steps_of


def find_tasks(desk: Desk, now: datetime | None = None) -> list[Task]:
    """The most wanted first. Websites and articles are leads even while the web is off: a person can open them."""
    origins = {*origins_in_use(desk.destination), Origin.WEBSITE, Origin.WIKIPEDIA}
    return survey(desk, origins, now).tasks(served_things(desk))


def served_things(desk: Desk) -> dict[str, Thing]:
    return read_things(desk.release.part("fusion"), desk.schema, desk.destination.settings.languages[0])


def normaliser_of(desk: Desk) -> Normaliser:
    settings = desk.destination.settings
    words = load_words(settings.languages, desk.release.shapes_folder)
    return Normaliser(desk.schema, words, settings.country, settings.currency)


def survey(desk: Desk, origins: Collection[Origin], now: datetime | None) -> GapFinder:
    expected = Expectations(desk.schema, desk.destination.settings.quality.expected).of_class
    stale = _staleness(desk, desk.destination.zoned(now))
    return GapFinder(desk.schema, expected, read_demand(desk), stale, origins, normaliser_of(desk).words[0].queries)


def _staleness(desk: Desk, now: datetime) -> Callable[[Thing], Collection[str]]:
    limit = desk.destination.settings.enrichment.stale_after
    old = {source.id for source in desk.release.manifest.sources if now - source.as_of > limit}
    steps = {key: steps_of(desk.schema.properties[key])[0] for key in OFTEN_OUTDATED}

    def stale(thing: Thing) -> Collection[str]:
        profile = desk.index.profile(f"<{thing.iri}>") if old and thing.has & steps.keys() else None
        supplied = [entry for entry in profile.supplied if entry[1] != FOUND] if profile else []
        aged = {step for step, _ in supplied} - {step for step, source in supplied if source not in old}
        return [key for key, step in steps.items() if step in aged]

    return stale

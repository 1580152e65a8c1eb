"""A run that reads the web, and asks the model, for the things that have gaps. The next build uses what it stores."""

import asyncio
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

import httpx

from gastgraph.curating import Desk
from gastgraph.enriching.gaps import normaliser_of, served_things, survey
from gastgraph.settings import SETTINGS_FILE, Destination
from gastgraph.settings.destination import origins_in_use
from gastgraph.settings.enrichment import Scope
from gastgraph.storage import locks
from kg_pipeline.enrichment.model import Origin
from kg_pipeline.enrichment.questions import Ask, answers
from kg_pipeline.enrichment.record import Page, all_pages, replace_pages
from kg_pipeline.enrichment.tasks import PlaceToLook, Task
from kg_pipeline.enrichment.things import Thing
from kg_pipeline.enrichment.web.addresses import PublicTransport
from kg_pipeline.enrichment.web.extraction import Extraction
from kg_pipeline.enrichment.web.fetching import Fetcher, Limits
from kg_pipeline.enrichment.web.thing_pages import Search, ThingPages, WebContext
from kg_pipeline.history.database import open_history
from kg_pipeline.terms import text_of
from shapes.errors import InputError

MOST_ASKED = 50
RECENT = timedelta(days=14)  # a page that has changed since is likely to change again
AT_ONCE = 8  # things
_LOCK = "enrich"
_NEVER = datetime.min.replace(tzinfo=UTC)


@dataclass
class Outcome:
    things: int = 0
    pages: int = 0
    changed: int = 0  # things of which something else is known than before
    candidates: int = 0
    postponed: int = 0  # things for which `max_time` did not suffice; the next run begins with them
    problems: list[str] = field(default_factory=list)


def enrich(destination: Destination, scope: Scope = "all", now: datetime | None = None) -> Outcome:
    """`urgent` covers the most-asked gaps and the pages that have changed lately. What is read is kept at once."""
    if not origins_in_use(destination):
        remedy = "Set `enrichment.web` or `enrichment.model`. The feeds' own text is read by every build."
        raise InputError("it allows nothing to be looked up", file=destination.folder / SETTINGS_FILE, remedy=remedy)
    with locks.if_free(destination, _LOCK) as is_free:
        if not is_free:
            raise InputError("another enrichment run is under way", remedy="Try again when it has ended.")
        return asyncio.run(_Run(Desk(destination), scope, destination.zoned(now)).run())


def run_scheduled(destination: Destination, scope: Scope, now: datetime | None) -> bool:
    """Whether a build is needed. The weekly run waits for an hourly one; an hourly one is skipped."""
    if not origins_in_use(destination) or (scope == "urgent" and locks.is_held(destination, _LOCK)):
        return False
    with locks.lock(destination, _LOCK):
        pass
    outcome = enrich(destination, scope, now)
    if problems := outcome.problems:
        print(f"Enrichment: {len(problems):,} pages were not read, such as {problems[0]!r}", file=sys.stderr)
    return bool(outcome.changed)


class _Run:
    def __init__(self, desk: Desk, scope: Scope, now: datetime) -> None:
        self._desk, self._scope, self._now = desk, scope, now
        self._settings, self._origins = desk.destination.settings.enrichment, origins_in_use(desk.destination)
        self._things, self._survey = served_things(desk), survey(desk, self._origins, now)
        self._normaliser = normaliser_of(desk)
        self._ask = _model() if self._settings.model else None
        self._tasks: dict[str, list[Task]] = defaultdict(list)  # in the order of demand
        for task in self._survey.tasks(self._things):
            self._tasks[task.entity].append(task)
        self._earlier: dict[str, dict[str, Page]] = defaultdict(dict)
        self._outcome = Outcome()

    async def run(self) -> Outcome:
        destination = self._desk.destination
        with open_history(destination.state) as history:

            def keep(entity: str, pages: Sequence[Page]) -> None:
                with locks.lock(destination, locks.HISTORY), history.begin() as db:
                    replace_pages(db, entity, pages)

            with history.connect() as db:
                for page in all_pages(db):
                    self._earlier[page.entity][page.url] = page
            for entity in [entity for entity in self._earlier if entity not in self._things]:
                self._outcome.changed += any(page.has_finds for page in self._earlier.pop(entity).values())
                keep(entity, [])
            async with PublicTransport() as public, httpx.AsyncHTTPTransport() as own:
                due, surfer = self._due(), self._surfer(public, own)
                deadline = time.monotonic() + self._settings.max_time.total_seconds()
                queue = iter(due)
                await asyncio.gather(*(self._work(queue, surfer, deadline, keep) for _ in range(AT_ONCE)))
        self._outcome.postponed = len(due) - self._outcome.things
        self._outcome.problems = list(dict.fromkeys(self._outcome.problems))
        return self._outcome

    def _surfer(self, public: httpx.AsyncBaseTransport, own: httpx.AsyncBaseTransport) -> WebContext | None:
        if not (web := self._settings.web):
            return None
        limits = Limits(web.delay, web.timeout, web.max_megabytes)
        return WebContext(
            Fetcher(public, web.contact, limits),
            Search(web.search_url, Fetcher(own, web.contact, limits)) if web.search_url else None,
            Extraction(self._things, self._normaliser, self._ask),
            self._desk.destination.settings.languages,
            self._now,
            rereads=self._scope == "all",
        )

    def _due(self) -> list[Thing]:
        """A full run starts with those that have waited longest, so that runs that are cut short cover all in time."""
        if self._scope == "urgent":
            asked = [iri for iri, tasks in self._tasks.items() if any(of.guests and of.where for of in tasks)]
            due = [
                *asked[:MOST_ASKED],
                *(iri for iri, pages in self._earlier.items() if self._has_changed_lately(iri, pages)),
            ]
            return [self._things[iri] for iri in dict.fromkeys(due)]
        wanting = [iri for iri in self._tasks if self._leads(self._things[iri]) or self._has_text(self._things[iri])]
        last = {iri: max(page.checked_at for page in pages.values()) for iri, pages in self._earlier.items()}
        return [
            self._things[iri] for iri in sorted(dict.fromkeys([*wanting, *last]), key=lambda of: last.get(of, _NEVER))
        ]

    def _has_changed_lately(self, iri: str, pages: Mapping[str, Page]) -> bool:
        has_moved = self._things[iri].website not in pages and any(of.origin is Origin.WEBSITE for of in pages.values())
        return has_moved or any(page.changed_at and self._now - page.changed_at < RECENT for page in pages.values())

    def _has_text(self, thing: Thing) -> bool:
        return Origin.FEED in self._origins and bool(thing.texts)

    def _leads(self, thing: Thing) -> list[PlaceToLook]:
        """Its own pages are still read after they have filled its gaps."""
        leads = [*(lead for task in self._tasks.get(thing.iri, ()) for lead in task.where)]
        leads += self._survey.leads(thing, None) if thing.iri in self._earlier else ()
        return [lead for lead in dict.fromkeys(leads) if lead.origin is not Origin.FEED]

    async def _work(
        self,
        queue: Iterator[Thing],
        surfer: WebContext | None,
        deadline: float,
        keep: Callable[[str, list[Page]], None],
    ) -> None:
        while time.monotonic() < deadline and (thing := next(queue, None)):
            earlier = self._earlier.get(thing.iri, {})
            # What the model found is asked again, for the same reason.
            wanted = {task.property for task in self._tasks.get(thing.iri, ()) if task.property}
            wanted |= {of.property for page in earlier.values() for of in page.candidates}
            pages = [self._ask_of_feeds(self._ask, thing, wanted)] if self._ask and self._has_text(thing) else []
            if surfer:
                visits = ThingPages(surfer, thing, wanted, earlier)
                await visits.follow(self._leads(thing))
                pages += visits.pages.values()
                self._outcome.problems += visits.problems
            # A thing with no page is noted too, so that it does not come first again.
            keep(thing.iri, pages or [Page(thing.iri, "", Origin.FEED, self._now)])
            before, after = ({said for page in side for said in page.values} for side in (earlier.values(), pages))
            self._outcome.things += 1
            self._outcome.changed += before != after
            self._outcome.pages += sum(bool(page.url and not page.problem) for page in pages)
            self._outcome.candidates += sum(len(page.candidates) for page in pages)

    def _ask_of_feeds(self, ask: Ask, thing: Thing, wanted: set[str]) -> Page:
        values = {text_of(value.term): value for value in self._desk.ledger.values(thing.iri)}
        candidates = [
            candidate
            for text in thing.texts
            if (value := values.get(text.text))
            for candidate in answers(
                ask,
                thing,
                wanted & {text.note_on} if text.note_on else wanted - thing.has,
                text.text,
                text.language,
                (Origin.FEED, value.source, value.record),
                self._normaliser,
            )
        ]
        return Page(thing.iri, "", Origin.FEED, self._now, self._now, candidates=tuple(candidates))


def _model() -> Ask:
    from gastgraph.enriching.question_model import QuestionModel  # loads ONNX

    return QuestionModel().ask

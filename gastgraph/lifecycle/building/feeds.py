"""From a source's settings to its feed and the statements in it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from urllib.parse import quote

from gastgraph.lifecycle.building.workspace import Workspace
from gastgraph.settings import SETTINGS_FILE
from kg_pipeline.claims.findings import HIDDEN_OR_STRUCK, UNREADABLE, Action, Finding
from kg_pipeline.connectors.database import database_url
from kg_pipeline.connectors.fetcher import Fetcher
from kg_pipeline.connectors.presets.delivery import Delivery
from kg_pipeline.files import digest, file_digest
from kg_pipeline.formats.rdf_feed import read_rdf
from kg_pipeline.formats.workbooks import STRUCK_CELL
from kg_pipeline.ingest.fetch import Feed
from kg_pipeline.ingest.lines import mapped_lines, quad_lines
from kg_pipeline.ingest.timing import may_recur
from kg_pipeline.keys import shown_address
from kg_pipeline.mapping import Plan, Problem, load_mapping
from kg_pipeline.mapping.runner import encoded_quads
from kg_pipeline.mapping.traces import Tracing
from kg_pipeline.mapping.unmatched import EVERY_RECORD
from kg_pipeline.release.provenance import source_graph
from shapes.errors import InputError

if TYPE_CHECKING:
    from kg_pipeline.formats.calendars.recurrence import Horizon


@dataclass(frozen=True)
class Reading:
    feed: Feed
    inputs: str  # digest of all that the statements depend on
    lines: Callable[[list[Finding], Tracing], list[bytes]]  # of N-Triples, in any order


def horizon(work: Workspace) -> "Horizon":
    from kg_pipeline.formats.calendars.recurrence import Horizon  # slow to load

    return Horizon(work.now.date(), work.destination.settings.timezone)


@dataclass(frozen=True)
class Origin:
    work: Workspace
    source_id: str
    feeds: Path

    def read(self) -> Reading:
        destination = self.work.destination
        settings, store = destination.settings.sources[self.source_id], destination.state / "downloads" / self.source_id
        named_in = destination.folder / (settings.mapping or SETTINGS_FILE)
        fetcher = Fetcher(self.feeds, store, settings.fetch, named_in)
        if settings.mapping:
            return self._by_month(self._mapped(named_in, fetcher, settings.database), [named_in])
        if settings.rdf:
            self._require_read([settings.rdf])
            feed, base = fetcher.feed([settings.rdf]), f"{source_graph(self.source_id)}/"
            files = feed.files[settings.rdf]
            reading = Reading(
                feed, feed.digest, lambda *_: quad_lines(of for file in files for of in read_rdf(file, base))
            )
            return self._by_month(reading, files)
        return self._preset(fetcher)

    def _by_month(self, reading: Reading, files: Iterable[Path]) -> Reading:
        """The dates of recurring events move on with the months, though the feed stays the same."""
        if not any(may_recur(file.read_bytes()) for file in files):
            return reading
        return replace(reading, inputs=digest(reading.inputs, f"{self.work.now:%Y-%m}"))

    def _mapped(self, mapping: Path, fetcher: Fetcher, database: str | None) -> Reading:
        if not mapping.is_file():
            raise self._error("mapping", f"there is no file {mapping}")
        functions = self.work.destination.folder / "functions.py"
        plan = load_mapping(mapping, functions=functions if functions.exists() else None)
        self._require_read(plan.inputs)
        feed = fetcher.feed(plan.inputs)
        if not plan.reads_sql:
            code = [file_digest(file) for file in (mapping, functions) if file.exists()]
            inputs = digest(feed.digest, code, self.work.destination.settings.currency)
            return Reading(
                feed, inputs, lambda notes, tracing: mapped_lines(self._run(plan, feed.files, notes, tracing))
            )
        if not database:
            raise self._error("database", "the mapping reads SQL, so this is required", "Write database: ${NAME}.")
        # Only its rows tell whether a database has changed.
        found: list[Finding] = []
        with database_url(database, self.feeds) as url:
            chunks = list(self._run(plan, feed.files, found, None, url))

        def lines(findings: list[Finding], _: Tracing) -> list[bytes]:
            findings.extend(found)
            return mapped_lines(chunks)

        return Reading(replace(feed, modified=datetime.now(UTC)), digest(*map(digest, chunks), found), lines)

    def _preset(self, fetcher: Fetcher) -> Reading:
        delivery = self._deliver(fetcher)

        def lines(findings: list[Finding], tracing: Tracing) -> list[bytes]:
            found: list[Finding] = []
            with TemporaryDirectory() as scratch:
                plan, files = load_mapping(delivery.mapping), delivery.prepare(Path(scratch))
                mapped = mapped_lines(self._run(plan, files, found, tracing))
            # A preset knows more fields than any one area has.
            findings.extend(finding for finding in found if not finding.record.endswith(EVERY_RECORD))
            for record, message in delivery.left_out:
                findings.append(Finding(self.source_id, record, "", None, UNREADABLE, message, Action.ENTITY_LEFT_OUT))
            return mapped

        settings = self.work.destination.settings.sources[self.source_id]
        inputs = digest(
            delivery.feed.digest,
            settings.osm and (settings.osm, self.work.destination.settings.languages),
            settings.gtfs and (settings.gtfs, self.work.now.year),
        )
        if settings.documents:
            inputs = digest(inputs, settings.documents)
        if settings.ical or settings.opendatahub:
            inputs = digest(inputs, f"{self.work.now:%Y-%m}", settings.licence)
        return Reading(delivery.feed, inputs, lines)

    def _deliver(self, fetcher: Fetcher) -> Delivery:
        """Each preset is imported when it is used, since together they take longer than a small build."""
        settings, now = self.work.destination.settings, self.work.now
        source = settings.sources[self.source_id]
        if source.osm:
            from kg_pipeline.connectors.presets.osm import deliver_osm

            return deliver_osm(source.osm, fetcher, settings.languages)
        if source.opendatahub:
            from kg_pipeline.connectors.presets.opendatahub import deliver_opendatahub

            return deliver_opendatahub(source.opendatahub, fetcher, now.date(), source.licence)
        if source.ical:
            from kg_pipeline.connectors.presets.ical import deliver_ical

            return deliver_ical(source.ical, fetcher, self.source_id, horizon(self.work), self._event_classes())
        if source.gtfs:
            from kg_pipeline.connectors.presets.gtfs import deliver_gtfs

            return deliver_gtfs(source.gtfs, fetcher, self.source_id, now)
        if given := source.documents:
            from kg_pipeline.connectors.presets.documents import deliver_documents

            return deliver_documents(given.file, given.title, given.link, fetcher, self.source_id)
        if site := source.site:
            from kg_pipeline.enrichment.web.sites import deliver_site

            contact = (
                settings.enrichment.web.contact
                if settings.enrichment.web
                else f"for the guests of {quote(settings.name)}"
            )
            return deliver_site(site.url, site.max_pages, site.delay, contact, fetcher, self.source_id)
        from kg_pipeline.connectors.presets.wikidata import deliver_wikidata

        assert source.wikidata
        return deliver_wikidata(source.wikidata, fetcher, settings.languages, link_only=source.link_only)

    def _event_classes(self) -> Callable[[str], list[str]]:
        from kg_pipeline.onboarding.vocabulary import compact, load_vocabulary

        classes = self.work.schema.classes
        called = load_vocabulary(self.work.schema, self.work.destination.folder / "shapes").classes_called
        return lambda word: [classes[key].iri for key in called(compact(word)) if classes[key].is_a("Event")][:1]

    def _run(
        self,
        plan: Plan,
        files: Mapping[str, tuple[Path, ...]],
        findings: list[Finding],
        tracing: Tracing | None,
        database: str | None = None,
    ) -> Iterator[bytes]:
        def note(problem: Problem) -> None:
            place, action = f"{Path(problem.file).name}, {problem.record}", Action.VALUE_LEFT_OUT
            kind = HIDDEN_OR_STRUCK if problem.is_withdrawn else UNREADABLE
            if problem.is_withdrawn and problem.message != STRUCK_CELL:
                action = Action.ENTITY_LEFT_OUT
            findings.append(Finding(self.source_id, place, problem.rule, None, kind, problem.message, action))

        timezone, currency = self.work.destination.settings.timezone, self.work.destination.settings.currency
        return encoded_quads(
            plan,
            files.__getitem__,
            timezone=timezone,
            currency=currency,
            on_problem=note,
            database=database,
            may_fork=True,
            tracing=tracing,
        )

    def _require_read(self, names: Collection[str]) -> None:
        for name in self.work.destination.settings.sources[self.source_id].fetch:
            if name not in names:
                read = ", ".join(map(shown_address, names))
                raise self._error("fetch", f"nothing reads `{shown_address(name)}`", f"The source reads: {read}.")

    def _error(self, setting: str, problem: str, remedy: str = "") -> InputError:
        file, place = self.work.destination.folder / SETTINGS_FILE, f"sources.{self.source_id}.{setting}"
        return InputError(problem, file=file, place=place, remedy=remedy)

"""A destination folder, and times on its clock."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from gastgraph.settings.model import Settings
from gastgraph.settings.values import read_moment
from kg_pipeline.enrichment.model import Origin
from kg_pipeline.record.location import STATE
from shapes.errors import InputError
from shapes.locale import Locale

SETTINGS_FILE = "gastgraph.yml"


@dataclass(frozen=True)
class Destination:
    folder: Path
    settings: Settings
    view: str | None = None  # the id of the view that this is
    viewed: "Destination | None" = None

    @property
    def whole(self) -> "Destination":
        """The destination itself, also from one of its views. It has the history, the locks and the schedules."""
        return self.viewed or self

    @property
    def state(self) -> Path:
        return self.whole.state / "views" / self.view if self.view else self.folder / STATE

    @property
    def title(self) -> str:
        return f"{self.settings.name} (view {self.view})" if self.view else self.settings.name

    @property
    def own_folder(self) -> Path:
        """Holds `shapes/` and `conversations/`."""
        return self.folder / "views" / self.view if self.view else self.folder

    def in_view(self, view_id: str | None) -> "Destination":
        """The view as a destination of its own: its settings hold only the sources that it may use."""
        if view_id is None:
            return self
        settings, file = self.whole.settings, self.folder / SETTINGS_FILE
        if (view := settings.views.get(view_id)) is None:
            remedy = f"Its views are: {', '.join(settings.views)}." if settings.views else "Declare it under `views`."
            raise InputError(f"has no view `{view_id}`", file=file, remedy=remedy)
        self.whole.require_sources(view.sources or (), place=f"views.{view_id}.sources")
        licences = set(map(_licence_key, view.licences or ()))
        sources = {
            source_id: source
            for source_id, source in settings.sources.items()
            if source_id in (view.sources or settings.sources)
            and (not licences or (source.licence and _licence_key(source.licence) in licences))
        }
        if not sources:
            found = ", ".join(sorted({of.licence for of in settings.sources.values() if of.licence})) or "none"
            remedy = f"The sources' licences are: {found}."
            raise InputError("no source has such a licence", file=file, place=f"views.{view_id}", remedy=remedy)
        own = view.model_dump(include={"name", "contact", "notice", "languages"}, exclude_none=True)
        return Destination(self.folder, settings.model_copy(update=own | {"sources": sources}), view_id, self.whole)

    @property
    def views(self) -> list["Destination"]:
        """A view has none of its own."""
        return [] if self.view else list(map(self.in_view, self.settings.views))

    @property
    def locale(self) -> Locale:
        return Locale(**{field.name: getattr(self.settings, field.name) for field in fields(Locale)})

    def clock_time(self, moment: datetime) -> str:
        return f"{self.zoned(moment):%Y-%m-%d %H:%M}"

    def zoned(self, moment: datetime | None) -> datetime:
        """On the destination's clock. Without an offset it is read as local time, and None is the present."""
        zone = ZoneInfo(self.settings.timezone)
        moment = moment or datetime.now(zone)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)

    def require_sources(self, source_ids: Iterable[str], place: str = "") -> None:
        for source_id in source_ids:
            if source_id not in self.settings.sources:
                remedy = f"Its sources are: {', '.join(self.settings.sources)}."
                file = self.folder / SETTINGS_FILE
                raise InputError(f"has no source `{source_id}`", file=file, place=place, remedy=remedy)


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


def _licence_key(licence: str) -> str:
    """The same for "CC BY 4.0" and "cc-by-4.0"."""
    return "".join(filter(str.isalnum, licence.casefold()))


def parse_now(text: str | None, destination: Destination, *, option: str = "--now") -> datetime | None:
    """The value of a time option. Without an offset it is the destination's local time."""
    try:
        return None if text is None else destination.zoned(read_moment(text))
    except (ValueError, OverflowError) as error:
        raise InputError(str(error), place=option) from error


def parse_until(text: str, destination: Destination, *, option: str) -> datetime:
    """As `parse_now`, but a bare date includes the whole of that day."""
    moment = parse_now(text, destination, option=option)
    assert moment is not None
    return moment if ":" in text or "T" in text else moment + timedelta(days=1, microseconds=-1)


def parse_pins(texts: Iterable[str], destination: Destination) -> dict[str, datetime]:
    pairs = (text.partition("=")[::2] for text in texts)
    return {source: parse_until(day, destination, option=f"--pin {source}=DATE") for source, day in pairs}

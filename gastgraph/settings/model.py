"""What `gastgraph.yml` may hold."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from gastgraph.settings.cluster import ClusterSettings
from gastgraph.settings.console import ConsoleSettings
from gastgraph.settings.curation import CurationSettings, SourceCuration
from gastgraph.settings.documents import Documents, Site
from gastgraph.settings.handover import HandoverSettings
from gastgraph.settings.language_model import LanguageModelSettings
from gastgraph.settings.record import RecordSettings
from gastgraph.settings.releases import ReleaseSettings
from gastgraph.settings.server import ServerSettings
from gastgraph.settings.store import StoreSettings
from gastgraph.settings.values import Country, Currency, Duration, Language, Moment, Phone, Schedule, SourceId, Zone
from gastgraph.settings.voice import VoiceSettings
from kg_pipeline.connectors.settings import CalendarFeed, Download, Gtfs, OpenDataHub, Osm, Wikidata
from kg_pipeline.settings import Text, listed
from shapes.locale import Locale

_ORIGINS = ("mapping", "rdf", "osm", "opendatahub", "gtfs", "ical", "wikidata", "documents", "site")
_PRESET_DEFAULTS: dict[str, dict[str, object]] = {
    "osm": {"supplier": "OpenStreetMap contributors", "licence": "ODbL-1.0"},
    "opendatahub": {"supplier": "Open Data Hub", "licence": "CC0-1.0"},
    "wikidata": {"supplier": "Wikidata", "licence": "CC0-1.0", "link_only": True},
}


class SourceSettings(SourceCuration):
    mapping: Text | None = None
    rdf: Text | None = None
    osm: Osm | None = None
    opendatahub: OpenDataHub | None = None
    gtfs: Gtfs | None = None
    ical: CalendarFeed | None = None
    wikidata: Wikidata | None = None
    documents: Documents | None = None
    site: Site | None = None
    fetch: dict[Text, Download] = Field(default_factory=dict)
    database: Text | None = None
    title: Text | None = None
    supplier: Text
    provider: Text | None = None
    licence: Text | None = None
    as_of: Moment | None = None
    link_only: bool = False
    valid_for: Duration | None = None
    schedule: Schedule | None = None

    @property
    def preset_file(self) -> str | None:
        """The file or address that its preset reads."""
        if self.documents:
            return self.documents.file
        return self.gtfs.feed if self.gtfs else self.osm.file if self.osm else self.ical

    @model_validator(mode="before")
    @classmethod
    def _with_preset_defaults(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        preset = next((name for name in _PRESET_DEFAULTS if name in given), "")
        return _PRESET_DEFAULTS.get(preset, {}) | dict(given) | ({preset: given[preset] or {}} if preset else {})

    @model_validator(mode="after")
    def _has_one_origin(self) -> Self:
        if sum(getattr(self, origin) is not None for origin in _ORIGINS) != 1:
            raise ValueError(
                "give either `mapping` (a mapping file), `rdf` (a feed that is RDF already) "
                f"or one preset: {', '.join(_ORIGINS[2:])}"
            )
        if self.database and not self.mapping:
            raise ValueError("`database` needs a `mapping`")
        if not (self.mapping or self.rdf) and (unread := self.fetch.keys() - {self.preset_file}):
            raise ValueError(f"nothing reads `{min(unread)}` in `fetch`")
        return self


class Settings(
    ClusterSettings,
    ConsoleSettings,
    CurationSettings,
    HandoverSettings,
    LanguageModelSettings,
    RecordSettings,
    ReleaseSettings,
    ServerSettings,
    StoreSettings,
    VoiceSettings,
):
    name: Text
    languages: Annotated[tuple[Language, ...], BeforeValidator(listed), Field(min_length=1)] = Locale.languages
    timezone: Zone = Locale.timezone
    country: Country | None = None
    currency: Currency = Locale.currency
    contact: Text | None = None
    notice: Text | None = None
    emergency_numbers: dict[Text, Phone] = Field(default_factory=dict)
    sources: Annotated[dict[SourceId, SourceSettings], Field(min_length=1)]

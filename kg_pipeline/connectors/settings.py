"""The parts of `gastgraph.yml` that say where a feed comes from."""

import re
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from kg_pipeline.settings import Section, Text, listed, matching


def is_url(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))


def _address(url: str) -> str:
    # The value is not quoted back, as it may hold a key.
    if not re.fullmatch(r"(?i)https?://([^/?#\s]*@)?[^/?#@$\s]+([/?#]\S*)?", url):
        raise ValueError("should be a URL without spaces that starts with http:// or https:// and spells out its host")
    return url


def _parameter(value: object) -> object:
    return str(value).lower() if isinstance(value, bool) else value


Address = Annotated[str, AfterValidator(_address)]
CalendarFeed = Annotated[Text, AfterValidator(lambda name: re.sub(r"(?i)^webcals?://", "https://", name))]
Parameters = dict[Text, Annotated[str, BeforeValidator(_parameter)]]


class _WithShortForm(Section):
    """Its main setting alone may stand for the whole section."""

    main: ClassVar[str]

    @model_validator(mode="before")
    @classmethod
    def _expand_short_form(cls, value: object) -> object:
        return {cls.main: value} if isinstance(value, str | int) else value


class Paging(_WithShortForm):
    main = "by"
    by: Literal["page", "offset", "next", "link"]
    param: Text | None = None
    first: Annotated[int, Field(ge=0)] | None = None
    records: Text | None = None
    next: Text | None = None

    @model_validator(mode="after")
    def _has_next_path(self) -> Self:
        if (self.by == "next") != bool(self.next):
            raise ValueError("`by: next` and `next`, the path to the next page's address, go together")
        return self


class Download(_WithShortForm):
    main = "url"
    url: Address
    params: Parameters = Field(default_factory=dict)
    headers: Parameters = Field(default_factory=dict)
    paging: Paging | None = None
    sparql: Text | None = None
    page_size: Annotated[int, Field(gt=0)] | None = None
    timeout: Annotated[float, Field(gt=0, le=3600)] = 60
    retries: Annotated[int, Field(ge=0, le=10)] = 3
    max_pages: Annotated[int, Field(gt=0)] = 1000
    max_megabytes: Annotated[float, Field(gt=0)] = 256

    @model_validator(mode="after")
    def _has_valid_paging(self) -> Self:
        if (self.sparql and self.paging) or (self.page_size and not self.sparql):
            raise ValueError("a `sparql` query is paged with `page_size`, anything else with `paging`")
        modifiers = (self.sparql or "").rpartition("}")[2]
        if self.page_size and not re.search(r"(?i)\bORDER\s+BY\b", modifiers):
            raise ValueError("a query with `page_size` needs ORDER BY, or its pages can miss rows")
        if self.page_size and re.search(r"(?i)\b(LIMIT|OFFSET)\s+\d", modifiers):
            raise ValueError("a query with `page_size` cannot have its own LIMIT or OFFSET")
        return self


class Osm(_WithShortForm):
    main = "area"
    area: Text | None = None
    file: Text | None = None
    kinds: Annotated[
        tuple[Literal["lodging", "food", "attractions", "services", "lifts", "slopes", "stops"], ...],
        BeforeValidator(listed),
        Field(min_length=1),
    ] = ("lodging", "food", "attractions", "services", "lifts", "slopes", "stops")
    town_level: Annotated[int, Field(ge=2, le=11)] = 8
    endpoint: Address = "https://overpass-api.de/api/interpreter"

    @model_validator(mode="after")
    def _has_area_or_file(self) -> Self:
        if (self.area is None) == (self.file is None):
            raise ValueError("give either `area` (a boundary's name or relation id) or `file` (a saved copy)")
        return self


class OpenDataHub(Section):
    datasets: Annotated[
        tuple[Literal["municipalities", "accommodation", "events", "places"], ...],
        BeforeValidator(listed),
        Field(min_length=1),
    ] = ("municipalities", "accommodation", "events", "places")
    locations: Annotated[
        tuple[Annotated[str, matching(r"(reg|tvs|mun|fra)[\w:.-]+", "reg, tvs, mun or fra followed by an id")], ...],
        BeforeValidator(listed),
    ] = ()
    endpoint: Address = "https://tourism.api.opendatahub.com/v1"


class Gtfs(_WithShortForm):
    main = "feed"
    feed: Text
    within: Annotated[tuple[float, float, float, float], BeforeValidator(listed)] | None = None
    max_departures: Annotated[int, Field(gt=0)] = 150_000

    @model_validator(mode="after")
    def _is_a_box(self) -> Self:
        if self.within and not (self.within[0] < self.within[2] and self.within[1] < self.within[3]):
            raise ValueError("`within` is [south, west, north, east] in degrees")
        return self


class Wikidata(Section):
    area: Annotated[str, AfterValidator(str.upper), matching(r"Q[1-9][0-9]*", "a Wikidata id such as Q42")]
    contact: Annotated[str, matching(r"(?=.*(@|https?://))[ -~]+", "an email address or a URL")]
    endpoint: Address = "https://query.wikidata.org/sparql"

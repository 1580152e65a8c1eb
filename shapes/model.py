"""The typed view of the shapes: classes, their properties, and what each property means to the bot."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from decimal import Decimal
from enum import StrEnum
from functools import cached_property

ROOT_CLASS = "Thing"
NIGHTS, MEALS = "nights", "meals"  # the values of gg:sells


class Kind(StrEnum):
    FLAG = "flag"
    NUMBER = "number"
    CHOICE = "choice"
    LINK = "link"
    MOMENT = "moment"
    TEXT = "text"


@dataclass(frozen=True)
class Property:
    key: str
    path: tuple[str, ...]
    kind: Kind
    datatype: str | None = None
    single: bool = False  # sh:maxCount 1
    one_per_language: bool = False  # sh:uniqueLang
    required: bool = False
    unit: str | None = None
    choices: tuple[str, ...] = ()  # sh:in; empty where the graph's own values are the choices
    ranked: bool = False
    target: str | None = None  # key of the class that a link points to
    volatile: timedelta | None = None  # how long a value stays current
    locates: bool = False
    via: str | None = None  # key of a link: the value may also stand on the linked thing
    live_value_of: str | None = None
    note_on: str | None = None
    on_card: int | None = None
    labels: tuple[tuple[str, str], ...] = ()  # sh:name, as pairs of a language (or none) and a text


@dataclass(frozen=True)
class Class:
    key: str
    iri: str
    lineage: tuple[str, ...]  # its own key, then its superclasses, nearest first
    properties: tuple[str, ...]  # inherited ones included
    volatile: timedelta | None = None
    sells: str | None = None  # what guests book there
    idea: bool | None = None  # whether its things are suggested as something to do
    usually: tuple[str, ...] = ()  # keys of the flags and occasions that hold unless a thing states otherwise
    seasonal: bool = False
    visit_minutes: int = 0  # in a day plan; with 0 it is a stop only on request

    @property
    def listed(self) -> bool:
        """Whether guests can search for it and name it."""
        return ROOT_CLASS in self.lineage

    def is_a(self, other: str) -> bool:
        return other in self.lineage


@dataclass(frozen=True)
class Occasion:
    """What words such as "a rainy day" or "the evening" ask of an idea."""

    key: str
    wants: str | None = None  # key of a flag
    opposite: str | None = None  # key of the flag that speaks against it
    like_venue: bool = False  # an event is guessed to be as its venue is
    lasting: bool = False  # it holds for later questions too
    asks_for_ideas: bool = False  # also with no word for things to do beside it
    hours: tuple[int, int] | None = None
    price_up_to: Decimal | None = None
    skies: tuple[str, ...] = ()  # a forecast with one of these, or with this chance of precipitation, implies it
    chance: int | None = None


@dataclass(frozen=True)
class DayPart:
    """A part of a planned day, which holds one stop. Its times count from midnight."""

    key: str
    first: timedelta
    last_start: timedelta
    end: timedelta
    end_with_children: timedelta
    is_meal: bool = False
    on_request: bool = False


@dataclass(frozen=True)
class Landmark:
    """A place that most towns have one of, such as the main station."""

    key: str
    kind: str  # key of its class
    metres: int  # how far "at" it reaches
    any_of_class: bool = False  # a town's only one of that class is it, whatever its name


@dataclass(frozen=True)
class Schema:
    classes: Mapping[str, Class]
    properties: Mapping[str, Property]
    turtle: str  # the merged shapes graph, for a SHACL validator
    occasions: Mapping[str, Occasion] = field(default_factory=dict)
    landmarks: Mapping[str, Landmark] = field(default_factory=dict)
    day_parts: Mapping[str, DayPart] = field(default_factory=dict)  # in the order of the day

    @cached_property
    def class_by_iri(self) -> Mapping[str, Class]:
        return {cls.iri: cls for cls in self.classes.values()}

    def narrowest_first(self, iris: Iterable[str]) -> list[Class]:
        """The known classes among these IRIs, which may stand in angle brackets."""
        known = filter(None, (self.class_by_iri.get(iri.strip("<>")) for iri in iris))
        return sorted(known, key=lambda cls: (-len(cls.lineage), cls.key))

    def narrowest(self, iris: Iterable[str]) -> Class | None:
        return next(iter(self.narrowest_first(iris)), None)

    def family(self, class_key: str) -> str:
        """The widest class that a guest would still call one topic: lodging, for a hotel."""
        lineage = self.classes[class_key].lineage
        return next((key for key in reversed(lineage) if key not in (ROOT_CLASS, "Place")), class_key)

    def properties_of(self, class_key: str) -> list[Property]:
        return [self.properties[key] for key in self.classes[class_key].properties]

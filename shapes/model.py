"""The typed view of the shapes: classes, their properties, and what each property means to the bot."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import timedelta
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

    @property
    def listed(self) -> bool:
        """Whether guests can search for it and name it."""
        return ROOT_CLASS in self.lineage

    def is_a(self, other: str) -> bool:
        return other in self.lineage


@dataclass(frozen=True)
class Schema:
    classes: Mapping[str, Class]
    properties: Mapping[str, Property]
    turtle: str  # the merged shapes graph, for a SHACL validator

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

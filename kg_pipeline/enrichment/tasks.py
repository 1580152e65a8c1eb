"""What is missing, stale or disputed, with where to look, in the order of what guests want."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from kg_pipeline.enrichment.model import Origin
from kg_pipeline.enrichment.things import Thing
from kg_pipeline.enrichment.values import OFTEN_OUTDATED, is_findable
from shapes.model import Schema

Topic = tuple[str, str | None]  # a thing and a property's key; None for a question that no property covers

_PER_DISPUTE, _PER_QUESTION, _PER_ANSWER = 5.0, 3.0, 1.0
_PER_GUEST_OF_THING, _PER_GUEST_OF_KIND = 0.1, 0.01


class Reason(StrEnum):
    DISPUTED = auto()
    ASKED = auto()
    MISSING = auto()
    STALE = auto()


@dataclass(frozen=True)
class PlaceToLook:
    origin: Origin
    address: str  # a URL, a query, or the kind of text in the feed


@dataclass(frozen=True)
class Task:
    entity: str
    name: str
    cls: str
    property: str | None
    reason: Reason
    guests: int  # who asked in vain, or disputed it
    demand: float
    where: tuple[PlaceToLook, ...]


@dataclass
class Demand:
    """Counts of conversations, so that one guest who insists counts once."""

    disputed: Counter[Topic] = field(default_factory=Counter)
    unanswered: Counter[Topic] = field(default_factory=Counter)
    answered: Counter[Topic] = field(default_factory=Counter)
    things: Counter[str] = field(default_factory=Counter)

    def of(self, topic: Topic) -> float:
        own = _PER_DISPUTE * self.disputed[topic] + _PER_QUESTION * self.unanswered[topic]
        return own + _PER_ANSWER * self.answered[topic] + _PER_GUEST_OF_THING * self.things[topic[0]]


@dataclass(frozen=True)
class GapFinder:
    schema: Schema
    expected: Mapping[str, Sequence[str]]  # by class
    demand: Demand
    stale: Callable[[Thing], Collection[str]]  # the keys of the values that only old sources give
    origins: Collection[Origin]  # where one may look
    queries: Mapping[str, str]

    def tasks(self, things: Mapping[str, Thing]) -> list[Task]:
        """Of two gaps that nobody has asked about, the one comes first whose like is asked of others of its class."""
        asked: dict[str, set[str | None]] = {}
        for iri, key in (*self.demand.disputed, *self.demand.unanswered):
            asked.setdefault(iri, set()).add(key)
        of_kind: Counter[tuple[str, str | None]] = Counter()
        for (iri, key), guests in (self.demand.unanswered + self.demand.answered).items():
            if iri in things:
                of_kind[things[iri].cls.key, key] += guests
        tasks = []
        for iri, thing in things.items():
            for key, reason in self._gaps(thing, asked.get(iri, set())):
                guests = self.demand.disputed[iri, key] + self.demand.unanswered[iri, key]
                demand = self.demand.of((iri, key)) + min(_PER_GUEST_OF_KIND * of_kind[thing.cls.key, key], 0.9)
                where = tuple(self.leads(thing, key))
                tasks.append(Task(iri, thing.name, thing.cls.key, key, reason, guests, round(demand, 2), where))
        order = {reason: at for at, reason in enumerate(Reason)}
        return sorted(tasks, key=lambda of: (-of.demand, order[of.reason], not of.where, of.name, of.property or ""))

    def leads(self, thing: Thing, key: str | None) -> Iterator[PlaceToLook]:
        if any(text.note_on == key for text in thing.texts if key and text.note_on):
            yield PlaceToLook(Origin.FEED, "its note")
        if key and not is_findable(self.schema.properties[key]):
            return
        for origin, address in ((Origin.WEBSITE, thing.website), (Origin.WIKIPEDIA, thing.encyclopedia)):
            if address and origin in self.origins:
                yield PlaceToLook(origin, address)
        if key in self.queries and Origin.SEARCH in self.origins:
            query = self.queries[key or ""].format(name=thing.name, town=" ".join(thing.town[:1]))
            # In SearXNG, a word that starts with one of these marks is a command.
            yield PlaceToLook(Origin.SEARCH, " ".join(filter(None, (word.lstrip("!:<?") for word in query.split()))))

    def _gaps(self, thing: Thing, asked: set[str | None]) -> Iterator[tuple[str | None, Reason]]:
        expected, stale = self.expected.get(thing.cls.key, ()), self.stale(thing)
        for key in {*asked, *expected, *(key for key in OFTEN_OUTDATED if key in stale)}:
            prop = self.schema.properties.get(key or "")
            if key and (not prop or prop.volatile):
                continue
            is_known = prop and {key, prop.via} & thing.has  # a hotel's prices may be on its rooms
            if self.demand.disputed[thing.iri, key]:
                yield key, Reason.DISPUTED
            elif not is_known:
                yield key, Reason.ASKED if key in asked else Reason.MISSING
            elif key in stale and key in OFTEN_OUTDATED:
                yield key, Reason.STALE

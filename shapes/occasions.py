"""Reads the shapes' occasions, landmarks and parts of the day."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

from rdflib import RDF, Graph, Literal, Namespace
from rdflib.term import Node

from shapes import namespaces
from shapes.errors import InputError
from shapes.model import Class, DayPart, Landmark, Occasion, Property
from shapes.namespaces import local_name

GG = Namespace(namespaces.GG)
_USUAL_METRES = 600


@dataclass(frozen=True)
class _Declaration:
    graph: Graph
    node: Node
    file: Path | None

    @property
    def key(self) -> str:
        return local_name(str(self.node))

    def fault(self, problem: str) -> InputError:
        return InputError(problem, file=self.file, place=self.key)

    def value(self, name: str) -> Node | None:
        return self.graph.value(self.node, GG[name])

    def is_true(self, name: str) -> bool:
        return self.value(name) == Literal(True)

    def number(self, name: str, most: int = 10**9) -> Decimal | None:
        if (value := self.value(name)) is None:
            return None
        if not str(value).replace(".", "", 1).isdecimal() or Decimal(str(value)) > most:
            raise self.fault(f"gg:{name} must be a number from 0 to {most:,}")
        return Decimal(str(value))

    def property_key(self, name: str, properties: Mapping[Node, Property]) -> str | None:
        if (value := self.value(name)) is not None and value not in properties:
            raise self.fault(f"gg:{name} must name a property shape, such as shape:indoor")
        return None if value is None else properties[value].key


def _declared(graph: Graph, kind: str, origins: Mapping[Node, Path]) -> list[_Declaration]:
    return [_Declaration(graph, it, origins.get(it)) for it in sorted(graph.subjects(RDF.type, GG[kind]), key=str)]


def read_occasions(
    graph: Graph, properties: Mapping[Node, Property], origins: Mapping[Node, Path]
) -> dict[str, Occasion]:
    occasions = {}
    for it in _declared(graph, "Occasion", origins):
        first, last, chance = it.number("fromHour", 24), it.number("untilHour", 30), it.number("forecastChance", 100)
        occasions[it.key] = occasion = Occasion(
            it.key,
            wants=it.property_key("wants", properties),
            opposite=it.property_key("opposite", properties),
            like_venue=it.is_true("likeVenue"),
            lasting=it.is_true("lasting"),
            asks_for_ideas=it.is_true("asksForIdeas"),
            hours=(int(first), int(last)) if first is not None and last and int(first) < int(last) else None,
            price_up_to=it.number("priceUpTo"),
            skies=tuple(sorted(map(str, graph.objects(it.node, GG.forecastSky)))),
            chance=None if chance is None else int(chance),
        )
        if not (occasion.wants or occasion.hours or occasion.price_up_to is not None):
            raise it.fault("an occasion needs gg:wants, gg:priceUpTo, or gg:fromHour and a later gg:untilHour")
    return occasions


def read_day_parts(graph: Graph, origins: Mapping[Node, Path]) -> dict[str, DayPart]:
    parts = []
    for it in _declared(graph, "DayPart", origins):
        hours = [it.number(name, 24) for name in ("fromHour", "lastStartHour", "untilHour", "childrenUntilHour")]
        first, last, end, early = (timedelta(minutes=round(60 * (hour or 0))) for hour in hours)
        if None in hours[:3] or not first <= last < end:
            raise it.fault("a part of the day needs gg:fromHour, gg:lastStartHour and gg:untilHour, in rising order")
        parts.append(DayPart(it.key, first, last, end, early or end, it.is_true("meal"), it.is_true("onRequest")))
    return {it.key: it for it in sorted(parts, key=lambda it: it.first)}


def read_landmarks(graph: Graph, classes: Mapping[str, Class], origins: Mapping[Node, Path]) -> dict[str, Landmark]:
    landmarks = {}
    for it in _declared(graph, "Landmark", origins):
        if (kind := local_name(str(it.value("class")))) not in classes:
            raise it.fault("gg:class must name a class of the shapes, such as schema:TrainStation")
        metres = int(it.number("withinMetres") or _USUAL_METRES)
        landmarks[it.key] = Landmark(it.key, kind, metres, it.is_true("anyOfClass"))
    return landmarks

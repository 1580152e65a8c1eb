"""Runs a Search: in SPARQL as far as that reaches, and on its rows for hours, distances, prose and order.

Bounds on numbers are in the query that an answer shows, but are looked up in sorted columns, which is quicker.
"""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from itertools import chain

import numpy as np
from scipy.spatial import KDTree

from actions.graph import sparql
from actions.graph.passages import Passage
from actions.graph.reading import Point
from actions.graph.retrieval import Hit
from actions.knowledge import Knowledge
from actions.linking.frequency import FUNCTION_WORD, zipf
from actions.request import (
    DISTANCE,
    HOURS,
    And,
    Between,
    Condition,
    Has,
    Near,
    Not,
    Open,
    Or,
    Order,
    Search,
    Text,
    leaves,
    negation,
)
from actions.search import events
from actions.search.hours import closed_for_good, hours_fit, hours_of
from shapes.distances import METRES_PER_DEGREE
from shapes.entities import Entity
from shapes.folding import folded_words
from shapes.model import Kind
from shapes.words import holds_any


@dataclass(frozen=True)
class Matches:
    ids: list[str]
    sparql: str
    quotes: Mapping[str, Passage] = field(default_factory=dict)
    metres: Mapping[str, float] = field(default_factory=dict)  # from what the search is near to


def find(search: Search, knowledge: Knowledge, language: str, guest: Point | None = None) -> Matches:
    return _Run(search, knowledge, language, guest).matches()


class _Run:
    def __init__(self, search: Search, knowledge: Knowledge, language: str, guest: Point | None) -> None:
        self._search, self._knowledge, self._language, self._guest = search, knowledge, language, guest
        self._now, self._is_dated = knowledge.now(), sparql.is_dated(search.classes, knowledge.schema)
        self._quotes: dict[str, Passage] = {}
        self._metres: dict[Near, dict[str, float]] = {}
        self._likeness: dict[str, float] = {}

    def matches(self) -> Matches:
        search, ranks, graph = self._search, self._knowledge.ranks, self._knowledge.graph
        expressed = [it for it in search.where if sparql.can_express(it)]
        selecting = [*expressed, *(it for it in search.where if self._is_dated and isinstance(it, Open))]
        bounding = [it for it in expressed if self._bounds_a_number(it)]
        query = self._query(selecting)
        things: Collection[str] = self._listed(
            self._query([it for it in selecting if it not in bounding]) if bounding else query
        )
        for condition in bounding:
            things = self._keep(condition, things)
        for condition in (it for it in search.where if it not in expressed):
            things = self._keep(condition, things)
            query += f"\n# Then kept by: {', '.join(dict.fromkeys(it.type for it in leaves(condition)))}."
        # Highlights, then ranks, settle ties. Left to the stores, each would do it its own way.
        ids = sorted(things, key=ranks.__getitem__)
        if highlights := graph.column("highlight"):
            ids.sort(key=lambda it: highlights.get(it) != ["true"])
        if self._is_dated and not search.figure and not any(isinstance(it, Open) for it in search.where):
            ids = events.next_of_each_series(ids, self._knowledge)
        if self._likeness:
            ids.sort(key=lambda it: -self._likeness.get(it, 0))
        for order in reversed(search.order):
            keys, sign = self._keys(order, ids), -1 if order.descending else 1
            ids = sorted((it for it in ids if it in keys), key=lambda it: sign * keys[it]) + [
                it for it in ids if it not in keys
            ]
        if search.limit:  # "the three cheapest" holds none whose price is unknown
            known = self._keys(search.order[0], ids) if search.order else ids
            ids = [it for it in ids[: search.limit] if it in known]
        return Matches(ids, query, self._quotes, self._metres.get(search.near, {}) if search.near else {})

    def _query(self, conditions: Sequence[Condition]) -> str:
        return sparql.search(self._search.classes, conditions, self._knowledge.linker.vocabulary, self._now)

    def _listed(self, query: str) -> frozenset[str]:
        knowledge, graph = self._knowledge, self._knowledge.graph
        return graph.derived(
            ("listed", query), lambda: (graph.things(query) & knowledge.ids) - closed_for_good(knowledge)
        )

    def _bounds_a_number(self, condition: Condition) -> bool:
        match condition:
            case And() | Or():
                return any(map(self._bounds_a_number, condition.of))
            case Not():
                return self._bounds_a_number(condition.of)
            case Between():
                prop, bounds = self._knowledge.schema.properties[condition.prop], (condition.low, condition.high)
                return prop.kind is Kind.NUMBER and prop.unit != "clock" and bounds != (None, None)
        return False

    def _keep(self, condition: Condition, things: Collection[str]) -> Collection[str]:
        if sparql.can_express(condition) and not self._bounds_a_number(condition):
            return self._knowledge.graph.things(self._query([condition])).intersection(things)
        match condition:
            case And():
                for part in condition.of:
                    things = self._keep(part, things)
                return things
            case Or():
                return {thing for part in condition.of for thing in self._keep(part, things)}
            case Not(of=And() | Or() | Not()):
                return self._keep(negation(condition.of), things)
            case Not():
                return self._tested(condition.of, things, wanted=False)
        return self._tested(condition, things, wanted=True)

    def _tested(self, condition: Condition, things: Collection[str], wanted: bool) -> Collection[str]:
        knowledge = self._knowledge
        match condition:
            case Between(low=low, high=high) if things and not isinstance(low, time) and not isinstance(high, time):
                numbers = knowledge.graph.numbers(condition.prop)
                within = knowledge.graph.derived(condition, lambda: numbers.within(low, high, strict=condition.strict))
                return (within if wanted else numbers.within(None, None) - within).intersection(things)
            case Open() if self._is_dated:
                on = knowledge.graph.things(self._query([condition]))
                return [it for it in things if (it in on and events.can_be_reached(it, condition, knowledge)) == wanted]
            case Open():
                stating = filter(knowledge.graph.column(HOURS).__contains__, things)
                hours = {it: own for it in stating if (own := hours_of(it, knowledge))}
                kept = {it for it in set(hours.values()) if hours_fit(it, condition, wanted, self._now)}
                return [it for it, own in hours.items() if own in kept]
            case Near():
                metres = self._metres[condition] = distances(condition, things, knowledge, self._language, self._guest)
                limit = math.inf if condition.metres is None else condition.metres
                return [thing for thing, away in metres.items() if (away <= limit) == wanted]
            case Text() if wanted:
                hits = {it.passage.thing: it for it in mentioning(condition.text, things, knowledge, self._language)}
                named = knowledge.linker.names.holding(_words_of(condition.text, knowledge, self._language))
                self._quotes |= {thing: hit.passage for thing, hit in hits.items()}
                self._likeness |= {thing: hit.score for thing, hit in hits.items()} | dict.fromkeys(named, math.inf)
                return [it for it in things if it in hits or it in named]
        return []

    def _keys(self, order: Order, things: Sequence[str]) -> Mapping[str, float]:
        """Of several values, the one that ranks the thing highest."""
        if order.prop == DISTANCE:
            return self._metres.get(self._search.near, {}) if self._search.near else {}
        prop, best = self._knowledge.schema.properties[order.prop], max if order.descending else min

        def number(value: str) -> float | None:
            if prop.kind is Kind.MOMENT:
                return datetime.fromisoformat(value).timestamp()
            if prop.unit == "clock":
                digits = value[:2] + value[3:5]
                return float(digits) if digits.isdecimal() and value[2:3] == ":" else None
            return prop.choices.index(value) if prop.ranked else float(value)

        parts = parts_meeting(self._search.where, self._knowledge) if prop.via else {}
        stated = stated_of_parts(things, prop.key, parts, self._knowledge).items()
        numbers = ((thing, [it for it in map(number, values) if it is not None]) for thing, values in stated)
        free = self._knowledge.graph.stated(things, "freeEntry") if prop.key == "price" else {}
        unpriced = {thing: 0.0 for thing, values in free.items() if "true" in values}
        return unpriced | {thing: best(own) for thing, own in numbers if own}


def distances(
    near: Near, things: Iterable[str], knowledge: Knowledge, language: str, guest: Point | None
) -> dict[str, float]:
    """In metres, to the closest anchor other than the thing itself. The earth is taken as flat within a region."""
    points = knowledge.graph.points
    anchors = find(near.to, knowledge, language, guest).ids if isinstance(near.to, Search) else [near.to]
    origins = {it: point for it in anchors if (point := points.get(it) if it else guest)}
    placed = [it for it in things if it in points]
    if not origins or not placed:
        return {}
    start = np.array(list(origins.values()))
    scale = METRES_PER_DEGREE * np.array([1, math.cos(math.radians(start[:, 0].mean()))])
    ends = np.fromiter(chain.from_iterable(map(points.__getitem__, placed)), float).reshape(-1, 2) * scale
    if len(origins) == 1:
        metres = dict(zip(placed, np.sqrt(np.square(ends - start * scale).sum(axis=1)).tolist(), strict=True))
        metres.pop(next(iter(origins)) or "", None)
        return metres
    closest, _ = KDTree(start * scale).query(ends, k=2)
    return {thing: pair[thing in origins] for thing, pair in zip(placed, closest.tolist(), strict=True)}


def _words_of(text: str, knowledge: Knowledge, language: str) -> list[str]:
    meanings = knowledge.linker.lexicon.meanings(text, language, whole=True)
    if any(it.entity == Entity.KIND for it in meanings):  # a boat is no boat trip, though "trip" alone says little
        return [it for it in folded_words(text) if zipf(it, language) < FUNCTION_WORD]
    return [*knowledge.linker.telling_words(text, language), *filter(str.isdecimal, folded_words(text))]


def mentioning(text: str, things: Iterable[str] | None, knowledge: Knowledge, language: str) -> list[Hit]:
    """Among `things`, or else among all. A passage that is merely alike would make the reply untrue."""
    things = None if things is None else frozenset(things)
    readings = knowledge.linker.glossaries[language].readings(text)
    found = (knowledge.passages.about(it, _words_of(it, knowledge, language), language, things) for it in readings)
    hits = max(found, key=len)
    # "Old" is too common to count as a word, and "a town hotel" is not in the old town.
    landmarks = [it for it in knowledge.linker.vocabulary.words[language].landmarks.values() if holds_any(text, it)]
    return [
        hit
        for hit in hits
        if (hit.passage.language != language or all(holds_any(hit.passage.text, it) for it in landmarks))
        # "There is no live music" speaks of live music too.
        and not knowledge.denies(hit.passage.text, hit.passage.language)
    ]


def parts_meeting(
    conditions: Sequence[Condition], knowledge: Knowledge, among: Sequence[str] = ()
) -> Mapping[str, list[str]]:
    """By thing, the rooms that the conditions pick. A bound on the price alone picks the cheapest, as ever."""
    sizes = (it for it in conditions if isinstance(it, Between) and it.prop == "capacity")
    condition = next(
        chain((it for it in conditions if isinstance(it, Has)), (Has(link="rooms", of=it) for it in sizes)), None
    )
    if not condition:
        return {}
    return knowledge.graph.by_thing(sparql.parts(condition, knowledge.linker.vocabulary, knowledge.now(), among))


def stated_of_parts(
    things: Iterable[str], key: str, parts: Mapping[str, list[str]], knowledge: Knowledge, of_parts: bool = False
) -> dict[str, list[str]]:
    """The values of the picked rooms where there are such, and otherwise the thing's."""
    stated, column = knowledge.graph.stated(things, key, of_parts), knowledge.graph.column(key)
    if not knowledge.schema.properties[key].via:
        return stated
    picked = {it: [value for part in parts[it] for value in column.get(part, ())] for it in stated if it in parts}
    return {thing: values for thing, values in (stated | picked).items() if values}

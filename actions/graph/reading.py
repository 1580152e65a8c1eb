"""Facts about things, read from a release."""

import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Sized
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from statistics import median
from sys import intern
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache
from pyoxigraph import Literal, QuerySolution

from actions.graph import sparql
from actions.graph.numbers import Numbers
from kg_pipeline.reader import Release
from shapes.distances import metres_between

_CACHED_ROWS = 150_000
_IDS_PER_ROW = 16  # in the same room, since they share their strings


class Cell(NamedTuple):
    value: str
    language: str = ""
    is_literal: bool = True


Row = tuple[Cell | None, ...]
Result = TypeVar("Result")


class Point(NamedTuple):
    latitude: float
    longitude: float

    def metres_to(self, other: "Point") -> float:
        return metres_between((self.latitude, self.longitude), (other.latitude, other.longitude))


def in_language(cells: Sequence[Cell], language: str) -> list[Cell]:
    """Those in `language`, or else those without one, or else those of one other language."""
    for wanted in (language, "", *sorted(cell.language for cell in cells)):
        if found := [cell for cell in cells if cell.language == wanted]:
            return sorted(found)
    return []


@dataclass(frozen=True)
class Facts:
    cells: Mapping[tuple[str, str], list[Cell]]
    language: str
    sparql: str

    def all(self, thing: str, key: str) -> list[Cell]:
        return in_language(self.cells.get((thing, key), []), self.language)

    def one(self, thing: str, key: str) -> str | None:
        return next((cell.value for cell in self.all(thing, key)), None)

    def point(self, thing: str) -> Point | None:
        latitude, longitude = self.one(thing, "latitude"), self.one(thing, "longitude")
        return Point(float(latitude), float(longitude)) if latitude and longitude else None


class Graph:
    """Remembers recent results: a release never changes, and its overlay says when it does."""

    def __init__(self, release: Release, clock: Callable[[], datetime]) -> None:
        self._release, self._clock = release, clock
        self._results: LRUCache[Hashable, Any] = LRUCache(_CACHED_ROWS, getsizeof=_weight)
        self._columns: dict[str, dict[str, list[str]]] = {}
        self._of_columns: dict[tuple[str, str], Any] = {}
        self._lock = threading.Lock()

    def rows(self, query: str) -> list[Row]:
        return self._remembered(query, lambda solutions: [tuple(map(_cell, solution)) for solution in solutions])

    def things(self, search: str) -> frozenset[str]:
        """What `sparql.search` finds. A broad search finds thousands, and is made again and again."""
        return self._remembered(search, lambda solutions: frozenset(intern(it[0].value) for it in solutions))

    def facts(self, things: Sequence[str], keys: Iterable[str], language: str) -> Facts:
        schema = self._release.schema
        props = [schema.properties[key] for key in dict.fromkeys(keys)]
        if not things or not props:
            return Facts({}, language, "")
        query = sparql.facts(things, props, schema)
        cells: dict[tuple[str, str], list[Cell]] = defaultdict(list)
        for thing, key, value in self.rows(query):
            if thing and key and value:
                cells[thing.value, key.value].append(value)
        return Facts(cells, language, query)

    def column(self, key: str) -> Mapping[str, list[str]]:
        """Every thing's own values of a property."""
        if (lasting := self._columns.get(key)) is not None:
            return lasting
        prop = self._release.schema.properties[key]
        if prop.volatile:
            return self.by_thing(sparql.column(prop))
        if self.is_stored(key):
            self._columns[key] = self._release.column(prop)
        else:
            self._columns[key] = _by_thing(self._release.select(sparql.column(prop), self._clock()))
        return self._columns[key]

    def is_stored(self, *keys: str) -> bool:
        """Whether their columns, and those of the links to the parts that have them, are read without a query."""
        properties = self._release.schema.properties
        props = (properties[it] for key in keys for it in (key, properties[key].via or key))
        return all(map(self._release.has_column, props))

    def by_thing(self, query: str) -> Mapping[str, list[str]]:
        return self._remembered(f"{query}\n# by thing", _by_thing)

    def stated(self, things: Iterable[str], key: str, of_parts: bool = False) -> dict[str, list[str]]:
        """A thing's own values, or else those of its parts; with `of_parts`, the other way round."""
        via, values = self._release.schema.properties[key].via, self.column(key)
        parts, found = self.column(via) if via else {}, {}
        for thing in things:
            chosen = values.get(thing, [])
            if thing in parts and (of_parts or not chosen):
                chosen = [value for part in parts[thing] for value in values.get(part, ())] or chosen
            if chosen:
                found[thing] = chosen
        return found

    def count_stating(self, things: Iterable[str], key: str) -> int:
        """How many of the things `stated` would hold."""
        stating = self._of_column("stating", key, lambda: frozenset(thing for thing, _ in self._with_parts(key)))
        return len(stating.intersection(things))

    def numbers(self, key: str) -> Numbers:
        """The values of things and of their parts."""
        return self._of_column("numbers", key, lambda: Numbers(self._with_parts(key)))

    def _of_column(self, name: str, key: str, make: Callable[[], Result]) -> Result:
        if self._release.schema.properties[key].volatile:
            return self.derived((name, key), make)
        if (name, key) not in self._of_columns:
            self._of_columns[name, key] = make()
        result: Result = self._of_columns[name, key]
        return result

    def _with_parts(self, key: str) -> Iterator[tuple[str, list[str]]]:
        via, values = self._release.schema.properties[key].via, self.column(key)
        yield from values.items()
        for thing, parts in self.column(via).items() if via and values else ():
            if of_parts := [value for part in parts for value in values.get(part, ())]:
                yield thing, of_parts

    @cached_property
    def points(self) -> Mapping[str, Point]:
        north, east = self.column("latitude"), self.column("longitude")
        return {it: Point(float(north[it][0]), float(east[it][0])) for it in north if it in east}

    @cached_property
    def middle(self) -> Point | None:
        return Point(*map(median, zip(*self.points.values(), strict=True))) if self.points else None

    def has_any(self, key: str) -> bool:
        return bool(self.rows(sparql.column(self._release.schema.properties[key], limit=1)))

    def suppliers(self, things: Iterable[str], keys: Iterable[str] | None = None) -> list[str]:
        properties = self._release.schema.properties
        predicates = None
        if keys is not None:
            props = [properties[key] for key in keys]
            predicates = {step.path[0] for prop in props for step in (prop, properties[prop.via or prop.key])}
        return list(dict.fromkeys(source.supplier for source in self._release.sources(things, predicates)))

    def share_a_source(self, thing: str, *keys: str) -> bool:
        """Whether one source supplied the served values of all these properties."""
        paths = (self._release.schema.properties[key].path[:1] for key in keys)
        return bool(set.intersection(*({it.id for it in self._release.sources([thing], path)} for path in paths)))

    def derived(self, name: Hashable, make: Callable[[], Result]) -> Result:
        """Remembers a collection that follows from `name` and the graph alone. Nobody may change it."""
        return self._kept(name, self._clock(), make)

    def _remembered(self, query: str, read: Callable[[list[QuerySolution]], Result]) -> Result:
        now = self._clock()
        return self._kept(query, now, lambda: read(self._release.select(query, now)))

    def _kept(self, name: Hashable, now: datetime, make: Callable[[], Result]) -> Result:
        key = (name, self._release.live_version(now))
        with self._lock:
            result: Result | None = self._results.get(key)
        if result is None:
            result = make()
            with self._lock, suppress(ValueError):  # larger than the whole cache
                self._results[key] = result
        return result


def _by_thing(solutions: list[QuerySolution]) -> dict[str, list[str]]:
    values: dict[str, list[str]] = defaultdict(list)
    for solution in solutions:
        values[solution[0].value].append(solution[1].value)
    # Each store has an order of its own.
    for own in values.values():
        own.sort()
    return {intern(thing): values[thing] for thing in sorted(values)}


def _weight(result: Sized) -> int:
    rows = len(result) // _IDS_PER_ROW if isinstance(result, frozenset | Numbers) else len(result)
    return rows + 20  # the query's own text takes room too


def _cell(term: Any) -> Cell | None:
    if isinstance(term, Literal):
        return Cell(term.value, (term.language or "").partition("-")[0])
    return None if term is None else Cell(term.value, is_literal=False)

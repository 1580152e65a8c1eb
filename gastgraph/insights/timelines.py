"""A number's past values, thing by thing, from the history."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pyoxigraph import RdfFormat, Store
from sqlalchemy import Connection, func, select

from actions.answers.figures.scope import Scope
from kg_pipeline.history.changes import Entities
from kg_pipeline.history.tables import imports, source_states, statements
from kg_pipeline.reader import Release
from kg_pipeline.terms import steps_of, text_of
from shapes.model import Property, Schema


class PastValue(NamedTuple):
    start: datetime
    end: datetime | None
    subject: str
    value: str
    source: str


@dataclass(frozen=True)
class Timeline:
    thing: str
    moments: list[datetime]
    values: list[float | None]  # from each moment on

    def at(self, moment: datetime) -> float | None:
        index = bisect_right(self.moments, moment)
        return self.values[index - 1] if index else None

    def within(self, start: datetime, end: datetime) -> list[tuple[float, float]]:
        """Each value, with the seconds for which it held."""
        edges = [start, *(it for it in self.moments if start < it <= end), end]
        # One that has only just arrived still counts.
        periods = ((self.at(first), max((last - first).total_seconds(), 1e-3)) for first, last in pairwise(edges))
        return [(value, seconds) for value, seconds in periods if value is not None]


class Past:
    """The history of the sources that a destination or view may use."""

    def __init__(self, db: Connection, entities: Entities, sources: Collection[str], release: Release) -> None:
        self.db, self.entities, self.sources = db, entities, sources
        self._resolve = cache(release.resolve)
        self.used: set[str] = set()

    def served_as(self, entity: str) -> str:
        """The history knows the latest ids. After a rollback, the release may have others."""
        return self._resolve(entity) or entity

    def first_import(self, source: str) -> int:
        return self.db.scalar(select(func.min(imports.c.id)).where(imports.c.source == source)) or 0

    def held(self, prop: Property) -> Iterator[PastValue]:
        added, removed, steps = imports.alias(), imports.alias(), steps_of(prop)
        query = (
            select(added.c.valid_from, removed.c.valid_from, *statements.c["subject", "object", "source"])
            .select_from(statements)
            .join(added, added.c.id == statements.c.added_in)
            .outerjoin(removed, removed.c.id == statements.c.removed_in)
            .where(statements.c.predicate == steps[-1], statements.c.source.in_(self.sources))
            .order_by(statements.c.id)
        )
        last_read = {source: at for source, at in self.db.execute(select(*source_states.c["source", "as_of"])) if at}
        for start, end, subject, value, source in self.db.execute(query):
            entity, path = self.entities.locate(subject, steps[-1])
            if end is None and prop.volatile:  # the last value expires when its feed stops
                end = max(start, last_read.get(source, start)) + prop.volatile
            if path == steps:
                yield PastValue(start, end, self.served_as(entity[1:-1]), value, source)

    def owners(self, link: Property) -> dict[str, str]:
        """The thing that each room belongs or belonged to."""
        locate = self.entities.locate
        return {
            self.served_as(locate(it.value, "")[0][1:-1]): it.subject
            for it in sorted(self.held(link), key=lambda it: it.start)
        }

    def timelines(self, scope: Scope, prop: Property) -> list[Timeline]:
        """One for each thing, or for each of its parts where these count."""
        schema, things = scope.turn.knowledge.schema, set(scope.things)
        owners = self.owners(schema.properties[prop.via]) if prop.via else {}
        low, high = _bounds(schema, prop)
        by_thing: dict[str, list[PastValue]] = defaultdict(list)
        for held in self.held(prop):
            thing = held.subject if held.subject in things else owners.get(held.subject)
            # The history also holds what verification kept from being served.
            if thing in things and low <= _number(held.value) <= high:
                by_thing[str(thing)].append(held)
                self.used.add(held.source)
        found = []
        for thing, periods in by_thing.items():
            by_part = defaultdict(list)
            for held in periods:
                by_part[held.subject].append(held)
            by_part.pop(thing, None)
            each = by_part.values() if scope.figure.of_parts and by_part else [periods]
            found += [_timeline(scope, prop, thing, own) for own in each]
        return found


def _timeline(scope: Scope, prop: Property, thing: str, periods: list[PastValue]) -> Timeline:
    waiting = sorted(periods, key=lambda it: it.start, reverse=True)
    moments, values = [], list[float | None]()
    current: list[PastValue] = []
    for moment in sorted({at for it in periods for at in (it.start, it.end) if at}):
        while waiting and waiting[-1].start <= moment:
            current.append(waiting.pop())
        current = [it for it in current if it.end is None or it.end > moment]
        newest = {it.subject: _number(it.value) for it in current}  # where two sources differ
        value = newest.get(thing, scope.turn.phrasing.representative(prop.key, newest.values()) if newest else None)
        if not values or value != values[-1]:
            moments.append(moment)
            values.append(value)
    return Timeline(thing, moments, values)


def _number(term: str) -> float:
    try:
        number = float(text_of(term))
    except ValueError:
        return math.nan
    return number if math.isfinite(number) else math.nan


def _bounds(schema: Schema, prop: Property) -> tuple[float, float]:
    shapes = Store()
    shapes.load(schema.turtle, RdfFormat.TURTLE)

    def limits(name: str) -> list[float]:
        query = f"PREFIX sh: <http://www.w3.org/ns/shacl#> SELECT ?v {{ [] sh:path <{prop.path[-1]}> ; sh:{name} ?v }}"
        return [float(row[0].value) for row in shapes.query(query)]  # type: ignore[union-attr]

    lows = [*limits("minInclusive"), *(math.nextafter(it, math.inf) for it in limits("minExclusive"))]
    highs = [*limits("maxInclusive"), *(math.nextafter(it, -math.inf) for it in limits("maxExclusive"))]
    return min(lows, default=-math.inf), max(highs, default=math.inf)

"""The entities outside a region, as they were at each step of the last run's checks and rules.

Checking and inferring take several passes, each of several rounds of rules, and any entity may call for one more.
A region goes through the same steps as a run on everything would, and notes its own course for the next run.
"""

import pickle
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from math import cos, floor, radians
from typing import NamedTuple

from kg_pipeline.claims.entities import Entity
from kg_pipeline.claims.points import Position, degrees_in
from kg_pipeline.claims.region import Region
from kg_pipeline.inference.facts import Conclusion, Facts, SpatialRule
from kg_pipeline.inference.outlines import GEOMETRY, LOCALITY, Outline, as_entity, outline_of, types_of
from kg_pipeline.memo import Table
from kg_pipeline.terms import CITY
from shapes.distances import METRES_PER_DEGREE, metres_between

Step = tuple[int, int]  # a round and a rule's number
Event = str | tuple[Step, int]  # one of the filter's, or that a step gave an entity facts which make a rule due
GAVE_FACTS = -1  # in place of that rule
_START: Step = (-1, 0)
_END: Step = (2**30, 0)
_CELLS_PER_DEGREE, _MOST_CELLS = 100, 2500
_NO_EVENTS: frozenset[Event] = frozenset()

# One entity in one pass: its outline at the start and after each step that changed it, and its events.
_Pass = tuple[tuple[tuple[Step, Outline], ...], frozenset[Event]]
# Its classes before any check, and its passes. The last stands for all later ones.
_Course = tuple[frozenset[str], tuple[_Pass, ...]]


class _Totals(NamedTuple):
    """Of all entities in one pass."""

    steps: set[Step]
    events: Counter[Event]


def _read_course(stored: Table[bytes], iri: str) -> _Course | None:
    course: _Course | None = pickle.loads(content) if (content := stored.get(iri)) else None
    return course


def _nth(passes: Sequence[_Pass], number: int) -> _Pass:
    return passes[min(number, len(passes) - 1)]


def _before(of: _Pass, step: Step) -> Outline | None:
    return next((outline for after, outline in reversed(of[0]) if after < step), None)


def _trimmed(items: list[object]) -> list[object]:
    while items[1:] and items[-1] == items[-2]:
        items.pop()
    return items


class Surroundings:
    """`valid` are the region's entities before any check, and `sources` the ids by rank."""

    def __init__(self, region: Region, valid: Mapping[str, Entity], sources: Sequence[str]) -> None:
        self._region, self._sources = region, sources
        self._ranks = {source: rank for rank, source in enumerate(sources)}
        self._ranks |= {sources[rank]: rank for rank in (-1, -2, -3)}
        self._stored, self._tagged = region.memo.table("courses"), region.memo.postings("outline tags")
        self._course = cache(partial(_read_course, self._stored))
        self._earlier = {iri: course for iri in region.terms if (course := self._course(iri))}
        self._others: list[_Totals] = []
        for number, (steps, events) in enumerate(region.memo.recall("passes", [])):
            own = Counter(event for _, passes in self._earlier.values() for event in _nth(passes, number)[1])
            self._others.append(_Totals(steps, events - own))
        self._first = {iri: types_of(entity) for iri, entity in valid.items()}
        self._outlined: dict[str, tuple[Entity, tuple[tuple[Step, Outline], ...]]] = {}
        self._outlines: list[dict[str, tuple[tuple[Step, Outline], ...]]] = []
        self._events: list[dict[str, set[Event]]] = []
        self._steps: list[set[Step]] = []
        self._step = _START
        self._as_entity = cache(partial(as_entity, ranks=self._ranks))
        self._near: dict[tuple[Position, float], list[str]] = {}

    # What the filter asks.

    def types_of(self, term: str) -> Collection[str] | None:
        if term in self._region or not (course := self._course(term)):
            return None
        if not self._steps:
            return course[0]
        return outline[0] if (outline := _before(_nth(course[1], self._pass), _END)) else None

    def has_just_left(self, term: str) -> bool:
        if not self._steps or term in self._region or not (course := self._course(term)):
            return False
        return bool(_nth(course[1], self._pass)[0]) and not _nth(course[1], self._pass + 1)[0]

    def begin_pass(self, served: Mapping[str, Entity]) -> None:
        for iri, entity in served.items():
            if iri not in self._outlined or self._outlined[iri][0] is not entity:
                self._outlined[iri] = entity, ((_START, outline_of(entity, self._sources)),)
        self._outlines.append({iri: self._outlined[iri][1] for iri in served})
        self._events.append(defaultdict(set))
        self._steps.append(set())

    def holds_for_any(self, event: str, entities: Collection[str]) -> bool:
        for iri in entities:
            self._events[-1][iri].add(event)
        return bool(entities) or event in self._outside.events

    @property
    def has_more_passes(self) -> bool:
        return len(self._steps) < len(self._others)

    # What the inference asks.

    def begin_step(self, step: Step) -> set[int]:
        """Returns the rules that it makes due outside."""
        if not self._region.is_whole and step not in self._outside.steps:
            self._region.give_up()
        self._step = step
        self._steps[-1].add(step)
        return {of[1] for of in self._outside.events if not isinstance(of, str) and of[0] == step} - {GAVE_FACTS}

    def note_facts(self, iri: str, entity: Entity | None, due: Iterable[int]) -> None:
        """`entity` is given if its outline may have changed."""
        self._events[-1][iri].update((self._step, rule) for rule in (GAVE_FACTS, *due))
        if entity and (outline := outline_of(entity, self._sources)) != self._outlines[-1][iri][-1][1]:
            self._outlines[-1][iri] += ((self._step, outline),)

    def end_steps(self) -> None:
        if any(not isinstance(of, str) and of[0] not in self._steps[-1] for of in self._outside.events):
            self._region.give_up()

    def conclusions(self, rule: SpatialRule, facts: Facts) -> Iterable[Conclusion]:
        """Those on the region's entities. Others for which the rule now concludes something else are needed too."""
        if self._region.is_whole:
            return rule.conclude(facts)
        earlier = {iri: of for iri in self._earlier if (of := self._outline(iri))}
        concerned = self._outside_entities(self._concerned(rule, earlier))
        asking = [*facts.entities.items(), *concerned.items()]
        around = concerned | self._outside_entities({of for iri, it in asking for of in rule.needs(iri, it, self)})
        found = list(rule.conclude(facts.of(around | facts.entities)))
        if concerned:
            before = rule.conclude(facts.of(around | {iri: self._as_entity(iri, of) for iri, of in earlier.items()}))
            self._region.need(of.entity for of in set(before).symmetric_difference(found) if of.entity in concerned)
        return [of for of in found if of.entity in facts.entities]

    # What the rules ask. An answer may hold too many.

    def near(self, here: Position, metres: float) -> Iterable[str]:
        if (here, metres) not in self._near:
            self._near[here, metres] = self._ever_near(here, metres)
        return self._near[here, metres]

    def towns(self) -> Iterable[str]:
        return self._tagged.holders("town")

    def borders(self) -> Iterable[str]:
        return self._tagged.holders("with border")

    def border_nodes(self) -> Iterable[str]:
        outlines = (of for town in self.borders() if (of := self._outline(town)))
        return [claim[2] for of in outlines for path, claims in of[5] if path == GEOMETRY for claim in claims]

    def lying_in(self, town: str) -> Iterable[str]:
        return self._tagged.holders(f"in {town}")

    def with_only_a_locality(self) -> Iterable[str]:
        return self._tagged.holders("locality")

    def give_up(self) -> None:
        self._region.give_up()

    # What is left to do afterwards.

    def reclassed(self) -> set[str]:
        """The entities that those who link to them see otherwise than in the last run."""

        def seen(course: _Course | None) -> object:
            return course and (course[0], _trimmed([(at := _before(of, _END)) and at[0] for of in course[1]]))

        iris = () if self._region.is_whole else self._first.keys() | self._earlier.keys()
        return {iri for iri in iris if seen(self._new_course(iri)) != seen(self._earlier.get(iri))}

    def types_ever(self, iri: str) -> set[str]:
        return {cls for outlines in self._outlines for _, of in outlines.get(iri, ()) for cls in of[0]}

    def remember(self) -> None:
        for iri in self._first.keys() | self._earlier.keys():
            if (course := self._new_course(iri)) != (earlier := self._earlier.get(iri)):
                self._stored.put(iri, course and pickle.dumps(course))
                self._tagged.retag(iri, _tags(earlier), _tags(course))
        totals = []
        for number, (steps, events) in enumerate(zip(self._steps, self._events, strict=True)):
            others = self._others[min(number, len(self._others) - 1)].events if self._others else Counter()
            totals.append((steps, others + Counter(event for own in events.values() for event in own)))
        self._region.memo.keep("passes", totals)

    @property
    def _pass(self) -> int:
        return len(self._steps) - 1

    @property
    def _outside(self) -> _Totals:
        return self._others[min(self._pass, len(self._others) - 1)] if self._others else _Totals(set(), Counter())

    def _new_course(self, iri: str) -> _Course | None:
        if iri not in self._first:
            return None
        passes: list[_Pass] = [
            (outlines.get(iri, ()), frozenset(events[iri]) if iri in events else _NO_EVENTS)
            for outlines, events in zip(self._outlines, self._events, strict=True)
        ]
        while passes[1:] and passes[-1] == passes[-2]:
            passes.pop()
        return self._first[iri], tuple(passes)

    def _outline(self, iri: str) -> Outline | None:
        """In the last run, before this step."""
        return _before(_nth(course[1], self._pass), self._step) if (course := self._course(iri)) else None

    def _outside_entities(self, iris: Iterable[str]) -> dict[str, Entity]:
        outlines = ((iri, self._outline(iri)) for iri in iris if iri not in self._region.terms)
        return {iri: self._as_entity(iri, outline) for iri, outline in outlines if outline}

    def _concerned(self, rule: SpatialRule, earlier: Mapping[str, Outline]) -> Iterator[str]:
        for iri in earlier.keys() | self._outlines[-1].keys():
            both = earlier.get(iri), self._outlines[-1][iri][-1][1] if iri in self._outlines[-1] else None
            if both[0] != both[1]:
                if sum(CITY in of[0] for of in both if of) == 1 and any(self.lying_in(iri)):
                    self._region.give_up()
                for outline in filter(None, both):
                    yield from rule.concerns(iri, self._as_entity(iri, outline), self)

    def _ever_near(self, here: Position, metres: float) -> list[str]:
        reach = 1.01 * metres + 1
        height = reach / METRES_PER_DEGREE
        width = height / max(cos(radians(min(90, abs(here[0]) + height))), 1e-9)
        rows, columns = (
            range(floor((middle - span) * _CELLS_PER_DEGREE), floor((middle + span) * _CELLS_PER_DEGREE) + 1)
            for middle, span in zip(here, (height, width), strict=True)
        )
        if len(rows) * len(columns) > _MOST_CELLS:
            self._region.give_up()
        return [
            iri
            for cell in (_cell(row, column) for row in rows for column in columns)
            for iri in self._tagged.holders(cell)
            if any(metres_between(here, there) <= reach for there in _positions(self._course(iri)))
        ]


def _cell(row: int, column: int) -> str:
    return f"{row} {column % (360 * _CELLS_PER_DEGREE)}"


def _all_outlines(course: _Course | None) -> set[Outline]:
    return {outline for outlines, _ in (course[1] if course else ()) for _, outline in outlines}


def _positions(course: _Course | None) -> set[Position]:
    terms = {of[1:3] for outlines, _ in (course[1] if course else ()) for _, of in outlines}
    pairs = ((degrees_in(north), degrees_in(east)) for north, east in terms if north and east)
    return {(north, east) for north, east in pairs if north is not None and east is not None}


def _tags(course: _Course | None) -> set[str]:
    tags = {_cell(*(floor(degrees * _CELLS_PER_DEGREE) for degrees in here)) for here in _positions(course)}
    for types, _, _, town, _, further in _all_outlines(course):
        if town:
            tags.add(f"in {town}")
        if CITY in types:
            tags.update(["town", *("with border" for path, _ in further if path == GEOMETRY)])
        tags.update("locality" for path, _ in further if path == LOCALITY)
    return tags

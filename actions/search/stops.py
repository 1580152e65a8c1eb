"""What could be the stop in one part of a planned day, wherever the guest is before it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Literal

from actions.graph.reading import Point
from actions.knowledge import Knowledge
from actions.request import HOURS, Condition, DayPlan, Flag, Is, IsA, Near, Not, OneOf, Open, Search, leaves, topic
from actions.search.daylight import INDOOR, Daylight, within
from actions.search.events import dates_of
from actions.search.ideas import Idea, idea_classes, ideas_for, main_class
from actions.search.running import find
from actions.search.suitability import CHEAP, CHILDREN, Reason, Suitability, is_age
from actions.search.visiting import Stretch, Visiting
from shapes.model import MEALS, ROOT_CLASS, DayPart

_ON_REQUEST = timedelta(hours=1)  # for a class with no length in the shapes
_ATTENDED_WHOLE = timedelta(hours=4)  # one drops in on a longer event
_FILLS_A_PART = timedelta(hours=2)
_FEW_DAYS, _ONLY_THEN = timedelta(days=4), 4.0  # such an event goes before what is there every day
_DIFFICULTY, _HARD = "difficulty", "hard"
_PER_LOG_RANK, _GUESSED, _FOR_LENGTH = -0.6, -1.0, 2.0
_PER_STAR, _USUAL_RATING, _WELL_RATED, _FOR_CHILDREN = 0.6, 3.5, 4, 1.0


@dataclass(frozen=True)
class Slot:
    """A part of the day, within the guest's own times."""

    part: DayPart
    first: datetime
    last_start: datetime
    end: datetime

    @property
    def period(self) -> Open:
        return Open(start=self.first, end=self.end, grain="part")


@dataclass(frozen=True)
class Option:
    idea: Idea
    kind: str
    point: Point
    windows: tuple[Stretch, ...]  # the visit lies within one of them
    length: timedelta
    basis: Literal["assumed", "own", "event"]  # of the length. Only an assumed one may be cut short
    covers: frozenset[str]  # itself and its venue: a plan goes there once
    merit: float
    is_exposed: bool = False  # to bad weather
    meets_wishes: bool = True  # as far as is known

    @property
    def thing(self) -> str:
        return self.idea.thing

    @property
    def has_hours(self) -> bool:
        return self.idea.stretches is not None


def parts_of(plan: DayPlan, knowledge: Knowledge) -> list[DayPart]:
    parts = knowledge.schema.day_parts.values()
    return [it for it in parts if (it.key in plan.parts if plan.parts else not it.on_request)]


def slots_of(plan: DayPlan, knowledge: Knowledge) -> list[Slot]:
    """Those that are not over, nor outside the guest's times."""
    midnight, slots = datetime.combine(plan.day, time(), knowledge.zone), []
    start, end = (it and datetime.combine(plan.day, it, knowledge.zone) for it in (plan.start, plan.end))
    for number, part in enumerate(parts_of(plan, knowledge)):
        first = min(midnight + part.first, start) if start and not number else midnight + part.first
        first = max(first, start or first, knowledge.now().replace(second=0, microsecond=0))
        until = midnight + (part.end_with_children if CHILDREN in plan.where and not end else part.end)
        until = min(until, end) if end and end > midnight else until
        if first <= midnight + part.last_start and first < until:
            slots.append(Slot(part, first, midnight + part.last_start, until))
    return slots


def meal_classes(knowledge: Knowledge) -> tuple[str, ...]:
    schema = knowledge.schema
    return tuple(dict.fromkeys(schema.family(key) for key, it in schema.classes.items() if it.sells == MEALS))


def can_apply(wish: Condition, classes: Sequence[str], knowledge: Knowledge) -> bool:
    """Whether the data says anything about it."""
    keys = (topic(it) for it in leaves(wish) if not isinstance(it, IsA | OneOf | Near))
    properties = knowledge.schema.properties
    return all(key in properties and knowledge.has_data(classes, key) for key in keys)


def can_apply_to_ideas(wish: Condition, knowledge: Knowledge) -> bool:
    classes = idea_classes(knowledge)
    return Suitability(knowledge).judges(wish, classes) or can_apply(wish, classes, knowledge)


class Options:
    def __init__(self, plan: DayPlan, knowledge: Knowledge, language: str, guest: Point | None) -> None:
        self._plan, self._knowledge, self._language, self._guest = plan, knowledge, language, guest
        self._suitability, self._pools = Suitability(knowledge), dict[Slot, list[Option]]()
        self._daylight = Daylight(knowledge)
        self._refused = [it.of.kind for it in plan.where if isinstance(it, Not) and isinstance(it.of, IsA)]
        self._located = [it for it in plan.where if isinstance(it, Near) or topic(it) in knowledge.place_links]

    def of(self, slot: Slot) -> list[Option]:
        """Each meets the wishes, and none is known to be shut."""
        if slot not in self._pools:
            options = self._meals(slot) if slot.part.is_meal else self._ideas(slot)
            self._pools[slot] = [it for it in options if not self._is_unwanted(it)]
        return self._pools[slot]

    def meeting(self, wish: Condition, slot: Slot, is_placed: bool) -> list[Option]:
        """What the guest asks for by name or class need be no idea. `is_placed` if they chose this part for it."""
        knowledge, classes = self._knowledge, self._knowledge.schema.classes
        if isinstance(wish, OneOf):
            things = list(wish.things)
        else:
            things = find(Search(classes=(ROOT_CLASS,), where=(wish, *self._located)), knowledge, self._language).ids
        wanted = set(things)
        if fitting := [it for it in self.of(slot) if it.thing in wanted]:
            return fitting
        if hosted := [it for it in self.of(slot) if it.covers & wanted]:  # a theatre is wished for its play
            return hosted
        visiting, others = Visiting(slot.period, knowledge), []
        for thing in things:
            cls = classes[main_class(thing, knowledge)]
            is_meal = cls.sells == MEALS and bool(cls.visit_minutes or slot.part.is_meal)
            is_judged = (cls.idea or is_meal) and cls.visit_minutes and not isinstance(wish, OneOf)
            if not is_judged and (is_placed or is_meal == slot.part.is_meal) and thing not in self._plan.avoiding:
                stretches = visiting.stretches(thing)
                reasons = (Reason("start" if self._is_event(thing) else HOURS),) if stretches else ()
                idea = Idea(thing, reasons, tuple(stretches) if stretches else None)
                others += [self._option(idea, slot, 0, self._meets_needs(thing))] if stretches != [] else []
        return [it for it in others if it]

    def _meets_needs(self, thing: str) -> bool:
        needs = [it for it in self._plan.where if isinstance(it, Flag) or it == CHEAP or is_age(it)]
        return self._suitability.reasons(thing, needs) is not None

    def _ideas(self, slot: Slot) -> Iterator[Option]:
        knowledge = self._knowledge
        wishes = [it for it in self._plan.where if can_apply_to_ideas(it, knowledge)]
        flags = {it.prop for it in wishes if isinstance(it, Flag)}
        for rank, idea in enumerate(ideas_for(knowledge, None, wishes, slot.period, self._language, self._guest)):
            guesses = sum(it.basis != "stated" and it.prop in flags for it in idea.reasons)
            if option := self._option(idea, slot, _PER_LOG_RANK * math.log1p(rank) + _GUESSED * guesses):
                yield option

    def _meals(self, slot: Slot) -> Iterator[Option]:
        knowledge, suitability, classes = self._knowledge, self._suitability, meal_classes(self._knowledge)
        own = [it.of for it in self._plan.meals if it.part in (None, slot.part.key)]
        wishes = [it for it in (*self.shared_with_meals(), *own) if can_apply(it, classes, knowledge)]
        said = [Reason(it.prop) for it in wishes if isinstance(it, Flag | Is) and it not in self._located]
        visiting, has_children = Visiting(slot.period, knowledge), CHILDREN in self._plan.where
        for thing in find(Search(classes=classes, where=tuple(wishes)), knowledge, self._language, self._guest).ids:
            welcomes = suitability.stated(thing, CHILDREN.prop) if has_children else None
            if welcomes is False or (stretches := visiting.stretches(thing)) == []:
                continue
            rating = float(suitability.number(thing, "rating") or _USUAL_RATING)
            reasons = [*said, *[Reason(CHILDREN.prop)] * bool(welcomes), *[Reason(HOURS)] * bool(stretches)]
            reasons += [Reason("rating")] * (rating >= _WELL_RATED)
            idea = Idea(thing, tuple(reasons), tuple(stretches) if stretches else None)
            if option := self._option(
                idea, slot, _PER_STAR * (rating - _USUAL_RATING) + _FOR_CHILDREN * bool(welcomes)
            ):
                yield option

    def shared_with_meals(self) -> list[Condition]:
        """A wheelchair and a budget count at lunch too. The rain and the children's ages do not."""
        own = {key for cls in meal_classes(self._knowledge) for key in self._knowledge.schema.classes[cls].properties}
        flags = [it for it in self._plan.where if isinstance(it, Flag) and it.prop in own and it != CHILDREN]
        return [*self._located, *flags, *[CHEAP] * (CHEAP in self._plan.where)]

    def _is_unwanted(self, option: Option) -> bool:
        knowledge = self._knowledge
        # With no hours, a note on them may well say that it is closed.
        is_doubtful = not option.has_hours and option.thing in knowledge.graph.column("hoursNote")
        is_hard = _HARD in knowledge.graph.column(_DIFFICULTY).get(option.thing, ())
        wishes = (*self._plan.where, *(it.of for it in self._plan.including))
        return (
            is_doubtful
            or (is_hard and _DIFFICULTY not in map(topic, wishes))
            or not knowledge.schema.classes[option.kind].visit_minutes
            or not option.covers.isdisjoint(self._plan.avoiding)
            or any(knowledge.is_a(it, kind) for it in option.covers for kind in self._refused)
        )

    def _is_event(self, thing: str) -> bool:
        return thing in self._knowledge.graph.column("start")

    def _option(self, idea: Idea, slot: Slot, merit: float, meets_wishes: bool = True) -> Option | None:
        knowledge, suitability, thing = self._knowledge, self._suitability, idea.thing
        if not (point := knowledge.graph.points.get(thing)):
            return None
        kind, windows = main_class(thing, knowledge), idea.stretches or ((slot.first, slot.end),)
        length = timedelta(minutes=knowledge.schema.classes[kind].visit_minutes) or _ON_REQUEST
        basis: Literal["assumed", "own", "event"] = "assumed"
        if self._is_event(thing):
            start, end = dates_of(thing, knowledge)
            merit += _ONLY_THEN * (end - start < _FEW_DAYS)
            if end - start <= _ATTENDED_WHOLE:
                length, basis = (end - start or length), "event"
                windows = ((start, start + length),)
            else:
                windows = within(windows, [(start, end)])
        else:
            if minutes := suitability.number(thing, "duration"):
                length, basis = timedelta(minutes=math.ceil(minutes)), "own"
            if self._daylight.is_needed(thing):
                windows = self._daylight.within(windows)
        venues = (it for it in knowledge.graph.column("venue").get(thing, ()) if it in knowledge.things)
        is_exposed = bool(idea.bad_weather) and not suitability.flag(thing, INDOOR)
        merit += _FOR_LENGTH * min(length / _FILLS_A_PART, 1)
        covers = frozenset([thing, *venues])
        return Option(idea, kind, point, windows, length, basis, covers, merit, is_exposed, meets_wishes)

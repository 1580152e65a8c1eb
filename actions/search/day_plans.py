"""Lays out a day: one stop for each part, each open for its whole visit and reached in time.

A beam search goes through the parts in order. It asks the timetable only about the most promising stops.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache

from actions.graph.reading import Point
from actions.knowledge import Knowledge
from actions.request import DayPlan, ForPart
from actions.search.stops import Option, Options, Slot, slots_of
from actions.timetable.connections import Connection, walk
from actions.timetable.routing import MAX_WALK_METRES, quickest_way
from actions.timetable.walking import METRES_PER_MINUTE, walk_seconds

_BEAM, _BRANCHES = 3, 3
_MAX_FAILED_RIDES = 10  # for one part, from one stop
_ALWAYS_WALKED = 900  # metres
_RIDE_METRES_PER_MINUTE, _RIDE_OVERHEAD = 350, 20  # a guess, only to choose which rides are looked up
_LONGEST_WAY = timedelta(minutes=90)
_LONGEST_WAY_BACK = timedelta(hours=3)  # with the wait for it
_HEAD_START = timedelta(minutes=30)  # before the first part begins
_LEAD = timedelta(hours=1)  # after a long break, the guest sets off about this long before the next stop
_SLIGHTLY_LATE = timedelta(minutes=20)  # better than arriving hours early
_SHORTEST_SHARE = 2 / 3  # of an assumed length
_STEP = 5  # minutes
# What a plan is worth. A stop outweighs keeping another, and what the guest asks for outweighs all.
_STOP, _KEPT, _ASKED_FOR, _UNKNOWN_HOURS, _EXPOSED = 30.0, 14.0, 200.0, -10.0, -5.0
_WISHED_MEAL = 100.0  # more than the kept stops that it may displace
_SAME_KIND, _PER_MINUTE_ON_THE_WAY, _PER_HOUR_LATE = -2.0, -0.06, -0.8


@dataclass(frozen=True)
class Stop:
    part: str
    option: Option
    starts: datetime
    ends: datetime
    way: Connection | None  # None for the first stop of a plan with no start


@dataclass(frozen=True)
class Day:
    stops: tuple[Stop, ...]
    empty: list[str]  # the parts for which nothing was found
    missed: list[ForPart]  # what was to be included and is not
    asked_for: frozenset[str]  # the stops that meet such a wish
    way_back: Connection | None  # to the start, or else to the first stop


@dataclass(frozen=True)
class _Pin:
    """What is to be in a part, if it can."""

    options: Sequence[Option]
    worth: float


@dataclass(frozen=True)
class _Draft:
    stops: tuple[Stop, ...] = ()
    worth: float = 0


def plan_day(plan: DayPlan, knowledge: Knowledge, language: str, origin: Point | None, guest: Point | None) -> Day:
    return _Planner(plan, knowledge, Options(plan, knowledge, language, guest), origin).day()


class _Planner:
    def __init__(self, plan: DayPlan, knowledge: Knowledge, options: Options, origin: Point | None) -> None:
        self._plan, self._table, self._options, self._origin = plan, knowledge.timetable, options, origin
        self._slots, now = slots_of(plan, knowledge), knowledge.now()
        first = self._slots[0].first if self._slots else now
        start = datetime.combine(plan.day, plan.start, knowledge.zone) if plan.start else first - _HEAD_START
        self._sets_off, self._way = _rounded_up(max(start, now)), cache(self._look_up_way)
        self._pins: dict[Slot, _Pin] = {}
        self._meeting: dict[ForPart, set[str]] = {it: set() for it in plan.including}

    def day(self) -> Day:
        self._pin()
        drafts = [_Draft()]
        for slot in self._slots:
            longer = [it for draft in drafts for it in (*self._continued(draft, slot), draft)]
            drafts = sorted(longer, key=lambda it: -it.worth - self._prospect(it, slot))[:_BEAM]
        stops = drafts[0].stops
        things, parts = {it.option.thing for it in stops}, {it.part for it in stops}
        return Day(
            stops,
            [it.part.key for it in self._slots if it.part.key not in parts],
            [wish for wish, own in self._meeting.items() if things.isdisjoint(own)],
            frozenset(things & set().union(*self._meeting.values())),
            self._way_back(stops) if stops else None,
        )

    def _pin(self) -> None:
        """What fits into the fewest parts chooses first. It stays in the part where it already is."""
        kept, choices = {it.part: it.thing for it in self._plan.keeping}, {}
        for wish in self._plan.including:
            slots = (it for it in self._slots if wish.part in (None, it.part.key))
            found = {it: self._options.meeting(wish.of, it, is_placed=bool(wish.part)) for it in slots}
            self._meeting[wish] = {it.thing for own in found.values() for it in own}
            choices[wish] = {slot: own for slot, own in found.items() if self._can_reach(_Draft(), slot, own)}
        for own in sorted(choices.values(), key=len):
            free = [it for it in own if it not in self._pins]
            free.sort(key=lambda slot: all(it.thing != kept.get(slot.part.key) for it in own[slot]))
            for slot in free[:1]:
                same = [it for it in own[slot] if it.thing == kept.get(slot.part.key)]
                self._pins[slot] = _Pin(same or own[slot], _ASKED_FOR)
        taken = {it.thing for pin in self._pins.values() if len(pin.options) == 1 for it in pin.options}
        for slot in (it for it in self._slots if it not in self._pins):
            same = [it for it in self._options.of(slot) if it.thing == kept.get(slot.part.key)]
            is_wished = slot.part.on_request or any(it.part == slot.part.key for it in self._plan.meals)
            if slot.part.is_meal and is_wished and not same:
                self._pins[slot] = _Pin(self._options.of(slot), _WISHED_MEAL)
            elif same:
                self._pins |= {} if same[0].thing in taken else {slot: _Pin(same, _KEPT)}

    def _continued(self, draft: _Draft, slot: Slot) -> list[_Draft]:
        pin = self._pins.get(slot)
        if pin and (found := self._best(draft, slot, pin.options, pin.worth)):
            if pin.worth == _ASKED_FOR or not all(self._loses_pin(it, slot) for it in found):
                return found
        else:
            found = []
        later = (it for other, it in self._pins.items() if other.first > slot.first and len(it.options) == 1)
        reserved = {thing for it in later for thing in it.options[0].covers}
        return found + self._best(draft, slot, [it for it in self._options.of(slot) if not it.covers & reserved], 0)

    def _best(self, draft: _Draft, slot: Slot, options: Sequence[Option], bonus: float) -> list[_Draft]:
        """A few ways to go on. Known hours come strictly before unknown ones, and then shelter before bad weather."""
        for tier in sorted({_tier(it) for it in options}):
            found: list[_Draft] = []
            losing: list[_Draft] = []
            for stop in self._stops(draft, slot, [it for it in options if _tier(it) == tier], bonus == _ASKED_FOR):
                minutes = (stop.way.arrives - stop.way.departs).total_seconds() / 60 if stop.way else 0
                worth = draft.worth + _STOP + bonus + _worth(draft, stop.option, minutes)
                worth += _PER_HOUR_LATE * (stop.starts - slot.first).total_seconds() / 3600
                longer = _Draft((*draft.stops, stop), worth)
                (losing if self._loses_pin(longer, slot) else found).append(longer)
                if len(found) == _BRANCHES or len(losing) == _MAX_FAILED_RIDES:
                    break
            if found or losing:
                return found or losing[:_BRANCHES]
        return []

    def _stops(self, draft: _Draft, slot: Slot, options: Sequence[Option], may_strand: bool) -> Iterator[Stop]:
        """Those that can follow, the most promising first. Unless it was asked for, each has a way back."""
        here, free = self._whereabouts(draft)
        seen = {thing for it in draft.stops for thing in it.option.covers}
        away = [(it, here.metres_to(it.point) if here else 0) for it in options if seen.isdisjoint(it.covers)]
        away.sort(key=lambda it: -_worth(draft, it[0], _guessed_minutes(it[1])))
        failures = 0
        for option, metres in away:
            may_ride = self._table and failures < _MAX_FAILED_RIDES
            if (metres > MAX_WALK_METRES and not may_ride) or not (soonest := _visit(option, slot, free)):
                continue
            stop = self._reached(option, slot, here, free, soonest[0])
            if stop and (may_strand or self._can_return((*draft.stops, stop))):
                yield stop
            else:
                failures += 1

    def _reached(self, option: Option, slot: Slot, here: Point | None, free: datetime, aim: datetime) -> Stop | None:
        stops = []
        for leaving in dict.fromkeys([max(free, aim - _LEAD), free]):
            way = self._way(here, option.point, leaving) if here else None
            if here and (not way or way.arrives - way.departs > _LONGEST_WAY):
                continue
            if visit := _visit(option, slot, way.arrives if way else free):
                if here and way and not way.rides:
                    way = self._walk(here, option.point, visit[0] - (way.arrives - way.departs))
                stops.append(Stop(slot.part.key, option, *visit, way))
                if visit[0] - aim <= _SLIGHTLY_LATE:
                    return stops[-1]
        return min(stops, key=lambda it: it.starts, default=None)

    def _can_reach(self, draft: _Draft, slot: Slot, options: Sequence[Option]) -> bool:
        return any(self._stops(draft, slot, options, may_strand=True))

    def _prospect(self, draft: _Draft, after: Slot) -> float:
        """What the later pins are worth, as far as each can still be reached, and a kept one be left again."""
        later = (it for it in self._slots[self._slots.index(after) + 1 :] if it in self._pins)
        pins = ((it, self._pins[it]) for it in later)
        return sum(pin.worth for it, pin in pins if any(self._stops(draft, it, pin.options, pin.worth == _ASKED_FOR)))

    def _loses_pin(self, draft: _Draft, slot: Slot) -> bool:
        return self._prospect(draft, slot) < self._prospect(_Draft(draft.stops[:-1]), slot)

    def _whereabouts(self, draft: _Draft) -> tuple[Point | None, datetime]:
        return (draft.stops[-1].option.point, draft.stops[-1].ends) if draft.stops else (self._origin, self._sets_off)

    def _can_return(self, stops: Sequence[Stop]) -> bool:
        home = self._origin or stops[0].option.point
        is_near = home.metres_to(stops[-1].option.point) <= MAX_WALK_METRES
        return is_near or (bool(self._table) and self._way_back(stops) is not None)

    def _way_back(self, stops: Sequence[Stop]) -> Connection | None:
        way = self._way(stops[-1].option.point, self._origin or stops[0].option.point, stops[-1].ends)
        return way if way and way.arrives - stops[-1].ends <= _LONGEST_WAY_BACK else None

    def _look_up_way(self, start: Point, end: Point, leaving: datetime) -> Connection | None:
        metres = start.metres_to(end)
        if metres > _ALWAYS_WALKED and self._table:
            return quickest_way(self._table, start, end, leaving)
        return self._walk(start, end, leaving) if metres <= MAX_WALK_METRES else None

    def _walk(self, start: Point, end: Point, leaving: datetime) -> Connection:
        since = int(leaving.timestamp())
        span = range(since, since + walk_seconds(start.metres_to(end)))
        return Connection((walk(self._table, (None, None), (start, end), span),))


def _visit(option: Option, slot: Slot, arrival: datetime) -> tuple[datetime, datetime] | None:
    """The earliest that fits."""
    least = option.length * (_SHORTEST_SHARE if option.basis == "assumed" else 1)
    for opens, closes in option.windows:
        start = max(arrival, opens, slot.first)
        start = start if option.basis == "event" else _rounded_up(start)
        end = min(start + option.length, closes, slot.end)
        if start <= slot.last_start and end - start >= least:
            return start, end
    return None


def _tier(option: Option) -> tuple[bool, bool]:
    return not option.has_hours, option.is_exposed


def _worth(draft: _Draft, option: Option, minutes: float) -> float:
    repeats = sum(it.option.kind == option.kind for it in draft.stops)
    doubts = _UNKNOWN_HOURS * (not option.has_hours) + _EXPOSED * option.is_exposed
    return option.merit + doubts + _SAME_KIND * repeats + _PER_MINUTE_ON_THE_WAY * minutes


def _guessed_minutes(metres: float) -> float:
    return min(metres / METRES_PER_MINUTE, _RIDE_OVERHEAD + metres / _RIDE_METRES_PER_MINUTE)


def _rounded_up(moment: datetime) -> datetime:
    whole = moment.replace(second=0, microsecond=0)
    whole += timedelta(minutes=whole < moment)
    return whole + timedelta(minutes=-whole.minute % _STEP)

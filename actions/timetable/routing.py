"""Connections between two places: walks to the stops, and the search in both directions of time."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, datetime, timedelta

import numpy as np
from numpy.typing import NDArray

from actions.timetable.connections import Connection, legs_of, walk
from actions.timetable.model import Timetable
from actions.timetable.raptor import Access, Found
from actions.timetable.walking import Position, metres_from, walk_seconds
from shapes.distances import metres_between
from shapes.hours import DAY
from shapes.hours.service_days import NIGHT_ENDS, service_start

MAX_RIDES = 6
MAX_WALK_METRES = 3000  # the whole way, or to the nearest stop
STOP_REACH_METRES = 1500
SHORT_WALK_METRES = 300  # nobody boards a bus for that
_BEYOND_NEAREST_METRES = 500
_LONG_WAIT = timedelta(hours=3)
_TRIES = 4
_HOUR, _SECOND = 3600, timedelta(seconds=1)
_WINDOWS = (2 * _HOUR, 6 * _HOUR, 26 * _HOUR, 7 * 24 * _HOUR)  # most searches end in the first, which is cheap


@dataclass(frozen=True)
class Place:
    position: Position | None
    stops: Collection[str] = ()  # those that count as the place itself


def quickest_way(table: Timetable, start: Position, end: Position, leaving: datetime) -> Connection | None:
    """Walking or riding, within a day. None if it is too far to walk and the timetable has no connection."""
    router = Router(table, Place(start), Place(end))
    on_foot = router.on_foot(leaving) if router.is_walkable else None
    riding = router.leaving(leaving, on_foot.arrives if on_foot else leaving + DAY)
    return on_foot if on_foot and router.is_walk_better(on_foot, riding) else riding


class Router:
    """All moments are zone-aware. Only `on_foot` gives a connection without a ride."""

    def __init__(
        self,
        table: Timetable,
        origin: Place,
        goal: Place,
        *,
        vehicle: str | None = None,
        max_rides: int = MAX_RIDES,
        estimates: tuple[bool, bool] = (True, True),  # whether the origin, and the goal, may rest on estimated times
    ) -> None:
        self._table, self._origin, self._goal, self._vehicle, self._max_rides = table, origin, goal, vehicle, max_rides
        self.metres = metres_between(origin.position, goal.position) if origin.position and goal.position else None
        near_origin, near_goal = self._distances(origin), self._distances(goal)
        self._start = Access(self._walks(near_origin, near_goal), estimates[0])
        self._end = Access(self._walks(near_goal, near_origin), estimates[1])
        self.has_stops = tuple(bool((it <= MAX_WALK_METRES).any()) for it in (near_origin, near_goal))

    @property
    def is_walkable(self) -> bool:
        return self.metres is not None and self.metres <= MAX_WALK_METRES

    def on_foot(self, moment: datetime, *, arriving: bool = False) -> Connection | None:
        if self.metres is None:
            return None
        seconds = walk_seconds(self.metres)
        since = int(moment.timestamp()) - seconds * arriving
        path = self._origin.position, self._goal.position
        return Connection((walk(self._table, (None, None), path, range(since, since + seconds)),))

    def is_walk_better(self, on_foot: Connection, riding: Connection | None, *, arriving: bool = False) -> bool:
        if not riding or on_foot.legs[0].metres <= SHORT_WALK_METRES:
            return True
        return on_foot.departs >= riding.departs if arriving else on_foot.arrives <= riding.arrives

    def leaving(self, moment: datetime, until: datetime | None = None) -> Connection | None:
        """The earliest arrival, within a week. Of those, the one with the fewest rides that leaves latest."""
        limit = int(until.timestamp()) if until else int(moment.timestamp()) + _WINDOWS[-1]
        return _without_long_wait(lambda it: self._best(it, limit, 1), moment, lambda it: it.departs + _SECOND)

    def arriving(self, moment: datetime, since: datetime, last_day: date = date.max) -> Connection | None:
        """The latest departure. Of those, the one with the fewest rides that arrives earliest."""
        limit = int(since.timestamp())
        return _without_long_wait(
            lambda it: self._best(it, limit, -1, last_day), moment, lambda it: it.arrives - _SECOND
        )

    def leaving_by(self, moment: datetime, since: datetime) -> Connection | None:
        following = self._best(moment + _SECOND, int((moment + DAY).timestamp()), 1)
        return self.arriving(following.arrives - _SECOND if following else moment + DAY, since)

    def first(self, day: date) -> Connection | None:
        """It may be on a later day."""
        return self.leaving(datetime.combine(day, NIGHT_ENDS, self._table.zone))

    def last(self, day: date) -> Connection | None:
        """Feeds count a night's trips to the day before, or to the day after."""
        morning, night_ends = (datetime.combine(it, NIGHT_ENDS, self._table.zone) for it in (day, day + DAY))
        noon = datetime.fromtimestamp(service_start(day + DAY, self._table.zone) + 12 * _HOUR, self._table.zone)
        found = self.arriving(noon, morning, last_day=day)
        later = self.arriving(night_ends, found.departs + _SECOND if found else morning)
        return later or found

    def _best(self, moment: datetime, limit: int, sign: int, last_day: date = date.max) -> Connection | None:
        table, zero = self._table, int(moment.timestamp())
        there, back = (table.forward, table.backward)[::sign]
        start, end = (self._start, self._end)[::sign]
        reach = min(sign * (limit - zero), _WINDOWS[-1])
        if reach < 0 or not (start.seconds and end.seconds):
            return None
        for window in sorted({min(it, reach) for it in _WINDOWS}):
            days = table.days(zero, zero + sign * window, self._vehicle, last_day)
            if found := there.search(start, end, 0, sign * window, days, self._max_rides):
                return self._connection(back.search(end, start, found.time, 0, days, len(found.rides)) or found, zero)
        return None

    def _connection(self, found: Found, zero: int) -> Connection:
        table, legs = self._table, legs_of(self._table, found.rides, zero)
        first, last = found.rides[0].boards, found.rides[-1].alights
        if seconds := self._start.seconds[table.arrays.platform[first]]:
            stop, until = table.stop_of(first), int(legs[0].departs.timestamp())
            path = self._origin.position, table.position_of(stop)
            legs.insert(0, walk(table, (None, stop), path, range(until - seconds, until)))
        if seconds := self._end.seconds[table.arrays.platform[last]]:
            stop, since = table.stop_of(last), int(legs[-1].arrives.timestamp())
            legs.append(
                walk(table, (stop, None), (table.position_of(stop), self._goal.position), range(since, since + seconds))
            )
        return Connection(tuple(legs))

    def _distances(self, place: Place) -> NDArray[np.float64]:
        """By stop. Only the place's own are 0."""
        table = self._table
        metres = np.maximum(metres_from(place.position or (np.nan, np.nan), table.arrays.positions), 1)
        metres[[table.stop_numbers[it] for it in place.stops if it in table.stop_numbers]] = 0
        return metres

    def _walks(self, metres: NDArray[np.float64], from_other_end: NDArray[np.float64]) -> dict[int, int]:
        """A stop that is nearer to the other end is no use: one would walk there and ride back."""
        reach = min(max(STOP_REACH_METRES, metres.min(initial=np.inf) + _BEYOND_NEAREST_METRES), MAX_WALK_METRES)
        stop = self._table.arrays.stop
        platforms = np.flatnonzero(((metres <= reach) & (metres < from_other_end))[stop])
        return {int(it): walk_seconds(metres[stop[it]]) for it in platforms}


def _without_long_wait(
    search: Callable[[datetime], Connection | None], moment: datetime, past: Callable[[Connection], datetime]
) -> Connection | None:
    """A night at a bus stop is offered only if the next few connections are no better."""
    found = best = search(moment)
    for _ in range(_TRIES):
        if not found or found.longest_wait <= _LONG_WAIT:
            break
        found = search(past(found))
    return found if found and found.longest_wait <= _LONG_WAIT else best

"""A connection, leg by leg, and how the rides that a search finds become one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

import numpy as np

from actions.timetable.model import Timetable
from actions.timetable.raptor import Ride
from actions.timetable.tables import ALIGHTS, BOARDS, ESTIMATED
from actions.timetable.walking import Position, walk_seconds
from shapes.distances import metres_between
from shapes.hours.service_days import local_moment

WALK = "walk"
ANY_VEHICLE = "ride"  # also where a feed does not say which


@dataclass(frozen=True)
class Leg:
    mode: str
    start: str | None  # a stop; None for the journey's own start
    end: str | None
    departs: datetime
    arrives: datetime
    path: tuple[Position, ...]
    line: str = ""
    headsign: str = ""
    pattern: str = ""  # its record in the graph
    estimated: tuple[bool, bool] = (False, False)  # of a ride's departure and arrival
    headway: int = 0  # minutes, for a line that keeps to no fixed times

    @property
    def metres(self) -> float:
        return sum(metres_between(*hop) for hop in pairwise(self.path))


@dataclass(frozen=True)
class Connection:
    legs: tuple[Leg, ...]

    @property
    def departs(self) -> datetime:
        return self.legs[0].departs

    @property
    def arrives(self) -> datetime:
        return self.legs[-1].arrives

    @property
    def rides(self) -> list[Leg]:
        return [leg for leg in self.legs if leg.mode != WALK]

    @property
    def longest_wait(self) -> timedelta:
        return max((after.departs - before.arrives for before, after in pairwise(self.legs)), default=timedelta())


def walk(table: Timetable, stops: tuple[str | None, str | None], path: Sequence[Position | None], span: range) -> Leg:
    """`span` is in Unix time."""
    times = local_moment(span.start, table.zone), local_moment(span.stop, table.zone)
    return Leg(WALK, *stops, *times, tuple(filter(None, path)))


def legs_of(table: Timetable, rides: Sequence[Ride], zero: int) -> list[Leg]:
    """From the first boarding to the last alighting. `zero` is the Unix time from which the rides' days count."""
    rides = list(rides)
    for number in range(len(rides) - 1):
        rides[number : number + 2] = _easiest_change(table, *rides[number : number + 2])
    legs: list[Leg] = []
    for leg in (_ridden(table, ride, zero) for ride in rides):
        if legs and (stop := legs[-1].end) and leg.start and stop != leg.start:
            here, there, since = (
                table.position_of(stop),
                table.position_of(leg.start),
                int(legs[-1].arrives.timestamp()),
            )
            spare = int(leg.departs.timestamp()) - since  # a feed may know of a quicker way than the estimate
            seconds = min(spare, walk_seconds(metres_between(here, there))) if here and there else spare
            legs.append(walk(table, (stop, leg.start), (here, there), range(since, since + seconds)))
        legs.append(leg)
    return legs


def _ridden(table: Timetable, ride: Ride, zero: int) -> Leg:
    arrays, trip = table.arrays, table.trip_of(ride.boards)
    pattern, stops = (
        table.labels.patterns[arrays.pattern[trip]],
        map(table.stop_of, range(ride.boards, ride.alights + 1)),
    )
    return Leg(
        pattern.vehicle or ANY_VEHICLE,
        table.stop_of(ride.boards),
        table.stop_of(ride.alights),
        local_moment(zero + ride.day_start + int(arrays.departs[ride.boards]), table.zone),
        local_moment(zero + ride.day_start + int(arrays.arrives[ride.alights]), table.zone),
        tuple(filter(None, map(table.position_of, stops))),
        pattern.line,
        table.labels.headsigns[arrays.headsign[ride.boards]],
        pattern.id,
        (bool(arrays.flags[ride.boards] & ESTIMATED), bool(arrays.flags[ride.alights] & ESTIMATED)),
        int(arrays.headway[trip]),
    )


def _easiest_change(table: Timetable, first: Ride, second: Ride) -> tuple[Ride, Ride]:
    """Two trips may meet at several stops. The best needs no walk, and leaves the most time."""
    arrays, options = table.arrays, []
    onward = range(arrays.first_call[table.trip_of(second.boards)], second.alights)
    boardings = [it for it in onward if arrays.flags[it] & (BOARDS | ESTIMATED) == BOARDS]
    leavings = range(first.boards + 1, arrays.first_call[table.trip_of(first.boards) + 1])
    changes = arrays.changes[np.isin(arrays.changes[:, 1], arrays.platform[boardings])]
    least = {(start, end): seconds for start, end, seconds in changes.tolist()}
    platforms = arrays.platform[boardings].tolist()
    for alights in (it for it in leavings if arrays.flags[it] & (ALIGHTS | ESTIMATED) == ALIGHTS):
        platform, arrives = int(arrays.platform[alights]), first.day_start + int(arrays.arrives[alights])
        for boards, other in zip(boardings, platforms, strict=True):
            if (seconds := least.get((platform, other))) is not None:
                spare = second.day_start + int(arrays.departs[boards]) - arrives - seconds
                is_walk = table.stop_of(alights) != table.stop_of(boards)
                options += [(is_walk, seconds * is_walk, -spare, alights, boards)] if spare >= 0 else []
    *_, alights, boards = min(options)
    return first._replace(alights=alights), second._replace(boards=boards)

"""The earliest arrival by RAPTOR (Delling, Pajor and Werneck 2012): round k finds all that k rides can reach.

A round handles all its trips at once. As in trip-based routing (Witt 2015), each trip remembers the first call at which
it was boarded, so no call is read twice and trips may overtake. The latest departure is the same search, mirrored.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from actions.timetable.tables import ALIGHTS, BOARDS, ESTIMATED, Arrays

Numbers = NDArray[np.integer[Any]]
_NEVER = 2**30
_LOW = 2**32 - 1


class Day(NamedTuple):
    start: int  # of its service times, on the search's clock
    running: NDArray[np.bool_]  # by trip


class Ride(NamedTuple):
    boards: int  # calls
    alights: int
    day_start: int


class Access(NamedTuple):
    seconds: Mapping[int, int]  # the walk, by platform
    takes_estimates: bool = True  # a change never rests on an estimated time; the start and the end may


class Found(NamedTuple):
    time: int  # at the far end of the search
    rides: list[Ride]  # in the order of travel


class _Rides(NamedTuple):
    """All that one round can do, by the call at which it ends."""

    boards: Numbers
    alights: Numbers
    day_start: Numbers


class Network:
    """The timetable in one direction of time. A mirrored one runs from the last call to the first, on negated times."""

    def __init__(self, arrays: Arrays, is_mirrored: bool) -> None:
        self._sign, self._size = -1 if is_mirrored else 1, len(arrays.platform)
        self._platforms, step = len(arrays.stop), self._sign
        self._platform, flags = arrays.platform[::step], arrays.flags[::step]
        self._trip = np.repeat(np.arange(len(arrays.pattern), dtype=np.int32), np.diff(arrays.first_call))[::step]
        self._arrives = -arrays.departs[::-1] if is_mirrored else arrays.arrives
        departs = -arrays.arrives[::-1] if is_mirrored else arrays.departs
        self._last_call = self._size - 1 - arrays.first_call[:-1] if is_mirrored else arrays.first_call[1:] - 1
        boards, alights = (ALIGHTS, BOARDS) if is_mirrored else (BOARDS, ALIGHTS)
        self._alights, self._estimated = flags & alights > 0, flags & ESTIMATED > 0
        boardings = np.flatnonzero(flags & boards).astype(np.int32)
        keys = _key(self._platform[boardings], departs[boardings])
        order = np.argsort(keys, kind="stable")
        self._boardings, self._keys = boardings[order], keys[order]
        changes = arrays.changes[:, [1, 0, 2]] if is_mirrored else arrays.changes
        self._changes = changes[np.argsort(changes[:, 0], kind="stable")].astype(np.int64)
        self._first_change = np.searchsorted(self._changes[:, 0], np.arange(self._platforms + 1))

    def search(
        self, start: Access, end: Access, since: int, until: int, days: Sequence[Day], max_rides: int
    ) -> Found | None:
        """Of the best, the one with the fewest rides. Mirrored, `start` is the goal and `until` lies before `since`."""
        since, best = self._sign * since, self._sign * until + 1
        ready, arrived, walk, scanned = (np.full(self._platforms, _NEVER, np.int64) for _ in range(4))
        ready[list(start.seconds)] = [since + it for it in start.seconds.values()]
        walk[list(end.seconds)] = list(end.seconds.values())
        boarded = [self._last_call.copy() for _ in days]
        rounds: list[tuple[_Rides, Numbers]] = []
        last = None
        for number in range(max_rides if days else 0):
            marked = np.flatnonzero(ready < np.minimum(scanned, best))
            if not len(marked):
                break
            window = ready[marked], np.minimum(scanned[marked], best)
            scanned[marked] = ready[marked]
            estimates = start.takes_estimates and not number
            by_day = [self._ride(marked, window, *own, estimates, best) for own in zip(days, boarded, strict=True)]
            rides = _Rides(*map(np.concatenate, zip(*by_day, strict=True)))
            times, platforms = self._arrives[rides.alights] + rides.day_start, self._platform[rides.alights]
            is_exact = ~self._estimated[rides.alights]
            ends = np.flatnonzero((times + walk[platforms] < best) & (is_exact | end.takes_estimates))
            if len(ends):
                walks = walk[platforms[ends]]
                chosen = int(ends[np.lexsort((walks, times[ends] + walks))[0]])
                best, last = int(times[chosen] + walk[platforms[chosen]]), (number, chosen)
            rounds.append((rides, self._change(platforms, np.where(is_exact, times, _NEVER), arrived, ready)))
        return Found(self._sign * best, self._traced(rounds, *last)) if last else None

    def _ride(
        self, marked: Numbers, window: tuple[Numbers, Numbers], day: Day, boarded: Numbers, estimates: bool, best: int
    ) -> _Rides:
        day_start = self._sign * day.start
        first, last = (np.searchsorted(self._keys, _key(marked, it - day_start)) for it in window)
        calls = self._boardings[_ranges(first, last)]
        calls = calls[day.running[self._trip[calls]] & (estimates | ~self._estimated[calls])]
        before = boarded.copy()
        np.minimum.at(boarded, self._trip[calls], calls)
        trips = np.flatnonzero(boarded < before)
        alights = _ranges(boarded[trips] + 1, before[trips] + 1)
        alights = alights[self._alights[alights] & (self._arrives[alights] < best - day_start)]
        return _Rides(boarded[self._trip[alights]], alights, np.full(len(alights), day_start))

    def _change(self, platforms: Numbers, times: Numbers, arrived: Numbers, ready: Numbers) -> Numbers:
        """Updates `arrived` and `ready`. Returns, by platform, which of the round's rides made it ready."""
        earliest, ride = self._least(platforms, times, np.arange(len(times)))
        better = np.flatnonzero(earliest < arrived)
        arrived[better] = earliest[better]
        start, end, seconds = self._changes[_ranges(self._first_change[better], self._first_change[better + 1])].T
        soonest, ride = self._least(end, arrived[start] + seconds, ride[start])
        np.minimum(ready, soonest, out=ready)
        return ride

    def _least(self, platforms: Numbers, times: Numbers, labels: Numbers) -> tuple[Numbers, Numbers]:
        packed = np.full(self._platforms, _NEVER << 32, np.int64)
        np.minimum.at(packed, platforms, (times.astype(np.int64) << 32) + labels)
        return packed >> 32, packed & _LOW

    def _traced(self, rounds: Sequence[tuple[_Rides, Numbers]], last_round: int, chosen: int) -> list[Ride]:
        rides: list[Ride] = []
        for own, came_by in rounds[last_round::-1]:
            chosen = int(came_by[self._platform[rides[-1].boards]]) if rides else chosen
            rides.append(Ride(*(int(column[chosen]) for column in own)))
        if self._sign > 0:
            return rides[::-1]
        return [Ride(self._size - 1 - it.alights, self._size - 1 - it.boards, -it.day_start) for it in rides]


def _key(platforms: Numbers, times: Numbers) -> NDArray[np.int64]:
    keys: NDArray[np.int64] = (platforms.astype(np.int64) << 32) + times.astype(np.int64)
    return keys


def _ranges(starts: Numbers, ends: Numbers) -> Numbers:
    """The numbers from each start up to its end, one range after the other."""
    lengths = ends - starts
    numbers: Numbers = np.arange(lengths.sum()) + np.repeat(ends - np.cumsum(lengths), lengths)
    return numbers

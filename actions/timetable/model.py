"""A release's timetable: its stops, and which trips run on which day."""

from collections.abc import Iterator
from datetime import date, datetime, time
from functools import cached_property, lru_cache
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray

from actions.timetable.raptor import Day, Network
from actions.timetable.tables import ALIGHTS, BOARDS, ESTIMATED, Arrays, Labels, Pattern
from actions.timetable.walking import Position
from shapes.hours import DAY, Hours, Site
from shapes.hours.service_days import local_moment, service_day, service_start
from shapes.locale import Locale

_REMEMBERED_DAYS = 400
_WEEK = range(7)


class Timetable:
    """False if it has no trips."""

    def __init__(self, labels: Labels, arrays: Arrays, locale: Locale) -> None:
        self.labels, self.arrays, self.zone = labels, arrays, ZoneInfo(locale.timezone)
        self.stop_numbers = {stop: number for number, stop in enumerate(labels.stops)}
        self._hours = [Hours(days or "24/7", Site(locale.country)) for days in labels.services]
        self._services_on = lru_cache(_REMEMBERED_DAYS)(self._read_services)
        self._span = int(arrays.arrives.min(initial=86_400)), int(arrays.departs.max(initial=0))

    def __bool__(self) -> bool:
        return bool(self.labels.patterns)

    @cached_property
    def forward(self) -> Network:
        return Network(self.arrays, is_mirrored=False)

    @cached_property
    def backward(self) -> Network:
        return Network(self.arrays, is_mirrored=True)

    @cached_property
    def boarding_stops(self) -> set[str]:
        return self._stops_with(self.arrays.flags & BOARDS > 0)

    @cached_property
    def timed_stops(self) -> set[str]:
        """Those at which the timetable itself gives a time."""
        return self._stops_with((self.arrays.flags & ESTIMATED == 0) & (self.arrays.flags & (BOARDS | ALIGHTS) > 0))

    @cached_property
    def has_estimates(self) -> bool:
        return bool((self.arrays.flags & ESTIMATED).any())

    def warm_up(self, today: date) -> None:
        if self:
            _ = self.forward, self.backward, self.timed_stops, [self._services_on(today + n * DAY) for n in (-1, 0, 1)]

    def covers(self, moment: datetime) -> bool:
        """Whether something runs in the week up to it and in the week from it. A quiet Sunday is still covered."""
        local = moment.astimezone(self.zone)
        weeks = ((local.date(), -DAY), (service_day(local), DAY))
        return all(any(self._services_on(day + n * step).any() for n in _WEEK) for day, step in weeks)

    def days(self, since: int, until: int, vehicle: str | None = None, last_day: date = date.max) -> list[Day]:
        """The service days with trips between two Unix times. Their starts count from `since`."""
        allowed = np.array([vehicle in (None, it.vehicle) for it in self.labels.patterns], bool)[self.arrays.pattern]
        low, high = min(since, until) - self._span[1], max(since, until) - self._span[0]
        first, last = (datetime.fromtimestamp(it, self.zone).date() for it in (low, high))
        dates = (first + n * DAY for n in range((last - first).days + 2))
        return [
            Day(start - since, self._services_on(day)[self.arrays.service] & allowed)
            for day in dates
            if low <= (start := service_start(day, self.zone)) <= high and day <= last_day
        ]

    def departures(self, stop: str, start: datetime, days: int) -> Iterator[tuple[datetime, Pattern, str]]:
        """With their headsigns, in no order."""
        arrays, since = self.arrays, int(start.timestamp())
        is_there = (arrays.stop == self.stop_numbers.get(stop, -1))[arrays.platform]
        calls = np.flatnonzero(is_there & (arrays.flags & BOARDS > 0))
        trips = np.searchsorted(arrays.first_call, calls, "right") - 1
        for day in self.days(since, since + days * 86_400) if len(calls) else ():
            leaves = day.running[trips] & (arrays.departs[calls] + day.start >= 0)
            for call, trip in zip(calls[leaves], trips[leaves], strict=True):
                at = local_moment(since + day.start + int(arrays.departs[call]), self.zone)
                yield at, self.labels.patterns[arrays.pattern[trip]], self.labels.headsigns[arrays.headsign[call]]

    def trip_of(self, call: int) -> int:
        return int(np.searchsorted(self.arrays.first_call, call, "right")) - 1

    def stop_of(self, call: int) -> str:
        return self.labels.stops[int(self.arrays.stop[self.arrays.platform[call]])]

    def position_of(self, stop: str) -> Position | None:
        north, east = self.arrays.positions[self.stop_numbers[stop]].tolist()
        return None if np.isnan(north) else (north, east)

    def _stops_with(self, calls: NDArray[np.bool_]) -> set[str]:
        return {self.labels.stops[it] for it in self.arrays.stop[np.unique(self.arrays.platform[calls])]}

    def _read_services(self, day: date) -> NDArray[np.bool_]:
        midnight = datetime.combine(day, time())
        return np.array([it.is_open(midnight, midnight + DAY) for it in self._hours], bool)

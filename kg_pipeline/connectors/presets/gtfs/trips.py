"""A feed's trips, each with its calls in order and a time for every call."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, pairwise
from sys import intern
from typing import NamedTuple

from kg_pipeline.connectors.presets.gtfs.stations import Station, metres_apart
from kg_pipeline.connectors.presets.gtfs.tables import Tables, whole_number
from shapes.errors import InputError

MAX_CALLS = 4_000_000
_NOT_SERVED = (1, 2)  # not at all, or only if booked by phone
_DAY = 24 * 3600


class Call(NamedTuple):
    sequence: int
    stop: str
    arrives: int  # seconds on the service day; negative while it is blank
    departs: int
    headsign: str
    picks_up: bool
    drops_off: bool
    is_estimated: bool = False


class Frequency(NamedTuple):
    starts: range
    is_exact: bool


class Trip(NamedTuple):
    id: str
    service: str
    line: str
    route_type: str
    headsign: str
    calls: list[Call]
    frequencies: Sequence[Frequency]

    @property
    def timed_calls(self) -> list[Call]:
        return [call for call in self.calls if call.departs >= 0]


def read_trips(tables: Tables, stations: Mapping[str, Station], has_services: bool) -> Iterator[Trip]:
    optional = ["route_short_name", "route_long_name", "route_type"]
    routes = {route: rest for route, *rest in tables.rows("routes", _cells, ["route_id"], optional)}
    calls, frequencies = _read_calls(tables, stations), _read_frequencies(tables)
    if calls and not (has_services and "trips" in tables.files):
        raise InputError("the feed lacks trips.txt, or both calendar.txt and calendar_dates.txt", file="stop_times.txt")
    if sum(len(calls.get(trip, ())) * len(it.starts) for trip, own in frequencies.items() for it in own) > MAX_CALLS:
        raise _too_large("frequencies.txt")
    rows = tables.rows("trips", _cells, ["trip_id", "route_id", "service_id"], ["trip_headsign"])
    for trip, route, service, headsign in rows:
        short_name, long_name, route_type = routes.get(route, ("", "", ""))
        if own := [call for call in sorted(calls.pop(trip, ())) if call.stop in stations]:
            headsign = headsign or stations[own[-1].stop].name
            own = _interpolated(_past_midnight(own), stations)
            yield Trip(trip, service, short_name or long_name, route_type, headsign, own, frequencies.get(trip, ()))


def _past_midnight(calls: list[Call]) -> list[Call]:
    """Some feeds write 00:10 after 23:50, where GTFS asks for 24:10."""
    start = next((call.arrives for call in calls if call.arrives >= 0), 0)

    def moved(seconds: int) -> int:
        return seconds + _DAY if 0 <= seconds < start - _DAY // 2 else seconds

    if all(moved(call.departs) == call.departs for call in calls):
        return calls
    return [call._replace(arrives=moved(call.arrives), departs=moved(call.departs)) for call in calls]


def _interpolated(calls: list[Call], stations: Mapping[str, Station]) -> list[Call]:
    """GTFS may leave out the times between two timed stops. They are shared out by distance, to the minute."""
    for before, after in pairwise([position for position, call in enumerate(calls) if call.departs >= 0]):
        if after == before + 1:
            continue
        hops = pairwise(stations[call.stop] for call in calls[before : after + 1])
        *along, whole = accumulate(max(1.0, metres_apart(*hop)) for hop in hops)
        left, arrives = calls[before].departs, calls[after].arrives
        for position, metres in enumerate(along, before + 1):
            seconds = left + round((arrives - left) * metres / whole) // 60 * 60
            calls[position] = calls[position]._replace(arrives=seconds, departs=seconds, is_estimated=True)
    return calls


def _read_calls(tables: Tables, stations: Mapping[str, Station]) -> dict[str, list[Call]]:
    wanted = None
    if not all(station.is_wanted for station in stations.values()):
        visits = tables.rows("stop_times", _cells, ["trip_id", "stop_id"])
        wanted = {trip for trip, stop in visits if stop in stations and stations[stop].is_wanted}

    def read(
        trip: str, sequence: str, stop: str, leaves: str, arrives: str, sign: str, pickup: str, drop_off: str
    ) -> tuple[str, Call]:
        times = (_seconds(arrives or leaves), _seconds(leaves or arrives)) if leaves or arrives else (-1, -1)
        served = whole_number(pickup, 0) not in _NOT_SERVED, whole_number(drop_off, 0) not in _NOT_SERVED
        return trip, Call(whole_number(sequence), intern(stop), *times, intern(sign), *served)

    calls: dict[str, list[Call]] = defaultdict(list)
    optional = ["departure_time", "arrival_time", "stop_headsign", "pickup_type", "drop_off_type"]
    rows = tables.rows("stop_times", read, ["trip_id", "stop_sequence", "stop_id"], optional)
    for number, (trip, call) in enumerate(row for row in rows if wanted is None or row[0] in wanted):
        if number == MAX_CALLS:
            raise _too_large("stop_times.txt")
        calls[trip].append(call)
    return calls


def _too_large(file: str) -> InputError:
    remedy = "Set `within` to the destination's [south, west, north, east]."
    return InputError(f"more than {MAX_CALLS:,} stop times", file=file, remedy=remedy)


def _read_frequencies(tables: Tables) -> dict[str, list[Frequency]]:
    def read(trip: str, start: str, end: str, headway: str, exact: str) -> tuple[str, Frequency]:
        return trip, Frequency(
            range(_seconds(start), _seconds(end), max(60, whole_number(headway))), whole_number(exact, 0) == 1
        )

    found: dict[str, list[Frequency]] = defaultdict(list)
    required = ["trip_id", "start_time", "end_time", "headway_secs"]
    for trip, frequency in tables.rows("frequencies", read, required, ["exact_times"]):
        found[trip].append(frequency)
    return found


def _cells(*cells: str) -> tuple[str, ...]:
    return cells


@cache
def _seconds(time: str) -> int:
    if not (found := re.fullmatch(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?", time)):
        raise ValueError(f'"{time}" is not a time such as 07:30:00')
    return int(found[1]) * 3600 + int(found[2]) * 60 + int(found[3] or 0)

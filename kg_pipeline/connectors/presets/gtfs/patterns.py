"""Trips that call at the same stops share one pattern, so the graph grows with trips and not with stop times."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Set
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from kg_pipeline.connectors.presets.gtfs.stations import Station
from kg_pipeline.connectors.presets.gtfs.trips import Call, Trip
from shapes.hours.service_days import service_clock

_BASIC = {0: "tram", 1: "metro", 2: "train", 3: "bus", 4: "ferry", 5: "tram", 6: "cable car", 7: "funicular"}
_BASIC |= {11: "bus", 12: "train"}
# The extended route types of many European feeds, by their hundreds.
_EXTENDED = {1: "train", 2: "bus", 3: "train", 4: "metro", 5: "metro", 6: "metro", 7: "bus", 8: "bus", 9: "tram"}
_EXTENDED |= {10: "ferry", 12: "ferry", 13: "cable car", 14: "funicular"}


class _Stop(NamedTuple):
    station: str
    platform: str  # only where a rule for changes names it
    headsign: str
    picks_up: bool
    drops_off: bool


class _Pattern(NamedTuple):
    line: str
    vehicle: str
    headsign: str
    stops: tuple[_Stop, ...]


class _Times(NamedTuple):
    times: str
    starts: str = ""
    headway: int | None = None


class Patterns:
    def __init__(self, stations: Mapping[str, Station], platforms: Set[str]) -> None:
        self._stations, self._platforms = stations, platforms
        self._services: dict[_Pattern, dict[_Times, set[str]]] = defaultdict(lambda: defaultdict(set))
        self.left_out: list[tuple[str, str]] = []

    def add(self, trip: Trip) -> None:
        timed = trip.timed_calls
        if any(a > b for a, b in pairwise(seconds for call in timed for seconds in (call.arrives, call.departs))):
            self.left_out.append((f"trip {trip.id}", "its times run backwards, so no journey uses it"))
            return
        calls = [call for call in timed if self._stations[call.stop].is_wanted]
        if len(calls) < 2:
            return
        pattern = _Pattern(trip.line, _vehicle(trip.route_type), trip.headsign, tuple(map(self._stop, calls)))
        times, lead = " ".join(map(_written, calls)), calls[0].departs - timed[0].departs
        repeated = [
            _Times(times, " ".join(service_clock(it + lead) for it in starts), None if is_exact else starts.step // 60)
            for starts, is_exact in trip.frequencies
            if starts
        ]
        for own in repeated if trip.frequencies else [_Times(times)]:
            self._services[pattern][own].add(trip.service)

    def patterns(self) -> Iterator[dict[str, object]]:
        for it in self._services:
            yield {"id": _id(it), "line": it.line, "vehicle": it.vehicle, "headsign": it.headsign}

    def calls(self) -> Iterator[dict[str, object]]:
        for pattern in self._services:
            own = _id(pattern)
            for number, stop in enumerate(pattern.stops, 1):
                # What is usual is left unsaid.
                unusual = {key: value for key, value in stop._asdict().items() if value not in (True, "")}
                yield {"pattern": own, "number": number, **unusual}

    def trips(self, days: Callable[[Set[str]], str]) -> Iterator[dict[str, object]]:
        for pattern, trips in self._services.items():
            own = _id(pattern)
            for times, services in trips.items():
                yield {"pattern": own, "id": _id(times), "days": days(services), **times._asdict()}

    def _stop(self, call: Call) -> _Stop:
        platform = call.stop if call.stop in self._platforms else ""
        return _Stop(self._stations[call.stop].id, platform, call.headsign, call.picks_up, call.drops_off)


def _vehicle(route_type: str) -> str:
    number = int(route_type) if route_type.isdecimal() and len(route_type) < 5 else -1
    return _BASIC.get(number) or _EXTENDED.get(number // 100, "")


def _written(call: Call) -> str:
    arrival = f"{service_clock(call.arrives)}/" if call.arrives != call.departs else ""
    return f"{'~' * call.is_estimated}{arrival}{service_clock(call.departs)}"


def _id(content: tuple[object, ...]) -> str:
    """Feeds number their trips anew with each export. What has not changed keeps its id this way."""
    return sha256(repr(content).encode()).hexdigest()[:16]

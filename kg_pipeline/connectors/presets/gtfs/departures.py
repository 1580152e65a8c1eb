"""Trips become each station's timetable. Those that differ only in their days share one departure."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Set
from typing import NamedTuple

from kg_pipeline.connectors.presets.gtfs.stations import Station
from kg_pipeline.connectors.presets.gtfs.trips import Trip
from shapes.hours.service_days import service_clock


class _Departure(NamedTuple):
    station: str
    line: str
    headsign: str
    time: str


class Departures:
    """Past `limit` there are none: they would swell the graph, and the bot can read them off the trips."""

    def __init__(self, stations: Mapping[str, Station], limit: int) -> None:
        self._stations, self._limit = stations, limit
        self._services: dict[_Departure, set[str]] | None = defaultdict(set)

    def add(self, trip: Trip) -> None:
        if self._services is None or not (calls := trip.timed_calls):
            return
        shifts = [start - calls[0].departs for it in trip.frequencies for start in it.starts]
        for call in calls:
            if (station := self._stations[call.stop]).is_wanted and call.picks_up and call is not trip.calls[-1]:
                for shift in shifts if trip.frequencies else [0]:
                    time = service_clock((call.departs + shift) // 60 * 60)
                    departure = _Departure(station.id, trip.line, call.headsign or trip.headsign, time)
                    self._services[departure].add(trip.service)
        if len(self._services) > self._limit:
            self._services = None

    def records(self, days: Callable[[Set[str]], str]) -> Iterator[dict[str, object]]:
        return (of._asdict() | {"days": days(services)} for of, services in (self._services or {}).items())

"""A feed's own rules for changing between two stops."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from kg_pipeline.connectors.presets.gtfs.stations import Station
from kg_pipeline.connectors.presets.gtfs.tables import Tables, whole_number
from shapes.hours.service_days import CHANGE_SECONDS

_TIMED, _MINIMUM, _IMPOSSIBLE = 1, 2, 3
_NARROWING = ["from_route_id", "to_route_id", "from_trip_id", "to_trip_id"]


class Transfer(NamedTuple):
    station: str
    platform: str  # empty for the whole station
    to_station: str
    to_platform: str
    seconds: int | None  # None where no change is possible


def read_transfers(tables: Tables, stations: Mapping[str, Station]) -> list[Transfer]:
    """A rule for certain routes or trips counts for all at its stops if it is stricter than usual, or else for none."""

    def read(start: str, end: str, kind: str, minimum: str, *narrowing: str) -> tuple[str, str, float] | None:
        seconds = {_TIMED: 0, _MINIMUM: whole_number(minimum) if minimum else None, _IMPOSSIBLE: inf}.get(
            whole_number(kind, 0)
        )
        if seconds is None or seconds < (CHANGE_SECONDS if any(narrowing) else 0):
            return None
        return start, end, seconds

    strictest: dict[tuple[str, str], float] = {}
    columns = ["from_stop_id", "to_stop_id", "transfer_type", "min_transfer_time", *_NARROWING]
    for start, end, seconds in filter(None, tables.rows("transfers", read, optional=columns)):
        if all(stop in stations and stations[stop].is_wanted for stop in (start, end)):
            strictest[start, end] = max(seconds, strictest.get((start, end), 0))
    parents = set(tables.rows("stops", str, optional=["parent_station"]))

    def place(stop: str) -> tuple[str, str]:
        return stations[stop].id, "" if stop in parents else stop

    return [
        Transfer(*place(start), *place(end), None if seconds == inf else int(seconds))
        for (start, end), seconds in strictest.items()
    ]

"""A feed lists each platform and side of the road. Guests ask for the station."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from kg_pipeline.connectors.presets.gtfs.tables import Tables
from shapes.distances import metres_between

SAME_STATION_METRES = 400


@dataclass(frozen=True)
class Station:
    id: str
    name: str
    lat: float
    lon: float
    wheelchair: str
    is_wanted: bool


def read_stations(tables: Tables, within: tuple[float, float, float, float] | None) -> dict[str, Station]:
    """By stop id: its parent station, or else the first stop of the same name nearby."""
    south, west, north, east = within or (-90, -180, 90, 180)
    parents: dict[str, str] = {}

    def read(stop: str, name: str, lat: str, lon: str, kind: str, parent: str, wheelchair: str) -> Station | None:
        if kind not in ("", "0", "1"):  # entrances, nodes and boarding areas
            return None
        parents[stop] = parent
        y, x = _degrees(lat, 90), _degrees(lon, 180)
        return Station(stop, " ".join(name.split()), y, x, wheelchair, south <= y <= north and west <= x <= east)

    required = ["stop_id", "stop_name", "stop_lat", "stop_lon"]
    rows = tables.rows("stops", read, required, ["location_type", "parent_station", "wheelchair_boarding"])
    stops = {stop.id: stop for stop in rows if stop}
    namesakes: dict[str, list[Station]] = defaultdict(list)
    stations = {}
    for stop_id in sorted(stops):
        stop = stops.get(parents[stop_id], stops[stop_id])
        others = namesakes[stop.name.casefold()]
        station = next((other for other in others if metres_apart(other, stop) < SAME_STATION_METRES), None)
        if not station:
            others.append(stop)
        stations[stop_id] = station or stop
    return stations


def _degrees(text: str, limit: int) -> float:
    with suppress(ValueError):
        if abs(degrees := float(text.replace(",", "."))) <= limit:
            return degrees
    raise ValueError(f'"{text}" is not a position in degrees')


def metres_apart(one: Station, other: Station) -> float:
    return metres_between((one.lat, one.lon), (other.lat, other.lon))

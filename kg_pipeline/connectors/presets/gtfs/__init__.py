"""A GTFS timetable, as stations, their departures, and trips."""

from collections import defaultdict
from collections.abc import Set
from datetime import datetime
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from kg_pipeline.connectors.fetcher import Fetcher
from kg_pipeline.connectors.presets.delivery import Delivery, Records, preset_file, write_records
from kg_pipeline.connectors.presets.gtfs.departures import Departures
from kg_pipeline.connectors.presets.gtfs.patterns import Patterns
from kg_pipeline.connectors.presets.gtfs.service_days import read_services, spell_days
from kg_pipeline.connectors.presets.gtfs.stations import read_stations
from kg_pipeline.connectors.presets.gtfs.tables import Tables, open_tables
from kg_pipeline.connectors.presets.gtfs.transfers import read_transfers
from kg_pipeline.connectors.presets.gtfs.trips import read_trips
from kg_pipeline.connectors.settings import Gtfs
from shapes.errors import InputError


def deliver_gtfs(gtfs: Gtfs, fetcher: Fetcher, source_id: str, now: datetime) -> Delivery:
    feed = fetcher.feed([gtfs.feed])
    left_out: list[tuple[str, str]] = []

    def prepare(folder: Path) -> dict[str, tuple[Path, ...]]:
        tables = open_tables(feed.files[gtfs.feed], folder)
        _require_zone(tables, now)
        records = _records(tables, gtfs, now.year, left_out)
        return write_records(folder, {name: ({"feed": source_id, **it} for it in own) for name, own in records.items()})

    return Delivery(feed, preset_file("gtfs.yml"), prepare, left_out)


def _records(tables: Tables, gtfs: Gtfs, year: int, left_out: list[tuple[str, str]]) -> dict[str, Records]:
    stations, services = read_stations(tables, gtfs.within), read_services(tables, year)
    transfers = read_transfers(tables, stations)
    departures = Departures(stations, gtfs.max_departures)
    patterns = Patterns(stations, {platform for it in transfers for platform in (it.platform, it.to_platform)})
    route_types: dict[str, set[str]] = defaultdict(set)
    for trip in read_trips(tables, stations, bool(services)):
        for call in trip.calls:
            route_types[stations[call.stop].id].add(trip.route_type)
        if services.get(trip.service):
            departures.add(trip)
            patterns.add(trip)
    left_out[:] = patterns.left_out
    spelled = cache(lambda ids: spell_days({day for service in ids for day in services[service]}))

    def days(service_ids: Set[str]) -> str:
        return spelled(frozenset(service_ids))

    wanted = (station for station in dict.fromkeys(stations.values()) if station.is_wanted)
    return {
        "stations.json": (vars(it) | {"route_types": sorted(route_types.get(it.id, ()))} for it in wanted),
        "departures.json": departures.records(days),
        "patterns.json": patterns.patterns(),
        "calls.json": patterns.calls(),
        "trips.json": patterns.trips(days),
        "transfers.json": (it._asdict() | {"possible": it.seconds is not None} for it in transfers),
    }


def _require_zone(tables: Tables, now: datetime) -> None:
    """Departures are stored as clock times, so the feed's clock must be the destination's."""
    zones = set(tables.rows("agency", lambda zone: zone, optional=["agency_timezone"])) & available_timezones()
    for zone in zones:
        days = [now.replace(month=month, day=1) for month in (1, 7)]
        if any(day.utcoffset() != day.astimezone(ZoneInfo(zone)).utcoffset() for day in days):
            problem = f"its times are in {zone}, but the destination's are in {now.tzinfo}"
            raise InputError(problem, file="agency.txt", remedy="Set `timezone` in gastgraph.yml.")

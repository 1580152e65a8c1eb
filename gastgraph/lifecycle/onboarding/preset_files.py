"""Files that a preset reads, so that they need no mapping: GTFS timetables and exports of OpenStreetMap."""

import re
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from kg_pipeline.connectors.fetcher import Fetcher
from kg_pipeline.connectors.presets.delivery import Delivery
from kg_pipeline.connectors.presets.gtfs import deliver_gtfs
from kg_pipeline.connectors.presets.gtfs.service_days import read_services
from kg_pipeline.connectors.presets.gtfs.tables import open_tables
from kg_pipeline.connectors.presets.osm import deliver_osm
from kg_pipeline.connectors.settings import Gtfs, Osm
from kg_pipeline.formats.files import MAX_IN_MEMORY, open_bytes, require_size
from kg_pipeline.formats.json_files import read_json
from kg_pipeline.onboarding.trial import Trial, try_mapping
from kg_pipeline.onboarding.yarrrml import one_line
from shapes.errors import InputError

_OSM_ID = re.compile(r"(?:node|way|relation)/\d+")
_OSM_KEYS = {
    "amenity",
    "tourism",
    "shop",
    "leisure",
    "historic",
    "natural",
    "aerialway",
    "highway",
    "railway",
    "piste:type",
}
_TOO_LARGE = "Export a smaller area."


@dataclass(frozen=True)
class PresetFile:
    entry: dict[str, Any]  # of `sources` in the settings
    kind: str
    trial: Trial
    doubts: list[str]
    timezone: str | None = None


def is_timetable(path: Path) -> bool:
    names: list[str] = []
    with suppress(zipfile.BadZipFile, OSError):
        if path.is_dir():
            names = [file.name for file in path.iterdir()]
        elif path.is_file() and path.stat().st_size <= MAX_IN_MEMORY:
            with zipfile.ZipFile(path) as archive:
                names = [PurePosixPath(name).name for name in archive.namelist()]
    return "stops.txt" in map(str.lower, names)


def is_osm_export(file: Path) -> bool:
    """An answer of Overpass, or GeoJSON with OpenStreetMap's ids and tags."""
    with open_bytes(file) as stream:
        start = stream.read(1 << 16).replace(b"\0", b"")
    if not re.match(rb"\W{0,20}[\[{]", start) or not re.search(rb'"(?:node|way|relation)["/\\]', start):
        return False
    require_size(file, MAX_IN_MEMORY, _TOO_LARGE)
    document = read_json(file)
    records = document.get("features") or document.get("elements") if isinstance(document, dict) else document
    if not isinstance(records, list) or not all(isinstance(record, dict) for record in records):
        return False
    tags = [given if isinstance(given := it.get("properties", it.get("tags")), dict) else {} for it in records]
    ids = (own.get("@id") or it.get("id") for it, own in zip(records, tags, strict=True))
    is_osm = "elements" in document or all(_OSM_ID.fullmatch(str(each)) for each in ids)
    return is_osm and any(_OSM_KEYS & own.keys() for own in tags)


def plan_osm_export(file: Path, access: str) -> PresetFile:
    with TemporaryDirectory() as scratch:
        trial = _tried(deliver_osm(Osm(file=file.name), _fetcher(file, Path(scratch)), ()), Path(scratch))
    if not trial.classes:
        raise InputError("is from OpenStreetMap, but holds nothing that is served to guests", file=file)
    return PresetFile({"osm": {"file": access}}, "an export of OpenStreetMap", trial, [])


def plan_timetable(path: Path, access: str, zones: Sequence[str]) -> PresetFile:
    """`zones` are those that the destination may have, the likeliest first."""
    files = sorted(file for file in path.iterdir() if file.is_file()) if path.is_dir() else [path]
    for file in files:
        require_size(
            file, MAX_IN_MEMORY, "Add it to gastgraph.yml by hand, with `within` (see docs/office/sources.md)."
        )
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        tables = open_tables(files, scratch)
        agencies = list(tables.rows("agency", lambda *cells: cells, optional=["agency_name", "agency_timezone"]))
        known = zones or available_timezones()
        timezone = next((zone for _, zone in agencies if zone in known), zones[0] if zones else None)
        now = datetime.now(ZoneInfo(timezone or "UTC"))
        last = max((day for days in read_services(tables, now.year).values() for day in days), default=None)
        trial = _tried(deliver_gtfs(Gtfs(feed=path.name), _fetcher(path, scratch), "trial", now), scratch)
    doubts = (
        [f"Its last day is {last}, so guests get no departures. Ask for a newer one."]
        if last and last < now.date()
        else []
    )
    doubts += [] if last and "stop_times" in tables.files else ["It has stops, but no departures."]
    entry = {"gtfs": access, "supplier": _supplier([name for name, _ in agencies]) or path.name}
    return PresetFile(entry, "a GTFS timetable", trial, doubts, timezone)


def _supplier(names: Sequence[str]) -> str:
    return one_line(", ".join(dict.fromkeys(filter(None, names)))) if len(set(names)) <= 3 else ""


def _fetcher(path: Path, scratch: Path) -> Fetcher:
    return Fetcher(path.parent, scratch / "downloads", {}, path)


def _tried(delivery: Delivery, scratch: Path) -> Trial:
    return try_mapping(delivery.mapping, delivery.prepare(scratch).__getitem__)

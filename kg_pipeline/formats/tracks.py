"""The length and ascent of a GPX track or route."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from kg_pipeline.formats.xml_files import Element

if TYPE_CHECKING:
    from gpxpy import geo  # slow to load, and most XML is no GPX


def length(track: Element) -> int | None:
    """In metres on the map, without the gaps between segments."""
    from gpxpy import geo

    return int(round(sum(geo.length_2d(points) for points in _segments(track)), -1)) or None


def ascent(track: Element) -> int | None:
    """In metres, from smoothed heights. Devices and planners write 0 for a height that they lack."""
    from gpxpy import geo

    segments = _segments(track)
    heights: list[list[float | None]] = [[it.elevation for it in points if it.elevation] for points in segments]
    if not segments or 2 * sum(map(len, heights)) <= sum(map(len, segments)):
        return None
    return int(round(sum(geo.calculate_uphill_downhill(of)[0] for of in heights), -1))


MEASURES: Mapping[str, Callable[[Element], int | None]] = {"_LENGTH": length, "_ASCENT": ascent}


def _segments(track: Element) -> list[list[geo.Location]]:
    runs = [track.findall("{*}rtept"), *(segment.findall("{*}trkpt") for segment in track.findall("{*}trkseg"))]
    return [points for run in runs if (points := list(filter(None, map(_point, run))))]


def _point(element: Element) -> geo.Location | None:
    """None for a point without a fix, which devices put at 0, 0."""
    from gpxpy import geo

    with suppress(ValueError):
        texts = (element.get("lat"), element.get("lon"), (element.findtext("{*}ele") or "").strip() or "0")
        latitude, longitude, height = (float((text or "").replace(",", ".")) for text in texts)
        if abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude or longitude):
            return geo.Location(latitude, longitude, height if math.isfinite(height) and -500 < height < 9000 else None)
    return None

"""Guesses the time zone from the offsets that the records' times carry."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from itertools import islice
from zoneinfo import ZoneInfo

from kg_pipeline.formats.zones import time_zones
from kg_pipeline.onboarding.columns import Dataset

_WITH_OFFSET = re.compile(r"\d{4}-\d\d-\d\d[T ][\d:.]{5,15}[+-](?!00:?00)\d\d:?\d\d")
_REGIONAL = ("CET", "EET", "WET")  # they name no country, which an offset does not show
_SAMPLE = 100


def zone_by_offsets(datasets: Iterable[Dataset]) -> str | None:
    texts = (text for it in datasets for column in it.columns for cell in column.cells.values() for text in cell)
    moments = []
    for text in islice(filter(_WITH_OFFSET.fullmatch, texts), _SAMPLE):
        with suppress(ValueError):
            moments.append(datetime.fromisoformat(text))
    return zone_fitting(moments)


def zone_fitting(times: Iterable[datetime]) -> str | None:
    """Of the zones that fit them all, one with the commonest summer time. UTC says nothing of a place."""
    moments = list(islice((it for it in times if 1970 < it.year < 9999 and it.utcoffset()), _SAMPLE))
    alike: dict[object, list[str]] = defaultdict(list)
    for name in (*_REGIONAL, *(zone.name for zone in time_zones())) if moments else ():
        zone = ZoneInfo(name)
        if all(it.astimezone(zone).utcoffset() == it.utcoffset() for it in moments):
            alike[tuple(zone.utcoffset(datetime(moments[0].year, month, 1)) for month in (1, 7))].append(name)
    return max(alike.values(), key=len)[0] if alike else None

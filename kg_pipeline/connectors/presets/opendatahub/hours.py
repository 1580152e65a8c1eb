"""An Open Data Hub `OperationSchedule` in OpenStreetMap's syntax."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from shapes.hours import DAYS
from shapes.hours.syntax import UNKNOWN, date_range

_WEEKDAYS = {
    "Mo": ["Monday"],
    "Tu": ["Tuesday"],
    "We": ["Wednesday"],
    "Th": ["Thursday", "Thuresday"],  # the API has both
    "Fr": ["Friday"],
    "Sa": ["Saturday"],
    "Su": ["Sunday"],
}
_CLOSED = 1  # 2 is open. Lifts have no state, or 0.
_GENERAL = (None, 0, 1)  # the other time codes are the kitchen's
_YEARLY = {"2": "%b %d", "3": "%b"}  # by the schedule's type; 1 has years


def schedule_hours(seasons: Sequence[dict[str, Any]]) -> str | None:
    """None if it tells neither an opening time nor a closed day."""
    opened, closed, is_telling = [], [], False
    for season in seasons:
        if not (dates := _dates(season)):
            return None
        times = [it for it in season.get("OperationScheduleTime") or () if it.get("Timecode") in _GENERAL]
        opened += [] if times else [f"{dates} unknown"]
        for time in times:
            days = [day for day, keys in _WEEKDAYS.items() if any(map(time.get, keys))]
            when, span = f"{dates} {','.join(days)}".strip(), _span(time)
            if time.get("State") == _CLOSED:
                closed.append(f"{when} {span} off" if span else f"{when} off")
            elif days:
                opened.append(f"{when} {span or 'unknown'}")
            is_telling |= bool(days and (span or len(days) < len(DAYS)))
    # Known times come last, so that they count where seasons overlap.
    opened.sort(key=lambda rule: not rule.endswith("unknown"))
    return "; ".join([", ".join(opened) or UNKNOWN, *closed]) if is_telling or closed else None


def _dates(season: dict[str, Any]) -> str | None:
    if not (season.get("Start") and season.get("Stop")):
        return None
    first, last = (date.fromisoformat(season[key][:10]) for key in ("Start", "Stop"))
    if form := _YEARLY.get(str(season.get("Type"))):
        return f"{first:{form}}-{last:{form}}"
    return date_range(first, last) if str(season.get("Type")) == "1" else None


def _span(time: dict[str, Any]) -> str | None:
    """The importer writes 00:00:00 to 23:59:59 where the provider gave no times."""
    start, end = (str(time.get(key) or "00:00")[:5] for key in ("Start", "End"))
    return None if start == end or (start, end) == ("00:00", "23:59") else f"{start}-{end}"

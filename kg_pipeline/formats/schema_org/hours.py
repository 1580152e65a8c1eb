"""schema.org's opening hours specifications, dated ones too, as one expression in OpenStreetMap's syntax."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from kg_pipeline.formats.dates import read_time
from kg_pipeline.formats.hours import read_hours, weekdays_among
from kg_pipeline.formats.schema_org.terms import bare, listed
from shapes.hours import DAYS, HOLIDAY
from shapes.hours.syntax import UNKNOWN, date_range

REGULAR, SPECIAL = "openingHoursSpecification", "specialOpeningHoursSpecification"

_Period = tuple[date | None, date | None]
_Week = dict[str, list[str]]  # by day, its spans; none if it is closed
_ALWAYS: _Period = (None, None)


def specified_hours(node: Mapping[str, Any]) -> str | None:
    """None if the specifications add nothing to `openingHours`, and UNKNOWN if an exception cannot be read."""
    entries = [it for key in (REGULAR, SPECIAL) for it in listed(node.get(key)) if isinstance(it, dict)]
    dated = [it for it in entries if it.get("validFrom") or it.get("validThrough")]
    try:
        periods = _periods(dated)
    except ValueError:
        return UNKNOWN
    try:
        week = _periods([it for it in entries if it not in dated and it.get("opens")]).get(_ALWAYS, {})
    except ValueError:
        week = {}
    holidays = {HOLIDAY: week.pop(HOLIDAY)} if HOLIDAY in week else {}
    stated = read_hours([it for it in listed(node.get("openingHours")) if isinstance(it, str)])
    if not (periods or holidays or (week and not stated)):
        return None
    regular = stated or read_hours([f"{day} {' '.join(spans)}" for day, spans in week.items() if spans])
    rules = [regular or UNKNOWN, *_rules("", holidays)]
    # A later rule overrules an earlier one, so the shortest period comes last.
    for period in sorted(periods, key=lambda it: (it[0] or date.min) - (it[1] or date.max)):
        days, is_season = periods[period], not regular and any(periods[period].values()) and period[0] != period[1]
        rules += [f"{date_range(*period)} off"] if is_season else []
        rules += _rules(date_range(*period), days)
    return "; ".join(rules)


def _periods(entries: list[dict[str, Any]]) -> dict[_Period, _Week]:
    periods: dict[_Period, _Week] = defaultdict(dict)
    for entry in entries:
        first, last = (
            date.fromisoformat(str(it)[:10]) if (it := entry.get(key)) else None
            for key in ("validFrom", "validThrough")
        )
        if first and last and last < first:
            raise ValueError("it ends before it begins")
        for day in _days(entry):
            spans = periods[first, last].setdefault(day, [])
            spans += [it for it in _spans(entry) if it not in spans]
    return periods


def _days(entry: Mapping[str, Any]) -> list[str]:
    given = (it.get("@id", "") if isinstance(it, dict) else it for it in listed(entry.get("dayOfWeek")))
    names = [bare(part.strip()).rpartition("#")[2] for it in given for part in str(it).split(",")]
    days = {name: DAYS[day] for name, day in weekdays_among(names).items()} | {"PublicHolidays": HOLIDAY}
    if not days.keys() >= set(names):
        raise ValueError("a day is unknown")
    return [days[name] for name in names] or list(DAYS)


def _spans(entry: Mapping[str, Any]) -> list[str]:
    """Without `opens`, or from 00:00 to 00:00, it is closed."""
    if not entry.get("opens"):
        return []
    opens, closes = (clock_of(entry.get(key)) for key in ("opens", "closes"))
    if opens == closes == "00:00" and not str(entry["closes"]).startswith("24"):
        return []
    return [f"{opens}-{'24:00' if closes in ('23:59', '00:00') else closes}"]


def clock_of(value: Any) -> str:
    """As HH:MM. An offset is dropped, as sites write one for the whole year."""
    found = re.fullmatch(r"(?:[\d-]*T)?(\d\d?):(\d\d)(?::[\d.]+)?(?:Z|[+-][\d:]+)?", text := str(value).strip())
    return f"{int(found[1]) % 24:02}:{found[2]}" if found else f"{read_time(text):%H:%M}"


def _rules(dates: str, week: _Week) -> Iterator[str]:
    by_times: dict[str, list[str]] = defaultdict(list)
    for day in (day for day in (*DAYS, HOLIDAY) if day in week):
        by_times[",".join(sorted(week[day])) or "off"].append(day)
    for times, days in sorted(by_times.items(), key=lambda it: HOLIDAY in it[1]):
        yield " ".join(filter(None, (dates, "" if days == list(DAYS) else ",".join(days), times)))

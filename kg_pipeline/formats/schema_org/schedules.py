"""An event's `eventSchedule` in iCalendar's syntax. What is not understood is passed on, for the build to refuse."""

import re
from collections.abc import Mapping
from typing import Any

from kg_pipeline.formats.hours import weekdays_among
from kg_pipeline.formats.schema_org.hours import clock_of
from kg_pipeline.formats.schema_org.terms import bare, listed
from shapes.hours import DAYS

SCHEDULE = "eventSchedule"
_LONG_AGO = "2020-01-01"  # for a schedule that names no first day
_FREQUENCIES = {"D": "DAILY", "W": "WEEKLY", "M": "MONTHLY", "Y": "YEARLY"}

_Node = Mapping[str, Any]


def schedules_of(event: _Node) -> list[dict[str, Any]]:
    """Those that say when. A text, such as "see the poster", does not."""
    telling = {"repeatFrequency", "byDay", "byMonthDay", "startDate", "startTime"}
    return [it for it in listed(event.get(SCHEDULE)) if isinstance(it, dict) and telling & it.keys()]


def first_day(schedule: _Node, event: _Node) -> str:
    dated_time = schedule.get("startTime") if "T" in str(schedule.get("startTime"))[10:11] else None
    return str(schedule.get("startDate") or dated_time or event.get("startDate") or _LONG_AGO)


def recurrence_of(schedule: _Node, event: _Node) -> str:
    first, last = first_day(schedule, event), str(schedule.get("endDate") or event.get("endDate") or "")
    start = schedule.get("startTime") or first[11:]
    # Beside a schedule, the event's own end is that of its first date.
    if not schedule.get("endDate") and last[:10] == str(event.get("startDate"))[:10]:
        last, end = "", schedule.get("endTime") or last[11:]
    else:
        end = schedule.get("endTime")
    zone = f";TZID={_plain(name)}" if (name := schedule.get("scheduleTimezone")) and start else ""
    utc = "Z" if str(start).endswith("Z") and not zone else ""
    clock = f"T{_clock(start)}{utc}" if start else ""
    lines = [f"DTSTART{zone}:{_digits(first)}{clock}"]
    if start and (length := _minutes(start, end) if end else None):
        lines.append(f"DURATION:PT{length}M")
    elif schedule.get("duration"):
        lines.append(f"DURATION:{_plain(schedule['duration'])}")
    if rule := _rule(schedule, is_span=last[:10] > first[:10]):
        count = schedule.get("repeatCount")
        ending = f";COUNT={_plain(count)}" if count else f";UNTIL={_digits(last)}T235959" if last else ""
        lines.append(f"RRULE:{rule}{ending}")
        lines += [f"EXDATE{zone}:{_digits(str(day))}{clock}" for day in listed(schedule.get("exceptDate"))]
    return "\n".join(lines)


def _rule(schedule: _Node, is_span: bool) -> str:
    names = [bare(str(it.get("@id") if isinstance(it, dict) else it)) for it in listed(schedule.get("byDay"))]
    names = [part.strip() for name in names for part in name.split(",")]
    known = weekdays_among(names)
    weeks = [_plain(it) for it in listed(schedule.get("byMonthWeek"))] or [""]
    days = [f"{week}{DAYS[known[it]].upper() if it in known else _plain(it)}" for it in names for week in weeks]
    parts = {
        "BYDAY": days,
        "BYMONTHDAY": list(map(_plain, listed(schedule.get("byMonthDay")))),
        "BYMONTH": list(map(_plain, listed(schedule.get("byMonth")))),
    }
    is_monthly = parts["BYMONTHDAY"] or any(not day.isalpha() for day in days)
    implied = "MONTHLY" if is_monthly else "WEEKLY" if days else "DAILY" if is_span else ""
    frequency = _plain(schedule.get("repeatFrequency") or implied).upper()
    if found := re.fullmatch(r"P(\d+)([DWMY])", frequency):
        count, unit = int(found[1]), found[2]
        count, unit = (count // 7, "W") if unit == "D" and count % 7 == 0 else (count, unit)
        frequency = "MONTHLY" if is_monthly and unit in "DW" else f"{_FREQUENCIES[unit]};INTERVAL={count}"
    return frequency and ";".join([f"FREQ={frequency}", *(f"{key}={','.join(of)}" for key, of in parts.items() if of)])


def _plain(value: Any) -> str:
    """A feed's text adds no line or part of its own."""
    return re.sub(r"[^\w/+-]", "", str(value))[:60]


def _digits(day: str) -> str:
    return _plain(day[:10]).replace("-", "")


def _clock(value: Any) -> str:
    try:
        return f"{clock_of(value).replace(':', '')}00"
    except ValueError:
        return _plain(value)


def _minutes(start: Any, end: Any) -> int | None:
    first, last = _clock(start), _clock(end)
    if not re.fullmatch(r"\d{12}", first + last):
        return None
    return ((int(last[:2]) - int(first[:2])) * 60 + int(last[2:4]) - int(first[2:4])) % (24 * 60)

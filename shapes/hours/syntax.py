"""Parses expressions, and rewrites their spans of time. Only this module calls the library."""

import re
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from opening_hours import OpeningHours, State, validate

DAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
HOLIDAY = "PH"
UNKNOWN = "24/7 unknown"
FOR_GOOD = 'closed "permanently"'  # a plain "closed" may be for the time being
MAX_LENGTH = 2000
MIDNIGHT = 24 * 60
# A rule needs a span even if it is left with none. What begins at this minute is dropped.
NO_SPAN = (MIDNIGHT - 2, MIDNIGHT - 1)

Span = tuple[int, int]  # minutes since midnight; the end may lie in the next day
Stretch = tuple[datetime, datetime, bool, str]  # from, until, whether it is certain, and its comment

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_USUAL_SUN = {"dawn": 6 * 60, "sunrise": 7 * 60, "sunset": 19 * 60, "dusk": 20 * 60}
_SUN = "|".join(_USUAL_SUN)
_TIME = rf"\d\d:\d\d|{_SUN}|\((?:{_SUN})[+-]\d\d:\d\d\)"
_COMMENT = r'"[^"]*"'
_SPAN = re.compile(rf"{_COMMENT}|({_TIME})(?:-({_TIME})(?:\+|/[\d:]+)?|\+)")
_SPACED_COMMA = re.compile(r"(?<=\d:\d\d) *, *(?=\d\d?:\d\d)")  # the library would start a rule for every day


def is_valid(expression: str) -> bool:
    return len(expression) <= MAX_LENGTH and validate(expression)


@lru_cache(maxsize=8192)
def canonical(expression: str) -> str:
    """In the library's own spelling, which the patterns here rely on. What is not valid is never open."""
    if not is_valid(expression):
        return "closed"
    text = str(_parsed(_SPACED_COMMA.sub(",", expression), None))
    # After a last rule of "24/7", the library sees no further change.
    text = re.sub(rf"({_COMMENT})|(?<= )24/7", lambda found: found[1] or "Mo-Su", text)
    return re.sub(rf'([^\s"]+) ({_COMMENT})', _unknown_without_times, text)


def _unknown_without_times(commented: re.Match[str]) -> str:
    """The library takes `Sa "on request"` for open all day."""
    before, comment = commented.groups()
    return commented[0] if _SPAN.search(before) or before in ("closed", "unknown") else f"{before} unknown {comment}"


@lru_cache(maxsize=16384)
def _parsed(expression: str, country: str | None) -> OpeningHours:
    try:
        return OpeningHours(expression, country=country, auto_country=False, auto_timezone=False)
    except Exception:  # It has no holidays for some countries, and its errors have no common base.
        return OpeningHours(expression, auto_country=False, auto_timezone=False)


def stretches(expression: str, country: str | None, first: date, last: date) -> list[Stretch]:
    """When it is not closed, as the library sees it."""
    start, end = datetime.combine(first, time()), datetime.combine(last + timedelta(days=1), time())
    return [
        (begin, finish or end, state == State.OPEN, comment)
        for begin, finish, state, comment in _parsed(expression, country).intervals(start, end)
        if state != State.CLOSED and begin.hour * 60 + begin.minute != NO_SPAN[0]
    ]


def follows_sun(expression: str) -> bool:
    return bool(re.search(_SUN, re.sub(_COMMENT, "", expression)))


@lru_cache(maxsize=4096)
def sun_times(day: date, position: tuple[float, float], timezone: str) -> dict[str, int]:
    """In minutes since midnight. An event that the day lacks, as in a polar night, is absent."""
    start, found = datetime.combine(day, time()), {}
    for event, usual in _USUAL_SUN.items():
        hours = OpeningHours(f"{event}-24:00", ZoneInfo(timezone), coords=position, auto_country=False)
        begins = (it[0] for it in hours.intervals(start, start + timedelta(days=1)) if it[2] == State.OPEN)
        if minute := next((it.hour * 60 + it.minute for it in begins), 0):
            found[event] = minute + MIDNIGHT * (usual > MIDNIGHT / 2 and minute < MIDNIGHT / 4)
    return found


def knows_sun(expression: str, sun: dict[str, int]) -> bool:
    return sun.keys() >= set(re.findall(_SUN, expression))


def with_spans(expression: str, change: Callable[[Span], Span], sun: dict[str, int] | None = None) -> str:
    """A canonical expression with each span changed, and in clock times."""

    def changed(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        ends = found[1], found[2] or "24:00"
        usual_start, usual_end = (_minute(it, _USUAL_SUN) for it in ends)
        start, end = (_minute(it, _USUAL_SUN | (sun or {})) for it in ends)
        # "18:00-sunset" is no night in winter, and "20:00-sunset" is none in summer.
        is_night = usual_end <= usual_start and not re.search("sunset|dusk", ends[1])
        is_night &= not (re.search("dawn|sunrise", ends[0]) and usual_end > MIDNIGHT / 4)
        start, end = change((max(start, 0), end + MIDNIGHT * is_night))
        return "-".join(map(clock, (start, end) if start < min(end, MIDNIGHT) else NO_SPAN))

    return _SPAN.sub(changed, expression)


def date_range(first: date | None, last: date | None) -> str:
    """A selector for these days. Years are kept within those that the syntax has."""
    ends = (max(it, date(1900, 1, 1)) for it in (first or date.min, last or date.max))
    return "-".join(dict.fromkeys(f"{it.year} {MONTHS[it.month - 1]} {it.day:02}" for it in ends))


def clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def _minute(text: str, sun: dict[str, int]) -> int:
    event, digits = re.search(_SUN, text), re.search(r"(-?)(\d\d):(\d\d)", text)
    minutes = (int(digits[2]) * 60 + int(digits[3])) * (-1 if digits[1] else 1) if digits else 0
    return minutes + (sun[event[0]] if event else 0)

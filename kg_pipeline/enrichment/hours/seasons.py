"""Stretches of the year, in OpenStreetMap's syntax."""

from calendar import monthrange
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import lru_cache

from kg_pipeline.enrichment.hours.tokens import MONTHS, Token, kinds_of
from shapes.hours import DAYS, Hours, is_valid

_YEAR = 2027  # any will do, to see whether two seasons meet
_LEAP_YEAR = 2028
_WEEK = 7
# The days on which "mid-May" may fall. "Until the end of May" says more than "from the end of May".
_OPENING = {"early": (1, 7), "mid": (10, 20), "late": (20, 31)}
_CLOSING = {"early": (1, 10), "mid": (10, 20), "late": (25, 31)}


class UnclearError(Exception):
    """The text cannot be read, or can be read in two ways."""


@dataclass(frozen=True)
class Stretch:
    selector: str  # at its widest
    margins: tuple[str, ...] = ()  # the days at its ends that the text leaves open
    is_day: bool = False


Season = tuple[Stretch, ...]  # empty for the whole year


def single(point: list[Token]) -> Stretch:
    if point[0].kind == "b":
        raise UnclearError
    return Stretch(point[0].value) if kinds_of(point) in "MP" else Stretch(_day(point), is_day=True)


def between(first: list[Token], last: list[Token]) -> Stretch:
    if kinds_of(first) == kinds_of(last) == "M":
        return Stretch(f"{first[0].value}-{last[0].value}")
    (start, sure_from), (sure_until, end) = _bounds(first, opening=True), _bounds(last, opening=False)
    margins = (f"{one}-{other}" for one, other in ((start, sure_from), (sure_until, end)) if one != other)
    return Stretch(f"{start}-{end}", tuple(margins))


def _bounds(point: list[Token], *, opening: bool) -> tuple[str, str]:
    """The earliest and the latest day that may be meant."""
    if point[0].kind not in "bM":
        return _day(point), _day(point)
    month = point[-1].value
    if kinds_of(point) == "Mn":
        return _day(point), _day(point)
    days = (_OPENING if opening else _CLOSING).get(point[0].value, (1, 1) if opening else (31, 31))
    earliest, latest = (f"{month} {min(day, _length(month)):02}" for day in days)
    return earliest, latest


def _length(month: str) -> int:
    return monthrange(_LEAP_YEAR, MONTHS.index(month) + 1)[1]


def _day(point: list[Token]) -> str:
    values = {token.kind: token.value for token in point}
    weekday = values.get("W", "")
    if len(weekday) > 2 or weekday == "PH":
        raise UnclearError
    if "<" in values or ">" in values:
        return _next_to(_day(point[2:]), weekday, after=">" in values)
    if "M" not in values:
        month, _, number = point[0].value.partition(" ")
        return _dated(month, int(number)) if point[0].kind == "d" else point[0].value
    month = values["M"]
    if not weekday:
        return _dated(month, int(values["n"]))
    if "l" in values and month == "Feb":
        raise UnclearError
    first = _length(month) - _WEEK + 1 if "l" in values else (int(values["n"]) - 1) * _WEEK + 1
    return f"{_dated(month, first)}+{weekday}"


def _dated(month: str, day: int) -> str:
    if not 1 <= day <= _length(month):
        raise UnclearError
    return f"{month} {day:02}"


def _next_to(day: str, weekday: str, *, after: bool) -> str:
    if day == "easter":
        since_sunday = (DAYS.index(weekday) + 1) % _WEEK
        offset = (since_sunday or _WEEK) if after else since_sunday - _WEEK
        return f"easter {offset:+} day{'s' * (abs(offset) > 1)}"
    month, _, number = day.partition(" ")
    if month not in MONTHS:
        raise UnclearError
    start = date(_LEAP_YEAR, MONTHS.index(month) + 1, int(number)) + timedelta(days=1 if after else -_WEEK)
    return f"{MONTHS[start.month - 1]} {start.day:02}+{weekday}"


def written(season: Sequence[Stretch]) -> str:
    return ",".join(stretch.selector for stretch in season)


def margins_of(season: Season) -> list[str]:
    return [margin for stretch in season for margin in stretch.margins]


def days_in(season: Season) -> frozenset[date]:
    return _days(written(season))


def core_of(season: Season) -> frozenset[date]:
    """Without its margins and its first and last day, which the next season may name too."""
    days, day = days_in(season), timedelta(days=1)
    ends = {of for of in days if not {(of - day).replace(year=_YEAR), (of + day).replace(year=_YEAR)} <= days}
    return days.difference(ends, *map(_days, margins_of(season)))


@lru_cache(maxsize=512)
def _days(selector: str) -> frozenset[date]:
    if not is_valid(expression := f"{selector} 10:00-11:00".strip()):
        raise UnclearError
    spells = Hours(expression).spells(datetime(_YEAR, 1, 1), datetime(_YEAR + 1, 1, 1))
    return frozenset(spell.start.date() for spell in spells if spell.certain)

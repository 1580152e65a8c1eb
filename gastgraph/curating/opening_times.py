"""Opening hours as the console's controls hold them, and their translation into OpenStreetMap's syntax."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from gastgraph.curating.entries import Entry
from gastgraph.curating.refusals import Refusal
from shapes.hours import DAYS, HOLIDAY, is_valid
from shapes.hours.syntax import FOR_GOOD, MONTHS, UNKNOWN, date_range

HOURS_KEY = "hours"
LEAP_YEAR = 2000


def _day_of_year(text: str) -> str:
    date.fromisoformat(f"{LEAP_YEAR}-{text}")
    return text


Clock = Annotated[str, Field(pattern=r"^(([01][0-9]|2[0-3]):[0-5][0-9]|24:00)$")]
Spans = Annotated[list[tuple[Clock, Clock]], Field(max_length=6)]  # none on a closed day; an end may lie past midnight
Week = Annotated[list[Spans], Field(min_length=7, max_length=7)]  # from Monday
DayOfYear = Annotated[str, Field(pattern=r"^[0-9]{2}-[0-9]{2}$"), AfterValidator(_day_of_year)]


class _Form(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Season(_Form):
    first: DayOfYear
    last: DayOfYear
    week: Week


class Dated(_Form):
    """Days that are closed, or that have other hours."""

    first: date
    last: date
    yearly: bool = False
    spans: Spans = []


class OpeningTimes(_Form):
    """Each field overrules those above it."""

    week: Week = [[], [], [], [], [], [], []]
    seasons: Annotated[list[Season], Field(max_length=12)] = []
    holidays: Spans | None = None  # None: as on any other day
    kept: Annotated[str, Field(max_length=2000)] = ""  # hours that the fields above cannot hold, in their place
    dated: Annotated[list[Dated], Field(max_length=50)] = []
    closed_for_good: bool = False


def expression_of(times: OpeningTimes) -> str:
    """Empty if nothing is known. Without any regular hours, the days outside a closure stay unknown."""
    if times.closed_for_good:
        return FOR_GOOD
    regular = [times.kept] if times.kept else list(_regular_rules(times))
    holidays = [] if times.kept else list(_holiday_rules(times))
    exceptions = [*holidays, *map(_dated_rule, times.dated)]
    expression = "; ".join([*(regular or [UNKNOWN]), *exceptions]) if regular or exceptions else ""
    if expression and not is_valid(expression):
        raise Refusal("hours too long", "these hours have more rules than can be stored", place=HOURS_KEY)
    return expression


def hours_entries(times: OpeningTimes) -> list[Entry]:
    return [Entry(HOURS_KEY, expression)] if (expression := expression_of(times)) else []


def _regular_rules(times: OpeningTimes) -> Iterator[str]:
    yield from (f"{days} {_spans(spans)}" for days, spans in _groups(times.week) if spans)
    for season in times.seasons:
        yield from (f"{_yearly(season.first, season.last)} {days} {_spans(of)}" for days, of in _groups(season.week))


def _holiday_rules(times: OpeningTimes) -> Iterator[str]:
    if times.holidays and times.seasons and not any(times.week):  # a holiday does not open it out of season
        open_seasons = (of for of in times.seasons if any(of.week))
        yield from (f"{_yearly(of.first, of.last)} {HOLIDAY} {_spans(times.holidays)}" for of in open_seasons)
    elif times.holidays is not None:
        yield f"{HOLIDAY} {_spans(times.holidays)}"


def _dated_rule(dated: Dated) -> str:
    if dated.last < dated.first:
        raise Refusal("ends first", "a closure ends before it starts", place=HOURS_KEY)
    days = (
        _yearly(f"{dated.first:%m-%d}", f"{dated.last:%m-%d}") if dated.yearly else date_range(dated.first, dated.last)
    )
    return f"{days} {_spans(dated.spans)}"


def _groups(week: Week) -> Iterator[tuple[str, Spans]]:
    for spans, group in groupby(zip(DAYS, week, strict=True), key=lambda entry: entry[1]):
        first, *rest = (day for day, _ in group)
        yield "-".join([first, *rest[-1:]]), spans


def _yearly(first: str, last: str) -> str:
    return "-".join(dict.fromkeys(f"{MONTHS[int(of[:2]) - 1]} {of[3:]}" for of in (first, last)))


def _spans(spans: Spans) -> str:
    return ",".join(f"{start}-{'24:00' if end == '00:00' else end}" for start, end in spans) or "off"

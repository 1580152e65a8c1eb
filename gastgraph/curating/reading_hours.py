"""Fits stored opening hours into the console's controls. What they cannot hold exactly is kept as it is."""

import calendar
import re
from contextlib import suppress
from datetime import date, timedelta

from gastgraph.curating.opening_times import LEAP_YEAR, Dated, OpeningTimes, Season, Spans, expression_of
from gastgraph.curating.refusals import Refusal
from shapes.hours import DAYS, HOLIDAY, Hours, Site, is_valid
from shapes.hours.syntax import FOR_GOOD, MONTHS, UNKNOWN

_COMPARED = timedelta(days=4 * 366)  # long enough for a leap day, and for holidays to fall on other weekdays
_MONTH, _DAY = "|".join(MONTHS), "|".join((*DAYS, HOLIDAY))
_SPAN = r"\d\d:\d\d-\d\d:\d\d"
_RULE = re.compile(
    rf"(?:(?:(?P<year>\d{{4}}) )?(?P<month>{_MONTH})(?: (?P<day>\d\d?)(?![\d:]))?"
    rf"(?: ?- ?(?:(?P<year2>\d{{4}}) )?(?P<month2>{_MONTH})? ?(?P<day2>\d\d?(?![\d:]))?)?:? ?)?"
    rf"(?P<days>(?:{_DAY})(?:(?:-|, ?)(?:{_DAY}))*)? ?(?P<times>{_SPAN}(?:, ?{_SPAN})*|off|closed|24/7)"
)
_SEPARATOR = re.compile(rf"; ?|(?<=:\d\d), (?={_DAY}|{_MONTH})")
_SEASON = timedelta(days=28)


def opening_times(expression: str, site: Site, today: date) -> OpeningTimes:
    if expression == FOR_GOOD:
        return OpeningTimes(closed_for_good=True)
    if not is_valid(expression):
        return OpeningTimes()
    for read in (_all_rules, _last_dates):
        with suppress(ValueError, Refusal):
            times = read(expression, today.year)
            if _days(expression_of(times) or UNKNOWN, site, today) == _days(expression, site, today):
                return times
    return OpeningTimes(kept=expression)


def _days(expression: str, site: Site, today: date) -> object:
    return Hours(expression, site).by_day(today, today + _COMPARED)


def _all_rules(expression: str, year: int) -> OpeningTimes:
    """A first reading. Only the comparison of the days shows that it is right."""
    times = OpeningTimes()
    for rule in _SEPARATOR.split(expression.strip(" ;")):
        if rule == UNKNOWN:
            continue
        if not (found := _RULE.fullmatch(rule.strip())):
            raise ValueError(rule)
        spans, week, days = _spans(found), times.week, _weekdays(found["days"] or "Mo-Su")
        if dated := _dated(found, year):
            times.dated.append(dated)
            continue
        if HOLIDAY in (found["days"] or ""):
            times.holidays = spans
        if found["month"] and days:
            if found["year"]:
                raise ValueError(rule)
            week = _season(times, *(f"{of:%m-%d}" for of in _dates(found, LEAP_YEAR))).week
        for day in days:
            week[day] = spans
    return OpeningTimes.model_validate(times.model_dump())


def _last_dates(expression: str, year: int) -> OpeningTimes:
    """Closures at the end can be edited even if the rest cannot."""
    dates: list[Dated] = []
    while (found := _RULE.fullmatch(expression.rpartition("; ")[2])) and "; " in expression:
        if not (dated := _dated(found, year)):
            break
        dates.insert(0, dated)
        expression = expression.rpartition("; ")[0]
    return OpeningTimes(kept=expression, dated=dates)


def _season(times: OpeningTimes, first: str, last: str) -> Season:
    if not (season := next((of for of in times.seasons if (of.first, of.last) == (first, last)), None)):
        times.seasons.append(season := Season(first=first, last=last, week=list(times.week)))
    return season


def _dated(found: re.Match[str], year: int) -> Dated | None:
    if not found["month"] or found["days"]:
        return None
    first, last = _dates(found, LEAP_YEAR)
    if not found["year"] and last - first >= _SEASON:
        return None
    first, last = _dates(found, int(found["year"] or year))
    return Dated(first=first, last=last, yearly=not found["year"], spans=_spans(found))


def _dates(found: re.Match[str], year: int) -> tuple[date, date]:
    first = date(year, MONTHS.index(found["month"]) + 1, int(found["day"] or 1))
    month = MONTHS.index(found["month2"] or found["month"]) + 1
    day = int(found["day2"] or (not found["month2"] and found["day"]) or 0)
    year = int(found["year2"] or year + ((month, day or 31) < (first.month, first.day)))
    if not (day or found["year"]):  # the end of February is the 29th in some years
        return first, date(year if month != 2 else LEAP_YEAR + 4, month, calendar.monthrange(LEAP_YEAR, month)[1])
    return first, date(year, month, day or calendar.monthrange(year, month)[1])


def _weekdays(selector: str) -> list[int]:
    days = []
    for part in re.split(", ?", selector):
        if part != HOLIDAY:
            first, last = DAYS.index(part[:2]), DAYS.index(part[-2:])
            days += [(first + ahead) % 7 for ahead in range((last - first) % 7 + 1)]
    return days


def _spans(found: re.Match[str]) -> Spans:
    return [("00:00", "24:00")] if found["times"] == "24/7" else re.findall(r"(\d\d:\d\d)-(\d\d:\d\d)", found["times"])

"""How an event in a table repeats, as lines of iCalendar."""

import re
from calendar import isleap
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from dateutil.rrule import rrulestr

from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.formats.dates import DateOrder, read_datetime, split_range
from kg_pipeline.formats.hours import read_hours
from kg_pipeline.formats.vocabulary import Kind, any_of, words
from shapes.hours import DAYS

ONCE = "FREQ=DAILY;COUNT=1"
_MAX_LENGTH = 200
_LEAP_YEAR = 2028
_MAX_DAYS = 366
_SKIPPED = ";X-SKIPPED="  # carries the exceptions from `read_rule` to `series`
_ORDINALS: dict[Kind, int] = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}


def read_rule(text: str) -> str | None:
    """Of "every Thursday", "weekly", "daily until 31 March 2027" or "no". None unless every word is understood."""
    text = text.strip().casefold()
    if read_boolean(text) is False or text in words("once"):
        return ONCE
    if len(text) > _MAX_LENGTH:
        return None
    text, *exceptions = re.split(any_of("exceptions"), text, maxsplit=1)
    rule, skipped = _rule(text.rstrip(" ,;(")), _skipped_days(exceptions[0]) if exceptions else ""
    return rule + skipped if rule and skipped is not None else None


def split_series(text: str) -> tuple[str, str] | None:
    """The rule and the range of days of "every Tuesday, 5 January - 23 February 2027". The range may be empty."""
    if len(text) > _MAX_LENGTH or not re.search(any_of("weekly", "fortnightly", "monthly", "daily"), text.casefold()):
        return None
    cuts = [(text[: gap.start()], text[gap.end() :]) for gap in re.finditer(r"[\s,;:(]+", text)]
    for said, days in [(text, ""), *reversed(cuts), *(cut[::-1] for cut in cuts)]:
        if (not days or split_range(days.strip("() "))[1]) and (rule := read_rule(said.strip("() "))) and rule != ONCE:
            # Without a first day, only a rule that names its weekdays and skips no week is clear.
            return (rule, days.strip("() ")) if days or ("BYDAY" in rule and "INTERVAL" not in rule) else None
    return None


def series_days(text: str, since: date, order: DateOrder | None = None) -> str:
    """Its first date, and its last day if it has one. One without a range counts from `since`. Other text stays."""
    if not (found := split_series(text)):
        return text
    ends = [read_datetime(day, order).date() for day in split_range(found[1]) if day]
    start = datetime.combine(ends[0] if ends else since, time())
    if not (first := next(iter(rrulestr(found[0].partition(_SKIPPED)[0], dtstart=start)), None)):
        return text
    return " – ".join(map(str, [first.date(), *ends[1:]]))


def spanned_days(text: str, order: DateOrder | None = None) -> list[date]:
    """Each day of a list of days and ranges. If any part is something else, there are none."""
    days: list[date] = []
    for part in filter(str.strip, re.split(rf"[,;+&|\n]|\s{any_of('conjunctions')}\s", text[: 10 * _MAX_LENGTH])):
        first, last = split_range(part)
        try:
            start, end = (read_datetime(day, order).date() for day in (first, last or first))
        except ValueError:
            return []
        days += [start + timedelta(days=count) for count in range(min((end - start).days + 1, _MAX_DAYS))]
    return days


def skipped_days(text: str, order: DateOrder | None = None) -> list[str]:
    """Of a list of days, as YYYYMMDD, or as MMDD where it names no year."""
    text = re.sub(any_of("closed", "cancelled", "status_fillers"), " ", text.casefold()).strip(" :")
    if days := spanned_days(text, order):
        return [f"{day:%Y%m%d}" for day in days]
    listed = _skipped_days(text) if len(text) <= _MAX_LENGTH else None
    return listed.removeprefix(_SKIPPED).split(",") if listed else []


def moved_day(text: str, day: date) -> date | None:
    """Of "postponed to 30.01.". Without a year, it is the next such day after `day`."""
    found = re.fullmatch(rf"(?i)\W*{any_of('postponed')}\W+{any_of('moved_to')}(.*)", text[:_MAX_LENGTH])
    if not found or len(named := skipped_days(found[1])) != 1:
        return None
    for spelled in named if named[0][4:] else (f"{year}{named[0]}" for year in (day.year, day.year + 1)):
        with suppress(ValueError):
            if (new := date.fromisoformat(spelled)) > day and (named[0][4:] or (new - day).days < _MAX_DAYS / 2):
                return new
    return None


def _skipped_days(text: str) -> str | None:
    """Of "on 9.2. and 16.2.2027". A day without a year is written as MMDD."""
    days = []
    for part in re.split(rf"[,;+&]|{any_of('conjunctions')}", text.strip(" )")):
        try:
            is_whole = re.search(r"\d{4}|\d\.\d\d?\.\d", part)
            day = read_datetime(part if is_whole else f"{part.strip()} {_LEAP_YEAR}")
        except ValueError:
            return None
        days.append(f"{day:%Y%m%d}" if is_whole else f"{day:%m%d}")
    return _SKIPPED + ",".join(days)


def _rule(text: str) -> str | None:
    until = ""
    if found := re.fullmatch(rf"(.*){any_of('until')}(.*\d{{4}}.*)", text):
        try:
            text, until = found[1], f";UNTIL={read_datetime(found[2]):%Y%m%d}T235959"
        except ValueError:
            return None
    if re.search(any_of("monthly"), text):
        return rule + until if (rule := _monthly(text)) else None
    weekly = "FREQ=WEEKLY;INTERVAL=2" if re.search(any_of("fortnightly"), text) else "FREQ=WEEKLY"
    days = re.sub(any_of("weekly", "fortnightly"), " ", text)
    if days != text and not re.sub(rf"{any_of('daily')}|\W", "", days):
        return weekly + until
    return f"{weekly};BYDAY={','.join(named)}{until}" if (named := _weekdays(days)) else None


def _monthly(text: str) -> str | None:
    """Of "first and third Friday of the month". Without "month", "every second Friday" may mean fortnightly."""
    weeks: list[int] = []
    for kind, week in _ORDINALS.items():
        text, count = re.subn(rf"{any_of(kind)}|\b{week}(?:[.°º]|[^\W\d]{{1,3}}\b)", " ", text)
        weeks += [week] * bool(count)
    days = _weekdays(re.sub(any_of("monthly", "weekly", "date_fillers", "conjunctions"), " ", text))
    return f"FREQ=MONTHLY;BYDAY={','.join(f'{n}{days[0]}' for n in weeks)}" if weeks and len(days) == 1 else None


def _weekdays(text: str) -> list[str]:
    if re.search(r"\d", text) or not (hours := read_hours([f"{text} 10:00-11:00"])):
        return []
    runs = (run.split("-") for run in hours.split()[0].split(","))
    return [day.upper() for run in runs for day in DAYS[DAYS.index(run[0]) : DAYS.index(run[-1]) + 1]]


def series(start: str, end: str | None, rule: str | None, days: Sequence[date], skip: Sequence[str] = ()) -> str | None:
    """`start` and `end` are ISO dates or times. An end on a later day is that of the last date."""
    first, last = (datetime.fromisoformat(text).replace(tzinfo=None) for text in (start, end or start))
    kind, form = ("", "%Y%m%dT%H%M%S") if "T" in start else (";VALUE=DATE", "%Y%m%d")
    lines = [f"DTSTART{kind}:{first:{form}}"]
    if not kind and "T" in (end or "") and (length := (last - first) % timedelta(days=1)):
        lines.append(f"DURATION:PT{length.seconds // 60}M")
    if days:
        for day in days:
            name = "EXDATE" if {f"{day:%Y%m%d}", f"{day:%m%d}"} & {*skip} else "RDATE"
            lines.append(f"{name}{kind}:{datetime.combine(day, first.time()):{form}}")
        return "\n".join(lines)
    if rule in (None, ONCE):
        if not skip or last - first < timedelta(days=1):
            return None
        rule = "FREQ=DAILY"
    rule, _, skipped = str(rule).partition(_SKIPPED)
    skipped = ",".join([skipped, *skip])
    years = range(first.year, max(last.year, first.year + 1) + 1)
    dates = [it for day in skipped.split(",") if day for it in ([day] if day[4:] else (f"{n}{day}" for n in years))]
    clock = "" if kind else f"T{first:%H%M%S}"
    lines += [f"EXDATE{kind}:{day}{clock}" for day in dates if day[4:] != "0229" or isleap(int(day[:4]))]
    until = f";UNTIL={last:%Y%m%d}T235959" if last - first >= timedelta(days=1) and "UNTIL" not in rule else ""
    return "\n".join([*lines, f"RRULE:{rule}{until}"])

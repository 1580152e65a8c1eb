"""Seasons, closures and notices that a place is shut, as offices write them beside weekly hours."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.formats.dates import date_order, month_numbers, read_datetime, split_range
from kg_pipeline.formats.hours import read_hours, weekdays_among
from kg_pipeline.formats.vocabulary import any_of, words
from shapes.hours.syntax import MONTHS

_MAX_LENGTH = 300
_LEAP_YEAR = 2028
_DAY = timedelta(days=1)
_CLOCK = re.compile(r"\d:\d\d|\d ?[ap]m\b")


def says_shut(text: str) -> bool:
    """Whether it says "closed" for good or for the time being, rather than on certain days."""
    text = text[:_MAX_LENGTH].casefold().strip(" .!*")
    closed = any_of("closed")
    if re.fullmatch(rf"(?:\w+ [\d./]+ )?{any_of('ceased')}(?: (?:\w+ ){{0,2}}[\d./]+)?", text):
        return True
    is_hedged = re.search(rf"{any_of('hedges')}(?! \d{{4}})", text)  # "May 2028" is a month.
    if not re.search(closed, text) or _CLOCK.search(text) or is_hedged:
        return False
    if weekdays_among(re.findall(r"[^\W\d_]{4,}", text)) or closed_days(text):
        return False
    return bool(re.fullmatch(closed, text) or re.search(any_of("lasting"), text) or _is_open_ended(text))


def _is_open_ended(text: str) -> bool:
    return bool(re.match(rf"{any_of('closed')} (?:\w+ )?{any_of('until')} .*\d{{4}}", text))


def name_says_shut(name: str) -> bool:
    """As in "The Old Mill (closed down)"."""
    return any(map(says_shut, re.split(r"\s[-–—]\s|[(\[\])]", name[:_MAX_LENGTH])[1:]))


def note_says_shut(note: str) -> bool:
    """Whether a sentence says so and nothing else. In "Pool closed for renovation" the place itself is open."""
    note = note[: 10 * _MAX_LENGTH].casefold().strip(" .!*")
    known = any_of("closed", "ceased", "lasting", "causes", "until", "status_fillers", "closure_fillers", "since")
    undated = re.sub(rf"\s*{any_of('since')} (?:[^\W\d]+ )?[\d./]*\d", "", note)
    ceased = rf"{any_of('ceased')}(?: (?:\w+ )?[\d/]+)?"
    if any(re.fullmatch(ceased, it.strip()) for it in re.split(r"[.,;:!()\n]|\s[-–—]\s", undated)):
        return True
    for sentence in re.split(r"[.;!]\s|\n", note):
        if sentence != note and re.fullmatch(any_of("closed"), sentence.strip()):
            continue  # the end of "Mon. closed"
        rest = re.findall(r"[^\W\d]+", re.sub(known, " ", sentence))
        # Closed from one day to another, it may be open today.
        dates = re.split(rf"{any_of('until')}|[-–—]", sentence)[:-1]
        is_period = any(re.search(r"\d", it) or month_numbers().keys() & it.split() for it in dates)
        if says_shut(sentence) and not is_period and all(word in month_numbers() for word in rest):
            return True
    return False


def is_about_days(text: str) -> bool:
    """Whether it is mostly weekdays, months, seasons or "closed", as "Wed (except July)" is."""
    text = re.sub(r"\b[A-Z]{2}\b", "xx", text[:_MAX_LENGTH]).casefold()  # "SA" and "MO" are codes, as of provinces.
    found = re.findall(r"[^\W\d_]{2,}", re.sub(any_of("hours_fillers", "until"), " ", text))
    known = month_numbers().keys() | words("closed") | words("seasons")
    telling = sum(word in known or bool(read_hours([f"{word} 10:00-12:00"])) for word in found)
    return 2 * telling > len(found)


def hours_within(lines: Sequence[str], seasons: Sequence[str], closures: Sequence[str]) -> str | None:
    """Weekly hours that hold only in the season and outside the closures. None if any of these is unclear."""
    lines, off = list(lines), []
    for text in filter(None, (text.strip().casefold() for text in closures)):
        if days := closed_days(text):
            off.append(days)
        elif read_boolean(text) is not False and text not in words("once"):
            lines.append(f"× {text}")
    for text in filter(None, (text.strip().casefold() for text in seasons)):
        is_closure = re.search(any_of("closed"), text)
        if days := closed_days(text) if is_closure else _out_of_season(text):
            off.append(days)
        elif is_closure and not re.search(r"\d", text) and read_hours([*lines, text]):  # on a weekday
            lines.append(text)
        elif says_shut(text) or (mentions_season(text) and not _CLOCK.search(text)):
            return None
    hours = read_hours(lines)
    return hours and "; ".join([hours, *(f"{days} off" for days in off)])


def closed_days(text: str) -> str | None:
    """A stretch of days in OpenStreetMap's syntax, with its years if it names them."""
    text = _bare(text)
    if yearly := _yearly(text):
        return _written(*yearly)
    first, last = split_range(text)
    if last and not re.search(rf"[-–—]|{any_of('until')}", text.removeprefix(first).removesuffix(last)):
        return None  # a list of days
    try:
        ends = [read_datetime(day, date_order([first, last or first])) for day in (first, last or first)]
    except ValueError:
        return None
    return "-".join(f"{day.year} {_day(day)}" for day in ends)


def _out_of_season(text: str) -> str | None:
    if not (yearly := _yearly(_bare(text))):
        return None
    first, last = yearly[1] + _DAY, yearly[0] - _DAY
    return _written(first, last) if _day(first) != _day(yearly[0]) else None


def _bare(text: str) -> str:
    """Without "open from" and the like at its ends."""
    filler = any_of("closed", "hours_fillers", "closure_reasons", "only")
    return re.sub(rf"^(?:{filler}\W*)+|(?:[\s,:(]+{filler})+\W*$", "", text[:_MAX_LENGTH].casefold().strip())


def _yearly(text: str) -> tuple[date, date] | None:
    ends = re.split(rf"[-–—]|{any_of('until')}", text)
    if len(ends) > 2:
        return None
    first, last = _point(ends[0], is_end=False), _point(ends[-1], is_end=True)
    if last and re.search(r"\d", ends[-1]) and (day := re.fullmatch(r"\s*([0-9]{1,2})\.?\s*", ends[0])):
        first = last.replace(day=int(day[1])) if 0 < int(day[1]) <= last.day else None  # "7-31 January"
    return (first, last) if first and last else None


def _point(text: str, *, is_end: bool) -> date | None:
    """Of "April", "15 April" or "15.04.". With a slash, the day or the month may come first."""
    parts = [part for part in re.findall(r"\d+|[^\W\d]+", text) if part not in words("date_fillers")]
    months = [month_numbers()[part] for part in parts if part in month_numbers()]
    numbers = [int(part) for part in parts if re.fullmatch("[0-9]{1,2}", part)]
    if re.fullmatch(r"\s*[0-9]{1,2}\.[0-9]{1,2}\.?\s*", text):
        months = [numbers.pop()]
    if len(months) != 1 or len(numbers) > 1 or len(parts) != 1 + len(numbers):
        return None
    try:
        start = date(_LEAP_YEAR, months[0], numbers[0] if numbers else 1)
    except ValueError:
        return None
    return (start + 31 * _DAY).replace(day=1) - _DAY if is_end and not numbers else start


def mentions_season(text: str) -> bool:
    if _yearly(_bare(text)) or re.search(any_of("all_year"), text):
        return bool(re.search(any_of("closed"), text))
    months = sum(1 if len(word) < 4 else 2 for word in re.findall(r"\w+", text) if word in month_numbers())
    return months > 1 or bool(re.search(rf"{any_of('seasons')}|\d[./]\d\d?[./]|\d/\d", text))


def _written(first: date, last: date) -> str:
    if first.day == 1 and (last + _DAY).day == 1:
        return "-".join(dict.fromkeys(MONTHS[day.month - 1] for day in (first, last)))
    return "-".join(dict.fromkeys(map(_day, (first, last))))


def _day(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.day:02}"

"""Dates and times in the spellings that feeds and spreadsheets use."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import cache, lru_cache
from typing import Literal
from zoneinfo import ZoneInfo

from kg_pipeline.formats import Ambiguous
from kg_pipeline.formats.vocabulary import any_of, words

DateOrder = Literal["dmy", "mdy", "ymd"]

_MAX_LENGTH = 80
_LOCALES = ("en", "en_GB", "de", "de_AT", "it", "fr", "es", "pt", "nl", "da", "sv", "nb", "pl", "cs", "sk", "sl", "hu")
_SERIAL_ZERO = datetime(1899, 12, 30)
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d.*)?|(?:19|20)\d{6}(?:T\d{4,6}Z?)?")
_SERIAL = re.compile(r"[1-7]\d{4}(?:[.,]\d+)?")
_DOTTED = re.compile(r"(?<!\d)(\d\d?)\.(\d\d?)\.(\d{4}|\d\d(?![\d.]))?")
_EPOCH = re.compile(r"(?P<seconds>\d{9,10}(?:\.\d+)?)|(?:/Date\()?(?P<milliseconds>\d{12,13})(?:(?:[-+]\d{4})?\)/)?")
_CLOCK = (
    r"(?<![\d.:])T?(?P<hour>\d\d?)(?:[:h](?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?"
    r"|(?:\.(?P<dotted>\d\d))?(?=\s*(?:[ap]\.?m|{clock})\b))"
    r"\s*(?:(?P<half>[ap])\.?m\b\.?)?\s*(?:(?:{clock})\b)?\s*(?P<utc>Z|UTC|GMT)?(?P<offset>[-+]\d\d:?\d\d)?$"
)


def read_datetime(text: str, order: DateOrder | None = None, *, timezone: str = "UTC") -> datetime:
    """The moment in `timezone`. "03/04/2026" is `Ambiguous` without `order`; with dots the day comes first."""
    readings = _readings(text.strip()) if len(text) <= _MAX_LENGTH else {}
    if order and len(readings) < 3:  # Written in numbers, so a stated order is binding unless the year leads.
        readings = {order: readings[order]} if order in readings else _year_first(text, readings)
    elif order:
        readings = {order: readings[order]}
    elif "dmy" in readings and re.search(r"\d\. ?\d\d?\. ?\d", text):
        readings = {"dmy": readings["dmy"]}
    moments = sorted(set(readings.values()))
    if len(moments) > 1:
        choices = " or ".join(str(moment.date()) for moment in moments)
        raise Ambiguous(f'"{text}" may be {choices}; say which with fn:date(…, order = dmy) or mdy')
    with suppress(OverflowError):
        if moments:
            return in_zone(moments[0], timezone)
    raise ValueError(f'"{text[:_MAX_LENGTH]}" is not a date' + (f" in the order {order}" if order else ""))


def split_range(text: str) -> tuple[str, str | None]:
    """The first and last day of "12.-14.06.2026" or "3 May - 2 June 2026", each in full, or of a list of days.

    Other text has no last day.
    """
    text = text.strip()
    if days := listed_days(text):
        return days[0], days[-1]
    if len(text) <= 20 * _MAX_LENGTH and (ends_of_list := _sharing_a_year(text)):
        return ends_of_list
    if len(text) > _MAX_LENGTH or _readings(text):
        return text, None
    span = re.sub(rf"(?i)^{any_of('range_from')}[\s'’]+", "", text)
    for dash in re.finditer(rf"(?i)[-–—]|\s{any_of('until', 'range_to')}[\s'’]", span):
        first, last = span[: dash.start()].strip(), span[dash.end() :].strip()
        # The first day borrows what it lacks from the end of the last.
        ends = [last[found.start() :] for found in re.finditer(r"(?<=\w)[./ ]+\w", last)][::-1]
        whole = (day for day in (first, *(first.rstrip("./") + end for end in ends)) if _readings(day))
        if first and _readings(last) and (day := next(whole, None)):
            since, until = _readings(day), _readings(last)
            if any(since[order].date() <= until[order].date() for order in since.keys() & until.keys()):
                return day, last
    return text, None


def listed_days(text: str) -> list[str]:
    """The days of "12/01/2027 and 26/01/2027". Anything but a list of whole dates has none."""
    marks = rf"\s*[,;+&|\n]\s*|\s*/\s+|\s+/|\s{any_of('conjunctions')}\s"
    parts = re.split(marks, text.strip().rstrip("/,;")) if len(text) <= 20 * _MAX_LENGTH else []
    days = [day.strip() for day in parts if day.strip()]
    are_days = all(len(day) <= _MAX_LENGTH and not day.isdigit() and _readings(day) for day in days)
    return days if len(days) > 1 and are_days else []


def _sharing_a_year(text: str) -> tuple[str, str] | None:
    """The ends of "30.11. bis 01.12. / 21.12.2024", where only the last day names the year."""
    days = _DOTTED.findall(text)
    between = set(re.findall(r"\w+", _DOTTED.sub(" ", text).casefold()))
    if len(days) < 3 or days[0][2] or not days[-1][2] or not between <= words("until") | words("hours_fillers"):
        return None
    (day, month, _), (last_day, last_month, year) = days[0], days[-1]
    before_new_year = (int(month), int(day)) > (int(last_month), int(last_day))
    return f"{day}.{month}.{int(year) - before_new_year}", f"{last_day}.{last_month}.{year}"


def read_time(text: str) -> time:
    """A time of day such as 9:30, 2 pm or 14.30 Uhr."""
    clock = _clock().fullmatch(re.sub(r"^(\d\d?)\.(\d\d)$", r"\1:\2", text.strip()[:_MAX_LENGTH]))
    with suppress(ValueError):
        if clock:
            return _at(date(2000, 1, 1), clock).time()
    raise ValueError(f'"{text[:_MAX_LENGTH]}" is not a time of day')


def date_order(column: Iterable[str]) -> DateOrder | None:
    """The one order in which all of a column's numeric dates can be read, if there is just one."""
    orders: set[DateOrder] = {"dmy", "mdy", "ymd"}
    for text in column:
        readings = _readings(text.strip()) if len(text) <= _MAX_LENGTH else {}
        if readings and not _year_first(text, readings):
            orders &= readings.keys()
    return orders.pop() if len(orders) == 1 else None


def in_zone(moment: datetime, timezone: str) -> datetime:
    zone = ZoneInfo(timezone)
    return (moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)).replace(microsecond=0)


def _year_first(text: str, readings: dict[DateOrder, datetime]) -> dict[DateOrder, datetime]:
    return readings if re.match(r"\D*\d{4}", text) else {}


@lru_cache(maxsize=4096)
def _readings(text: str) -> dict[DateOrder, datetime]:
    """The moment that `text` means under each order of day, month and year that fits it."""
    readings: dict[DateOrder, datetime] = {}
    with suppress(ValueError, OverflowError):
        if moment := _machine_written(text):
            return {"dmy": moment, "mdy": moment, "ymd": moment}
    clock = _clock().search(text)
    for order, (year, month, day) in _fields(text[: clock.start()] if clock else text).items():
        if len(year) in (2, 4) and len(month) <= 2 and len(day) <= 2:
            century = 0 if len(year) == 4 else 2000 if int(year) < 69 else 1900
            with suppress(ValueError):
                readings[order] = _at(date(century + int(year), int(month), int(day)), clock)
    return readings


def _machine_written(text: str) -> datetime | None:
    if _ISO.fullmatch(text):
        return datetime.fromisoformat(text)
    if _SERIAL.fullmatch(text):
        return _SERIAL_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
    if epoch := _EPOCH.fullmatch(text):
        return datetime.fromtimestamp(float(epoch["seconds"] or int(epoch["milliseconds"]) / 1000), UTC)
    return None


def _fields(text: str) -> dict[DateOrder, tuple[str, str, str]]:
    numbers = re.findall(r"[0-9]+", text)
    names = [word for word in re.findall(r"[^\W\d_]+", text.casefold()) if word not in words("date_fillers")]
    if any(name not in month_numbers() and name not in _weekdays() for name in names):
        return {}
    if len(numbers) == 3 and all(name in _weekdays() for name in names):
        first, second, third = numbers
        return {"dmy": (third, second, first), "mdy": (third, first, second), "ymd": (first, second, third)}
    months = [name for name in names if name in month_numbers()]
    if len(numbers) != 2 or not months or any(name not in _weekdays() for name in months[:-1]):
        return {}
    year, day = numbers if len(numbers[0]) == 4 else reversed(numbers)
    if len(year) == 2 and not re.search(rf"\d\W*{months[-1]}\W*\d|, *\d\d\W*$", text.casefold()):
        return {}  # "May 3-10" and "3-10 May" are ranges without a year.
    fields = (year, str(month_numbers()[months[-1]]), day)  # The last, since "mar" is also a Tuesday.
    return {"dmy": fields, "mdy": fields, "ymd": fields}


def _at(day: date, clock: re.Match[str] | None) -> datetime:
    midnight = datetime.combine(day, time())
    if not clock:
        return midnight
    hour, minute, second = int(clock["hour"]), int(clock["minute"] or clock["dotted"] or 0), int(clock["second"] or 0)
    if clock["half"] and hour <= 12:
        hour = hour % 12 + 12 * (clock["half"].lower() == "p")
    if (hour, minute, second) == (24, 0, 0):
        moment = midnight + timedelta(days=day < date.max)
    else:
        moment = midnight.replace(hour=hour, minute=minute, second=second)
    if offset := clock["offset"] or (clock["utc"] and "Z"):
        return moment.replace(tzinfo=datetime.strptime(offset, "%z").tzinfo)
    return moment


@cache
def _clock() -> re.Pattern[str]:
    pattern = _CLOCK.replace("{clock}", "|".join(sorted(words("clock"))))
    return re.compile(pattern, re.IGNORECASE)


@cache
def month_numbers() -> dict[str, int]:
    from babel.dates import get_month_names

    return {
        name.casefold().rstrip("."): number
        for locale in reversed(_LOCALES)
        for width in ("abbreviated", "wide")
        for context in ("format", "stand-alone")
        for number, name in get_month_names(width, context, locale).items()
    }


@cache
def _weekdays() -> frozenset[str]:
    from babel.dates import get_day_names

    names = (get_day_names(width, locale=locale) for locale in _LOCALES for width in ("short", "abbreviated", "wide"))
    spelled = " ".join(name for week in names for name in week.values())
    return frozenset(re.findall(r"[^\W\d_]+", spelled.casefold())) | words("clock")

"""Functions that read positions, addresses, opening hours, event dates, prices, ratings and walking times."""

import datetime as dt
import re
from decimal import Decimal
from typing import Literal

from kg_pipeline.formats import remarks, repeats
from kg_pipeline.formats.closures import hours_within, name_says_shut, note_says_shut, says_shut
from kg_pipeline.formats.dates import DateOrder, listed_days, read_datetime, read_time, split_range
from kg_pipeline.formats.event_status import announced_status, read_status
from kg_pipeline.formats.hours import clear_times
from kg_pipeline.formats.internal import is_internal
from kg_pipeline.formats.markup import plain_text
from kg_pipeline.formats.numbers import read_number
from kg_pipeline.formats.phones import read_phone
from kg_pipeline.formats.positions import AxisOrder, read_position
from kg_pipeline.formats.prices import read_terms, split_price
from kg_pipeline.formats.ratings import out_of_five
from kg_pipeline.formats.vocabulary import any_of, words
from kg_pipeline.mapping.functions.text import text as public
from shapes.events import POSTPONED

_STARS = re.compile(r"(?:(?P<marks>[*★⭐]{1,5})☆*|(?P<digit>[0-5])(?:[.,]0)?[\s-]*[*★]*)\s*(?P<rest>[^\d*★]*)")
_POSTAL_LINE = re.compile(
    r"\b(?P<code>\d{2}-\d{3}|(?:(?<=, )|^)\d{3} \d{2}|\d{4,5}(?:-\d{3}| ?[A-Z]{2}(?= \w\w))?)"
    r",?\s+(?P<town>(?:'s|[^\W\d])[^\d,(\n]*)"
)
# Britain, Canada, the United States and Australia put the town first.
_TOWN_THEN_CODE = re.compile(
    r"(?:^|, *)(?P<town>[^\W\d][^\d,]{1,40}?),? +"
    r"(?:[A-Z]{2,3} +(?=\d{4}|[A-Z]\d[A-Z])|(?=[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}))"
    r"(?P<code>[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z][A-Z\d]|\d{4,5}(?:-\d{4})?)(?:,[^\d]*)?$"
)
_DURATION = re.compile(
    r"(?:(?P<hours>\d{1,3}(?:[.,]\d+)?)\s*(?P<unit>:|[^\W\d_]+)\.?\s*)??(?:(?P<minutes>\d{1,4})\s*(?P<last>[^\W\d_]*)\.?)?"
)


def latitude(values: list[str], order: AxisOrder = "latlon", crs: int | None = None) -> Decimal | None:
    position = read_position(values, order, crs) if values else None
    return position.latitude if position else None


def longitude(values: list[str], order: AxisOrder = "latlon", crs: int | None = None) -> Decimal | None:
    position = read_position(values, order, crs) if values else None
    return position.longitude if position else None


def _postal_line(text: str) -> re.Match[str] | None:
    """In "2149 Boundary St" the number is the house's, and after "Town, SC 29902" comes no town."""
    lines = (it for it in _POSTAL_LINE.finditer(text) if not _ends_as_street(it["town"]))
    lines = (it for it in lines if not (len(it["code"]) == 5 and re.search(r"[a-z],? [A-Z]{2} $", text[: it.start()])))
    return _TOWN_THEN_CODE.search(text) or next(lines, None)


def _ends_as_street(text: str) -> bool:
    return bool(re.search(rf"(?i:{any_of('street_endings')})\.?(?: [NSEW]{{1,2}})? *(?:$|[#-])", text))


def postcode(value: str) -> str | None:
    found = _postal_line(value)
    return found["code"] if found else None


def town(value: str) -> str | None:
    """From "6100 Obertal" or "Main Street 1, 6100 Obertal"; a bare name stays as it is."""
    if found := _postal_line(value):
        return found["town"].strip()
    is_street = value[:1].isdigit() and _ends_as_street(value.partition(",")[0])
    return None if is_street or re.search(r"\d{4}", value) else value


def opening_hours(values: list[str], season: list[str] | None = None, closed: list[str] | None = None) -> str | None:
    lines, seasons, closures = ([plain_text(text) for text in texts or ()] for texts in (values, season, closed))
    return hours_within(lines, seasons, closures)


def phone(value: str) -> str | None:
    return read_phone(value)


def is_shut(name: list[str], status: list[str] | None = None, note: list[str] | None = None) -> bool:
    noted = any(note_says_shut(plain_text(text)) for text in note or ())
    return noted or any(map(name_says_shut, name)) or any(map(says_shut, status or ()))


def announced(values: list[str]) -> str | None:
    return next(filter(None, (announced_status(plain_text(value)) for value in values)), None)


def marked_internal(values: list[str]) -> bool:
    return any(map(is_internal, values))


def hours_remark(values: list[str]) -> str | None:
    return "; ".join(limit for value in values for limit in remarks.quotable_limits(public(value))) or None


def has_unread_limit(values: list[str]) -> bool:
    return any(remarks.has_unread_limit(plain_text(value)) for value in values)


def status_note(values: list[str]) -> str | None:
    return next(filter(None, (remarks.status_note(public(value)) for value in values)), None)


def sold_out(values: list[str]) -> str | None:
    return next(filter(None, (remarks.sold_out_note(public(value)) for value in values)), None)


def is_known_status(values: list[str]) -> bool:
    return all(map(remarks.is_known_status, values))


def time_range(value: str, clock: Literal["12", "24"] = "24") -> str | None:
    return clear_times(value, has_12_hours=clock == "12")


def repeat_rule(value: str) -> str | None:
    return repeats.read_rule(value)


def series_rule(value: str) -> str | None:
    return found[0] if (found := repeats.split_series(value)) else None


def series_days(value: str, since: str, order: DateOrder | None = None) -> str:
    return repeats.series_days(value, read_datetime(since).date(), order)


def cancelled_days(value: str) -> str | None:
    """The value, if it only calls off certain days."""
    return value if re.search(any_of("cancelled"), value.casefold()) and repeats.skipped_days(value) else None


def moved_to(value: str, day: str, order: DateOrder | None = None) -> dt.date | None:
    is_moved = announced_status(value) == POSTPONED and not split_range(day)[1]
    return repeats.moved_day(value, read_datetime(day, order).date()) if is_moved else None


def recurrence(
    value: str,
    end: str | None = None,
    rule: str | None = None,
    days: str | None = None,
    order: DateOrder | None = None,
    skip: list[str] | None = None,
) -> str | None:
    listed = [read_datetime(day, order).date() for day in listed_days(days or "")]
    spanned = repeats.spanned_days(days or "", order)
    has_gaps = spanned and (max(spanned) - min(spanned)).days >= len(spanned)
    skipped = [day for text in skip or () for day in repeats.skipped_days(text, order)]
    return repeats.series(value, end, rule, listed or (spanned if has_gaps else []), skipped)


def closing_moment(value: str, start: str, order: DateOrder | None = None, *, timezone: str) -> dt.date:
    """An end that is written with the time 00:00 closes the day before."""
    end, first = (moment(text, order=order, timezone=timezone) for text in (value, start))
    is_midnight = not isinstance(end, dt.datetime) and re.search(r"\d:\d\d", value)
    return end - dt.timedelta(days=1) if is_midnight and end.toordinal() > first.toordinal() else end


def event_status(value: str) -> str | None:
    return read_status(value)


def moment(
    value: str, time: str | None = None, after: str | None = None, order: DateOrder | None = None, *, timezone: str
) -> dt.date:
    """A bare day stays a date, so that an event which ends on it lasts through it."""
    found = read_datetime(value, order, timezone=timezone)
    if not time:
        return found.date() if found.time() == dt.time() else found
    clock = read_time(time)
    past_midnight = bool(after) and clock < read_time(after or time)
    return dt.datetime.combine(found.date() + dt.timedelta(days=past_midnight), clock, found.tzinfo)


def first_day(value: str) -> str:
    return split_range(value)[0]


def last_day(value: str) -> str | None:
    return split_range(value)[1]


def price(
    value: str,
    of: Literal["night", "ticket"] = "night",
    currency: str | None = None,
    unit: list[str] | None = None,
    *,
    destination_currency: str,
) -> str | None:
    """The amount, if it is that of one night or ticket in the destination's currency.

    `unit` is what other columns say about it, and `currency` holds where neither they nor the value name one.
    """
    if not (found := split_price(value)):
        return None
    said = [found[1], *map(read_terms, unit or ())]
    signs = [sign for terms in said for sign in terms.currencies] or read_terms(currency or "").currencies
    is_other = any(terms.rest or (terms.per_person and of == "night") for terms in said)
    return None if is_other or any(destination_currency not in codes for codes in signs) else found[0]


def stars(value: str) -> int | None:
    found = _STARS.fullmatch(value.strip().replace("\ufe0f", ""))
    if not found or not words("stars").issuperset(re.findall(r"[^\W\d_]+", found["rest"].casefold())):
        return None
    return len(found["marks"]) if found["marks"] else int(found["digit"]) or None


def rating(value: str, best: str = "5") -> Decimal | None:
    """Out of five. Feeds write 0 for a thing that nobody has rated."""
    return out_of_five(*(read_number(text.replace(",", "."), ".") for text in (value, best))) or None


def minutes(value: str) -> Decimal:
    text = value.strip().casefold()
    for found in (_DURATION.fullmatch(text), _DURATION.fullmatch(f"{text} 0")):
        if found and found["unit"] in (":", *words("hour")) and found["last"] in (None, "", *words("hour")):
            return Decimal(found["hours"].replace(",", ".")) * 60 + int(found["minutes"] or 0)
        if found and (found["last"] or "").startswith("m") and found["unit"] in (None, *words("hour")):
            return Decimal((found["hours"] or "0").replace(",", ".")) * 60 + int(found["minutes"])
    raise ValueError(f'"{value[:40]}" is not a duration in hours or minutes')

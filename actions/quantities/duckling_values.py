"""Converts Duckling's entities to our values."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta
from decimal import Decimal
from operator import index
from typing import Any

from actions.quantities.amounts import plain
from actions.quantities.values import Amount, Clock, Period, Quantity

# Not "number" or "ordinal": they fire on every "ein", "one" and "first of all".
DIMENSIONS = ("time", "amount-of-money", "distance", "duration", "temperature")

_UNITS = {
    "kilometre": ("metre", "1000"),
    "metre": ("metre", "1"),
    "m": ("metre", "1"),
    "mile": ("metre", "1609.344"),
    "yard": ("metre", "0.9144"),
    "foot": ("metre", "0.3048"),
    "minute": ("minute", "1"),
    "hour": ("minute", "60"),
    "celsius": ("celsius", "1"),
    "degree": ("celsius", "1"),
}
_CURRENCY_SIGNS = {"£": "GBP", "$": "USD"}
_DAYS_IN = {"day": 1, "week": 7}
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}

Json = dict[str, Any]


def quantity_of(entity: Json, now: datetime) -> Quantity | None:
    if entity["dim"] not in DIMENSIONS or entity["latent"]:
        return None
    value = _period(entity["value"], now) if entity["dim"] == "time" else _amount(entity["value"], entity["dim"])
    return Quantity(index(entity["start"]), index(entity["end"]), value) if value else None


def _amount(value: Json, dimension: str) -> Amount | None:
    ends = (value, value) if value["type"] == "value" else (value.get("from"), value.get("to"))
    name: str = (ends[0] or value["to"]).get("unit", "")
    if dimension == "amount-of-money":
        unit, factor, currency = "money", "1", _CURRENCY_SIGNS.get(name, name)
        if not re.fullmatch("[A-Z]{3}", currency):  # "unknown", as in "less than 3 hours"
            return None
    elif name in _UNITS:
        (unit, factor), currency = _UNITS[name], None
    else:
        return None
    low, high = (plain(_number(end["value"]) * Decimal(factor)) if end else None for end in ends)
    return Amount(low, high, unit, currency)


def _number(value: object) -> Decimal:
    if not isinstance(value, int | float):  # a text such as "1e999999" would take minutes to spell out
        raise TypeError("an amount is no number")
    return Decimal(str(value))


def _period(value: Json, now: datetime) -> Period | None:
    if value["type"] == "value":
        start = _moment(value, now)
        if not _is_days(value):
            # A named time of day recurs, so Duckling lists further candidates. "In two hours" has none.
            clock = Clock(start.time(), start.time()) if len(value.get("values", ())) > 1 else None
            return replace(Period.instant(start), clock=clock)
        return Period(start, _after(start, value["grain"]), "day")
    # The end of an interval is already exclusive.
    opening, closing = value.get("from"), value.get("to")
    in_days = all(_is_days(end) for end in (opening, closing) if end)
    if opening:
        start = _moment(opening, now)
        end = _moment(closing, now) if closing else _after(start, "week" if in_days else "day")
    else:
        end = _moment(value["to"], now)
        start = _midnight(now) if in_days else max(now, _midnight(end - timedelta(minutes=1)))
    if end <= start:
        return None
    if in_days:
        return Period(start, end, "day")
    if opening and closing:  # "tonight" looks the same as "from 6 to 12"
        return Period(start, end, "part")
    closes = end.time() if end.time() != time.min else time.max
    return Period(start, end, "part", Clock(start.time(), None) if opening else Clock(None, closes))


def _is_days(point: Json) -> bool:
    return point["grain"] in _DAYS_IN or point["grain"] in _MONTHS_IN


def _moment(point: Json, now: datetime) -> datetime:
    return datetime.fromisoformat(point["value"]).astimezone(now.tzinfo)


def _midnight(moment: datetime) -> datetime:
    return datetime.combine(moment.date(), time(), moment.tzinfo)


def _after(start: datetime, grain: str) -> datetime:
    if grain in _DAYS_IN:
        return _midnight(start) + timedelta(days=_DAYS_IN[grain])
    years, month = divmod(start.month - 1 + _MONTHS_IN[grain], 12)
    return _midnight(start).replace(year=start.year + years, month=month + 1, day=1)

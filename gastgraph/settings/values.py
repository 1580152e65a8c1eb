"""The kinds of value that settings take, each with its own error message."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from difflib import get_close_matches
from functools import cache
from typing import Annotated
from zoneinfo import available_timezones

from pydantic import AfterValidator, BeforeValidator, Field

from gastgraph.settings.cron import next_run
from kg_pipeline.settings import Text, listed, matching

_SHORT_DURATION = re.compile(r"(\d{1,6}) ?(m|min|minutes?|h|hours?|d|days?|w|weeks?)", re.IGNORECASE)
_MINUTES = {"m": 1, "h": 60, "d": 24 * 60, "w": 7 * 24 * 60}
_zones = cache(available_timezones)  # it opens every zone's file


def _zone(name: str) -> str:
    zones = _zones()
    if name not in zones:
        by_city = [zone for zone in sorted(zones) if zone.casefold().endswith(name.casefold())]
        example = next(iter(by_city or get_close_matches(name, zones, n=1)), "Europe/Vienna")
        raise ValueError(f"{name!r} is not a time zone; write one such as {example}")
    return name


def _duration(value: object) -> object:
    if found := _SHORT_DURATION.fullmatch(str(value)):
        return timedelta(minutes=int(found[1]) * _MINUTES[found[2][0].lower()])
    if isinstance(value, timedelta) or str(value).startswith("P"):
        return value
    raise ValueError(f"{value!r} is not a duration; write one such as 30m, 6h, 2d or PT6H")


def _share(value: object) -> object:
    with suppress(ValueError):
        text = str(value).replace(",", ".").strip()
        if 0 <= (share := float(text[:-1]) / 100 if text.endswith("%") else float(text)) <= 1:
            return share
    raise ValueError(f"{value!r} is not a share; write one such as 20% or 0.2")


def read_moment(value: object) -> datetime:
    with suppress(ValueError):
        moment = datetime.fromisoformat(value.isoformat() if isinstance(value, date) else str(value))
        if 1900 <= moment.year < 3000:
            return moment
    shown = value if isinstance(value, date) else repr(value)
    raise ValueError(f"{shown} is not a date from 1900 to 2999; write one such as 2026-03-04 or 2026-03-04T10:00")


def _url(text: str) -> str:
    if not re.fullmatch(r"https?://\S+", text):  # it is not quoted back, as it may hold a password
        raise ValueError("should be a URL that starts with http:// or https://")
    return text


def _url_or_variable(text: str) -> str:
    if not re.fullmatch(r"https?://\S+|\$\{\w+\}", text):
        raise ValueError("should be a URL without spaces that starts with http:// or https://, or ${NAME}")
    return text


def _cron(expression: str) -> str:
    try:
        next_run(expression, datetime.now(UTC))
    except ValueError as error:
        raise ValueError(f'{expression!r} is not a cron schedule such as "30 4 * * *": {error}') from error
    return expression


def _quoted(value: object) -> object:
    if isinstance(value, int | float):
        raise ValueError("put the number in quotes, or a leading 0 or + is lost")
    return value


SourceId = Annotated[str, matching(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}", "an id of letters, digits, '-', '_' and '.'")]
Language = Annotated[str, AfterValidator(str.lower), matching("[a-z]{2,3}", "a language code such as en")]
Country = Annotated[str, AfterValidator(str.upper), matching("[A-Z]{2}", "a country code such as AT")]
Currency = Annotated[str, AfterValidator(str.upper), matching("[A-Z]{3}", "a currency code such as EUR")]
Url = Annotated[str, AfterValidator(_url)]
UrlOrVariable = Annotated[str, AfterValidator(_url_or_variable)]
Zone = Annotated[str, AfterValidator(_zone)]
Moment = Annotated[datetime, BeforeValidator(read_moment)]
Duration = Annotated[timedelta, BeforeValidator(_duration), Field(gt=timedelta(0), le=timedelta(days=36_500))]
Schedule = Annotated[str, AfterValidator(_cron)]
Share = Annotated[float, BeforeValidator(_share)]
Names = Annotated[tuple[Text, ...], BeforeValidator(listed)]
Phone = Annotated[
    str, BeforeValidator(_quoted), matching(r"\+?[\d(][\d ()./-]*\d", "a phone number such as +43 512 1234")
]

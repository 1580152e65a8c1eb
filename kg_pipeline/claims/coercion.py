"""Gives each value the datatype that its shape asks for. One that cannot take it is left for SHACL to refuse."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from zoneinfo import ZoneInfo

from kg_pipeline.claims.entities import Claim, Entity
from kg_pipeline.formats.dates import read_time
from kg_pipeline.formats.event_status import read_status
from kg_pipeline.terms import END, HOURS, Steps, is_literal, literal, steps_of, text_of
from shapes.events import STATUS
from shapes.hours import DAYS
from shapes.model import Schema
from shapes.namespaces import SCHEMA, XSD

_STRING, _DATE_TIME = f"{XSD}string", f"{XSD}dateTime"
_URLS = {f"<{SCHEMA}url>", f"<{SCHEMA}image>"}
_ENDS = {*END, f"<{SCHEMA}validThrough>"}
_BOOLEANS = {"true": "true", "1": "true", "false": "false", "0": "false"}
_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,40}(?:\.[0-9]{0,60})?|\.[0-9]{1,60})(?:[eE][+-]?[0-9]{1,3})?")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}\.000")
_MOMENT = re.compile(r"(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(Z|[+-]\d\d(?::?\d\d)?)?")
_ISO_TIME = re.compile(r"(?:\d{4}-\d\d-\d\d[T ]|T)?(\d\d:\d\d)(?::\d\d(?:\.\d+)?(?:-\d\d:?\d\d)?)?(?:Z|\+\d\d:?\d\d)?")
_DAY = f"(?:{'|'.join(DAYS)})"
_HOURS_LINE = re.compile(rf'"{_DAY}(?:[,-]{_DAY})* \d\d:\d\d-\d\d:\d\d"')
# Oxigraph compares and sorts only numbers of up to 18 digits before the point, and Virtuoso keeps 15 after it.
_DIGITS, _PLACES = 18, 15


class Coercion:
    def __init__(self, schema: Schema, timezone: str) -> None:
        self._zone = ZoneInfo(timezone)
        self._properties = {steps_of(prop): prop for prop in schema.properties.values()}
        self.value = lru_cache(maxsize=20_000)(self._value)

    def apply(self, entity: Entity) -> None:
        coerce = self.value
        for path, claims in list(entity.items()):
            if len(claims) == 1 and coerce(path, claims[0].value) == claims[0].value:
                continue
            entity[path] = [
                claim if value == claim.value else Claim(claim.rank, claim.record, value)
                for claim in claims
                if (value := coerce(path, claim.value))
            ]
            if not entity[path]:
                del entity[path]
        if len(entity.get(HOURS, ())) > 1:
            entity[HOURS] = _join_hours(entity[HOURS])

    def _value(self, path: Steps, term: str) -> str | None:
        """None for blank text."""
        text = text_of(term).strip()
        if not text:
            return None
        if path == (f"<{STATUS}>",) and (status := read_status(text)):
            return f"<{status}>"
        prop = self._properties.get(path)
        datatype = prop.datatype if prop else None
        if datatype is None and term.endswith(f"^^<{_DATE_TIME}>"):
            datatype = _DATE_TIME
        if prop and prop.choices and datatype in (None, _STRING) and not term.endswith(">"):
            return literal(next((choice for choice in prop.choices if choice.casefold() == text.casefold()), text))
        if prop and prop.unit == "clock" and is_literal(term) and (clock := _clock(text)):
            return literal(clock)
        if path[-1] in _URLS:
            return literal(text, datatype or _STRING)
        if datatype is None or not (is_literal(term) or datatype == f"{XSD}anyURI" or text.startswith("http")):
            return term
        if datatype == _DATE_TIME:
            converted = self._moment(text, ends=path[-1] in _ENDS)
        else:
            converted = _CONVERTERS.get(datatype, str)(text)
        return literal(text) if converted is None else literal(converted, datatype)

    def _moment(self, text: str, *, ends: bool) -> str | None:
        if not (found := _MOMENT.fullmatch(text)):
            return None
        day, time, offset = found.groups("")
        with suppress(ValueError, OverflowError):
            if not time:
                moment = datetime.fromisoformat(f"{day}T{'23:59:59' if ends else '00:00'}")
            elif re.fullmatch(r"24[:.0]+", time):
                moment = datetime.fromisoformat(f"{day}T00:00{offset}") + timedelta(days=1)
            else:
                moment = datetime.fromisoformat(f"{day}T{time}{offset}")
            zoned = moment.astimezone(self._zone) if moment.tzinfo else moment.replace(tzinfo=self._zone)
            # Before time zones, offsets had seconds, which xsd:dateTime cannot hold: placeholders such as 0001-01-01.
            return None if len(zoned.strftime("%z")) > 5 else zoned.isoformat()
        return None


def _clock(text: str) -> str | None:
    """A plain time as HH:MM. The date and the offset that schema.org allows around it are dropped."""
    found = _ISO_TIME.fullmatch(text)
    if not found and "-" in text:  # a span, whose end would be read as an offset
        return None
    with suppress(ValueError):
        return f"{read_time(found[1] if found else text):%H:%M}"
    return None


def _decimal(text: str) -> str | None:
    if not _NUMBER.fullmatch(text) or abs(number := Decimal(text)) >= 10**_DIGITS:
        return None
    digits = f"{number:.{_PLACES}f}".rstrip("0").rstrip(".")
    return "0" if digits == "-0" else digits


def _integer(text: str) -> str | None:
    digits = None if _THOUSANDS.fullmatch(text) else _decimal(text)  # "2.000" may be two thousand
    return digits if digits and "." not in digits else None


_CONVERTERS: dict[str, Callable[[str], str | None]] = {
    f"{XSD}decimal": _decimal,
    f"{XSD}integer": _integer,
    f"{XSD}boolean": lambda text: _BOOLEANS.get(text.lower()),
}


def _join_hours(claims: list[Claim]) -> list[Claim]:
    """schema.org gives a week as several values, such as "Mo-Fr 09:00-17:00" and "Sa 09:00-12:00"."""
    lines: dict[tuple[int, str], list[str]] = {}
    for claim in claims:
        lines.setdefault((claim.rank, claim.record), []).append(claim.value)
    return [
        Claim(rank, record, value)
        for (rank, record), values in lines.items()
        for value in ([literal(", ".join(map(text_of, values)))] if all(map(_HOURS_LINE.fullmatch, values)) else values)
    ]

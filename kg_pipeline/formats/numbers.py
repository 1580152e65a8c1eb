"""Numbers with either decimal mark, thousands separators and a currency or unit beside them."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from kg_pipeline.formats import Ambiguous

DecimalMark = Literal[".", ","]

_MAX_LENGTH = 100
_UNIT = r"(?:[€$£¥%°]|°[CF]|[^\W\d_]{1,8}[²³]?\.?)"
_NUMBER = re.compile(
    r"(?P<sign>[-+]?)(?:(?:[€$£¥]|[A-Z]{3}|Fr\.|[kK]r\.?)\s*)?(?P<late_sign>-?)"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,'’ ]*[0-9])?)"
    rf"(?:(?P<exponent>[eE][-+]?[0-9]{{1,3}})|(?P<dash>[.,]-+))?\s*(?P<unit>{_UNIT})?"
)
# These would change the value (2k, 3 Mio, 33.9 S), so they cannot be dropped like a unit.
_MULTIPLIER = re.compile(r"[kKMSW]|(?i:mio|mrd|mln|bn|tsd|mill\w*)\.?")
_PATTERNS: dict[DecimalMark, re.Pattern[str]] = {
    ".": re.compile(r"(?P<whole>\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+)(?:\.(?P<fraction>\d+))?"),
    ",": re.compile(r"(?P<whole>\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(?P<fraction>\d+))?"),
}
_SIMPLE = re.compile(r"-?[0-9]{1,30}(\.(?:[0-9]{1,2}|[0-9]{4,30}))?")  # nearly all; no point before thousands
_PLAIN = str.maketrans("−–\u00a0\u202f\u2009０１２３４５６７８９．，", "--   0123456789.,")


class NumberText(str):
    """The text of a cell that its file stores as a number, so that its point is known to be a decimal point."""


class PriceText(NumberText):
    """Such a cell with the currency or period that its number format shows. As a number it is the number alone."""

    number: NumberText


def read_number(text: str, decimal: DecimalMark | None = None, *, whole: bool = False) -> Decimal:
    """Read "1.234,50 €" or "1,234.5". "1.234" is `Ambiguous` unless `decimal` or `whole` settles it."""
    readings = _readings(text, whole)
    if decimal and decimal in readings and not isinstance(text, NumberText):
        return readings[decimal]
    values = set(readings.values())
    if len(values) > 1:
        low, high = sorted(values)
        raise Ambiguous(f'"{text}" may be {low} or {high}; say which with fn:number(…, decimal = ",") or "."')
    if not values:
        raise ValueError(f'"{text[:_MAX_LENGTH]}" is not a {"whole " * whole}number')
    return values.pop()


def decimal_mark(column: Iterable[str], *, whole: bool = False) -> DecimalMark | None:
    """The decimal mark that a column's unambiguous values agree on, if they do."""
    readings = (_readings(text, whole) for text in column if not isinstance(text, NumberText))
    marks = {mark for reading in readings if len(reading) == 1 for mark in reading}
    return marks.pop() if len(marks) == 1 else None


def _readings(text: str, whole: bool) -> dict[DecimalMark, Decimal]:
    if type(text) is str and (simple := _SIMPLE.fullmatch(text)) and not (whole and simple[1]):
        return {".": Decimal(text)} if simple[1] else dict.fromkeys(_PATTERNS, Decimal(text))
    text = text.number if isinstance(text, PriceText) else text
    found = _NUMBER.fullmatch(text.translate(_PLAIN).strip()) if len(text) <= _MAX_LENGTH else None
    if not found or _MULTIPLIER.fullmatch(found["unit"] or ""):
        return {}
    sign = "-" if "-" in (found["sign"], found["late_sign"]) else ""
    stated = "." if isinstance(text, NumberText) else (found["dash"] or "")[:1]
    if found["exponent"] and (point := re.fullmatch(r"\d([.,])\d+", found["digits"])):
        stated = point[1]
    readings = {}
    for mark, pattern in _PATTERNS.items():
        if stated in ("", mark) and (parts := pattern.fullmatch(found["digits"])):
            digits = re.sub(r"\D", "", parts["whole"]) or "0"
            value = Decimal(f"{sign}{digits}.{parts['fraction'] or ''}{found['exponent'] or ''}")
            if not whole or value == value.to_integral_value():
                readings[mark] = value
    return readings

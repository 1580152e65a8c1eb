"""Literals as XML Schema defines them: which spellings are valid, how values compare, and its regular expressions."""

import calendar
import re
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from functools import lru_cache

import regex

from kg_pipeline.terms import RDF, text_of
from shapes.namespaces import XSD

STRING, LANG_STRING = f"<{XSD}string>", f"<{RDF}langString>"
MATCH_SECONDS = 1.0

_ZONE = r"(?P<zone>Z|[+-](?:(?:0\d|1[0-3]):[0-5]\d|14:00))"
_YEAR, _MONTH, _DAY = (
    r"(?P<year>-?(?:[1-9]\d{3,11}|0\d{3}))",
    r"(?P<month>0[1-9]|1[0-2])",
    r"(?P<day>0[1-9]|[12]\d|3[01])",
)
_TIME = r"(?P<time>(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?|24:00:00(?:\.0+)?)"
_DECIMAL = r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)"
_DAY_TIME = r"(?:\d+D)?(?:T(?=.)(?:\d+H)?(?:\d+M)?(?:\d+(?:\.\d+)?S)?)?"
_INFINITY = Decimal("Infinity")
_INTEGERS: dict[str, tuple[Decimal | int, Decimal | int]] = {
    "integer": (-_INFINITY, _INFINITY),
    "nonNegativeInteger": (0, _INFINITY),
    "positiveInteger": (1, _INFINITY),
    "nonPositiveInteger": (-_INFINITY, 0),
    "negativeInteger": (-_INFINITY, -1),
}
for _name, _bits in {"byte": 8, "short": 16, "int": 32, "long": 64}.items():
    _INTEGERS[_name] = (-(2 ** (_bits - 1)), 2 ** (_bits - 1) - 1)
    _INTEGERS[f"unsigned{_name.title()}"] = (0, 2**_bits - 1)
_MOMENTS = {
    "dateTime": f"{_YEAR}-{_MONTH}-{_DAY}T{_TIME}{_ZONE}?",
    "dateTimeStamp": f"{_YEAR}-{_MONTH}-{_DAY}T{_TIME}{_ZONE}",
    "date": f"{_YEAR}-{_MONTH}-{_DAY}{_ZONE}?",
    "time": f"{_TIME}{_ZONE}?",
    "gYear": f"{_YEAR}{_ZONE}?",
    "gYearMonth": f"{_YEAR}-{_MONTH}{_ZONE}?",
    "gMonthDay": f"--{_MONTH}-{_DAY}{_ZONE}?",
    "gMonth": f"--{_MONTH}{_ZONE}?",
    "gDay": f"---{_DAY}{_ZONE}?",
}
_OTHERS = {
    "decimal": _DECIMAL,
    **dict.fromkeys(("float", "double"), rf"{_DECIMAL}(?:[eE][+-]?\d+)?|[+-]?INF|NaN"),
    "boolean": "true|false|1|0",
    "duration": rf"-?P(?=.)(?:\d+Y)?(?:\d+M)?{_DAY_TIME}",
    "dayTimeDuration": f"-?P(?=.){_DAY_TIME}",
    "yearMonthDuration": r"-?P(?=.)(?:\d+Y)?(?:\d+M)?",
    "hexBinary": "(?:[0-9a-fA-F]{2})*",
    "language": "[a-zA-Z]{1,8}(?:-[a-zA-Z0-9]{1,8})*",
}
_SPELLINGS = {
    f"<{XSD}{name}>": (name, re.compile(pattern, re.ASCII))
    for name, pattern in (dict.fromkeys(_INTEGERS, r"[+-]?\d+") | _MOMENTS | _OTHERS).items()
}
_ZONE_SPREAD = 14 * 3600
_FLAGS = {"i": regex.IGNORECASE, "s": regex.DOTALL, "m": regex.MULTILINE, "x": 0, "q": 0}
_PATTERN_PIECE = re.compile(r"\\.|\[(?:\\.|[^\]\\])*\]|.", re.DOTALL)

# What it can be compared with, its place in that order, and whether it is a moment with no time zone.
_Ordered = tuple[str, Decimal | float | str, bool]


def datatype_of(term: str) -> str | None:
    if term[0] != '"':
        return None
    return STRING if term[-1] == '"' else term[term.rindex("<") :] if term[-1] == ">" else LANG_STRING


def has_known_spelling(term: str) -> bool:
    return datatype_of(term) in _SPELLINGS


def is_well_formed(term: str) -> bool:
    """False for a literal whose spelling its datatype does not allow."""
    return not has_known_spelling(term) or _ordered(term) is not None


def compare(left: str, right: str) -> int | None:
    """-1, 0 or 1 as SPARQL orders the two, or None where it does not."""
    one, other = _ordered(left), _ordered(right)
    if not one or not other or one[0] != other[0] or not one[0]:
        return None
    a, b = one[1], other[1]
    if isinstance(a, str) or isinstance(b, str):
        return (str(a) > str(b)) - (str(a) < str(b))
    if isinstance(a, float) or isinstance(b, float):
        a, b = float(a), float(b)
    elif one[2] != other[2] and abs(a - b) <= _ZONE_SPREAD:
        return None
    return -1 if a < b else 1 if a > b else 0 if a == b else None


@lru_cache(maxsize=1 << 16)
def _ordered(term: str) -> _Ordered | None:
    datatype = datatype_of(term)
    if datatype not in _SPELLINGS:
        return ("text", text_of(term), False) if datatype == STRING else None
    name, spelling = _SPELLINGS[datatype]
    text = term[1 : -len(datatype) - 3]
    if not (found := spelling.fullmatch(text)):
        return None
    if name == "decimal":
        return "number", Decimal(text), False
    if name in _INTEGERS:
        lowest, highest = _INTEGERS[name]
        return ("number", Decimal(text), False) if lowest <= Decimal(text) <= highest else None
    if name in _MOMENTS:
        return _moment(name.removesuffix("Stamp"), found.groupdict())
    if name in ("float", "double"):
        return "number", float(text), False
    return (name, Decimal(text in ("true", "1")), False) if name == "boolean" else ("", text, False)


def _moment(kind: str, fields: dict[str, str]) -> _Ordered | None:
    cycles, year = divmod(int(fields.get("year", 2000)), 400)  # the calendar repeats, and Python's has no year 0
    month, day = int(fields.get("month", 1)), int(fields.get("day", 1))
    if day > calendar.monthrange(year + 400, month)[1]:
        return None
    hours, minutes, seconds = fields.get("time", "0:0:0").split(":")
    zone = fields["zone"]
    offset = int(f"{zone[0]}1") * (int(zone[1:3]) * 60 + int(zone[4:])) if zone and zone != "Z" else 0
    days = cycles * 146_097 + date(year + 400, month, day).toordinal()
    return kind, ((days * 24 + int(hours)) * 60 + int(minutes) - offset) * 60 + Decimal(seconds), not zone


def matcher(pattern: str, flags: str = "") -> Callable[[str], bool]:
    """SPARQL's REGEX. A text that cannot be matched in a second does not match. Raises ValueError."""
    if unknown := set(flags) - _FLAGS.keys():
        raise ValueError(f"there is no flag {min(unknown)}")
    pieces = [regex.escape(pattern)] if "q" in flags else _PATTERN_PIECE.findall(pattern)
    # Python's $ also matches before a final line break.
    pieces = [r"\Z" if piece == "$" and "m" not in flags else piece for piece in pieces]
    pieces = [piece for piece in pieces if not ("x" in flags and piece.isspace())]
    if any(piece[0] == "[" and "-[" in piece for piece in pieces):
        raise ValueError("subtraction of character classes is not supported")
    try:
        search = regex.compile("".join(pieces), sum({_FLAGS[flag] for flag in flags})).search
    except (regex.error, RecursionError) as error:
        raise ValueError(str(error)) from None

    def matches(text: str) -> bool:
        try:
            return search(text, timeout=MATCH_SECONDS) is not None
        except TimeoutError:
            return False

    return matches

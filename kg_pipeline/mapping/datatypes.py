"""Reading a value so that it fits the XSD datatype that a YARRRML mapping states for it."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial

from kg_pipeline.formats import Ambiguous
from kg_pipeline.formats.dates import date_order
from kg_pipeline.formats.numbers import decimal_mark
from kg_pipeline.mapping.expressions import WholeColumn
from kg_pipeline.mapping.functions import typed
from kg_pipeline.mapping.values import Scalar, lexical
from shapes.namespaces import XSD

Converter = Callable[[Scalar], str]

_INTEGERS = ("integer", "int", "long", "short", "nonNegativeInteger", "positiveInteger")
_INTEGER = re.compile(r"[-+]?[0-9]+")
_DECIMAL = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)")
_DOUBLE = re.compile(rf"{_DECIMAL.pattern}(?:[eE][-+]?[0-9]+)?|-?INF|NaN")
_MAYBE_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_DATE_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[-+]\d\d:\d\d)?")


def converter_for(datatype: str, column: WholeColumn, timezone: str) -> Converter | None:
    """A function that keeps a valid spelling, rewrites another, and raises `ValueError` for the unreadable."""
    name = datatype.removeprefix(XSD)
    if name in _INTEGERS:
        return _integer(column)
    if name in ("decimal", "double", "float"):
        return _number(_DECIMAL if name == "decimal" else _DOUBLE, column)
    if name in ("date", "dateTime"):
        return _moment(_DATE if name == "date" else _DATE_TIME, column, timezone)
    return {"boolean": _boolean, "time": _time}.get(name)


def _integer(column: WholeColumn) -> Converter:
    mark = column.inference(partial(decimal_mark, whole=True))

    def convert(value: Scalar) -> str:
        if _INTEGER.fullmatch(text := lexical(value)):
            return text
        return str(typed.integer(value, mark()))

    return convert


def _number(valid: re.Pattern[str], column: WholeColumn) -> Converter:
    mark = column.inference(decimal_mark)

    def convert(value: Scalar) -> str:
        text = lexical(value)
        if valid.fullmatch(text) and not (_MAYBE_THOUSANDS.fullmatch(text) and mark() == ","):
            return text
        return lexical(typed.number(value, mark()))

    return convert


def _moment(valid: re.Pattern[str], column: WholeColumn, timezone: str) -> Converter:
    order = column.inference(date_order)
    read: Callable[..., date] = typed.date if valid is _DATE else typed.date_time

    def convert(value: Scalar) -> str:
        text = lexical(value)
        with suppress(ValueError):
            if valid.fullmatch(text) and datetime.fromisoformat(text):
                return text
        try:
            return lexical(read(text, timezone=timezone))
        except Ambiguous:
            return lexical(read(text, order(), timezone=timezone))

    return convert


def _boolean(value: Scalar) -> str:
    answer = typed.boolean(lexical(value))
    if answer is None:
        raise ValueError(f'"{lexical(value)}" is neither yes nor no')
    return lexical(answer)


def _time(value: Scalar) -> str:
    text = lexical(value)
    return text if re.fullmatch(r"\d\d:\d\d:\d\d(?:Z|[-+]\d\d:\d\d)", text) else lexical(typed.time(text))

"""The rules that every language has without writing them: positions, and what Babel knows."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from babel import Locale
from babel.numbers import get_decimal_symbol, get_group_symbol

from actions.quantities.frames import Fields
from actions.quantities.matching import Chart, Choice, Digits, Empty, Node, Series
from actions.quantities.patterns import phrase

# Guests type either decimal mark, whatever their language.
_PLAIN_NUMBER = re.compile(r"(0|[1-9]\d{0,8})([.,]\d{1,6})?")
_LOOK_AHEAD = 3  # tokens


def primitives(locale: Locale) -> dict[str, Node]:
    return {
        "start": Empty(holds=lambda _, at: at == 0),
        "end": Empty(holds=lambda chart, at: at == len(chart.tokens)),
        "no_word": Empty(holds=lambda chart, at: not chart.words[at][:1].isalnum()),
        "joined": Empty(holds=_is_joined),
        "detached": Empty(holds=_is_detached),
        "capital": Empty(holds=_is_capital),
        "figures": _figures(locale),
        "month_name": _names(locale.months, "wide", "month"),
        "month_abbreviation": _names(locale.months, "abbreviated", "month"),
        "weekday_name": _names(locale.days, "wide", "weekday"),
        "weekday_abbreviation": _names(locale.days, "abbreviated", "weekday"),
    }


def digits(expression: str) -> Node:
    """A token that a regular expression matches whole. Its named groups become fields."""
    compiled = re.compile(expression)

    def read(word: str) -> Fields | None:
        found = compiled.fullmatch(word)
        return tuple((name, Decimal(text)) for name, text in found.groupdict().items() if text) if found else None

    return Digits(read)


def following(expression: str) -> Node:
    """Tests the next few folded words, joined by spaces, against a regular expression."""
    compiled = re.compile(rf"(?:{expression})\b")
    return Empty(holds=lambda chart, at: bool(compiled.match(" ".join(chart.words[at : at + _LOOK_AHEAD]))))


def _is_capital(chart: Chart, at: int) -> bool:
    return at < len(chart.tokens) and chart.text[chart.tokens[at].start].isupper()


def _is_joined(chart: Chart, at: int) -> bool:
    return 0 < at < len(chart.tokens) and chart.tokens[at - 1].end == chart.tokens[at].start


def _is_detached(chart: Chart, at: int) -> bool:
    """Not in the middle of a code such as "CB21AB"."""
    return not (_is_joined(chart, at) and chart.tokens[at - 1].is_word and chart.tokens[at].is_word)


def _figures(locale: Locale) -> Node:
    group, point = get_group_symbol(locale), get_decimal_symbol(locale)
    grouped = re.compile(rf"[1-9]\d{{0,2}}({re.escape(group)}\d{{3}}){{1,2}}({re.escape(point)}\d{{1,6}})?")

    def read(word: str) -> Fields | None:
        if grouped.fullmatch(word):
            word = word.replace(group, "")
        return (("value", Decimal(word.replace(",", "."))),) if _PLAIN_NUMBER.fullmatch(word) else None

    return Digits(read)


def _names(calendar: Mapping[str, Any], width: str, field: str) -> Node:
    numbers = {
        name.rstrip("."): number
        for context in ("format", "stand-alone")
        for number, name in calendar[context][width].items()
    }
    return Choice([Series([phrase(name), Empty(((field, Decimal(number)),))]) for name, number in numbers.items()])

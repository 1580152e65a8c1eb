"""What the reader of each kind of workbook gives."""

import re
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple

from kg_pipeline.formats.numbers import NumberText, PriceText
from kg_pipeline.formats.prices import read_terms
from kg_pipeline.formats.vocabulary import any_of

# Quoted, escaped and [$€-407] texts; colours, padding and the like; a place of the number; any other sign.
_FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|([0#?][0#?.,]*|General|@)|(.)')


class Line(NamedTuple):
    number: int  # from 1
    cells: list[str]
    hidden: bool
    struck: Set[int]  # the positions of the cells that are struck through
    merged: dict[int, int]  # by position: the last line of a cell that spans rows, as a town does beside its hotels


@dataclass(frozen=True)
class StoredSheet:
    name: str
    visible: bool
    lines: Callable[[], Iterator[Line]]
    hidden_columns: Set[int]  # from 0


def cell_text(value: object, number_format: str = "") -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        before, after = _beside_the_number(number_format)
        if before or after:
            number = NumberText(cell_text(value))
            shown = PriceText(f"{before}{f'{value:.2f}' if round(value, 2) == value != int(value) else number}{after}")
            shown.number = number
            return shown
        if value != int(value):
            return NumberText(f"{value:.15g}")
        return NumberText(str(int(value)).zfill(len(number_format) if set(number_format) == {"0"} else 0))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, timedelta):
        return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return value.isoformat() if isinstance(value, date | time) else str(value).strip()


@lru_cache(maxsize=256)
def _beside_the_number(number_format: str) -> tuple[str, str]:
    """What a format shows before and after an amount, if that is a currency or what the amount is for."""
    sides, side = ["", ""], 0
    for quoted, escaped, currency, digits, other in _FORMAT_PART.findall(number_format[:255]):
        if other == ";":
            break
        side = 1 if digits else side
        sides[side] += quoted + escaped + currency + other
    said = " ".join(sides)
    terms = read_terms(said)
    is_rate = re.search(rf"(?i)(?:/|{any_of('per')}) ?[^\W\d]", sides[1])
    is_price = terms.currencies or terms.per_person or is_rate
    return (sides[0].lstrip(), sides[1].rstrip()) if is_price else ("", "")

"""What the reader of each kind of workbook gives."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from kg_pipeline.formats.numbers import NumberText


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


def cell_text(value: object, number_format: str = "") -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        if value != int(value):
            return NumberText(f"{value:.15g}")
        return NumberText(str(int(value)).zfill(len(number_format) if set(number_format) == {"0"} else 0))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, timedelta):
        return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return value.isoformat() if isinstance(value, date | time) else str(value).strip()

"""Rows of a CSV file, a workbook or an SQL query."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from operator import itemgetter
from pathlib import Path
from typing import Any

from kg_pipeline.formats.tables import column_key, read_table
from kg_pipeline.mapping.plan import LogicalSource
from kg_pipeline.mapping.problems import suggestion
from kg_pipeline.mapping.sources import PATH_REFERENCES, Report
from kg_pipeline.mapping.values import Reader, Record


class RowSource:
    """A record is a row's cells, followed by its number."""

    def __init__(self, name: str, header: list[str], rows: Iterator[tuple[int, list[Any]]], unit: str) -> None:
        self.left_out: Mapping[int, str] = {}  # why, by line; complete once the records have been read
        self._name, self._header, self._rows, self._unit = name, header, rows, unit

    def reader(self, reference: str, report: Report) -> Reader:
        if reference in PATH_REFERENCES:
            return itemgetter(-1)
        if reference not in self._header and (numbered := re.fullmatch(r"(.*)#([1-9][0-9]*)", reference)):
            wanted = column_key(numbered[1])
            found = [index for index, name in enumerate(self._header) if wanted in ("", column_key(name))]
            if int(numbered[2]) <= len(found):
                return itemgetter(found[int(numbered[2]) - 1])
        spellings: tuple[Callable[[str], str], ...] = (str, lambda name: column_key(name.strip('"`')))
        for spelling in spellings:
            found = [index for index, name in enumerate(self._header) if spelling(name) == spelling(reference)]
            if len(found) > 1:
                raise ValueError(f'{self._name} has {len(found)} columns named "{reference}". Write {reference}#1.')
            if found:
                return itemgetter(found[0])
        raise ValueError(f'{self._name} has no column "{reference}". {suggestion(reference, self._header)}')

    def probe(self, reference: str) -> Callable[[Record], bool]:
        return lambda record: True  # `reader` refuses a column that the table lacks

    def related(self, iterator: str) -> Callable[[Record], Sequence[Record]]:
        return lambda record: (record,)

    def records(self) -> Iterator[Record]:
        for number, cells in self._rows:
            cells.append(number)
            yield cells

    def place(self, record: Record) -> str:
        return f"{self._unit} {record[-1]}"


def open_table(path: Path, source: LogicalSource, expected: Collection[str]) -> RowSource:
    table = read_table(
        path, expected, delimiter=source.delimiter, encoding=source.encoding, sheet=source.sheet, header=source.header
    )
    rows = RowSource(str(path), table.header, table.rows, "line")
    rows.left_out = table.left_out
    return rows

"""Excel's format before 2007. xlrd reads it, as calamine shows neither hidden rows nor struck-through cells."""

import io
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

import xlrd

from kg_pipeline.formats.workbooks.cells import Line, StoredSheet, cell_text


def read_sheets(content: bytes) -> list[StoredSheet]:
    try:
        book = xlrd.open_workbook(file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    except Exception as error:  # On a damaged file it fails with whatever its parsing runs into.
        raise ValueError(str(error) or type(error).__name__) from error
    return [
        StoredSheet(sheet.name, not sheet.visibility, partial(_lines, sheet), _hidden_columns(sheet))
        for sheet in book.sheets()
    ]


def _hidden_columns(sheet: Any) -> set[int]:
    return {at for at, column in sheet.colinfo_map.items() if column.hidden}


def _lines(sheet: Any) -> Iterator[Line]:
    book, width = sheet.book, 0
    merged: dict[int, dict[int, int]] = defaultdict(dict)
    for first, last, column, _ in sheet.merged_cells:
        merged[first][column] = last
    for index in range(sheet.nrows):
        row, layout = sheet.row(index), sheet.rowinfo_map.get(index)
        cells = [_text(cell, book) for cell in row]
        if any(cells):
            width = max(width, len(cells))
            fonts = (book.font_list[book.xf_list[cell.xf_index].font_index] for cell in row)
            struck = {at for at, font in enumerate(fonts) if cells[at] and font.struck_out}
            hidden = bool(layout and layout.hidden)
            yield Line(index + 1, cells + [""] * (width - len(cells)), hidden, struck, merged.get(index, {}))


def _text(cell: Any, book: Any) -> str:
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 2_958_466:  # up to the year 9999
        moment = xlrd.xldate_as_datetime(round(cell.value * 86_400) / 86_400, book.datemode)
        return cell_text(moment.time() if cell.value < 1 else moment)
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        shown = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        return cell_text(cell.value, (shown and shown.format_str) or "")
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return cell_text(bool(cell.value))
    return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell_text(cell.value)

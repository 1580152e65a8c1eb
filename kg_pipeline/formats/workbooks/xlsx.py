"""Excel's xlsx, streamed by openpyxl."""

import io
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

import openpyxl
from openpyxl.utils import column_index_from_string

from kg_pipeline.formats.files import MEGABYTE
from kg_pipeline.formats.workbooks.cells import Line, StoredSheet, cell_text

_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d+):[A-Z]+(\d+)"')
_COLUMN = re.compile(rb"<(?:\w+:)?col\s[^<>]{0,400}>")
_MAX_COLUMNS = 1024
_HIDDEN = re.compile(rb'row(?=\s)(?=[^<>]{0,400}\s(?:hidden="(?:1|true)"|ht="0"))[^<>]{0,400}?\sr="(\d+)"')


def read_sheets(content: bytes) -> list[StoredSheet]:
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    return [
        StoredSheet(it.title, it.sheet_state == "visible", partial(_lines, it), _hidden_columns(it))
        for it in book.worksheets
    ]


def _hidden_columns(sheet: Any) -> set[int]:
    with sheet._get_source() as xml:
        tags = _COLUMN.findall(xml.read(MEGABYTE))
    columns = (dict(re.findall(rb'(\w+)="([^"]*)"', tag)) for tag in tags)
    hidden = (it for it in columns if it.get(b"hidden") in (b"1", b"true") or it.get(b"width") == b"0")
    return {at for it in hidden for at in range(int(it[b"min"]) - 1, min(int(it[b"max"]), _MAX_COLUMNS))}


def _lines(sheet: Any) -> Iterator[Line]:
    width = sheet.max_column or 0
    sheet.reset_dimensions()  # Some programs state a smaller range than they fill.
    merged, hidden = _layout(sheet)
    any_struck = any(font.strike for font in sheet.parent._fonts)
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = ["" if it.value is None or it.data_type == "e" else cell_text(it.value, it.number_format) for it in row]
        if any(cells):
            struck = {at for at, text in enumerate(cells) if any_struck and text and row[at].font.strike}
            yield Line(number, cells + [""] * (width - len(cells)), number in hidden, struck, merged.get(number, {}))


def _layout(sheet: Any) -> tuple[dict[int, dict[int, int]], set[int]]:
    """The merged cells and hidden rows, which openpyxl's streaming reader passes over."""
    merged: dict[int, dict[int, int]] = defaultdict(dict)
    hidden: set[int] = set()
    block = b""
    with sheet._get_source() as xml:
        while more := xml.read(MEGABYTE):
            block = block[-500:] + more
            for letters, first, last in _MERGED.findall(block):
                merged[int(first)][column_index_from_string(letters.decode()) - 1] = int(last)
            hidden.update(map(int, _HIDDEN.findall(block)))
    return merged, hidden

"""OpenDocument spreadsheets. calamine reads the values; it does not show what is hidden, struck through or merged."""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from lxml import etree
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from kg_pipeline.formats.workbooks.cells import Line, StoredSheet, cell_text
from kg_pipeline.formats.xml_files import SAFE

MAX_CELLS = 5_000_000  # A few bytes can repeat a cell a billion times, and calamine would hold them all.
_TABLE, _STYLE, _OFFICE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{it}:1.0}}" for it in ("table", "style", "office"))


@dataclass
class _Layout:
    lines: dict[int, Line] = field(default_factory=dict)  # without cells
    column_styles: list[str] = field(default_factory=list)
    hidden_columns: set[int] = field(default_factory=set)
    formats: dict[int, dict[int, str]] = field(default_factory=dict)  # by line and position, as Excel writes them
    height: int = 0
    width: int = 0
    area: int = 0


def read_sheets(content: bytes) -> list[StoredSheet]:
    layouts = _layouts(zipfile.ZipFile(io.BytesIO(content)))
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except CalamineError as error:
        raise ValueError(str(error)) from error
    return [
        StoredSheet(
            it.name,
            it.visible == SheetVisibleEnum.Visible,
            partial(_lines, book, it.name, layouts[it.name]),
            layouts[it.name].hidden_columns,
        )
        for it in book.sheets_metadata
    ]


def _lines(book: CalamineWorkbook, name: str, layout: _Layout) -> Iterator[Line]:
    for number, row in enumerate(
        book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False), 1
    ):
        formats = layout.formats.get(number, {})
        if any(cells := [cell_text(value, formats.get(at, "")) for at, value in enumerate(row)]):
            yield layout.lines.get(number, Line(number, [], False, set(), {}))._replace(number=number, cells=cells)


def _layouts(archive: zipfile.ZipFile) -> dict[str, _Layout]:
    layouts: dict[str, _Layout] = {}
    struck: set[str] = set()
    tags = [f"{_STYLE}style", f"{_TABLE}table", f"{_TABLE}table-column", f"{_TABLE}table-row"]
    layout = _Layout()
    for part in [name for name in ("styles.xml", "content.xml") if name in archive.namelist()]:
        for _, element in etree.iterparse(archive.open(part), tag=tags, **SAFE):
            if element.tag == tags[0] and _is_struck(element, struck):
                struck.add(element.get(f"{_STYLE}name"))
            elif element.tag == tags[1]:
                layouts[element.get(f"{_TABLE}name")], layout = layout, _Layout()
            elif element.tag == tags[2]:
                count = min(_count(element, "columns-repeated"), 1024 - len(layout.column_styles))
                if element.get(f"{_TABLE}visibility") == "collapse":
                    layout.hidden_columns.update(range(len(layout.column_styles), len(layout.column_styles) + count))
                layout.column_styles += [element.get(f"{_TABLE}default-cell-style-name")] * count
            elif element.tag == tags[3]:
                _note_row(element, layout, struck, MAX_CELLS - sum(it.area for it in layouts.values()))
            element.clear()
    return layouts


def _is_struck(style: Any, struck: set[str]) -> bool:
    own = (text.get(f"{_STYLE}text-line-through-style") for text in style.iter(f"{_STYLE}text-properties"))
    stated = next(filter(None, own), None)
    return stated != "none" if stated else style.get(f"{_STYLE}parent-style-name") in struck


def _count(element: Any, name: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{name}", "1")))


def _number_format(cell: Any) -> str:
    """From the text that the cell shows."""
    if cell.get(f"{_OFFICE}value-type") not in ("float", "currency"):
        return ""
    shown = "".join(text for part in cell if part.tag.endswith("}p") for text in part.itertext())
    found = re.fullmatch(r'-?([^\d"-]*)-?\d(?:[\d.,\'’\s]*\d)?([^\d"]*)', shown[:100])
    return f'"{found[1]}"0"{found[2]}"' if found and any(found.groups()) else ""


def _note_row(row: Any, layout: _Layout, struck_styles: set[str], room: int) -> None:
    first, at = layout.height + 1, 0
    layout.height += _count(row, "rows-repeated")
    struck: set[int] = set()
    merged = {}
    formats: dict[int, str] = {}
    for cell in row:
        start, at = at, at + _count(cell, "columns-repeated")
        if not (len(cell) or cell.get(f"{_OFFICE}value-type")):
            continue
        layout.width = max(layout.width, at)
        layout.area = layout.width * layout.height
        if layout.area > room:
            raise ValueError(f"it has more than {MAX_CELLS:,} cells")
        style = cell.get(f"{_TABLE}style-name") or next(iter(layout.column_styles[start : start + 1]), "")
        if style in struck_styles:
            struck.update(range(start, at))
        if shown := _number_format(cell):
            formats |= dict.fromkeys(range(start, at), shown)
        if (span := _count(cell, "rows-spanned")) > 1:
            merged[start] = first + span - 1
    if formats:
        layout.formats |= dict.fromkeys(range(first, layout.height + 1), formats)
    hidden = row.get(f"{_TABLE}visibility") in ("collapse", "filter")
    if (hidden or struck or merged) and layout.area == layout.width * layout.height > 0:  # The row has values.
        layout.lines |= dict.fromkeys(range(first, layout.height + 1), Line(first, [], hidden, struck, merged))

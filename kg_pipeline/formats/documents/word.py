"""The text of a Word document as it would be printed, with its tracked changes accepted."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from lxml import etree

from kg_pipeline.formats.documents.model import MINOR_LEVEL, Block, Document, tidy
from kg_pipeline.formats.documents.passages import document_of
from kg_pipeline.formats.documents.private import is_mark
from kg_pipeline.formats.documents.rows import MAX_COLUMNS, row_blocks
from kg_pipeline.formats.files import MEGABYTE
from shapes.errors import InputError

MAX_UNPACKED = 256 * MEGABYTE
MAX_MARKUP = 32 * MEGABYTE
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, LookupError, ValueError, RuntimeError, OpcError, etree.LxmlError)
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # repeats a text box
_WITHDRAWN = ("w:vanish", "w:strike", "w:dstrike")
_CHARACTERS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_VALUE = qn("w:val")


def read_word(path: Path) -> Document:
    try:
        _require_small(path)
        document = docx.Document(str(path))
        body, title = document.element.find(qn("w:body")), document.core_properties.title or ""
        if body is None:
            raise ValueError("it has no body")
        reader = _Reader(document.styles.element)
    except _DAMAGE as error:
        raise InputError("is not a readable Word document", file=path, remedy="Save it again as docx.") from error
    for row in body.xpath(".//w:tr[w:trPr/w:del]"):
        row.getparent().remove(row)
    etree.strip_elements(body, qn("w:moveFrom"), _FALLBACK, with_tail=False)
    read = document_of(reader.blocks(body), "" if title == "Word Document" else title)
    return replace(read, lines=[*filter(is_mark, _margin_lines(document)), *read.lines])


def _margin_lines(document: Any) -> Iterator[str]:
    for link in document.part.rels.values():
        if link.reltype.endswith(("/header", "/footer")) and not link.is_external:
            for paragraph in link.target_part.element.iter(qn("w:p")):
                yield "".join(it.text or "" for it in paragraph.iter(qn("w:t")))


def _require_small(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        sizes = {entry: entry.file_size for entry in archive.infolist()}
    markup = sum(size for entry, size in sizes.items() if "/media/" not in entry.filename)
    for size, limit in ((sum(sizes.values()), MAX_UNPACKED), (markup, MAX_MARKUP)):
        if size > limit:
            raise InputError(f"unpacks to more than {limit // MEGABYTE} MB", file=path, remedy="Split it.")


def _at(element: Any, *steps: str) -> Any:
    return element.find("/".join(map(qn, steps)))


def _value(element: Any, *steps: str) -> str | None:
    """A switch that stands without a value is on."""
    found = _at(element, *steps)
    return None if found is None else str(found.get(_VALUE, "1"))


class _Reader:
    def __init__(self, styles: Any) -> None:
        self._styles = {style.get(qn("w:styleId")): style for style in styles.iter(qn("w:style"))}

    def blocks(self, parent: Any) -> Iterator[Block]:
        for child in parent:
            if child.tag == qn("w:p"):
                yield from self._paragraph(child)
                for box in child.iter(qn("w:txbxContent")):
                    if self._is_shown(next(box.iterancestors(qn("w:r")), child), child) and _paragraph_of(box) is child:
                        yield from self.blocks(box)
            elif child.tag == qn("w:tbl"):
                yield from self._table(child)
            elif child.tag != qn("w:del"):
                yield from self.blocks(child)

    def _paragraph(self, paragraph: Any) -> Iterator[Block]:
        runs = [
            it for it in paragraph.iter(qn("w:r")) if _paragraph_of(it) is paragraph and self._is_shown(it, paragraph)
        ]
        text, styles = "".join(map(_text, runs)).strip(), self._lineage(_value(paragraph, "w:pPr", "w:pStyle"))
        names = [(_value(style, "w:name") or "").lower() for style in styles]
        outline = next(filter(None, (_value(it, "w:pPr", "w:outlineLvl") for it in (paragraph, *styles))), "9")
        is_bold = all(self._has(run, paragraph, "w:b") for run in runs if _text(run).strip())
        first, _, rest = text.partition("\n")
        if any(re.match(r"toc \d", name) for name in names):
            return
        if "title" in names[:1]:
            yield Block("heading", text, 1)
        elif outline in tuple("012345"):
            yield Block("heading", text, int(outline) + 2)
        elif first.rstrip().endswith("?") and rest:
            yield from (Block("paragraph", first), Block("paragraph", rest))
        elif any(_at(it, "w:pPr", "w:numPr") is not None for it in (paragraph, *styles)):
            yield Block("item", text)
        elif is_bold and len(text) <= 120 and not text.endswith((".", "!")):
            yield Block("heading", text, MINOR_LEVEL)
        else:
            yield Block("paragraph", text)

    def _table(self, table: Any) -> Iterator[Block]:
        rows: list[list[str]] = []
        marked, contents = 0, []
        for row in (it for it in table.iter(qn("w:tr")) if next(it.iterancestors(qn("w:tbl"))) is table):
            cells = [""] * _count(_value(row, "w:trPr", "w:gridBefore"), 0)
            for cell in (it for it in row.iter(qn("w:tc")) if next(it.iterancestors(qn("w:tr"))) is row):
                contents.append(list(self.blocks(cell)))
                text = " ".join(it.text for it in contents[-1])
                if _value(cell, "w:tcPr", "w:vMerge") not in (None, "restart") and rows:
                    text = "".join(rows[-1][len(cells) : len(cells) + 1])
                cells += [text] * _count(_value(cell, "w:tcPr", "w:gridSpan"), 1)
            marked += len(rows) == marked and _at(row, "w:trPr", "w:tblHeader") is not None
            rows.append(cells)
        is_layout = len(rows) == 1 or any(sum(bool(tidy(it.text)) for it in cell) > 3 for cell in contents)
        yield from (block for cell in contents for block in cell) if is_layout else row_blocks(rows, marked)

    def _is_shown(self, run: Any, paragraph: Any) -> bool:
        is_deleted = next(run.iterancestors(qn("w:del")), None) is not None
        return not is_deleted and not any(self._has(run, paragraph, switch) for switch in _WITHDRAWN)

    def _has(self, run: Any, paragraph: Any, switch: str) -> bool:
        styles = (_value(run, "w:rPr", "w:rStyle"), _value(paragraph, "w:pPr", "w:pStyle"))
        holders = (run, *(style for name in styles for style in self._lineage(name)))
        return next(filter(None, (_value(it, "w:rPr", switch) for it in holders)), "0") not in ("0", "false", "off")

    def _lineage(self, name: str | None) -> list[Any]:
        styles: list[Any] = []
        while (style := self._styles.get(name)) is not None and style not in styles:
            styles.append(style)
            name = _value(style, "w:basedOn")
        return styles


def _paragraph_of(element: Any) -> Any:
    return next(element.iterancestors(qn("w:p")), None)


def _text(run: Any) -> str:
    return "".join((it.text or "") if it.tag == qn("w:t") else _CHARACTERS.get(it.tag, "") for it in run)


def _count(text: str | None, default: int) -> int:
    return min(int(text[:4]), MAX_COLUMNS) if text and text.isdecimal() else default

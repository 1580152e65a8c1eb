"""The lines of text that a PDF shows, with their places.

It runs as a process of its own, since PDFium is not thread-safe and a small file can ask it for any time and memory.
"""

import ctypes
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from statistics import median
from typing import Any

import orjson
import pypdfium2
from pypdfium2 import raw

MAX_PAGES = 500
MAX_CHARACTERS = 50_000  # of a page
_MAX_MEMORY = 2 << 30
_PIXELS = 1200  # along a page's longer side
_CONTRAST = 12  # of 255
_CELL_GAP = 1.2  # in font sizes


@dataclass
class Line:
    """Measured in points, from the top left of the page as it is read."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    is_bold: bool


@dataclass(frozen=True)
class _Character:
    text: str
    box: tuple[float, float, float, float]  # left, bottom, right, top, in the page's own space
    turns: int  # by a quarter, clockwise
    size: float
    is_bold: bool
    is_drawn: bool


def _characters(page: Any) -> Iterator[_Character | None]:
    """None stands for a space."""
    matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
    with closing(page.get_textpage()) as text:
        for at in range(min(text.count_chars(), MAX_CHARACTERS)):
            code = raw.FPDFText_GetUnicode(text, at)
            letter = (
                "-" if code in (2, 0xAD, 0xFFFE) else chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else ""
            )
            if letter.isspace():
                yield None
            elif letter >= " " and raw.FPDFText_GetMatrix(text, at, matrix):
                name.value = b""
                raw.FPDFText_GetFontInfo(text, at, name, len(name), None)
                mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, at))
                yield _Character(
                    letter,
                    text.get_charbox(at, loose=True),
                    round(-math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4,
                    abs(raw.FPDFText_GetFontSize(text, at)) * math.hypot(matrix.c, matrix.d),
                    any(mark in name.value.lower() for mark in (b"bold", b"black", b"heavy", b"demi", b"cmbx")),
                    mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE,
                )


def _words(characters: list[_Character | None]) -> Iterator[list[_Character]]:
    word: list[_Character] = []
    for character in [*characters, None]:
        is_apart = character and word and math.dist(character.box[:2], word[-1].box[:2]) > 2 * character.size
        if word and (is_apart or not character):
            yield word
            word = []
        word += [character] if character else []


def _lines(page: Any) -> tuple[float, list[Line]]:
    """Its height and lines. A word counts where the rendered page has ink: not covered, white or off the page."""
    words = list(_words(list(_characters(page))))
    if not words:
        return 0, []
    turns = max(range(4), key=[word[0].turns for word in words].count)
    # The words of a scan are laid over its picture unseen. On any other page, such words are hidden.
    is_scan = sum(word[0].is_drawn for word in words) < len(words) / 5
    page.set_rotation(-turns % 4 * 90)
    scale = _PIXELS / max(*page.get_size(), 1)
    bitmap = page.render(scale, grayscale=True, draw_annots=False, may_draw_forms=False)
    pixels, (left, bottom, right, top) = bitmap.to_numpy(), page.get_bbox()
    lines: list[Line] = []
    for word in words:
        xs = [edge for it in word for edge in it.box[::2]]
        ys = [edge for it in word for edge in it.box[1::2]]
        axes = [[x - left for x in xs], [top - y for y in ys], [right - x for x in xs], [y - bottom for y in ys]]
        across, down = axes[turns], axes[(turns + 1) % 4]
        text, size = "".join(it.text for it in word), median(it.size for it in word)
        own = Line(text, min(across), min(down), max(across), max(down), size, all(it.is_bold for it in word))
        inset = (own.bottom - own.top) / 4 * text[0].isalnum()  # the lines above and below may reach into its box
        patch = _patch(pixels, scale, own.left, own.top + inset, own.right, own.bottom - inset)
        has_ink = patch.size and int(patch.max()) - int(patch.min()) >= _CONTRAST
        if has_ink and word[0].turns == turns and (word[0].is_drawn or is_scan) and size >= 3:
            _add(lines, own, lambda *box: _patch(pixels, scale, *box))
    return page.get_size()[1], lines


def _patch(pixels: Any, scale: float, left: float, top: float, right: float, bottom: float) -> Any:
    ends = ((top, bottom), (left, right))
    return pixels[tuple(slice(max(int(start * scale), 0), max(int(end * scale) + 1, 0)) for start, end in ends)]


def _has_rule(gap: Any) -> bool:
    """Whether a table's border runs down between two words."""
    if not gap.size:
        return False
    dark = gap.max(axis=0) < int(gap.max()) - _CONTRAST
    return bool(dark.any() and not dark[0] and not dark[-1])


def _has_dot(margin: Any) -> bool:
    """Whether a bullet is drawn there, as browsers do, and not written."""
    if not margin.size:
        return False
    rows, columns = (abs(margin.astype(int) - int(margin[0, 0])) > 4 * _CONTRAST).nonzero()
    if not rows.size or not (rows.min() and columns.min()) or columns.max() + 1 == margin.shape[1]:
        return False
    height, width = (it.max() - it.min() + 1 for it in (rows, columns))
    return bool(rows.max() + 1 < len(margin) and 1 < height < len(margin) / 2 and abs(height - width) <= 1)


def _add(lines: list[Line], word: Line, patch: Callable[..., Any]) -> None:
    last = lines[-1] if lines else None
    if last and last.top < (word.top + word.bottom) / 2 < last.bottom:
        gap, is_bullet = word.left - last.right, len(last.text) == 1 and not last.text.isalnum()
        is_near = -word.size < gap < word.size * (3 if is_bullet else _CELL_GAP)
        if is_near and not _has_rule(patch(last.right - 1, word.top, word.left + 1, word.bottom)):
            space = "" if gap < word.size / 10 and "-" in (last.text[-1], word.text[0]) and not is_bullet else " "
            last.is_bold = word.is_bold and (last.is_bold or is_bullet)
            last.size = word.size if len(word.text) > 2 else last.size  # not that of a footnote's mark
            last.text, last.right = last.text + space + word.text, word.right
            return
    elif _has_dot(patch(word.left - 1.8 * word.size, word.top, word.left - word.size / 5, word.bottom)):
        word.text = f"• {word.text}"
    lines.append(word)


def _read(path: str) -> dict[str, Any]:
    try:
        document = pypdfium2.PdfDocument(path)
        if len(document) > MAX_PAGES:
            return {"problem": "long"}
        pages = []
        for page in document:
            with closing(page):
                pages.append(_lines(page))
    except pypdfium2.PdfiumError as error:
        return {"problem": "locked" if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY) else "damaged"}
    return {"pages": pages}


if __name__ == "__main__":
    with suppress(ImportError, ValueError, OSError):  # not every system has this limit
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))
    sys.stdout.buffer.write(orjson.dumps(_read(sys.argv[1])))

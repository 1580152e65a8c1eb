"""A PDF's text without its running heads, with words and paragraphs joined across lines, columns and pages."""

import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import orjson
import wordfreq

from kg_pipeline.formats.documents import pdf_lines
from kg_pipeline.formats.documents.model import MINOR_LEVEL, Block, Document, ends_sentence
from kg_pipeline.formats.documents.passages import document_of
from kg_pipeline.formats.documents.pdf_layout import LEADER, Box, boxes_of, grid_of
from kg_pipeline.formats.documents.pdf_lines import MAX_PAGES, Line
from kg_pipeline.formats.documents.private import is_mark
from kg_pipeline.formats.documents.rows import row_blocks
from kg_pipeline.formats.documents.texts import BULLET
from kg_pipeline.formats.vocabulary import words
from shapes.errors import InputError

MAX_SECONDS = 180
_MAX_LINES = 1500  # of a page; one with more is a map
_INTERRUPTIONS = 6  # blocks
_MARGIN = 0.1  # of the page's height
_BROKEN = re.compile(r"(\w+)-\n(\w+)")
_PROBLEMS = {
    "locked": ("is protected by a password", "Save it without one."),
    "damaged": ("is a PDF document that cannot be read", "Export it again."),
    "long": (f"has more than {MAX_PAGES} pages", "Split it."),
    "heavy": ("takes too much time or memory to read", "Split it, or export it with smaller pictures."),
    "scan": (
        "has no text, only pictures of it, as a scan does",
        "Export it from the program that it was made with, or run text recognition (OCR) on it.",
    ),
}


def read_pdf(path: Path) -> Document:
    found = _extracted(path)
    pages = [(height, [Line(**line) for line in lines]) for height, lines in found.get("pages", ())]
    pages = [(height, lines if _is_legible(lines) else []) for height, lines in pages]
    sizes = Counter[float]()
    for line in (line for _, lines in pages for line in lines):
        sizes[round(line.size, 1)] += len(line.text)
    if not sizes:
        problem, remedy = _PROBLEMS[found.get("problem", "scan")]
        raise InputError(problem, file=path, remedy=remedy)
    blocks: list[Block] = []
    for number, lines in enumerate(_without_running_heads(pages), 1):
        for box in boxes_of(lines):
            for block in _blocks(box, sizes.most_common(1)[0][0], number):
                _append(blocks, block)
    document = document_of(replace(it, text=LEADER.sub(" ", _unbroken(it.text))) for it in blocks)
    blank = [str(number) for number, (_, lines) in enumerate(pages, 1) if not lines]
    notes = [f"pages with no text that can be read: {', '.join(blank)}"] * bool(blank)
    height, first = pages[0]
    stamps = [it.text for it in first if is_mark(it.text) and not _MARGIN < it.top / height < 1 - _MARGIN]
    return replace(document, notes=notes, lines=[*stamps, *document.lines])


def _extracted(path: Path) -> dict[str, Any]:
    command = [sys.executable, "-P", "-m", pdf_lines.__name__, str(path.resolve())]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3]), "OMP_NUM_THREADS": "1"}
    try:
        run = subprocess.run(command, capture_output=True, timeout=MAX_SECONDS, env=environment, check=True)
    except subprocess.SubprocessError:
        return {"problem": "heavy"}
    found: dict[str, Any] = orjson.loads(run.stdout)
    return found


def _is_legible(lines: Sequence[Line]) -> bool:
    """A font that does not say which letters it draws gives symbols."""
    text = LEADER.sub("", "".join(it.text for it in lines).replace(" ", ""))
    return len(lines) <= _MAX_LINES and sum(map(str.isalnum, text)) > len(text) / 2


def _without_running_heads(pages: Sequence[tuple[float, list[Line]]]) -> Iterator[list[Line]]:
    def mark(line: Line, height: float) -> tuple[str, int] | None:
        is_at_edge = line.bottom < _MARGIN * height or line.top > (1 - _MARGIN) * height
        return (re.sub(r"\d+", "0", line.text), round(line.top / 6)) if is_at_edge else None

    seen = Counter(it for height, lines in pages for it in {mark(line, height) for line in lines} if it)
    running = {it for it, count in seen.items() if count >= max(2, len(pages) / 4) or it[0].strip("-–/ ") == "0"}
    for height, lines in pages:
        yield [line for line in lines if mark(line, height) not in running]


def _blocks(box: Box, body_size: float, page: int) -> Iterator[Block]:
    first, text = box.lines[0], box.text
    is_short = len(text) <= 120 and not text.endswith((".", ",")) and bool(re.search(r"[^\W\d]{3}", text))
    if box.rows:
        yield from row_blocks([list(map(_unbroken, row)) for row in grid_of(box)], page=page)
    elif len(parts := LEADER.split(text)) == 2:
        if not parts[1].isdecimal():  # which is a line of the contents
            yield Block("row", ": ".join(parts), page=page)
    elif bullet := BULLET.match(text):
        yield Block("item", text[bullet.end() :], page=page)
    elif is_short and first.size > 1.12 * body_size:
        ratio = first.size / body_size
        yield Block("heading", text, 1 + sum(ratio < it for it in (4, 3, 2.4, 2, 1.7, 1.45, 1.25)), page)
    elif is_short and (all(it.is_bold for it in box.lines) or (text.isupper() and not re.search(r"\d", text))):
        yield Block("heading", text, MINOR_LEVEL, page)
    else:
        yield Block("paragraph", text, page=page)


def _append(blocks: list[Block], block: Block) -> None:
    """A sentence may go on in the next column or on the next page, also past a caption or footnotes."""
    goes_on = block.text[:1].islower() and not re.match(r"\S+[.@]\w", block.text)  # as an address does not
    for at in range(-1, -min(len(blocks), _INTERRUPTIONS if goes_on else 1) - 1, -1):
        last = blocks[at]
        is_open = last.kind in ("paragraph", "item") and not ends_sentence(last.text) and len(last.text.split()) > 4
        if is_open and block.kind == "paragraph" and (goes_on or _is_full(last)) and (at == -1 or "\n" in last.text):
            blocks[at] = replace(last, text=f"{last.text}\n{block.text}")
            return
    blocks.append(block)


def _is_full(paragraph: Block) -> bool:
    lengths = list(map(len, paragraph.text.split("\n")))
    return len(lengths) > 2 and min(lengths) > 0.7 * max(lengths) > 15


def _unbroken(text: str) -> str:
    return _BROKEN.sub(lambda found: _joined(*found.groups()), text)


def _joined(start: str, end: str) -> str:
    is_link = end in words("until") and min(len(start) - 1, len(end)) > 2  # a shorter one is mostly a syllable
    if is_link or end in words("conjunctions") | words("alternatives"):  # "Ski- und Wanderbus"
        return f"{start}- {end}"
    if not (start[-1].isalpha() and (end[0].islower() or (start + end).isupper())):
        return f"{start}-{end}"
    # English hyphenates whole words, as in "family-friendly". Its neighbours write them as one, or with a capital.
    whole, *parts = (wordfreq.zipf_frequency(it, "en", "small") for it in (start + end, start, end))
    return f"{start}-{end}" if not whole and min(parts) >= 4 and min(len(start), len(end)) > 2 else start + end

"""Groups the lines of a PDF's page into paragraphs and tables, in the order in which they are read."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from kg_pipeline.formats.documents.model import ends_sentence, is_question
from kg_pipeline.formats.documents.pdf_lines import Line
from kg_pipeline.formats.documents.rows import is_figure
from kg_pipeline.formats.documents.texts import BULLET

LEADER = re.compile(r"(?: ?[.·_]){4,} ?")  # the dots between a label and its price or page
_PROSE = 5  # words in a line
_MAX_COLUMNS = 4  # of prose
_MAX_CELL_LINES = 3


@dataclass
class Box:
    lines: list[Line]
    rows: list[list["Box"]] = field(default_factory=list)  # where it is a table

    @property
    def across(self) -> tuple[float, float]:
        return min(it.left for it in self.lines), max(it.right for it in self.lines)

    @property
    def down(self) -> tuple[float, float]:
        return min(it.top for it in self.lines), max(it.bottom for it in self.lines)

    @property
    def text(self) -> str:
        return "\n".join(it.text for it in self.lines)


def boxes_of(lines: Sequence[Line]) -> list[Box]:
    """`lines` are in the file's order, which keeps a paragraph or a row together but says little beyond."""
    return _in_order(list(_with_tables(_paragraphs(lines))))


def grid_of(table: Box) -> list[list[str]]:
    """The fullest row gives the columns. A cell stands in each that it reaches into, or else in the nearest."""
    fullest = max(map(len, table.rows))
    full = [row for row in table.rows if len(row) == fullest]
    columns = [Box([line for row in full for line in row[at].lines]).across for at in range(fullest)]
    grid = []
    for row in table.rows:
        cells = [""] * fullest
        for number, cell in enumerate(row):
            overlaps = [_overlap(cell.across, column) for column in columns]
            reached = [at for at, it in enumerate(overlaps) if it > 0] or [overlaps.index(max(overlaps))]
            for at in [number] if len(row) == fullest else reached:
                cells[at] = f"{cells[at]}\n{cell.text}".strip()
        grid.append(cells)
    return grid


def _overlap(one: tuple[float, float], other: tuple[float, float]) -> float:
    return min(one[1], other[1]) - max(one[0], other[0])


def _is_prose(line: Line) -> bool:
    return line.text.count(" ") + 1 >= _PROSE


def _paragraphs(lines: Sequence[Line]) -> list[Box]:
    boxes: list[Box] = []
    last = None
    for number, line in enumerate(lines):
        # Some files go across all columns, line by line.
        is_across = all(map(_is_prose, lines[max(number - 2, 0) : number])) and not is_figure(line.text)
        tried = [*filter(None, [last]), *(boxes[-_MAX_COLUMNS:] if is_across else ())]
        starts_row = any(_is_beside(line, it) and is_figure(it.text) for it in lines[number + 1 : number + 2])
        is_label = starts_row and not line.text[0].islower()
        last = None if is_label else next((it for it in tried if _goes_on(it, line)), None)
        if not last:
            boxes.append(last := Box([]))
        last.lines.append(line)
    return boxes


def _is_beside(left: Line, right: Line) -> bool:
    return left.right <= right.left and abs(left.bottom - right.bottom) < left.size / 2


def _goes_on(box: Box, line: Line) -> bool:
    last = box.lines[-1]
    step = line.bottom - last.bottom
    usual = last.bottom - box.lines[-2].bottom if len(box.lines) > 1 else 1.45 * last.size
    is_below = 0.5 * last.size < step < 1.2 * usual and _overlap((last.left, last.right), (line.left, line.right)) > 0
    is_alike = abs(last.size - line.size) < 0.08 * last.size and (
        last.is_bold == line.is_bold or line.text[0].islower()
    )
    if not (is_below and is_alike) or BULLET.match(line.text) or is_question(box.text):
        return False
    if is_figure(last.text) and is_figure(line.text):
        return False
    if LEADER.search(last.text) or (LEADER.search(line.text) and not line.text[0].islower()):
        return False
    # A sentence that ends well before the margin ends its paragraph, as does one before an indent.
    room = max(box.across[1], line.right) - last.right
    first_word = (line.right - line.left) * (len(line.text.split()[0]) + 3) / len(line.text)
    is_indented = line.left - last.left > 0.8 * line.size and not BULLET.match(box.text)
    return not (ends_sentence(last.text) and (room > first_word or is_indented))


def _with_tables(boxes: Sequence[Box]) -> Iterator[Box]:
    rows: list[list[Box]] = []
    for box in boxes:
        before = rows[-1][-1] if rows else None
        is_short = before and max(len(box.lines), len(before.lines)) <= _MAX_CELL_LINES
        if before and is_short and before.across[1] <= box.across[0] and _overlap(before.down, box.down) > 0:
            rows[-1].append(box)
        else:
            rows.append([box])
    run: list[list[Box]] = []
    for row, following in pairwise([*rows, []]):
        # A line alone between two rows names a group of them.
        is_group = run and len(following) == len(run[-1]) > 1 and len(row[0].lines) == 1 and len(row[0].text) <= 40
        is_group = (
            is_group and row[0].lines[0].size <= 1.08 * run[-1][0].lines[0].size and is_figure(following[-1].text)
        )
        is_row = len(row) > 1 or is_group
        if run and not (is_row and _is_next_row(run[-1], row)):
            yield from _table(run)
            run = []
        if is_row:
            run.append(row)
        else:
            yield row[0]
    yield from _table(run)


def _is_next_row(above: list[Box], row: list[Box]) -> bool:
    is_new_header = (
        len(row) > 1 and not any(is_figure(it.text) for it in row) and all(it.lines[0].is_bold for it in row)
    )
    gap = min(it.down[0] for it in row) - max(it.down[1] for it in above)
    return -row[0].lines[0].size < gap < 3 * row[0].lines[0].size and not (is_new_header and is_figure(above[-1].text))


def _table(rows: list[list[Box]]) -> Iterator[Box]:
    cells = [cell for row in rows for cell in row]
    is_prose = sum(_is_prose(it.lines[0]) for it in cells) > 0.6 * len(cells)
    if any(is_figure(it.text) for it in cells) or (len(rows) > 1 and not is_prose):
        yield Box([line for cell in cells for line in cell.lines], rows)
    else:
        yield from cells


def _in_order(boxes: list[Box]) -> list[Box]:
    """Column by column. What spans the columns divides the page into bands, which are read one after the other."""
    if len(parts := _apart(boxes, lambda it: it.across)) == 1:
        parts = []
        for band in _apart(boxes, lambda it: it.down):
            has_columns = parts and len(_apart(parts[-1], lambda it: it.across)) > 1
            if has_columns and len(_apart([*parts[-1], *band], lambda it: it.across)) > 1:
                parts[-1] += band
            else:
                parts.append(band)
    if len(parts) <= 1:
        return sorted(boxes, key=lambda it: it.down[0])
    return [box for part in parts for box in _in_order(part)]


def _apart(boxes: list[Box], extent: Callable[[Box], tuple[float, float]]) -> list[list[Box]]:
    groups: list[list[Box]] = []
    reach = 0.0
    for box in sorted(boxes, key=extent):
        start, end = extent(box)
        if not groups or start >= reach - 1:
            groups.append([])
            reach = end
        groups[-1].append(box)
        reach = max(reach, end)
    return groups

"""Writes each row of a table as a line that can be understood alone."""

import re
from collections.abc import Iterator, Sequence

from kg_pipeline.formats.documents.labels import is_column
from kg_pipeline.formats.documents.model import MINOR_LEVEL, Block, is_question, tidy

MAX_COLUMNS = 40
_FIGURE = re.compile(r"\W*(?:[A-Za-z]{1,4}\W*)?\d[\d\W]*(?:[^\W\d]{1,4}\W*)?")


def is_figure(cell: str) -> bool:
    """Such as a price or a time, with at most a unit beside it."""
    return len(cell) <= 30 and bool(_FIGURE.fullmatch(cell))


def row_blocks(table: Sequence[Sequence[str]], header_rows: int = 0, page: int | None = None) -> Iterator[Block]:
    """A cell that spans columns or rows is given in each. Without `header_rows`, the cells tell the header."""
    rows = [cells for row in table if any(cells := [tidy(cell) for cell in row[:MAX_COLUMNS]])]
    while rows and len(rows[0]) > 1 and len(set(rows[0])) == 1:
        yield Block("heading", rows.pop(0)[0], MINOR_LEVEL, page)
        header_rows = max(header_rows - 1, 0)
    if not rows:
        return
    is_faq = len(rows[0]) == 2 and is_column(rows[0][0], "question") and is_column(rows[0][1], "answer")
    count = 1 if is_faq else min(header_rows, len(rows) - 1) or _header_rows(rows)
    width = max(map(len, rows))
    rows = [[*row, *[""] * (width - len(row))] for row in rows]
    header = [" ".join(dict.fromkeys(filter(None, (row[at] for row in rows[:count])))) for at in range(width)]
    group = ""
    for row in rows[count:]:
        if width == 2 and row[1] and (is_faq or is_question(row[0])):
            yield from (Block("question", row[0], page=page), Block("paragraph", row[1], page=page))
        elif width > 1 and row[0] and set(row[1:]) <= {"", row[0]} and len(row[0]) <= 60:
            group = row[0]
        else:
            yield Block("row", _line(group, header, row), page=page)


def _header_rows(rows: Sequence[Sequence[str]]) -> int:
    first, *others = rows
    if not others:
        return 0
    if not first[0]:
        return 1
    if any(map(is_figure, first[1:])):
        return 0
    # Of two columns, the first row is as often a label with its value.
    return int(len(first) > 2 or (len(first) == 2 and all(is_figure(row[-1]) for row in others) and len(others) > 2))


def _line(group: str, header: Sequence[str], row: Sequence[str]) -> str:
    label = f"{header[0]} {row[0]}".strip() if is_figure(row[0]) and not re.search(r"[^\W\d]", row[0]) else row[0]
    cells = [f"{name} {cell}".strip() for name, cell in zip(header[1:], row[1:], strict=True) if cell]
    label = ", ".join(filter(None, (group, label.rstrip(":"))))
    return ": ".join(filter(None, (label, "; ".join(dict.fromkeys(cells)))))

"""Tables from CSV files and workbooks. Every cell stays text, so 06020 keeps its zero."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice, pairwise, tee, zip_longest
from pathlib import Path
from unicodedata import normalize

from kg_pipeline.formats.files import MEGABYTE, encoding_of, open_text
from kg_pipeline.formats.vocabulary import words
from kg_pipeline.formats.workbooks import is_workbook, sheets
from shapes.errors import InputError

Row = tuple[int, list[str]]

GROUP_MARK = " > "  # between the two rows of a header, as in "Price > Single"

_HEADER_WITHIN = 50
_DELIMITERS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\r?\n?', re.IGNORECASE)
csv.field_size_limit(16 * MEGABYTE)


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: Iterator[Row]  # line number and trimmed cells, at least as many as the header has; no empty rows
    left_out: Mapping[int, str]  # why, by line: what a workbook hides or strikes through among the rows read so far
    hidden_columns: Set[int]


def column_key(name: str) -> str:
    """What two spellings of one column name have in common."""
    return re.sub(r"[\s_-]+", "", normalize("NFKC", name).casefold())


def read_table(
    path: Path,
    expected: Collection[str] = (),
    *,
    delimiter: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    header: bool = True,
) -> Table:
    """Stream a table. Column names that are `expected` help to find the separator and the header below a title."""
    wanted = {column_key(name) for name in expected}
    left_out: Mapping[int, str] = {}
    hidden: Set[int] = frozenset()
    if is_workbook(path):
        tops = ((list(islice(each.rows, _HEADER_WITHIN)), each) for each in sheets(path, sheet).values())
        top, best = max(tops, key=lambda sheet: _fit(sheet[0], wanted))
        rows, left_out, hidden = best.rows, best.left_out, best.hidden_columns
    else:
        encoding = encoding or encoding_of(path)
        rows = _csv_rows(path, encoding, delimiter or _delimiter(path, encoding, wanted))
        top = list(islice(rows, _HEADER_WITHIN))
    if not top:
        raise InputError("is empty", file=path, remedy="Export it again, with a header row.")
    top = _with_one_header_row(top, wanted) if header else top
    start = _header_position(top, wanted)
    names = top[start][1] if header else [""] * max(len(cells) for _, cells in top)
    return Table(names, _without_sums(_data_rows(path, names, chain(top[start + header :], rows))), left_out, hidden)


def _delimiter(path: Path, encoding: str, wanted: set[str]) -> str:
    with open_text(path, encoding) as text:
        lines = text.readlines(1 << 16)
    if lines and (stated := _SEPARATOR_LINE.fullmatch(lines[0])):
        return stated[1]

    def fit(delimiter: str) -> tuple[int, int, int]:
        rows = (row for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True) if any(row))
        try:
            return _fit(list(enumerate(islice(rows, _HEADER_WITHIN))), wanted)
        except csv.Error:
            return (0, 0, 0)

    return max(_DELIMITERS, key=fit)


def _fit(top: list[Row], wanted: set[str]) -> tuple[int, int, int]:
    """How much these rows look like the wanted table: names found, rows as wide as the header, and that width."""
    if not top:
        return (0, 0, 0)
    start = _header_position(top, wanted)
    header = top[start][1]
    regular = sum(len(cells) == len(header) for _, cells in top[start:]) if len(header) > 1 else 0
    return (_names_found(header, wanted), regular, len(header))


def _names_found(cells: list[str], wanted: set[str]) -> int:
    return len(wanted.intersection(map(column_key, cells))) if wanted else 0


def _header_position(top: list[Row], wanted: set[str]) -> int:
    found = [_names_found(cells, wanted) for _, cells in top]
    filled = [sum(map(bool, cells)) for _, cells in top]
    if max(found):
        return max(range(len(top)), key=lambda position: (found[position], filled[position] > 1))
    # Titles and notes fill fewer cells than the rows of the table do.
    usual = max(Counter(filled).items(), key=lambda width: (width[0] * width[1], width[0]))[0]
    return next(position for position, count in enumerate(filled) if count > usual * 2 / 3)


def _with_one_header_row(top: list[Row], wanted: set[str]) -> list[Row]:
    """Join a header whose second row divides some of its columns, unless that would hide a wanted name."""
    start = _header_position(top, set())
    for first in range(max(start - 1, 0), min(start + 1, len(top) - 2)):
        (_, upper), (line, lower) = top[first : first + 2]
        names = _joined_header(upper, lower)
        if names and _names_found(names, wanted) >= max(_names_found(row, wanted) for row in (upper, lower)):
            return [*top[:first], (line, names), *top[first + 2 :]]
    return top


def _joined_header(upper: list[str], lower: list[str]) -> list[str] | None:
    pairs = list(zip_longest(upper, lower, fillvalue=""))
    names, group, undivided = [], "", 0
    for (above, below), (next_above, next_below) in pairwise([*pairs, ("", "")]):
        if below in ("", above):
            names.append(above)
            group, undivided = "", undivided + bool(above)
        elif (next_below and not next_above if above else group) and not re.match(r"\W*\d", below):
            group = above or group
            names.append(f"{group}{GROUP_MARK}{below}")
        else:
            return None
    return names if undivided and names != [above for above, _ in pairs] else None


def _csv_rows(path: Path, encoding: str, delimiter: str) -> Iterator[Row]:
    with open_text(path, encoding) as text:
        filled = chain.from_iterable(map(_without_nuls, iter(lambda: text.readlines(1 << 13), [])))
        first = next(filled, "")
        # A last line of our own: if it ends up inside a cell, a quotation mark was never closed.
        given = chain(["" if _SEPARATOR_LINE.fullmatch(first) else first], filled, ["\0"])
        lines, copies = tee(given)
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        line, width = 1, 0
        try:
            for row in reader:
                if reader.line_num == line and row and "\0" not in row[-1]:  # nearly all: a whole row on one line
                    next(copies)
                    if any(cells := list(map(str.strip, row))):
                        width = len(cells)
                        yield line, cells
                    line += 1
                    continue
                written = [it for it in islice(copies, reader.line_num + 1 - line) if it != "\0"]
                if row == ["\0"]:
                    return
                is_open = bool(row) and row[-1].endswith("\0")
                apart = _rows_after_stray_quote(written, delimiter, width, is_open) if is_open or written[1:] else None
                if is_open and not apart:
                    raise csv.Error("a quotation mark is never closed")
                for number, found in enumerate(apart or [row], line):
                    if any(cells := list(map(str.strip, found))):
                        width = len(cells)
                        yield number, cells
                line = reader.line_num + 1
        except csv.Error as error:
            raise InputError(str(error), file=path, place=f"line {line}", remedy="Export the file again.") from None


def _without_nuls(lines: list[str]) -> list[str]:
    """Fixed-width exports pad with them."""
    return [line.replace("\0", "") for line in lines] if "\0" in "".join(lines) else lines


def _rows_after_stray_quote(lines: list[str], delimiter: str, width: int, is_open: bool) -> list[list[str]] | None:
    """Lines that a quotation mark has joined, if they are no valid row together and each is a whole row alone."""

    def parsed(texts: list[str]) -> list[str] | None:
        with suppress(csv.Error):
            return next(csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True))
        return None

    if width < 2 or (not is_open and len(parsed(lines) or ()) == width):
        return None
    rows = [parsed([it]) or [cell.strip().strip('"') for cell in it.split(delimiter)] for it in lines]
    return rows if all(len(row) == width or not any(row) for row in rows) else None


def _data_rows(path: Path, header: list[str], rows: Iterable[Row]) -> Iterator[Row]:
    width = len(header)
    for row in rows:
        line, cells = row
        if len(cells) < width:
            cells.extend([""] * (width - len(cells)))
        elif len(cells) > width and any(cells[width:]):
            raise InputError(
                f"has {len(cells)} cells, but the header has {width}",
                file=path,
                place=f"line {line}",
                remedy="Put quotation marks around a value that holds the separator, or name the extra column.",
            )
        if width == 1 or cells != header:  # Joined exports repeat their header.
            yield row


def _without_sums(rows: Iterator[Row]) -> Iterator[Row]:
    """Drop a closing row that has only a word such as "Total", numbers, and gaps where the row above has text."""
    before = last = next(rows, None)
    if before is None or last is None:
        return
    for row in rows:
        yield last
        before, last = last, row
    label, *sums = filter(None, last[1])
    has_gap = any(above and not cell for above, cell in zip(before[1], last[1], strict=False))
    only_numbers = all(re.fullmatch(r"\D{0,4}\d[\d\s.,']*\D{0,4}", cell) for cell in sums)
    if not (has_gap and only_numbers and label.rstrip(":").casefold() in words("totals")):
        yield last

"""CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
import sys
from collections.abc import Iterable

from babel.numbers import get_decimal_symbol

# Signed numbers and phone numbers can call nothing, and stay as they are.
_FORMULA = re.compile(r"\s*(?:[=@]|[+-](?![\d\s()./-]*$|[\d.]+[eE][+-]?\d+$))")
# A spreadsheet that expects another separator begins a new cell inside ours, whatever the quotes.
_INNER_FORMULA = re.compile(r'([,;])(?=[ "]*[=@+-])')


def print_csv(rows: Iterable[Iterable[str]]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    cells = ([cell.replace("\r", "") for cell in row] for row in rows)
    writer.writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in cells)


def spreadsheet_csv(rows: Iterable[Iterable[str | float | None]], locale: str) -> bytes:
    """A file that opens with a double click: with a byte order mark, and semicolons where numbers have a comma."""
    point, file = get_decimal_symbol(locale), io.StringIO()

    def written(cell: str | float | None) -> str:
        if not isinstance(cell, str):
            return "" if cell is None else str(cell).replace(".", point)
        text = _INNER_FORMULA.sub(r"\1'", " ".join(cell.split()))
        # A phone number would be worked out as a sum, or lose its plus.
        return f"'{text}" if text.lstrip('" ').startswith(("=", "@", "+", "-")) else text

    csv.writer(file, delimiter=";" if point == "," else ",").writerows(map(written, row) for row in rows)
    return file.getvalue().encode("utf-8-sig", errors="replace")

"""Tables in the terminal, for `gastgraph chat`."""

from collections.abc import Sequence
from pathlib import Path

from actions.downloads import operators_downloads, public_downloads
from bot.tracker import Json
from gastgraph.storage.safe_csv import spreadsheet_csv
from shapes.errors import InputError

_ROWS = 20
_WIDTH = 40


def table_lines(table: Json | None) -> list[str]:
    if not table:
        return []
    rows = [table["columns"], *table["rows"][:_ROWS]]
    cells = [["" if cell is None else " ".join(str(cell).split())[:_WIDTH] for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    numeric = [any(isinstance(cell, int | float) for cell in column) for column in zip(*rows, strict=True)]

    def line(row: Sequence[str]) -> str:
        padded = (
            f"{cell:{'>' if right else '<'}{width}}" for cell, width, right in zip(row, widths, numeric, strict=True)
        )
        return f"  {'  '.join(padded)}".rstrip()

    cut = [f"  … `:csv FILE` saves all {table['total_rows']:,} rows."] if table["total_rows"] > _ROWS else []
    return ["", *map(line, cells), *cut]


def save_table(table: Json | None, name: str, state: Path) -> Path:
    key = Path(table["csv"]).stem if table else ""
    if not (kept := public_downloads(state).get(key) or operators_downloads(state).get(key)):
        raise InputError("the last answer has no table")
    file = Path(name or f"figures-{key[:8]}.csv").expanduser()
    try:
        with file.open("xb") as written:
            written.write(spreadsheet_csv(kept[1], kept[0]))
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", file=file, remedy="Give another name.") from error
    return file

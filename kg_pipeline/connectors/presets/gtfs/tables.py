"""The tables of a feed, from a zip or a folder."""

import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TypeVar

from kg_pipeline.formats.files import MEGABYTE
from kg_pipeline.formats.tables import column_key, read_table
from shapes.errors import InputError

MAX_UNPACKED = 2048 * MEGABYTE
_NAMES = ("agency", "stops", "routes", "trips", "stop_times", "calendar", "calendar_dates", "frequencies", "transfers")
Row = TypeVar("Row")


@dataclass(frozen=True)
class Tables:
    files: Mapping[str, Path]

    def rows(
        self, name: str, read: Callable[..., Row], required: Sequence[str] = (), optional: Sequence[str] = ()
    ) -> Iterator[Row]:
        """`read` gets each row's cells in the order asked for. A table that the feed lacks has no rows."""
        if name not in self.files or not self.files[name].stat().st_size:
            return
        table = read_table(self.files[name], [*required, *optional])
        positions = {column_key(column): position for position, column in enumerate(table.header)}
        if missing := [column for column in required if column_key(column) not in positions]:
            raise InputError(f"has no column {missing[0]}", file=f"{name}.txt", remedy="GTFS requires it.")
        wanted = [positions.get(column_key(column)) for column in (*required, *optional)]
        for line, cells in table.rows:
            try:
                yield read(*["" if position is None else cells[position] for position in wanted])
            except ValueError as error:
                raise InputError(f"not valid GTFS: {error}", file=f"{name}.txt", place=f"line {line}") from error


def whole_number(cell: str, blank: int | None = None) -> int:
    """Data tools write "2.0" in a column that has blank cells."""
    if (digits := cell.removesuffix(".0")).isdecimal():
        return int(digits)
    if cell or blank is None:
        raise ValueError(f'"{cell}" is not a whole number')
    return blank


def open_tables(files: Sequence[Path], scratch: Path) -> Tables:
    if len(files) == 1 and zipfile.is_zipfile(files[0]):
        found = _unpack(files[0], scratch)
    else:
        found = {name: file for file in files if (name := _table_name(file.name))}
    if "stops" not in found:
        raise InputError("no GTFS feed: it has no stops.txt", file=files[0], remedy="Name its zip file or its folder.")
    return Tables(found)


def _table_name(file_name: str) -> str | None:
    path = PurePosixPath(file_name.lower())
    return path.stem if path.stem in _NAMES and path.suffix in (".txt", ".csv") else None


def _unpack(archive: Path, scratch: Path) -> dict[str, Path]:
    try:
        with zipfile.ZipFile(archive) as packed:
            members = {name: member for member in packed.infolist() if (name := _table_name(member.filename))}
            if sum(member.file_size for member in members.values()) > MAX_UNPACKED:
                raise InputError(f"unpacks to more than {MAX_UNPACKED // MEGABYTE:,} MB", file=archive)
            for name, member in members.items():
                with packed.open(member) as source, (scratch / f"{name}.txt").open("wb") as target:
                    shutil.copyfileobj(source, target)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise InputError(f"cannot be unpacked: {error}", file=archive, remedy="Fetch it again.") from error
    return {name: scratch / f"{name}.txt" for name in members}

"""Recognises a CSV file that was cut inside a row, by comparing it with the last good one."""

from collections.abc import Iterator
from pathlib import Path
from shutil import copyfile

from kg_pipeline.files import digest
from kg_pipeline.formats.files import MEGABYTE, open_text
from kg_pipeline.ingest.fetch import Feed

_SUFFIXES = (".csv", ".tsv", ".txt")
_MAX_SIZE = 32 * MEGABYTE


def keep_tables(feed: Feed, folder: Path) -> None:
    for name, file in _tables(feed):
        copyfile(file, folder / name)


def find_cut(feed: Feed, kept: Path) -> tuple[Path, int] | None:
    """The file and its last line's number. `kept` holds the last good tables."""
    for name, file in _tables(feed):
        if (kept / name).exists() and not _ends_line(file) and _is_cut(lines := _lines(file), _lines(kept / name)):
            return file, len(lines)
    return None


def _is_cut(new: list[str], old: list[str]) -> bool:
    """Some programs write no last line break, so a last row that is new and lacks one takes two more signs."""
    rows = {line.strip() for line in old}
    if not new or not old or _is_ended(new[-1]) or not (last := new[-1].strip()) or last in rows:
        return False
    return _is_ended(old[-1]) + (len(new) < len(old)) + any(row.startswith(last) for row in rows) >= 2


def _ends_line(file: Path) -> bool:
    """Spares reading nearly all files."""
    with file.open("rb") as stream:
        stream.seek(max(0, file.stat().st_size - 1))
        return stream.read() in (b"\n", b"\r")


def _is_ended(line: str) -> bool:
    return line.endswith(("\n", "\r"))


def _lines(file: Path) -> list[str]:
    with open_text(file) as text:
        return [line for line in text if line.strip()]


def _tables(feed: Feed) -> Iterator[tuple[str, Path]]:
    for access, files in feed.files.items():
        for file in files:
            if file.suffix.lower() in _SUFFIXES and file.stat().st_size <= _MAX_SIZE:
                yield f"table-{digest(access, file.name)}", file

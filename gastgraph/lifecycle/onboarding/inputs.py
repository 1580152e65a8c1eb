"""The files that `init` is given, by name or in folders."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from gastgraph.settings import SETTINGS_FILE
from kg_pipeline.ingest.fetch import IGNORED_PREFIXES
from shapes.errors import InputError

MAX_FILES = 1000
_OWN = (SETTINGS_FILE, "feeds", "mappings", "shapes")


def files_in(given: Sequence[Path], destination: Path) -> list[Path]:
    """An unpacked timetable stays a folder."""
    found = (file for path in given for file in (_walk(path, destination.resolve()) if path.is_dir() else [path]))
    files = list(islice(found, MAX_FILES + 1))
    if len(files) > MAX_FILES:
        raise InputError(f"there are more than {MAX_FILES:,} files", remedy="Name a smaller folder.")
    return list(dict.fromkeys(files))


def _walk(folder: Path, destination: Path) -> Iterator[Path]:
    if not os.access(folder, os.R_OK | os.X_OK) or all((folder / it).is_file() for it in ("stops.txt", "routes.txt")):
        yield folder
        return
    is_own = folder.resolve() == destination and (folder / SETTINGS_FILE).exists()
    for path in sorted(folder.iterdir()):
        if path.name.startswith((*IGNORED_PREFIXES, "__MACOSX")) or (is_own and path.name in _OWN):
            continue
        if not path.is_dir() or path.is_symlink():
            yield path
        elif path.resolve() != destination:
            yield from _walk(path, destination)

"""Where a source's files come from. Later stages see only local files."""

import glob
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from kg_pipeline.files import digest, file_digest
from shapes.errors import InputError

# Hidden files, and the lock files and folder settings that office programs and Windows leave beside a feed.
IGNORED_PREFIXES = (".", "~$", "Thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Feed:
    files: Mapping[str, tuple[Path, ...]]  # by access name
    digest: str
    modified: datetime


def describe_feed(files: Mapping[str, tuple[Path, ...]]) -> Feed:
    try:
        contents = [(name, file.name, file_digest(file)) for name, found in files.items() for file in found]
        times = [file.stat().st_mtime for found in files.values() for file in found]
    except OSError as error:
        raise InputError(error.strerror or "cannot be read", file=error.filename) from error
    return Feed(files, digest(contents), datetime.fromtimestamp(max(times), UTC) if times else datetime.now(UTC))


def find_files(name: str, root: Path, named_in: Path) -> tuple[Path, ...]:
    """`name` is a file, a folder or a glob under `root`."""
    path = root / name
    if path.is_file():
        return (path,)
    # Path.glob takes no absolute patterns.
    matches = path.iterdir() if path.is_dir() else map(root.joinpath, glob.glob(name, root_dir=root, recursive=True))  # noqa: PTH207
    found = tuple(sorted(file for file in matches if file.is_file() and not file.name.startswith(IGNORED_PREFIXES)))
    if not found:
        remedy = f"It is named in {named_in}. Correct it there, or say with --feeds where the feeds are."
        raise InputError("the folder holds no file" if path.is_dir() else "no such feed", file=path, remedy=remedy)
    return found

"""What each thing in a destination folder is to a backup."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from fnmatch import fnmatchcase
from pathlib import Path

from gastgraph.storage import removals, senders
from gastgraph.storage.record_contents import SET_ASIDE, is_record_file
from kg_pipeline.record import location

STATE = Path(location.STATE)


class Kind(Enum):
    OWN = auto()  # the destination's own files
    DURABLE = auto()  # state that is copied as it is
    RECORD = auto()  # databases and pointers, which are exported
    RELEASE = auto()  # only the current one is taken
    DISPOSABLE = auto()  # made again when it is needed
    PRIVATE = auto()  # secrets, and other tools' folders: never taken, and left in place by a restore
    UNKNOWN = auto()  # taken, since losing it could be worse


# Backups of earlier versions may hold these.
_ONCE_TAKEN = (".envrc", ".envrc.*", ".direnv", ".netrc", ".pgpass")
_PRIVATE = (".env", ".env.*", "*.env", *_ONCE_TAKEN, ".git", ".hg", ".venv*", "lost+found", f"{SET_ASIDE}*")
_DISPOSABLE = (".*.draft", "__pycache__")
_IN_STATE = {
    "views": Kind.DURABLE,
    "operators": Kind.DURABLE,
    "holds.json": Kind.DURABLE,
    "trend.json": Kind.DURABLE,
    "last-build.json": Kind.DURABLE,
    "last-refusal.json": Kind.DURABLE,
    "overlay.json": Kind.DURABLE,
    "findings.jsonl": Kind.DURABLE,
    "demo.json": Kind.DURABLE,
    "uploads": Kind.DURABLE,
    "replaced": Kind.DURABLE,
    senders.KEY_FILE: Kind.DURABLE,
    "schedules": Kind.RECORD,
    "language-model": Kind.RECORD,
    "releases": Kind.RELEASE,
    "cache": Kind.DISPOSABLE,
    "cluster": Kind.DISPOSABLE,
    "downloads": Kind.DISPOSABLE,
    "locks": Kind.DISPOSABLE,
    "moving.draft": Kind.DISPOSABLE,
    "open": Kind.DISPOSABLE,
    "quality": Kind.DISPOSABLE,
    "tables": Kind.DISPOSABLE,
    "token": Kind.PRIVATE,
    "first-link.txt": Kind.PRIVATE,
    removals.FOLDER: Kind.PRIVATE,
}


def kind_of(path: Path) -> Kind:
    """`path` is relative to the destination folder."""
    if _has_part(path, _DISPOSABLE):
        return Kind.DISPOSABLE
    if not path.is_relative_to(STATE):
        return Kind.PRIVATE if _has_part(path, _PRIVATE) else Kind.OWN
    parts = path.parts[1:]
    if parts and is_record_file(Path(*parts)):
        return Kind.RECORD
    if not (parts := parts[2:] if parts[:1] == ("views",) else parts):
        return Kind.DURABLE
    return Kind.PRIVATE if _has_part(Path(parts[0]), _PRIVATE) else _IN_STATE.get(parts[0], Kind.UNKNOWN)


def was_once_taken(path: Path) -> bool:
    return _has_part(path, _ONCE_TAKEN) and not path.is_relative_to(STATE)


def walk(root: Path, start: Path, is_wanted: Callable[[Path], bool]) -> Iterator[Path]:
    """What lies below `start`, relative to `root`. Links are followed, unless they lead back to where they lie."""
    try:
        names = sorted(entry.name for entry in (root / start).iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return
    for path in filter(is_wanted, (start / name for name in names)):
        if not (root / path).is_dir():
            yield path
        elif not any((root / above).resolve().is_relative_to((root / path).resolve()) for above in path.parents):
            yield path
            yield from walk(root, path, is_wanted)


def _has_part(path: Path, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(part, pattern) for part in path.parts for pattern in patterns)

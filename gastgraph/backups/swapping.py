"""Puts a restored destination in the place of what was there, by renaming alone."""

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from gastgraph.backups.contents import STATE, Kind, kind_of
from gastgraph.settings import SETTINGS_FILE
from gastgraph.storage.record_contents import SET_ASIDE
from kg_pipeline.files import flush_to_disk


def displaced_in(folder: Path, root: Path) -> list[Path]:
    """What a restore displaces in `root`, which is the destination folder or its state. The settings come first."""

    def stays(path: Path) -> bool:
        is_draft = path.name.startswith(".") and path.suffix == ".draft"
        return is_draft or path in (STATE, STATE / "locks") or kind_of(path) is Kind.PRIVATE

    found = (entry for entry in root.glob("*") if not stays(entry.relative_to(folder)))
    return sorted(found, key=lambda entry: entry.name != SETTINGS_FILE)


@contextmanager
def swapped(folder: Path, staged: Mapping[Path, Path]) -> Iterator[list[Path]]:
    """Yields the folders that hold what was displaced. If the block fails, all is put back.

    `staged` gives the new content of the destination folder, then of its state, which may be another file system.
    The settings leave first and arrive last, so no command takes a half-filled folder for a destination.
    """
    name, set_aside = f"{SET_ASIDE}{datetime.now(UTC):%Y%m%d-%H%M%S-%f}", []
    with ExitStack() as undo:
        for root in staged:
            if displaced := displaced_in(folder, root):
                (aside := root / name).mkdir(mode=0o700)
                undo.callback(_remove_if_empty, aside)
                undo.callback(_put_back, aside, root)
                _move(displaced, aside)
                set_aside.append(aside)
        for root, new in reversed([*staged.items()]):
            undo.callback(_take_out, folder, root, new)
            _move(_settings_last(new), root)
        yield set_aside
        undo.pop_all()
    for aside in set_aside:
        _return_private(folder, aside)


def _return_private(folder: Path, aside: Path) -> None:
    """Such as a view's token or `feeds/.git`. No backup holds them, so they must not be deleted with the rest."""
    for parent, folders, files in os.walk(aside):
        for entry in (Path(parent, name) for name in (*folders, *files)):
            place = aside.parent / entry.relative_to(aside)
            if kind_of(place.relative_to(folder)) is Kind.PRIVATE:
                with suppress(FileExistsError, NotADirectoryError):  # the backup has a file in its folder's place
                    place.parent.mkdir(parents=True, exist_ok=True)
                    _move([entry], place.parent)


def _settings_last(folder: Path) -> list[Path]:
    return sorted(folder.iterdir(), key=lambda entry: entry.name == SETTINGS_FILE)


def _put_back(aside: Path, root: Path) -> None:
    _move(_settings_last(aside), root)


def _take_out(folder: Path, root: Path, new: Path) -> None:
    _move(displaced_in(folder, root), new)


def _move(entries: list[Path], target: Path) -> None:
    for entry in entries:
        entry.rename(target / entry.name)
        flush_to_disk(target)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()

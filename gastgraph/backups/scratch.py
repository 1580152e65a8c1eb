"""Folders for work in progress, and errors that name the user's own path instead of such a folder."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from shapes.errors import InputError


@contextmanager
def scratch(folder: Path, stands_for: Path) -> Iterator[Path]:
    """Empty and private. The caller holds a lock, so what lies there was left by a run that was killed."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    try:
        yield folder
    except InputError as error:
        if error.file and Path(error.file).is_relative_to(folder):
            error.file = stands_for / Path(error.file).relative_to(folder)
        raise
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def naming_file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(error.strerror or str(error), file=error.filename, remedy="Nothing was changed.") from error

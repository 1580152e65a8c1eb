"""What commands write: files into a folder that the user has named, and text to the terminal."""

from collections.abc import Mapping
from pathlib import Path

from kg_pipeline.files import replace_file
from shapes.errors import InputError


def write_files(folder: Path, files: Mapping[str, str], *, force: bool) -> None:
    """Without `force`, it writes nothing if one of the files exists with another content."""
    contents = {folder / path: text.encode() for path, text in files.items()}
    try:
        for file, content in contents.items():
            if not force and file.exists() and file.read_bytes() != content:
                raise InputError("exists already", file=file, remedy="Choose another folder, or give --force.")
        for file, content in contents.items():
            replace_file(file, content)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", file=error.filename) from error


def printable(text: str) -> str:
    """A guest's or a feed's text must not steer the terminal."""
    return "".join(char for char in text if char.isprintable() or char in "\n\u00a0\u202f")

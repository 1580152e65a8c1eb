"""Opening a user's file, and the limits that all readers share."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from shapes.errors import InputError

MEGABYTE = 1 << 20
STREAM_ABOVE = 8 * MEGABYTE
MAX_IN_MEMORY = 128 * MEGABYTE
ZIP_SIGNATURE = b"PK\x03\x04"
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]  # in order of preference


@contextmanager
def open_bytes(path: Path) -> Iterator[BinaryIO]:
    try:
        stream = path.open("rb")
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror})", file=path, remedy="Check the path.") from None
    with stream:
        yield stream


@contextmanager
def open_text(path: Path, encoding: str | None = None) -> Iterator[TextIO]:
    """The file's text without a byte order mark, with line ends as they are."""
    encoding = encoding or encoding_of(path)
    with open_bytes(path) as stream:
        try:
            text = io.TextIOWrapper(stream, encoding, newline="")
            if text.read(1) != "\ufeff":
                text.seek(0)
            yield text
        except UnicodeError as error:
            raise InputError(f"is not {encoding} text ({error})", file=path, remedy="Save it as UTF-8.") from None


def encoding_of(path: Path) -> str:
    """Judged by the first block that is not plain ASCII, however late in the file it comes."""
    with open_bytes(path) as stream:
        blocks = iter(lambda: stream.read(1 << 16) + stream.readline(MAX_IN_MEMORY), b"")
        sample = next((block for block in blocks if not block.isascii()), b"")
    with suppress(UnicodeDecodeError):
        sample.decode()
        return _ENCODINGS[0]
    from charset_normalizer import from_bytes  # slow to load

    sample = sample[:2] if sample.startswith((b"\xff\xfe", b"\xfe\xff")) else sample
    matches = from_bytes(sample, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    return min((name for match in matches for name in match.could_be_from_charset), key=_ENCODINGS.index)


def size_of(path: Path) -> int:
    with open_bytes(path) as stream:
        return stream.seek(0, io.SEEK_END)


def require_size(path: Path, limit: int, remedy: str) -> None:
    if size_of(path) > limit:
        raise InputError(f"is larger than the {limit // MEGABYTE} MB that are read at once", file=path, remedy=remedy)

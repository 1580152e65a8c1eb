"""Takes keys out of a downloaded zip, such as a workbook or a timetable."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

from kg_pipeline.formats.files import MEGABYTE
from kg_pipeline.keys import Keys

_BLOCK = 8 * MEGABYTE


def unpacked_size(content: bytes) -> int:
    with suppress(zipfile.BadZipFile):
        return sum(member.file_size for member in zipfile.ZipFile(BytesIO(content)).infolist())
    return 0


def without_keys(content: bytes, keys: Keys) -> bytes:
    """An archive that holds none stays as it is. So does a damaged one: its reader will say what is wrong."""
    with suppress(zipfile.BadZipFile, zlib.error, RuntimeError, EOFError), zipfile.ZipFile(BytesIO(content)) as old:
        if any(keys.scrub(block) != block for member in old.infolist() for block in _blocks(old, member)):
            with zipfile.ZipFile(packed := BytesIO(), "w") as new:
                for member in old.infolist():
                    entry = zipfile.ZipInfo(member.filename, member.date_time)
                    entry.compress_type, entry.file_size = zipfile.ZIP_DEFLATED, member.file_size
                    with new.open(entry, "w") as stream:
                        stream.writelines(map(keys.scrub, _blocks(old, member)))
            return packed.getvalue()
    return content


def _blocks(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    """They end with a line, unless that is longer than a block."""
    with archive.open(member) as stream:
        yield from iter(lambda: stream.read(_BLOCK) + stream.readline(_BLOCK), b"")

"""The backup file: a ZIP archive whose `backup.json` gives the format, and the size and checksum of each file."""

import hashlib
import json
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import IO, Annotated, Literal
from urllib.parse import quote, unquote_to_bytes

from pydantic import AwareDatetime, BaseModel, Field

from kg_pipeline.claims.findings import printable
from kg_pipeline.disk import is_disk_full
from kg_pipeline.files import flush_to_disk
from shapes.errors import InputError

FORMAT = 1
INDEX = "backup.json"
MAX_INDEX_BYTES = 100_000_000
_CONTENT = "destination/"
_PACKED_ALREADY = (".gz", ".sst", ".zip", ".xlsx", ".parquet")
_CHUNK = 1 << 20
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, LookupError, ValueError, TypeError, RuntimeError, OSError)


class Entry(BaseModel):
    mode: Annotated[int, Field(ge=0, le=0o777)]
    modified: Annotated[int, Field(gt=-(2**63), lt=2**63)]  # in nanoseconds; a feed's is its as-of time
    size: Annotated[int, Field(ge=0)] = 0
    sha256: str | None = None  # None for a folder


class Index(BaseModel):
    format: Literal[1]
    gastgraph: str
    made_at: AwareDatetime
    origin: str  # the destination folder
    entries: dict[str, Entry]

    def paths(self) -> dict[Path, Entry]:
        return {path_of(name): entry for name, entry in self.entries.items()}

    @property
    def size(self) -> int:
        return sum(entry.size for entry in self.entries.values())


def name_of(path: Path) -> str:
    """A file's name need not be UTF-8, but a name in the archive must."""
    return re.sub("[%\udc80-\udcff]", lambda found: quote(os.fsencode(found[0])), path.as_posix())


def path_of(name: str) -> Path:
    return Path(os.fsdecode(unquote_to_bytes(name)))


class Writer:
    def __init__(self, archive: zipfile.ZipFile, origin: Path) -> None:
        self._archive, now = archive, datetime.now(UTC)
        self.index = Index(format=1, gastgraph=version("gastgraph"), made_at=now, origin=name_of(origin), entries={})

    def add(self, path: Path, source: Path) -> None:
        """A file, or a folder without what is in it."""
        if (name := name_of(path)) in self.index.entries:
            return
        if source.is_dir():
            self.index.entries[name] = _entry(source.stat())
            return
        self._archive.compression = zipfile.ZIP_STORED if path.suffix in _PACKED_ALREADY else zipfile.ZIP_DEFLATED
        with source.open("rb") as given, self._archive.open(_CONTENT + name, "w", force_zip64=True) as packed:
            entry = self.index.entries[name] = _entry(os.fstat(given.fileno()))
            entry.sha256, entry.size = _copy(given, packed), given.tell()


@contextmanager
def writing(file: Path, origin: Path) -> Iterator[Writer]:
    file.touch(mode=0o600, exist_ok=False)
    with zipfile.ZipFile(file, "w", compresslevel=1) as archive:
        yield (writer := Writer(archive, origin))
        archive.writestr(INDEX, writer.index.model_dump_json(indent=1), zipfile.ZIP_DEFLATED)
    flush_to_disk(file)


class Reader:
    def __init__(self, archive: zipfile.ZipFile, file: Path) -> None:
        self._archive, self.file = archive, file
        with _unless_damaged(file):
            if archive.getinfo(INDEX).file_size > MAX_INDEX_BYTES:
                raise InputError(f"its {INDEX} has more than {MAX_INDEX_BYTES:,} bytes", file=file)
            stored = json.loads(self._open(INDEX).read(MAX_INDEX_BYTES))
            if (found := int(stored["format"])) != FORMAT:
                problem = f"has format {found}, but this version reads format {FORMAT}"
                raise InputError(problem, file=file, remedy="Upgrade Gastgraph.")
            self.index = Index.model_validate(stored)
            for name, entry in self.index.entries.items():
                if (path := path_of(name)).is_absolute() or ".." in path.parts or not path.parts:
                    raise InputError(f"names `{printable(name)}`, which lies outside the destination", file=file)
                if entry.sha256 and archive.getinfo(_CONTENT + name).file_size != entry.size:
                    raise ValueError(name)

    def unpack(self, path: Path, entry: Entry, target: Path) -> None:
        """It makes no links, so nothing can lead out of the folder of `target`."""
        with _unless_damaged(self.file, name_of(path)):
            (target.parent if entry.sha256 else target).mkdir(parents=True, exist_ok=True)
            if entry.sha256:
                with self._open(_CONTENT + name_of(path)) as packed, target.open("xb") as stream:
                    if _copy(packed, stream) != entry.sha256:
                        raise ValueError(path)
            target.chmod(entry.mode | (stat.S_IRUSR if entry.sha256 else stat.S_IRWXU))

    def _open(self, name: str) -> IO[bytes]:
        if self._archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(name)  # the other methods unpack without a bound
        return self._archive.open(name)


@contextmanager
def reading(file: Path) -> Iterator[Reader]:
    if not file.is_file():
        raise InputError("no such file", file=file, remedy="Name the backup first, then the destination folder.")
    with file.open("rb") as stream:
        with _unless_damaged(file):
            archive = zipfile.ZipFile(stream)
        yield Reader(archive, file)


@contextmanager
def _unless_damaged(file: Path, place: str = "") -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        if is_disk_full(error) or isinstance(error, PermissionError):
            raise
        problem, remedy = "damaged, cut short, or no Gastgraph backup", "Nothing was changed. Take another copy."
        raise InputError(problem, file=file, place=printable(place), remedy=remedy) from error


def _entry(status: os.stat_result) -> Entry:
    return Entry(mode=status.st_mode & 0o777, modified=status.st_mtime_ns)


def _copy(source: IO[bytes], target: IO[bytes]) -> str:
    checksum = hashlib.sha256()
    while chunk := source.read(_CHUNK):
        checksum.update(chunk)
        target.write(chunk)
    return checksum.hexdigest()

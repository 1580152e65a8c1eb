"""Digests, and files that are either whole or absent."""

import fcntl
import gzip
import hashlib
import os
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import BinaryIO

import shapes
from kg_pipeline.terms import Triple
from shapes.language_files import files_of_all_languages

GRAPH_FILE = "graph.nt.gz"  # the served graph, in the fusion part
_READ_AT_ONCE = 2**20


def digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:24]


def text_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def sha256_of(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def file_digest(file: Path) -> str:
    return sha256_of(file)[:24]


@cache
def code_digest() -> str:
    """Changes with the pipeline's code and the built-in shapes, so that an upgrade never reuses a stale result."""
    pipeline, shared = Path(__file__).parent, Path(shapes.__file__).parent
    files = [*pipeline.rglob("*.py"), *pipeline.rglob("*.yml"), *shared.glob("*.py"), *shared.glob("builtin/*.ttl")]
    files += [file for topic in ("values", "duplicates") for file in files_of_all_languages(topic)]
    return digest(*map(file_digest, sorted(files)))


@contextmanager
def _descriptor_of(path: Path) -> Iterator[int]:
    """Unlike `open`, this takes a folder too."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def flush_to_disk(path: Path) -> None:
    with _descriptor_of(path) as descriptor:
        os.fsync(descriptor)


def replace_file(file: Path, content: bytes, mode: int | None = None) -> None:
    """Readers see the old content or the new, whenever the writer dies."""
    if file.exists() and file.read_bytes() == content and not _draft_of(file).exists():
        return
    with replacing(file, mode) as stream:
        stream.write(content)


@contextmanager
def replacing(file: Path, mode: int | None = None) -> Iterator[BinaryIO]:
    """What is written takes the file's place, on disk, if the block ends well. One writer per folder at a time.

    A link stays a link, and the file keeps its owner and, unless one is given, its mode.
    """
    file = file.resolve()
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft_of(file)
    with _descriptor_of(file.parent) as folder:
        fcntl.flock(folder, fcntl.LOCK_EX)
        draft.unlink(missing_ok=True)
        try:
            with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, mode or 0o666)) as stream:
                if mode is None and file.exists():
                    _inherit(file.stat(), stream.fileno())
                yield stream
            flush_to_disk(draft)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
        flush_to_disk(file.parent)


def _draft_of(file: Path) -> Path:
    return file.with_name(f".{file.name}.draft")


def _inherit(earlier: os.stat_result, descriptor: int) -> None:
    with suppress(OSError):  # only root may give a file away, and some file systems know no modes
        os.fchmod(descriptor, stat.S_IMODE(earlier.st_mode))
        os.fchown(descriptor, earlier.st_uid, earlier.st_gid)


def link_or_copy(file: Path, target: Path) -> None:
    try:
        os.link(file, target)
    except OSError:  # a file system without hard links
        shutil.copyfile(file, target)


def write_graph(file: Path, lines: Iterable[str]) -> str:
    """Write gzipped N-Triples and return the digest of the text."""
    content = "".join(lines).encode()
    file.write_bytes(gzip.compress(content, compresslevel=1, mtime=0))
    return text_digest(content)


def graph_digest(file: Path) -> str:
    """That of the unpacked text."""
    with gzip.open(file) as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:24]


def read_graph(file: Path) -> Iterator[Triple]:
    with gzip.open(file) as stream:
        while content := stream.read(_READ_AT_ONCE) + stream.readline():
            yield from triples_in(content.decode())


def triples_in(text: str) -> list[Triple]:
    """Of lines of N-Triples, as the stages write them."""
    return [tuple(line.split(" ", 2)) for line in text.split(" .\n")[:-1]]  # type: ignore[misc]

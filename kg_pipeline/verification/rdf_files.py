"""RDF files as streams of triples. Named graphs are one graph, and literals keep their spelling."""

import gzip
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, cast

from pyoxigraph import Quad, RdfFormat, parse, serialize

from kg_pipeline.formats.files import MAX_IN_MEMORY, open_bytes, require_size
from kg_pipeline.formats.rdf_feed import read_rdf
from shapes.errors import InputError

_CHUNK = 20_000
_OTHER_NAMES = {"owl": RdfFormat.RDF_XML, "rdfs": RdfFormat.RDF_XML, "shacl": RdfFormat.TURTLE}


def format_of(file: Path) -> RdfFormat:
    extension = file.name.lower().removesuffix(".gz").rpartition(".")[2]
    if found := _OTHER_NAMES.get(extension) or RdfFormat.from_extension(extension):
        return RdfFormat.TURTLE if found == RdfFormat.N3 else found
    remedy = "Use .ttl, .nt, .nq, .trig, .rdf or .jsonld."
    raise InputError("its extension names no RDF format", file=file, remedy=remedy)


def read_triples(file: Path) -> Iterator[Sequence[str]]:
    return chain.from_iterable(_chunks(file))


def _chunks(file: Path) -> Iterator[list[list[str]]]:
    with open_bytes(file) as raw:
        syntax = format_of(file)
        with _translating_errors(file, syntax):
            quads = _quads(file, raw, syntax)
            # Writing a chunk out and splitting its lines is quicker than asking each term for its spelling.
            statements: Iterator[Any] = (quad.triple for quad in quads) if syntax.supports_datasets else quads
            while text := cast(bytes, serialize(islice(statements, _CHUNK), format=RdfFormat.N_TRIPLES)).decode():
                yield [line.split(" ", 2) for line in text[:-3].split(" .\n")]


def _quads(file: Path, raw: IO[bytes], syntax: RdfFormat) -> Iterator[Quad]:
    base = file.resolve().as_uri()
    if syntax in (RdfFormat.JSON_LD, RdfFormat.RDF_XML):
        if RdfFormat.from_extension(file.suffix.lower()[1:]) != syntax:
            remedy = "Unpack it." if file.suffix.lower() == ".gz" else "Rename it to end in .rdf."
            raise InputError(f"{syntax.name} is not read under this name", file=file, remedy=remedy)
        require_size(file, MAX_IN_MEMORY, "Convert it to N-Triples or Turtle, which are streamed.")
        return read_rdf(file, base)
    stream = cast(IO[bytes], gzip.GzipFile(fileobj=raw)) if file.suffix.lower() == ".gz" else raw
    if stream.read(3) != BOM_UTF8:
        stream.seek(0)
    return parse(stream, syntax, base_iri=base)


@contextmanager
def _translating_errors(file: Path, syntax: RdfFormat) -> Iterator[None]:
    try:
        yield
    except SyntaxError as error:
        place = f"line {error.lineno}" if error.lineno else ""
        remedy = "Save it as UTF-8." if "UTF-8" in error.msg else ""
        raise InputError(f"not valid {syntax.name}: {error.msg}", file=file, place=place, remedy=remedy) from error
    except (OSError, EOFError, MemoryError, zlib.error) as error:
        raise InputError(f"cannot be read: {error}", file=file) from error


def with_lines(file: Path) -> Iterable[tuple[Quad, int]]:
    """Each statement of a Turtle file with the line that the parser had come to."""
    if format_of(file) != RdfFormat.TURTLE or file.suffix.lower() == ".gz":
        return ()
    reader = _LineReader(file.read_bytes().removeprefix(BOM_UTF8))
    quads = parse(cast(IO[bytes], reader), RdfFormat.TURTLE, base_iri=file.resolve().as_uri(), lenient=True)
    return ((quad, reader.line) for quad in quads)


class _LineReader:
    def __init__(self, content: bytes) -> None:
        self._lines, self._rest, self.line = iter(content.splitlines(keepends=True)), b"", 0

    def read(self, size: int) -> bytes:
        if not self._rest:
            self._rest = next(self._lines, b"")
            self.line += bool(self._rest)
        given, self._rest = self._rest[:size], self._rest[size:]
        return given

"""RDF files as streams of triples. Named graphs are one graph, and literals keep their spelling."""

import gzip
import zlib
from codecs import BOM_UTF8
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, cast

from pyoxigraph import Quad, RdfFormat, parse, serialize

from kg_pipeline.formats.files import MAX_IN_MEMORY, MEGABYTE, open_bytes, require_size, size_of
from kg_pipeline.second_core import has_second_core, made_ahead
from kg_pipeline.verification.ntriples import canonical_length, splitter
from shapes.errors import InputError
from shapes.namespaces import HTTP_SCHEMA, with_https

_Chunk = tuple[str, int]  # lines of canonical N-Triples, and their number

SECOND_CORE_ABOVE = 4 * MEGABYTE
_CHUNK = 2000  # statements
_BLOCK = 1 << 16  # bytes
_LONGEST_LINE = 1 << 20  # past this, the parser takes over
_OTHER_NAMES = {"owl": RdfFormat.RDF_XML, "rdfs": RdfFormat.RDF_XML, "shacl": RdfFormat.TURTLE}


def format_of(file: Path) -> RdfFormat:
    extension = file.name.lower().removesuffix(".gz").rpartition(".")[2]
    if found := _OTHER_NAMES.get(extension) or RdfFormat.from_extension(extension):
        return RdfFormat.TURTLE if found == RdfFormat.N3 else found
    remedy = "Use .ttl, .nt, .nq, .trig, .rdf or .jsonld."
    raise InputError("its extension names no RDF format", file=file, remedy=remedy)


def read_triples(file: Path) -> Iterator[Sequence[str]]:
    return iter(Selection(file, None, https=False, may_fork=False))


class Selection:
    """A file's triples with these predicates, or all. With `https`, schema.org has the graph's spelling."""

    def __init__(self, file: Path, predicates: Collection[str] | None, *, https: bool, may_fork: bool) -> None:
        self._file, self._split, self._https, self._may_fork = file, splitter(predicates), https, may_fork
        self.statements = 0  # read so far, with any predicate

    def __iter__(self) -> Iterator[Sequence[str]]:
        read = partial(_chunks, self._file)
        is_forked = self._may_fork and size_of(self._file) > SECOND_CORE_ABOVE and has_second_core()
        return chain.from_iterable(map(self._triples, made_ahead(read) if is_forked else read()))

    def _triples(self, chunk: _Chunk) -> Sequence[Sequence[str]]:
        text, lines = chunk
        self.statements += lines
        triples = self._split(text)
        return [list(map(with_https, of)) for of in triples] if self._https and HTTP_SCHEMA in text else triples


def _chunks(file: Path) -> Iterator[_Chunk]:
    """Writing statements out and splitting the lines is quicker than asking each term for its spelling."""
    with open_bytes(file) as raw:
        syntax = format_of(file)
        with _translating_errors(file, syntax):
            if syntax == RdfFormat.N_TRIPLES:
                yield from _by_lines(file, raw)
            else:
                yield from _written(_quads(file, raw, syntax), syntax)


def _written(quads: Iterator[Quad], syntax: RdfFormat) -> Iterator[_Chunk]:
    statements: Iterator[Any] = (quad.triple for quad in quads) if syntax.supports_datasets else quads
    while text := cast(bytes, serialize(islice(statements, _CHUNK), format=RdfFormat.N_TRIPLES)):
        yield text.decode(), text.count(b"\n")


def _by_lines(file: Path, raw: IO[bytes]) -> Iterator[_Chunk]:
    """The parser gets a block from its first unusual line on. At a fault it starts over, to say in which line."""
    syntax, stream, given = RdfFormat.N_TRIPLES, _unpacked(file, raw), 0
    with suppress(SyntaxError, UnicodeDecodeError):
        while len(block := stream.read(_BLOCK) + stream.readline(_LONGEST_LINE)) < _BLOCK + _LONGEST_LINE:
            if not (text := block.decode()):
                return
            if (length := canonical_length(text)) < len(text):
                text = text[:length] + "".join(of for of, _ in _written(parse(text[length:], syntax), syntax))
            if lines := text.count("\n"):
                given += lines
                yield text, lines
    raw.seek(0)
    yield from _written(islice(_quads(file, raw, syntax), given, None), syntax)


def _quads(file: Path, raw: IO[bytes], syntax: RdfFormat) -> Iterator[Quad]:
    base = file.resolve().as_uri()
    if syntax in (RdfFormat.JSON_LD, RdfFormat.RDF_XML):
        from kg_pipeline.formats.rdf_feed import read_rdf  # loads lxml

        if RdfFormat.from_extension(file.suffix.lower()[1:]) != syntax:
            remedy = "Unpack it." if file.suffix.lower() == ".gz" else "Rename it to end in .rdf."
            raise InputError(f"{syntax.name} is not read under this name", file=file, remedy=remedy)
        require_size(file, MAX_IN_MEMORY, "Convert it to N-Triples or Turtle, which are streamed.")
        return read_rdf(file, base)
    return parse(_unpacked(file, raw), syntax, base_iri=base)


def _unpacked(file: Path, raw: IO[bytes]) -> IO[bytes]:
    stream = cast(IO[bytes], gzip.GzipFile(fileobj=raw)) if file.suffix.lower() == ".gz" else raw
    if stream.read(3) != BOM_UTF8:
        stream.seek(0)
    return stream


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

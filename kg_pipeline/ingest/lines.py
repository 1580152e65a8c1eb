"""A source's statements as lines of canonical N-Triples in UTF-8, which sort as their text does."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from pyoxigraph import Quad, RdfFormat, Triple, parse

from kg_pipeline.blocks import Text
from kg_pipeline.verification.ntriples import canonical_length
from shapes.namespaces import HTTP_SCHEMA, with_https

_OF_ONE_SUBJECT = re.compile(rb"([^ ]++) .*+\n(?:\1 .*+\n)*+")


def quad_lines(quads: Iterable[Quad]) -> list[bytes]:
    """A source is one graph, whichever graphs its feed or mapping names. Statements about statements are not read."""
    spell = lru_cache(maxsize=1024)(lambda term: with_https(str(term)))
    return [
        f"{spell(quad.subject)} {spell(quad.predicate)} {with_https(str(value))} .\n".encode()
        for quad in quads
        if not isinstance(value := quad.object, Triple)
    ]


def mapped_lines(chunks: Iterable[bytes]) -> list[bytes]:
    """Of a mapping's N-Quads, most of which need no parser."""
    lines: list[bytes] = []
    for chunk in chunks:
        text = chunk.decode()
        done = 0 if HTTP_SCHEMA in text else canonical_length(text)
        rest = text[done:].encode()
        lines += chunk[: len(chunk) - len(rest)].splitlines(keepends=True)
        lines += quad_lines(parse(rest, RdfFormat.N_QUADS)) if rest else ()
    return lines


def sorted_text(lines: Iterable[bytes]) -> bytes:
    """With each line once."""
    return b"".join(line for line, _ in groupby(sorted(lines)))


def subjects_in(text: bytes) -> Iterator[Text]:
    """Of sorted lines."""
    return ((found[1].decode(), found[0].decode()) for found in _OF_ONE_SUBJECT.finditer(text))

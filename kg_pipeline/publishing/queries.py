"""Runs a user's own SPARQL over a release."""

import gzip
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import accumulate
from typing import Any

from pyoxigraph import Literal, NamedNode, QueryBoolean, QuerySolutions, QueryTriples, RdfFormat, Store

from kg_pipeline.fusion.named_graphs import NAMED_GRAPHS
from kg_pipeline.ingest.snapshot import LASTING_FILE
from kg_pipeline.reader import Release
from kg_pipeline.release.provenance import PROVENANCE_FILE, PROVENANCE_GRAPH, source_graph
from kg_pipeline.terms import PREFIXES
from shapes.errors import InputError

MAX_QUERY_LENGTH = 20_000
MAX_QUERY_DEPTH = 50
_UPDATE = re.compile(r"\b(INSERT|DELETE|LOAD|CLEAR|DROP|CREATE|COPY|MOVE|ADD)\b", re.IGNORECASE)
_ESCAPED_LETTER = re.compile(r"\\(?:u|U0000)(00[4-7][0-9A-Fa-f])")


@contextmanager
def evaluated(
    release: Release, sparql: str, now: datetime, **dataset: Any
) -> Iterator[QuerySolutions | QueryBoolean | QueryTriples]:
    """The named graphs are loaded only for a query that can reach them."""
    check_query(sparql)
    with release.store(now) as store:
        if dataset or _uses_keyword(sparql, "graph") or _uses_keyword(sparql, "from"):
            _load_named_graphs(release, store)
        yield store.query(sparql, prefixes=PREFIXES, **dataset)


def run_query(release: Release, sparql: str, now: datetime) -> Iterator[list[str]]:
    """A header, then the rows."""
    with evaluated(release, sparql, now) as result:
        if isinstance(result, QueryBoolean):
            yield from (["result"], [str(bool(result)).lower()])
        elif isinstance(result, QuerySolutions):
            yield [variable.value for variable in result.variables]
            yield from ([cell_text(term) for term in solution] for solution in result)
        else:
            yield ["subject", "predicate", "object"]
            yield from ([cell_text(term) for term in triple] for triple in result)


def check_query(sparql: str) -> None:
    depths = accumulate((char in "({[") - (char in ")}]") for char in sparql)
    if len(sparql) > MAX_QUERY_LENGTH or max(depths, default=0) > MAX_QUERY_DEPTH:
        raise InputError(f"a query may have {MAX_QUERY_LENGTH:,} characters and {MAX_QUERY_DEPTH} levels of brackets")
    error = _syntax_error(_misspell(sparql, "service"))
    if error and _misspell(sparql, "service") != sparql and re.search(r"(?<![?$/:\w])service\b", sparql, re.IGNORECASE):
        raise InputError("SERVICE is refused", place="query", remedy="A query reads only this destination's release.")
    if error and _UPDATE.search(sparql) and not re.search(r"\b(SELECT|ASK)\b", sparql, re.IGNORECASE):
        raise InputError("updates are refused", place="query", remedy="Change the feed or mapping, and build.")
    if error:
        # The parser ends with the ranges of characters that it would accept, which help nobody.
        raise InputError(f"not valid SPARQL: {error.split(', [')[0][:200]}", place="query")


def _uses_keyword(sparql: str, keyword: str) -> bool:
    return _syntax_error(_misspell(sparql, keyword)) is not None


def _misspell(sparql: str, keyword: str) -> str:
    """Misspell a word everywhere. That breaks the query only if the parser itself takes the word for a keyword."""
    plain = _ESCAPED_LETTER.sub(
        lambda found: letter if (letter := chr(int(found[1], 16))).isalpha() else found[0], sparql
    )
    return re.sub(keyword, lambda found: f"{found[0][:-1]}q", plain, flags=re.IGNORECASE)


def _syntax_error(sparql: str) -> str | None:
    try:
        Store().query(sparql, prefixes=PREFIXES)
    except (SyntaxError, RuntimeError) as error:
        return str(error)
    return None


def _load_named_graphs(release: Release, store: Store) -> None:
    files = {source_graph(of.id): release.part(f"source.{of.id}") / LASTING_FILE for of in release.manifest.sources}
    files |= {name: release.part("fusion") / file for name, file in NAMED_GRAPHS.items()}
    for name, file in (files | {PROVENANCE_GRAPH: release.part("provenance") / PROVENANCE_FILE}).items():
        store.bulk_load(gzip.decompress(file.read_bytes()), RdfFormat.N_TRIPLES, to_graph=NamedNode(name), lenient=True)


def cell_text(term: object) -> str:
    if isinstance(term, Literal | NamedNode):
        return term.value
    return "" if term is None else str(term)

"""A store's answers, proved whole and spelled as the embedded store spells them."""

import json
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pyoxigraph import (
    Literal,
    NamedNode,
    Quad,
    QueryResultsFormat,
    QuerySolution,
    QuerySolutions,
    Store,
    parse_query_results,
)

from kg_pipeline.release.outside.portable import Select
from kg_pipeline.release.outside.protocol import Client, StoreError, Unanswered, row_limit_error
from shapes.namespaces import GG, XSD

# A store may cut results off without a sign. From this many rows on, it is asked how many there should be.
ROWS_WITHOUT_COUNT = 100
_AS_WRITTEN = {XSD + "string", XSD + "anyURI"}
# Virtuoso rounds a double to six digits, makes seconds of a duration, and gives geometries a type of its own.
_EXACT = {XSD + name for name in ("boolean", "integer", "decimal", "dateTime", "date", "time", "gYear")}
_MALFORMED = (KeyError, TypeError, AttributeError, IndexError, ValueError, SyntaxError)


def select(client: Client, query: Select, seconds: float, graphs: Sequence[str] = ()) -> list[QuerySolution]:
    deadline = time.monotonic() + seconds
    rows = _solutions(client.query(query.text, seconds, graphs), query.variables)
    if len(rows) >= ROWS_WITHOUT_COUNT and count(client, query, deadline - time.monotonic(), graphs) != len(rows):
        raise row_limit_error(len(rows))
    return rows


def count(client: Client, query: Select, seconds: float, graphs: Sequence[str] = ()) -> int:
    sparql = f"{query.prologue} SELECT (COUNT(*) AS ?rowsInAll) {{ {{ {query.body}\n}} }}"
    answer = client.query(sparql, seconds, graphs)
    try:
        return int(answer["results"]["bindings"][0]["rowsInAll"]["value"])
    except _MALFORMED as error:
        raise _malformed() from error


def check_row_limit(client: Client, seconds: float) -> None:
    """Refuses a store that cuts off even the results that are too short to be counted."""
    numbers = " ".join(map(str, range(ROWS_WITHOUT_COUNT)))
    rows = _solutions(client.query(f"SELECT ?n {{ VALUES ?n {{ {numbers} }} }}", seconds), ["n"])
    if len(rows) < ROWS_WITHOUT_COUNT:
        raise row_limit_error(len(rows))


def _solutions(answer: Any, variables: Sequence[str]) -> list[QuerySolution]:
    try:
        rows = [{name: _term(row[name]) for name in variables if name in row} for row in answer["results"]["bindings"]]
        document = json.dumps({"head": {"vars": variables}, "results": {"bindings": rows}})
        solutions = parse_query_results(document, QueryResultsFormat.JSON)
        assert isinstance(solutions, QuerySolutions)
        return list(solutions)
    except _MALFORMED as error:
        raise _malformed() from error


def _term(term: dict[str, str]) -> dict[str, str]:
    if term["type"] == "bnode":  # a release has none
        raise Unanswered("the store's answer holds a blank node")
    if "datatype" not in term or "xml:lang" in term:
        return term
    if (datatype := term["datatype"]) in _AS_WRITTEN:
        return {"type": "literal", "value": term["value"], "datatype": datatype}
    if datatype not in _EXACT:
        raise Unanswered(f"stores rewrite values of the type {datatype}")
    return {"type": "literal", "value": _canonical(term["value"], datatype), "datatype": datatype}


@lru_cache(maxsize=50_000)
def _canonical(text: str, datatype: str) -> str:
    """Such as "true" for a boolean "1"."""
    store, node = Store(), NamedNode(GG)
    store.add(Quad(node, node, Literal(text, datatype=NamedNode(datatype))))
    (stored,) = [quad.object for quad in store]
    assert isinstance(stored, Literal)
    return stored.value


def _malformed() -> StoreError:
    return Unanswered("the answer is not in the form of SPARQL results", place="store.query", remedy="Check the URL.")

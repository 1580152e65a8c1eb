"""The process that runs one SPARQL query. The store cannot interrupt a query, so the system ends this instead."""

import io
import os
import resource
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from pathlib import Path
from typing import Any

from mimeparse import MimeTypeParseException, best_match  # type: ignore[import-untyped]
from pydantic import TypeAdapter
from pyoxigraph import Literal, NamedNode, QueryBoolean, QueryResultsFormat, QuerySolutions, QueryTriples, RdfFormat

from gastgraph.storage.safe_csv import print_csv, spreadsheet_csv
from kg_pipeline.publishing.queries import cell_text, evaluated
from kg_pipeline.reader import open_release
from shapes.errors import InputError
from shapes.namespaces import XSD

MAX_MEMORY_BYTES = 2 * 1024**3
_TABLES = (
    "application/sparql-results+json",
    "application/sparql-results+xml",
    "text/csv",
    "text/tab-separated-values",
    "application/json",
    "application/xml",
)
_NUMBERS: dict[str, Callable[[str], float]] = {f"{XSD}integer": int, f"{XSD}decimal": float, f"{XSD}double": float}
_GRAPHS = ("text/turtle", "application/n-triples", "application/rdf+xml", "application/ld+json")
MEDIA_TYPES = (*_TABLES, *_GRAPHS)


class Exit(IntEnum):
    """With these, the output is the reason. With 0, it is the media type on one line and then the result."""

    REFUSED = 10
    NOT_ACCEPTABLE = 11
    TOO_LARGE = 12


@dataclass(frozen=True)
class Question:
    state: Path
    now: datetime
    query: str
    default_graphs: list[str]
    named_graphs: list[str]
    accept: str
    spreadsheet: str  # the language of the spreadsheet that CSV is meant for, if any
    seconds: float
    max_bytes: int


class _StopError(Exception):
    def __init__(self, status: Exit, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class _Limited(io.BytesIO):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self._limit = limit

    def write(self, data: Any, /) -> int:
        if self.tell() + len(data) > self._limit:
            raise _StopError(Exit.TOO_LARGE, f"The result has more than {self._limit:,} bytes. Add a LIMIT.")
        return super().write(data)


def _answer(question: Question) -> bytes:
    dataset: dict[str, Any] = {}
    if question.default_graphs or question.named_graphs:
        dataset = {"default_graph": _iris(question.default_graphs), "named_graphs": _iris(question.named_graphs)}
    with evaluated(open_release(question.state), question.query, question.now, **dataset) as result:
        media_type = _negotiated(_GRAPHS if isinstance(result, QueryTriples) else _TABLES, question.accept)
        return f"{media_type}\n".encode() + _serialised(result, media_type, question)


def _iris(names: list[str]) -> list[NamedNode]:
    try:
        return list(map(NamedNode, names))
    except ValueError as error:
        raise InputError(f"a graph's name must be an IRI: {error}") from error


def _negotiated(offered: tuple[str, ...], accept: str) -> str:
    try:
        # Of equally good types, the library takes the last.
        chosen: str = best_match([f"{of};charset=utf-8" for of in reversed(offered)], accept)
    except (MimeTypeParseException, ValueError):
        chosen = ""
    if not chosen:
        raise _StopError(Exit.NOT_ACCEPTABLE, f"This query's result comes as one of: {', '.join(offered)}.")
    return chosen.partition(";")[0]


def _serialised(result: QuerySolutions | QueryBoolean | QueryTriples, media_type: str, question: Question) -> bytes:
    output = _Limited(question.max_bytes)
    if isinstance(result, QueryTriples):
        result.serialize(output, RdfFormat.from_media_type(media_type))
    elif media_type != "text/csv" or isinstance(result, QueryBoolean):
        result.serialize(output, QueryResultsFormat.from_media_type(media_type))
    elif question.spreadsheet:
        output.write(spreadsheet_csv(_rows(result, _typed), question.spreadsheet))
    else:
        # People open this CSV in spreadsheets too, where a feed's text must not become a formula.
        with redirect_stdout(text := io.TextIOWrapper(output, "utf-8", newline="\r\n", write_through=True)):
            print_csv(_rows(result, cell_text))
        text.detach()
    return output.getvalue()


def _rows(solutions: QuerySolutions, cell: Callable[[object], Any]) -> Iterator[list[Any]]:
    yield [variable.value for variable in solutions.variables]
    yield from (list(map(cell, solution)) for solution in solutions)


def _typed(term: object) -> str | float:
    if isinstance(term, Literal) and (number := _NUMBERS.get(term.datatype.value)):
        with suppress(ValueError):  # a source's graph holds bad values too
            return number(term.value)
    return cell_text(term)


def _main() -> None:
    question = TypeAdapter(Question).validate_json(sys.stdin.buffer.read())
    os.nice(10)  # leaves the processor to guests' turns
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.setitimer(signal.ITIMER_REAL, question.seconds)  # unhandled, the alarm ends the process wherever it is
    try:
        sys.stdout.buffer.write(_answer(question))
    except (InputError, _StopError) as error:
        print(error)
        sys.exit(error.status if isinstance(error, _StopError) else Exit.REFUSED)


if __name__ == "__main__":
    _main()

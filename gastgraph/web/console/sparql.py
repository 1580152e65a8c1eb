"""`/sparql`: the query operation of the SPARQL 1.1 Protocol."""

import signal
import subprocess
import sys
import threading
from urllib.parse import parse_qs

from babel.localedata import locale_identifiers
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import TypeAdapter

from gastgraph.web.console import query_process
from gastgraph.web.console.access import ThisAction
from gastgraph.web.console.context import ThisConsole
from gastgraph.web.console.query_process import Exit, Question
from gastgraph.web.description import Replies, refusals
from kg_pipeline.formats.files import MEGABYTE
from shapes.errors import InputError

AT_ONCE = 2
_SECONDS_TO_START = 60
_STATUS: dict[int, int] = {Exit.REFUSED: 400, Exit.NOT_ACCEPTABLE: 406, Exit.TOO_LARGE: 413}
_NO_UPDATES = "Updates are refused. Correct a thing in the console, or change its feed."
_running = threading.BoundedSemaphore(AT_ONCE)

# The protocol takes its parameters in three ways, so they are read and described by hand.
_GRAPH_NAMES = {"type": ["string", "array"], "items": {"type": "string"}}
_PARAMETERS = {
    "query": {
        "type": "string",
        "minLength": 1,
        "examples": ["SELECT ?name { ?hotel a schema:Hotel ; schema:name ?name }"],
    },
    "default-graph-uri": _GRAPH_NAMES,
    "named-graph-uri": _GRAPH_NAMES,
    "spreadsheet": {"type": "string", "examples": ["de"]},
}
_FORM = {"schema": {"type": "object", "properties": _PARAMETERS, "required": ["query"]}}
_BODIES = {"application/x-www-form-urlencoded": _FORM, "application/sparql-query": {"schema": _PARAMETERS["query"]}}
_BY_POST = {"requestBody": {"required": True, "content": _BODIES}}
_BY_GET = {
    "parameters": [
        {"name": name, "in": "query", "required": name == "query", "schema": schema}
        for name, schema in _PARAMETERS.items()
    ]
}
_REPLIES: Replies = refusals(406, 415) | {200: {"content": {name: {} for name in query_process.MEDIA_TYPES}}}

router = APIRouter()


@router.get("/sparql", operation_id="sparql_by_get", responses=_REPLIES, openapi_extra=_BY_GET)
@router.post("/sparql", operation_id="sparql_by_post", responses=_REPLIES, openapi_extra=_BY_POST)
async def run_query(request: Request, console: ThisConsole, action: ThisAction) -> Response:
    action.is_recorded = True
    given = await _parameters(request)
    if "update" in given:
        raise HTTPException(400, _NO_UPDATES)
    if len(given.get("query", ())) != 1:
        raise HTTPException(400, "Give exactly one `query`.")
    [action.detail], options = given["query"], console.options
    if (spreadsheet := given.get("spreadsheet", [""])[0]) not in ("", *locale_identifiers()):
        raise HTTPException(400, "`spreadsheet` takes a language code, such as de.")
    question = Question(
        state=console.state,
        now=console.now,
        query=action.detail,
        default_graphs=given.get("default-graph-uri", []),
        named_graphs=given.get("named-graph-uri", []),
        accept=request.headers.get("accept") or "*/*",
        spreadsheet=spreadsheet,
        seconds=options.query_seconds,
        max_bytes=int(options.result_megabytes * MEGABYTE),
    )
    return await run_in_threadpool(_answer, question)


async def _parameters(request: Request) -> dict[str, list[str]]:
    try:
        given = parse_qs(request.url.query, errors="strict")
        if request.method == "GET":
            return given
        body = (await request.body()).decode()
        match request.headers.get("content-type", "").partition(";")[0].strip().lower():
            case "application/x-www-form-urlencoded":
                posted = parse_qs(body, errors="strict")
            case "application/sparql-query":
                posted = {"query": [body]}
            case "application/sparql-update":
                raise HTTPException(400, _NO_UPDATES)
            case _:
                raise HTTPException(415, "Post application/sparql-query or application/x-www-form-urlencoded.")
    except UnicodeDecodeError as error:
        raise InputError("a query must be UTF-8") from error
    return {name: [*given.get(name, ()), *posted.get(name, ())] for name in given | posted}


def _answer(question: Question) -> Response:
    if not _running.acquire(blocking=False):
        raise HTTPException(503, f"{AT_ONCE} queries are running already.", headers={"Retry-After": "5"})
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", query_process.__name__],
            input=TypeAdapter(Question).dump_json(question),
            capture_output=True,
            timeout=question.seconds + _SECONDS_TO_START,
        )
    finally:
        _running.release()
    if child.returncode == 0:
        media_type, _, result = child.stdout.partition(b"\n")
        return Response(result, media_type=media_type.decode(), headers={"Vary": "Accept"})
    if child.returncode in _STATUS:
        raise HTTPException(_STATUS[child.returncode], child.stdout.decode(errors="replace").strip())
    if child.returncode == -signal.SIGALRM:
        raise HTTPException(503, f"The query was stopped after {question.seconds:g} s. Narrow it.")
    cause = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    if child.returncode == -signal.SIGABRT or "MemoryError" in cause:
        raise HTTPException(503, "The query was stopped, as it ran out of memory. Narrow it.")
    raise HTTPException(500, f"The query failed: {cause}")

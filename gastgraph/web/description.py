"""Completes what FastAPI derives for `/openapi.json`: it knows neither our refusals nor the bodies that we stream."""

from copy import deepcopy
from typing import Any

from fastapi import FastAPI
from pydantic import BaseModel, ConfigDict

from actions.answer import AnswerKind, Button, CalendarFile, Chart, Gap, Item, Link, Table
from bot.tracker import Json
from gastgraph.web.browsers import GUEST_PATHS
from gastgraph.web.errors import Failure

Replies = dict[int | str, dict[str, Any]]
_CONSOLE_PATHS = ("/console/", "/sparql")
_ANY_REQUEST = {
    413: "The body is too large.",
    500: "A fault of the server.",
    503: "A service that it needs is down or busy.",
    507: "The disk is full.",
}
_WITH_INPUT = {400: "The request is malformed, or names something that does not exist."}
_WITH_PATH = {404: "There is no such thing."}
_LIMITED = {429: "A rate limit is used up. `Retry-After` gives the seconds to wait."}
_SIGNED_IN = {401: "The token or the session is missing or wrong."} | _LIMITED
_CONSOLE = {403: "The account lacks the role, or the CSRF header or a password is wrong."} | _SIGNED_IN | _WITH_INPUT
_FOREIGN = {403: "The calling site is not in `allowed_origins`."}


class AnswerData(BaseModel):
    kind: AnswerKind
    lead: str
    question: str = ""
    total: int = 0
    first_number: int = 1
    items: list[Item]
    suggestions: list[Item]
    understood: str = ""
    quote: str = ""
    link: Link | None = None
    table: Table | None = None
    chart: Chart | None = None
    legs: list[dict[str, Any]] = []
    itinerary: str = ""
    calendar: CalendarFile | None = None
    needs_location: bool
    sparql: str = ""
    stated: list[str]
    gaps: list[Gap]
    sources: list[str]
    request: dict[str, Any] = {}
    parser: str = ""
    guessed: dict[str, str] = {}
    unapplied: list[str]
    can_pass_on: bool = False
    language: str
    release: str


class Custom(BaseModel):
    answer: AnswerData | None = None
    passed_on: bool = False


class BotMessage(BaseModel):
    """A destination's own actions may add any of Rasa's other fields."""

    model_config = ConfigDict(extra="allow")

    recipient_id: str
    text: str = ""
    buttons: list[Button] = []
    custom: Custom = Custom()


CHAT_REPLIES: Replies = {200: {"model": list[BotMessage], "content": {"text/event-stream": {}}}}


def media(*types: str) -> dict[str, Json]:
    """For a body that is not JSON."""
    return {"content": {name: {"schema": {"type": "string"}} for name in types}}


def json_body(model: type[BaseModel]) -> Json:
    """For `openapi_extra`, where a route reads its body itself."""
    schema = model.model_json_schema(ref_template="#/components/schemas/{model}")
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def numbers_as_text(schema: Json) -> None:
    """For `json_schema_extra`, in a model that has `coerce_numbers_to_str`."""
    for field in schema["properties"].values():
        for option in field.get("anyOf", [field]):
            if option.get("type") == "string" and "format" not in option:
                option["type"] = ["string", "number"]


def refusals(*statuses: int) -> Replies:
    """Those that are particular to a route."""
    return {status: {"model": Failure} for status in statuses}


def describe(app: FastAPI) -> Json:
    document = deepcopy(app.openapi())
    schemas = document["components"]["schemas"]
    for unused in ("HTTPValidationError", "ValidationError"):
        schemas.pop(unused, None)
    schemas["Failure"] = Failure.model_json_schema()
    if console := getattr(app.state, "console", None):
        meaning = "Set by signing in. Unless a request only gets, it also needs the session's `csrf` in X-CSRF-Token."
        session = {"type": "apiKey", "in": "cookie", "name": console.cookie, "description": meaning}
        document["components"]["securitySchemes"]["Session"] = session
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            if path.startswith(_CONSOLE_PATHS) and "security" in operation:
                operation["security"].append({"Session": []})
            for body in operation.get("requestBody", {}).get("content", {}).values():
                schemas |= body.get("schema", {}).pop("$defs", {})
            replies = operation["responses"]
            replies.pop("422", None)
            for status, meaning in _common_refusals(path, method, operation).items():
                replies.setdefault(str(status), _refusal(status, meaning))
    return document


def _common_refusals(path: str, method: str, operation: Json) -> dict[int, str]:
    applies = [
        (_ANY_REQUEST, True),
        (_WITH_INPUT, "requestBody" in operation or "parameters" in operation),
        (_WITH_PATH, "{" in path),
        (_SIGNED_IN, "security" in operation),
        (_CONSOLE, path.startswith(_CONSOLE_PATHS)),
        (_LIMITED, path.startswith(GUEST_PATHS) and path != "/health"),
        ({503: "The disk is full."}, path == "/health"),
        (_FOREIGN, path.startswith(GUEST_PATHS) and method == "post"),
    ]
    return {status: meaning for some, does in applies if does for status, meaning in some.items()}


def _refusal(status: int, meaning: str) -> Json:
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Failure"}}}
    headers = {"headers": {"Retry-After": {"required": True, "schema": {"type": "integer"}}}} if status == 429 else {}
    return {"description": meaning, "content": content, **headers}

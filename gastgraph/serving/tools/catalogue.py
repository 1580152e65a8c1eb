"""The tools as a model is told of them."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from actions.json_requests.schema import request_schema
from actions.knowledge import Knowledge
from actions.parsing.message import MAX_LENGTH
from actions.request import PAGE_SIZE
from bot.tracker import Json
from gastgraph.serving.tools.arguments import MAX_EARLIER
from gastgraph.serving.tools.results import Result

_ASK = """Ask the tourist guide of {name} in plain words: about weather, departures, ideas, day plans, guest cards and \
other documents, or anything else. Send any emergency here at once. Check `understood` and `unapplied` in the result, \
and use `search` where the wording was misread. It never books, and passes nothing on to staff."""
_SEARCH = """Find, sort or count the places to stay, restaurants, sights, trails, events and other things of {name} by \
exact conditions. A page has {page} results; `next_skip` gives the next. A thing matches only if its data says so. \
Example: {{"classes": ["Thing"], "where": [{{"type": "contains", "prop": "name", "texts": ["Post"]}}]}}"""
_DESCRIBE = """All that is known of one thing in {name}: contact, hours, prices, features and FAQ, each fact with its \
source and date. It knows nothing of free rooms or tables."""
_JOURNEY = """The best connection between two places in {name}, by the public timetable or on foot. It knows no \
delays, fares or driving routes."""


@dataclass(frozen=True)
class Entry:
    name: str
    title: str
    description: str
    takes: Json
    gives: Json


def catalogue(knowledge: Knowledge) -> list[Entry]:
    locale = knowledge.locale
    language = {"type": "string", "enum": list(locale.languages), "description": "Of the answer."}
    degrees = {key: {"type": "number"} for key in ("lat", "lon")}
    position = _object(degrees, list(degrees)) | {"description": "Where the guest is, if they have shared it."}
    guest = {"language": language, "position": position}
    message = {"type": "string", "maxLength": MAX_LENGTH, "description": f"In one of: {', '.join(locale.languages)}."}
    earlier = {
        "type": "array",
        "items": {"type": "string"},
        "maxItems": MAX_EARLIER,
        "description": 'Only for a follow-up such as "and cheaper?": the messages that you sent before, oldest first.',
    }
    thing = {"type": "string", "description": "An id from a result, or a name."}
    tools = {
        "ask": ("Ask the guide", _ASK, _object({"message": message, "earlier": earlier} | guest, ["message"])),
        "search": ("Search", _SEARCH, _as_arguments(request_schema(knowledge), guest)),
        "describe": (
            "Describe a place or event",
            _DESCRIBE,
            _object({"thing": thing, "language": language}, ["thing"]),
        ),
        "journey": ("Find a connection", _JOURNEY, _as_arguments(request_schema(knowledge, types=["journey"]), guest)),
    }
    return [
        Entry(name, title, about.format(name=locale.name, page=PAGE_SIZE), takes, _result_schema())
        for name, (title, about, takes) in tools.items()
    ]


def _object(properties: Json, required: list[str]) -> Json:
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _as_arguments(request: Json, guest: Json) -> Json:
    """The tool's name says the request's type."""
    required = [it for it in request["required"] if it != "type"]
    return request | {"properties": request["properties"] | guest, "required": required}


@cache
def _result_schema() -> Json:
    schema: Json = _plain(Result.model_json_schema())
    return schema


def _plain(schema: Any, are_fields: bool = False) -> Any:
    """Without the titles and defaults that pydantic adds."""
    if isinstance(schema, dict):
        kept = (key for key in schema if are_fields or key not in ("title", "default"))
        return {key: _plain(schema[key], key == "properties" and not are_fields) for key in kept}
    return list(map(_plain, schema)) if isinstance(schema, list) else schema

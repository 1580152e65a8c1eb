"""Answers a request that a program has made, with no message to parse."""

from collections.abc import Collection, Iterator, Mapping
from datetime import datetime, tzinfo
from difflib import get_close_matches
from typing import Any

from pydantic import TypeAdapter, ValidationError

from actions.answers.answering import answer_request, say_unapplied
from actions.answers.unclear import unclear
from actions.dialogue.state import State
from actions.dialogue.turn import Unclear
from actions.knowledge import Knowledge
from actions.rasa_actions import as_messages, start_turn
from actions.request import (
    DISTANCE,
    MONTH,
    THING,
    TYPE,
    Between,
    Book,
    Chat,
    Dispute,
    End,
    Figure,
    Flag,
    Has,
    Order,
    Request,
    Search,
    Value,
)
from bot.tracker import Json
from shapes.entities import Intent
from shapes.errors import InputError
from shapes.model import Kind, Property

_CODEC: TypeAdapter[Request] = TypeAdapter(Request)
# The fields of any request or condition that name classes, properties and things.
_CLASSES, _PROPERTIES = ("classes", "kind", "nearest"), ("prop", "link", "asked", "props", "dimension")
_THINGS = ("things", "thing", "place", "stop", "to", "avoiding")
_NEEDED = {"statistic": "props", "missing": "props", "breakdown": "dimension"}  # by kind of figure


def run_request(
    given: Request | Json | str, knowledge: Knowledge, metadata: Mapping[str, Any], page_size: int
) -> list[Json]:
    """Messages as on the REST channel. What the release lacks is refused, and never searched for in vain."""
    request: Request = _in_zone(_read(given), knowledge.zone)
    if isinstance(request, Book | Dispute | Chat):
        raise InputError(f"a `{request.type}` request needs a conversation", remedy="Send it as a message.")
    if problem := next(_problems(request, knowledge), None):
        raise InputError(problem, place="the request")
    turn = start_turn(Intent.SEARCH, {"metadata": metadata}, State(), knowledge)
    turn.page_size = page_size
    try:
        answer = answer_request(turn, request, None)
    except Unclear as doubt:
        answer = unclear(turn, doubt)
    if isinstance(request, Search) and answer.total and not 0 <= request.skip < answer.total:
        raise InputError(f"there are {answer.total} results", place="skip")  # a guest would get the first page again
    answer.request = answer.request or request
    say_unapplied(turn, answer)
    return as_messages(answer, turn.phrasing.replies, knowledge.release_id)


def _read(given: Request | Json | str) -> Request:
    """A mistyped key is refused, since the search would run without it."""
    try:
        if isinstance(given, str):
            return _CODEC.validate_json(given, extra="forbid")
        return _CODEC.validate_python(given, extra="forbid")
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        raise InputError(fault["msg"], place=".".join(map(str, fault["loc"])) or "the request") from None


def _in_zone(value: Any, zone: tzinfo) -> Any:
    """A time without an offset is the destination's local time."""
    if isinstance(value, datetime):
        return value.astimezone(zone) if value.tzinfo else value.replace(tzinfo=zone)
    if isinstance(value, Value):
        return value.but(**{field: _in_zone(part, zone) for field, part in value})
    return tuple(_in_zone(part, zone) for part in value) if isinstance(value, tuple) else value


def _problems(node: Value, knowledge: Knowledge) -> Iterator[str]:
    schema, fields = knowledge.schema, dict(node)
    prop = schema.properties.get(fields.get("prop") or fields.get("link") or "")
    for field, value in node:
        if field == "things" and not value and not isinstance(node, End):
            yield "`things` is empty"
        for part in value if isinstance(value, tuple) else [value]:
            if isinstance(part, Value):
                yield from _problems(part, knowledge)
            elif not isinstance(part, str):
                continue
            elif field in _CLASSES and not isinstance(node, Figure):
                yield from _unless_among(schema.classes, "class", part)
            elif field in ("part", "parts"):
                yield from _unless_among(schema.day_parts, "part of the day", part)
            elif field in _PROPERTIES:
                extra = {"dimension": (TYPE, MONTH, THING), "asked": (DISTANCE, TYPE)}.get(field, ())
                yield from _unless_among(
                    [*schema.properties, *extra, *[DISTANCE] * isinstance(node, Order)], "property", part
                )
            elif (
                field in _THINGS or (field == "values" and prop and prop.kind is Kind.LINK)
            ) and part not in knowledge.things:
                yield f"there is no thing `{part}`; give the `id` of an answer's item"
    if prop and not _fits(node, prop):
        yield f"`{prop.key}` is a {prop.kind.name.lower()}, which `{type(node).__name__.lower()}` does not take"
    if isinstance(node, Figure) and (needed := _NEEDED.get(node.kind)) and not fields[needed]:
        yield f"a `{node.kind}` needs `{needed}`"


def _fits(node: Value, prop: Property) -> bool:
    is_number = prop.kind is Kind.NUMBER or prop.unit == "clock"
    fitting = {
        Flag: prop.kind is Kind.FLAG,
        Has: prop.kind is Kind.LINK,
        Between: is_number,
        Order: is_number or prop.ranked or prop.kind is Kind.MOMENT,
    }
    return bool(fitting.get(type(node), True))


def _unless_among(known: Collection[str], what: str, name: str) -> Iterator[str]:
    if name not in known:
        yield f"there is no {what} `{name}`" + "".join(
            f". Did you mean `{of}`?" for of in get_close_matches(name, known, 1)
        )

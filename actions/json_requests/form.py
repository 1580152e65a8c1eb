"""Reads JSON into a typed value, before anything is known of a destination."""

import json
import re
from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from actions import request as requests
from actions.json_requests.problems import BadRequest, Problem, hint, listing, path_of, quoted
from actions.parsing.message import MAX_LENGTH
from shapes.hours import DAY
from shapes.hours.service_days import NIGHT_ENDS

MAX_DEPTH = 16  # of objects and lists
MAX_VALUES = 400
_MODELS = [it for it in vars(requests).values() if isinstance(it, type) and issubclass(it, requests.Value)]
_TAGGED = {it.model_fields["type"].default: it for it in _MODELS if "type" in it.model_fields}
_UNTAGGED: dict[str, type[BaseModel]] = {
    "order": requests.Order,
    "figure": requests.Figure,
    "origin": requests.End,
    "goal": requests.End,
}
_ISO = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d.*)?")
_OPPOSITE = 'For the opposite, write {"type": "not", "of": …} around the condition.'
_Value = TypeVar("_Value")


def parsed(given: object, limited: bool = True) -> Any:
    """JSON's own values, from those or from their text."""
    if isinstance(given, str):
        try:
            given = json.loads(given)
        except (ValueError, RecursionError) as fault:
            raise BadRequest(Problem("", f"Invalid JSON: {fault}")) from None
    check_size(given, limited)
    return given


def check_size(given: object, limited: bool = True) -> None:
    for count, (steps, value) in enumerate(_walk(given, ())):
        if len(steps) > MAX_DEPTH:
            raise BadRequest(Problem(path_of(steps[:4]), f"it is nested more than {MAX_DEPTH} deep. Flatten it"))
        if limited and count >= MAX_VALUES:
            raise BadRequest(Problem("", f"it holds more than {MAX_VALUES} values. Ask for less at once"))
        for text in (it for it in (value, *steps[-1:]) if isinstance(it, str)):
            if len(text) > MAX_LENGTH:
                raise BadRequest(Problem(path_of(steps), f"a text may have {MAX_LENGTH} characters at most"))
            if text.encode(errors="replace").decode() != text:
                raise BadRequest(Problem(path_of(steps), "it is not valid Unicode"))


def _walk(value: object, steps: tuple[str | int, ...]) -> Iterator[tuple[tuple[str | int, ...], object]]:
    yield steps, value
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list | tuple) else ()
    for step, part in parts:
        yield from _walk(part, (*steps, step))


def spelled_out(value: Any, now: datetime) -> Any:
    """The schema's short forms: a name or a date in a journey, and a period without its start, end or grain."""
    if isinstance(value, list | tuple):
        return [spelled_out(it, now) for it in value]
    if not isinstance(value, dict):
        return value
    full = {key: spelled_out(it, now) for key, it in value.items() if it is not None}
    if full.get("type") in ("journey", "plan"):
        full |= {key: {"things": [full[key]]} for key in ("origin", "goal") if isinstance(full.get(key), str)}
        full.setdefault("origin", {})
    if full.get("type") == "journey" and (day := _moment(full.get("at"))) and not isinstance(day, datetime):
        full["at"] = _start_of_travel(day, full.get("timing", "leave"), now)
    return _whole_period({"start": f"{now:%Y-%m-%dT%H:%M}"} | full) if full.get("type") == "open" else full


def _start_of_travel(day: date, timing: object, now: datetime) -> datetime | None:
    """A date alone is its whole day. Read as midnight, it would belong to the evening before."""
    if timing in ("arrive", "leave_by"):
        raise BadRequest(Problem("at", f'the timing `{timing}` needs a time of day too, as in "{day}T19:30"'))
    return None if timing == "leave" and day == now.date() else datetime.combine(day, NIGHT_ENDS)


def _whole_period(period: dict[str, Any]) -> dict[str, Any]:
    """A date stands for its whole day, also as the end."""
    start, end = _moment(period.get("start")), _moment(period.get("end", period.get("start")))
    if start is None or end is None or end.year == date.max.year:
        # Only what was written is to be refused, so the end that stands in is well formed.
        return {"grain": "part", "end": datetime.max} | period
    if not isinstance(end, datetime):
        end, grain = datetime.combine(end + DAY, time()), "part" if isinstance(start, datetime) else "day"
    elif end == start:
        end, grain = end + timedelta(minutes=1), "instant"
    else:
        grain = "part"
    return {"grain": grain} | period | {"end": end}


def _moment(text: object) -> date | None:
    for kind in (date, datetime) if isinstance(text, str) else ():
        try:
            return kind.fromisoformat(str(text))
        except ValueError:
            continue
    return None


def typed(given: object, codec: TypeAdapter[_Value], model: type[BaseModel] | None = None) -> _Value:
    """A mistyped key is refused, since the request would run without it. `model` is that of the outermost object."""
    try:
        return codec.validate_python(given, extra="forbid")
    except ValidationError as invalid:
        problems = [_problem(it, given, model) for it in invalid.errors()]
    # Each alternative of a union complains. The one that got furthest is the one that was meant.
    paths = {it.field for it in problems}
    deepest = (it for it in problems if not any(path.startswith(f"{it.field}.") for path in paths))
    by_field: dict[str, Problem] = {}
    for problem in deepest:
        by_field.setdefault(problem.field, problem)
    raise BadRequest(*by_field.values())


def _problem(error: ErrorDetails, given: Any, model: type[BaseModel] | None) -> Problem:
    """Pydantic's path also names the alternatives that it tried, which the writer never wrote."""
    steps: list[str | int] = []
    node = given
    is_tag_next = model is None
    for number, step in enumerate(error["loc"], 1):
        if is_tag_next and isinstance(node, Mapping) and step == node.get("type"):
            model, is_tag_next = _TAGGED.get(str(step)), False
        elif step == "Search" and isinstance(node, Mapping):
            model, is_tag_next = requests.Search, False
        elif (
            isinstance(node, Mapping)
            and step in node
            and error["type"] == "extra_forbidden"
            and (number == len(error["loc"]))
        ):
            fields = list(model.model_fields) if model else []
            # Without `"value": false`, the condition would say the reverse.
            may_negate = model is requests.Flag or (
                "prop" in fields and "type" in fields and isinstance(node[step], bool)
            )
            remedy = f"{hint(str(step), fields)} {_OPPOSITE * may_negate}"
            return Problem(path_of([*steps, step]), f"there is no such field. {remedy}".strip())
        elif (isinstance(node, Mapping) and step in node) or (isinstance(node, list) and step in range(len(node))):
            steps.append(step)
            node, is_tag_next = node[step], True  # type: ignore[index]
            model = model if isinstance(step, int) else _UNTAGGED.get(step)
        elif error["type"] == "missing" and number == len(error["loc"]):
            steps.append(step)
    return _worded(error, path_of(steps))


def _worded(error: ErrorDetails, path: str) -> Problem:
    context, tag_path = error.get("ctx", {}), f"{path}.type".removeprefix(".")
    match error["type"]:
        case "union_tag_invalid":
            tags = [it.strip("' ") for it in context["expected_tags"].split(",")]
            return Problem(tag_path, f"there is no type {quoted(context['tag'])}. Choose from: {listing(tags)}")
        case "union_tag_not_found":
            return Problem(tag_path, 'it is required, as in {"type": "flag", "prop": …}')
        case "missing":
            return Problem(path, "it is required")
        case "tuple_type":
            return Problem(path, "it should be a list")
        case "too_short":
            return Problem(path, "the list is empty")
        case "too_long":
            return Problem(path, f"the list may have {context['max_length']} items at most")
        case "model_attributes_type" | "model_type":
            return Problem(path, "it should be a JSON object")
        case "decimal_parsing" | "decimal_type":
            return Problem(path, 'it should be a plain number, or a time of day such as "14:30"')
        case name if name.startswith("date") and _ISO.fullmatch(str(error["input"])) and not _moment(error["input"]):
            return Problem(path, f"there is no such day or time as {quoted(error['input'])}")
        case name if name.startswith("datetime"):
            return Problem(path, 'it should be an ISO time such as "2026-03-04T19:30"')
    return Problem(path, error["msg"])

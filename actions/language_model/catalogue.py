"""What is the same in every call for one release. It comes first, so that a server can cache it."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from actions.json_requests.schema import request_schema
from actions.json_requests.terms import Terms, condition_type
from actions.knowledge import Knowledge
from shapes.language_files import read_mapping
from shapes.model import ROOT_CLASS, Kind

Json = dict[str, Any]
TYPES = ("search", "ask", "compare")
_VALUES_LISTED = 12  # a message's own are named beside it
_LONGEST_LIST = 6  # a small model would go on until its tokens run out
_BUILT_IN_FIELDS = ("figure", "skip", "limit")


@dataclass(frozen=True)
class Catalogue:
    messages: list[Json]
    schema: Json


_made: WeakKeyDictionary[Knowledge, Catalogue] = WeakKeyDictionary()


def catalogue_of(knowledge: Knowledge) -> Catalogue:
    if knowledge not in _made:
        schema = _schema(knowledge)
        _made[knowledge] = Catalogue(_messages(_families(knowledge, schema["$defs"]["Property"]["enum"])), schema)
    return _made[knowledge]


def _messages(families: str) -> list[Json]:
    prompt = read_mapping(Path(__file__).with_name("prompt.yml"))
    messages = [{"role": "system", "content": prompt["instructions"].format(catalogue=families).strip()}]
    for example in prompt["examples"]:
        messages += [{"role": "user", "content": example["given"]}, {"role": "assistant", "content": example["reply"]}]
    return messages


def _families(knowledge: Knowledge, offered: Collection[str]) -> str:
    terms, members = Terms(knowledge), dict[str, list[str]]()
    for key in (it for it in terms.present_classes() if it not in (ROOT_CLASS, "Place")):
        members.setdefault(knowledge.schema.family(key), []).append(key)
    lines = []
    for family, classes in members.items():
        by_type: dict[str, list[str]] = {}
        for prop in (it for it in terms.stated(classes) if it.key in offered):
            values = terms.values(prop)[:_VALUES_LISTED] if prop.kind is Kind.CHOICE else []
            key = f"{prop.key}({'|'.join(values)})" if values else prop.key
            by_type.setdefault(condition_type(prop, terms), []).append(key)
        narrower = f" ({', '.join(it for it in classes if it != family)})" if len(classes) > 1 else ""
        tests = (f"{it} {' '.join(by_type[it])}" for it in ("is", "flag", "between") if it in by_type)
        lines.append(f"{family}{narrower}: {'; '.join(tests)}")
    return "\n".join(lines)


def _schema(knowledge: Knowledge) -> Json:
    """Some services take only an object at the top, so the request stands in one."""
    schema = _bounded(request_schema(knowledge, types=TYPES))
    for option in schema["anyOf"]:
        option["properties"] = {key: it for key, it in option["properties"].items() if key not in _BUILT_IN_FIELDS}
    return {
        "type": "object",
        "properties": {"request": {"anyOf": [*schema["anyOf"], {"type": "null"}]}},
        "required": ["request"],
        "additionalProperties": False,
        "$defs": schema["$defs"],
    }


def _bounded(schema: Any) -> Any:
    """Also without descriptions, which a paid service would count as tokens."""
    if isinstance(schema, list):
        return list(map(_bounded, schema))
    if not isinstance(schema, dict):
        return schema
    bound = {"maxItems": min(schema.get("maxItems", _LONGEST_LIST), _LONGEST_LIST)} if "items" in schema else {}
    return {key: _bounded(it) for key, it in schema.items() if key != "description"} | bound

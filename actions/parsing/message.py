"""A guest's message, as either engine hands it over."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import Field

from actions.parsing.contacts import Stretch, find_contacts, masked
from actions.request import Value
from shapes.entities import Intent

MAX_LENGTH = 1000  # characters


class Span(Value):
    entity: str
    start: int
    end: int


class Message(Value):
    intent: Intent
    text: str = ""
    spans: tuple[Span, ...] = ()
    off_topic: float = 0.0  # how likely the engine thinks that
    is_payload: bool = False
    choices: dict[str, str] = Field(default_factory=dict)  # the entities of a button's payload

    @classmethod
    def from_rasa(cls, intent: Intent, parsed: Mapping[str, Any]) -> Self:
        text, entities = str(parsed.get("text") or ""), parsed.get("entities") or []
        if text.lstrip().startswith(f"/{intent}"):
            choices = {str(it["entity"]): str(it.get("value")) for it in entities}
            return cls(intent=intent, is_payload=True, choices=choices)
        # Contact details are no wish. Read as one, they would be repeated and remembered.
        contacts = find_contacts(text[: MAX_LENGTH + 1])
        entities = [it | {"start": own[0], "end": own[1]} for it in entities if (own := _outside(it, text, contacts))]
        spans: list[Span] = []
        # Rasa can report one stretch from several extractors. The longest wins.
        for it in sorted(entities, key=lambda it: it["start"] - it["end"]):
            if all(it["end"] <= span.start or span.end <= it["start"] for span in spans):
                spans.append(Span(entity=it["entity"], start=it["start"], end=it["end"]))
        spans.sort(key=lambda span: span.start)
        ranking = [parsed.get("intent") or {}, *(parsed.get("intent_ranking") or ())]
        odds = (it.get("confidence") or 0.0 for it in ranking if it.get("name") == Intent.OFF_TOPIC)
        off_topic = next(odds, float(intent is Intent.OFF_TOPIC))
        return cls(intent=intent, text=masked(text, contacts), spans=tuple(spans), off_topic=off_topic)


def _outside(entity: Mapping[str, Any], text: str, contacts: list[Stretch]) -> Stretch | None:
    """An engine may join a contact to the word beside it: "in Lana anna@…" still names the town."""
    start, end = entity["start"], entity["end"]
    for first, last in contacts:
        if first <= start < last:
            start = len(text) - len(text[last:].lstrip())
        elif start < first < end:
            end = len(text[:first].rstrip())
    return (start, end) if start < end else None

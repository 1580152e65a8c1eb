"""Rasa's forms for a conversation: its events, its tracker, and the REST channel's messages."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

Json = dict[str, Any]
LISTEN = "action_listen"
_BOT_DATA = ("elements", "quick_replies", "buttons", "attachment", "image", "custom")
_log = logging.getLogger(__name__)


def applied(slots: Mapping[str, Any], events: Iterable[Json]) -> Json:
    """The slots after an action's events. As in Rasa, only those of the domain can be set."""
    result = dict(slots)
    for event in events:
        if event["event"] in ("reset_slots", "restart"):
            result = dict.fromkeys(result)
        elif event["event"] == "slot" and event["name"] in result:
            result[event["name"]] = event["value"]
        elif event["event"] == "slot":
            _log.error("The slot %s is not kept: list it under `slots` in intents.yml.", event["name"])
    return result


def user_event(parsed: Json) -> Json:
    heard = {"text": parsed["text"], "message_id": parsed["message_id"], "input_channel": "rest"}
    return {"event": "user", "parse_data": parsed, **heard}


def action_event(name: str) -> Json:
    chosen = {"policy": "RulePolicy", "confidence": 1.0, "action_text": None, "hide_rule_turn": False}
    return {"event": "action", "name": name, **chosen}


def bot_event(response: Json) -> Json:
    return {"event": "bot", "text": response.get("text"), "data": {key: response.get(key) or None for key in _BOT_DATA}}


def rest_messages(sender: str, events: Iterable[Json]) -> list[Json]:
    return [{"recipient_id": sender} | part for it in events if it["event"] == "bot" for part in _parts(it)]


def answer_in(messages: Sequence[Json]) -> Json:
    """A developer's action may send anything as `custom`."""
    found = (it["custom"].get("answer") for it in messages if isinstance(it.get("custom"), dict))
    return next((answer for answer in found if isinstance(answer, dict)), {})


def reply_parts(messages: Sequence[Json]) -> list[list[Json]]:
    """One for each question. A part ends in its answer object."""
    parts: list[list[Json]] = [[]]
    for at, message in enumerate(messages):
        parts[-1].append(message)
        if answer_in([message]) and answer_in(messages[at + 1 :]):
            parts.append([])
    return parts


def text_of(messages: Sequence[Json]) -> str:
    return "\n".join(it["text"] for it in messages if it.get("text"))


def _parts(event: Json) -> Iterator[Json]:
    text, data = event.get("text"), event.get("data") or {}
    if buttons := data.get("quick_replies") or data.get("buttons"):
        yield {"text": text or "", "buttons": buttons}
    elif text:
        yield from ({"text": paragraph} for paragraph in text.strip().split("\n\n"))
    yield from ({key: data[key]} for key in ("custom", "image", "attachment") if data.get(key))


def tracker_state(sender: str, slots: Json, events: Sequence[Json]) -> Json:
    def latest(kind: str) -> Json:
        return next((event for event in reversed(events) if event["event"] == kind), {})

    unspoken: Json = {"intent": {}, "entities": [], "text": None, "message_id": None, "metadata": {}}
    action = latest("action").get("name", LISTEN)
    return {
        "sender_id": sender,
        "slots": slots,
        "latest_message": latest("user").get("parse_data", unspoken),
        "latest_event_time": events[-1].get("timestamp") if events else None,
        "followup_action": None,
        "paused": False,
        "events": list(events),
        "latest_input_channel": latest("user").get("input_channel"),
        "active_loop": {},
        "latest_action": {"action_name": action},
        "latest_action_name": action,
    }

"""What lists and charts need of a turn, made from its stored events, in which contacts are masked already."""

from collections.abc import Sequence
from typing import Any

from bot.tracker import Json, answer_in, reply_parts, rest_messages, text_of
from shapes.folding import fold

_SEARCHED_LENGTH = 1000  # of a reply
_OF_AN_ANSWER = ("kind", "total", "request", "unapplied", "gaps")


def summary_of(events: Sequence[Json]) -> Json:
    """Empty for an operator's turn, of which no reply is kept."""
    if not events or not (clock := events[0].get("metadata", {}).get("clock")):
        return {}
    messages, text = rest_messages("", events), str(events[0].get("text") or "")
    answers = [answer_in(part) for part in reply_parts(messages)]
    text = "" if text.lstrip().startswith("/") else " ".join(text.split())
    return {
        "clock": clock,
        "language": str(answers[0].get("language") or ""),
        "text": text,
        "words": fold(f"{text} {text_of(messages)[:_SEARCHED_LENGTH]}"),
        "answers": [{key: it[key] for key in _OF_AN_ANSWER if _is_usable(key, it.get(key))} for it in answers],
    }


def _is_usable(key: str, value: Any) -> bool:
    """A developer's action may have sent anything."""
    if key in ("unapplied", "gaps"):
        return isinstance(value, list) and all(isinstance(it, dict if key == "gaps" else str) for it in value)
    return isinstance(value, {"kind": str, "total": int, "request": dict}[key])

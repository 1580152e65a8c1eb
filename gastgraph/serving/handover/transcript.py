"""A passed-on conversation as staff read it: the turns with the bot and the messages with staff, in order."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.conversations import Conversations
from bot.handovers import Author, Handover, Handovers
from bot.tracker import Json, answer_in, rest_messages

MAX_TURNS = 50


@dataclass(frozen=True)
class Entry:
    at: datetime
    author: Author
    text: str
    account: str | None = None
    is_emergency: bool = False


def transcript(
    handover: Handover, handovers: Handovers, conversations: Conversations, turns: int = MAX_TURNS
) -> list[Entry]:
    """Of a hand-over that has ended, only up to its last change."""
    end = handover.updated.replace(tzinfo=UTC) if handover.has_ended else datetime.max.replace(tzinfo=UTC)
    with_bot = [it for it in _with_bot(conversations.load(handover.sender, turns).events) if it.at <= end]
    # While staff have the conversation, the bot speaks only in an emergency.
    with_staff = (
        _emergency_entry(at, it.text) if it.author == "bot" else Entry(at, it.author, it.text, it.account)
        for it in handovers.messages(handover.sender)
        for at in [it.at.replace(tzinfo=UTC)]
    )
    return sorted([*with_bot, *with_staff], key=lambda it: it.at)


def _with_bot(events: list[Json]) -> Iterator[Entry]:
    titles: dict[str, str] = {}  # a pressed button is stored as its payload
    for event in events:
        at, text = datetime.fromtimestamp(event["timestamp"], UTC), str(event.get("text") or "")
        if event["event"] == "user" and text:
            yield Entry(at, "guest", titles.get(text, text))
        elif event["event"] == "bot":
            messages = rest_messages("", [event])
            for message in messages:
                titles |= _titles(message.get("buttons"), "title") | _titles(answer_in([message]).get("items"), "name")
            if text:
                yield (
                    _emergency_entry(at, text)
                    if answer_in(messages).get("kind") == "emergency"
                    else Entry(at, "bot", text)
                )


def _emergency_entry(at: datetime, text: str) -> Entry:
    """Without the link that dials the number, which is for the guest's phone."""
    lines = (it for it in text.splitlines() if not it.startswith("tel:"))
    return Entry(at, "bot", "\n".join(lines), is_emergency=True)


def _titles(choices: object, key: str) -> dict[str, str]:
    """By payload. A developer's action may have sent anything."""
    listed = choices if isinstance(choices, list) else []
    return {str(it.get("payload")): str(it[key]) for it in listed if isinstance(it, dict) and key in it}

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


def transcript(
    handover: Handover, handovers: Handovers, conversations: Conversations, turns: int = MAX_TURNS
) -> list[Entry]:
    """What the guest asks the bot after the hand-over has ended is no part of it."""
    end = handover.updated.replace(tzinfo=UTC) if handover.has_ended else datetime.max.replace(tzinfo=UTC)
    with_bot = [it for it in _with_bot(conversations.load(handover.sender, turns).events) if it.at <= end]
    with_staff = (
        Entry(it.at.replace(tzinfo=UTC), it.author, it.text, it.account) for it in handovers.messages(handover.sender)
    )
    return sorted([*with_bot, *with_staff], key=lambda it: it.at)


def _with_bot(events: list[Json]) -> Iterator[Entry]:
    titles: dict[str, str] = {}  # a pressed button is stored as its payload
    for event in events:
        at, text = datetime.fromtimestamp(event["timestamp"], UTC), event.get("text")
        if event["event"] == "user" and text:
            yield Entry(at, "guest", titles.get(text, text))
        elif event["event"] == "bot":
            messages = rest_messages("", [event])
            titles |= {it.get("payload"): it.get("title") for each in messages for it in each.get("buttons", ())}
            titles |= {it.get("payload"): it.get("name") for it in answer_in(messages).get("items", ())}
            if text:
                yield Entry(at, "bot", text)

"""One turn, from the stored conversation to the stored reply. It runs in the server's process or in a worker."""

import logging
import time
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from actions.answer import Answer
from actions.answers.urgent.emergency import bare_emergency
from actions.knowledge import Knowledge
from actions.parsing.message import MAX_LENGTH
from actions.rasa_actions import as_messages, wanted_language
from bot.assistant import Assistant
from bot.conversations import Conversations, Overtaken
from bot.handovers import Handovers
from bot.inbox import Inbox, reason_to_review
from bot.tracker import Json, answer_in, reply_parts, rest_messages, text_of
from gastgraph.serving.handover.office import Office
from gastgraph.serving.workers.messages import OnlyInServer
from gastgraph.serving.workers.threads import may_wait
from gastgraph.settings import Destination
from gastgraph.storage.databases import open_conversations
from gastgraph.storage.senders import stored_sender
from kg_pipeline.disk import is_disk_full
from kg_pipeline.record.errors import RecordError

_TURNS_FOR_OWN_ACTIONS = 50
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Message:
    sender: str
    text: str
    metadata: Mapping[str, Any]
    sent_as: str | None = None  # the digest of the guest's own id for it
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    may_be_stored: bool = False  # by a worker that died before it could say so


class Reply(NamedTuple):
    messages: list[Json]
    seconds: float
    has_failed: bool = False
    lacked_room: bool = False


class Turns:
    """The caller lets one sender's messages through one at a time."""

    def __init__(self, destination: Destination, now: datetime | None, *, in_worker: bool = False) -> None:
        self._in_worker = in_worker
        self.database = open_conversations(destination.state)
        self.conversations = Conversations(self.database, partial(stored_sender, destination.whole.state))
        self.inbox = Inbox(self.database)
        self.office = Office(destination, Handovers(self.database), self.conversations, lambda: destination.zoned(now))

    def reply(self, assistant: Assistant, message: Message) -> Reply:
        started = time.perf_counter()
        try:
            return Reply(self._answer(assistant, message), time.perf_counter() - started)
        except OnlyInServer:
            raise
        except Exception as error:
            # An answer whose state was not stored would make "the second one" point into an older list.
            _log.error("A message could not be answered: %s", error, exc_info=not isinstance(error, RecordError))
            return Reply(after_failure(assistant, message), time.perf_counter() - started, True, is_disk_full(error))

    def review(self, assistant: Assistant, parsed: Json, messages: Sequence[Json]) -> None:
        """Puts a message of either engine into the inbox if it was misunderstood. The guest never notices."""
        try:
            answer = answer_in(messages)
            if reason := reason_to_review(parsed, answer, assistant.knowledge):
                self.inbox.add(parsed, answer["language"], reason)
        except Exception:
            _log.exception("A message could not be put into the inbox")

    def close(self) -> None:
        self.office.close()
        self.database.dispose()

    def _answer(self, assistant: Assistant, message: Message) -> list[Json]:
        sender, text = message.sender, message.text
        # An over-long message gets the bot's refusal, or staff would read it cut short.
        if len(text) <= MAX_LENGTH and self.office.takes(sender, text, message.sent_as or message.id):
            return self._while_with_staff(assistant, message)
        # A destination's own action may have effects, so its turn cannot be repeated.
        has_effects = bool(assistant.additions.actions) and not self._in_worker
        try:
            messages, parsed = self._stored_turn(assistant, message, is_locked=has_effects)
        except Overtaken:
            messages, parsed = self._stored_turn(assistant, message, is_locked=True)
        return self.office.with_offer(sender, parsed["intent"]["name"], messages)

    def _stored_turn(self, assistant: Assistant, message: Message, *, is_locked: bool) -> tuple[list[Json], Json]:
        # The built-in actions need only the slots.
        last_turns = int(bool(message.sent_as or message.may_be_stored))
        if assistant.additions.actions and not self._in_worker:
            last_turns = _TURNS_FOR_OWN_ACTIONS
        turn = self.conversations.turn if is_locked else self.conversations.unlocked_turn
        with turn(message.sender, last_turns) as (conversation, to_store):
            if events := _latest_turn(conversation.events, message):
                return rest_messages(message.sender, events), events[0]["parse_data"]
            with may_wait():
                messages, events = assistant.respond(conversation, message.text, message.metadata)
            heard = events[0]
            if self._in_worker:  # by this, another worker knows the turn if this one dies
                heard["message_id"] = heard["parse_data"]["message_id"] = message.id
            heard["metadata"] = heard["metadata"] | ({"sent_as": message.sent_as} if message.sent_as else {})
            to_store += events
        self.review(assistant, heard["parse_data"], messages)
        return messages, heard["parse_data"]

    def _while_with_staff(self, assistant: Assistant, message: Message) -> list[Json]:
        """The bot speaks only in an emergency. Its turn is not kept, and runs no action that could have effects."""
        sender, conversation = message.sender, self.conversations.load(message.sender)
        with may_wait():
            messages, events = assistant.respond(conversation, message.text, message.metadata, own_actions=False)
        if urgent := _emergencies(messages):
            self.office.handovers.note_bots_reply(sender, text_of(_emergencies(rest_messages(sender, events))))
        return [*urgent, {"recipient_id": sender, "custom": {"passed_on": True}}]


def emergency_reply(assistant: Assistant, message: Message) -> list[Json]:
    """The numbers to call, or nothing if it is no emergency. It reads and stores no conversation."""
    knowledge = assistant.knowledge
    answer = bare_emergency(message.text, wanted_language(message.metadata, knowledge), knowledge)
    return addressed(message.sender, answer, answer.language or "en", knowledge) if answer else []


def after_failure(assistant: Assistant, message: Message) -> list[Json]:
    if urgent := emergency_reply(assistant, message):
        return urgent
    knowledge = assistant.knowledge
    language = wanted_language(message.metadata, knowledge) or knowledge.linker.language_of(message.text[:MAX_LENGTH])
    return addressed(message.sender, Answer("error", knowledge.replies[language].say("error")), language, knowledge)


def addressed(sender: str, answer: Answer, language: str, knowledge: Knowledge) -> list[Json]:
    return [
        {"recipient_id": sender} | of for of in as_messages(answer, knowledge.replies[language], knowledge.release_id)
    ]


def _latest_turn(events: list[Json], message: Message) -> list[Json]:
    """Empty unless it is this message's."""
    start = max((at for at, it in enumerate(events) if it["event"] == "user" and it.get("message_id")), default=None)
    if start is None:
        return []
    is_sent_again = message.sent_as and events[start].get("metadata", {}).get("sent_as") == message.sent_as
    return events[start:] if is_sent_again or events[start]["message_id"] == message.id else []


def _emergencies(messages: Sequence[Json]) -> list[Json]:
    return [it for part in reply_parts(messages) if answer_in(part).get("kind") == "emergency" for it in part]

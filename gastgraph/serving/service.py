"""A destination's running bot: its current release, and its conversations."""

import logging
import shutil
import threading
import time
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any
from weakref import WeakValueDictionary

from threadpoolctl import threadpool_limits

from actions.answer import Answer
from actions.answers.urgent.emergency import bare_emergency
from actions.downloads import KEPT_FOR, operators_downloads
from actions.knowledge import Knowledge
from actions.parsing.message import MAX_LENGTH
from actions.quantities import DucklingReader
from actions.rasa_actions import as_messages, wanted_language
from bot.assistant import Assistant
from bot.database import digest_of
from bot.deletion import forget_older
from bot.handovers import Handovers
from bot.inbox import Inbox, reason_to_review
from bot.tracker import Json, answer_in, reply_parts, rest_messages, text_of
from gastgraph.developing.retraining import Retraining
from gastgraph.monitoring.metrics import TURN_SECONDS, count_answer
from gastgraph.serving.handover.office import Office
from gastgraph.serving.language_model.limits import LimitedModel
from gastgraph.serving.pictures.gallery import Gallery
from gastgraph.serving.release_watcher import ReleaseWatcher
from gastgraph.settings import Destination
from gastgraph.storage import guests
from gastgraph.storage.databases import open_conversations
from kg_pipeline.disk import is_disk_full
from kg_pipeline.record.errors import RecordError

_POLL_SECONDS = 1.0
_POLLS_PER_CLEAN_UP = 3600
_ROOM_FOR_A_TURN = 64 * 1024
_NO_ROOM_SECONDS = 60
_TURNS_FOR_OWN_ACTIONS = 50
_log = logging.getLogger(__name__)


class Service:
    def __init__(self, destination: Destination, now: datetime | None = None) -> None:
        self.destination = destination
        # A turn's matrices are small. BLAS threads would only spin, and take a core from the next guest.
        threadpool_limits(1)
        self._watcher = ReleaseWatcher(destination, now)
        self.take_up_new_release = self._watcher.switch_to_latest
        self._database = open_conversations(destination.state)
        self.conversations = guests.guests_conversations(destination.whole.state, self._database)
        self.inbox = Inbox(self._database)
        self.office = Office(
            destination, Handovers(self._database), self.conversations, lambda: self.assistant.knowledge.now()
        )
        self.gallery = Gallery(destination)
        self.retraining = Retraining(destination, now, then=self.take_up_new_release)
        self._locks, self._making_lock = WeakValueDictionary[str, threading.Lock](), threading.Lock()
        self._record_is_down = False
        self._lacks_room_until = 0.0
        self._stopping = threading.Event()

    @property
    def assistant(self) -> Assistant:
        return self._watcher.assistant

    def reply(
        self, sender: str, text: str, metadata: Mapping[str, Any] | None = None, message_id: str | None = None
    ) -> list[Json]:
        """The REST channel's messages. A fault of ours gives an `error` answer, never an exception.

        The latest message, sent again with its `message_id`, gets its reply again and changes nothing.
        """
        assistant = self.assistant
        try:
            with TURN_SECONDS.time():
                messages = self._answer(assistant, sender, text, metadata or {}, message_id and digest_of(message_id))
            self._lacks_room_until = 0.0
        except Exception as error:
            if is_disk_full(error):
                self._lacks_room_until = time.monotonic() + _NO_ROOM_SECONDS
            # An answer whose state was not stored would make "the second one" point into an older list.
            _log.error("A message could not be answered: %s", error, exc_info=not isinstance(error, RecordError))
            messages = self.emergency_reply(sender, text, metadata) or _apology(assistant, sender, text, metadata or {})
        count_answer(messages, assistant.release.locale.languages)
        return messages

    def emergency_reply(self, sender: str, text: str, metadata: Mapping[str, Any] | None = None) -> list[Json]:
        """The numbers to call, or nothing if it is no emergency. It reads and stores no conversation."""
        knowledge = self.assistant.knowledge
        answer = bare_emergency(text, wanted_language(metadata or {}, knowledge), knowledge)
        return addressed(sender, answer, answer.language or "en", knowledge) if answer else []

    def review(self, parsed: Json, messages: Sequence[Json]) -> None:
        """Puts a message of either engine into the inbox if it was misunderstood. The guest never notices."""
        try:
            answer = answer_in(messages)
            if reason := reason_to_review(parsed, answer, self.assistant.knowledge):
                self.inbox.add(parsed, answer["language"], reason)
        except Exception:
            _log.exception("A message could not be put into the inbox")

    def erase(self, sender: str) -> int:
        """Forgets a guest. Returns the number of their messages."""
        with self._lock_of(sender):
            return guests.erase(self.destination.whole.state, {self.destination.state: self._database}, sender)

    def forget_old(self) -> None:
        forget_older(self._database, self.destination.settings.keep_conversations)
        operators_downloads(self.destination.state).forget_older(KEPT_FOR)
        guests.forget_older_copies(self.destination.whole.state, self.destination.settings.keep_conversations)

    def lacks_room(self) -> bool:
        """Whether turns cannot be stored. A quota shows only in a failed turn, so that counts for a while."""
        if time.monotonic() < self._lacks_room_until:
            return True
        is_embedded = not self.destination.settings.record_url
        return is_embedded and shutil.disk_usage(self.destination.state).free < _ROOM_FOR_A_TURN

    def outages(self) -> dict[str, bool]:
        """Whether each outside service that the settings name is failing."""
        quantities, store = self.assistant.knowledge.quantities, self.assistant.release.outside
        failing = {"postgresql": self._record_is_down} if self.destination.settings.record_url else {}
        failing |= {"duckling": quantities.breaker.is_down} if isinstance(quantities, DucklingReader) else {}
        model = self.assistant.knowledge.language_model
        failing |= {"language_model": model.breaker.is_down} if isinstance(model, LimitedModel) else {}
        return failing | ({"store": store.is_down} if store else {})

    def watch(self) -> None:
        threading.Thread(target=self._watch, name="release watcher", daemon=True).start()

    def close(self) -> None:
        self._stopping.set()
        self.retraining.stop()
        self.office.close()
        self.gallery.close()
        self._database.dispose()

    def _answer(
        self, assistant: Assistant, sender: str, text: str, metadata: Mapping[str, Any], message_id: str | None
    ) -> list[Json]:
        # The built-in actions need only the slots.
        turns = _TURNS_FOR_OWN_ACTIONS if assistant.additions.actions else 0
        with self._lock_of(sender):
            # An over-long message gets the bot's refusal, or staff would read it cut short.
            if len(text) <= MAX_LENGTH and self.office.takes(sender, text, message_id):
                return self._while_with_staff(assistant, sender, text, metadata)
            with self.conversations.turn(sender, max(turns, bool(message_id))) as (conversation, to_store):
                if events := _latest_turn(conversation.events, message_id):
                    messages = rest_messages(sender, events)
                else:
                    messages, events = assistant.respond(conversation, text, metadata)
                    events[0]["metadata"] = events[0]["metadata"] | ({"sent_as": message_id} if message_id else {})
                    to_store += events
            if to_store:
                self.review(events[0]["parse_data"], messages)
        return self.office.with_offer(sender, events[0]["parse_data"]["intent"]["name"], messages)

    def _while_with_staff(
        self, assistant: Assistant, sender: str, text: str, metadata: Mapping[str, Any]
    ) -> list[Json]:
        """The bot speaks only in an emergency. Its turn is not kept, and runs no action that could have effects."""
        messages, events = assistant.respond(self.conversations.load(sender), text, metadata, own_actions=False)
        if urgent := _emergencies(messages):
            self.office.handovers.note_bots_reply(sender, text_of(_emergencies(rest_messages(sender, events))))
        return [*urgent, {"recipient_id": sender, "custom": {"passed_on": True}}]

    def _lock_of(self, sender: str) -> threading.Lock:
        with self._making_lock:  # no two senders share one, since a turn may wait for the language model
            return self._locks.setdefault(sender, threading.Lock())

    def _watch(self) -> None:
        polls = 0
        while not self._stopping.wait(_POLL_SECONDS):
            try:
                self.take_up_new_release()
                self._record_is_down = False
                if polls % _POLLS_PER_CLEAN_UP == 0:
                    self.forget_old()
            except RecordError as error:
                if not self._record_is_down:
                    _log.warning("%s", error)
                self._record_is_down = True
            except Exception:
                _log.exception("Looking for a new release failed")
            polls += 1


def _latest_turn(events: list[Json], message_id: str | None) -> list[Json]:
    """Empty unless it was sent with this id."""
    start = max((at for at, it in enumerate(events) if it["event"] == "user" and it.get("message_id")), default=None)
    is_same = message_id and start is not None and events[start].get("metadata", {}).get("sent_as") == message_id
    return events[start:] if is_same else []


def _emergencies(messages: Sequence[Json]) -> list[Json]:
    return [it for part in reply_parts(messages) if answer_in(part).get("kind") == "emergency" for it in part]


def _apology(assistant: Assistant, sender: str, text: str, metadata: Mapping[str, Any]) -> list[Json]:
    knowledge = assistant.knowledge
    language = wanted_language(metadata, knowledge) or knowledge.linker.language_of(text[:MAX_LENGTH])
    return addressed(sender, Answer("error", knowledge.replies[language].say("error")), language, knowledge)


def addressed(sender: str, answer: Answer, language: str, knowledge: Knowledge) -> list[Json]:
    return [
        {"recipient_id": sender} | of for of in as_messages(answer, knowledge.replies[language], knowledge.release_id)
    ]

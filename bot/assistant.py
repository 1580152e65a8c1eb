"""The embedded engine: NLU, then the action that the intent names."""

import asyncio
import logging
import re
import time
import uuid
from collections.abc import Callable, Coroutine, Mapping
from contextlib import closing
from datetime import datetime
from functools import partial
from typing import Any

import orjson
import rasa_sdk
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import ActionExecutorRunResult, CollectingDispatcher
from rasa_sdk.interfaces import ActionExecutionRejection

from actions.answer import Answer, payload
from actions.answers.small_talk import example_questions, topics
from actions.dialogue.state import SLOT, State
from actions.knowledge import Knowledge
from actions.linking import foreign
from actions.parsing.message import MAX_LENGTH
from actions.quantities import QuantityReader
from actions.rasa_actions import BUILT_IN_ONLY, utter, wanted_language
from actions.triage import scores
from bot.additions.executor import create_executor
from bot.additions.loading import Additions
from bot.conversations import Conversation
from bot.domain import FALLBACK, domain
from bot.lessons.applying import Lessons, Taught
from bot.lessons.files import Lesson, LessonFolder
from bot.masking import masked_message, masked_reactions
from bot.nlu.entities import entities_of
from bot.nlu.training import model_of
from bot.tracker import (
    LISTEN,
    Json,
    action_event,
    answer_in,
    applied,
    bot_event,
    rest_messages,
    tracker_state,
    user_event,
)
from kg_pipeline.reader import Release
from shapes.entities import Entity, Intent
from shapes.folding import fold, folded_words

_PAYLOAD = re.compile(r"/(\w+)(?:@[\d.]+)?(\{.*\})?", re.DOTALL)
_RANKED = 10
_log = logging.getLogger(__name__)


class Assistant:
    """One release, ready to talk. It holds no conversation and is safe to share between threads."""

    def __init__(
        self, release: Release, clock: Callable[[], datetime] | None = None, quantities: QuantityReader | None = None
    ) -> None:
        self.release = release
        self.additions = Additions.of(release)
        self.knowledge = Knowledge(release, partial(model_of, release, self.additions), clock, quantities)
        self.domain = domain(self.additions)
        self.executor = create_executor(release, self.knowledge, self.additions)
        self.lesson_folder, self._lessons = LessonFolder.beside(release.state), Lessons(self.knowledge)
        # One sentence among thousands may not tip a model, but a label must at least hold for its own sentence.
        self._labelled = {fold(example.text): example.intent for example in self.additions.nlu.examples}

    def warm_up(self) -> None:
        """Opens the graph and fills the caches, so that the first guest waits no longer than the rest."""
        self.knowledge.load_tables()
        self.knowledge.parser.texts.lookup()
        self.knowledge.timetable.warm_up(self.knowledge.now().date())
        foreign.warm_up()
        scores.warm_up()
        self._lessons.warm_up(self.lesson_folder.confirmed())
        if Intent.SEARCH not in self.additions.bindings:
            for topic in topics(self.knowledge):
                self.respond(Conversation(""), payload(Intent.SEARCH, kind=topic), {})
        for language, questions in example_questions(self.knowledge).items():
            self.parse(questions[0], language)

    def parse(self, text: str, language: str | None = None) -> Json:
        """In the form of Rasa's /model/parse. An empty or over-long message has no intent."""
        ranking: Mapping[str, float] = {}
        entities: list[Json] = []
        if len(text) <= MAX_LENGTH and folded_words(text):
            ranking, entities = self._read_payload(text) or self._understand(text, language)
        intents = [{"name": str(name), "confidence": confidence} for name, confidence in ranking.items()][:_RANKED]
        intent = intents[0] if intents else {"name": None, "confidence": 0.0}
        tokens = [found.span() for found in re.finditer(r"\w+", text[:MAX_LENGTH])]
        parsed = {
            "text": text,
            "intent": intent,
            "entities": entities,
            "text_tokens": tokens,
            "intent_ranking": intents,
        }
        return self.additions.nlu.amended(parsed)

    def respond(
        self,
        conversation: Conversation,
        text: str,
        metadata: Mapping[str, Any],
        *,
        own_actions: bool = True,
        lessons: Mapping[str, Lesson] | None = None,
    ) -> tuple[list[Json], list[Json]]:
        """Updates the conversation. Returns the messages for the guest, and the turn's events as they may be kept.

        Without `own_actions` the turn has no outside effects, so the language model is not asked either.
        `lessons` are tried in place of the confirmed ones.
        """
        parsed = self.parse(text, (conversation.slots.get(SLOT) or {}).get("language"))
        parsed |= {"message_id": uuid.uuid4().hex, "metadata": dict(metadata)}
        slots = self.slots_of(conversation)
        lessons = self._confirmed_lessons() if lessons is None else lessons
        taught = self._taught(parsed, slots, lessons)
        asked = self._as_taught(parsed, taught) if taught else parsed
        asked = asked if own_actions else asked | {BUILT_IN_ONLY: True}
        tracker = tracker_state(conversation.sender, slots, [*conversation.events, user_event(asked)])
        action = self.additions.policy.get(asked["intent"]["name"], FALLBACK)
        if not own_actions and action in self.additions.actions:
            action = FALLBACK
        try:
            result = self._written(taught, slots) if taught and taught.is_answer else self._run(action, tracker)
        except ActionExecutionRejection:
            result = self._run(action := FALLBACK, tracker)
        if not taught and (offered := self._with_offer(result, parsed, slots, lessons)):
            # As unsure, the message still waits for staff.
            result, name = offered
            parsed |= {"intent": parsed["intent"] | {"confidence": 0.0}, "offered": name}
        conversation.slots = applied(slots, result.events)
        # Of the metadata only the language is kept: the rest may be a position, or a widget's secrets.
        kept = {"lang": metadata["lang"]} if isinstance(metadata.get("lang"), str) else {}
        if taught:
            parsed |= {"intent": asked["intent"] | {"confidence": 1.0}, "lesson": taught.name}
            parsed |= {} if taught.is_answer else {"read_as": taught.text}
        heard = user_event(masked_message(parsed) | {"metadata": kept})
        reactions = [action_event(action), *map(bot_event, result.responses), *result.events, action_event(LISTEN)]
        events = [heard, *masked_reactions(reactions, text, slots)]
        stamp = {"model_id": self.release.id, "clock": self.knowledge.now().isoformat(timespec="seconds")}
        events = [event | {"timestamp": time.time(), "metadata": stamp} for event in events]
        conversation.events += events
        return rest_messages(conversation.sender, reactions), events

    def answer_call(self, call: Json) -> ActionExecutorRunResult | None:
        """Runs the action that real Rasa calls for, or the one that a lesson leads to."""
        tracker, policy = call["tracker"], self.additions.policy
        parsed, slots = tracker.get("latest_message") or {}, tracker.get("slots") or {}
        # Any other action is a later step of a developer's rule.
        is_reply = call.get("next_action") == policy.get(str(_intent_of(parsed)), FALLBACK)
        lessons = self._confirmed_lessons() if is_reply else {}
        if taught := self._taught(parsed, slots, lessons):
            if taught.is_answer:
                return self._written(taught, slots)
            asked = self._as_taught(parsed, taught)
            action = policy.get(asked["intent"]["name"], FALLBACK)
            call = call | {"next_action": action, "tracker": tracker | {"latest_message": asked}}
            return asyncio.run(self.executor.run(call))
        result = asyncio.run(self.executor.run(call))
        offered = self._with_offer(result, parsed, slots, lessons) if result else None
        return offered[0] if offered else result

    def is_taught(self, text: str) -> bool:
        """Whether a lesson serves a new guest who says this."""
        return self._taught(self.parse(text), {}, self._confirmed_lessons()) is not None

    def slots_of(self, conversation: Conversation) -> Json:
        return {name: conversation.slots.get(name) for name in self.domain["slots"]}

    def _confirmed_lessons(self) -> Mapping[str, Lesson]:
        """Whatever goes wrong with the lessons, the message still gets its ordinary answer."""
        try:
            return self.lesson_folder.confirmed()
        except Exception:
            _log.exception("The lessons could not be read")
            return {}

    def _taught(self, parsed: Json, slots: Json, lessons: Mapping[str, Lesson]) -> Taught | None:
        try:
            if lessons:
                return self._lessons.find(parsed, State.from_slot(slots.get(SLOT), self.knowledge), lessons)
        except Exception:
            _log.exception("The lessons could not be applied")
        return None

    def _with_offer(
        self, result: ActionExecutorRunResult, parsed: Json, slots: Json, lessons: Mapping[str, Lesson]
    ) -> tuple[ActionExecutorRunResult, str] | None:
        """The nearest written answer and its lesson's name, if the bot's own reply tells nothing."""
        if not lessons:
            return None
        try:
            own = [answer for it in result.responses if (answer := answer_in([it]))]
            if len(own) != 1 or not _tells_nothing(own[0]):
                return None
            state, language = State.from_slot(slots.get(SLOT), self.knowledge), own[0].get("language", "")
            offer = self._lessons.offer(parsed, state, lessons, language)
        except Exception:
            _log.exception("The lessons could not be applied")
            return None
        if not offer:
            return None
        dispatcher = CollectingDispatcher()
        doubted = Answer("unknown", offer.text, unapplied=own[0].get("unapplied", []))
        utter(dispatcher, [doubted], language, self.knowledge)
        responses = [*(result.responses if offer.is_worrying else ()), *dispatcher.messages]
        return ActionExecutorRunResult(events=result.events, responses=responses), offer.name

    def _as_taught(self, parsed: Json, taught: Taught) -> Json:
        if taught.is_answer:
            return parsed | {"intent": {"name": Intent.ASK.value, "confidence": 1.0}}
        metadata = parsed["metadata"] if isinstance(parsed.get("metadata"), dict) else {}
        # A terse wording such as "hotels" does not show its language.
        language = wanted_language(metadata, self.knowledge) or taught.language
        reworded = parsed | self.parse(taught.text, taught.language)
        return reworded | {"metadata": metadata | {"lang": language}, BUILT_IN_ONLY: True}

    def _written(self, taught: Taught, slots: Json) -> ActionExecutorRunResult:
        state, dispatcher = State.from_slot(slots.get(SLOT), self.knowledge), CollectingDispatcher()
        state.language = taught.language
        state.close_open_matters()
        utter(dispatcher, [Answer("facts", taught.text)], taught.language, self.knowledge)
        events = [SlotSet(SLOT, state.as_slot(self.knowledge))]
        return ActionExecutorRunResult(events=events, responses=dispatcher.messages)

    def _run(self, action: str, tracker: Json) -> ActionExecutorRunResult:
        call = {"next_action": action, "tracker": tracker, "domain": self.domain, "version": rasa_sdk.__version__}
        running = self.executor.run(call)
        result = asyncio.run(running) if action in self.additions.actions else _without_loop(running)
        assert result
        return result

    def _understand(self, text: str, language: str | None) -> tuple[Mapping[str, float], list[Json]]:
        knowledge = self.knowledge
        sentence = knowledge.parser.segment(text, knowledge.linker.language_of(text, language))
        label = self._labelled.get(fold(text))
        ranking = {label: 1.0} if label else knowledge.model.intents(sentence)
        # In a search, a strange word is a wish that must be named, however like a developer's entity it looks.
        wishes = () if next(iter(ranking)) in self.additions.bindings else self.additions.nlu.entities
        entities = entities_of(sentence, knowledge)
        return ranking, [it | {"entity": Entity.FEATURE.value} if it["entity"] in wishes else it for it in entities]

    def _read_payload(self, text: str) -> tuple[Mapping[str, float], list[Json]] | None:
        """A button's `/intent{"entity": "value"}`. As in Rasa, what the domain lacks is dropped."""
        found = _PAYLOAD.fullmatch(text.strip())
        if not found or found[1] not in self.additions.policy:
            return None
        try:
            given = orjson.loads(found[2] or "{}")
        except orjson.JSONDecodeError:
            given = {}
        where = {"start": found.start(2), "end": found.end(2), "extractor": "RegexMessageHandler"}
        entities = [
            {"entity": entity, "value": value, **where}
            for entity, values in given.items()
            for value in (values if isinstance(values, list) else [values])
            if entity in self.domain["entities"] and not isinstance(value, list | dict)
        ]
        return {found[1]: 1.0}, entities


def _without_loop(running: Coroutine[Any, Any, ActionExecutorRunResult | None]) -> ActionExecutorRunResult | None:
    """The built-in actions never wait, and an event loop takes longer to make than many of them to run."""
    with closing(running):
        try:
            running.send(None)
        except StopIteration as end:
            result: ActionExecutorRunResult | None = end.value
            return result
    raise RuntimeError("a built-in action waited for an event loop")


def _tells_nothing(answer: Json) -> bool:
    is_about_things = any(answer.get(it) for it in ("items", "gaps", "suggestions", "quote"))
    return answer.get("kind") in ("unknown", "declined") and not is_about_things


def _intent_of(parsed: Json) -> object:
    intent = parsed.get("intent")
    return intent.get("name") if isinstance(intent, dict) else None

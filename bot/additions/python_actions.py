"""Runs a developer's rasa-sdk action so that it does the same on both engines."""

import json
import logging
from collections.abc import Callable, Mapping
from typing import Any

from rasa_sdk.events import SlotSet
from rasa_sdk.executor import ActionExecutor, CollectingDispatcher
from rasa_sdk.interfaces import Action, ActionExecutionRejection, Tracker
from rasa_sdk.utils import call_potential_coroutine

from actions.answer import Answer
from actions.answers.urgent.emergency import emergency
from actions.dialogue.state import SLOT, State
from actions.knowledge import Knowledge
from actions.rasa_actions import after_fault, as_messages, start_turn, utter
from bot.additions.bindings import in_language
from bot.additions.loading import QUESTION_SLOT, Additions
from bot.tracker import Json, answer_in, applied, text_of
from shapes.entities import Intent

_MAX_ACTIONS = 10  # for one message, as in Rasa
_log = logging.getLogger(__name__)


class PythonAction(Action):
    def __init__(
        self, action: Action, knowledge: Knowledge, additions: Additions, others: Mapping[str, Callable[..., Any]]
    ) -> None:
        self._action, self._knowledge, self._additions, self._others = action, knowledge, additions, others

    def name(self) -> str:
        return self._action.name()

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Mapping[str, Any]) -> list[Json]:
        knowledge, own = self._knowledge, CollectingDispatcher()
        state = State.from_slot(tracker.get_slot(SLOT), knowledge)
        try:
            turn = start_turn(Intent.ASK, tracker.latest_message, state, knowledge)
            language = turn.language
            if urgent := emergency(turn):
                utter(dispatcher, [urgent], language, knowledge)
                return [SlotSet(SLOT, state.as_slot(knowledge))]
            state.close_open_matters()
            events = [SlotSet(SLOT, state.as_slot(knowledge)), SlotSet(QUESTION_SLOT, None)]
            tracker.slots = applied(tracker.slots, events)
            tracker.latest_message = self._additions.nlu.amended(tracker.latest_message)
            events += await self._run_with_followups(own, tracker, domain)
            messages = [self._worded(message, tracker, language) for message in own.messages]
            json.dumps([events, messages], allow_nan=False)  # either engine must be able to send and store them
        except ActionExecutionRejection:
            raise
        except (Exception, SystemExit):
            _log.exception("The action %s failed", self.name())
            utter(dispatcher, after_fault(tracker, state.language, knowledge), state.language, knowledge)
            return []
        if not answer_in(messages):
            answer = Answer("chat", text_of(messages))
            messages.append(as_messages(answer, knowledge.replies[language], knowledge.release_id)[-1])
        dispatcher.messages += messages
        return events

    async def _run_with_followups(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Mapping[str, Any]
    ) -> list[Json]:
        """Follow-up actions run here, because neither engine's table says what comes after one."""
        events: list[Json] = []
        run: Callable[..., Any] = self._action.run
        for _ in range(_MAX_ACTIONS):
            given = await call_potential_coroutine(run(dispatcher, tracker, domain))
            given = ActionExecutor.validate_events(given or [], self.name())
            name = next((it["name"] for it in reversed(given) if it["event"] == "followup"), "action_listen")
            events += [it for it in given if it["event"] != "followup"]
            tracker.slots = applied(tracker.slots, given)
            if name in self._additions.responses:
                dispatcher.utter_message(response=name)
            if name in self._additions.responses or name == "action_listen":
                return events
            run = self._additions.actions[name].run if name in self._additions.actions else self._others[name]
        raise RuntimeError(f"more than {_MAX_ACTIONS} actions follow one another")

    def _worded(self, message: Json, tracker: Tracker, language: str) -> Json:
        if not (name := message.get("response") or message.get("template")):
            return message
        text = in_language(self._additions.responses[name], language).format_map(tracker.slots | message)
        return message | {"text": text, "response": None, "template": None}

"""All the actions of a release: the built-in ones, and those that the developer's intents are bound to."""

from collections.abc import Mapping
from typing import Any

from rasa_sdk.executor import ActionExecutor
from rasa_sdk.interfaces import Tracker

from actions.answer import Answer, Button
from actions.dialogue.turn import Turn
from actions.knowledge import Knowledge
from actions.rasa_actions import GraphAction
from bot.additions.bindings import in_language
from bot.additions.loading import QUESTION_SLOT, Additions
from bot.additions.python_actions import PythonAction
from bot.additions.queries import BoundQuery
from kg_pipeline.reader import Release
from shapes.entities import Intent


class BoundAction(GraphAction):
    """Any intent's action must take the reply to a query's question, since "Lana" alone looks like a search."""

    def __init__(
        self, intent: str, knowledge: Knowledge, additions: Additions, queries: Mapping[str, BoundQuery]
    ) -> None:
        super().__init__(Intent(intent) if intent in set(Intent) else Intent.ASK, knowledge)
        binding = additions.bindings.get(intent)
        self._binding = binding if binding and not binding.action else None
        self._own_intent, self._additions, self._queries = intent, additions, queries

    def name(self) -> str:
        return f"action_{self._own_intent}"

    def respond(self, turn: Turn, tracker: Tracker) -> tuple[list[Answer], dict[str, Any]]:
        asked, query = tracker.get_slot(QUESTION_SLOT), self._queries.get(self._own_intent)
        messages = [{"entities": [], **self._additions.nlu.amended(tracker.latest_message)}] if asked or query else []
        waiting = self._queries.get(asked["intent"]) if asked else None
        if asked and waiting and waiting.is_reply(turn, messages[0], asked["parameter"]):
            query, messages = waiting, [*asked["messages"], *messages]
        binding, question = query.binding if query else self._binding, None
        if not binding or not binding.reply:
            return super().respond(turn, tracker)[0], {QUESTION_SLOT: None} if asked else {}
        turn.state.close_open_matters()
        if query:
            answer, question = query.answer(turn, messages)
        else:
            answer = Answer("chat", in_language(binding.reply, turn.language))
        if not question:
            answer.buttons = [Button(in_language(it.title, turn.language), it.payload) for it in binding.buttons]
        return [answer], {QUESTION_SLOT: question}


def create_executor(release: Release, knowledge: Knowledge, additions: Additions) -> ActionExecutor:
    executor = ActionExecutor()
    queries = {key: BoundQuery(key, additions.bindings[key], file, release) for key, file in additions.queries.items()}
    for intent in [*map(str, Intent), *(key for key, binding in additions.bindings.items() if not binding.action)]:
        executor.register_action(BoundAction(intent, knowledge, additions, queries))
    for action in additions.actions.values():
        executor.register_action(PythonAction(action, knowledge, additions, executor.actions))
    return executor

"""The operators' conversations with the bot. Whoever calls this has checked the role."""

import threading
from dataclasses import replace
from functools import partial

from actions.answer import Answer, Button
from actions.answers.answering import answer_each
from actions.answers.figures.answering import Privileges
from actions.answers.figures.scope import Scope
from actions.answers.figures.tables import Sheet
from actions.answers.figures.words import Wording, figure_words
from actions.dialogue.state import SLOT, State
from actions.dialogue.turn import Turn
from actions.downloads import operators_downloads
from actions.parsing.contacts import masked
from actions.parsing.message import MAX_LENGTH
from actions.rasa_actions import as_messages, start_turn, unreadable
from actions.request import FROM_GUESTS
from bot.assistant import Assistant
from bot.conversations import Conversation, Conversations
from bot.tracker import Json, answer_in
from gastgraph.insights.changes import what_changed
from gastgraph.insights.guests import about_guests
from gastgraph.insights.timelines import Past
from gastgraph.insights.trends import past_statistic, trend
from gastgraph.serving.service import Service
from gastgraph.storage.databases import open_conversations
from kg_pipeline.history.changes import Entities
from kg_pipeline.history.database import open_history
from kg_pipeline.record.engines import disposing
from shapes.entities import Intent

FOLDER = "operators"


class OperatorChannel:
    def __init__(self, service: Service) -> None:
        self._service, self._destination = service, service.destination
        self.downloads = operators_downloads(service.destination.state)
        # One question at a time: some read the whole history, and guests are waiting too.
        self._lock = threading.Lock()

    def reply(self, user: str, text: str, language: str | None = None) -> list[Json]:
        """Messages as on the guests' channel. Nothing of them reaches the guests' store or the inbox."""
        assistant, metadata = self._service.assistant, {"lang": language} if language else {}
        with self._lock, disposing(open_conversations(self._destination.state / FOLDER)) as database:
            conversations = Conversations(database)
            conversations.forget_older(self._destination.settings.keep_conversations)
            conversation = conversations.load(user)
            before = dict(conversation.slots)
            messages = self._built_in(assistant, conversation, text, metadata)
            if messages is None:
                messages, _ = assistant.respond(conversation, text, metadata)
            if answer_in(messages).get("kind") == "declined":  # a second try can still follow up
                conversation.slots = before
            # What guests wrote is not copied here, where it would outlive its own time limit.
            conversations.save(conversation, [{"event": "user", "text": masked(text[:MAX_LENGTH])}])
        return messages

    def examples(self, language: str) -> list[str]:
        languages = self._service.assistant.release.locale.languages
        return figure_words(language if language in languages else languages[0]).examples

    def _built_in(
        self, assistant: Assistant, conversation: Conversation, text: str, metadata: Json
    ) -> list[Json] | None:
        """None for what only a developer's own action answers."""
        knowledge, slot = assistant.knowledge, conversation.slots.get(SLOT)
        parsed = assistant.parse(text, metadata.get("lang") or (slot or {}).get("language"))
        name = parsed["intent"]["name"]
        if name is None:
            return None
        intent = Intent(name) if name in list(Intent) else Intent.SEARCH
        privileges = Privileges(partial(self._from_record, assistant), self.downloads)

        def read(given: Json) -> Turn:
            turn = start_turn(intent, parsed | {"metadata": given}, State.from_slot(slot, knowledge), knowledge)
            return replace(turn, is_operator=True)

        first = read(metadata)
        # A terse "Preisverlauf Hotel Post" hardly tells its language, but its cues do.
        others = knowledge.locale.languages if not (first.question.matters or metadata) else ()
        turns = (read({"lang": it}) for it in others if it != first.language)
        turn = next((it for it in turns if it.question.matters), first)
        buttons = [Button(it, it) for it in self.examples(turn.language)]
        if buttons and intent is Intent.HELP and not (turn.question.content or turn.question.matters):
            answers = [Answer("chat", Wording(turn).say("operators_help"), buttons=buttons)]
        elif name in assistant.additions.bindings and not turn.question.matters:
            return None
        else:
            answers = [refusal] if (refusal := unreadable(turn)) else answer_each(turn, privileges)
        conversation.slots[SLOT] = turn.state.as_slot(knowledge)
        return [part for it in answers for part in as_messages(it, turn.phrasing.replies, knowledge.release_id)]

    def _from_record(self, assistant: Assistant, scope: Scope) -> Sheet:
        destination, kind = self._destination, scope.figure.kind
        if kind in FROM_GUESTS:
            with disposing(open_conversations(destination.state)) as database:
                sheet = about_guests(scope, database, destination.settings.keep_conversations)
            sheet.sources = []
            return sheet
        sources = destination.settings.sources
        with open_history(destination.whole.state) as history, history.connect() as db:
            past = Past(db, Entities(db, assistant.knowledge.schema), list(sources), assistant.release)
            if kind == "changes":
                sheet = what_changed(scope, past, in_view=destination.view is not None)
            else:
                sheet = trend(scope, past) if kind == "trend" else past_statistic(scope, past)
        sheet.sources = list(
            dict.fromkeys(it.supplier for it in assistant.release.manifest.sources if it.id in past.used)
        )
        return sheet

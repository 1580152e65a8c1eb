"""The rasa-sdk actions, one per intent. Both engines call these."""

import logging
from collections.abc import Mapping
from typing import Any

from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.interfaces import Action, Tracker

from actions.answer import Answer
from actions.answers.answering import answer_each
from actions.answers.small_talk import small_talk
from actions.answers.urgent.contacts import add_way_out
from actions.answers.urgent.emergency import bare_emergency, emergency
from actions.dialogue.marks import has_changed
from actions.dialogue.state import SLOT, State
from actions.dialogue.turn import Turn
from actions.graph.reading import Point
from actions.knowledge import Knowledge
from actions.language_model.choosing import reconsider
from actions.linking.foreign import is_foreign
from actions.parsing.journey_ends import join_names
from actions.parsing.message import MAX_LENGTH, Message
from actions.parsing.question import Question
from actions.replies import Replies
from actions.request import PAGE_SIZE, to_json
from actions.wording.phrasing import Phrasing
from shapes.entities import Entity, Intent
from shapes.folding import folded_words

BUILT_IN_ONLY = "built_in_only"  # set in `latest_message`, it keeps the message from the language model
_log = logging.getLogger(__name__)


class GraphAction(Action):
    def __init__(self, intent: Intent, knowledge: Knowledge) -> None:
        self._intent, self._knowledge = intent, knowledge

    def name(self) -> str:
        return self._intent.action

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Mapping[str, Any]
    ) -> list[dict[str, Any]]:
        knowledge = self._knowledge
        state = State.from_slot(tracker.get_slot(SLOT), knowledge)
        try:
            turn = start_turn(self._intent, tracker.latest_message, state, knowledge)
            first = emergency(turn) or unreadable(turn) or _outdated(turn)
            answers, slots = ([first], {}) if first else self.respond(turn, tracker)
            if state.lost == "all" and answers and not first:
                answers[0].lead = f"{turn.say('lost_track')} {answers[0].lead}"
            for answer in answers:
                add_way_out(turn, answer)
            events = [SlotSet(name, value) for name, value in {SLOT: state.as_slot(knowledge), **slots}.items()]
        except Exception:
            _log.exception("The action %s failed", self.name())
            answers, events = after_fault(tracker, state.language, knowledge), []
        utter(dispatcher, answers, state.language, knowledge)
        return events

    def respond(self, turn: Turn, tracker: Tracker) -> tuple[list[Answer], dict[str, Any]]:
        """An answer for each question, and the slots to set beside the dialogue's."""
        model = turn.knowledge.language_model
        if not model or tracker.latest_message.get(BUILT_IN_ONLY):
            return answer_each(turn), {}
        before = turn.state.model_copy(deep=True)
        return reconsider(turn, before, answer_each(turn), model), {}


def start_turn(intent: Intent, parsed: Mapping[str, Any], state: State, knowledge: Knowledge) -> Turn:
    """Reads Rasa's `latest_message`, and sets the conversation's language."""
    metadata = parsed.get("metadata")
    metadata = metadata if isinstance(metadata, Mapping) else {}
    message = _message(intent, parsed, knowledge)
    language = state.language = _language(message, metadata, state, knowledge)
    question = knowledge.parser.parse(message, language) if len(message.text) <= MAX_LENGTH else Question(message, [])
    join_names(question, knowledge.linker, language)
    typed, phrasing, size = str(parsed.get("text") or ""), Phrasing(knowledge, language), _page_size(metadata)
    return Turn(knowledge, phrasing, state, question, _location(metadata), page_size=size, as_typed=typed)


def after_fault(tracker: Tracker, language: str | None, knowledge: Knowledge) -> list[Answer]:
    """Only an emergency is still answered."""
    answer = bare_emergency(str(tracker.latest_message.get("text") or ""), language, knowledge)
    return [answer] if answer else []


def utter(dispatcher: CollectingDispatcher, answers: list[Answer], language: str | None, knowledge: Knowledge) -> None:
    """With no answer, it apologises for a fault."""
    replies = knowledge.replies[language or knowledge.locale.languages[0]]
    for answer in answers or [Answer("error", replies.say("error"))]:
        for reply in as_messages(answer, replies, knowledge.release_id):
            dispatcher.utter_message(
                text=reply.get("text"), buttons=reply.get("buttons"), json_message=reply.get("custom")
            )


def _message(intent: Intent, parsed: Mapping[str, Any], knowledge: Knowledge) -> Message:
    """A developer's pipeline may find further entities, and their rules may send any intent to this action."""
    text, entities = str(parsed.get("text") or ""), parsed.get("entities") or []
    if text.lstrip().startswith(f"/{(parsed.get('intent') or {}).get('name')}"):
        return Message.from_rasa(intent, {"text": f"/{intent}", "entities": entities})
    known = {*Entity, *knowledge.schema.properties}
    return Message.from_rasa(intent, {**parsed, "entities": [it for it in entities if it["entity"] in known]})


def unreadable(turn: Turn) -> Answer | None:
    question, locale = turn.question, turn.knowledge.locale
    if len(question.message.text) > MAX_LENGTH:
        return Answer("clarify", turn.say("too_long", MAX_LENGTH))
    if not question.message.is_payload and not folded_words(turn.as_typed):
        return small_talk(turn, "empty")
    words = [it for piece in question.pieces if not piece.things for it in folded_words(piece.text) if it.isalpha()]
    if turn.state.booking or not is_foreign(words, locale.languages):
        return None
    english = turn.knowledge.replies["en"]
    spoken = english.one_of(map(english.language_name, locale.languages))
    return Answer("declined", english.say("other_language", value=spoken), language="en")


def _outdated(turn: Turn) -> Answer | None:
    """For a button or a position that now points at another thing."""
    state, question = turn.state, turn.question
    is_stale = has_changed(question.message.choices.values(), state.marks, turn.knowledge)
    return Answer("clarify", turn.say("outdated")) if is_stale or (state.lost and question.positions) else None


def wanted_language(metadata: Mapping[str, Any], knowledge: Knowledge, key: str = "lang") -> str | None:
    wanted = str(metadata.get(key) or "").lower().replace("_", "-").partition("-")[0]
    return wanted if wanted in knowledge.locale.languages else None


def _language(message: Message, metadata: Mapping[str, Any], state: State, knowledge: Knowledge) -> str:
    if wanted := wanted_language(metadata, knowledge):
        return wanted
    names = [(it.start, it.end) for it in message.spans if it.entity in (Entity.NAME, Entity.PLACE)]
    text = "".join(
        " " if any(start <= at < end for start, end in names) else char
        for at, char in enumerate(message.text[:MAX_LENGTH])
    )
    return knowledge.linker.language_of(text, state.language, wanted_language(metadata, knowledge, "page_lang"))


def _location(metadata: Mapping[str, Any]) -> Point | None:
    try:
        point = Point(float(metadata["lat"]), float(metadata["lon"]))
    except (KeyError, TypeError, ValueError, OverflowError):
        return None
    return point if abs(point.latitude) <= 90 and abs(point.longitude) <= 180 else None


def _page_size(metadata: Mapping[str, Any]) -> int | None:
    size = metadata.get("page_size")
    return size if type(size) is int and 0 < size <= PAGE_SIZE else None


def as_messages(answer: Answer, replies: Replies, release: str) -> list[dict[str, Any]]:
    """A text for any channel, then the same as data for those that can show more."""
    listed = [] if answer.kind in ("facts", "unknown", "handover", "journey") else [*answer.items, *answer.suggestions]
    lines = [answer.lead]
    for number, item in enumerate(listed, answer.first_number or 1):
        lines.append(f"{number}. {item.name}" + (f" ({', '.join(item.details)})" if item.details else ""))
        lines += [f"   {replies.say('quoted', value=item.quote)}"] if item.quote else []
    lines += filter(None, (answer.link.url if answer.link else None, answer.question))
    if answer.sources:
        lines.append(replies.say("sources", len(answer.sources), value=", ".join(answer.sources)))
    data = {key: _plain(value) for key, value in vars(answer).items() if value is not None and key != "request"}
    data |= {"request": to_json(answer.request)} if answer.request else {}
    del data["reasons"]
    buttons = data.pop("buttons")
    data |= {"lead": " ".join(filter(None, (answer.lead, answer.question)))}
    data |= {"language": data.get("language", replies.language), "release": release}
    return [{"text": "\n".join(lines), **({"buttons": buttons} if buttons else {})}, {"custom": {"answer": data}}]


def _plain(value: Any) -> Any:
    """As `dataclasses.asdict`, but without its deep copy of every text and number."""
    if isinstance(value, list | tuple):
        return type(value)(map(_plain, value))
    fields = value if isinstance(value, dict) else vars(value) if hasattr(value, "__dataclass_fields__") else None
    return value if fields is None else {key: it if type(it) is str else _plain(it) for key, it in fields.items()}

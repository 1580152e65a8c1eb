"""Every step between a message and its answer."""

from collections.abc import Iterator, Mapping
from typing import Any

from actions.dialogue.state import SLOT, State
from actions.dialogue.turn import Turn
from actions.quantities import Ordinal
from actions.rasa_actions import start_turn
from bot.assistant import Assistant
from bot.conversations import Conversation
from bot.tracker import Json, answer_in, text_of
from shapes.entities import Intent

_INTENTS_SHOWN, _CANDIDATES_SHOWN = 3, 5


def explain(assistant: Assistant, conversation: Conversation, text: str, metadata: Mapping[str, Any]) -> Json:
    """Answers the message, so the conversation moves on."""
    before = State.from_slot(conversation.slots.get(SLOT), assistant.knowledge)
    messages, (heard, action, *_) = assistant.respond(conversation, text, metadata)
    parsed, answer = heard["parse_data"], answer_in(messages)
    asked = assistant.parse(parsed["read_as"], answer.get("language")) if "read_as" in parsed else parsed
    turn = start_turn(Intent.ASK, asked | {"metadata": metadata}, before, assistant.knowledge)
    return {
        "text": text,
        "language": turn.language,
        **{key: parsed[key] for key in ("lesson", "read_as") if key in parsed},
        "intents": parsed["intent_ranking"][:_INTENTS_SHOWN],
        "action": action["name"],
        "spans": [
            {key: it.get(key) for key in ("value", "entity", "role", "start", "end")} for it in asked["entities"]
        ],
        "links": [{"text": said, "to": meant} for said, meant in _links(turn)],
        **{key: answer[key] for key in ("parser", "guessed") if key in answer},
        "unread": answer.get("unapplied") or [],
        "query": answer.get("request"),
        "sparql": answer.get("sparql"),
        "kind": answer.get("kind"),
        "reply": text_of(messages),
    }


def describe(steps: Json) -> Iterator[tuple[str, list[str]]]:
    yield "Message", [f"{steps['text']}  ({steps['language']})"]
    if "lesson" in steps:
        yield "Lesson", [f"{steps['lesson']} → {steps.get('read_as', 'its own answer')}"]
    ranking = ", ".join(f"{it['name']} {it['confidence']:.2f}" for it in steps["intents"])
    yield "Intent", [f"{ranking or 'none'} → {steps['action']}"]
    yield "Spans", [f"“{it['value']}” {it['entity']} {it['role'] or ''}".rstrip() for it in steps["spans"]]
    yield "Links", [f"“{it['text']}” → {'; '.join(it['to']) or 'nothing in the graph'}" for it in steps["links"]]
    if "parser" in steps:
        yield "Parser", ["language model", *(f"“{it}” → {to}" for it, to in steps.get("guessed", {}).items())]
    yield "Unread", [", ".join(steps["unread"])] if steps["unread"] else []
    yield "Query", [f"{key}: {value}" for key, value in (steps["query"] or {}).items()]
    yield "SPARQL", (steps["sparql"] or "").splitlines()
    yield "Answer", [f"({steps['kind']})", *steps["reply"].splitlines()]


def _links(turn: Turn) -> Iterator[tuple[str, list[str]]]:
    for piece in turn.question.content:
        best = sorted(piece.things, key=piece.things.__getitem__, reverse=True)[:_CANDIDATES_SHOWN]
        meant = [f"{turn.phrasing.name(thing)} <{thing}>" for thing in best]
        meant += [f"{it.entity} {it.key}" for it in piece.meanings[:1] if piece.listed]
        meant += [f"{piece.stated.prop} {piece.stated.texts[0]}"] if piece.stated else []
        if amount := piece.amount:
            low, high = ("" if it is None else it for it in (amount.low, amount.high))
            meant.append(f"{low if low == high else f'{low}..{high}'} {amount.unit or ''}".strip())
        if period := piece.period:
            meant.append(f"{period.start:%Y-%m-%d %H:%M}..{period.end:%Y-%m-%d %H:%M}")
        meant += [f"position {piece.quantity.position}"] if isinstance(piece.quantity, Ordinal) else []
        yield piece.text, meant

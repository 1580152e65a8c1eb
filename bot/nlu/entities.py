"""A message's spans as Rasa's entities, with the roles that the grammar gives them."""

from typing import Any

from actions.knowledge import Knowledge
from actions.parsing.message import Message
from actions.parsing.pieces import Piece, Tag
from actions.parsing.units import Segmented
from shapes.entities import Entity, Intent, Role


def entities_of(sentence: Segmented, knowledge: Knowledge) -> list[dict[str, Any]]:
    pieces = knowledge.parser.parse(Message(intent=Intent.SEARCH, text=sentence.text), sentence.language).pieces
    entities = []
    for span in knowledge.model.spans(sentence):
        piece = next((it for it in pieces if it.overlaps(span.start, span.end)), None)
        role = _role(piece, span.entity) if piece else None
        found = {
            "entity": str(span.entity),
            "start": span.start,
            "end": span.end,
            "value": sentence.text[span.start : span.end],
        }
        entities.append(found | ({"role": str(role)} if role else {}) | {"extractor": "SpanFinder"})
    return entities


def _role(piece: Piece, entity: str) -> Role | None:
    if piece.role in (Role.ANY, Role.NEAR):
        return piece.role
    if piece.negated:
        return Role.EXCLUDED
    if entity == Entity.AMOUNT and (amount := piece.amount) and (amount.low is None) != (amount.high is None):
        return Role.MAXIMUM if amount.low is None else Role.MINIMUM
    return (
        Role.DESTINATION
        if piece.has("goal") and piece.tag is Tag.PLACE
        else piece.role
        if piece.role is Role.SAME
        else None
    )

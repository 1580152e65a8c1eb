"""Finds the words of a message that a part of the model's request stands for."""

from actions.dialogue.turn import Turn
from actions.language_model.claims import Part
from actions.parsing.pieces import Piece
from actions.request import Between, Flag, Is, IsA, Known, Near, OneOf, Open, Order, Search, Text
from shapes.entities import Entity
from shapes.folding import folded_words, tokenize
from shapes.vocabulary import Meaning

_LONGEST_TEXT = 6  # words


def means(turn: Turn, piece: Piece, part: Part) -> bool:
    """Whether the built-in parser can read the piece so, negation aside."""
    match part:
        case IsA():
            return any(turn.knowledge.schema.classes[it].is_a(part.kind) for it in piece.keys(Entity.KIND))
        case Flag():
            return part.prop in piece.keys(Entity.FEATURE)
        case Is():
            return part.values[0] in (*piece.keys(part.prop), *piece.things)
        case Known():
            return part.prop in piece.keys(Entity.PROPERTY, Entity.FEATURE, Entity.ORDER)
        case Between():
            return _has_bounds(turn, piece, part)
        case OneOf():
            return set(part.things) <= piece.things.keys()
        case Near(to=Search() as other):
            return other == Search(classes=tuple(piece.keys(Entity.KIND)[:1] or [""]))
        case Near():
            return part.to in piece.things if part.to else "here" in piece.keys(Entity.TERM)
        case Open():
            return bool(piece.period and (piece.period.start, piece.period.end) == (part.start, part.end))
        case Text():
            said, wanted = set(folded_words(piece.text)), set(folded_words(part.text))
            return said <= wanted if piece.is_strange else said == wanted
        case Order():
            return Meaning(Entity.ORDER, part.prop, "most" if part.descending else "least") in piece.meanings
    return False


def _has_bounds(turn: Turn, piece: Piece, between: Between) -> bool:
    amount, knowledge = piece.amount, turn.knowledge
    if not amount or amount.nights > 1 or amount.currency not in (None, knowledge.locale.currency):
        return False
    if between.prop not in (piece.keys(Entity.PROPERTY) or [between.prop]):
        return False
    bounds = (between.low, between.high)
    is_same = bounds == (amount.low, amount.high) or {*bounds} - {None} == {amount.low, amount.high}
    return is_same and amount.unit in (None, knowledge.schema.properties[between.prop].unit)


def as_written(turn: Turn, text: str) -> str | None:
    """The guest's own spelling of these words, if the message has them in a row."""
    message, wanted = turn.question.message.text, folded_words(text)
    words = [it for it in tokenize(message) if it.is_word]
    for at in range(len(words) if 0 < len(wanted) <= _LONGEST_TEXT else 0):
        if tuple(it.folded for it in words[at : at + len(wanted)]) == wanted:
            return message[words[at].start : words[at + len(wanted) - 1].end]
    return None

"""How much of a question the graph explains. With too little, one known word does not decide the message."""

from dataclasses import dataclass
from itertools import groupby

from actions.dialogue.turn import Turn
from actions.parsing.pieces import Piece, Tag, neighbour
from actions.request import HOURS
from shapes.entities import Entity

_NAMED, _PLAIN, _WEAK, _FAINT = 1.5, 1.0, 0.5, 0.25


@dataclass(frozen=True)
class Evidence:
    support: float
    wishes: float  # words of wishes that the graph has no word for
    unexplained: float  # those, and chatter other than function words

    @property
    def is_convincing(self) -> bool:
        """Enough by itself, where no class is named or the engine thinks the message off topic."""
        return self.support >= _WEAK + _FAINT and self.support > self.unexplained * 1.5


def weigh(turn: Turn) -> Evidence:
    question, linker = turn.question, turn.knowledge.linker
    # In "Tuscan food", the second word explains the first.
    strange = [it for it in question.pieces if it.is_strange and (it.listed or not question.of(Tag.KIND))]
    wishes: float = sum(max(1, len(linker.telling_words(it.text, turn.language))) for it in strange)
    # Nor is a wish strange where it describes a class: "chocolate museum".
    step = -1 if turn.phrasing.words.spelling.head_first else 1
    wishes -= sum(
        0.5
        for it in strange
        if (head := neighbour(question.pieces, it, step)) and head.is_class and linker.has(head.meanings[0])
    )
    forecast = question.about("forecast")
    chatter = " ".join(
        it.text
        for it in question.pieces
        if it.tag is Tag.CHATTER and not any(it.overlaps(cue.start, cue.end) for cue in forecast)
    )
    support = sum(_weight(turn, it) for it in question.content if not it.is_strange) + _PLAIN * bool(forecast)
    idle = len(linker.telling_words(chatter, turn.language))
    return Evidence(support, wishes, wishes + (idle / 2 if turn.state.has_topic else idle))


def names_offer(turn: Turn) -> bool:
    """Whether a clause holds little but a class that the destination has, whatever story comes with it.

    The engine weighs the whole message, so a long aside tips it to off topic in one training and not in the next.
    """
    question, linker = turn.question, turn.knowledge.linker
    for _, group in groupby(question.pieces, lambda it: it.tag in (Tag.COMMA, Tag.STOP)):
        clause = list(group)
        kinds = [it for it in clause if it.tag is Tag.KIND and it.is_wanted and _weight(turn, it) >= _PLAIN]
        if any(linker.has(it.meanings[0]) for it in kinds):
            loose = " ".join(it.text for it in clause if it.tag is Tag.CHATTER or it.is_strange)
            is_terse = len(loose.split()) <= 1 and not any(it.has("asking") for it in clause)
            if is_terse:
                return True
    return False


def _weight(turn: Turn, piece: Piece) -> float:
    """What the destination has counts most, and in a conversation everything counts more."""
    has_topic, first = turn.state.has_topic, next(iter(piece.meanings), None)
    if piece.things or piece.stated:
        return _NAMED
    if first and (first.detail == "faint" or piece.keys(Entity.TERM) == ["home"]):
        return _FAINT
    if piece.tag is Tag.TERM and "here" in piece.keys(Entity.TERM):
        return _PLAIN
    if first and first.key == HOURS and turn.question.times:  # "What's open tonight?"
        return _WEAK
    if piece.tag is Tag.TIME or (piece.amount and not piece.amount.unit) or (first and first.detail == "cue"):
        return _FAINT + _WEAK * has_topic
    if first and turn.knowledge.linker.has(first) and piece.tag in (Tag.KIND, Tag.VALUE):
        return _NAMED if piece.is_class else _PLAIN
    return _PLAIN if has_topic else _WEAK

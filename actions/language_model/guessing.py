"""Finds the loose words that the model may have read as a word of the graph, and whether the guest wants them."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from actions.dialogue.turn import Turn
from actions.encoder import shared_encoder
from actions.language_model.claims import Part
from actions.parsing.pieces import Piece, Tag, outward
from actions.request import Ask, Chat, Known, Order, Request
from shapes.entities import Intent

# The encoder knows less than the model does ("sweat" and "sauna" have 0.3), so it only rules out the far-fetched.
_RELATED, _WISH_LEAD = 0.3, 0.2  # what the built-in parser saw as a wish needs less than chatter does
_CLOSE = 0.5  # in a message that the built-in parser takes for off topic
_LONGEST_GUESS = 3  # pieces
_OFF_TOPIC = Chat(reply=Intent.OFF_TOPIC)
_NEGATIONS = ("not", "excluding")


def passed_over(turn: Turn) -> list[Piece]:
    """Telling words that the built-in parser neither applies nor names."""
    linker = turn.knowledge.linker
    return [it for it in turn.question.of(Tag.CHATTER) if linker.telling_words(it.text, turn.language)]


def closest_words(turn: Turn, part: Part, label: str, own: Request | None, shared: Sequence[Piece]) -> list[Piece]:
    """The loose words that are nearest in meaning to the graph's `label`, if any are near.

    `own` is the built-in parser's request. The `shared` words stand for an alternative already, and may for this too.
    """
    is_asked = isinstance(part, Known)
    unread = [it for it in turn.question.unapplied if not it.things and (not it.quantity or (is_asked and _is_per(it)))]
    loose = sorted([*passed_over(turn), *unread], key=lambda it: it.start)
    runs = [*_runs(turn, loose), *([list(shared)] if shared else [])]
    if not runs:
        return []
    text = turn.question.message.text
    vectors = shared_encoder().encode([label.casefold(), *(text[it[0].start : it[-1].end].casefold() for it in runs)])
    lead, least = (0.0, _CLOSE) if own == _OFF_TOPIC else (_WISH_LEAD, _RELATED)
    # Where a thing is named and nothing else was understood, the chatter is the question.
    is_question = is_asked and isinstance(own, Ask) and not (own.asked or own.checks)
    scores = vectors[1:] @ vectors[0] + [lead * (is_question or any(it.is_content for it in run)) for run in runs]
    if scores.max() < least:
        return []
    best = runs[int(scores.argmax())]
    return _whole_phrase(turn, best, loose) if isinstance(part, Known | Order) else best


def polarity(turn: Turn, run: Sequence[Piece]) -> bool | None:
    """Whether the guest wants what these words say. None where that is in doubt."""
    if content := [it for it in run if it.is_content]:
        is_mixed = len({it.negated for it in content}) > 1
        return None if is_mixed else not content[0].negated
    # The grammar negates only content, so chatter goes by the words around it.
    before, after = _idle_beside(turn, run[0], -1), _idle_beside(turn, run[-1], 1)
    negations = sum(it.has(*_NEGATIONS) for it in before)
    is_needless = negations and any(it.has("need") for it in before)
    if is_needless or any(it.has("indifferent", "instead_of") for it in (*before, *after)):
        return None
    return None if negations > 1 or any(it.has("not") for it in after) else not negations


def words_of(turn: Turn, run: Sequence[Piece]) -> str:
    """With the word that negates them."""
    negations = (it for it in _idle_beside(turn, run[0], -1) if it.has(*_NEGATIONS))
    first = run[0] if polarity(turn, run) else next(negations, run[0])
    return turn.question.message.text[first.start : run[-1].end]


def _is_per(piece: Piece) -> bool:
    """ "For a night" says what a price is for, and sets no number."""
    amount = piece.amount
    return bool(amount and amount.nights <= 1 and {amount.low, amount.high} <= {None, 1})


def _runs(turn: Turn, loose: Sequence[Piece]) -> Iterator[list[Piece]]:
    """A run ends before a second wish of a list. One of chatter may end in a small word, as "kick us out" does."""
    for first in loose:
        run = [first]
        yield run
        for piece in list(outward(turn.question.pieces, first, 1))[: _LONGEST_GUESS - 1]:
            is_next_wish = piece in loose and any(it.has("and", "or") for it in run)
            is_idle = piece.tag in (Tag.CONNECTIVE, Tag.CHATTER)
            if is_next_wish or piece.has(*_NEGATIONS) or not (is_idle or piece in loose):
                break
            run = [*run, piece]
            if piece in loose or first.tag is piece.tag is Tag.CHATTER:
                yield run


def _whole_phrase(turn: Turn, run: list[Piece], loose: Sequence[Piece]) -> list[Piece]:
    """With the loose words that touch it."""
    before, after = (
        list(takewhile(loose.__contains__, outward(turn.question.pieces, end, step)))
        for end, step in ((run[0], -1), (run[-1], 1))
    )
    return [*reversed(before), *run, *after]


def _idle_beside(turn: Turn, piece: Piece, step: int) -> list[Piece]:
    """The words up to the next content or clause, the closest first."""

    def is_idle(other: Piece) -> bool:
        return other.tag in (Tag.CONNECTIVE, Tag.CHATTER) and not other.has("clause", "if")

    return list(takewhile(is_idle, outward(turn.question.pieces, piece, step)))

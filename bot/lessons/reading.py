"""A message cut in two: the conditions that the parser knows, and the rest, which a lesson may stand for."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from actions.knowledge import Knowledge
from actions.parsing.contacts import Stretch
from actions.parsing.message import Message
from actions.parsing.pieces import Piece, Tag, outward
from actions.parsing.question import Question
from shapes.entities import Intent
from shapes.folding import Token, tokenize

_NEGATING = frozenset(["not", "no", "excluding"])
_LEADING_IN = _NEGATING | {"article", "the", "own", "and", "or", "having", "at", "beside", "near", "far", "from"}
_LEADING_IN |= {"most", "least", "best", "worst", "good", "sorted"}
_STEM, _ENDING = 4, 3  # letters


@dataclass(frozen=True)
class Reading:
    text: str
    language: str
    question: Question
    telling: tuple[Token, ...]
    negations: tuple[Stretch, ...]

    @property
    def conditions(self) -> list[Piece]:
        return [it for it in self.question.pieces if _is_condition(it)]

    @property
    def sentences(self) -> list[Stretch]:
        ends = [it.end for it in self.question.pieces if it.tag is Tag.STOP]
        stretches = zip([0, *ends], [*ends, len(self.text)], strict=True)
        return [(start, end) for start, end in stretches if any(map(str.isalnum, self.text[start:end]))]

    def stretch_of(self, piece: Piece) -> Stretch:
        """With the small words before it, as in "not in Lana"."""
        start = piece.start
        for before in outward(self.question.pieces, piece, -1):
            if before.is_content or not before.has(*_LEADING_IN):
                break
            start = before.start
        return start, piece.end

    def without(self, stretches: Iterable[Stretch]) -> str:
        characters = list(self.text)
        for start, end in stretches:
            characters[start:end] = " " * (end - start)
        return " ".join("".join(characters).split()).strip(" ,.;!?")

    def words_outside(self, stretches: Sequence[Stretch]) -> list[str]:
        return [it.folded for it in self.telling if not _is_within((it.start, it.end), stretches)]

    def denies_outside(self, stretches: Sequence[Stretch]) -> bool:
        return not all(_is_within(it, stretches) for it in self.negations)


def read(text: str, language: str, knowledge: Knowledge) -> Reading:
    sentence = knowledge.parser.segment(text, language)
    question = knowledge.parser.parse(Message(intent=Intent.SEARCH, text=text), language)
    joints = [(it.start, it.end) for it in question.pieces if it.tag is Tag.CONNECTIVE]
    telling = (it for it in tokenize(text) if it.is_word and knowledge.linker.telling_words(it.folded, language))
    return Reading(
        text,
        language,
        question,
        tuple(it for it in telling if not _is_within((it.start, it.end), joints)),
        tuple((it.start, it.end) for it in sentence.units if it.cues & _NEGATING),
    )


def subject_of(piece: Piece) -> Hashable:
    """The same for two wordings of one condition."""
    if piece.quantity:
        return repr(piece.quantity)
    return frozenset(piece.things) or (piece.meanings[0].key if piece.meanings else piece.text.casefold())


def sense_of(piece: Piece) -> Hashable:
    return subject_of(piece), piece.negated, piece.role, bool(piece.either)


def is_same_word(one: str, other: str) -> bool:
    """But for an ending."""
    shared = next((at for at, letter in enumerate(one) if letter != other[at : at + 1]), len(one))
    shorter, longer = sorted((len(one), len(other)))
    return one == other or (shared >= max(_STEM, shorter - 1) and longer - shared <= _ENDING)


def is_among(word: str, words: Iterable[str]) -> bool:
    return any(is_same_word(word, it) for it in words)


def _is_condition(piece: Piece) -> bool:
    if piece.tag is Tag.PROPERTY:
        return piece.meanings[0].detail != "cue"
    if piece.tag is Tag.NAME:
        return not piece.is_strange
    return piece.is_content and piece.tag not in (Tag.KIND, Tag.WISH)


def _is_within(inner: Stretch, stretches: Iterable[Stretch]) -> bool:
    return any(start <= inner[0] and inner[1] <= end for start, end in stretches)

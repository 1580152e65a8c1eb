"""The text of a question, as the classifier should see it."""

from actions.parsing.question import Question
from actions.urgent.triage import is_known_word
from shapes.folding import folded_words

_MASK = "X"  # as in the NLU, so that the encoder runs once for both


def without_names(question: Question) -> str:
    """ "Hotel Feuerstein" is no fire. A lone everyday word stays, though a bar is called "Avalanche"."""
    text = question.message.text
    for piece in reversed(question.pieces):
        words = folded_words(piece.text)
        if piece.things and words and not (len(words) == 1 and is_known_word(words[0])):
            text = text[: piece.start] + _MASK + text[piece.end :]
    return " ".join(text.split())

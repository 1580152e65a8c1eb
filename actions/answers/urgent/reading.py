"""The text of a question as the classifier should see it, and its form."""

import re

from actions.dialogue.evidence import weigh
from actions.dialogue.turn import Turn
from actions.linking.frequency import is_rare
from actions.parsing.question import Question
from actions.triage.scores import MASK, is_known_word
from actions.triage.sentences import built_in_languages
from shapes.folding import folded_words

_UNSPEAKABLE = re.compile(r"[b-df-hj-np-tv-xz]{4}|^[b-df-hj-np-tv-xz]+$")


def without_names(question: Question) -> str:
    """ "Hotel Feuerstein" is no fire. A lone everyday word stays, though a bar is called "Avalanche"."""
    text = question.message.text
    for piece in reversed(question.pieces):
        words = folded_words(piece.text)
        if piece.things and words and not (len(words) == 1 and is_known_word(words[0])):
            text = text[: piece.start] + MASK + text[piece.end :]
    return " ".join(text.split())


def is_gibberish(text: str) -> bool:
    """Keys hit at random. A cry in an unknown language can at least be spoken."""
    words = folded_words(text)
    is_unknown = all(is_rare(word, language) for word in words if word[2:] for language in built_in_languages())
    return text.isascii() and is_unknown and 2 * sum(bool(_UNSPEAKABLE.search(it)) for it in words) >= len(words) > 0


def is_asked(question: Question) -> bool:
    """Those in need mostly state it. A question is more often about a rule or a risk."""
    return question.message.text.rstrip().endswith("?") or any(it.has("asking") for it in question.pieces[:1])


def is_explained(turn: Turn) -> bool:
    """Whether the graph accounts for every word, as in "2 people"."""
    evidence = weigh(turn)
    return evidence.support > 0 and not evidence.unexplained

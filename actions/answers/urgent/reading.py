"""The text of a question as the classifier should see it, and its form."""

import re

from actions.dialogue.evidence import weigh
from actions.dialogue.turn import Turn
from actions.linking.frequency import is_rare
from actions.parsing.pieces import Tag
from actions.parsing.question import Question
from actions.triage.scores import MASK, alarm, is_known_word
from actions.triage.sentences import built_in_languages
from shapes.entities import Intent
from shapes.folding import folded_words

_UNSPEAKABLE = re.compile(r"[b-df-hj-np-tv-xz]{4}|^[b-df-hj-np-tv-xz]+$")
_MOST_LOOSE = 2  # words that the graph lacks; more may tell what has happened
_DANGER = 0.42  # the alarm of a word by itself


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


def is_plain_lookup(turn: Turn) -> bool:
    """A search, or a question about a named thing, with no word of danger.

    A report mostly opens with what has happened, or has a person, a negation, a second clause or a cry in it.
    """
    question, linker = turn.question, turn.knowledge.linker
    is_search = question.intent is Intent.SEARCH and question.classes
    is_named = question.intent is Intent.ASK and any(it.things for it in question.subjects)
    is_question = is_named and (question.asked or is_asked(question))
    has_clauses = any(it.tag in (Tag.COMMA, Tag.STOP) for it in question.pieces[:-1])
    is_report = has_clauses or "!" in question.message.text or question.has("not", "own")
    if not (is_search or is_question) or is_report or any(it.party for it in question.pieces):
        return False
    telling = [it for it in question.pieces if it.is_content or linker.telling_words(it.text, turn.language)]
    loose = [it for it in telling if it.is_strange or not it.is_content]
    opens_loosely = telling[0] in loose and not (is_asked(question) and question.pieces[0].tag is Tag.CONNECTIVE)
    if opens_loosely or len(linker.telling_words(" ".join(it.text for it in loose), turn.language)) > _MOST_LOOSE:
        return False
    # A word that the graph seems to know may be one of danger too.
    words = (word for it in telling if it in loose or not it.things for word in it.text.split())
    return all(alarm(it) < _DANGER for it in words if linker.telling_words(it, turn.language))

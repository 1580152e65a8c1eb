"""Tells which need a message has."""

import re
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from actions.linking.frequency import is_rare
from actions.urgent.classifier import Scores, shared_classifier
from actions.urgent.sentences import CARE, STAFF, Need, built_in_languages, labelled
from shapes.folding import fold_word

ALARM = 0.35  # a missed emergency costs more than a false alarm
DOUBT = 0.2  # from here on, a reply that helps no further still names the emergency number
_CLEAR = 0.45
_SHORT = 8  # words; in a longer message, one clause may hold the emergency and the rest outweigh it
_CLAUSE_WORDS = 14
_CLAUSES_ENCODED = 2
_CLAUSE_ALARM_BY_LETTERS = 0.25
_CLAUSE_DISCOUNT = 0.15  # a clause lacks the context that may make it harmless
_MAX_READ = 64 * 1024
_MAX_RESPELLED = 400  # characters
_CLAUSE_END = re.compile(r"[.!?;:,\n]+\s|\n")
_WORD = re.compile(r"[^\W\d_]{4,}")


def warm_up() -> None:
    alarm(" ".join(["wwwww"] * 2 * _CLAUSE_WORDS))


def alarm(text: str) -> float:
    """How much the message, or a clause of it, reads like an emergency."""
    if not any(map(str.isalpha, text := text[:_MAX_READ])):
        return 0.0
    whole = _scores(text)[Need.EMERGENCY]
    if whole >= ALARM or len(text.split()) <= _SHORT or not (clauses := _clauses(text)):
        return whole
    ranked = sorted(zip(shared_classifier().alarm_by_letters(clauses), clauses, strict=True), reverse=True)
    likely = [clause for rough, clause in ranked[:_CLAUSES_ENCODED] if rough >= _CLAUSE_ALARM_BY_LETTERS]
    return max([whole, *(_scores(it)[Need.EMERGENCY] - _CLAUSE_DISCOUNT for it in likely)])


def need_of(text: str) -> Need:
    """Short of an emergency. Kindred needs count together, since a message may be both a complaint and a claim."""
    if not any(map(str.isalpha, text)):
        return Need.OTHER
    scores = _scores(text)
    group = max((CARE, STAFF), key=lambda needs: sum(scores[it] for it in needs))
    return max(group, key=scores.__getitem__) if sum(scores[it] for it in group) >= _CLEAR else Need.OTHER


@lru_cache(maxsize=64)
def _scores(text: str) -> Scores:
    """A text with nothing to mend goes to the encoder as it is, which remembers it from the NLU."""
    text = text.lower() if text.isupper() and len(text) > 1 else text
    return shared_classifier().scores(_WORD.sub(_respelled, text[:_MAX_RESPELLED]) + text[_MAX_RESPELLED:])


def _clauses(text: str) -> list[str]:
    """Text without punctuation is cut into stretches that overlap."""
    step = _CLAUSE_WORDS // 2
    parts = [words for part in _CLAUSE_END.split(text) if (words := part.split())]
    stretches = (it[at : at + _CLAUSE_WORDS] for it in parts for at in range(0, max(len(it) - step, 1), step))
    return [it for it in dict.fromkeys(map(" ".join, stretches)) if it != text]


def _respelled(found: re.Match[str]) -> str:
    """The encoder makes nothing of "ambulanse"."""
    word, (languages, known) = fold_word(found[0]), _vocabulary()
    if word in known or not all(is_rare(word, language) for language in languages):
        return found[0]
    close = process.extractOne(word, known.keys(), scorer=OSA.distance, score_cutoff=1 if len(word) < 8 else 2)
    return known[close[0]] if close else found[0]


@cache
def _vocabulary() -> tuple[list[str], dict[str, str]]:
    """The languages, and the sentences' words by their folded form. Those of emergencies come first, and win a tie."""
    needs = labelled()
    sentences = sorted(needs, key=lambda it: needs[it] is not Need.EMERGENCY)
    return built_in_languages(), {fold_word(word): word for it in sentences for word in _WORD.findall(it)}


def is_known_word(folded: str) -> bool:
    return folded in _vocabulary()[1]

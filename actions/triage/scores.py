"""Scores a message for each need, whatever its length and spelling."""

import re
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from actions.linking.frequency import is_rare
from actions.triage.classifier import Scores, shared_classifier
from actions.triage.sentences import Need, built_in_languages, cries, figures_of_speech, labelled
from shapes.folding import fold_word, folded_words

_SHORT = 6  # words; in a longer message, one clause may hold the need and the rest outweigh it
_CLAUSE_WORDS = 8
_CLAUSES_ENCODED = 2
_WORTH_ENCODING = 0.12
# A clause lacks the context that may make it harmless. A missed emergency costs the most.
_ALARM_DISCOUNT = 0.2
_DISCOUNT = 0.4
# The encoder may lose one word in a sentence. "Ambulance" counts in any, and "fire" a little.
_CRY, _ALARMING_ALONE = 0.45, 0.1
_MAX_READ = 64 * 1024
_MAX_RESPELLED = 400  # characters
_CLAUSE_END = re.compile(r"[.!?;:,\n]+\s|\n")
_WORD = re.compile(r"[^\W\d_]{4,}")


def warm_up() -> None:
    alarm(" ".join(["wwwww"] * 2 * _CLAUSE_WORDS))


def alarm(text: str) -> float:
    """How much the message reads like an emergency, from about 0 to about 1."""
    score = _strongest(text, (Need.EMERGENCY,), _ALARM_DISCOUNT)[1]
    bonus = max((_bonuses().get(it, 0.0) for it in folded_words(_without_typos(text[:_MAX_READ]))), default=0.0)
    return max(score, 0.0) + bonus


def likeliest(text: str, needs: tuple[Need, ...]) -> tuple[Need, float]:
    """One of these kindred needs, and their joint score: a message may be both a complaint and a claim."""
    return _strongest(text, needs, _DISCOUNT)


@lru_cache(maxsize=64)
def _strongest(text: str, needs: tuple[Need, ...], discount: float) -> tuple[Need, float]:
    def joint(scores: Scores) -> float:
        return sum(scores[it] for it in needs)

    text = text[:_MAX_READ]
    for figure, plain in figures_of_speech().items():
        text = figure.sub(plain, text)
    if sum(map(str.isalpha, text)) <= sum(map(str.isdigit, text)) and len(text.split()) <= _SHORT:  # a code or a date
        return needs[0], 0.0
    readings = [(_scores(text), 0.0)]
    if joint(readings[0][0]) < 1 - discount:
        ranked = sorted(((joint(scores), clause) for clause, scores in _rough_scores(text)), reverse=True)
        likely = [clause for rough, clause in ranked[:_CLAUSES_ENCODED] if rough - discount >= _WORTH_ENCODING]
        readings += [(_scores(it), discount) for it in likely]
    best, less = max(readings, key=lambda it: joint(it[0]) - it[1])
    return max(needs, key=best.__getitem__), joint(best) - less


@lru_cache(maxsize=64)
def _scores(text: str) -> Scores:
    return shared_classifier().scores(_without_typos(text))


@lru_cache(maxsize=64)
def _without_typos(text: str) -> str:
    """A text with no typo stays as it is, so that the encoder remembers it from the NLU."""
    text = text.lower() if text.isupper() and len(text) > 1 else text
    return _WORD.sub(_respelled, text[:_MAX_RESPELLED]) + text[_MAX_RESPELLED:]


@lru_cache(maxsize=8)
def _rough_scores(text: str) -> list[tuple[str, Scores]]:
    clauses = _clauses(text) if len(text.split()) > _SHORT else []
    return list(zip(clauses, shared_classifier().rough_scores(clauses), strict=True)) if clauses else []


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
    # Two slips that include the first letter make another word: "famished" is not "vanished".
    return known[close[0]] if close and (close[1] < 2 or close[0][0] == word[0]) else found[0]


@cache
def _vocabulary() -> tuple[list[str], dict[str, str]]:
    """The languages, and the sentences' words by their folded form. Those of emergencies come first, and win a tie."""
    sentences = [*cries(), *labelled()]
    return built_in_languages(), {fold_word(word): word for it in sentences for word in _WORD.findall(it)}


@cache
def _bonuses() -> dict[str, float]:
    alone = (fold_word(text) for text, need in labelled().items() if need is Need.EMERGENCY and text.isalpha())
    return dict.fromkeys(alone, _ALARMING_ALONE) | dict.fromkeys(map(fold_word, cries()), _CRY)


def is_known_word(folded: str) -> bool:
    return folded in _vocabulary()[1]

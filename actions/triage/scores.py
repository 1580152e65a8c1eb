"""Scores a message for each need, whatever its length and spelling."""

import re
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from actions.linking.foreign import is_foreign
from actions.linking.frequency import is_rare
from actions.triage.classifier import Scores, shared_classifier
from actions.triage.sentences import Need, built_in_languages, cries, figures_of_speech, labelled
from actions.triage.strange_words import are_all_strange
from shapes.folding import fold_word, folded_words

MASK = "X"  # as in the NLU, so that the encoder runs once for both
_SHORT = 6  # words; in a longer message, one clause may hold the need and the rest outweigh it
_CLAUSE_WORDS = 8
_CLAUSES_ENCODED = 2
_WORTH_ENCODING = 0.12
# A clause lacks the context that may make it harmless. A missed emergency costs the most.
_ALARM_DISCOUNT = 0.2
_DISCOUNT = 0.4
# The encoder may lose one word in a sentence. "Ambulance" counts in any, and "fire" a little.
_CRY, _ALARMING_ALONE = 0.45, 0.1
# The encoder's vector of a word that it does not know is noise, which scores up to this for any need.
_NOISE = 0.6
_BY_LETTERS = 0.3  # from this score, such a word's letters bear the need out
_FAINT = 0.15  # a lower score decides nothing
_MAX_READ = 64 * 1024
_REMEMBERED = 256  # "show me more" stays among many guests' messages
_MAX_RESPELLED = 400  # characters
_CLAUSE_END = re.compile(r"[.!?;:,\n]+\s|\n")
_WORD = re.compile(r"[^\W\d_]{4,}")


def warm_up() -> None:
    alarm(" ".join(["wwwww"] * 2 * _CLAUSE_WORDS))
    _words_of_needs()


def alarm(text: str, wary: bool = False) -> float:
    """How much the message reads like an emergency, from about 0 to about 1. With `wary`, strange words count too."""
    score = _strongest(text, (Need.EMERGENCY,), _ALARM_DISCOUNT, wary)[1]
    bonus = max((_bonuses().get(it, 0.0) for it in folded_words(_without_typos(text[:_MAX_READ]))), default=0.0)
    return max(score, 0.0) + bonus


def likeliest(text: str, needs: tuple[Need, ...]) -> tuple[Need, float]:
    """One of these kindred needs, and their joint score: a message may be both a complaint and a claim."""
    return _strongest(text, needs, _DISCOUNT)


def as_encoded(text: str) -> str:
    """What the encoder gets for the whole message."""
    return _without_typos(_in_plain_words(text))


@lru_cache(_REMEMBERED)
def _in_plain_words(text: str) -> str:
    text = text[:_MAX_READ]
    for figure, plain in figures_of_speech().items():
        text = figure.sub(plain, text)
    return text


@lru_cache(_REMEMBERED)
def _strongest(text: str, needs: tuple[Need, ...], discount: float, wary: bool = False) -> tuple[Need, float]:
    def joint(scores: Scores) -> float:
        return sum(scores[it] for it in needs)

    text = _in_plain_words(text)
    if sum(map(str.isalpha, text)) <= sum(map(str.isdigit, text)) and len(text.split()) <= _SHORT:  # a code or a date
        return needs[0], 0.0

    def read(part: str) -> Scores:
        scores = _scores(part)
        if wary or not _FAINT < joint(scores) < _NOISE or not (plain := _without_strange_words(part)):
            return scores
        if joint(shared_classifier().rough_scores([_without_typos(part)])[0]) >= _BY_LETTERS:
            return scores
        return min(scores, _scores(plain), key=joint)

    readings = [(read(text), 0.0)]
    if joint(readings[0][0]) < 1 - discount:
        ranked = sorted(((joint(scores), clause) for clause, scores in _rough_scores(text)), reverse=True)
        likely = [clause for rough, clause in ranked[:_CLAUSES_ENCODED] if rough - discount >= _WORTH_ENCODING]
        readings += [(read(it), discount) for it in likely]
    best, less = max(readings, key=lambda it: joint(it[0]) - it[1])
    return max(needs, key=best.__getitem__), joint(best) - less


@lru_cache(_REMEMBERED)
def _scores(text: str) -> Scores:
    return shared_classifier().scores(_without_typos(text))


@lru_cache(_REMEMBERED)
def _without_typos(text: str) -> str:
    """A text with no typo stays as it is, so that the encoder remembers it from the NLU."""
    text = text.lower() if text.isupper() and len(text) > 1 else text
    return _WORD.sub(_respelled, text[:_MAX_RESPELLED]) + text[_MAX_RESPELLED:]


def _without_strange_words(text: str) -> str | None:
    """With slang and gibberish masked as names are. None if it has none, or may be in another language.

    In a longer text, the other words carry the meaning. Beside one typo, a strange word may be another.
    """
    if len(text.split()) > _SHORT or _without_typos(text).lower() != text.lower():
        return None
    text, languages = _without_typos(text), _vocabulary()[0]
    words = {word: fold_word(word) for word in _WORD.findall(text[:_MAX_RESPELLED])}
    rare = {word: it for word, it in words.items() if all(is_rare(it, language) for language in languages)}
    strange = [word for word, it in rare.items() if it not in _words_of_needs()]
    if not strange or is_foreign(folded_words(text[:_MAX_RESPELLED]), languages) or not are_all_strange(strange):
        return None
    return _WORD.sub(lambda found: MASK if found[0] in strange else found[0], text)


@cache
def _words_of_needs() -> set[str]:
    sentences = [*cries(), *(text for text, need in labelled().items() if need is not Need.OTHER)]
    return {fold_word(word) for it in sentences for word in _WORD.findall(it)}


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
    close = process.extractOne(word, _about_as_long(len(word)), scorer=OSA.distance, score_cutoff=_slips(len(word)))
    # Two slips that include the first letter make another word: "famished" is not "vanished".
    return known[close[0]] if close and (close[1] < 2 or close[0][0] == word[0]) else found[0]


def _slips(letters: int) -> int:
    return 1 if letters < 8 else 2


@lru_cache(maxsize=64)
def _about_as_long(letters: int) -> list[str]:
    return [it for it in _vocabulary()[1] if abs(len(it) - letters) <= _slips(letters)]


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

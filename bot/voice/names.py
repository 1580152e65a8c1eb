"""Finds the names that stretches of a transcript sound like."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from wordfreq import zipf_frequency

from actions.linking.frequency import FUNCTION_WORD, zipf
from bot.voice.candidates import Candidate
from bot.voice.sounds import SoundIndex, keys_of, likeness
from shapes.folding import Token, fold, tokenize

_MAX_WORDS = 6
_MIN_WORD_LETTERS = 5
_MIN_ORDINARY_LETTERS = 9  # among thousands of names, one sounds like any shorter stretch of ordinary words
_EXISTS = 2.0  # Zipf value
_PAUSE = re.compile(r"[,;:!?]|(?<=\w{3})\.")  # but not the full stop of "St."
# How alike a stretch and a name must sound.
_MIN_HINT = 0.7
_MIN_ORDINARY_HINT = 0.8
_MENDS_UNKNOWN = 0.86  # where Whisper wrote a word that does not exist
_MENDS_CAPITALISED = 0.9  # where it wrote another name
_MENDS_ORDINARY = 0.95  # for a word next to one of these
_MENDS_PART, _MIN_PART_HINT = 0.75, 0.6  # for the words that differ
_LIKELY = 0.06  # is added for a town, and for a name that the conversation has just had


@dataclass(frozen=True)
class _Word:
    token: Token
    needed: float  # the likeness at which a name may replace it
    is_distinctive: bool  # it is neither a function word nor one like "hotel"


class SoundAlikes:
    def __init__(self, names: Iterable[str], places: Iterable[str], is_generic: Callable[[str], bool]) -> None:
        """`is_generic` tells the folded words that the bot knows apart from names, such as "hotel"."""
        self._is_generic = is_generic
        self._spelled: dict[str, str] = {}
        for name in dict.fromkeys(names):
            for folded, form in self._forms(name):
                self._spelled.setdefault(folded, form)
        self._words = {word for folded in self._spelled for word in folded.split()}
        self._places = {fold(place) for place in places} & self._spelled.keys()
        # Searched apart, or a town would be lost among the many things that are named after it.
        self._indexes = [SoundIndex(list(self._spelled)), SoundIndex(sorted(self._places))]

    def candidates(
        self, text: str, language: str, capitals_tell: bool, expected: Collection[str] = ()
    ) -> list[Candidate]:
        """`capitals_tell` is false in a language that capitalises all nouns."""
        words = [self._word(text, token, language, capitals_tell) for token in tokenize(text) if token.is_word]
        favoured = {folded for name in expected for folded, _ in self._forms(name)} & self._spelled.keys()
        found = []
        for stretch in _stretches(text, words):
            start, end = stretch[0].token.start, stretch[-1].token.end
            heard = " ".join(word.token.folded for word in stretch)
            if heard in self._spelled:
                found.append(Candidate(start, end, heard, text[start:end], 1, mends=True))
            elif any(word.is_distinctive for word in stretch):
                for name, score, mends in self._like(heard, stretch, favoured):
                    found.append(Candidate(start, end, heard, self._spelled[name], score, mends))
        return found

    def _forms(self, name: str) -> Iterator[tuple[str, str]]:
        """Folded and as spelled: the name, the name without generic words at its ends, and its longer words."""
        words = [token for token in tokenize(name) if token.is_word]
        distinctive = [number for number, token in enumerate(words) if not self._is_generic(token.folded)]
        parts = [words, words[distinctive[0] : distinctive[-1] + 1]] if distinctive else []
        parts += [
            [words[it]]
            for it in distinctive
            if len(words[it].folded) >= _MIN_WORD_LETTERS and words[it].folded.isalpha()
        ]
        for part in (part for part in parts if len(part) <= _MAX_WORDS):
            yield " ".join(token.folded for token in part), name[part[0].start : part[-1].end]

    def _word(self, text: str, token: Token, language: str, capitals_tell: bool) -> _Word:
        word = token.folded
        if not word.isalpha() or len(word) < 3 or zipf(word, language) >= FUNCTION_WORD:
            return _Word(token, _MENDS_ORDINARY, is_distinctive=False)
        is_distinctive = not self._is_generic(word)
        starts_sentence = text[: token.start].rstrip()[-1:] in ("", ".", "!", "?")
        if (
            is_distinctive
            and word not in self._words
            and zipf_frequency(text[token.start : token.end], language) < _EXISTS
        ):
            return _Word(token, _MENDS_CAPITALISED if starts_sentence else _MENDS_UNKNOWN, is_distinctive)
        is_capitalised = capitals_tell and text[token.start].isupper() and not starts_sentence
        return _Word(token, _MENDS_CAPITALISED if is_capitalised else _MENDS_ORDINARY, is_distinctive)

    def _like(self, heard: str, stretch: Sequence[_Word], favoured: set[str]) -> Iterator[tuple[str, float, bool]]:
        [keys] = keys_of([heard])
        near = sorted(favoured.union(*(index.nearest(keys, _MIN_HINT) for index in self._indexes)))
        is_real_word = len(stretch) == 1 and stretch[0].needed > _MENDS_UNKNOWN  # "Verona" is no misheard "Verena"
        for name, name_keys in zip(near, keys_of(near), strict=True):
            is_likely = name in favoured or name in self._places
            score = likeness(keys, name_keys) + _LIKELY * is_likely
            needed = [word.needed for word in stretch if word.token.folded not in name.split()]
            is_doubtful = min(needed, default=1) < _MENDS_ORDINARY
            if not is_doubtful and len(heard) < _MIN_ORDINARY_LETTERS and not is_likely:
                continue
            if score >= (_MIN_HINT if is_doubtful else _MIN_ORDINARY_HINT):
                part = _likeness_of_differences(heard, name)
                is_sure = is_doubtful and not is_real_word and score >= max(needed) and part >= _MENDS_PART
                if part >= _MIN_PART_HINT:
                    yield name, score, is_sure


def _stretches(text: str, words: Sequence[_Word]) -> Iterator[Sequence[_Word]]:
    for first, word in enumerate(words):
        for last in range(first, min(first + _MAX_WORDS, len(words))):
            if _PAUSE.search(text, word.token.start, words[last].token.end):
                break
            yield words[first : last + 1]


def _likeness_of_differences(heard: str, name: str) -> float:
    """Without the words that were heard right, so that "Hotel" makes no two hotels alike."""
    first, second = heard.split(), name.split()
    rests = [" ".join(word for word in own if word not in other) for own, other in ((first, second), (second, first))]
    return likeness(*keys_of(rests)) if all(rests) else 0

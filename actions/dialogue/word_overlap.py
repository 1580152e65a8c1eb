"""How far the telling words of one text have a counterpart in another, in any language.

Sentence models find "a dog on the bus" and "a dog on the gondola" much alike. Word by word, they are not.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from actions.encoder import Vectors, shared_encoder
from actions.linking.frequency import FUNCTION_WORD, uncommon_words, zipf
from actions.linking.linker import Linker
from shapes.entities import Entity
from shapes.folding import tokenize
from shapes.language_files import spoken_languages

_UNRELATED, _SAME = 0.4, 0.85  # cosines of two words
_LEAST_GAP = 0.2  # between the two
_STRANGERS, _BY_CHANCE = 24, 0.85  # words of each language, and the quantile of their cosines
_MAX_WORDS = 40
_PRICE, _FREE = "price", "freeEntry"  # "it is free" says what it costs
_STEM = 5
_LABEL = re.compile(r"\b[^\W\d_]{1,2}\d{1,3}\b")  # of a car park, a line or a gate
_HEAVIEST = 2.0
_SENSES = (Entity.PROPERTY, Entity.FEATURE)


@dataclass(frozen=True)
class Word:
    text: str
    folded: str
    weight: float  # by how rare it is in the language, so that no document changes it
    senses: frozenset[str]  # the properties that it names: "cat" and "dog" are both about pets

    @property
    def is_code(self) -> bool:
        """A number, or a label such as "P3". Nothing else means the same."""
        return any(map(str.isdecimal, self.folded))


def telling_words(text: str, language: str, linker: Linker) -> list[Word]:
    tokens = [it for it in tokenize(text) if it.is_word]
    words: dict[str, Word] = {}
    for token, following in zip(tokens, [*tokens[1:], *tokens[-1:]], strict=True):
        said = text[token.start : token.end]
        for phrase in (text[token.start : following.end], said):  # "how much" is one word
            meanings = linker.lexicon.meanings(phrase, language, whole=True)
            senses = frozenset(_PRICE if it.key == _FREE else it.key for it in meanings if it.entity in _SENSES)
            if senses and phrase != said:
                words.setdefault(phrase, Word(phrase, phrase.lower(), _HEAVIEST, senses))
        if senses or said.isdecimal() or linker.telling_words(said, language):
            weight = _HEAVIEST if senses else min(max(FUNCTION_WORD - zipf(token.folded, language), 0) + 0.3, _HEAVIEST)
            words.setdefault(token.folded, Word(said, token.folded, weight, senses))
    words |= {it.lower(): Word(it, it.lower(), _HEAVIEST / 2, frozenset()) for it in _LABEL.findall(text)}
    signs = [Word(it, it, 0.3, frozenset([_PRICE])) for it in sorted(set(text)) if unicodedata.category(it) == "Sc"]
    return [*list(words.values())[:_MAX_WORDS], *signs]


def counterparts(words: Sequence[Word], others: Sequence[Word], by_meaning: bool = True) -> Vectors:
    """For each of `words`, from 0 for none to 1 for the same word."""
    found = np.array([any(_is_same(word, other) for other in others) for word in words], np.float32)
    if by_meaning and others and not found.all():
        own, theirs = _vectors(words), _vectors(others)
        unrelated = np.maximum(_by_chance(own), _UNRELATED)
        above = (own @ theirs.T).max(axis=1) - unrelated
        alike = np.clip(above / np.maximum(_SAME - unrelated, _LEAST_GAP), 0, 1)
        found = np.maximum(found, alike * [not it.is_code for it in words], dtype=np.float32)
    return found


def share(words: Sequence[Word], found: NDArray[Any]) -> float:
    return float(np.average(found, weights=[it.weight for it in words])) if words else 0.0


def _is_same(one: Word, other: Word) -> bool:
    short, long = sorted((re.sub(r"(?<=...)(e|e?[sn]|ing|ed)$", "", it.folded) for it in (one, other)), key=len)
    return short == long or (len(short) >= _STEM and short in long) or bool(one.senses & other.senses)


def _by_chance(vectors: Vectors) -> Vectors:
    """A word that the encoder hardly knows is much like every other such word."""
    cosines: Vectors = np.quantile(vectors @ _strangers().T, _BY_CHANCE, axis=1)
    return cosines


@cache
def _strangers() -> Vectors:
    lists = [uncommon_words(it) for it in spoken_languages()]
    return shared_encoder().encode([word for it in lists for word in it[:: len(it) // _STRANGERS + 1]])


def _vectors(words: Sequence[Word]) -> Vectors:
    return np.array([_vector(it.text.lower()) for it in words])


@lru_cache(maxsize=8192)
def _vector(word: str) -> Vectors:
    vector: Vectors = shared_encoder().encode([word])[0]
    return vector

"""Tells slang and gibberish from rare words, typos and other languages."""

from collections.abc import Collection
from functools import cache
from itertools import chain, groupby

import numpy as np
import wordfreq
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from actions.triage.sentences import built_in_languages

_TYPO_FROM = 7  # letters; nearly any shorter word is one slip from another


def warm_up() -> None:
    _listed_anywhere()
    _long_words()


def are_all_strange(words: Collection[str]) -> bool:
    """Whether no language lists any of these words, and none is a slip for a word of a built-in one."""
    lowered = [it.casefold() for it in words]
    listed, hashes = _listed_anywhere(), np.array([hash(it) for it in lowered], np.int64)
    if np.any(listed.searchsorted(hashes, "right") > listed.searchsorted(hashes)):
        return False
    long = (it for it in lowered if len(it) >= _TYPO_FROM)
    alike = ((it, _long_words().get(len(it) + more, [])) for it in long for more in (0, -1, 1))
    return not any(process.extractOne(it, words, scorer=OSA.distance, score_cutoff=1) for it, words in alike)


@cache
def _listed_anywhere() -> NDArray[np.int64]:
    """As sorted hashes, and read past wordfreq's own cache: the words themselves would take too much memory."""
    files = wordfreq.available_languages("small").values()
    bands = (band for file in files for band in wordfreq.read_cBpack(file))
    return np.sort(np.fromiter(map(hash, chain.from_iterable(bands)), np.int64))


@cache
def _long_words() -> dict[int, list[str]]:
    """By their length."""
    lists = (wordfreq.iter_wordlist(it, "small") for it in built_in_languages())
    long = sorted((it for words in lists for it in words if len(it) >= _TYPO_FROM - 1), key=len)
    return {letters: list(words) for letters, words in groupby(long, len)}

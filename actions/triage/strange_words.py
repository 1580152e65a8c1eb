"""Tells slang and gibberish from rare words, typos and other languages."""

from collections.abc import Collection
from functools import cache

import numpy as np
import wordfreq
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from actions.triage.sentences import built_in_languages

_TYPO_FROM = 7  # letters; nearly any shorter word is one slip from another


def are_all_strange(words: Collection[str]) -> bool:
    """Whether no language lists any of these words, and none is a slip for a word of a built-in one."""
    lowered = [it.casefold() for it in words]
    if any(np.any(_listed_anywhere() == hash(it)) for it in lowered):
        return False
    long = (it for it in lowered if len(it) >= _TYPO_FROM)
    return not any(process.extractOne(it, _long_words(), scorer=OSA.distance, score_cutoff=1) for it in long)


@cache
def _listed_anywhere() -> NDArray[np.int64]:
    """As hashes, and read past wordfreq's own cache: the words themselves would take too much memory."""
    files = wordfreq.available_languages("small").values()
    return np.fromiter((hash(it) for file in files for band in wordfreq.read_cBpack(file) for it in band), np.int64)


@cache
def _long_words() -> list[str]:
    lists = (wordfreq.iter_wordlist(it, "small") for it in built_in_languages())
    return [it for words in lists for it in words if len(it) >= _TYPO_FROM - 1]

"""How everyday a word is. That tells a typo from a word, a name from a phrase, and one language from another."""

import math
from functools import cache

import wordfreq

from shapes.folding import fold_word

# Zipf values: 3 is once in a million words, 6 once in a thousand.
UNLISTED = 2.5
EVERYDAY = 4.2
FUNCTION_WORD = 5.7


@cache
def _table(language: str) -> dict[str, float]:
    table: dict[str, float] = {}
    if language in wordfreq.available_languages("small"):
        for word, share in wordfreq.get_frequency_dict(language, "small").items():
            table.setdefault(fold_word(word), math.log10(share) + 9)
    return table


def zipf(folded: str, language: str) -> float:
    return _table(language).get(folded, UNLISTED)


def zipf_as_typed(word: str, language: str) -> float:
    """Guests leave accents out, but add none: "hôtels" is no English word."""
    folded = fold_word(word)
    if word.isascii() or not word.isalpha() or is_rare(folded, language):
        return zipf(folded, language)
    share = wordfreq.get_frequency_dict(language, "small").get(word.casefold())
    return math.log10(share) + 9 if share else UNLISTED


def is_rare(folded: str, language: str) -> bool:
    return folded not in _table(language)


def uncommon_words(language: str) -> list[str]:
    """Mostly nouns and names."""
    return [word for word in wordfreq.top_n_list(language, 25_000, "small")[3000:] if word.isalpha()]

"""Tells whether a message is in a language that the destination does not speak."""

import math
import unicodedata
from collections.abc import Collection, Sequence
from functools import cache

import wordfreq

from actions.linking.frequency import EVERYDAY, zipf
from shapes.folding import fold_word

# Those in Latin script with the most travellers. Other scripts show themselves.
_LANGUAGES = (
    "en",
    "de",
    "it",
    "fr",
    "es",
    "pt",
    "nl",
    "pl",
    "cs",
    "sv",
    "da",
    "nb",
    "fi",
    "hu",
    "ro",
    "tr",
    "sl",
    "id",
)
_COMMON_WORDS = 5000
_FLOOR = 3.5  # the Zipf value below which all words count alike
_LEAD = 3.0  # in Zipf units, summed over the words


@cache
def _common(language: str) -> dict[str, float]:
    """Read past wordfreq's own cache, which would keep each whole list."""
    bands = wordfreq.read_cBpack(wordfreq.available_languages("small")[language])
    words = (
        (fold_word(word), math.log10(wordfreq.cB_to_freq(-at)) + 9) for at, band in enumerate(bands) for word in band
    )
    return dict(reversed([pair for _, pair in zip(range(_COMMON_WORDS), words, strict=False)]))


def warm_up() -> None:
    for language in _LANGUAGES:
        _common(language)


def is_foreign(words: Sequence[str], spoken: Collection[str]) -> bool:
    """`words` are folded, and hold no name."""
    unfamiliar = [it for it in words if all(zipf(it, language) < EVERYDAY for language in spoken)]
    letters = "".join(words)
    other_script = sum(not unicodedata.name(char, "").startswith("LATIN") for char in "".join(unfamiliar))
    if other_script > len(letters) / 2 and all(language in _LANGUAGES for language in spoken):
        return True
    if len(words) < 2 or not unfamiliar:
        return False
    own = max(sum(max(zipf(word, language), _FLOOR) for word in words) for language in spoken)
    others = (_common(language) for language in _LANGUAGES if language not in spoken)
    return any(sum(max(table.get(word, 0), _FLOOR) for word in words) > own + _LEAD for table in others)

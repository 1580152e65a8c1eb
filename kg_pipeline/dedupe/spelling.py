"""Splits text into words of one standard spelling, and says how alike two words are."""

import re
from functools import lru_cache
from sys import intern

import regex
from rapidfuzz.distance import OSA

from kg_pipeline.dedupe.words import words
from shapes.folding import fold_word

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f'’´`])+")
_INITIALS = re.compile(r"\b(?:[^\W\d_]\.){2,}|\b[^\W\d_] ?[&+] ?[^\W\d_]\b")
_ORDINAL = re.compile(r"(\d+)[^\W\d]{2}")
_LATIN = regex.compile(r"\p{Latin}+")
_NOT_LATIN = regex.compile(r"(?V1)[\p{Letter}--\p{Latin}--\p{Common}]+")

Name = tuple[str, ...]


def standard_words(text: str) -> list[str]:
    return [word for found in _WORD.findall(text) if (word := _word(found))]


@lru_cache(maxsize=100_000)
def _word(text: str) -> str:
    word = fold_word(text)
    if ordinal := _ORDINAL.fullmatch(word):
        return ordinal[1]
    known = words()
    if word.endswith("s") and word[:-1] in known.generic:
        word = word[:-1]
    return intern(known.spellings.get(word, word))


@lru_cache(maxsize=20_000)
def name_words(text: str) -> Name:
    found = standard_words(_INITIALS.sub(lambda initials: "".join(filter(str.isalpha, initials[0])) + " ", text))
    known = words()
    for at in range(len(found) - 1, 0, -1):
        if (compound := found[at - 1] + found[at]) in known.kinds:  # "car park", "guest house"
            found[at - 1 : at + 1] = [compound]
    return tuple(dict.fromkeys([word for word in found if word not in known.fillers] or found))


def names_in(text: str) -> list[Name]:
    """A name that is written in two scripts side by side is two names, unless one half says only what the thing is."""
    if not text.isascii() and _NOT_LATIN.search(text):
        halves = [name_words(script.sub(" ", text)) for script in (_NOT_LATIN, _LATIN)]
        if all(any(word.isalpha() and len(word) > 1 and word not in words().generic for word in of) for of in halves):
            return halves
    return [name_words(text)]


def similarity(word: str, other: str) -> float:
    if word == other:
        return 1.0
    short, long = (word, other) if len(word) <= len(other) else (other, word)
    if len(short) < 3 or not short.isalpha():
        return 0.0
    if long.startswith(short):
        ending = long[len(short) :]
        if ending == "s":
            return 1.0
        if len(short) > 3 and (len(ending) <= 3 or ending in words().generic):
            return 0.85
    elif long.endswith(short) and long.removesuffix(short) in words().fillers:
        return 0.85  # "LaScala", where "La Scala" has lost its article
    allowed = (len(long) >= 5 or long[:3] == short[:3]) + (len(short) >= 9)
    edits = OSA.distance(short, long, score_cutoff=allowed)
    return 1 - 0.15 * edits if edits <= allowed else 0.0

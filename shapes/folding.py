"""Text folding and tokens, shared so that every layer agrees on when two spellings are the same."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
# An apostrophe before a vowel ends a word, as in "l'albergo". Before a consonant it does not, as in "don't".
_WORD = rf"{_LETTER}+(?:['’´`](?![aeiouhàâèéêìîòôù]){_LETTER}+)*(?:['’´`](?={_LETTER}))?"
_TOKEN = re.compile(rf"\d+(?:[.,:]\d+)*|{_WORD}|\S", re.IGNORECASE)
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "a", "œ": "o"} | dict.fromkeys("'’´`", ""))
_SPELLED_UMLAUT = re.compile(r"(?<=[aou])e+")
_LONGEST_REMEMBERED = 300  # characters


class Token(NamedTuple):
    """A word, number or punctuation mark: its folded form and where it stands in the original text."""

    folded: str
    start: int
    end: int

    @property
    def is_word(self) -> bool:
        return self.folded[:1].isalnum()


@lru_cache(maxsize=50_000)
def fold_word(word: str) -> str:
    """Drop case, accents and apostrophes. "Hütte", "Huette" and "hutte" all become "hutte"."""
    if word.isascii() and word.isalnum():
        return _SPELLED_UMLAUT.sub("", word.lower())
    decomposed = unicodedata.normalize("NFKD", word.casefold().translate(_UNACCENTED)).casefold()
    return _SPELLED_UMLAUT.sub("", "".join(char for char in decomposed if not unicodedata.combining(char)))


def tokenize(text: str) -> list[Token]:
    return list(_remembered_tokens(text) if len(text) <= _LONGEST_REMEMBERED else _tokens(text))


def folded_words(text: str) -> tuple[str, ...]:
    return _remembered_words(text) if len(text) <= _LONGEST_REMEMBERED else _words(text)


def fold(text: str) -> str:
    """The folded words of `text`, without punctuation, joined by single spaces."""
    return " ".join(folded_words(text))


def _tokens(text: str) -> list[Token]:
    return [Token(fold_word(found[0]) or found[0], *found.span()) for found in _TOKEN.finditer(text)]


def _words(text: str) -> tuple[str, ...]:
    words: list[str] = []
    for chunk in text.split():  # no token holds a space, and most chunks are one plain word
        if chunk.isascii() and chunk.isalpha():
            words.append(fold_word(chunk))
        else:
            words += [word for token in _TOKEN.findall(chunk) if (word := fold_word(token) or token)[:1].isalnum()]
    return tuple(words)


# A message and its parts are read many times over.
_remembered_tokens, _remembered_words = lru_cache(256)(_tokens), lru_cache(4096)(_words)

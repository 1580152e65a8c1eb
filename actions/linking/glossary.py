"""Puts English words in the place of a guest's, for documents that are not in the guest's language."""

from collections.abc import Mapping

from shapes.folding import folded_words, tokenize
from shapes.words import WordList


class Glossary:
    def __init__(self, entries: Mapping[str, WordList]) -> None:
        self._english = {folded_words(word.text): english for english, words in entries.items() for word in words}
        self._longest = max(map(len, self._english), default=0)

    def readings(self, text: str) -> list[str]:
        """The text as it is, and in English words where there are any."""
        return list(dict.fromkeys([text, self.applied(text)]))

    def applied(self, text: str) -> str:
        tokens = [it for it in tokenize(text) if it.is_word] if self._english else []
        parts, copied = [], 0
        for at, first in enumerate(tokens):
            for size in range(self._longest, 0, -1):
                said = tokens[at : at + size]
                if first.start >= copied and (english := self._english.get(tuple(it.folded for it in said))):
                    parts += [text[copied : first.start].rstrip(), " ", english]  # "l'eau" has no space
                    copied = said[-1].end
        return "".join([*parts, text[copied:]]).lstrip() if parts else text

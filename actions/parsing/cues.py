"""The small words that give a message its form. They are data: each language's cues.yml."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from pydantic import BaseModel, ConfigDict

from actions.linking.frequency import is_rare
from actions.linking.inflection import inflected
from actions.linking.lexicon import REMEMBERED_TYPOS, KnownWords
from shapes.folding import Token, tokenize
from shapes.language_files import LANGUAGES, read_model
from shapes.words import WordList


@dataclass(frozen=True)
class Cue:
    start: int
    end: int
    names: frozenset[str]


class _CuesFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    grammar: dict[str, WordList] = {}  # connectives, wherever they stand
    party: dict[str, WordList] = {}
    matters: dict[str, WordList] = {}  # ordinary words, unless the message turns out to be about that matter


def _spelling(token: Token, text: str) -> str:
    """A short word keeps its accent: in Italian, "e" joins and "è" does not."""
    folded, start, end = token
    return text[start:end].casefold() if end - start < 3 and text[start:end].isalpha() else folded


class CueList:
    def __init__(self, language: str, lists: Mapping[str, WordList]) -> None:
        self._language, self.names = language, set(lists)
        self._phrases: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for name, words in lists.items():
            for text in (form for word in words for form in inflected(word.text, language)):
                tokens = (it for it in tokenize(text) if it.is_word)
                self._phrases[tuple(_spelling(it, text) for it in tokens)].add(name)
        self._beginnings = {phrase[:size] for phrase in self._phrases for size in range(1, len(phrase) + 1)}
        self._long_words = KnownWords(sorted({word for phrase in self._phrases for word in phrase if len(word) > 5}))
        self._repaired = lru_cache(REMEMBERED_TYPOS)(self._spelled_like)

    def holds(self, word: str) -> frozenset[str]:
        return frozenset(self._phrases.get((word,), ()))

    def scan(self, tokens: Sequence[Token], text: str) -> Iterator[Cue]:
        """Every cue, overlapping ones too."""
        spelled = tuple([self._repaired(_spelling(it, text)) for it in tokens])
        for first, token in enumerate(tokens):
            last = first
            while last < len(tokens) and (phrase := spelled[first : last + 1]) in self._beginnings:
                if phrase in self._phrases:
                    yield Cue(token.start, tokens[last].end, frozenset(self._phrases[phrase]))
                last += 1

    def _spelled_like(self, word: str) -> str:
        if not is_rare(word, self._language):
            return word
        return next((it for it in self._long_words.near(word) if it[0] == word[0]), word)


@dataclass(frozen=True)
class Cues:
    grammar: CueList
    matters: CueList
    party: CueList


@cache
def cues_of(language: str) -> Cues:
    """A language that a destination added itself has none."""
    file = LANGUAGES / language / "cues.yml"
    lists = read_model(file, _CuesFile) if file.is_file() else _CuesFile()
    return Cues(*(CueList(language, it) for it in (lists.grammar, lists.matters, lists.party)))

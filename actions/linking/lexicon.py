"""Finds the vocabulary's phrases in a message."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from actions.linking.frequency import EVERYDAY, is_rare, zipf
from shapes.entities import Entity
from shapes.folding import Token, fold_word, folded_words, tokenize
from shapes.vocabulary import Meaning, Phrase, Vocabulary
from shapes.words import Spelling

REMEMBERED_TYPOS = 2048  # a message is read several times over
REMEMBERED_WORDS = 4096
_MIN_STEM = 3
_MIN_COMPOUND_HEAD = 4
_VOWELS = tuple("aeiouyh")
_NO_ELISION, _ELISION_LEAD = 4.4, 1.5  # Zipf: of the word as typed, and what its rest must have more
_JOINERS = frozenset("-&")


@dataclass(frozen=True)
class Match:
    start: int
    end: int
    meanings: tuple[Meaning, ...]


class KnownWords:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = dict.fromkeys(words)
        self._by_length: dict[int, list[str]] = {}

    def near(self, word: str, limit: int = 1) -> list[str]:
        """The nearest of those that `word` may be a typo of. The earlier ones win a tie."""
        if word in self.words:
            return [word]
        size = len(word)
        if not (allowed := 0 if size < 5 else 1 if size < 9 else 2):
            return []
        if (alike := self._by_length.get(size)) is None:
            alike = [it for it in self.words if abs(len(it) - size) <= allowed]
            self._by_length |= {size: alike} if alike else {}
        found = process.extract(word, alike, scorer=OSA.distance, score_cutoff=allowed, limit=limit)
        return [spelling for spelling, distance, _ in found if distance == found[0][1]]


class _Phrases:
    """One language's phrases, by their folded words."""

    def __init__(self, language: str, phrases: Sequence[Phrase], spelling: Spelling) -> None:
        self.language = language
        self.endings = [fold_word(ending.text) for ending in spelling.endings]
        self.compounds = spelling.compounds
        self.elisions = [fold_word(word.text) for word in spelling.elisions]
        self.empty_words = {fold_word(word.text) for word in spelling.empty_words}
        self.meanings: dict[tuple[str, ...], list[Meaning]] = defaultdict(list)
        for phrase in phrases:
            for words in map(folded_words, filter(None, (phrase.word.text, phrase.word.plural))):
                for key in {words, ("".join(words),)}:  # "swimmingpool"
                    if phrase.meaning not in self.meanings[key]:
                        self.meanings[key].append(phrase.meaning)
        self.prefixes = {key[:size] for key in self.meanings for size in range(1, len(key) + 1)}
        known = KnownWords(sorted({word for key in self.meanings for word in key}))
        self._known = known.words
        self.near = lru_cache(REMEMBERED_TYPOS)(known.near)
        self.forms = lru_cache(REMEMBERED_WORDS)(self._forms)

    def _forms(self, word: str) -> tuple[str, ...]:
        stems = [word.removesuffix(ending) for ending in self.endings if word.endswith(ending)]
        return tuple(it for it in (word, *(stem for stem in stems if len(stem) >= _MIN_STEM)) if it in self._known)

    def longest(self, forms: Sequence[Sequence[str]]) -> tuple[int, list[Meaning]]:
        """The longest phrase at the start of words that each have the given forms."""
        best: tuple[int, list[Meaning]] = (0, [])
        keys: list[tuple[str, ...]] = [()]
        for size, options in enumerate(forms, 1):
            keys = [(*key, form) for key in keys for form in options if (*key, form) in self.prefixes]
            if not keys:
                break
            # "Parken" is parking as it stands, and a park only with an ending taken off.
            first, *stemmed = [self.meanings[key] for key in keys if key in self.meanings] or [[]]
            is_class = any(meaning.entity == Entity.KIND for meaning in first)
            if found := first + [it for more in stemmed for it in more if is_class or it.entity != Entity.KIND]:
                best = (size, found)
        return best

    def ends_in_class(self, word: str) -> bool:
        cuts = range(_MIN_STEM, len(word) - _MIN_COMPOUND_HEAD + 1) if self.compounds else ()
        return any(it.entity == Entity.KIND for cut in cuts for it in self.meanings.get((word[cut:],), ()))

    def split(self, text: str, token: Token) -> Iterator[Token]:
        """A compound falls into its parts: "Wellnesshotel" into a feature and a class. So does "lhotel"."""
        if elided := self._elided_start(token.folded):
            cut = token.start + len(elided)
            yield from (Token(elided, token.start, cut), Token(token.folded.removeprefix(elided), cut, token.end))
            return
        if self.compounds and not self.forms(token.folded) and zipf(token.folded, self.language) < EVERYDAY:
            for cut in range(token.start + _MIN_STEM, token.end - _MIN_COMPOUND_HEAD + 1):
                first, head = fold_word(text[token.start : cut]), fold_word(text[cut : token.end])
                senses = self.longest([self.forms(head)])[1]
                is_class = any(sense.entity == Entity.KIND and not sense.detail for sense in senses)
                ends_known = senses or head in self.empty_words  # "Bauernhofurlaub"
                if (is_class and not is_rare(first, self.language)) or (ends_known and self.forms(first)):
                    yield from (Token(first, token.start, cut), Token(head, cut, token.end))
                    return
        yield token

    def _elided_start(self, word: str) -> str | None:
        if not self.elisions or self.forms(word) or (own := zipf(word, self.language)) >= _NO_ELISION:
            return None
        rests = ((it, word.removeprefix(it)) for it in self.elisions if word.startswith(it))
        likelier = (pair for pair in rests if self.forms(pair[1]) or zipf(pair[1], self.language) > own + _ELISION_LEAD)
        return next((it for it, rest in likelier if rest.startswith(_VOWELS)), None)


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._languages = {
            language: _Phrases(language, phrases, vocabulary.words[language].spelling)
            for language, phrases in vocabulary.phrases.items()
        }
        self.is_phrase = lru_cache(REMEMBERED_WORDS)(self._is_phrase)
        self.compound_language = lru_cache(REMEMBERED_WORDS)(self._compound_language)
        self.meanings = lru_cache(REMEMBERED_WORDS)(self._meanings)

    def has_compounds(self, language: str) -> bool:
        return self._languages[language].compounds

    def _is_phrase(self, word: str) -> bool:
        return any((form,) in it.meanings for it in self._languages.values() for form in it.forms(word))

    def tokens(
        self, text: str, language: str, cuts: Collection[int] = (), whole: Collection[tuple[int, int]] = ()
    ) -> list[Token]:
        """The tokens of `text`, cut at the given offsets. Compounds are split, but for those in `whole`."""
        edges = sorted({0, len(text), *cuts})
        tokens = [
            Token(token.folded, start + token.start, start + token.end)
            for start, end in pairwise(edges)
            for token in tokenize(text[start:end])
            if token.folded not in _JOINERS or text[start + token.start - 1 : start + token.end + 1] == " - "
        ]
        parts = ([it] if (it.start, it.end) in whole else self._split(text, it, language) for it in tokens)
        return [part for own in parts for part in own]

    def _compound_language(self, word: str) -> str | None:
        """The language in which a rare word is a compound of known parts."""
        token = Token(word, 0, len(word))
        return next((code for code, it in self._languages.items() if len(list(it.split(word, token))) > 1), None)

    def only_language_with(self, word: str) -> str | None:
        knowing = [code for code, phrases in self._languages.items() if (word,) in phrases.meanings]
        return knowing[0] if len(knowing) == 1 else None

    def language_of(self, word: str) -> str | None:
        """The one language whose vocabulary knows a rare word, whole or in parts."""
        knowing = [code for code, phrases in self._languages.items() if phrases.forms(word)]
        knowing = knowing or [code for code, it in self._languages.items() if it.ends_in_class(word)]
        return knowing[0] if len(knowing) == 1 else self.compound_language(word)

    def _split(self, text: str, token: Token, language: str) -> Iterator[Token]:
        own = self._languages[language]
        rare = is_rare(token.folded, language) and not own.forms(token.folded)
        return self._languages[(rare and self.compound_language(token.folded)) or language].split(text, token)

    def scan(self, tokens: Sequence[Token], language: str) -> list[Match]:
        """The longest phrase that starts at each token. Matches may overlap."""
        own = self._languages[language]
        # Another language's word counts only where it is no everyday word of this one: "see" is not a lake.
        others = [
            (other, [other.forms(t.folded) if zipf(t.folded, language) < EVERYDAY else () for t in tokens])
            for other in self._languages.values()
            if other is not own
        ]
        own_forms = [
            own.forms(token.folded) or self._repaired(token.folded, own, any(forms[i] for _, forms in others))
            for i, token in enumerate(tokens)
        ]
        readings: list[tuple[_Phrases, Sequence[Sequence[str]]]] = [(own, own_forms), *others]
        matches = []
        for index, token in enumerate(tokens):
            found = [phrases.longest(forms[index:]) for phrases, forms in readings if forms[index]]
            size, meanings = max(found, key=lambda candidate: candidate[0], default=(0, ()))
            if size:
                matches.append(Match(token.start, tokens[index + size - 1].end, tuple(dict.fromkeys(meanings))))
        return matches

    def _meanings(self, text: str, language: str, whole: bool = False) -> tuple[Meaning, ...]:
        """What a span means: the meanings of the longest phrase in it, in this language or else in another."""
        for tried in dict.fromkeys([language, *self._languages]):
            matches = self.scan(self.tokens(text, tried), tried)
            longest = max(matches, key=lambda match: match.end - match.start, default=None)
            if longest and ((tried == language and not whole) or longest.end - longest.start == len(text)):
                return longest.meanings
        return ()

    @staticmethod
    def _repaired(word: str, phrases: _Phrases, foreign: bool) -> list[str]:
        if foreign or not word.isalpha() or not is_rare(word, phrases.language):
            return []
        stems = [word.removesuffix(ending) for ending in phrases.endings if word.endswith(ending)]
        if not all(is_rare(stem, phrases.language) for stem in stems):
            return []
        return [found for stem in (word, *stems) for found in phrases.near(stem) if found[0] == word[0]]

"""Compares names word by word. A rare word counts for more than a common one."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from math import log
from typing import NamedTuple

from rapidfuzz.fuzz import token_sort_ratio

from kg_pipeline.dedupe.spelling import Name, similarity
from kg_pipeline.dedupe.words import vocabulary, words

_ASSUMED_RECORDS = 2000  # a small graph says little about how rare a word is
_NAME_PAIRS = 2  # of two records' names in several languages, only the closest are compared in full
_GENERIC_SHARE = 0.4  # of its weight that a word such as "house" keeps
_DISTINCTIVE = 2 * log(_ASSUMED_RECORDS / 2)  # two words that no other name has
_MAX_WORDS_OF_A_NAME = 8  # beyond that it is a sentence, and its words do not say what the thing is


class NameMatch(NamedTuple):
    contained: float = 0.0  # how much of the shorter name the longer one has
    overlap: float = 0.0  # and the other way round
    rarity: float = 0.0
    markers: int = 0  # how many of the two names have a number or a word such as "upper" that the other lacks
    extra_kind: bool = False
    swapped_word: bool = False  # each has a word that the other lacks, so neither is the other's short form
    extra_part: bool = False  # one names a part, such as an entrance, and the other does not
    swapped_kind: bool = False  # and those words say what it is: "café" against "bar"
    tenant: bool = False  # one is a mall or a street, and the other is named after it
    lacks_kind: bool = False  # one is a playground or a school, and the other could be what it is named after


@lru_cache(maxsize=10_000)
def kinds_of(name: Name) -> frozenset[str]:
    kinds = words().kinds
    if len(name) > _MAX_WORDS_OF_A_NAME:
        return frozenset()
    found = {kinds[word] for word in name if word in kinds}
    for host, guests in vocabulary()["hosts"].items():
        # "Hotel Post Restaurant" and "Restaurant at Hotel Post" are the restaurant; "Hotel Restaurant Post" is both.
        if host in found and (kinds.get(name[0]) in guests or kinds.get(name[-1]) in guests):
            found.remove(host)
    return frozenset(found)


def words_in(names: Iterable[Name]) -> set[str]:
    return {word for name in names for word in name}


def word_weight(word: str, records: int) -> float:
    return max(1.0, log(_ASSUMED_RECORDS / max(records, 2))) * (_GENERIC_SHARE if word in words().generic else 1)


class _Weights(dict[str, float]):
    def __init__(self, counts: Mapping[str, int]) -> None:
        self._counts = counts

    def __missing__(self, word: str) -> float:
        return self.setdefault(word, word_weight(word, self._counts[word]))


class NameComparer:
    def __init__(self, counts: Mapping[str, int]) -> None:
        """`counts` says how many records have each word."""
        self._weights = _Weights(counts)

    def best(self, left: tuple[Name, ...], right: tuple[Name, ...]) -> NameMatch:
        pairs = {(min(one, other), max(one, other)) for one in left for other in right}
        if len(pairs) > _NAME_PAIRS:
            pairs = set(sorted(pairs, key=lambda pair: (-token_sort_ratio(*map(" ".join, pair)), pair))[:_NAME_PAIRS])
        matches = [self._compare(*pair) for pair in pairs]
        return max(matches, key=lambda match: (match.contained + match.overlap, match), default=NameMatch())

    def _compare(self, left: Name, right: Name) -> NameMatch:
        weights = self._weights
        ours, theirs = _word_similarities(left, right), _word_similarities(right, left)
        shared = [sum(weights[word] * alike for word, alike in side.items()) for side in (ours, theirs)]
        if not min(shared):
            return NameMatch()
        common = sum(shared) / 2
        rest = [sum(weights[word] * (1 - alike) for word, alike in side.items()) for side in (ours, theirs)]
        contained = common / (common + min(rest))
        lacking = [tuple(word for word, alike in side.items() if not alike) for side in (ours, theirs)]
        kinds, several = [kinds_of(left), kinds_of(right)], set(vocabulary()["several_to_a_site"])
        shorter, extra = (right, lacking[0]) if lacking[0] else (left, lacking[1])
        named = any(word in words().kinds or word not in words().generic for word in extra)
        return NameMatch(
            contained=contained**2,
            overlap=common / (common + max(rest)),
            rarity=min(1.0, min(shared) / _DISTINCTIVE) * contained,
            markers=_has_marker(left, lacking[0]) + _has_marker(right, lacking[1]),
            extra_kind=all(kinds) and kinds[0] != kinds[1],
            swapped_word=all(lacking),
            extra_part=not words().parts.isdisjoint(lacking[0] + lacking[1]),
            swapped_kind=all(kinds_of(side) & several for side in lacking),
            tenant=not all(lacking) and named and shorter[-1] in words().sites,
            lacks_kind=not all(kinds) and bool(kinds_of(lacking[0] + lacking[1]) - several),
        )


def _has_marker(name: Name, lacking: Name) -> bool:
    """A number, a word such as "upper", or a letter that is no middle initial."""
    known = words()
    for word in lacking:
        if word in known.markers or (len(word) <= 4 and not word.isalpha()):
            return True
        if len(word) == 1 and (word in (name[0], name[-1]) or name[name.index(word) - 1] in known.generic):
            return True
    return False


def _acronyms(name: Name, other: Name) -> Iterator[tuple[str, Name]]:
    """The words of `name` that are made of the initials of words in `other`, with those words."""
    initials = "".join(word[0] for word in other)
    for word in name:
        # Two letters alone agree too often by chance.
        at = initials.find(word) if len(word) >= (2 if len(name) > 1 else 3) else -1
        if at >= 0 and word not in other and word not in words().generic:
            yield word, other[at : at + len(word)]


def _word_similarities(name: Name, other: Name) -> dict[str, float]:
    """For each word of `name`, how surely `other` has it: as it is, joined, split, misspelt or abbreviated."""
    found = dict.fromkeys(name, 1.0)
    missing = [word for word in name if word not in other]
    if missing:
        spare = [word for word in other if word not in found]
        joined = {first + second for first, second in pairwise(other)}
        for word in missing:
            alike = [similarity(word, of) for of in spare if of[0] == word[0] or of[-1] == word[-1]]
            found[word] = 1.0 if word in joined else max(alike, default=0.0)
        for first, second in pairwise(name):
            if first + second in spare:
                found[first] = found[second] = 1.0
        if len(name) >= 3 or len(other) >= 3:
            found.update((short, 1.0) for short, _ in _acronyms(name, other))
            found.update((word, 1.0) for _, long in _acronyms(other, name) for word in long)
    return found

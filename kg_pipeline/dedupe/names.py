"""Compares names word by word. A rare word counts for more than a common one."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache, partial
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


_NO_MATCH = NameMatch()


@lru_cache(maxsize=50_000)
def kinds_of(name: Name) -> frozenset[str]:
    kinds = words().kinds
    if len(name) > _MAX_WORDS_OF_A_NAME:
        return frozenset()
    found = {kinds[word] for word in name if word in kinds}
    for host, guests in vocabulary()["hosts"].items() if found else ():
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
        self._compared = lru_cache(maxsize=50_000)(partial(_compare, _Weights(counts)))

    def best(self, left: tuple[Name, ...], right: tuple[Name, ...]) -> NameMatch:
        pairs = {(one, other) if one < other else (other, one) for one in left for other in right}
        if len(pairs) > _NAME_PAIRS:
            pairs = set(sorted(pairs, key=lambda pair: (-token_sort_ratio(*map(" ".join, pair)), pair))[:_NAME_PAIRS])
        matches = [self._compared(*pair) for pair in pairs]
        if len(matches) == 1:
            return matches[0]
        return max(matches, key=lambda match: (match.contained + match.overlap, match), default=_NO_MATCH)


def _compare(weights: _Weights, left: Name, right: Name) -> NameMatch:
    ours = _word_similarities(left, right)
    if not any(ours.values()):
        return _NO_MATCH
    theirs = _word_similarities(right, left)
    shared = [sum([weights[word] * alike for word, alike in side.items()]) for side in (ours, theirs)]
    if not min(shared):
        return _NO_MATCH
    common = sum(shared) / 2
    rest = [sum([weights[word] * (1 - alike) for word, alike in side.items()]) for side in (ours, theirs)]
    contained = common / (common + min(rest))
    lacking = [tuple([word for word, alike in side.items() if not alike]) for side in (ours, theirs)]
    kinds, several, known = [kinds_of(left), kinds_of(right)], _several_to_a_site(), words()
    shorter, extra = (right, lacking[0]) if lacking[0] else (left, lacking[1])
    is_at_a_site = not all(lacking) and shorter[-1] in known.sites
    return NameMatch(
        contained=contained**2,
        overlap=common / (common + max(rest)),
        rarity=min(1.0, min(shared) / _DISTINCTIVE) * contained,
        markers=_has_marker(left, lacking[0]) + _has_marker(right, lacking[1]),
        extra_kind=all(kinds) and kinds[0] != kinds[1],
        swapped_word=all(lacking),
        extra_part=not known.parts.isdisjoint(lacking[0] + lacking[1]),
        swapped_kind=bool(kinds_of(lacking[0]) & several and kinds_of(lacking[1]) & several),
        tenant=is_at_a_site and any(word in known.kinds or word not in known.generic for word in extra),
        lacks_kind=not all(kinds) and bool(kinds_of(lacking[0] + lacking[1]) - several),
    )


@cache
def _several_to_a_site() -> frozenset[str]:
    return frozenset(vocabulary()["several_to_a_site"])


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
    fewest = 2 if len(name) > 1 else 3  # two letters alone agree too often by chance
    for word in name:
        at = "".join([of[0] for of in other]).find(word) if fewest <= len(word) <= len(other) else -1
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
            found[word] = 1.0 if word in joined else max(alike) if alike else 0.0
        for first, second in pairwise(name):
            if first + second in spare:
                found[first] = found[second] = 1.0
        if len(name) >= 3 or len(other) >= 3:
            for short, _ in _acronyms(name, other):
                found[short] = 1.0
            for _, long in _acronyms(other, name):
                found.update(dict.fromkeys(long, 1.0))
    return found

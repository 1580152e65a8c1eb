"""Finds the graph's things by name: whole, without the generic words, in part, or with a typo."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property, lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from actions.linking.frequency import EVERYDAY, is_rare, zipf
from actions.linking.lexicon import REMEMBERED_TYPOS, REMEMBERED_WORDS, KnownWords, Lexicon
from kg_pipeline.inventory import Inventory, Listing, place_links
from shapes.folding import Token, fold_word, folded_words, tokenize
from shapes.vocabulary import Vocabulary

MAX_WORDS = 16
_SUBTITLE = re.compile(r"(.+?)(?: [-–] |: )")
_MAX_JOINED_WORDS = 4
_REMEMBERED_MESSAGES = 192  # each is searched twice, and may be read ahead of its turn
_MAX_SHARED_PART = 12  # a part that more names share names none of them


class Fit(IntEnum):
    PART = 1  # "Whipple" for "Whipple Museum of Science"
    CORE = 2  # "Sassongher" for "Hotel Sassongher"
    WHOLE = 3


@dataclass(frozen=True)
class NameMatch:
    start: int
    end: int
    fits: dict[str, Fit]  # by thing
    is_place: bool
    words: tuple[str, ...]  # folded, without fillers
    rarity: float  # the Zipf value of its rarest word
    typo: bool

    @cached_property
    def fit(self) -> Fit:
        return max(self.fits.values())


class _Word(NamedTuple):
    folded: str
    spellings: tuple[str, ...]
    typo: bool


_Placed = tuple[Token, _Word]


class NameIndex:
    def __init__(self, inventory: Inventory, vocabulary: Vocabulary, lexicon: Lexicon) -> None:
        spellings = [words.spelling for words in vocabulary.words.values()]
        self._same = {fold_word(word): folded_words(same) for it in spellings for word, same in it.same.items()}
        self._stems = lru_cache(REMEMBERED_WORDS)(self._stems_of)
        # Guests wait for this after each release, and names share most of their words.
        stems_in = cache(lambda piece: tuple(stem for word in folded_words(piece) for stem in self._stems(word)))

        def stemmed(names: Iterable[str]) -> set[tuple[str, ...]]:
            return {stems for name in names if (stems := sum(map(stems_in, name.split()), ()))}

        names_of = {id: stemmed({*thing.names.values(), *thing.aliases}) for id, thing in inventory.things.items()}
        self._fillers = {self._stems(fold_word(word.text))[0] for it in spellings for word in it.name_fillers}
        self._conjunctions = {fold_word(it.conjunction) for it in spellings}
        self._prepositions = {
            code: {fold_word(word.text) for word in words.spelling.place_prepositions}
            for code, words in vocabulary.words.items()
        }
        self._lexicon = lexicon
        targets = {link.target for link in place_links(vocabulary.schema)}
        classes = {key for key, cls in vocabulary.schema.classes.items() if targets.intersection(cls.lineage)}
        self.places = {id for id, thing in inventory.things.items() if classes.intersection(thing.classes)}
        things: dict[tuple[str, ...], list[str]] = defaultdict(list)
        place_names = {name for id in self.places for name in names_of[id]}
        # A toilet that has no name is called "Public toilet", which still means the class.
        entries = ((key, entry) for words in vocabulary.words.values() for key, entry in words.classes.items())
        nouns = {(key, name) for key, entry in entries for name in stemmed({it.text for it in entry.words[:1]})}
        for thing in inventory.things.values():
            own = {it for it in names_of[thing.id] if (thing.classes[0], it) not in nouns}
            for name in own | (stemmed(self._short_names_of(thing)) - place_names):
                things[name].append(thing.id)
        for name, branches in self._chains(inventory, names_of).items():
            things[name] += [it for it in branches if it not in things[name]] if name not in place_names else []
        self._names, self._things = list(things), list(things.values())
        self._contents = [[word for word in name if word not in self._fillers] for name in self._names]
        self._holding: dict[str, set[int]] = defaultdict(set)
        self._joined: dict[str, list[int]] = defaultdict(list)
        for number, name in enumerate(self._names):
            self._joined["".join(name)].append(number)
            for word in name:
                self._holding[word].add(number)
        self._near = lru_cache(REMEMBERED_TYPOS)(partial(KnownWords(sorted(self._holding, key=len)).near, limit=5))
        self._step = lru_cache(REMEMBERED_WORDS)(self._read)
        self.spot = lru_cache(_REMEMBERED_MESSAGES)(self._spot)
        shared = Counter({word: len(names) for word, names in self._holding.items()})
        frequent = max(8, len(things) // 250)
        self._generic = self._fillers | {w for w, n in shared.items() if n > frequent or lexicon.is_phrase(w)}

    def _spot(self, text: str, language: str) -> Sequence[NameMatch]:
        """Every stretch of `text` that could be a name. Matches overlap; context has to choose among them."""
        words = self._words(text, language)
        matches = [match for first in range(len(words)) for match in self._from(words[first:][:MAX_WORDS], language)]
        # A trail may be called "To Lana". In a message, those words mean the town.
        places = {(it.start, it.end) for it in matches if it.is_place and it.fit is Fit.WHOLE}
        prepositions = self._prepositions[language]
        located = {
            (first.start, end)
            for (first, _), (second, _) in pairwise(words)
            for start, end in places
            if start == second.start and first.folded in prepositions
        }
        return [it for it in matches if it.is_place or (it.start, it.end) not in located]

    def lookup(self, text: str, language: str) -> NameMatch | None:
        """The best reading of a span that is known to be a name. Generic words around it may be left over."""
        words = self._words(text, language)
        telling = [token for token, word in words if not self._generic.intersection(word.spellings)]
        telling = [token for token in telling if not self._lexicon.is_phrase(token.folded)]
        matches = [
            match
            for first in range(len(words))
            for match in self._from(words[first:][:MAX_WORDS], language, trusted=True)
            if all(match.start <= token.start < match.end for token in telling)
        ]
        return max(matches, key=lambda match: (match.end - match.start, match.fit), default=None)

    def holding(self, words: Sequence[str]) -> set[str]:
        """The things with all of these folded words in a name."""
        sets = [self._holding.get(stem, set()) for word in words for stem in self._stems(word)]
        return {thing for number in set.intersection(*sets) for thing in self._things[number]} if sets else set()

    def _chains(
        self, inventory: Inventory, names_of: Mapping[str, set[tuple[str, ...]]]
    ) -> dict[tuple[str, ...], list[str]]:
        """ "Hilton", for "Hilton Lana" and "Hilton Meran"."""
        towns = {id: names_of[id] for id in self.places}
        chains = defaultdict(list)
        for thing in inventory.things.values():
            ends = [end for place in thing.places for end in towns.get(place, ())]
            for head in {name[: -len(end)] for name in names_of[thing.id] for end in ends if name[-len(end) :] == end}:
                chains[head].append(thing.id)
        return {
            head: branches
            for head, branches in chains.items()
            if len(branches) > 1
            and head
            and head[-1] not in self._fillers
            and not all(map(self._lexicon.is_phrase, head))
        }

    def _short_names_of(self, thing: Listing) -> list[str]:
        """ "Museion", for "Museion - Museum of modern art"."""
        heads = {found[1] for name in set(thing.names.values()) if (found := _SUBTITLE.match(name))}
        return [head for head in heads if not all(map(self._lexicon.is_phrase, folded_words(head)))]

    def _stems_of(self, word: str) -> tuple[str, ...]:
        """Without a last "s", so that "King's", "Kings" and "King" agree."""
        return tuple(part.removesuffix("s") if len(part) > 3 else part for part in self._same.get(word, (word,)))

    def _words(self, text: str, language: str) -> list[_Placed]:
        words = []
        for token in (token for token in tokenize(text) if token.is_word):
            for stem in self._stems(token.folded):
                known = stem in self._holding or not stem.isalpha() or not is_rare(token.folded, language)
                near = [] if known or self._lexicon.is_phrase(token.folded) else self._near(stem)
                words.append((token, _Word(token.folded, tuple(near) or (stem,), typo=bool(near))))
        return words

    def _from(self, words: Sequence[_Placed], language: str, trusted: bool = False) -> Iterator[NameMatch]:
        """The matches that start with the first of `words`."""
        said: tuple[_Word, ...] = ()
        joined, is_held = "", True
        for token, word in words:
            said += (word,)
            joined += word.folded if word.typo else word.spellings[0]
            if not is_held and len(said) > _MAX_JOINED_WORDS:
                return
            if not is_held and joined not in self._joined:
                continue
            found, is_held = self._step(said, joined, language, trusted)
            if found:
                start = words[0][0].start
                yield NameMatch(start, token.end, {**found.fits}, found.is_place, found.words, found.rarity, found.typo)

    def _read(
        self, said: tuple[_Word, ...], joined: str, language: str, trusted: bool
    ) -> tuple[NameMatch | None, bool]:
        """What the words name, wherever they stand, and whether any name holds them all."""
        holding: set[int] | None = None
        for word in said:
            if word.spellings[0] not in self._conjunctions:  # the name may have "&" in its place
                sets = [self._holding.get(spelling, set()) for spelling in word.spellings]
                having = sets[0] if len(sets) == 1 else set().union(*sets)
                holding = having if holding is None else holding & having
        fits = self._fits(said, holding, language, trusted) if holding else {}
        if len(said) == 1 or len(joined) > 6:  # "Park Hotel" is "Parkhotel"
            fits |= dict.fromkeys(self._joined.get(joined, []), Fit.WHOLE)
        return self._match(said, fits, language) if fits else None, holding is None or bool(holding)

    def _fits(self, said: Sequence[_Word], holding: set[int], language: str, trusted: bool) -> dict[int, Fit]:
        if said[-1].spellings[0] in self._fillers:
            return {}
        content = [word for word in said if word.spellings[0] not in self._fillers]
        telling = [word for word in content if not self._generic.intersection(word.spellings)]
        if not telling and len(holding) > 40 * _MAX_SHARED_PART:
            return {}
        spelled = {spelling for word in content for spelling in word.spellings}
        stands_out = any(trusted or zipf(word.folded, language) < EVERYDAY for word in telling)
        fits, begins_with_filler = {}, said[0].spellings[0] in self._fillers
        for number in holding:
            name = self._contents[number]
            if begins_with_filler and self._names[number][0] not in said[0].spellings:
                continue
            if len(name) == len(content) and _in_order(content, name):
                fits[number] = Fit.WHOLE
            elif telling and all(word in spelled or word in self._generic for word in name):
                fits[number] = Fit.CORE
            elif stands_out or (len(holding) <= _MAX_SHARED_PART and _is_good_part(content, name, bool(telling))):
                fits[number] = Fit.PART
        if trusted and not telling and Fit.WHOLE in fits.values():  # "the Post" may also be the Hotel Post
            longer = (number for number in holding if len(self._contents[number]) == len(content) + 1)
            fits |= {it: Fit.CORE for it in longer if self._generic.issuperset(self._contents[it])}
        return fits

    def _match(self, said: Sequence[_Word], by_name: dict[int, Fit], language: str) -> NameMatch:
        fits: dict[str, Fit] = {}
        for number, fit in sorted(by_name.items(), key=lambda pair: pair[1]):
            fits |= dict.fromkeys(self._things[number], fit)
        best = max(fits.values())
        content = [word for word in said if word.spellings[0] not in self._fillers] or said
        return NameMatch(
            0,
            0,
            fits,
            is_place=any(id in self.places and (fit is best or best < Fit.WHOLE) for id, fit in fits.items()),
            words=tuple(dict.fromkeys(word.folded for word in content)),
            rarity=min(zipf(word.folded, language) for word in content),
            typo=any(word.typo for word in said),
        )


def _is_good_part(said: Sequence[_Word], name: Sequence[str], telling: bool) -> bool:
    """Of generic words alone, such as "Chinese food", it takes half of the name."""
    return len(said) > 1 and (telling or 2 * len(said) >= len(name)) and _in_order(said, name)


def _in_order(said: Sequence[_Word], name: Sequence[str]) -> bool:
    starts = range(len(name) - len(said) + 1)
    return any(all(name[start + i] in word.spellings for i, word in enumerate(said)) for start in starts)

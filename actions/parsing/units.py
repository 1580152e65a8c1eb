"""Cuts a message into units: known phrases, quantities, connectives and single other words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise

from actions.linking.linker import Linker
from actions.linking.names import Fit, NameMatch
from actions.parsing.cues import Cue, cues_of
from actions.quantities import Amount, Period, QuantityReader
from actions.quantities.values import Value
from shapes.entities import Entity
from shapes.folding import Token, fold, fold_word, tokenize
from shapes.vocabulary import Meaning

_MIN_PART, _MAX_COMPOUND = 4, 40  # letters
_ENTITIES = frozenset(map(str, Entity))


@dataclass(frozen=True)
class Unit:
    start: int
    end: int
    word: str  # folded
    entities: tuple[str, ...] = ()  # what it may be; empty for a word that no list holds
    meanings: tuple[Meaning, ...] = ()
    quantity: Value | None = None
    cues: frozenset[str] = frozenset()
    listed: bool = True
    is_present: bool = False  # the destination has what it means

    @property
    def symbol(self) -> str:
        """How it appears in its neighbours' context. Values are hidden, so that what is learned holds for all."""
        if not self.entities:
            return self.word
        return f"<{self.entities[0]}>" if self.entities[0] in _ENTITIES else "<value>"

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


@dataclass(frozen=True, eq=False)
class Segmented:
    text: str
    language: str
    tokens: list[Token]
    units: list[Unit]
    names: list[NameMatch]  # candidates, the longest first
    cues: dict[tuple[int, int], frozenset[str]]
    telling: frozenset[str]  # the folded words other than function words

    def words_within(self, start: int, end: int) -> list[Unit]:
        return [
            Unit(it.start, it.end, it.folded, cues=self.cues.get((it.start, it.end), frozenset()))
            for it in self.tokens
            if it.start < end and start < it.end
        ]

    def with_units(self, units: Sequence[Unit], added: Sequence[Unit], start: int, end: int) -> list[Unit]:
        """`units` with the stretch from `start` to `end` replaced. A phrase that is cut falls into its words."""
        kept = [unit for unit in units if not unit.overlaps(start, end)]
        cut = [unit for unit in units if unit.overlaps(start, end)]
        rest = [word for unit in cut for word in self.words_within(unit.start, unit.end)]
        loose = [word for word in rest if not word.overlaps(start, end)]
        return sorted([*kept, *loose, *added], key=lambda unit: unit.start)


@dataclass(frozen=True, eq=False)
class Segmenter:
    linker: Linker
    quantities: QuantityReader

    def segment(self, text: str, language: str, now: datetime) -> Segmented:
        quantities = [
            Unit(it.start, it.end, fold(text[it.start : it.end]), (_entity_of(it.value),), quantity=it.value)
            for it in self.quantities.read(text, language, now)
        ]
        edges = {edge for it in quantities for edge in (it.start, it.end)}
        names = sorted(self.linker.names.spot(text, language), key=lambda it: (it.start - it.end, -it.fit))
        exact = {(it.start, it.end) for it in names if it.fit > Fit.PART and not it.typo}
        tokens = self.linker.lexicon.tokens(text, language, {*edges, *self._cuts(text, language)}, whole=exact)
        phrases = [
            Unit(
                it.start,
                it.end,
                fold(text[it.start : it.end]),
                _entities_of(it.meanings),
                it.meanings,
                is_present=any(map(self.linker.has, it.meanings)),
            )
            for it in self.linker.lexicon.scan(tokens, language)
        ]
        quantities = [_without_shared_start(it, phrases, text) for it in quantities]
        cues = {(it.start, it.end): it.names for it in cues_of(language).grammar.scan(tokens, text)}
        connectives = [Unit(start, end, fold(text[start:end])) for start, end in cues]
        # The town of Castellago is no misspelt "castello".
        spelled = [it for it in names if not it.typo and it.fit > Fit.PART]
        phrases = [
            it
            for it in phrases
            if " " in it.word or self.linker.lexicon.is_phrase(it.word) or not any(_holds(name, it) for name in spelled)
        ]
        # Nor is a town meant in "the Zurich Card", where the vocabulary has the longer phrase.
        longer = [it for it in phrases if " " in it.word]
        names = [
            it
            for it in names
            if (it.start, it.end) not in cues
            if not any(_holds(phrase, it) and phrase.word != fold(text[it.start : it.end]) for phrase in longer)
        ]
        # "4 star rating" is an amount, although "star rating" is the longer phrase.
        listed = [
            it
            for it in (*phrases, *connectives)
            if all(_holds(it, other) or not it.overlaps(other.start, other.end) for other in quantities)
        ]
        words = (Unit(token.start, token.end, token.folded) for token in tokens)
        units = _leftmost_longest([*quantities, *listed, *words])
        units = [replace(it, cues=cues[it.start, it.end]) if (it.start, it.end) in cues else it for it in units]
        telling = frozenset(self.linker.telling_words(" ".join(it.folded for it in tokens), language))
        return Segmented(text, language, tokens, units, names, cues, telling)

    def matters(self, sentence: Segmented) -> list[Cue]:
        found = list(cues_of(sentence.language).matters.scan(sentence.tokens, sentence.text))
        # "Was kann man bei Regen machen?" has its verb at the end.
        halves = [it for it in found if it.names & {"what_can", "doing"}]
        is_whole = any("what_can" in first.names and "doing" in second.names for first, second in pairwise(halves))
        return [replace(it, names=it.names | {"ideas"}) if is_whole and it in halves else it for it in found]

    def _cuts(self, text: str, language: str) -> Iterator[int]:
        """ "Durchschnittspreis" and "Preisverlauf" are each a cue and a word of the graph."""
        matters = cues_of(language).matters
        for token in tokenize(text) if self.linker.lexicon.has_compounds(language) else ():
            if 2 * _MIN_PART <= len(token.folded) <= _MAX_COMPOUND and not matters.holds(token.folded):
                for cut in range(token.start + _MIN_PART, token.end - _MIN_PART + 1):
                    parts = text[token.start : cut], text[cut : token.end]
                    if any(
                        "joining" in matters.holds(fold_word(cue))
                        and self.linker.lexicon.meanings(other, language, True)
                        for cue, other in (parts, parts[::-1])
                    ):
                        yield cut
                        break


def _without_shared_start(quantity: Unit, phrases: Sequence[Unit], text: str) -> Unit:
    """In "what's on tomorrow", the "on" is the phrase's."""
    first, _, rest = text[quantity.start : quantity.end].partition(" ")
    cut = quantity.start + len(first)
    if (
        quantity.entities == (Entity.TIME,)
        and rest
        and first.isalpha()
        and any(it.start < quantity.start and it.end == cut for it in phrases)
    ):
        return replace(quantity, start=cut + 1, word=fold(rest))
    return quantity


def _holds(outer: Unit | NameMatch, inner: Unit | NameMatch) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def _entities_of(meanings: Iterable[Meaning]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(it.entity for it in meanings))


def _entity_of(value: object) -> str:
    return Entity.TIME if isinstance(value, Period) else Entity.AMOUNT if isinstance(value, Amount) else Entity.ORDINAL


def _leftmost_longest(candidates: Iterable[Unit]) -> list[Unit]:
    units: list[Unit] = []
    for unit in sorted(candidates, key=lambda unit: (unit.start, -unit.end)):
        if not units or units[-1].end <= unit.start:
            units.append(unit)
    return units

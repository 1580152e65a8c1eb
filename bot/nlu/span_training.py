"""Trains the span finder.

Generated sentences are tidier than guests' and hold few look-alikes, so the models are also shown each sentence
with words hidden, with values that no list holds, and with everyday words that pass for names.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from actions.linking.frequency import uncommon_words
from actions.parsing.units import Segmented, Unit
from bot.nlu.features import Context, NameLook, label_features, name_features, word_features
from bot.nlu.linear import Features, LinearModel
from bot.nlu.spans import OUTSIDE, SpanFinder, WordLists, is_loose, own_word, spelled
from bot.nlu.word_vectors import Encode, WordVectors
from nlu_data_gen.examples import Example, Span
from shapes.entities import Entity
from shapes.folding import fold_word

_NAMED = (Entity.NAME, Entity.PLACE)
_OPEN_SHARE = 0.1  # an entity is open if this share of its spans is in no list
_HIDDEN_SHARE = 0.15
_STRANGER_SHARE, _STRANGERS = 0.15, 600
_OF_THE_WORD = ("is ", "rarity=", "ends with ")
_SAMPLES_OF_A_WORD = 12  # or the grammar's few words of asking would outweigh all others


@dataclass
class _Samples:
    features: list[Features] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)

    def add(self, features: Features, label: str) -> None:
        self.features.append(features)
        self.labels.append(label)


def strangers_of(language: str) -> list[str]:
    return Random(language).sample(uncommon_words(language), _STRANGERS)


def train_span_finder(annotated: Sequence[tuple[Example, Segmented]], encode: Encode) -> SpanFinder:
    random = Random(0)
    lists, open_entities = _word_lists(annotated), _open_entities(annotated)
    names, phrases, loose = _Samples(), _Samples(), _Samples()
    words: list[str] = []
    strangers = {language: strangers_of(language) for language in lists.plain}
    chatter = {language: sorted(filter(str.isalpha, own)) for language, own in lists.plain.items()}
    seen: Counter[tuple[str, str]] = Counter()
    for example, sentence in random.sample(annotated, len(annotated)):
        plain = lists.plain[sentence.language]
        for features, label in _name_samples(example, sentence, plain, random):
            names.add(features, label)
        units = _with_known_names(example, sentence)
        context = Context.of(units, plain)
        for index, unit in enumerate(units):
            if len(unit.entities) > 1 or (unit.entities and unit.word in lists.ambiguous[sentence.language]):
                phrases.add(label_features(sentence, units, context, index), _label(example, unit))
            elif unit.entities and random.random() < _HIDDEN_SHARE:  # "with a sauna" teaches "with a pool"
                phrases.add(dict.fromkeys(context.around(index, index), 1.0), _label(example, unit))
        for features, word, label in _loose_samples(example, sentence, units, plain, open_entities, random):
            seen[word, label] += 1
            if seen[word, label] <= _SAMPLES_OF_A_WORD:
                loose.add(features, label)
                words.append(word)
                # What is like no chatter is a wish wherever it stands, and any word is one where wishes stand.
                is_wish = label != OUTSIDE
                if random.random() < _STRANGER_SHARE * (1 + is_wish):
                    pool = chatter if label == Entity.FEATURE and random.random() < 0.5 else strangers
                    words.append(random.choice(pool[sentence.language]))
                    around = {name: value for name, value in features.items() if not name.startswith(_OF_THE_WORD)}
                    own = word_features(fold_word(words[-1]), sentence.language)
                    loose.add(around | own, label if is_wish else Entity.FEATURE)
    vectors = WordVectors.fit(words, encode)
    return SpanFinder(
        lists,
        LinearModel.fit(names.features, names.labels, strength=1),
        LinearModel.fit(phrases.features, phrases.labels, strength=3),
        LinearModel.fit(loose.features, loose.labels, strength=0.3, vectors=vectors.of(words)),
        vectors,
    )


def _span_at(example: Example, start: int, end: int) -> Span | None:
    return next((span for span in example.spans if span.start < end and start < span.end), None)


def _label(example: Example, unit: Unit) -> str:
    span = _span_at(example, unit.start, unit.end)
    return span.entity if span else OUTSIDE


def _open_entities(annotated: Sequence[tuple[Example, Segmented]]) -> set[str]:
    spans: Counter[str] = Counter()
    unlisted: Counter[str] = Counter()
    for example, sentence in annotated:
        for span in example.spans:
            spans[span.entity] += 1
            unlisted[span.entity] += not any(it.entities and it.overlaps(span.start, span.end) for it in sentence.units)
    return {entity for entity, count in unlisted.items() if count > _OPEN_SHARE * spans[entity]}


def _word_lists(annotated: Sequence[tuple[Example, Segmented]]) -> WordLists:
    outside: dict[str, Counter[str]] = defaultdict(Counter)
    ambiguous: dict[str, Counter[str]] = defaultdict(Counter)
    inside: Counter[str] = Counter()
    for example, sentence in annotated:
        for unit in sentence.units:
            if _span_at(example, unit.start, unit.end):
                inside[unit.word] += 1
            elif not unit.entities:
                outside[example.language][unit.word] += 1
            elif not {Entity.KIND, Entity.TERM}.intersection(unit.entities):  # the actions weigh those themselves
                ambiguous[example.language][unit.word] += 1
    plain = {language: {word for word, count in seen.items() if count > 1} for language, seen in outside.items()}
    often = {code: {it for it, count in ambiguous[code].items() if count > 2 + inside[it] / 8} for code in plain}
    return WordLists(plain=plain, ambiguous=often)


def _name_samples(
    example: Example, sentence: Segmented, plain: set[str], random: Random
) -> Iterator[tuple[Features, str]]:
    context = Context.of(sentence.units, plain)
    named = [span for span in example.spans if span.entity in _NAMED]

    def is_named(start: int, end: int) -> bool:
        return any(span.start < end and start < span.end for span in named)

    for span in named:
        look = _any_look(random, is_place=span.entity == Entity.PLACE)
        yield name_features(look, sentence, context, span.start, span.end), Entity.NAME
    for match in sentence.names:
        # "Hotel Lumach" may be a hotel's name, and here it is a class and a town.
        spills = any(it.entity == Entity.PLACE and match.end - match.start > it.end - it.start for it in named)
        if not is_named(match.start, match.end) or (spills and all(it.entity == Entity.PLACE for it in named)):
            look = NameLook.of(match, sentence, plain)
            yield name_features(look, sentence, context, match.start, match.end), OUTSIDE
    first = random.randrange(len(sentence.units))
    stretch = sentence.units[first : first + random.choice((1, 1, 2))]
    start, end = stretch[0].start, stretch[-1].end
    if not is_named(start, end) and all(unit.word[:1].isalpha() for unit in stretch):
        look = _decoy_look(stretch, _span_at(example, start, end) is not None, random)
        yield name_features(look, sentence, context, start, end), OUTSIDE


def _decoy_look(stretch: Sequence[Unit], is_value: bool, random: Random) -> NameLook:
    """Name features for ordinary words, since any word may also be part of a name in the data."""
    covered = any(unit.entities for unit in stretch)
    if is_value and not covered:  # an unlisted value that resembles part of a name
        return NameLook(1, len(stretch), random.choice(("rare", "uncommon")), False, False, random.random() < 0.3)
    fit = random.choice((1, 2, 3) if covered or len(stretch) == 1 else (1,))
    commonness = random.choice(("basic", "everyday"))
    return NameLook(fit, len(stretch), commonness, covered, is_place=random.random() < 0.1, typo=False)


def _any_look(random: Random, is_place: bool) -> NameLook:
    """Random name features, so that the model does not depend on this destination's names."""
    commonness = random.choice(("rare", "rare", "uncommon", "uncommon", "everyday", "basic"))
    return NameLook(
        fit=random.choice((3, 3, 3, 2, 1)),
        words=random.choice((1, 1, 1, 2) if is_place else (1, 2, 2, 3)),
        rarity=commonness,
        covered=not is_place and random.random() < 0.1,
        is_place=is_place,
        typo=commonness == "rare" and random.random() < 0.2,
    )


def _with_known_names(example: Example, sentence: Segmented) -> list[Unit]:
    units = sentence.units
    for span in example.spans:
        if span.entity in _NAMED and any((it.start, it.end) == (span.start, span.end) for it in sentence.names):
            units = sentence.with_units(units, [Unit(span.start, span.end, "", (span.entity,))], span.start, span.end)
    return units


def _loose_samples(
    example: Example, sentence: Segmented, units: list[Unit], plain: set[str], open_entities: set[str], random: Random
) -> Iterator[tuple[Features, str, str]]:
    for unit in units:
        if unit.entities and unit.entities[0] in open_entities - {Entity.NAME} and random.random() < _HIDDEN_SHARE:
            units = sentence.with_units(units, sentence.words_within(unit.start, unit.end), unit.start, unit.end)
    hidden = {
        unit.word for unit in units if not unit.entities and unit.word.isalpha() and random.random() < _HIDDEN_SHARE
    }
    shown = {unit.word for unit in units if unit.word in plain} - hidden
    context = Context.of(units, shown)
    for index, unit in enumerate(units):
        if is_loose(unit, sentence) and (label := _label(example, unit)) in open_entities | {OUTSIDE}:
            # Half of the time the word goes unnamed, as a new one will.
            known = own_word(units, index) if random.random() < 0.5 else {}
            yield label_features(sentence, units, context, index) | known, spelled(sentence, unit), label

"""Finds spans. Lists propose, and small models decide: name or word, and wish or chatter."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from actions.encoder import Vectors
from actions.linking.frequency import EVERYDAY
from actions.linking.names import Fit, NameMatch
from actions.parsing.units import Segmented, Unit
from bot.nlu.features import ATTACHED, BESIDE, Context, NameLook, label_features, name_features, position
from bot.nlu.linear import LinearModel
from bot.nlu.word_vectors import WordVectors
from nlu_data_gen.examples import Span
from shapes.entities import Entity

OUTSIDE = "-"
MAX_NEW_WORDS = 24  # each costs one run of the encoder
# A wish that is dropped in silence is worse than chatter that is named, so chatter has to be likelier than not.
_CHATTER_CONFIDENCE, _CHATTER_CONFIDENCE_AT = 0.65, {ATTACHED: 0.88, BESIDE: 0.8}


@dataclass(frozen=True)
class Found(Span):
    listed: bool = True  # False for words that only their context marked


class WordLists(BaseModel):
    plain: dict[str, set[str]]  # by language: words that the grammar uses outside spans
    ambiguous: dict[str, set[str]]  # known phrases that it also uses outside spans


@dataclass(frozen=True)
class SpanFinder:
    lists: WordLists
    names: LinearModel
    phrases: LinearModel
    unlisted: LinearModel
    vectors: WordVectors

    def find(self, sentence: Segmented) -> list[Found]:
        units = self._with_names(sentence)
        loose = {at: spelled(sentence, it) for at, it in enumerate(units) if is_loose(it, sentence)}
        unread = [at for at, word in loose.items() if word not in self.vectors.known][MAX_NEW_WORDS:]
        words = {at: word for at, word in loose.items() if at not in unread}
        vectors = dict(zip(words, self.vectors.of(list(words.values())), strict=True)) if words else {}
        labelled = self._label(sentence, units, vectors)
        return [Found(it.start, it.end, it.entities[0], listed=it.listed) for it in labelled if it.entities]

    def _with_names(self, sentence: Segmented) -> list[Unit]:
        plain = self.lists.plain[sentence.language]
        context = Context.of(sentence.units, plain)
        units = sentence.units
        accepted: list[Unit] = []
        for match in sentence.names:
            if any(unit.overlaps(match.start, match.end) for unit in accepted):
                continue
            look = NameLook.of(match, sentence, plain)
            if look.covered and look.words > 1 and match.fit is Fit.PART:
                continue
            if (
                _is_certain_name(match, look, sentence)
                or self.names.predict(name_features(look, sentence, context, match.start, match.end))[OUTSIDE] < 0.5
            ):
                entity = Entity.PLACE if match.is_place else Entity.NAME
                accepted.append(Unit(match.start, match.end, " ".join(match.words), (entity,)))
                units = sentence.with_units(units, accepted[-1:], match.start, match.end)
        return units

    def _label(self, sentence: Segmented, units: Sequence[Unit], vectors: Mapping[int, Vectors]) -> list[Unit]:
        """The units, each left with one entity or none. Neighbouring unlisted words of one entity are joined."""
        context = Context.of(units, self.lists.plain[sentence.language])
        labelled: list[Unit] = []
        for index, unit in enumerate(units):
            label = OUTSIDE
            if unit.entities:
                is_plain = unit.word in self.lists.ambiguous[sentence.language] and not _qualifies_next(units, index)
                options = [*unit.entities, *([OUTSIDE] if is_plain else [])]
                if len(options) > 1:
                    options = [*self.phrases.predict(label_features(sentence, units, context, index), among=options)]
                label = options[0]
            elif index in vectors:
                features = label_features(sentence, units, context, index)
                odds = self.unlisted.predict(features | own_word(units, index), vectors[index])
                label = next(it for it in odds if it != OUTSIDE)
                needed = _CHATTER_CONFIDENCE_AT.get(position(units, index), _CHATTER_CONFIDENCE)
                label = label if odds[OUTSIDE] < needed else OUTSIDE
            elif is_loose(unit, sentence):
                label = Entity.FEATURE  # past the limit, a word is reported rather than passed over
            # "Latin American" is one value, and not the listed "American".
            joins = index - 1 in vectors and (index in vectors or unit.symbol == "<value>")
            if index in vectors and _ends_abbreviation(labelled, unit, sentence.text):  # "St. Anton"
                entities = labelled[-2].entities or (() if label == OUTSIDE else (label,))
                labelled[-2:] = [replace(labelled[-2], end=unit.end, entities=entities, listed=False)]
            elif joins and labelled[-1].entities == (label,):
                labelled[-1] = replace(labelled[-1], end=unit.end)
            else:
                labelled.append(
                    replace(unit, entities=() if label == OUTSIDE else (label,), listed=index not in vectors)
                )
        return labelled

    def persist(self, folder: Path) -> None:
        (folder / "words.json").write_text(self.lists.model_dump_json(), encoding="utf-8")
        self.vectors.persist(folder)
        for name in _MODELS:
            getattr(self, name).persist(folder / f"{name}.npz")

    @classmethod
    def load(cls, folder: Path) -> Self:
        lists = WordLists.model_validate_json((folder / "words.json").read_bytes())
        models = {name: LinearModel.load(folder / f"{name}.npz") for name in _MODELS}
        return cls(lists=lists, vectors=WordVectors.load(folder), **models)


_MODELS = ("names", "phrases", "unlisted")


def _is_certain_name(match: NameMatch, look: NameLook, sentence: Segmented) -> bool:
    """A whole name that the vocabulary does not explain: of several words, of a chain, or of a town."""
    before = [it for it in sentence.units if it.end <= match.start][-2:]
    if match.fit < Fit.CORE or match.typo or look.covered or any("having" in it.cues for it in before):
        return False
    if len(match.words) > 1:
        return not sentence.telling.isdisjoint(match.words)
    return (
        match.words[0] in sentence.telling
        and match.fit is Fit.WHOLE
        and (match.is_place or (len(match.fits) > 2 and match.rarity < EVERYDAY))
    )


def _qualifies_next(units: Sequence[Unit], index: int) -> bool:
    """ "Open" may be a manner of speaking, but not in "open chairlifts"."""
    return any(it.symbol in ("<kind>", "<value>") for it in units[index + 1 : index + 2])


def _ends_abbreviation(before: Sequence[Unit], unit: Unit, text: str) -> bool:
    if unit.entities or len(before) < 2 or before[-1].word != ".":
        return False
    return not before[-2].listed and text[before[-2].start : before[-2].end].istitle() and len(before[-2].word) < 4


def is_loose(unit: Unit, sentence: Segmented) -> bool:
    """A word that no list holds, and that is more than a joint of the sentence."""
    return not unit.entities and not unit.cues and unit.word.isalpha() and unit.word in sentence.telling


def spelled(sentence: Segmented, unit: Unit) -> str:
    return sentence.text[unit.start : unit.end].lower()


def own_word(units: Sequence[Unit], index: int) -> dict[str, float]:
    return {f"is {units[index].word} {position(units, index)}": 2.0}

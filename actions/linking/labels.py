"""Finds the flag or choice that a guest names in words of their own, or in another language than its label."""

from collections.abc import Collection
from functools import cached_property

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import JaroWinkler

from actions.encoder import Vectors, shared_encoder
from actions.linking.linker import Linker
from shapes.entities import Entity
from shapes.folding import fold
from shapes.model import Kind
from shapes.vocabulary import Meaning

_SAME_MEANING = 0.86
_ALIKE = 0.8  # in spelling
_LEAD = 0.03  # over the closest label of anything else


class Labels:
    def __init__(self, linker: Linker) -> None:
        vocabulary = linker.vocabulary
        # Only where no word list was written. A list says best what its words cover.
        labelled = [it for it in vocabulary.schema.properties.values() if it.labels]
        flags = (
            (word.text, Meaning(Entity.FEATURE, prop.key))
            for prop in labelled
            for words in vocabulary.words.values()
            for word in (words.of(prop.key).words if prop.kind is Kind.FLAG else ())
        )
        values = (
            (stored, Meaning(prop.key, vocabulary.values_covering(prop.key, stored)[0]))
            for prop in labelled
            for stored in linker.inventory.values.get(prop.key, ())
        )
        self._labels = sorted({(text.casefold(), meaning) for text, meaning in (*flags, *values)}, key=str)

    @cached_property
    def _vectors(self) -> Vectors:
        return shared_encoder().encode([text for text, _ in self._labels])

    def closest(self, text: str, keys: Collection[str]) -> Meaning | None:
        """Among the properties `keys`."""
        if not text or not any(_property(meaning) in keys for _, meaning in self._labels):
            return None
        scores = self._vectors @ shared_encoder().encode([text.casefold()])[0]
        ranked = [(float(scores[at]), self._labels[at][1]) for at in np.argsort(-scores)]
        (score, best), others = ranked[0], (score for score, meaning in ranked if meaning != ranked[0][1])
        is_clear = score >= _SAME_MEANING and score - next(others, 0) >= _LEAD
        return best if is_clear and _property(best) in keys else None


class Towns:
    """Knows a town by its name in another language, which the data may lack: "Zurigo"."""

    def __init__(self, linker: Linker) -> None:
        things = linker.inventory.things
        self._names = {fold(name): id for id in sorted(linker.names.places) for name in things[id].names.values()}

    def called(self, text: str) -> str | None:
        alike = process.extract(
            fold(text), list(self._names), scorer=JaroWinkler.similarity, score_cutoff=_ALIKE, limit=3
        )
        if not alike:
            return None
        said, *known = shared_encoder().encode([it.title() for it in (text, *(name for name, _, _ in alike))])
        score, name = max((float(said @ vector), it[0]) for vector, it in zip(known, alike, strict=True))
        return self._names[name] if score >= _SAME_MEANING else None


def _property(meaning: Meaning) -> str:
    return meaning.key if meaning.entity == Entity.FEATURE else meaning.entity

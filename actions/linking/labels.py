"""Finds the flag or choice that a guest names in words of their own, or in another language than its label."""

from collections.abc import Collection
from functools import cached_property

import numpy as np

from actions.encoder import Vectors, shared_encoder
from actions.linking.linker import Linker
from shapes.entities import Entity
from shapes.vocabulary import Meaning

_SAME_MEANING = 0.86
_LEAD = 0.03  # over the closest label of anything else


class Labels:
    def __init__(self, linker: Linker) -> None:
        vocabulary = linker.vocabulary
        # Only where no word list was written. A list says best what its words cover.
        described = {
            (key, value)
            for it in vocabulary.words.values()
            for key, entry in it.properties.items()
            for value in entry.values
        }
        self._labels = sorted(
            {
                (phrase.word.text.casefold(), phrase.meaning)
                for phrases in vocabulary.phrases.values()
                for phrase in phrases
                if (prop := vocabulary.schema.properties.get(_property(phrase.meaning))) and prop.labels
                if (phrase.meaning.entity, phrase.meaning.key) not in described
            },
            key=str,
        )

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


def _property(meaning: Meaning) -> str:
    return meaning.key if meaning.entity == Entity.FEATURE else meaning.entity

"""Finds the thing whose name a guest has translated, where the data lacks names in the guest's language."""

from functools import lru_cache

import numpy as np

from actions.encoder import Vectors, shared_encoder
from actions.linking.linker import Linker

_SAME_MEANING = 0.85
_LEAD = 0.1  # over the closest name of anything else
_MAX_NAMES = 300  # among more, some name is close by chance, and encoding them would hold up the reply


def translated_thing(text: str, language: str, class_key: str, linker: Linker) -> str | None:
    """Only a name that its provider has translated is one that a guest would translate."""
    inventory = linker.inventory
    if inventory.counts.get(class_key, 0) > _MAX_NAMES:
        return None
    things = (inventory.things[it] for it in inventory.things_of(class_key, linker.vocabulary.schema))
    names = [
        (name.lower(), it.id)
        for it in things
        if language not in it.names and len(set(it.names.values())) > 1
        for name in it.names.values()
    ]
    if not names:
        return None
    scores = _vectors(tuple(name for name, _ in names)) @ shared_encoder().encode([text.lower()])[0]
    best = names[int(np.argmax(scores))][1]
    others = (score for score, (_, thing) in zip(scores, names, strict=True) if thing != best)
    return best if scores.max() >= max(_SAME_MEANING, max(others, default=0) + _LEAD) else None


@lru_cache(maxsize=32)
def _vectors(names: tuple[str, ...]) -> Vectors:
    return shared_encoder().encode(list(names))

"""Embeddings of single words. Those seen in training are kept, so that most words of a message cost no encoding."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from actions.encoder import Vectors, shared_encoder, unit

Encode = Callable[[Sequence[str]], Vectors]
_SCALE = 4
_FILE = "words.npz"


@dataclass(frozen=True)
class WordVectors:
    centre: Vectors  # single words all look somewhat alike; this is what they share
    known: dict[str, Vectors]

    @classmethod
    def fit(cls, words: Collection[str], encode: Encode) -> Self:
        distinct = sorted(set(words))
        vectors = encode(distinct).astype("f2").astype("f4")
        return cls(vectors.mean(axis=0), dict(zip(distinct, vectors, strict=True)))

    def add(self, words: Collection[str], encode: Encode) -> None:
        new = sorted(set(words) - self.known.keys())
        self.known.update(zip(new, encode(new).astype("f2").astype("f4"), strict=True))

    def of(self, words: Sequence[str]) -> Vectors:
        new = [word for word in dict.fromkeys(words) if word not in self.known]
        fresh = dict(zip(new, shared_encoder().encode(new), strict=True))
        vectors = np.array([fresh[it] if it in fresh else self.known[it] for it in words], "f4")
        return unit(vectors.reshape(len(words), len(self.centre)) - self.centre) * np.float32(_SCALE)

    def persist(self, folder: Path) -> None:
        np.savez(
            folder / _FILE, centre=self.centre, words=list(self.known), vectors=np.array([*self.known.values()], "f2")
        )

    @classmethod
    def load(cls, folder: Path) -> Self:
        with np.load(folder / _FILE) as stored:
            return cls(
                stored["centre"], dict(zip(stored["words"].tolist(), stored["vectors"].astype("f4"), strict=True))
            )

"""Scores a text for each need: kernel ridge regression over the encoder's vector and the text's letters."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import Self
from zipfile import BadZipFile

import numpy as np
from filelock import FileLock
from scipy import linalg, sparse
from threadpoolctl import threadpool_limits

from actions.encoder import MODEL, Vectors, shared_encoder, unit
from actions.encoder.store import cache_folder, encoder_folder
from actions.graph.passages import GRAM_BUCKETS, count_grams, grams_of
from actions.graph.sparse_columns import product
from actions.triage.sentences import Need, labelled, ordinary

Scores = Mapping[Need, float]  # about 1 for a clear case, and about 0 for none

_NEEDS = tuple(Need)
_SHARPNESS = 3.0
_LETTERS_WEIGHT = 0.2
_RIDGE = 0.1
# An everyday phrase this close to a labelled need may be one itself, and is left out.
_SAME_MEANING, _SAME_LETTERS = 0.72, 0.1


@dataclass(frozen=True)
class Classifier:
    texts: list[str]
    vectors: Vectors
    weights: Vectors  # a row for each text, a column for each need
    rough_weights: Vectors  # the same, by letters alone

    @classmethod
    def fit(cls, needs: Mapping[str, Need], everyday: Sequence[str]) -> Self:
        texts = [*map(_as_typed, needs), *everyday]
        labels = np.array([*needs.values(), *[Need.OTHER] * len(everyday)])
        vectors = shared_encoder().encode(texts)
        grams, is_need = _weighted(count_grams(texts), _rarity(texts)), labels != Need.OTHER
        shares_letters = (grams @ grams[is_need].T).toarray() > _SAME_LETTERS
        closest = (vectors @ vectors[is_need].T * shares_letters).max(axis=1)
        kept = np.flatnonzero((np.arange(len(texts)) < len(needs)) | (closest < _SAME_MEANING))
        texts, labels, vectors = [texts[it] for it in kept], labels[kept], vectors[kept]
        grams = _weighted(count_grams(texts), _rarity(texts))
        letters, ridge = (grams @ grams.T).toarray(), _RIDGE * np.eye(len(texts), dtype="f4")
        targets = np.array([labels == need for need in Need], "f4").T
        weights = linalg.cho_solve(linalg.cho_factor(_kernel(vectors @ vectors.T, letters) + ridge), targets)
        return cls(texts, vectors, weights, linalg.cho_solve(linalg.cho_factor(letters + ridge), targets))

    def scores(self, text: str) -> Scores:
        columns, counts = grams_of(text)
        letters = product(self._grams, columns, unit(counts * self._rarities[columns]))
        likeness = _kernel(self.vectors @ shared_encoder().encode([text])[0], letters)
        return dict(zip(_NEEDS, (likeness @ self.weights).tolist(), strict=True))

    def rough_scores(self, texts: Sequence[str]) -> list[Scores]:
        """By letters alone, without the encoder's cost."""
        rows = (unit(counts * self._rarities[at]) @ self._gram_weights[at] for at, counts in map(grams_of, texts))
        return [dict(zip(_NEEDS, row.tolist(), strict=True)) for row in rows]

    @cached_property
    def _rarities(self) -> Vectors:
        return _rarity(self.texts)

    @cached_property
    def _grams(self) -> sparse.csc_array:
        return _weighted(count_grams(self.texts), self._rarities).tocsc()

    @cached_property
    def _gram_weights(self) -> Vectors:
        summed: Vectors = self._grams.T @ self.rough_weights
        return summed


@cache
def shared_classifier() -> Classifier:
    """Trained once per machine. Where the cache cannot be written, once per process."""
    needs, everyday = labelled(), ordinary()
    encoder = [MODEL, encoder_folder().name]
    inputs = json.dumps([encoder, needs, everyday, count_grams(["a sample"]).indices.tolist()]).encode()
    file = cache_folder() / f"urgent-{hashlib.sha256(inputs + Path(__file__).read_bytes()).hexdigest()[:16]}.npz"
    trained = None
    with suppress(OSError), FileLock(file.with_name("urgent.lock")):
        with suppress(OSError, ValueError, EOFError, KeyError, BadZipFile), np.load(file) as stored:
            return Classifier(stored["texts"].tolist(), stored["vectors"], stored["weights"], stored["rough"])
        with threadpool_limits(1):  # on a busy machine, BLAS threads spin for longer than the work takes
            trained = Classifier.fit(needs, everyday)
        np.savez(
            file, texts=trained.texts, vectors=trained.vectors, weights=trained.weights, rough=trained.rough_weights
        )
    return trained or Classifier.fit(needs, everyday)


def _kernel(cosines: Vectors, letters: Vectors) -> Vectors:
    combined: Vectors = np.exp(_SHARPNESS * (cosines - 1)) + _LETTERS_WEIGHT * letters
    return combined


def _rarity(texts: Sequence[str]) -> Vectors:
    holding = np.bincount(count_grams(texts).indices, minlength=GRAM_BUCKETS)
    rarity: Vectors = np.log((1 + len(texts)) / (1 + holding)).astype("f4") + 1
    return rarity


def _weighted(grams: sparse.csr_array, rarity: Vectors) -> sparse.csr_array:
    grams.data *= rarity[grams.indices]
    grams.data /= np.repeat(np.sqrt(grams.power(2).sum(axis=1)), np.diff(grams.indptr))
    return grams


def _as_typed(sentence: str) -> str:
    """With capitals and marks at random, so that neither tells one need from another."""
    random = Random(sentence)
    if random.random() < 0.5:
        return sentence
    return re.sub("^.", lambda first: first[0].upper(), sentence) + random.choice(("", ".", "!", "?"))

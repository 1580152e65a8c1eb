"""Searches passages by meaning and by their words."""

import re
from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from actions.encoder import Vectors, shared_encoder, unit
from actions.encoder.reranker import shared_reranker
from actions.graph.library import open_library
from actions.graph.passages import (
    GRAM_BUCKETS,
    Passage,
    folded,
    grams_of,
    read_folded,
    read_grams,
    read_passages,
    read_vectors,
)
from actions.graph.sparse_columns import product

_LETTERS_WEIGHT = 0.6
_FEEDBACK_PASSAGES = 5
_FEEDBACK_WEIGHT = 0.7
_TRUSTED_CORPUS = 200  # with fewer passages, their mean and their neighbours say little
_OTHER_LANGUAGE_PENALTY = 0.15
_STEM = 5
_ENDING = re.compile(r"((?<=.{5})(ies|e[mnrsd]|[aeioy])|s)$")
_FAR_OFF = 0.15
_REMEMBERED_WORDS = 512


@dataclass(frozen=True)
class Hit:
    passage: Passage
    score: float
    has_all_words: bool


class Retriever:
    def __init__(self, folder: Path) -> None:
        self.library = open_library(folder)
        if self.library:
            shared_reranker()  # loaded now, so that no guest waits for it
        self._passages = read_passages(folder)
        self._rows: dict[str, list[int]] = defaultdict(list)
        for row, passage in enumerate(self._passages):
            self._rows[passage.thing].append(row)
        size = len(self._passages)
        self._trust = size / (size + _TRUSTED_CORPUS)
        # All passages are about tourism. Without what they have in common, their topics stand out.
        vectors = read_vectors(folder)
        self._centre = self._trust * vectors.sum(axis=0) / max(size, 1)
        self._vectors = unit(vectors - self._centre)
        grams = read_grams(folder)
        self._rarity = np.log((1 + size) / (1 + np.bincount(grams.indices, minlength=GRAM_BUCKETS))).astype("f4") + 1
        grams.data *= self._rarity[grams.indices]
        grams.data /= np.repeat(np.sqrt(grams.power(2).sum(axis=1)), np.diff(grams.indptr))
        self._grams = grams.tocsc()
        lines = [f"{it}\n" for it in read_folded(folder) or map(folded, self._passages)]
        self._folded, self._starts = "".join(lines), np.cumsum([0, *map(len, lines)])
        self._holding = lru_cache(_REMEMBERED_WORDS)(self._rows_holding)
        self._scores = lru_cache(maxsize=8)(self._scores_of)

    def answering(self, question: str, words: Sequence[str], language: str, thing: str) -> Hit | None:
        """The thing's passage that best answers a question. `words` are the question's telling words, folded."""
        if thing not in self._rows:
            return None
        scores = self._scores(question)
        # Other places may put the matter in the guest's words. What they wrote leads to this place's own wording.
        similar = np.argsort(-scores)[:_FEEDBACK_PASSAGES]
        feedback = self._vectors[self._rows[thing]] @ unit(self._vectors[similar].mean(axis=0))
        weight = _FEEDBACK_WEIGHT * self._trust * min(max(float(scores[similar].mean()), 0), 1)
        own = (scores[self._rows[thing]] + weight * feedback) / (1 + weight / 2)
        return self._best(self._rows[thing], own, words, language)[0]

    def about(self, wish: str, words: Sequence[str], language: str, things: Container[str] | None) -> list[Hit]:
        """Of `things`, or of all, those whose best passage has all the words. The best comes first."""
        holding = frozenset.intersection(*map(self._holding, words)) if words else ()
        owners = dict.fromkeys(self._passages[row].thing for row in sorted(holding))
        rows = np.array([row for it in owners if things is None or it in things for row in self._rows[it]], int)
        if not len(rows):
            return []
        scores = self._scores(wish)[rows]
        likely = np.flatnonzero(scores > _FAR_OFF)
        return [it for it in self._best(rows[likely].tolist(), scores[likely], words, language) if it.has_all_words]

    def _rows_holding(self, word: str) -> frozenset[int]:
        starts = [found.start() for found in _stem(word).finditer(self._folded)]
        return frozenset((self._starts.searchsorted(starts, "right") - 1).tolist())

    def _scores_of(self, text: str) -> Vectors:
        meaning = self._vectors @ unit(shared_encoder().encode([text])[0] - self._centre)
        columns, counts = grams_of(text)
        letters = product(self._grams, columns, unit(counts * self._rarity[columns]))
        scores: Vectors = meaning + _LETTERS_WEIGHT * letters
        return scores

    def _best(self, rows: Sequence[int], scores: Vectors, words: Sequence[str], language: str) -> list[Hit]:
        stems = [_stem(word) for word in words]
        foreign = np.array([self._passages[row].language not in (language, "") for row in rows])
        best: dict[str, Hit] = {}
        for index in np.argsort(_OTHER_LANGUAGE_PENALTY * foreign - scores, kind="stable"):
            passage = self._passages[rows[index]]
            start, end = self._starts[rows[index] : rows[index] + 2].tolist()
            has_all = bool(stems) and all(stem.search(self._folded, start, end) for stem in stems)
            if passage.thing not in best or (has_all and _outranks(scores[index], best[passage.thing])):
                best[passage.thing] = Hit(passage, float(scores[index]), has_all)
        return list(best.values())


def _outranks(score: float, hit: Hit) -> bool:
    """A passage with all the words beats one that is only vaguely alike."""
    return not hit.has_all_words and hit.score < 0.5 and score > 0


@lru_cache(_REMEMBERED_WORDS)
def _stem(word: str) -> re.Pattern[str]:
    """A word's start, so that endings do not matter. A long one also counts inside a compound."""
    if word.isdecimal():
        return re.compile(f" {word} ")
    if len(word) < _STEM:  # "spa" is not in "spaces"
        return re.compile(rf" {re.escape(word.removesuffix('s'))}(e?[ns]?|ing|ed)\b")
    stem = _ENDING.sub("", word)
    return re.compile(re.escape(stem if len(stem) > _STEM else f" {stem}"))

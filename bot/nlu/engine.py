"""The embedded engine: text in, an intent and spans out."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Self

import numpy as np
from threadpoolctl import threadpool_limits

from actions.encoder import MODEL, Vectors, shared_encoder
from actions.encoder.kept import Expected
from actions.linking.linker import Linker
from actions.linking.names import NameMatch
from actions.parsing.message import Span
from actions.parsing.parser import REMEMBERED
from actions.parsing.units import Segmented, Segmenter
from actions.quantities import QuantityReader
from bot.nlu.linear import Features, LinearModel
from bot.nlu.spans import Found, SpanFinder, is_loose, spelled
from bot.nlu.word_vectors import Encode
from nlu_data_gen.examples import Example
from nlu_data_gen.examples import Span as Annotation
from shapes.entities import Entity, Intent
from shapes.errors import InputError
from shapes.folding import folded_words

PART = "nlu"
FORMAT = 2
_VECTOR_WEIGHT = 3.0
_WORD_WEIGHT = 0.25
_SURE = 0.5  # below this, a message with no word of the graph in it counts as off topic
_MAX_PER_INTENT = 1400  # of all languages together, since the encoder carries an intent from one to another
_MAX_SHARERS = 3  # a further language adds its own sentences, and takes none from the others
# Generated sentences hold no word that the grammar lacks. Guests' sentences do, and are not off topic for it.
_EXTRA_STRANGE_WORDS = (0, 0, 0, 1, 1, 2)
# A name says nothing about the intent, and it would pull the sentence's embedding toward its own words.
_MASK = "X"
_WORD = re.compile(r"[^\W\d_]+")


class Engine:
    def __init__(self, intents: LinearModel, finder: SpanFinder) -> None:
        self._intents, self._finder = intents, finder
        self._found = lru_cache(REMEMBERED)(finder.find)

    @classmethod
    def fit(cls, examples: Sequence[Example], linker: Linker, quantities: QuantityReader, now: datetime) -> Self:
        import scipy.optimize  # noqa: F401  The limit reaches only the libraries that are loaded.

        # At this size, BLAS threads cost more than they save.
        with threadpool_limits(1), ThreadPoolExecutor(1) as pool:
            return cls._fit(examples, Segmenter(linker, quantities), now, pool)

    @classmethod
    def _fit(cls, examples: Sequence[Example], segmenter: Segmenter, now: datetime, pool: ThreadPoolExecutor) -> Self:
        from bot.nlu.span_training import strangers_of, train_span_finder

        # What a developer or a guest wrote is not kept outside its destination.
        sample, generated = _sample(examples), [it for it in examples if not it.own]
        strangers = [word for language in {it.language for it in generated} for word in strangers_of(language)]
        words = Expected(pool, {*strangers, *(word for it in generated for word in _unmarked_words(it))})
        texts = Expected(pool, [_without_names(it.text, it.spans) for it in sample if not it.own])
        # A sentence without spans may be a free question that nobody annotated; it says nothing about spans.
        annotated = [it for it in examples if it.spans]
        segmented = {it: segmenter.segment(it.text, it.language, now) for it in dict.fromkeys([*annotated, *sample])}
        finder = train_span_finder([(it, segmented[it]) for it in annotated], words.encode)
        # The intent is learned from the spans that a sentence would get in use, mistakes included.
        chosen = [(it, segmented[it]) for it in sample]
        finder.vectors.add([word for _, it in chosen for word in _loose_words(it)], words.encode)
        spanned = [(sentence, finder.find(sentence)) for _, sentence in chosen]
        texts.add([_masked(*found) for (it, _), found in zip(chosen, spanned, strict=True) if not it.own])
        labels = [example.intent for example, _ in chosen]
        sizes, random = Counter(labels), Random(0)
        intents = LinearModel.fit(
            [_features(sentence, spans, finder, random.choice(_EXTRA_STRANGE_WORDS)) for sentence, spans in spanned],
            labels,
            strength=2,
            vectors=_embed(spanned, texts.encode),
            importance=[(len(labels) / len(sizes) / sizes[label]) ** 0.5 for label in labels],
        )
        return cls(intents, finder)

    def spans(self, sentence: Segmented) -> list[Span]:
        return [Span(entity=it.entity, start=it.start, end=it.end) for it in self._found(sentence)]

    def intents(self, sentence: Segmented) -> dict[str, float]:
        """The likeliest first."""
        spans = self._found(sentence)
        vector = _embed([(sentence, spans)], shared_encoder().encode)[0]
        ranking = self._intents.predict(_features(sentence, spans, self._finder), vector)
        if max(ranking.values()) < _SURE and not any(span.listed and span.entity != Entity.TIME for span in spans):
            ranking = {Intent.OFF_TOPIC.value: ranking[Intent.OFF_TOPIC], **ranking}
        return ranking

    def as_encoded(self, sentences: Sequence[Segmented]) -> list[str]:
        """Their new words are encoded together first."""
        loose = (word for it in sentences for word in _loose_words(it, unless_in=it.names))
        shared_encoder().remember([word for word in loose if word not in self._finder.vectors.known])
        return [_masked(it, self._found(it)) for it in sentences]

    def persist(self, folder: Path) -> None:
        (folder / "model.json").write_text(json.dumps({"format": FORMAT, "encoder": MODEL}))
        self._intents.persist(folder / "intents.npz")
        self._finder.persist(folder)

    @classmethod
    def load(cls, folder: Path) -> Self:
        if (stored := format_of(folder)) != FORMAT:
            problem = f"the NLU model has format {stored}, and this version reads format {FORMAT}"
            raise InputError(problem, file=folder, remedy="Run `gastgraph build` again.")
        return cls(LinearModel.load(folder / "intents.npz"), SpanFinder.load(folder))


def format_of(folder: Path) -> int:
    return int(json.loads((folder / "model.json").read_bytes())["format"])


def _sample(examples: Sequence[Example]) -> list[Example]:
    """Embedding is the slow part of training, and an intent needs fewer sentences than its spans do."""
    groups = defaultdict(list)
    for example in examples:
        if not example.own:
            groups[example.intent, example.language, bool(example.spans)].append(example)
    share = _MAX_PER_INTENT // min(max(len({language for _, language, _ in groups}), 2), _MAX_SHARERS)
    drawn = [it for group in groups.values() for it in Random(0).sample(group, min(len(group), share))]
    return drawn + [it for it in examples if it.own]


def _replaced(text: str, replacements: Iterable[tuple[Annotation, str]]) -> str:
    for span, replacement in sorted(replacements, key=lambda pair: -pair[0].start):
        text = text[: span.start] + replacement + text[span.end :]
    return text


def _without_names(text: str, spans: Iterable[Annotation]) -> str:
    return _replaced(text, ((it, _MASK) for it in spans if it.entity in (Entity.NAME, Entity.PLACE)))


def _unmarked_words(example: Example) -> list[str]:
    return _WORD.findall(_replaced(example.text, ((it, " ") for it in example.spans)).lower())


def _loose_words(sentence: Segmented, unless_in: Sequence[NameMatch] = ()) -> list[str]:
    loose = (it for it in sentence.units if is_loose(it, sentence))
    return [spelled(sentence, it) for it in loose if not any(it.overlaps(name.start, name.end) for name in unless_in)]


def _masked(sentence: Segmented, spans: Sequence[Found]) -> str:
    return _without_names(sentence.text, (it for it in spans if it.listed))


def _embed(spanned: Sequence[tuple[Segmented, Sequence[Found]]], encode: Encode) -> Vectors:
    return encode([_masked(sentence, spans) for sentence, spans in spanned]) * np.float32(_VECTOR_WEIGHT)


def _features(sentence: Segmented, spans: Sequence[Found], finder: SpanFinder, extra: int = 0) -> Features:
    symbols = {
        span: ("" if span.listed else "new") + (span.entity if span.entity in Entity.__members__.values() else "value")
        for span in spans
    }
    words = folded_words(_replaced(sentence.text, ((it, f" slot{symbol} ") for it, symbol in symbols.items())))
    features = dict.fromkeys([*words, *map(" ".join, pairwise(["^", *words, "$"]))], _WORD_WEIGHT)
    plain = finder.lists.plain[sentence.language]
    strange = extra + sum(word in sentence.telling and word not in plain for word in words)
    present = [f"has {symbol}" for symbol in symbols.values()]
    counts = [f"strange words: {min(strange, 3)}", f"listed spans: {min(sum(span.listed for span in spans), 3)}"]
    return features | dict.fromkeys([*present, *counts, " ".join(counts)], 0.5)

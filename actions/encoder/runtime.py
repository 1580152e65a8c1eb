"""Turns texts into unit vectors."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from os import cpu_count
from pathlib import Path

import numpy as np
import onnxruntime
from cachetools import LRUCache
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor

from actions.encoder.store import GRAPH_FILE, TOKENIZER_FILE, encoder_folder

Vectors = NDArray[np.float32]
MAX_TOKENS = 126
_BATCH_TOKENS = 512
_TEXTS_OF_A_TURN = 12
_REMEMBERED = 8192  # words and messages, at 1.5 KB each
START, END, _UNKNOWN = 0, 2, 3


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


class Transformer:
    """A converted model with its tokenizer."""

    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # One thread per call: a sentence is too small to share, and bulk work runs batches side by side.
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / GRAPH_FILE, options, ["CPUExecutionProvider"])
        self._tokenizer = SentencePieceProcessor(model_file=str(folder / TOKENIZER_FILE))

    def _tokens(self, text: str) -> list[int]:
        # XLM-R's ids are SentencePiece's shifted by one, with four special tokens in front.
        return [piece + 1 if piece else _UNKNOWN for piece in self._tokenizer.encode(text.encode(errors="replace"))]


class Encoder(Transformer):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.dimensions: int = self._session.get_outputs()[0].shape[1]
        self._recent: LRUCache[str, Vectors] = LRUCache(_REMEMBERED)
        self._lock = threading.Lock()

    def encode(self, texts: Sequence[str]) -> Vectors:
        if len(texts) <= _TEXTS_OF_A_TURN:
            vectors = self.remember(texts)
        else:
            with ThreadPoolExecutor(cpu_count()) as pool:
                vectors = self._in_batches(texts, pool.map)
        return np.array(vectors, np.float32).reshape(len(texts), self.dimensions)

    def remember(self, texts: Sequence[str]) -> list[Vectors]:
        """New texts of one length share a run, most of whose time goes to reading the weights."""
        with self._lock:
            found = {text: self._recent[text] for text in texts if text in self._recent}
        if new := [text for text in texts if text not in found]:
            fresh = {text: vector.copy() for text, vector in zip(new, self._in_batches(new, map), strict=True)}
            found |= fresh
            with self._lock:
                self._recent.update(fresh)
        return [found[text] for text in texts]

    def _in_batches(self, texts: Sequence[str], each: Callable[..., Iterable[Vectors]]) -> list[Vectors]:
        distinct = {text: self._ids(text) for text in dict.fromkeys(texts)}
        by_length: dict[int, list[str]] = defaultdict(list)
        for text, ids in distinct.items():
            by_length[len(ids)].append(text)
        batches = [
            group[start : start + _BATCH_TOKENS // length]
            for length, group in by_length.items()
            for start in range(0, len(group), _BATCH_TOKENS // length)
        ]
        outputs = each(self._run, [[distinct[text] for text in batch] for batch in batches])
        found = {t: v for batch, out in zip(batches, outputs, strict=True) for t, v in zip(batch, out, strict=True)}
        return [found[text] for text in texts]

    def _ids(self, text: str) -> list[int]:
        return [START, *self._tokens(text)[:MAX_TOKENS], END]

    def _run(self, ids: list[list[int]]) -> Vectors:
        feed = {"ids": np.array(ids, np.int64), "positions": np.arange(len(ids[0]), dtype=np.int64)}
        return unit(self._session.run(None, feed)[0])


@cache
def shared_encoder() -> Encoder:
    """One encoder per process, whatever the number of releases that it opens."""
    return Encoder(encoder_folder())

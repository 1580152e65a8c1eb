"""DistilBERT, trained on SQuAD, as an int8 ONNX model. It is fetched and converted once per machine."""

import json
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
import onnxruntime
from filelock import FileLock
from onnx import TensorProto, helper
from safetensors import safe_open
from scipy.special import softmax

from actions.encoder.conversion import Builder
from actions.encoder.store import GRAPH_FILE, cache_folder, download
from kg_pipeline.enrichment.questions import Span

MODEL = "distilbert/distilbert-base-cased-distilled-squad"
_FOLDER = "answerer-2"  # the number changes with the model or its conversion
_VOCABULARY = "vocab.txt"
_WINDOW, _OVERLAP, _MAX_TEXT, _MAX_QUESTION, _MAX_ANSWER = 320, 64, 1088, 60, 40  # in pieces of words
_WORD = re.compile(r"[^\W_]{1,100}|\S")
# DistilBERT's layers are BERT's under other names.
_NAMES = {
    "encoder.layer": "transformer.layer",
    "self.query": "q_lin",
    "self.key": "k_lin",
    "self.value": "v_lin",
    "attention.output.dense": "attention.out_lin",
    "attention.output.LayerNorm": "sa_layer_norm",
    "intermediate.dense": "ffn.lin1",
    "output.dense": "ffn.lin2",
    "output.LayerNorm": "output_layer_norm",
}


class _Piece(NamedTuple):
    id: int
    start: int
    end: int


class QuestionModel:
    def __init__(self) -> None:
        folder = cache_folder() / _FOLDER
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.is_dir():
                _prepare(folder)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # leaves the processor to guests' turns
        self._session = onnxruntime.InferenceSession(folder / GRAPH_FILE, options, ["CPUExecutionProvider"])
        pieces = (folder / _VOCABULARY).read_text(encoding="utf-8").split("\n")
        self._ids = {piece: number for number, piece in enumerate(pieces)}

    def ask(self, question: str, text: str) -> Span:
        asked = [piece.id for piece in islice(self._pieces(question), _MAX_QUESTION)]
        head = [self._ids["[CLS]"], *asked, self._ids["[SEP]"]]
        pieces = list(islice(self._pieces(text), _MAX_TEXT))
        starts = range(0, max(len(pieces) - _OVERLAP, 1), _WINDOW - _OVERLAP) if pieces else ()
        spans = (self._best(head, pieces[start : start + _WINDOW]) for start in starts)
        return max(spans, key=lambda span: span.confidence, default=Span(0, 0, 0))

    def _best(self, head: list[int], window: list[_Piece]) -> Span:
        ids = np.array([[*head, *(piece.id for piece in window), self._ids["[SEP]"]]], np.int64)
        logits = self._session.run(None, {"ids": ids, "positions": np.arange(ids.size, dtype=np.int64)})[0]
        starts, ends = softmax(logits[0, len(head) : -1], axis=0).T
        chances = np.tril(np.triu(np.outer(starts, ends)), _MAX_ANSWER - 1)
        start, end = np.unravel_index(chances.argmax(), chances.shape)
        return Span(window[start].start, window[end].end, float(chances[start, end]))

    def _pieces(self, text: str) -> Iterator[_Piece]:
        """WordPiece, with the places in the text, which the tokenizers package no longer gives."""
        for word in _WORD.finditer(text):
            start = word.start()
            while start < word.end():
                prefix = "##" if start > word.start() else ""
                ends = range(word.end(), start, -1)
                end = next((end for end in ends if prefix + text[start:end] in self._ids), word.end())
                yield _Piece(self._ids.get(prefix + text[start:end], self._ids["[UNK]"]), start, end)
                start = end


class _AsBert:
    def __init__(self, checkpoint: Any) -> None:
        self._checkpoint = checkpoint

    def get_tensor(self, name: str) -> Any:
        if "token_type" in name:  # it has none
            return np.zeros((1, 1), np.float32)
        for bert, own in _NAMES.items():
            name = name.replace(bert, own)
        return self._checkpoint.get_tensor(name if name.startswith("qa_outputs") else f"distilbert.{name}")


def _prepare(folder: Path) -> None:
    print("Preparing the question-answering model. This happens once and downloads 260 MB.", file=sys.stderr)
    names = ("config.json", "model.safetensors", _VOCABULARY)
    config, weights, vocabulary = (download(MODEL, name, "Check the network.") for name in names)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch) / _FOLDER
        draft.mkdir()
        onnx.save(_converted(json.loads(config.read_bytes()), weights), draft / GRAPH_FILE)
        shutil.copyfile(vocabulary, draft / _VOCABULARY)
        draft.rename(folder)


def _converted(config: dict[str, Any], weights: Path) -> onnx.ModelProto:
    with safe_open(weights, "np") as checkpoint:
        builder = Builder(_AsBert(checkpoint), 1e-12)
        hidden = builder.embeddings()
        for number in range(config["n_layers"]):
            hidden = builder.layer(hidden, f"encoder.layer.{number}", config["n_heads"])
        logits = builder.dense(hidden, "qa_outputs")
    shapes: dict[str, list[int | str]] = {"ids": [1, "length"], "positions": ["length"]}
    inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, shape) for name, shape in shapes.items()]
    outputs = [helper.make_tensor_value_info(logits, TensorProto.FLOAT, [1, "length", 2])]
    graph = helper.make_graph(builder.nodes, "answerer", inputs, outputs, builder.constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=8)

"""A multilingual cross-encoder: it reads a question together with a passage, and says how well that answers it."""

import json
import os
import shutil
import sys
import tempfile
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from filelock import FileLock
from sentencepiece import SentencePieceProcessor

from actions.encoder.store import GRAPH_FILE, TOKENIZER_FILE, cache_folder, download
from shapes.errors import InputError

MODEL = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
_SOURCE_FILES = ("config.json", "model.safetensors", TOKENIZER_FILE)
_FOLDER = "reranker-1"  # the number changes with the model or its conversion
_MAX_QUESTION, _MAX_PASSAGE = 48, 160  # in tokens
_START, _END, _UNKNOWN = 0, 2, 3
_FIRST_POSITION = 2  # XLM-R counts on from its padding token


class Reranker:
    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / GRAPH_FILE, options, ["CPUExecutionProvider"])
        self._tokenizer = SentencePieceProcessor(model_file=str(folder / TOKENIZER_FILE))
        self.fit = lru_cache(1024)(self._fit)

    def _fit(self, question: str, passage: str) -> float:
        """Log odds. They depend on these two texts alone."""
        ids = [_START, *self._ids(question)[-_MAX_QUESTION:], _END, _END, *self._ids(passage)[:_MAX_PASSAGE], _END]
        feed = {"ids": np.array([ids], np.int64), "positions": np.arange(len(ids), dtype=np.int64) + _FIRST_POSITION}
        return float(self._session.run(None, feed)[0].item())

    def _ids(self, text: str) -> list[int]:
        return [piece + 1 if piece else _UNKNOWN for piece in self._tokenizer.encode(text.encode(errors="replace"))]


@cache
def shared_reranker() -> Reranker:
    return Reranker(reranker_folder())


def reranker_folder() -> Path:
    """It is downloaded and converted once per machine, and only for a destination with documents."""
    folder = cache_folder() / _FOLDER
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.is_dir():
                _prepare(folder)
    return folder


def _prepare(folder: Path) -> None:
    print("Preparing the model that judges passages. This happens once and downloads 480 MB.", file=sys.stderr)
    config, weights, tokenizer = map(_source_file, _SOURCE_FILES)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch) / _FOLDER
        draft.mkdir()
        _convert(json.loads(config.read_bytes()), weights, draft / GRAPH_FILE)
        shutil.copyfile(tokenizer, draft / TOKENIZER_FILE)
        draft.rename(folder)


def _source_file(name: str) -> Path:
    remedy = f"Check the network, or set GASTGRAPH_RERANKER to a folder with {', '.join(_SOURCE_FILES)} of {MODEL}."
    if not (local := os.environ.get("GASTGRAPH_RERANKER")):
        return download(MODEL, name, remedy)
    if not (Path(local) / name).is_file():
        raise InputError(f"{name} is missing", file=local, remedy=remedy)
    return Path(local) / name


class _AsBert:
    def __init__(self, checkpoint: Any) -> None:
        self._checkpoint = checkpoint

    def get_tensor(self, name: str) -> Any:
        return self._checkpoint.get_tensor(name if name.startswith("classifier") else f"roberta.{name}")


def _convert(config: dict[str, Any], weights: Path, target: Path) -> None:
    import onnx
    from onnx import TensorProto, helper
    from safetensors import safe_open

    from actions.encoder.conversion import Builder

    with safe_open(weights, "np") as checkpoint:
        builder = Builder(_AsBert(checkpoint), config["layer_norm_eps"])
        hidden = builder.embeddings()
        for number in range(config["num_hidden_layers"]):
            hidden = builder.layer(hidden, f"encoder.layer.{number}", config["num_attention_heads"])
        first = builder.op("Gather", hidden, builder.constant(np.array([0], np.int64)), axis=1)
        odds = builder.dense(builder.op("Tanh", builder.dense(first, "classifier.dense")), "classifier.out_proj")
    shapes: dict[str, list[int | str]] = {"ids": [1, "length"], "positions": ["length"]}
    inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, shape) for name, shape in shapes.items()]
    outputs = [helper.make_tensor_value_info(odds, TensorProto.FLOAT, [1, 1, 1])]
    graph = helper.make_graph(builder.nodes, "reranker", inputs, outputs, builder.constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
    onnx.save(model, target, save_as_external_data=True, location="weights.bin")

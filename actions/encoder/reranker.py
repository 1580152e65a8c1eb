"""A multilingual cross-encoder: it reads a question together with a passage, and says how well that answers it."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from actions.encoder.runtime import END, START, Transformer
from actions.encoder.store import LocalModel

MODEL = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
_MAX_QUESTION, _MAX_PASSAGE = 48, 160  # in tokens
_FIRST_POSITION = 2  # XLM-R counts on from its padding token


class Reranker(Transformer):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.fit = lru_cache(1024)(self._fit)

    def _fit(self, question: str, passage: str) -> float:
        """Log odds. They depend on these two texts alone."""
        ids = [START, *self._tokens(question)[-_MAX_QUESTION:], END, END, *self._tokens(passage)[:_MAX_PASSAGE], END]
        feed = {"ids": np.array([ids], np.int64), "positions": np.arange(len(ids), dtype=np.int64) + _FIRST_POSITION}
        return float(self._session.run(None, feed)[0].item())


@cache
def shared_reranker() -> Reranker:
    return Reranker(reranker_folder())


def reranker_folder() -> Path:
    """Only a destination with documents needs it."""
    return LocalModel(MODEL, "reranker-2", "the model that judges passages", "GASTGRAPH_RERANKER", _convert).folder()


class _AsBert:
    def __init__(self, checkpoint: Any) -> None:
        self._checkpoint = checkpoint

    def get_tensor(self, name: str) -> Any:
        return self._checkpoint.get_tensor(name if name.startswith("classifier") else f"roberta.{name}")


def _convert(config_file: Path, weights: Path, target: Path) -> None:
    import onnx
    from onnx import TensorProto, helper
    from safetensors import safe_open

    from actions.encoder.conversion import Builder

    config = json.loads(config_file.read_bytes())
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

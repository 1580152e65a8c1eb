"""Writes a BERT checkpoint as an int8 ONNX model.

The usual exporters need torch, which is gigabytes to install for one conversion. BERT is a dozen fused operators.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

_FUSED = "com.microsoft"
_INT8_MAX = 127
# Seven bits per weight: on x86 without VNNI, full-range int8 products saturate.
_WEIGHT_MAX = 63


class Builder:
    def __init__(self, checkpoint: Any, epsilon: float) -> None:
        self.tensor = checkpoint.get_tensor
        self.epsilon = epsilon
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._step = self.constant(np.array(1 / _INT8_MAX, np.float32))
        self._zero = self.constant(np.array(_INT8_MAX + 1, np.uint8))

    def constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name))
        return name

    def op(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def dense(self, hidden: str, name: str) -> str:
        return self.op("Add", self.product(self.quantised(hidden), name), self.bias(name))

    def bias(self, *names: str) -> str:
        return self.constant(np.concatenate([self.tensor(f"{name}.bias") for name in names]))

    def quantised(self, hidden: str) -> tuple[str, str]:
        """With a scale for each token, so that a text's vector does not depend on the others of its batch."""
        peak = self.op("ReduceMax", self.op("Abs", hidden), axes=[-1])
        return self.op("QuantizeLinear", self.op("Div", hidden, peak), self._step, self._zero), peak

    def product(self, quantised: tuple[str, str], name: str) -> str:
        weight, (rounded, peak) = self.tensor(f"{name}.weight").T, quantised
        scale = np.abs(weight).max(axis=0) / _WEIGHT_MAX
        operands = rounded, self.constant(np.rint(weight / scale).astype(np.int8)), self._step, self.constant(scale)
        return self.op("Mul", self.op("MatMulIntegerToFloat", *operands, self._zero, domain=_FUSED), peak)

    def add_and_normalise(self, hidden: str, skip: str, name: str) -> str:
        """ONNX Runtime's LayerNormalization takes four times as long as this."""
        scale, bias = (self.constant(self.tensor(f"{name}.LayerNorm.{part}")) for part in ("weight", "bias"))
        added = self.op("Add", hidden, skip)
        rows = self.op("Reshape", added, self.constant(np.array([-1, 1, len(self.tensor(f"{name}.LayerNorm.bias"))])))
        one, zero = (self.constant(np.array([it], np.float32)) for it in (1, 0))
        normal = self.op("InstanceNormalization", rows, one, zero, epsilon=self.epsilon)
        return self.op("Add", self.op("Mul", self.op("Reshape", normal, self.op("Shape", added)), scale), bias)

    def embeddings(self) -> str:
        words = self.tensor("embeddings.word_embeddings.weight")
        scale = np.maximum(words.max(axis=1), -words.min(axis=1))[:, None] / _INT8_MAX
        np.rint(np.divide(words, scale, out=words), out=words)
        rows = self.op("Cast", self.op("Gather", self.constant(words.astype(np.int8)), "ids"), to=TensorProto.FLOAT)
        scaled = self.op("Mul", rows, self.op("Gather", self.constant(scale), "ids"))
        positions = self.tensor("embeddings.position_embeddings.weight")
        positions += self.tensor("embeddings.token_type_embeddings.weight")[0]
        return self.add_and_normalise(scaled, self.op("Gather", self.constant(positions), "positions"), "embeddings")

    def layer(self, hidden: str, name: str, heads: int) -> str:
        parts, quantised = [f"{name}.attention.self.{it}" for it in ("query", "key", "value")], self.quantised(hidden)
        projections = (self.product(quantised, part) for part in parts)
        attended = self.op("MultiHeadAttention", *projections, self.bias(*parts), num_heads=heads, domain=_FUSED)
        attended = self.dense(attended, f"{name}.attention.output.dense")
        hidden = self.add_and_normalise(attended, hidden, f"{name}.attention.output")
        widening = f"{name}.intermediate.dense"
        inner = self.op("FastGelu", self.product(self.quantised(hidden), widening), self.bias(widening), domain=_FUSED)
        return self.add_and_normalise(self.dense(inner, f"{name}.output.dense"), hidden, f"{name}.output")


def convert(config_file: Path, weights_file: Path, target: Path) -> None:
    """The model takes batches of equal length, so that it needs no padding mask, and returns the tokens' mean."""
    config = json.loads(config_file.read_bytes())
    with safe_open(weights_file, "np") as checkpoint:
        builder = Builder(checkpoint, config["layer_norm_eps"])
        hidden = builder.embeddings()
        for number in range(config["num_hidden_layers"]):
            hidden = builder.layer(hidden, f"encoder.layer.{number}", config["num_attention_heads"])
    mean = builder.op("ReduceMean", hidden, axes=[1], keepdims=0)
    inputs = [
        helper.make_tensor_value_info("ids", TensorProto.INT64, ["batch", "length"]),
        helper.make_tensor_value_info("positions", TensorProto.INT64, ["length"]),
    ]
    outputs = [helper.make_tensor_value_info(mean, TensorProto.FLOAT, ["batch", config["hidden_size"]])]
    graph = helper.make_graph(builder.nodes, "encoder", inputs, outputs, builder.constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
    # Weights in a file of their own are mapped into memory rather than copied.
    model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
    onnx.save(model, target, save_as_external_data=True, location="weights.bin")

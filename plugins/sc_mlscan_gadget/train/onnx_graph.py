"""The classifier as an int8 ONNX graph for one unpadded window.

It is written out and not traced, so that the weights keep their names and can be read back for
fine-tuning, and so that the last layer works on the sites alone.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from sc_mlscan_gadget.train.network import SiteClassifier, kept_weights
from sc_mlscan_gadget.windows import WINDOW

_EMBEDDING = "shared.weight"
_SCALE = ".scale"
_RUNTIME = "com.microsoft"  # the operators that onnxruntime adds
_POSITION_BIAS = "encoder.block.0.layer.0.SelfAttention.relative_attention_bias.weight"
_OPSET, _IR_VERSION = 20, 9


def _quantise(weight: NDArray[Any], largest: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Integers, and a scale for each row."""
    scales = np.maximum(np.abs(weight).max(1, keepdims=True), 1e-12) / largest
    return np.rint(weight / scales).astype(np.int8), scales.astype(np.float32)


class _Graph:
    def __init__(self, classifier: SiteClassifier) -> None:
        self.config = classifier.config
        self.weights = {name: weight.cpu().numpy() for name, weight in kept_weights(classifier).items()}
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"{kind}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], f"{output}_node", **attributes))
        return output

    def constant(self, value: Any, name: str = "") -> str:
        name = name or f"constant_{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def weight(self, name: str) -> str:
        return self.constant(self.weights[name], name)

    def embed(self) -> str:
        integers, scales = _quantise(self.weights[_EMBEDDING], 127)
        rows = self.op("Gather", self.constant(integers, _EMBEDDING), "tokens")
        row_scales = self.op("Gather", self.constant(scales, _EMBEDDING + _SCALE), "tokens")
        return self.op("Mul", self.op("Cast", rows, to=TensorProto.FLOAT), row_scales)

    def linear(self, name: str, hidden: str) -> str:
        # Seven bits, because processors without VNNI saturate on eight and would give other scores.
        integers, scales = _quantise(self.weights[f"{name}.weight"], 63)
        stored = (
            self.constant(integers.T, f"{name}.weight"),
            self.constant(scales[:, 0], f"{name}.weight{_SCALE}"),
        )
        return self.op("DynamicQuantizeMatMul", hidden, *stored, domain=_RUNTIME)

    def norm(self, name: str, hidden: str) -> str:
        """Spelt as onnxruntime expects, to fuse it into one operator."""
        squares = self.op("Pow", hidden, self.constant(np.float32(2)))
        mean = self.op("ReduceMean", squares, self.constant([-1]))
        root = self.op(
            "Sqrt", self.op("Add", mean, self.constant(np.float32(self.config.layer_norm_epsilon)))
        )
        return self.op("Mul", self.op("Div", hidden, root), self.weight(f"{name}.weight"))

    def position_bias(self, attention: Any) -> str:
        config = self.config
        buckets = attention._relative_position_bucket(
            torch.arange(1 - WINDOW, WINDOW),
            num_buckets=config.relative_attention_num_buckets,
            max_distance=config.relative_attention_max_distance,
        )
        # All but the weights is folded into one table when the model is loaded, and each run cuts a corner.
        by_distance = self.op("Gather", self.weight(_POSITION_BIAS), self.constant(buckets.numpy()))
        keys = self.constant(np.arange(WINDOW, dtype=np.int32) + WINDOW - 1)
        distances = self.op("Sub", keys, self.constant(np.arange(WINDOW, dtype=np.int32)[:, None]))
        table = self.op("Gather", self.op("Transpose", by_distance, perm=[1, 0]), distances, axis=1)
        length = self.op("Shape", "tokens")
        ends = self.op("Concat", length, length, axis=0)
        return self.op("Slice", table, self.constant([0, 0]), ends, self.constant([1, 2]))

    def attend(self, name: str, asking: str, asked: str, bias: str) -> str:
        def heads(part: str, hidden: str, order: list[int]) -> str:
            shape = self.constant([0, self.config.num_heads, self.config.d_kv])
            return self.op(
                "Transpose", self.op("Reshape", self.linear(f"{name}.{part}", hidden), shape), perm=order
            )

        scores = self.op("MatMul", heads("q", asking, [1, 0, 2]), heads("k", asked, [1, 2, 0]))
        shares = self.op("Softmax", self.op("Add", scores, bias))
        mixed = self.op("Transpose", self.op("MatMul", shares, heads("v", asked, [1, 0, 2])), perm=[1, 0, 2])
        return self.linear(f"{name}.o", self.op("Reshape", mixed, self.constant([0, -1])))

    def feed_forward(self, name: str, hidden: str) -> str:
        if self.config.is_gated_act:
            gate = self.op("Gelu", self.linear(f"{name}.wi_0", hidden), approximate="tanh")
            return self.linear(f"{name}.wo", self.op("Mul", gate, self.linear(f"{name}.wi_1", hidden)))
        return self.linear(f"{name}.wo", self.op("Relu", self.linear(f"{name}.wi", hidden)))


def build_graph(classifier: SiteClassifier) -> onnx.ModelProto:
    """From a window's tokens and the positions of its sites to logits, sites by classes."""
    graph = _Graph(classifier)
    hidden = graph.embed()
    bias = graph.position_bias(classifier.encoder.block[0].layer[0].SelfAttention)
    for number in range(classifier.config.num_layers):
        block = f"encoder.block.{number}.layer"
        asking = asked = graph.norm(f"{block}.0.layer_norm", hidden)
        if number == classifier.config.num_layers - 1:
            hidden, asking = graph.op("Gather", hidden, "positions"), graph.op("Gather", asked, "positions")
            bias = graph.op("Gather", bias, "positions", axis=1)
        hidden = graph.op("Add", hidden, graph.attend(f"{block}.0.SelfAttention", asking, asked, bias))
        normed = graph.norm(f"{block}.1.layer_norm", hidden)
        hidden = graph.op("Add", hidden, graph.feed_forward(f"{block}.1.DenseReluDense", normed))
    hidden = graph.norm("encoder.final_layer_norm", hidden)
    graph.op(
        "Gemm", hidden, graph.weight("head.weight"), graph.weight("head.bias"), output="logits", transB=1
    )
    inputs = [
        helper.make_tensor_value_info("tokens", TensorProto.INT32, ["length"]),
        helper.make_tensor_value_info("positions", TensorProto.INT64, ["sites"]),
    ]
    logits = helper.make_tensor_value_info(
        "logits", TensorProto.FLOAT, ["sites", classifier.head.out_features]
    )
    return helper.make_model(
        helper.make_graph(graph.nodes, "gadget", inputs, [logits], graph.constants),
        opset_imports=[helper.make_opsetid("", _OPSET), helper.make_opsetid(_RUNTIME, 1)],
        ir_version=_IR_VERSION,
    )


def read_weights(path: Path) -> dict[str, torch.Tensor]:
    """The classifier's weights, as nearly as the graph's integers hold them."""
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in onnx.load(path).graph.initializer}
    weights = {}
    for name, weight in stored.items():
        if name + _SCALE in stored:
            weight = weight * stored[name + _SCALE]
            weight = weight if name == _EMBEDDING else weight.T
        if name.endswith((".weight", ".bias")):
            weights[name] = torch.tensor(weight)
    return weights

"""The network as an ONNX graph. Keras's own export unrolls the GRU into a loop, which runs five times slower.

The weights keep Keras's names and shapes, so a bundle is also what a new branch is added to.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from sc_mlscan.files import write_atomically
from sc_mlscan.learning.bundle import WEIGHTS
from sc_mlscan_bytecode.train.dataset import Array
from sc_mlscan_bytecode.train.network import EPSILON, UNITS, Network

_OPSET, _IR_VERSION = 17, 8


def export(network: Network, folder: Path) -> None:
    """The graph scores one sequence at a time, so no padding can reach it."""
    nodes: list[onnx.NodeProto] = []
    constants = {"axis0": np.array([0]), "axis1": np.array([1]), "one_row": np.array([1, -1])}

    def node(operator: str, *inputs: str, outputs: list[str] | None = None, **attributes: Any) -> str:
        outputs = outputs or [f"value{len(nodes)}"]
        nodes.append(helper.make_node(operator, inputs, outputs, **attributes))
        return outputs[-1]

    def normalise(value: str, layer: str) -> str:
        statistics = (f"{layer}.{name}" for name in ("gamma", "beta", "moving_mean", "moving_variance"))
        return node("BatchNormalization", value, *statistics, epsilon=EPSILON)

    def dense(value: str, layer: str) -> str:
        return node("Gemm", value, f"{layer}.kernel", f"{layer}.bias")

    states = node(
        "GRU",
        node("Unsqueeze", node("Gather", "embedding.embeddings", "tokens"), "axis1"),
        node("Unsqueeze", node("Transpose", "gru.kernel"), "axis0"),
        node("Unsqueeze", node("Transpose", "gru.recurrent_kernel"), "axis0"),
        node("Reshape", "gru.bias", "one_row"),
        outputs=["states"] if network.pooling == "max" else ["", "state"],
        hidden_size=UNITS,
        linear_before_reset=1,
    )
    pooled = node("Reshape", node("ReduceMax", states, axes=[0]), "one_row")
    weighted = node("Mul", normalise(pooled, "shared"), "weight")
    logits = [
        dense(normalise(node("Relu", dense(weighted, f"hidden{index}")), f"normal{index}"), f"output{index}")
        for index in range(len(network.classes))
    ]
    node("Concat", *logits, outputs=["logits"], axis=1)

    graph = helper.make_graph(
        nodes,
        "bytecode",
        [
            helper.make_tensor_value_info("tokens", TensorProto.INT32, ["length"]),
            helper.make_tensor_value_info("weight", TensorProto.FLOAT, [1, 1]),
        ],
        [helper.make_tensor_value_info("logits", TensorProto.FLOAT, [1, len(logits)])],
        [numpy_helper.from_array(array, name) for name, array in (network.arrays() | constants).items()],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", _OPSET)], ir_version=_IR_VERSION)
    write_atomically(folder / WEIGHTS, model.SerializeToString())


def read_arrays(folder: Path) -> dict[str, Array]:
    return {each.name: numpy_helper.to_array(each) for each in onnx.load(folder / WEIGHTS).graph.initializer}

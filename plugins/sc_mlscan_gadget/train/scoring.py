"""Logits for a dataset's gadgets, from torch or, where that would be slow, from the int8 graph."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from onnxruntime import InferenceSession, SessionOptions

from sc_mlscan_gadget.train.batches import Batch
from sc_mlscan_gadget.train.dataset import CLASSES, GadgetTable
from sc_mlscan_gadget.train.network import SiteClassifier
from sc_mlscan_gadget.train.onnx_graph import build_graph
from sc_mlscan_gadget.train.site_batches import Questions, Windower

Array = NDArray[Any]

# On a CPU the int8 graph is three times as fast, once it is built.
MANY_GADGETS = 1000


def score(
    classifier: SiteClassifier, windower: Windower, gadgets: Array, renamed: float = 0.0
) -> tuple[Array, Array]:
    """For gadgets by classes: the highest site logit and that site's word, or minus infinity and -1."""
    questions = Questions(windower, gadgets, renamed)
    batches = chain.from_iterable(windower.machine.chunks(questions, questions.numbers))
    run = _with_torch if windower.machine.gpu or len(gadgets) < MANY_GADGETS else _with_int8
    return _pool(windower.table, *run(classifier.eval(), windower, batches))


@torch.no_grad()
def _with_torch(
    classifier: SiteClassifier, windower: Windower, batches: Iterable[Batch]
) -> tuple[Array, Array]:
    machine = windower.machine
    classifier.to(machine.device)
    sites, logits = [np.zeros(0, np.int64)], [torch.zeros(0, device=machine.device)]
    for batch in batches:
        with machine.autocast():
            logits.append(classifier(machine.send(batch)))
        sites.append(batch["sites"])
    return np.concatenate(sites), torch.cat(logits).cpu().numpy()


def _with_int8(classifier: SiteClassifier, _: Windower, batches: Iterable[Batch]) -> tuple[Array, Array]:
    options = SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    graph = build_graph(classifier).SerializeToString()
    session = InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    sites, logits = [], []
    for batch in batches:
        rows, positions = np.divmod(batch["positions"], batch["tokens"].shape[1])
        for row, (tokens, length) in enumerate(zip(batch["tokens"], batch["lengths"], strict=True)):
            own = rows == row
            (by_class,) = session.run(None, {"tokens": tokens[:length], "positions": positions[own]})
            logits.append(by_class[np.arange(len(by_class)), batch["classes"][own]])
        sites.append(batch["sites"])
    return np.concatenate(sites), np.concatenate(logits)


def _pool(table: GadgetTable, sites: Array, logits: Array) -> tuple[Array, Array]:
    cells = table.site_cells()[sites]
    pooled = np.full(len(table) * len(CLASSES), -np.inf, np.float32)
    np.maximum.at(pooled, cells, logits)
    words = np.full(len(pooled), -1, np.int32)
    highest = logits == pooled[cells]
    words[cells[highest]] = table.sites[sites[highest], 0]
    return pooled.reshape(-1, len(CLASSES)), words.reshape(-1, len(CLASSES))

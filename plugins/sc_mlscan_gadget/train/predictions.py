"""A model's logits for every row of a dataset, kept beside its card so that no later step runs it again."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from sc_mlscan.errors import ScanError
from sc_mlscan.learning.bundle import Card
from sc_mlscan_gadget.train.dataset import Row

PREDICTIONS = "predictions.npz"

Array = NDArray[Any]


@dataclass(frozen=True)
class Predictions:
    """Rows by classes. `card.probabilities(logits)` calibrates them."""

    keys: list[str]
    logits: Array  # minus infinity where the class has no site
    words: Array  # the likeliest site's word, or -1
    renamed: Array  # logits with every identifier renamed, for the test split
    held_out: Array  # for each row, whether it is in the fold that this run left out

    def of(self, rows: Sequence[Row]) -> "Predictions":
        """In the order of these rows. One that was not scored looks like a gadget with no site."""
        known = {key: index for index, key in enumerate(self.keys)}
        picks = np.array([known.get(row.key, -1) for row in rows], np.int64)
        blanks = {"logits": -np.inf, "words": -1, "renamed": -np.inf, "held_out": False}
        arrays = {
            name: np.insert(getattr(self, name), len(self.keys), blank, axis=0)[picks]
            for name, blank in blanks.items()
        }
        return replace(self, keys=[row.key for row in rows], **arrays)


def flagged(card: Card, logits: Array) -> Array:
    return card.probabilities(logits) >= np.array([card.thresholds[name] for name in card.classes])


def write_predictions(folder: Path, predictions: Predictions) -> None:
    arrays = {**vars(predictions), "keys": np.frombuffer(json.dumps(predictions.keys).encode(), np.uint8)}
    np.savez_compressed(folder / PREDICTIONS, **arrays)


def read_predictions(folder: Path) -> Predictions:
    try:
        with np.load(folder / PREDICTIONS) as stored:
            arrays = {field.name: stored[field.name] for field in fields(Predictions)}
    except (OSError, ValueError, KeyError, BadZipFile) as error:
        raise ScanError(
            f"{folder}: cannot read {PREDICTIONS}; `fit` and `predict` write it ({error})"
        ) from error
    return Predictions(**{**arrays, "keys": json.loads(arrays["keys"].tobytes())})

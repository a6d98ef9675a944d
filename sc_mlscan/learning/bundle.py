"""A trained model on disk: a folder with `model.onnx` and `card.json`."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sc_mlscan.errors import ScanError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from onnxruntime import InferenceSession

FORMAT_VERSION = 1
CARD = "card.json"
WEIGHTS = "model.onnx"


@dataclass(frozen=True)
class Card:
    kind: str  # the plugin that reads the bundle
    feature_version: int
    classes: list[str]
    thresholds: Mapping[str, float]  # on calibrated probabilities
    calibration: Mapping[str, list[float]]  # Platt slope and intercept on the logit
    seed: int
    command: str
    data: Mapping[str, Any] = field(default_factory=dict)
    scores: Mapping[str, Any] = field(default_factory=dict)
    settings: Mapping[str, Any] = field(default_factory=dict)
    format_version: int = FORMAT_VERSION

    def probabilities(self, logits: "NDArray[np.floating[Any]]") -> "NDArray[np.float64]":
        """Calibrate logits whose last axis follows `classes`."""
        import numpy as np

        slope, intercept = np.array([self.calibration[name] for name in self.classes]).T
        calibrated: NDArray[np.float64] = np.exp(-np.logaddexp(0, -(logits * slope + intercept)))
        return calibrated


def read_card(folder: Path) -> Card:
    try:
        fields = json.loads((folder / CARD).read_bytes())
        if fields["format_version"] > FORMAT_VERSION:
            raise ScanError(f"{folder}: this model was written by a newer sc-mlscan; upgrade to use it")
        return Card(**fields)
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise ScanError(f"{folder} is not a model bundle: cannot read {CARD} ({error})") from error


def write_card(folder: Path, card: Card) -> None:
    (folder / CARD).write_text(json.dumps(asdict(card), indent=1) + "\n", encoding="utf-8")


def open_session(folder: Path, threads: int = 1) -> "InferenceSession":
    """One thread by default, because a scan runs its plugins side by side."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    try:
        return onnxruntime.InferenceSession(folder / WEIGHTS, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base class
        raise ScanError(f"{folder} is not a model bundle: cannot load {WEIGHTS} ({error})") from error

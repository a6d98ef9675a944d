"""From logits to probabilities that mean what they say, and a threshold for each class."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve

from sc_mlscan.learning.metrics import UNKNOWN

Array = NDArray[Any]


class Calibrated(NamedTuple):
    """The two fields of a model card that have these names."""

    calibration: dict[str, list[float]]
    thresholds: dict[str, float]


def sigmoid(logits: Array) -> Array:
    return np.asarray(np.exp(-np.logaddexp(0, -logits)))


def fit_platt(logits: Array, labels: Array, weights: Array | None = None) -> tuple[float, float]:
    """Slope and intercept. Platt's softened targets keep the slope finite on separable data."""
    weights = np.ones(len(labels)) if weights is None else weights / weights.mean()
    positives, negatives = np.sum(labels == 1), np.sum(labels == 0)
    targets = np.where(labels == 1, (positives + 1) / (positives + 2), 1 / (negatives + 2))
    fitted = LogisticRegression(C=1e6, tol=1e-8, max_iter=1000).fit(
        np.tile(logits.astype(np.float64), 2)[:, None],
        np.repeat([1, 0], len(labels)),
        sample_weight=np.concatenate([weights * targets, weights * (1 - targets)]),
    )
    return float(fitted.coef_[0, 0]), float(fitted.intercept_[0])


def best_threshold(
    probabilities: Array, labels: Array, weights: Array | None = None, beta: float = 1.0
) -> float:
    """The cut with the best F-beta, placed midway between two scores. A beta under 1 favours precision."""
    precision, recall, cuts = precision_recall_curve(labels, probabilities, sample_weight=weights)
    f_beta = precision * recall / np.maximum(beta**2 * precision + recall, 1e-12)
    best = len(cuts) - 1 - int(np.argmax(f_beta[-2::-1]))  # of equally good cuts, the quietest
    return float(cuts[best] + cuts[max(best - 1, 0)]) / 2


def calibrate(
    classes: Sequence[str], logits: Array, labels: Array, weights: Array | None = None, beta: float = 1.0
) -> Calibrated:
    """Fit each class on its known labels. Logits and labels are rows by classes; weights have one per row.

    A class that lacks positives or negatives, or that the model ranks no better than chance, keeps its
    plain sigmoid and a threshold of one half.
    """
    result = Calibrated({}, {})
    for column, name in enumerate(classes):
        known = (labels[:, column] != UNKNOWN) & np.isfinite(logits[:, column])
        scores, truth = logits[known, column].astype(np.float64), labels[known, column]
        kept_weights = None if weights is None else weights[known]
        slope, intercept = fit_platt(scores, truth, kept_weights) if len(set(truth)) == 2 else (0.0, 0.0)
        if slope > 0:
            threshold = best_threshold(sigmoid(slope * scores + intercept), truth, kept_weights, beta)
        else:
            slope, intercept, threshold = 1.0, 0.0, 0.5
        result.calibration[str(name)] = [slope, intercept]
        result.thresholds[str(name)] = threshold
    return result

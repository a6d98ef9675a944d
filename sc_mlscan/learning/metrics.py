"""Scores of multi-label verdicts against labels of which some are unknown."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import precision_recall_fscore_support

UNKNOWN = -1


def binary_scores(labels: NDArray[Any], flagged: NDArray[Any]) -> dict[str, float]:
    """Precision, recall and F1 over the known labels, with how many those are."""
    known = labels != UNKNOWN
    truth, verdicts = labels[known] == 1, flagged[known].astype(bool)
    precision = recall = f1 = 0.0
    if truth.size:
        precision, recall, f1, _ = precision_recall_fscore_support(
            truth, verdicts, average="binary", zero_division=0
        )
    return {
        "precision": round(float(precision), 4),
        "recall": round(float(recall), 4),
        "f1": round(float(f1), 4),
        "positives": int(truth.sum()),
        "labels": truth.size,
    }


def multilabel_scores(classes: Sequence[str], labels: NDArray[Any], flagged: NDArray[Any]) -> dict[str, Any]:
    """Both arrays are rows by classes. Macro-F1 leaves out the classes that have no positive."""
    by_class = {str(name): binary_scores(labels[:, at], flagged[:, at]) for at, name in enumerate(classes)}
    defined = [scores["f1"] for scores in by_class.values() if scores["positives"]]
    return {
        "micro_f1": binary_scores(labels, flagged)["f1"],
        "macro_f1": round(float(np.mean(defined)), 4) if defined else 0.0,
        "classes": by_class,
    }


def has_positives(scores: dict[str, Any]) -> bool:
    """Whether the F1 figures from `multilabel_scores` say anything."""
    return any(of_class["positives"] for of_class in scores["classes"].values())

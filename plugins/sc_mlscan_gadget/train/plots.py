"""Precision against recall, calibration and label confidence, on the test split."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray
from sklearn.calibration import calibration_curve
from sklearn.metrics import precision_recall_curve

from sc_mlscan.learning.metrics import UNKNOWN, binary_scores
from sc_mlscan_gadget.train.dataset import CLASSES, TRUSTED
from sc_mlscan_gadget.train.targets import Targets

Array = NDArray[Any]


def draw_plots(targets: Targets, probabilities: Mapping[str, Array], rules: Array, output: Path) -> None:
    source = TRUSTED if (targets.learnable("test", TRUSTED) == 1).any() else None
    labels, title = targets.learnable("test", source), f"{source or 'all'} labels of the test split"
    _precision_recall(labels, probabilities, rules, title).savefig(output / "precision-recall.png")
    _calibration(labels, probabilities, title).savefig(output / "calibration.png")
    _label_confidence(targets, next(iter(probabilities.values()))).savefig(output / "label-confidence.png")


def _precision_recall(labels: Array, probabilities: Mapping[str, Array], rules: Array, title: str) -> Figure:
    figure = Figure((13, 6.5), layout="constrained")
    figure.suptitle(f"Precision against recall, {title}")
    figure.supxlabel("recall")
    figure.supylabel("precision")
    panels = {name.value: np.arange(len(CLASSES)) == column for column, name in enumerate(CLASSES)}
    panels["all classes"] = np.ones(len(CLASSES), bool)
    for axes, (panel, columns) in zip(figure.subplots(2, 4).flat, panels.items(), strict=True):
        known = (labels != UNKNOWN) & columns
        truth = labels[known]
        axes.set(title=f"{panel} ({truth.sum()} of {truth.size})", xlim=(0, 1.02), ylim=(0, 1.02))
        if not truth.any():
            continue
        for name, scores in probabilities.items():
            precision, recall, _ = precision_recall_curve(truth, scores[known])
            axes.plot(recall, precision, drawstyle="steps-post", label=name)
        by_rules = binary_scores(truth, rules[known])
        axes.plot(by_rules["recall"], by_rules["precision"], "ko", label="labelling rules")
        axes.plot(1, truth.mean(), "kx", label="candidate rules")
    figure.legend(*axes.get_legend_handles_labels(), loc="outside right center")
    return figure


def _calibration(labels: Array, probabilities: Mapping[str, Array], title: str) -> Figure:
    figure = Figure((6, 5), layout="constrained")
    axes = figure.subplots()
    axes.set(title=f"Calibration, {title}", xlabel="probability given", ylabel="share vulnerable")
    axes.plot([0, 1], [0, 1], "k:")
    known = labels != UNKNOWN
    for name, scores in probabilities.items():
        observed, given = calibration_curve(labels[known], scores[known], n_bins=8)
        axes.plot(given, observed, "o-", label=name)
    axes.legend()
    return figure


def _label_confidence(targets: Targets, probabilities: Array) -> Figure:
    figure = Figure((6, 5), layout="constrained")
    axes = figure.subplots()
    axes.set(title="Label confidence, test split", xlabel="probability of the given label", ylabel="labels")
    labels = targets.learnable("test")
    confidence = np.where(labels == 1, probabilities, 1 - probabilities)
    for source in sorted(set(targets.sources[labels != UNKNOWN])):
        chosen = (labels != UNKNOWN) & (targets.sources == source)
        axes.hist(confidence[chosen], bins=20, range=(0, 1), histtype="step", log=True, label=source)
    axes.legend()
    return figure

"""Set a card's calibration and thresholds on the validation split, and report on the test split."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sc_mlscan.learning.bundle import Card, read_card, write_card
from sc_mlscan.learning.calibration import calibrate
from sc_mlscan.learning.metrics import UNKNOWN, multilabel_scores
from sc_mlscan_gadget.train.dataset import CLASSES, TRUSTED, read_dataset
from sc_mlscan_gadget.train.predictions import flagged, read_predictions
from sc_mlscan_gadget.train.targets import Targets

ENOUGH = 8  # trusted positives, and negatives, for a class to be calibrated on those alone
ALL_SOURCES = "all"


def scores_by_source(targets: Targets, verdicts: NDArray[Any]) -> dict[str, Any]:
    """On the unpruned test split. A bug with no site counts as missed."""
    test = targets.splits == "test"
    sources = sorted(set(targets.sources[test].flat) - {""})
    return {
        source or ALL_SOURCES: multilabel_scores(
            CLASSES, targets.select("test", source)[test], verdicts[test]
        )
        for source in (*sources, None)
    }


def calibrated(card: Card, targets: Targets, logits: NDArray[Any], beta: float) -> Card:
    """A class keeps the card's own calibration when the validation split cannot give it one."""
    trusted = np.where(np.isfinite(logits), targets.select("validation", TRUSTED), UNKNOWN)
    enough = np.minimum((trusted == 1).sum(0), (trusted == 0).sum(0)) >= ENOUGH
    labels = np.where(np.isfinite(logits), np.where(enough, trusted, targets.select("validation")), UNKNOWN)
    fitted = calibrate(CLASSES, logits, labels, targets.row_weights, beta)
    calibration, thresholds, basis = dict(card.calibration), dict(card.thresholds), {}
    for name, known, is_trusted in zip(card.classes, labels.T, enough, strict=True):
        positives, negatives = int(np.sum(known == 1)), int(np.sum(known == 0))
        if min(positives, negatives) >= ENOUGH or name not in thresholds:
            calibration[name], thresholds[name] = fitted.calibration[name], fitted.thresholds[name]
            source = TRUSTED if is_trusted else ALL_SOURCES
            basis[name] = {"source": source, "positives": positives, "negatives": negatives, "beta": beta}
    data = {**card.data, "calibrated_on": {**card.data.get("calibrated_on", {}), **basis}}
    card = replace(card, calibration=calibration, thresholds=thresholds, data=data)
    return replace(card, scores=scores_by_source(targets, flagged(card, logits)))


def recalibrate(dataset: Path, run: Path, beta: float) -> Card:
    table, rows = read_dataset(dataset)
    card = calibrated(read_card(run), Targets(table, rows), read_predictions(run).of(rows).logits, beta)
    write_card(run, card)
    return card

"""Metrics, calibration and confident learning, against values worked out by hand."""

from math import log

import numpy as np
import pytest

from sc_mlscan.learning.calibration import best_threshold, calibrate, fit_platt
from sc_mlscan.learning.confident import rank_prune
from sc_mlscan.learning.metrics import multilabel_scores


def test_scores_skip_unknown_labels():
    labels = np.array([[1, 1, 0], [1, 0, 0], [0, -1, 0], [1, -1, -1]])
    flagged = np.array([[1, 1, 1], [0, 0, 0], [1, 1, 0], [0, 1, 1]])
    scores = multilabel_scores(["a", "b", "c"], labels, flagged)
    assert scores["classes"]["a"] == {
        "precision": 0.5,
        "recall": 0.3333,
        "f1": 0.4,
        "positives": 3,
        "labels": 4,
    }
    assert scores["micro_f1"] == 0.5  # two right, two false alarms, two missed
    assert scores["macro_f1"] == 0.7  # 0.4 and 1; "c" has no positive


def test_platt_scaling_meets_its_softened_targets():
    # Three positives aim at 4/5 and eight negatives at 1/10, which a line through two points can meet.
    fitted = fit_platt(np.array([1.0] * 3 + [0.0] * 8), np.array([1] * 3 + [0] * 8))
    assert fitted == pytest.approx((log(4) + log(9), -log(9)), abs=1e-3)


@pytest.mark.parametrize(
    ("beta", "weights", "expected"),
    [(1, None, 0.4), (0.5, None, 0.75), (1, np.array([1, 1, 9, 1, 1]), 0.75)],
)
def test_the_threshold_maximises_f_beta(beta, weights, expected):
    # The top two give F1 0.80 and F0.5 0.91; the top four 0.86 and 0.79.
    probabilities, labels = np.array([0.9, 0.8, 0.7, 0.6, 0.2]), np.array([1, 1, 0, 1, 0])
    assert best_threshold(probabilities, labels, weights, beta) == pytest.approx(expected)


def test_a_class_that_cannot_be_calibrated_keeps_its_sigmoid():
    logits, labels = np.array([[1.0, 1.0], [-1.0, -1.0]]), np.array([[0, 0], [-1, 1]])
    calibration, thresholds = calibrate(["no positive", "backwards"], logits, labels)
    assert list(calibration.values()) == [[1, 0]] * 2 and list(thresholds.values()) == [0.5] * 2


def test_rank_pruning_drops_the_least_confident_and_weights_the_rest():
    # Of 20 labelled positives 4 look sound, and of 80 labelled negatives 8 look vulnerable.
    labels = np.array([1] * 20 + [0] * 80)
    probabilities = np.array([0.95] * 16 + [0.02] * 4 + [0.95] * 8 + [0.02] * 72)
    noise, dropped = rank_prune(labels, probabilities)
    assert np.flatnonzero(dropped).tolist() == list(range(16, 28))
    assert noise == pytest.approx((4 / 76, 8 / 24, 8 / 80, 4 / 20))
    assert noise.pi_1 == pytest.approx(noise.rho_0 * (1 - 0.24) / 0.20)  # rho_0 (1 - p_y1) / p_s1
    assert (noise.weight(1), noise.weight(0)) == pytest.approx((24 / 16, 76 / 72))

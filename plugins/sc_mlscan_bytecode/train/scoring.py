"""Scores on the test split, and the baselines to read them against."""

from typing import Any

import numpy as np
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import LogisticRegression

from sc_mlscan.learning.calibration import Calibrated, calibrate, sigmoid
from sc_mlscan.learning.metrics import UNKNOWN, multilabel_scores
from sc_mlscan_bytecode.evidence import has_site
from sc_mlscan_bytecode.slicing.blocks import INSTRUCTION
from sc_mlscan_bytecode.train.dataset import Array, Dataset
from sc_mlscan_bytecode.train.settings import Settings

# Pairs make bugs far commoner than they are, and the cases that were read are the hard ones.
_VALIDATION_WEIGHTS = {"pair": 0.25, "model": 3.0}


def calibrate_on_validation(dataset: Dataset, logits: Array, settings: Settings) -> Calibrated:
    rows = dataset.rows("validation")
    result = Calibrated({}, {})
    for column, name in enumerate(dataset.classes):
        weights = np.array([_VALIDATION_WEIGHTS.get(source, 1.0) for source in dataset.sources[rows, column]])
        labels = dataset.labels[rows, column : column + 1]
        calibration, thresholds = calibrate([name], logits[:, [column]], labels, weights, settings.f_beta)
        result.calibration.update(calibration)
        result.thresholds[name] = max(thresholds[name], settings.lowest_threshold)
    return result


def scores_on_test_split(dataset: Dataset, flagged: Array) -> dict[str, Any]:
    """In all, on the sequences that training never saw, and for each source of labels."""
    rows = dataset.rows("test")
    labels, sequences = dataset.labels[rows], [dataset.sequences[row] for row in rows]
    if dataset.preset == "slices":  # as in a scan
        sites = [[has_site(name, sequence) for name in dataset.classes] for sequence in sequences]
        flagged = flagged & np.array(sites, bool).reshape(flagged.shape)
    seen = {dataset.sequences[row] for row in dataset.rows("train")}
    parts = {
        "test": np.ones(labels.shape, bool),
        "unseen": np.array([sequence not in seen for sequence in sequences], bool)[:, None],
        **{str(source): dataset.sources[rows] == source for source in np.unique(dataset.sources) if source},
    }
    return {
        name: multilabel_scores(dataset.classes, np.where(part, labels, UNKNOWN), flagged)
        for name, part in parts.items()
    }


def all_positive(dataset: Dataset) -> Array:
    return np.ones((len(dataset.rows("test")), len(dataset.classes)), bool)


def ngram_verdicts(dataset: Dataset, settings: Settings) -> Array:
    """A linear model of which 1- to 3-grams occur, with its thresholds set as the network's are."""
    sequences = dataset.sequences
    if dataset.preset != "slices":
        sequences = [bytes(found[0][0] for found in INSTRUCTION.finditer(code)) for code in sequences]
    vectorizer = HashingVectorizer(
        analyzer=lambda s: {s[at : at + n] for n in (1, 2, 3) for at in range(len(s) - n + 1)},
        n_features=2**16,
        alternate_sign=False,
        norm=None,
        binary=True,
    )
    features = vectorizer.transform(sequences)
    logits = np.full(dataset.labels.shape, -1.0)
    train = dataset.rows("train")
    for column, labels in enumerate(dataset.labels.T):
        known = train[labels[train] != UNKNOWN]
        if len(set(labels[known])) == 2:
            model = LogisticRegression(solver="liblinear", random_state=0).fit(features[known], labels[known])
            logits[:, column] = model.decision_function(features)
    calibration, thresholds = calibrate_on_validation(dataset, logits[dataset.rows("validation")], settings)
    slopes, intercepts = np.array(list(calibration.values())).T
    return np.asarray(
        sigmoid(logits[dataset.rows("test")] * slopes + intercepts) >= list(thresholds.values())
    )

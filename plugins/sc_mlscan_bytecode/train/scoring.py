"""Scores on the test split, and the baselines to read them against."""

from typing import Any

import numpy as np
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import LogisticRegression

from sc_mlscan.learning.calibration import best_threshold
from sc_mlscan.learning.metrics import UNKNOWN, multilabel_scores
from sc_mlscan_bytecode.evidence import has_site
from sc_mlscan_bytecode.slicing.blocks import INSTRUCTION
from sc_mlscan_bytecode.train.dataset import Array, Dataset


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


def ngram_verdicts(dataset: Dataset, f_beta: float) -> Array:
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
    flagged = ~all_positive(dataset)
    for column, labels in enumerate(dataset.labels.T):
        train, validation = (
            rows[labels[rows] != UNKNOWN] for rows in map(dataset.rows, ("train", "validation"))
        )
        if len(set(labels[train])) == 2 and labels[validation].any():
            model = LogisticRegression(solver="liblinear", random_state=0).fit(features[train], labels[train])
            chances = model.predict_proba(features)[:, 1]
            threshold = best_threshold(chances[validation], labels[validation], beta=f_beta)
            flagged[:, column] = chances[dataset.rows("test")] >= threshold
    return flagged

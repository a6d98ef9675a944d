"""What the model must beat to earn its place."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression

from sc_mlscan.learning.metrics import UNKNOWN
from sc_mlscan_gadget.train.dataset import CLASSES, GadgetTable
from sc_mlscan_gadget.train.options import SOURCE_WEIGHTS
from sc_mlscan_gadget.train.renaming import Renamer
from sc_mlscan_gadget.train.targets import Targets

Array = NDArray[Any]


def rule_verdicts(targets: Targets) -> Array:
    return np.array([[name in row.rules for name in CLASSES] for row in targets.rows])


def bag_of_tokens(table: GadgetTable, targets: Targets) -> tuple[Array, Array]:
    """A logistic regression for each class on TF-IDF counts of words, from the same labels and sites.

    Returns its logits, and its logits with the test split's identifiers renamed.
    """
    renamer, random = Renamer(table.vocabulary), np.random.default_rng(0)
    edges = table.starts[:, 0]
    renamed_words = table.words.copy()
    for index in np.flatnonzero(targets.splits == "test").tolist():
        renamed_words[edges[index] : edges[index + 1]] = renamer.rename(table.arrays(index)[0], 1.0, random)
    counts, renamed = (
        _counts(words, edges, len(renamer.vocabulary)) for words in (table.words, renamed_words)
    )
    scaler = TfidfTransformer(sublinear_tf=True).fit(counts[targets.splits == "train"])
    features = [scaler.transform(matrix) for matrix in (counts, renamed)]
    labels = targets.learnable("train")
    weights = targets.source_weights(SOURCE_WEIGHTS) * targets.row_weights[:, None]
    logits = np.full((2, *labels.shape), -np.inf)
    for column, truth in enumerate(labels.T):
        known = truth != UNKNOWN
        if len(set(truth[known])) == 2:
            model = LogisticRegression(C=10, solver="liblinear", tol=1e-3, random_state=0)
            model.fit(features[0][known], truth[known], sample_weight=weights[known, column])
            logits[:, :, column] = [model.decision_function(matrix) for matrix in features]
    logits[:, ~targets.possible] = -np.inf
    return logits[0], logits[1]


def _counts(words: Array, edges: Array, vocabulary: int) -> Any:
    counts = csr_matrix(
        (np.ones(len(words), np.float32), words, edges), (len(edges) - 1, vocabulary), copy=True
    )
    counts.sum_duplicates()
    return counts

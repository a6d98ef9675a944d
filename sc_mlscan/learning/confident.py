"""Confident learning for one class: noise rates and rank pruning from out-of-fold probabilities."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

_HEAVIEST = 4.0  # a noise rate near 1 must not hand the whole loss to a few labels


class Noise(NamedTuple):
    """With s the given label and y the true one."""

    rho_0: float = 0.0  # P(s=1 | y=0)
    rho_1: float = 0.0  # P(s=0 | y=1)
    pi_0: float = 0.0  # P(y=1 | s=0)
    pi_1: float = 0.0  # P(y=0 | s=1)

    def weight(self, label: int) -> float:
        """IntelliCon's equation 6: the labels that stay make up for those that noise took away."""
        return 1 / max(1 - (self.rho_1 if label else self.rho_0), 1 / _HEAVIEST)


def rank_prune(labels: NDArray[Any], probabilities: NDArray[Any]) -> tuple[Noise, NDArray[Any]]:
    """The noise, and which labels to drop: the least confident pi_1 of positives and pi_0 of negatives."""
    from cleanlab.count import compute_confident_joint
    from cleanlab.filter import find_label_issues

    labels = labels.astype(int)
    if np.bincount(labels, minlength=2).min() < 2:
        return Noise(), np.zeros(len(labels), bool)
    both = np.stack([1 - probabilities, probabilities], 1)
    joint = compute_confident_joint(labels, both)  # given labels by true labels
    noise, inverse = joint / joint.sum(0), joint / joint.sum(1, keepdims=True)
    dropped = find_label_issues(labels, both, filter_by="prune_by_class", confident_joint=joint, n_jobs=1)
    return Noise(*map(float, (noise[1, 0], noise[0, 1], inverse[0, 1], inverse[1, 0]))), dropped

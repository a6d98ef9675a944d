"""A dataset's labels as arrays of rows by classes, and how often training draws each row."""

import zlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sc_mlscan.learning.metrics import UNKNOWN
from sc_mlscan_gadget.train.dataset import CLASSES, GadgetTable, Row

Array = NDArray[Any]


class Targets:
    def __init__(self, table: GadgetTable, rows: Sequence[Row]) -> None:
        shape = (len(rows), len(CLASSES))
        self.rows = rows
        self.splits = np.array([row.split for row in rows])
        self.row_weights = np.array([row.weight for row in rows], float)
        self.labels = np.full(shape, UNKNOWN, np.int8)
        self.sources = np.full(shape, "", object)
        self.possible = np.zeros(shape, bool)  # the class has a site
        self.possible.flat[table.site_cells()] = True
        self.faults = np.zeros(len(table.sites), bool)
        for index, row in enumerate(rows):
            for bug_class, label in row.labels.items():
                column = CLASSES.index(bug_class)
                self.labels[index, column], self.sources[index, column] = label.vulnerable, label.source
                if label.vulnerable and label.faults:
                    start, end = table.starts[index : index + 2, 2]
                    for site, (word, of_class) in enumerate(table.sites[start:end].tolist(), start):
                        self.faults[site] |= of_class == column and word in label.faults

    def select(self, split: str, source: str | None = None) -> Array:
        """The labels of one split, and of one source if given. All others are unknown."""
        chosen = (self.splits == split)[:, None]
        return np.where(chosen if source is None else chosen & (self.sources == source), self.labels, UNKNOWN)

    def learnable(self, split: str, source: str | None = None) -> Array:
        """The same, less the classes that have no site and so no logit."""
        return np.where(self.possible, self.select(split, source), UNKNOWN)

    def source_weights(self, weights: Mapping[str, float]) -> Array:
        result = np.ones(self.labels.shape)
        for source, weight in weights.items():
            result[self.sources == source] = weight
        return result

    def in_fold(self, fold: int, folds: int) -> Array:
        """Folds count from 1, and keep a clone family together."""
        return np.array([zlib.crc32(row.family.encode()) % folds == fold - 1 for row in self.rows])


def combination_shares(labels: Array, temper: float) -> Array:
    """IntelliCon's equation 2, tempered: a row's chance falls as its combination of labels gets commoner."""
    combinations = (labels == 1) @ (1 << np.arange(labels.shape[1]))
    shares = np.bincount(combinations)[combinations].astype(float) ** -temper
    return np.asarray(shares / shares.sum())

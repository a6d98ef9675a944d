"""Seeded batches of a few fixed shapes, so that a step is compiled once and holds little padding."""

from collections import defaultdict

import numpy as np

from sc_mlscan.errors import ScanError
from sc_mlscan.learning.metrics import UNKNOWN
from sc_mlscan_bytecode.entropy import WEIGHTS
from sc_mlscan_bytecode.evidence import has_site
from sc_mlscan_bytecode.model import token_ids
from sc_mlscan_bytecode.train.dataset import Array, Dataset
from sc_mlscan_bytecode.train.settings import Settings

_GROUP_SHARES = (1 / 2, 11 / 32, 1 / 8, 1 / 32)  # of a batch, shortest first
_LONGEST_SLICE = 768  # longer ones are scored whole, but are too few to pad every batch for
_TRUST = {"model": 3.0, "twin": 2.0, "pair": 1.5, "rules": 1.5}  # how much more often such rows are drawn


class Batches:
    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self._seed = settings.seed
        self.sequences, self.labels, chances = _distinct_rows(dataset)
        if not self.sequences:
            raise ScanError("the training split is empty")
        if settings.balance:
            positive = np.maximum(self.labels, 0)
            boosts = np.sqrt(chances.sum() / np.maximum(chances @ positive, 1))
            chances = chances * np.maximum((positive * boosts).max(axis=1), 1)
        else:
            chances = np.ones_like(chances)
        self._weights = np.array([[WEIGHTS[settings.entropy](each)] for each in self.sequences], np.float32)
        # A group holds the share of the chances that it has of a batch, so grouping skews no draw.
        shares = np.array(_GROUP_SHARES if dataset.preset == "slices" and settings.grouped else (1.0,))
        sizes = np.maximum(np.round(shares * settings.batch_size), 1).astype(int)
        self._cumulative = np.cumsum(chances) / chances.sum()
        edges = [0.0, *np.cumsum(shares).tolist()]
        self._groups = [
            (low, high, size, len(self.sequences[self._row_at(np.array(high))]))
            for low, high, size in zip(edges, edges[1:], sizes, strict=False)
        ]

    def _row_at(self, quantiles: Array) -> Array:
        return np.minimum(np.searchsorted(self._cumulative, quantiles), len(self.sequences) - 1)

    def __getitem__(self, step: int) -> tuple[tuple[Array, ...], Array]:
        random = np.random.default_rng([self._seed, step])
        drawn = [self._row_at(random.uniform(low, high, size)) for low, high, size, _ in self._groups]
        groups = [
            padded([self.sequences[row] for row in rows], length)
            for rows, (*_, length) in zip(drawn, self._groups, strict=True)
        ]
        rows = np.concatenate(drawn)
        return (*groups, self._weights[rows]), self.labels[rows]


def padded(sequences: list[bytes], length: int) -> Array:
    ids = np.zeros((len(sequences), length), np.int32)
    for row, sequence in zip(ids, sequences, strict=True):
        row[: len(sequence)] = token_ids(sequence)
    return ids


def _priors(dataset: Dataset) -> Array:
    """What an unknown label is taken to be: the share of positives among the doubtful cases that were read.

    Most of those are sound, and a model that never trains on code like them raises alarms about it.
    """
    priors = np.full(len(dataset.classes), UNKNOWN, np.float32)
    if dataset.preset == "slices":
        read = (dataset.sources == "model") & (dataset.splits == "train")[:, None]
        counts = read.sum(axis=0)
        np.divide((read & (dataset.labels == 1)).sum(axis=0), counts, out=priors, where=counts > 0)
    return priors


def _distinct_rows(dataset: Dataset) -> tuple[list[bytes], Array, Array]:
    """Shortest first. Functions that slice alike become one row, labelled with the share that is positive."""
    slices = dataset.preset == "slices"
    copies: defaultdict[bytes, list[int]] = defaultdict(list)
    for row in dataset.rows("train"):
        if not slices or len(dataset.sequences[row]) <= _LONGEST_SLICE:
            copies[dataset.sequences[row]].append(row)
    sequences = sorted(copies, key=len)
    trust = np.ones(dataset.labels.shape)
    for source, factor in _TRUST.items():
        trust[dataset.sources == source] = factor
    trust *= dataset.labels != UNKNOWN
    labels = np.tile(_priors(dataset), (len(sequences), 1))
    chances = np.ones(len(sequences))
    for index, sequence in enumerate(sequences):
        rows = copies[sequence]
        votes = trust[rows].sum(axis=0)
        np.divide((trust[rows] * dataset.labels[rows]).sum(axis=0), votes, out=labels[index], where=votes > 0)
        chances[index] = trust[rows].max() * len(rows) ** 0.25
        for column in np.flatnonzero(labels[index] > 0) if slices else ():
            if not has_site(dataset.classes[column], sequence):  # the fault left no trace in the slice
                labels[index, column] = UNKNOWN
    return sequences, labels, chances

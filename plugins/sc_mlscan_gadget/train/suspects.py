"""The labels that confident learning doubts: a file to review, and to prune the next run by."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sc_mlscan.bug_class import BugClass
from sc_mlscan.errors import ScanError
from sc_mlscan.learning.bundle import read_card
from sc_mlscan.learning.confident import Noise, rank_prune
from sc_mlscan.learning.metrics import UNKNOWN
from sc_mlscan_gadget.train.dataset import CLASSES, TRUSTED, read_dataset
from sc_mlscan_gadget.train.predictions import read_predictions
from sc_mlscan_gadget.train.targets import Targets

FORMAT_VERSION = 1


class Suspect(NamedTuple):
    key: str
    bug_class: BugClass
    label: int
    probability: float  # from a model that never saw this gadget's family


class Suspects(NamedTuple):
    suspects: list[Suspect]  # the least believable first
    noise: dict[str, Noise]
    kept_sources: list[str]  # never pruned or reweighted


def find_suspects(dataset: Path, folds: Sequence[Path], keep: Collection[str], output: Path) -> Suspects:
    table, rows = read_dataset(dataset)
    targets = Targets(table, rows)
    probabilities = np.full(targets.labels.shape, np.nan)
    for fold in folds:
        predictions = read_predictions(fold).of(rows)
        if not predictions.held_out.any():
            raise ScanError(f"{fold} held out none of these gadgets; train it with --fold")
        unseen = predictions.held_out[:, None] & np.isfinite(predictions.logits)
        probabilities[unseen] = read_card(fold).probabilities(predictions.logits)[unseen]
    found = Suspects([], {}, sorted({TRUSTED, *keep}))
    labels = targets.learnable("train")
    doubtable = (labels != UNKNOWN) & ~np.isnan(probabilities) & ~np.isin(targets.sources, found.kept_sources)
    for column, name in enumerate(CLASSES):
        at = np.flatnonzero(doubtable[:, column])
        found.noise[name], dropped = rank_prune(labels[at, column], probabilities[at, column])
        found.suspects.extend(
            Suspect(rows[row].key, name, int(labels[row, column]), round(probabilities[row, column], 4))
            for row in at[dropped]
        )
    found.suspects.sort(key=lambda suspect: -abs(suspect.label - suspect.probability))
    document = {
        "format_version": FORMAT_VERSION,
        "kept_sources": found.kept_sources,
        "noise": {name: noise._asdict() for name, noise in found.noise.items()},
        "suspects": [suspect._asdict() for suspect in found.suspects],
    }
    output.write_text(json.dumps(document, indent=1) + "\n", encoding="utf-8")
    return found


def read_suspects(path: Path) -> Suspects:
    try:
        document = json.loads(path.read_bytes())
        if document["format_version"] > FORMAT_VERSION:
            raise ScanError(f"{path} was written by a newer sc-mlscan; upgrade to use it")
        return Suspects(
            [
                Suspect(**{**entry, "bug_class": BugClass(entry["bug_class"])})
                for entry in document["suspects"]
            ],
            {name: Noise(**document["noise"][name]) for name in CLASSES},
            document["kept_sources"],
        )
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise ScanError(f"{path} is not a file of suspect labels ({error})") from error


def pruning_weights(path: Path, targets: Targets) -> NDArray[Any]:
    """Each label's weight: 0 for a suspect, unless it has been reviewed or has changed since."""
    found = read_suspects(path)
    by_label = np.array([[found.noise[name].weight(label) for name in CLASSES] for label in (0, 1)])
    weights = np.where(targets.labels == 1, by_label[1], by_label[0])
    positions = {row.key: index for index, row in enumerate(targets.rows)}
    for key, bug_class, label, _ in found.suspects:
        if key in positions and targets.labels[cell := (positions[key], CLASSES.index(bug_class))] == label:
            weights[cell] = 0
    return np.where(np.isin(targets.sources, found.kept_sources), 1.0, weights)

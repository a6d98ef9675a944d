"""Training, on TensorFlow unless KERAS_BACKEND names another backend."""

from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

import keras
import numpy as np

from sc_mlscan.errors import ScanError
from sc_mlscan.learning.bundle import Card, write_card
from sc_mlscan.learning.metrics import UNKNOWN
from sc_mlscan.learning.stage import progress
from sc_mlscan_bytecode.model import KIND, WHOLE_CONTRACT_KIND, BytecodeModel
from sc_mlscan_bytecode.slicing.vocabulary import FEATURE_VERSION
from sc_mlscan_bytecode.train.batches import Batches
from sc_mlscan_bytecode.train.dataset import Array, Dataset
from sc_mlscan_bytecode.train.export import export, read_arrays
from sc_mlscan_bytecode.train.network import Network
from sc_mlscan_bytecode.train.scoring import calibrate_on_validation, scores_on_test_split
from sc_mlscan_bytecode.train.settings import Settings


def fit(dataset: Dataset, settings: Settings, folder: Path, command: str = "") -> Card:
    keras.utils.set_random_seed(settings.seed)
    network = Network(dataset.classes, settings)
    train(network, Batches(dataset, settings), settings, folder)
    return _write_bundle(network, dataset, settings, folder, command)


def add_branch(base: Path, dataset: Dataset, steps: int, folder: Path, command: str = "") -> Card:
    """Train one more branch on frozen shared layers, so that every old score stays as it was."""
    old = BytecodeModel(base).card
    if set(dataset.classes) & set(old.classes):
        raise ScanError(f"{base} already has a branch named {dataset.classes[0]}")
    for split in ("train", "validation"):
        if not {0, 1} <= set(dataset.labels[dataset.rows(split), 0]):
            raise ScanError(f"the {split} split needs vulnerable and sound functions; label more contracts")
    before = ((0, 0), (len(old.classes), 0))
    dataset = replace(
        dataset,
        classes=old.classes + dataset.classes,
        labels=np.pad(dataset.labels, before, constant_values=UNKNOWN),
        sources=np.pad(dataset.sources, before, constant_values=""),
    )
    settings = replace(Settings(**old.settings), steps=steps, weighting="equal")
    keras.utils.set_random_seed(settings.seed)
    network = Network(dataset.classes, settings)
    network.adopt_frozen(read_arrays(base))
    train(network, Batches(dataset, settings), settings, folder)
    return _write_bundle(network, dataset, settings, folder, command, old)


def compile_network(network: Network, settings: Settings) -> None:
    rate: Any = settings.learning_rate
    if settings.anneal:
        warm_up = settings.steps // 20
        rate = keras.optimizers.schedules.CosineDecay(
            rate / 10, settings.steps - warm_up, 0.01, warmup_target=rate, warmup_steps=warm_up
        )
    network.compile(keras.optimizers.Adam(rate))
    network.optimizer.build(network.trainable_variables)


def train(network: Network, batches: Batches, settings: Settings, folder: Path) -> None:
    """A run that was killed goes on from its last whole epoch."""
    compile_network(network, settings)
    folder.mkdir(parents=True, exist_ok=True)
    start = b"".join(array.tobytes() for array in (*network.arrays().values(), batches.labels))
    run = sha256(repr(settings).encode() + start + b"".join(batches.sequences)).hexdigest()[:16]
    checkpoint, partial = (folder / f"{name}.weights.h5" for name in (run, "partial"))
    if checkpoint.exists():
        network.load_weights(checkpoint)
    steps = range(int(keras.ops.convert_to_numpy(network.optimizer.iterations)), settings.steps)
    for step in progress(steps, "Training", len(steps)):
        if step % settings.epoch_steps == 0:
            network.start_epoch(settings.seed, step)
        network.train_on_batch(*batches[step])
        if (step + 1) % settings.epoch_steps == 0:
            network.save_weights(partial)
            partial.replace(checkpoint)
    checkpoint.unlink(missing_ok=True)


def _write_bundle(
    network: Network,
    dataset: Dataset,
    settings: Settings,
    folder: Path,
    command: str,
    old: Card | None = None,
) -> Card:
    """Thresholds and scores are taken from the exported graph, since that is what scans run."""
    export(network, folder)
    kind = KIND if dataset.preset == "slices" else WHOLE_CONTRACT_KIND
    data = {
        **dataset.counts,
        "rows": {split: len(dataset.rows(split)) for split in np.unique(dataset.splits)},
    }
    card = Card(
        kind, FEATURE_VERSION, dataset.classes, {}, {}, settings.seed, command, data, {}, asdict(settings)
    )
    model = BytecodeModel(folder, card)

    def logits(split: str) -> Array:
        sequences = [dataset.sequences[row] for row in dataset.rows(split)]
        distinct = {sequence: model.logits(sequence) for sequence in set(sequences)}
        return np.array([distinct[sequence] for sequence in sequences]).reshape(-1, len(dataset.classes))

    calibration, thresholds = calibrate_on_validation(dataset, logits("validation"), settings)
    if old:
        calibration, thresholds = {**calibration, **old.calibration}, {**thresholds, **old.thresholds}
    card = replace(card, calibration=calibration, thresholds=thresholds)
    flagged = card.probabilities(logits("test")) >= [thresholds[name] for name in card.classes]
    card = replace(card, scores=scores_on_test_split(dataset, flagged))
    write_card(folder, card)
    return card

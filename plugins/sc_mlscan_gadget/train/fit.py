"""Fine-tune an encoder on labelled gadgets, then score every row and calibrate."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score

from sc_mlscan.errors import ScanError
from sc_mlscan.learning.bundle import CARD, WEIGHTS, Card, read_card, write_card
from sc_mlscan.learning.metrics import UNKNOWN
from sc_mlscan_gadget.gadget import FEATURE_VERSION
from sc_mlscan_gadget.model import KIND, SHIPPED, GadgetModel
from sc_mlscan_gadget.train.batches import Machine
from sc_mlscan_gadget.train.checkpoint import export, load_classifier, save_checkpoint, shape_of
from sc_mlscan_gadget.train.dataset import CLASSES, TRUSTED, read_dataset
from sc_mlscan_gadget.train.loop import STATE, optimise
from sc_mlscan_gadget.train.loss import gadget_loss
from sc_mlscan_gadget.train.network import SiteClassifier
from sc_mlscan_gadget.train.options import Budget, FineTuning
from sc_mlscan_gadget.train.predictions import Predictions, write_predictions
from sc_mlscan_gadget.train.scoring import score
from sc_mlscan_gadget.train.site_batches import Lessons, Windower
from sc_mlscan_gadget.train.suspects import pruning_weights
from sc_mlscan_gadget.train.targets import Targets, combination_shares
from sc_mlscan_gadget.train.thresholds import calibrated

Array = NDArray[Any]

MOST_SCORED_ON_A_CPU = 5000
_PARITY_GADGETS = 50


def fit(dataset: Path, output: Path, options: FineTuning, command: str) -> Card:
    table, rows = read_dataset(dataset)
    targets = Targets(table, rows)
    held_out = _held_out(targets, options.fold)
    labels, weights, chances = training_labels(targets, held_out, options)
    torch.manual_seed(options.seed)
    machine = Machine(options)
    classifier, tokenizer = load_classifier(options.base_model, options.random_init)
    classifier.dropout.p = options.dropout
    if not machine.gpu:
        classifier.lighten(learn_positions=options.random_init)
    windower = Windower(table, tokenizer, machine)
    history = optimise(
        classifier,
        lambda batch: gadget_loss(classifier(batch), batch) * batch["scale"][0],
        Lessons(windower, labels, weights, targets.faults, chances, options.rename, options.seed),
        options,
        machine,
        dataset,
        output,
        _validator(classifier, windower, targets),
    )
    (output / WEIGHTS).unlink(missing_ok=True)  # an earlier run's, which the new card would not fit
    save_checkpoint(output, classifier, tokenizer)
    # A fold is only asked about rows that it did not see, and a CPU would take longer over a large train
    # split than over training. `predict` scores them all.
    everything = not options.fold and (machine.gpu or len(rows) <= MOST_SCORED_ON_A_CPU)
    reported = (targets.splits == "test") & (not options.fold)
    asked = held_out | (targets.splits == "validation") | reported | everything
    predictions = _predict(classifier, windower, targets, asked, held_out)
    write_predictions(output, predictions)
    base = Path(options.base_model or SHIPPED)
    inherited = read_card(base) if (base / CARD).exists() and not options.random_init else None
    card = Card(
        kind=KIND,
        feature_version=FEATURE_VERSION,
        classes=[name.value for name in CLASSES],
        thresholds=inherited.thresholds if inherited else {},
        calibration=inherited.calibration if inherited else {},
        seed=options.seed,
        command=command,
        data={
            "gadgets": dict(Counter(row.split for row in rows)),
            "training_labels": dict(Counter(targets.sources[labels != UNKNOWN])),
            "training_positives": dict(zip(CLASSES, (labels == 1).sum(0).tolist(), strict=True)),
        },
        settings={"t5": shape_of(classifier.config), "device": machine.name, "history": asdict(history)},
    )
    card = calibrated(card, targets, predictions.logits, options.beta)
    if options.fold:  # it was not asked about the test split
        card = replace(card, scores={})
    write_card(output, card)
    if not options.fold:
        export(output, output)
        error = _int8_error(GadgetModel(output), classifier, windower)
        card = replace(card, settings={**card.settings, "int8_error": error})
        write_card(output, card)
    (output / STATE).unlink(missing_ok=True)
    return card


def predict(dataset: Path, model: str, output: Path) -> None:
    """Write the predictions, and a copy of the card that calibrates them."""
    card = read_card(Path(model or SHIPPED))
    table, rows = read_dataset(dataset)
    classifier, tokenizer = load_classifier(model)
    windower = Windower(table, tokenizer, Machine(Budget()))
    output.mkdir(parents=True, exist_ok=True)
    everything = np.ones(len(rows), bool)
    write_predictions(output, _predict(classifier, windower, Targets(table, rows), everything, ~everything))
    write_card(output, card)


def training_labels(targets: Targets, held_out: Array, options: FineTuning) -> tuple[Array, Array, Array]:
    """The labels to learn, their weights in the loss, and each row's chance of being drawn.

    A row is drawn as often as its most trusted label asks, and its other labels weigh that much less.
    """
    trust = targets.source_weights(options.source_weights) * (targets.learnable("train") != UNKNOWN)
    trust[held_out | (targets.row_weights <= 0)] = 0
    if options.no_pairs:
        paired = np.array([bool(row.pairs) for row in targets.rows]) | np.isin(
            targets.sources, ("pair", "twin")
        ).any(1)
        trust[paired[:, None] & (targets.sources != TRUSTED)] = 0
    reweighting = (
        pruning_weights(Path(options.suspects), targets) if options.suspects else np.ones_like(trust)
    )
    trust[reweighting == 0] = 0
    labels, highest = np.where(trust > 0, targets.labels, UNKNOWN), trust.max(1, initial=0)
    if not highest.any():
        raise ScanError(
            "nothing to train on: no gadget of the train split has a label for a class it has a site of"
        )
    chances = highest * targets.row_weights
    chances[highest > 0] *= combination_shares(labels[highest > 0], options.temper)
    return labels, reweighting * trust / np.maximum(highest, 1e-9)[:, None], chances / chances.sum()


def _int8_error(model: GadgetModel, classifier: SiteClassifier, windower: Windower) -> float:
    """How far the bundle's probabilities are from torch's."""
    sample = np.random.default_rng(0).permutation(len(windower.table))[:_PARITY_GADGETS]
    logits, _ = score(classifier, windower, sample)
    scores = model.score([windower.table[index] for index in sample])
    errors = [
        abs(probability - expected[CLASSES.index(name)])
        for scored, expected in zip(scores, model.card.probabilities(logits[sample]), strict=True)
        for name, probability in scored.classes.items()
    ]
    return round(float(np.mean(errors)), 4)


def _held_out(targets: Targets, fold: str) -> Array:
    if not fold:
        return np.zeros(len(targets.rows), bool)
    number, _, folds = fold.partition("/")
    if not (number.isdecimal() and folds.isdecimal() and 1 <= int(number) <= int(folds) > 1):
        raise ScanError(f"--fold {fold}: expected K/N with K from 1 to N and N at least 2, such as 1/3")
    return np.asarray(targets.in_fold(int(number), int(folds)) & (targets.splits == "train"))


def _validator(
    classifier: SiteClassifier, windower: Windower, targets: Targets
) -> Callable[[], float] | None:
    """Average precision over the classes, with the trusted labels and a sample of all counting alike."""
    trusted, sample = targets.learnable("validation", TRUSTED), targets.learnable("validation")
    labelled = np.random.default_rng(0).permutation(np.flatnonzero((sample != UNKNOWN).any(1)))
    sample[labelled[2 * windower.machine.chunk_gadgets :]] = UNKNOWN
    views = [labels for labels in (trusted, sample) if (labels == 1).any()]
    if not views:
        return None
    asked = np.flatnonzero(((trusted != UNKNOWN) | (sample != UNKNOWN)).any(1))

    def validate() -> float:
        logits, _ = score(classifier, windower, asked)
        return float(np.mean([_mean_average_precision(labels, logits) for labels in views]))

    return validate


def _mean_average_precision(labels: Array, logits: Array) -> float:
    """A class counts by the root of its positives, so that one with two or three does not decide."""
    precisions, weights = [], []
    for truth, scores in zip(labels.T, logits.T, strict=True):
        if positives := np.sum(truth == 1):
            precisions.append(average_precision_score(truth[truth != UNKNOWN], scores[truth != UNKNOWN]))
            weights.append(np.sqrt(positives))
    return float(np.average(precisions, weights=weights))


def _predict(
    classifier: SiteClassifier, windower: Windower, targets: Targets, asked: Array, held_out: Array
) -> Predictions:
    logits, words = score(classifier, windower, np.flatnonzero(asked))
    renamed, _ = score(classifier, windower, np.flatnonzero(asked & (targets.splits == "test")), 1.0)
    return Predictions([row.key for row in targets.rows], logits, words, renamed, held_out)

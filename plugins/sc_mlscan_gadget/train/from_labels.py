"""The bridge to the label table: a dataset from it, and a run's scores back to the review loop."""

import json
import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from random import Random

from sc_mlscan.bug_class import BugClass
from sc_mlscan.learning.bundle import read_card
from sc_mlscan.learning.functions import Functions
from sc_mlscan.learning.labels import MODEL, RULES, TWIN, ClassLabel, LabelledFunction, read_labels
from sc_mlscan.learning.stage import progress
from sc_mlscan.solidity.candidates import candidates
from sc_mlscan_gadget.extraction import extract
from sc_mlscan_gadget.train.dataset import Label, PairSide, Row, read_gadgets, write_gadgets, write_rows
from sc_mlscan_gadget.train.predictions import read_predictions

PRESUMED = "presumed"
_FUNCTIONS = "functions.json"


def build_dataset(work: Path, output: Path, sample: float = 1.0) -> int:
    """Extracts the gadgets again only if the table's functions have changed."""
    table = [row for row in read_labels(work) if row.function.has_candidates and _is_drawn(row, sample)]
    functions, listing = [row.function for row in table], output / _FUNCTIONS
    if not listing.exists() or listing.read_text(encoding="utf-8") != json.dumps(functions):
        listing.unlink(missing_ok=True)
        traces = progress(Functions(work).traces(functions), "extracting gadgets", len(functions))
        write_gadgets(output, (extract(trace, candidates(trace)).gadget for trace in traces))
        listing.write_text(json.dumps(functions), encoding="utf-8")
    gadgets = read_gadgets(output)
    rows = [_row(row, gadgets.arrays(at)[2][:, 0].tolist()) for at, row in enumerate(table)]
    write_rows(output, _balanced(rows))
    return len(table)


def _was_read(labels: Mapping[BugClass, Label | ClassLabel]) -> bool:
    return any(label.source in (MODEL, TWIN) for label in labels.values())


def _is_drawn(row: LabelledFunction, sample: float) -> bool:
    """By family, so that a pair stays whole."""
    return sample >= 1 or _was_read(row.labels) or Random(row.family).random() < sample


def _row(row: LabelledFunction, site_words: list[int]) -> Row:
    labels = {
        bug_class: Label(label.vulnerable, label.source, tuple(site_words[fault] for fault in label.faults))
        for bug_class, label in row.labels.items()
        if label.vulnerable is not None
    }
    # Most deployed code is sound. Left unlabelled, all that resembles a broken pair would be flagged.
    for bug_class, label in row.labels.items():
        if label.vulnerable is None and row.copies and not any(label.votes.values()):
            labels[bug_class] = Label(False, PRESUMED)
    flagged = frozenset(bug_class for bug_class, label in row.labels.items() if label.votes.get(RULES))
    pairs = tuple(PairSide(*side) for side in row.pairs)
    return Row(row.function.key, row.split, row.family, labels, flagged, pairs)


def _balanced(rows: list[Row]) -> list[Row]:
    """Most pairs are of access control. Both sides of a rarer class's pair are drawn more often."""
    counts = Counter(side.bug_class for row in rows for side in row.pairs)

    def weight(row: Row) -> float:
        rarest = min(counts[side.bug_class] for side in row.pairs)
        return 1.0 if _was_read(row.labels) else math.sqrt(max(counts.values()) / rarest)

    return [replace(row, weight=weight(row)) if row.pairs and row.split == "train" else row for row in rows]


def write_scores(run: Path, output: Path) -> None:
    card, predictions = read_card(run), read_predictions(run)
    with output.open("w", encoding="utf-8") as lines:
        for key, row in zip(predictions.keys, card.probabilities(predictions.logits).tolist(), strict=True):
            probabilities = {name: round(p, 4) for name, p in zip(card.classes, row, strict=True) if p > 0}
            flagged = [name for name, p in probabilities.items() if p >= card.thresholds[name]]
            print(json.dumps({"key": key, "probabilities": probabilities, "flagged": flagged}), file=lines)

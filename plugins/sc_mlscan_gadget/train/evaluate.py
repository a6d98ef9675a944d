"""Score runs beside their baselines on the test split: a table, the same as JSON, and plots."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sc_mlscan.bug_class import BugClass
from sc_mlscan.errors import ScanError
from sc_mlscan.learning.bundle import Card, read_card
from sc_mlscan.learning.metrics import has_positives
from sc_mlscan_gadget.train.baselines import bag_of_tokens, rule_verdicts
from sc_mlscan_gadget.train.dataset import CLASSES, Row, read_dataset
from sc_mlscan_gadget.train.plots import draw_plots
from sc_mlscan_gadget.train.predictions import flagged, read_predictions
from sc_mlscan_gadget.train.targets import Targets
from sc_mlscan_gadget.train.thresholds import calibrated, scores_by_source

Array = NDArray[Any]
TABLES = "evaluation.md"
SCORES = "evaluation.json"
_BAG = "bag of tokens"


def pair_scores(rows: Sequence[Row], verdicts: Array) -> dict[str, Any]:
    """The share of test pairs with a gadget of the broken side flagged and none of the sound side."""
    sides: defaultdict[tuple[str, BugClass], dict[bool, bool]] = defaultdict(dict)
    for row, flags in zip(rows, verdicts, strict=True):
        for pair, bug_class, broken in row.pairs if row.split == "test" else ():
            seen = sides[pair, bug_class]
            seen[broken] = seen.get(broken, False) or bool(flags[CLASSES.index(bug_class)])
    right = [(name, seen[True] and not seen[False]) for (_, name), seen in sides.items() if len(seen) == 2]
    return {
        "count": len(right),
        "right": _share([is_right for _, is_right in right]),
        "classes": {name: _share([is_right for of, is_right in right if of == name]) for name in CLASSES},
    }


def renaming_scores(targets: Targets, verdicts: Array, renamed: Array) -> dict[str, float | None]:
    """The share of verdicts that change: of all that a site allows, and of those flagged either way."""
    asked = targets.possible & (targets.splits == "test")[:, None]
    changed = verdicts != renamed
    return {"all": _share(changed[asked]), "flagged": _share(changed[asked & (verdicts | renamed)])}


def evaluate(dataset: Path, runs: Sequence[Path], output: Path, beta: float) -> str:
    """Each run goes by its folder's name. The first is the one whose labels' confidence is plotted."""
    table, rows = read_dataset(dataset)
    targets = Targets(table, rows)
    test = targets.splits == "test"
    if not (targets.select("test") == 1).any():
        raise ScanError(f"{dataset} has no vulnerable gadget in its test split")
    models: dict[str, tuple[Card, Array, Array]] = {}
    for run in runs:
        predictions = read_predictions(run).of(rows)
        if not np.isfinite(predictions.renamed[test][targets.possible[test]]).all():
            raise ScanError(f"{run} has not scored this test split; run `predict` on {dataset} first")
        name = str(run) if run.name in models else run.name
        models[name] = read_card(run), predictions.logits, predictions.renamed
    logits, renamed = bag_of_tokens(table, targets)
    blank = replace(read_card(runs[0]), calibration={}, thresholds={})
    models[_BAG] = calibrated(blank, targets, logits, beta), logits, renamed
    scores = {
        name: _scores(targets, flagged(card, logits), flagged(card, renamed))
        for name, (card, logits, renamed) in models.items()
    }
    scores["labelling rules"] = _scores(targets, rule_verdicts(targets))
    scores["candidate rules"] = _scores(targets, targets.possible)
    output.mkdir(parents=True, exist_ok=True)
    tables = _tables(scores)
    (output / TABLES).write_text(tables, encoding="utf-8")
    (output / SCORES).write_text(json.dumps(scores, indent=1) + "\n", encoding="utf-8")
    probabilities = {name: card.probabilities(logits) for name, (card, logits, _) in models.items()}
    draw_plots(targets, probabilities, rule_verdicts(targets), output)
    return tables


def _scores(targets: Targets, verdicts: Array, renamed: Array | None = None) -> dict[str, Any]:
    return {
        "sources": scores_by_source(targets, verdicts),
        "pairs": pair_scores(targets.rows, verdicts),
        "renaming": {} if renamed is None else renaming_scores(targets, verdicts, renamed),
    }


def _share(flags: Any) -> float | None:
    return round(float(np.mean(flags)), 4) if len(flags) else None


def _tables(scores: dict[str, Any]) -> str:
    first = next(iter(scores.values()))
    sources = [source for source, of_source in first["sources"].items() if has_positives(of_source)]
    summary = [["", *(f"{source} labels" for source in sources), f"pairs right ({first['pairs']['count']})"]]
    summary[0] += ["changed by renaming, of all / of flagged"]
    for name, score in scores.items():
        f1 = [
            _cell(*(score["sources"][source][key] for key in ("micro_f1", "macro_f1"))) for source in sources
        ]
        summary.append([name, *f1, _cell(score["pairs"]["right"]), _cell(*score["renaming"].values())])
    sections = {"Micro-F1 / Macro-F1 on the test split": summary}
    for source in sources:
        counts = first["sources"][source]["classes"]
        lines = [["", *(f"{name} ({of['positives']} of {of['labels']})" for name, of in counts.items())]]
        for name, score in scores.items():
            classes = score["sources"][source]["classes"].values()
            cells = [
                _cell(of["precision"], of["recall"], of["f1"]) if of["positives"] else "-" for of in classes
            ]
            lines.append([name, *cells])
        sections[f"Precision / recall / F1 on {source} labels"] = lines
    sections["Minimal pairs with both sides right"] = [
        ["", *CLASSES],
        *([name, *map(_cell, score["pairs"]["classes"].values())] for name, score in scores.items()),
    ]
    return "\n".join(f"## {title}\n\n{_markdown(lines)}" for title, lines in sections.items())


def _cell(*values: float | None) -> str:
    return " / ".join(f"{value:.3f}" for value in values if value is not None) or "-"


def _markdown(lines: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(line)} |\n" for line in [lines[0], ["---"] * len(lines[0]), *lines[1:]])

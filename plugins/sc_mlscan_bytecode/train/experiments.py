"""The paper's experiments, each at the same budget, beside two baselines."""

import re
import time
from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from sc_mlscan.bulk.runner import read_journal, run_resumable
from sc_mlscan.learning.stage import progress
from sc_mlscan_bytecode.train.dataset import Dataset
from sc_mlscan_bytecode.train.scoring import all_positive, ngram_verdicts, scores_on_test_split
from sc_mlscan_bytecode.train.settings import PRESETS, Settings

_PLAIN = {"entropy": "none", "weighting": "equal"}
# Changes to the preset. As in the paper, the weightings are compared without the entropy weight.
VARIANTS: dict[str, dict[str, Any]] = {
    "neither": _PLAIN,
    "entropy weight": {"weighting": "equal"},
    "TDR": {"entropy": "none"},
    "both": {},
    "TDR, equation 7": {"entropy": "paper"},
    "TDR, 1 / length": {"entropy": "length"},
    "EMA": _PLAIN | {"weighting": "ema", "beta": 0.7},
    "REMA": _PLAIN | {"weighting": "rema", "beta": 0.3},
    "JAME": _PLAIN | {"weighting": "jame"},
    **{f"both, alpha {alpha}": {"alpha": alpha} for alpha in (0.3, 0.5, 0.7, 0.9)},
}
NEW_BRANCH, ALL_POSITIVE, NGRAMS, OVERHEAD = "new branch", "all positive", "n-grams", "overhead"
_HELD_BACK = "unchecked-call"  # the class that the new branch has to learn
_TIMED_STEPS = 10

Run = tuple[str, int]  # a name and a seed


def run_experiments(path: Path, folder: Path, given: dict[str, Any], seeds: int, jobs: int) -> str:
    """Writes a Markdown table of F1 on the test split, and returns it. Finished runs are not repeated."""
    dataset = Dataset.load(path)
    settings = replace(PRESETS[dataset.preset], **{"f_beta": 1.0, "lowest_threshold": 0.0, **given})
    variants = [
        name
        for name, changes in VARIANTS.items()
        if name == "both" or replace(settings, **changes) != settings
    ]
    names = [ALL_POSITIVE, NGRAMS, *variants, NEW_BRANCH]
    runs = [(name, seed) for seed in range(seeds) for name in names[2 * bool(seed) :]]
    journal = folder / f"{path.stem}-{settings.steps}-steps.jsonl"
    run = partial(_run, path, settings, journal.with_suffix(""))
    for batch, processes in ((runs, jobs), ([(OVERHEAD, 0)], 1)):  # the timing has the machine to itself
        for _ in progress(run_resumable(run, batch, str, journal, processes), "Runs", len(batch)):
            pass
    table = _table(dataset.classes, names, list(read_journal(journal)))
    journal.with_suffix(".md").write_text(table, encoding="utf-8")
    return table


def _run(path: Path, settings: Settings, folder: Path, run: Run) -> dict[str, Any]:
    name, seed = run
    dataset = Dataset.load(path)
    if name == OVERHEAD:
        return {"name": name, "milliseconds": _step_times(dataset, settings)}
    if name in (ALL_POSITIVE, NGRAMS):
        flagged = ngram_verdicts(dataset, settings) if name == NGRAMS else all_positive(dataset)
        scores = scores_on_test_split(dataset, flagged)
    else:
        settings = replace(settings, seed=seed, **VARIANTS.get(name, {}))
        scores = _train(dataset, settings, folder / re.sub(r"[^\w.]+", "-", f"{name} seed {seed}"), name)
    return {"name": name, "f1": {branch: each["f1"] for branch, each in scores["test"]["classes"].items()}}


def _train(dataset: Dataset, settings: Settings, folder: Path, name: str) -> Any:
    from sc_mlscan_bytecode.train.fit import add_branch, fit

    if name != NEW_BRANCH:
        return fit(dataset, settings, folder).scores
    others = [branch for branch in dataset.classes if branch != _HELD_BACK]
    base = fit(dataset.only(others), settings, folder / "base").scores["test"]["classes"]
    scores = add_branch(folder / "base", dataset.only([_HELD_BACK]), settings.steps, folder).scores
    scores["test"]["classes"].update(base)
    return scores


def _step_times(dataset: Dataset, settings: Settings) -> dict[str, float]:
    """The two models take turns on the same batches, so that both meet the same load."""
    from sc_mlscan_bytecode.train.batches import Batches
    from sc_mlscan_bytecode.train.fit import compile_network
    from sc_mlscan_bytecode.train.network import Network

    batches = Batches(dataset, settings)
    networks = {
        name: Network(dataset.classes, replace(settings, weighting=name)) for name in ("equal", "tdr")
    }
    times = defaultdict(list)
    for network in networks.values():
        compile_network(network, settings)
    for step in range(_TIMED_STEPS + 1):
        for name, network in networks.items():
            batch, start = batches[step], time.perf_counter()
            network.train_on_batch(*batch)
            times[name].append(time.perf_counter() - start)
    return {name: 1000 * float(np.median(each[1:])) for name, each in times.items()}


def _table(classes: list[str], names: list[str], rows: list[dict[str, Any]]) -> str:
    lines = [f"| | {' | '.join(classes)} | mean |", "|---" * (len(classes) + 2) + "|"]
    for name in names:
        f1 = np.array([[row["f1"][branch] for branch in classes] for row in rows if row["name"] == name])
        means = f1.mean(axis=1)
        spread = f" ± {means.std(ddof=1):.3f}" if len(means) > 1 else ""
        cells = " | ".join(f"{value:.2f}" for value in f1.mean(axis=0))
        lines.append(f"| {name} | {cells} | {means.mean():.3f}{spread} |")
    took = next(row["milliseconds"] for row in rows if row["name"] == OVERHEAD)
    lines += [
        "",
        f"A step takes {took['tdr']:.1f} ms with TDR and {took['equal']:.1f} ms with equal weights.",
    ]
    return "\n".join(lines) + "\n"

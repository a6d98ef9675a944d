"""`sc-mlscan-train pick`: choose the gadgets that are most worth reading, and write them out as sheets."""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import zip_longest
from pathlib import Path
from typing import Any

from sc_mlscan.bug_class import BugClass
from sc_mlscan.errors import ScanError
from sc_mlscan.learning.corpus import Corpus
from sc_mlscan.learning.functions import Functions
from sc_mlscan.learning.inputs import open_text
from sc_mlscan.learning.labels import MODEL, TWIN, ClassLabel, LabelledFunction, read_labels
from sc_mlscan.learning.review.sheet import Sheets
from sc_mlscan.learning.splits import SPLITS
from sc_mlscan.learning.stage import progress

Scores = Mapping[str, Mapping[str, float]]

SHEET_SIZE = 40
# How many picks each class gets in turn: the classes that rules judge worst get the most.
_SHARES = {BugClass.ACCESS_CONTROL: 6, BugClass.REENTRANCY: 4, BugClass.FRONT_RUNNING: 3} | {
    BugClass.ARITHMETIC: 3,
    BugClass.DENIAL_OF_SERVICE: 2,
    BugClass.TIME_MANIPULATION: 1,
    BugClass.UNCHECKED_CALL: 1,
}
_OLD_CODE_SHARE = 0.35
_MOST_PER_FAMILY = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("batch", help="a name for the sheets, which go to the work folder's review/")
    parser.add_argument("--count", type=int, default=SHEET_SIZE, help="gadgets to pick")
    parser.add_argument("--split", choices=SPLITS, default="train")
    parser.add_argument(
        "--scores", type=Path, help="a model's predictions; picks its loudest and its disputes"
    )
    parser.add_argument("--suspects", type=Path, help="pick only among confident learning's suspect labels")
    parser.add_argument("--only", type=BugClass, choices=list(BugClass), help="pick for this class alone")
    parser.add_argument("--seed", type=int, default=0)


def run(arguments: argparse.Namespace) -> None:
    folder = arguments.work / "review"
    handed_out = {item["key"] for index in folder.glob("*.json") for item in json.loads(index.read_bytes())}
    rows = [
        row
        for row in read_labels(arguments.work)
        if row.split == arguments.split and row.copies and row.function.key not in handed_out
        if all(label.source not in (MODEL, TWIN) for label in row.labels.values())
    ]
    if arguments.suspects:
        suspects = {suspect["key"] for suspect in json.loads(arguments.suspects.read_bytes())["suspects"]}
        rows = [row for row in rows if row.function.key in suspects]
    scores: Scores = {}
    if arguments.scores:
        scores = {line["key"]: line["probabilities"] for line in read_lines(arguments.scores)}
        rows = [row for row in rows if scores.get(row.function.key)]
    shares = {arguments.only: 1} if arguments.only else _SHARES
    picked = choose(rows, scores, shares, arguments.count, random.Random(arguments.seed))
    for sheet in write_sheets(arguments.work, arguments.batch, picked):
        print(sheet)


def read_lines(path: Path) -> list[dict[str, Any]]:
    try:
        with open_text(path) as lines:
            return [json.loads(line) for line in lines]
    except ValueError as error:
        raise ScanError(f"{path} is not JSON Lines ({error})") from error


def _interest(label: ClassLabel, probability: float | None) -> float:
    """How much a verdict would teach."""
    if probability is None:
        disputed = len(set(label.votes.values())) > 1
        return 1.0 if label.vulnerable is None or disputed else 1.5 if label.vulnerable else 0.03
    if label.vulnerable:
        return (1.15 - probability) ** 2
    return probability**2 * (1.0 if label.vulnerable is None else 0.8)


def choose(
    rows: list[LabelledFunction],
    scores: Scores,
    shares: Mapping[BugClass, int],
    count: int,
    chance: random.Random,
) -> list[LabelledFunction]:
    """A weighted draw for each class, taken in turns, with few from any one family."""
    queues = []
    for bug_class, share in shares.items():
        keyed = []
        for row in rows:
            if bug_class in row.labels:
                weight = _interest(row.labels[bug_class], scores.get(row.function.key, {}).get(bug_class))
                if row.solc < "0.6" and bug_class != BugClass.ARITHMETIC:
                    weight *= _OLD_CODE_SHARE
                keyed.append((chance.expovariate(1) / max(weight, 1e-9), row))
        queue = [row for _, row in sorted(keyed, key=lambda pair: pair[0])]
        queues += [queue[turn::share] for turn in range(share)]
    picked: dict[str, LabelledFunction] = {}
    per_family: Counter[str] = Counter()
    for row in (row for turn in zip_longest(*queues) for row in turn if row):
        if (
            len(picked) < count
            and row.function.key not in picked
            and per_family[row.family] < _MOST_PER_FAMILY
        ):
            picked[row.function.key] = row
            per_family[row.family] += 1
    return list(picked.values())


def write_sheets(work: Path, batch: str, rows: list[LabelledFunction]) -> list[Path]:
    """Each sheet is a text for the reader and an index for `take`. Neither shows a label or a score."""
    if any((work / "review").glob(f"{batch}-*.json")):
        raise ScanError(f"{work / 'review'} already has a batch named {batch}")
    corpus, functions = Corpus(work), Functions(work)
    entries = {entry.id: entry for entry in corpus.entries() + corpus.variants()}
    by_entry = defaultdict(list)
    for row in rows:
        by_entry[row.function.entry].append(row)
    items = []
    for entry, same in progress(by_entry.items(), "writing sheets", len(by_entry)):
        sheets = Sheets(corpus.load(entries[entry]))
        for row in same:
            text = sheets.show(functions.load(entry).trace(row.function))
            items.append((text, row.function._asdict() | {"asked": sorted(row.labels)}))
    (work / "review").mkdir(exist_ok=True)
    paths = []
    for start in range(0, len(items), SHEET_SIZE):
        part = items[start : start + SHEET_SIZE]
        path = work / "review" / f"{batch}-{start // SHEET_SIZE + 1:03}.txt"
        path.write_text(
            "".join(f"### {n} {text}\n\n" for n, (text, _) in enumerate(part, 1)), encoding="utf-8"
        )
        path.with_suffix(".json").write_text(json.dumps([index for _, index in part]), encoding="utf-8")
        paths.append(path)
    return paths

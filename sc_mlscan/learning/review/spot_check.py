"""`sc-mlscan-train spot-check`: how many of a model's findings on unseen modern code are real."""

import argparse
import random
from collections import Counter
from pathlib import Path

from sc_mlscan.bug_class import BugClass
from sc_mlscan.learning.labels import MODEL, TWIN, read_labels
from sc_mlscan.learning.review.pick import read_lines, write_sheets


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scores", type=Path, help="a model's predictions")
    parser.add_argument("--batch", help="write the findings that have no verdict yet as sheets of this name")
    parser.add_argument("--count", type=int, default=100, help="findings to draw")
    parser.add_argument("--seed", type=int, default=0)


def run(arguments: argparse.Namespace) -> None:
    flagged = {line["key"]: line["flagged"] for line in read_lines(arguments.scores)}
    findings = [
        (row, BugClass(name))
        for row in sorted(read_labels(arguments.work), key=lambda row: row.function.key)
        if row.split == "test" and row.copies and row.solc >= "0.6"
        if all(label.source != TWIN for label in row.labels.values())
        for name in flagged.get(row.function.key, ())
    ]
    drawn = random.Random(arguments.seed).sample(findings, min(arguments.count, len(findings)))
    judged = [(row, bug_class) for row, bug_class in drawn if row.labels[bug_class].source == MODEL]
    real = Counter(bug_class for row, bug_class in judged if row.labels[bug_class].vulnerable)
    for bug_class, count in sorted(Counter(bug_class for _, bug_class in drawn).items()):
        print(f"{bug_class}: {real[bug_class]} of {count}")
    unjudged = len(drawn) - len(judged)
    print(f"{real.total()} real of {len(drawn)} drawn from {len(findings)}; {unjudged} without a verdict")
    if arguments.batch:
        waiting = {row.function.key: row for row, bug_class in drawn if row.labels[bug_class].source != MODEL}
        print(*write_sheets(arguments.work, arguments.batch, list(waiting.values())), sep="\n")

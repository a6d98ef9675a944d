"""`sc-mlscan-train describe`: the data card's tables, counted from the label table."""

import argparse
from collections import Counter
from collections.abc import Iterable, Sequence

from sc_mlscan.bug_class import BugClass
from sc_mlscan.learning.labels import MODEL, PAIR, RULES, TWIN, VOTES, LabelledFunction, read_labels
from sc_mlscan.learning.splits import SPLITS

_FEWEST_JUDGED = 10  # a precision on fewer says nothing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> None:
    rows = read_labels(arguments.work)
    print(_by_compiler(rows), _by_class(rows), _precision(rows), sep="\n\n")


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def _by_compiler(rows: list[LabelledFunction]) -> str:
    def counts(name: str, chosen: list[LabelledFunction]) -> list[str]:
        splits = Counter(row.split for row in chosen)
        read = sum(any(label.source == MODEL for label in row.labels.values()) for row in chosen)
        made = sum(not row.copies for row in chosen)
        return [name, *(f"{n:,}" for n in (len(chosen), *(splits[split] for split in SPLITS), made, read))]

    eras = sorted({row.solc[:3] for row in rows})
    lines = [counts(era, [row for row in rows if row.solc.startswith(era)]) for era in eras]
    header = ["Solidity", "entry points", *SPLITS, "made by an edit", "model-labelled"]
    return _table(header, [*lines, counts("all", rows)])


def _by_class(rows: list[LabelledFunction]) -> str:
    counts = Counter(
        (bug_class, label.source, label.vulnerable) for row in rows for bug_class, label in row.labels.items()
    )
    sources = (MODEL, PAIR, TWIN, RULES, VOTES)
    lines = [
        [
            bug_class,
            *(f"{counts[bug_class, s, True]:,} / {counts[bug_class, s, False]:,}" for s in sources),
            f"{counts[bug_class, '', None]:,}",
            f"{sum(bug_class not in row.labels for row in rows):,}",
        ]
        for bug_class in BugClass
    ]
    return _table(["bug / sound", *sources, "unknown", "no candidate"], lines)


def _precision(rows: list[LabelledFunction]) -> str:
    """Of each annotator's accusations on a model-labelled function, how many the reading confirmed."""
    accused: Counter[tuple[str, BugClass]] = Counter()
    confirmed: Counter[tuple[str, BugClass]] = Counter()
    for row in rows:
        for bug_class, label in row.labels.items():
            if label.source == MODEL:
                accusers = [(name, bug_class) for name, vote in label.votes.items() if vote and name != MODEL]
                accused.update(accusers)
                confirmed.update(accusers if label.vulnerable else ())

    def cell(key: tuple[str, BugClass]) -> str:
        return (
            f"{confirmed[key] / accused[key]:.2f} of {accused[key]}" if accused[key] >= _FEWEST_JUDGED else ""
        )

    lines = [[name, *(cell((name, each)) for each in BugClass)] for name in sorted({n for n, _ in accused})]
    return _table(["precision", *BugClass], [line for line in lines if any(line[1:])])

"""`sc-mlscan-train check-splits`: prove that nothing stands on two sides of a split."""

import argparse
from collections import defaultdict
from collections.abc import Iterable

from sc_mlscan.errors import ScanError
from sc_mlscan.learning.corpus import Corpus
from sc_mlscan.learning.labels import read_labels
from sc_mlscan.learning.vote_files import read_votes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It needs only the work folder."""


def run(arguments: argparse.Namespace) -> int:
    corpus = Corpus(arguments.work)
    entries = corpus.entries() + corpus.variants()
    split = {entry.id: entry.split for entry in entries}
    members: dict[str, Iterable[tuple[str, str]]] = {
        "families": ((entry.family, entry.split) for entry in entries),
        "contracts with their variants": ((entry.parent or entry.id, entry.split) for entry in entries),
        "pairs": ((vote.pair, split[vote.entry]) for vote in read_votes(corpus.work, "pairs") if vote.pair),
    }
    try:
        rows = read_labels(corpus.work)
    except ScanError as missing:
        print(f"labelled functions: not checked, as {missing}")
    else:
        members["labelled functions"] = ((row.function.key, row.split) for row in rows)
        members["labelled pairs"] = ((side.pair, row.split) for row in rows for side in row.pairs)
    leaks = [_report(what, placed) for what, placed in members.items()]
    return int(any(leaks))


def _report(what: str, placed: Iterable[tuple[str, str]]) -> list[str]:
    splits = defaultdict(set)
    for name, split in placed:
        splits[name].add(split)
    leaks = [name for name, found in splits.items() if len(found) > 1]
    example = f", such as {leaks[0]}" if leaks else ""
    print(f"{what}: {len(splits):,}, of which {len(leaks):,} in two splits{example}")
    return leaks

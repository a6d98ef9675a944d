"""`sc-mlscan-train save`: what is costly to make and small to keep. It names contracts and holds no code."""

import argparse
import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import zstandard

from sc_mlscan.files import write_atomically
from sc_mlscan.learning.corpus import Corpus
from sc_mlscan.learning.splits import COLUMNS
from sc_mlscan.learning.vote_files import read_votes, write_vote_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="where the splits, Slither's votes and pair counts go")


def run(arguments: argparse.Namespace) -> None:
    corpus, folder = Corpus(arguments.work), arguments.folder
    entries = {entry.id: entry for entry in corpus.entries()}
    folder.mkdir(parents=True, exist_ok=True)
    splits = _as_csv(COLUMNS, ((entry.id, entry.family, entry.split) for entry in entries.values()))
    write_atomically(folder / "splits.csv.zst", zstandard.compress(splits, level=19))
    write_vote_file(folder / "slither.jsonl.zst", read_votes(corpus.work, "slither"))
    parents = entries | {variant.id: variant for variant in corpus.variants()}
    counts = Counter(
        (vote.bug_class, vote.kind, parents[vote.entry].solc[:3])
        for vote in read_votes(corpus.work, "pairs")
        if vote.vulnerable
    )
    table = _as_csv(
        ("class", "kind", "solc", "pairs"), sorted((*key, count) for key, count in counts.items())
    )
    write_atomically(folder / "pair-counts.csv", table)


def _as_csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([columns, *rows])
    return text.getvalue().encode()

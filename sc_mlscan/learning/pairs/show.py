"""`sc-mlscan-train show-pairs`: a random sample of each class, to read and judge."""

import argparse
from collections import defaultdict
from difflib import ndiff
from random import Random

from sc_mlscan.bug_class import BugClass
from sc_mlscan.learning.corpus import Corpus, Entry
from sc_mlscan.learning.vote import Vote
from sc_mlscan.learning.vote_files import read_votes
from sc_mlscan.solidity.ast import span
from sc_mlscan.solidity.elements import Elements


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--each", type=int, default=30, help="how many pairs of each class")
    parser.add_argument("--seed", type=int, default=0)


def run(arguments: argparse.Namespace) -> None:
    corpus = Corpus(arguments.work)
    entries = {entry.id: entry for entry in corpus.entries() + corpus.variants()}
    pairs: dict[BugClass, dict[str, dict[bool, Vote]]] = {each: defaultdict(dict) for each in BugClass}
    for vote in read_votes(corpus.work, "pairs"):
        pairs[vote.bug_class][vote.pair or ""][vote.vulnerable] = vote
    for bug_class, by_name in pairs.items():
        for name in Random(arguments.seed).sample(sorted(by_name), min(arguments.each, len(by_name))):
            sound, broken = by_name[name][False], by_name[name][True]
            print(f"## {bug_class} {broken.kind} {name} (- sound, + broken)")
            before, after = (_lines(corpus, entries[vote.entry], vote) for vote in (sound, broken))
            print(*(line for line in ndiff(before, after) if not line.startswith("?")), "", sep="\n")


def _lines(corpus: Corpus, entry: Entry, vote: Vote) -> list[str]:
    compilation = corpus.load(entry)
    index, source = next(each for each in compilation.sources.items() if each[1].name == vote.source)
    function = Elements(compilation).holder(index, vote.function or 0)
    assert function
    text = source.content[span(function).start : span(function).end].decode()
    # A contract's comments may hold escape codes.
    lines = ("".join(filter(str.isprintable, line.expandtabs(4))) for line in text.splitlines())
    return [line for line in lines if line.strip()]

"""`sc-mlscan-train pairs`: propose edits for every contract, then compile those most worth it."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from sc_mlscan.bug_class import BugClass
from sc_mlscan.bulk.runner import Row, read_journal, run_resumable
from sc_mlscan.learning.corpus import Corpus, Entry
from sc_mlscan.learning.families import fingerprint
from sc_mlscan.learning.pairs.proposals import Proposal, propose
from sc_mlscan.learning.pairs.variants import copies_needed, make_variants
from sc_mlscan.learning.stage import collect_garbage_rarely, progress
from sc_mlscan.learning.vote_files import vote_from_row, write_votes

_MODERN_BONUS = 1.6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--limit", type=int, help="compile only about this many pairs, rare classes first")
    parser.add_argument("--seed", type=int, default=0)


def run(arguments: argparse.Namespace) -> None:
    collect_garbage_rarely()
    corpus = Corpus(arguments.work)
    entries = corpus.entries()
    proposing = run_resumable(
        partial(_propose, corpus, arguments.seed),
        progress(_with_novel_functions(corpus, entries), "Proposing edits", len(entries)),
        _id_of,
        corpus.journal("proposals"),
        arguments.jobs,
    )
    for _ in proposing:
        pass
    tasks = list(_best_first(corpus, entries, arguments.limit))
    compiling = progress(tasks, "Compiling pairs", len(tasks))
    for _ in run_resumable(
        partial(make_variants, corpus), compiling, _id_of, corpus.journal("pairs"), arguments.jobs
    ):
        pass
    rows = list(read_journal(corpus.journal("pairs")))
    votes = [vote_from_row(vote) for row in rows for vote in row["votes"]]
    write_votes(corpus.work, "pairs", votes)
    counts = Counter(vote.bug_class for vote in votes if vote.vulnerable)
    for bug_class in BugClass:
        print(f"{bug_class}: {counts[bug_class]}")
    print(f"{counts.total()} pairs; {sum(len(row['dropped']) for row in rows)} edits did not compile")


def _id_of(task: tuple[Entry, object]) -> str:
    return task[0].id


def _with_novel_functions(corpus: Corpus, entries: Sequence[Entry]) -> Iterator[tuple[Entry, set[int]]]:
    """A function is edited only in the first contract that has it, so no pair stands in two splits."""
    seen: set[int] = set()
    for entry in entries:
        novel = fingerprint(corpus.sources(entry.id).values()).bodies.keys() - seen
        seen |= novel
        yield entry, novel


def _propose(corpus: Corpus, seed: int, task: tuple[Entry, set[int]]) -> Row:
    entry, novel = task
    return {"proposals": [each.to_row() for each in propose(corpus.load(entry), f"{seed}:{entry.id}", novel)]}


def _best_first(
    corpus: Corpus, entries: Sequence[Entry], limit: int | None
) -> Iterator[tuple[Entry, list[Proposal]]]:
    """By the worth of a contract's pairs for each compilation that they need."""
    proposed = {
        row["id"]: [Proposal.from_row(each) for each in row["proposals"]]
        for row in read_journal(corpus.journal("proposals"))
    }
    supply = Counter(each.bug_class for proposals in proposed.values() for each in proposals)

    def worth(entry: Entry) -> float:
        proposals = proposed[entry.id]
        bonus = _MODERN_BONUS if entry.solc.startswith("0.8") else 1
        return bonus * sum(1 / supply[each.bug_class] for each in proposals) / copies_needed(proposals)

    pairs = 0
    for entry in sorted((entry for entry in entries if proposed[entry.id]), key=worth, reverse=True):
        if limit is not None and pairs >= limit:
            return
        pairs += len(proposed[entry.id])
        yield entry, proposed[entry.id]

"""`sc-mlscan-train labels`: one labelled row for each distinct entry point, in one split only."""

import argparse
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from sc_mlscan.bulk.runner import map_parallel
from sc_mlscan.learning.ballot import Ballot
from sc_mlscan.learning.corpus import Corpus, Entry
from sc_mlscan.learning.functions import Function, Functions
from sc_mlscan.learning.labels import MODEL, PAIR, TWIN, LabelledFunction, write_labels
from sc_mlscan.learning.splits import SPLITS
from sc_mlscan.learning.stage import progress
from sc_mlscan.learning.verdicts import Verdict, read_verdicts
from sc_mlscan.learning.vote import Vote
from sc_mlscan.learning.vote_files import read_votes

_Job = tuple[Entry, list[tuple[Function, int, Verdict | None]], list[Vote]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--verdicts", type=Path, help="the file that `take` adds to")


def run(arguments: argparse.Namespace) -> None:
    corpus = Corpus(arguments.work)
    entries = {entry.id: entry for entry in corpus.entries() + corpus.variants()}
    verdicts = {v.function: v for v in (read_verdicts(arguments.verdicts) if arguments.verdicts else ())}
    votes = defaultdict(list)
    for vote in read_votes(arguments.work):
        votes[vote.entry].append(vote)
    copies = defaultdict(list)
    for function in Functions(arguments.work):
        copies[function.key].append(function)

    jobs: dict[str, _Job] = {entry.id: (entry, [], votes[entry.id]) for entry in entries.values()}
    paired = {entry for entry, cast in votes.items() if any(vote.pair for vote in cast)}
    for same in copies.values():
        families = len({entries[each.entry].family for each in same if not entries[each.entry].parent})
        for function in _worth_counting(same, entries, verdicts, paired):
            verdict = verdicts.get((function.entry, function.contract, function.selector))
            jobs[function.entry][1].append((function, families, verdict))

    counted = defaultdict(list)
    done = map_parallel(partial(_count_entry, arguments.work), jobs.values(), arguments.jobs)
    for _, rows in progress(done, "labelling", len(jobs)):
        for row in rows:
            counted[row.function.key].append(row)
    table = [merged for rows in counted.values() if (merged := _merge(rows, entries))]
    table.sort(key=lambda row: (entries[row.function.entry].rank, row.function))
    write_labels(arguments.work, _without_split_pairs(table))
    print(f"{len(table):,} distinct entry points labelled")


def _worth_counting(
    same: list[Function],
    entries: Mapping[str, Entry],
    verdicts: Mapping[tuple[str, str, str], Verdict],
    paired: set[str],
) -> list[Function]:
    """Code that stands in several splits is kept for training alone; most of its copies add nothing."""
    split = min((entries[function.entry].split for function in same), key=SPLITS.index)
    kept = [function for function in same if entries[function.entry].split == split]
    kept.sort(
        key=lambda function: (bool(entries[function.entry].parent), entries[function.entry].rank, function)
    )
    judged = [each for each in kept if (each.entry, each.contract, each.selector) in verdicts]
    edited = [each for each in kept if each.entry in paired and each.has_candidates][:3]
    return list(dict.fromkeys([kept[0], *judged, *edited]))


def _count_entry(work: Path, job: _Job) -> list[LabelledFunction]:
    entry, functions, votes = job
    rows = []
    for function, families, verdict in functions:
        row = LabelledFunction(function, entry.split, entry.family, entry.solc, families)
        if function.has_candidates:
            traced = Functions(work).load(entry.id)
            labels, pairs = Ballot(traced, traced.trace(function)).count(votes, verdict)
            row = replace(row, labels=labels, pairs=pairs)
        rows.append(row)
    return rows


def _merge(rows: list[LabelledFunction], entries: Mapping[str, Entry]) -> LabelledFunction | None:
    """The copy that most is known about stands for all. An edit's side effects are not kept."""

    def knowledge(row: LabelledFunction) -> tuple[bool, bool, bool, int, Function]:
        sources = {label.source for label in row.labels.values()}
        entry = entries[row.function.entry]
        return MODEL in sources, bool(sources & {PAIR, TWIN}), not entry.parent, -entry.rank, row.function

    best = max(rows, key=knowledge)
    pairs = tuple(sorted({side for row in rows for side in row.pairs}))
    return replace(best, pairs=pairs) if best.copies or pairs else None


def _without_split_pairs(table: list[LabelledFunction]) -> list[LabelledFunction]:
    """A broken side is no test if its sound twin is common code that the model trains on."""
    splits = defaultdict(set)
    for row in table:
        for side in row.pairs:
            splits[side.pair].add(row.split)
    return [replace(row, pairs=tuple(s for s in row.pairs if len(splits[s.pair]) == 1)) for row in table]

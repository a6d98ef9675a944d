"""`sc-mlscan-train published`: votes from audit findings and from other people's published labels."""

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from sc_mlscan.bug_class import BugClass
from sc_mlscan.errors import ScanError
from sc_mlscan.learning.corpus import Corpus, Entry
from sc_mlscan.learning.inputs import SINGLE_SOURCE, read_table
from sc_mlscan.learning.vote import Vote
from sc_mlscan.learning.vote_files import write_votes
from sc_mlscan.solidity.ast import span
from sc_mlscan.solidity.elements import Elements

CLASSES = {each.replace("-", "_"): each for each in BugClass} | {
    "unchecked_low_calls": BugClass.UNCHECKED_CALL
}
_LABEL_COLUMNS = ("native_name", "contract", "function", "line", "label")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--labels", type=Path, help="CSV of verdicts on contracts of the corpus")
    parser.add_argument("--assessed", type=Path, help="CSV of what each tool looked at")


def run(arguments: argparse.Namespace) -> None:
    corpus = Corpus(arguments.work)
    entries = {entry.id: entry for entry in corpus.entries()}
    votes = [vote for entry in entries.values() if entry.bugs for vote in _audit_votes(corpus, entry)]
    if arguments.labels:
        rows = _rows(arguments.labels, entries, _LABEL_COLUMNS)
        votes += (_label_vote(corpus, entries[row["address"]], row) for row in rows)
    if arguments.assessed:
        votes += (_vote_on_entry(row, False) for row in _rows(arguments.assessed, entries, ()))
    # A contract that one review cleared and another condemned, or that a tool flagged, is not clean.
    flagged = {(vote.entry, vote.annotator, vote.bug_class) for vote in votes if vote.vulnerable}
    kept = [
        vote
        for vote in dict.fromkeys(votes)
        if vote.vulnerable or (vote.entry, vote.annotator, vote.bug_class) not in flagged
    ]
    write_votes(corpus.work, "published", kept)
    counts = Counter((vote.annotator, vote.vulnerable) for vote in kept)
    for annotator in sorted({vote.annotator for vote in kept}):
        print(f"{annotator}: {counts[annotator, True]} vulnerable, {counts[annotator, False]} sound")


def _audit_votes(corpus: Corpus, entry: Entry) -> Iterator[Vote]:
    """An audit's lines cover the whole function, so they name it and say nothing of where the fault is."""
    compilation = corpus.load(entry)
    elements = Elements(compilation)
    functions = [
        (source.name, elements.location(member))
        for source in compilation.sources.values()
        for top in source.ast["nodes"]
        for member in top.get("nodes", [top])
        if member.get("body")
    ]
    for bug in entry.bugs:
        if bug["category"] not in CLASSES:
            raise ScanError(f"{entry.id}: the category {bug['category']} is not one of {', '.join(CLASSES)}")
        bug_class = CLASSES[bug["category"]]
        if not bug.get("lines"):
            yield Vote(entry.id, "audit", bug_class, True, kind=bug.get("kind"))
            continue
        for name, where in functions:
            if name == bug["path"] and set(where.lines) & set(bug["lines"]):
                yield Vote(entry.id, "audit", bug_class, True, name, where.start, kind=bug.get("kind"))


def _rows(path: Path, entries: Mapping[str, Entry], columns: tuple[str, ...]) -> Iterator[dict[str, str]]:
    for row in read_table(path, ("address", "dataset", "tool", "category", *columns)):
        if row["address"] not in entries:
            continue
        if row["category"] not in (*CLASSES, "other") or row.get("label", "0") not in ("0", "1"):
            raise ScanError(
                f"{path}: the row of {row['address']} needs a label of 0 or 1, "
                f"and one of the categories {', '.join(CLASSES)} or other"
            )
        # Remix's rows are lint on a whole file. Oyente's denial of service is the obsolete call-stack limit.
        is_obsolete = (row["tool"], row["category"]) == ("oyente", "denial_of_service")
        is_meaningful = row["category"] in CLASSES and row["tool"] != "remix" and not is_obsolete
        if is_meaningful:
            yield row


def _vote_on_entry(row: Mapping[str, str], vulnerable: bool) -> Vote:
    annotator = f"published:{row['dataset']}:{row['tool']}"
    return Vote(row["address"], annotator, CLASSES[row["category"]], vulnerable)


def _label_vote(corpus: Corpus, entry: Entry, row: Mapping[str, str]) -> Vote:
    vote = _vote_on_entry(row, row["label"] == "1")
    if not vote.vulnerable:
        return vote
    vote = replace(vote, kind=row["native_name"])
    if row["line"].isdigit():
        return replace(vote, source=SINGLE_SOURCE, lines=(int(row["line"]),))
    if row["function"]:
        for source in corpus.load(entry).sources.values():
            for top in source.ast["nodes"]:
                for member in top.get("nodes", ()) if top.get("name") == row["contract"] else ():
                    if member.get("body") and member["name"] == row["function"].partition("(")[0]:
                        return replace(vote, source=source.name, function=span(member).start)
    return vote

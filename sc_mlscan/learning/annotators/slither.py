"""`sc-mlscan-train slither`: votes from those of Slither's checks that speak about a class."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from operator import attrgetter
from pathlib import Path

from sc_mlscan.bulk.runner import Row, read_journal, run_resumable
from sc_mlscan.detection import Detectors, detect_all
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import Finding
from sc_mlscan.learning.corpus import Corpus, Entry
from sc_mlscan.learning.stage import collect_garbage_rarely, progress
from sc_mlscan.learning.vote import Vote
from sc_mlscan.learning.vote_files import read_vote_file, vote_from_row, write_votes
from sc_mlscan.registry import load_plugins

ANNOTATOR = "slither"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--limit", type=int, help="analyse only the first this many contracts")
    parser.add_argument(
        "--saved", type=Path, help="votes from `save`; their contracts are not analysed again"
    )


def run(arguments: argparse.Namespace) -> None:
    collect_garbage_rarely()
    corpus = Corpus(arguments.work)
    entries = corpus.entries()
    by_entry: dict[str, list[Vote]] = defaultdict(list)
    for vote in read_vote_file(arguments.saved) if arguments.saved else ():
        by_entry[vote.entry].append(vote)
    todo = [entry for entry in entries[: arguments.limit] if entry.id not in by_entry]
    journal = corpus.journal(ANNOTATOR)
    waiting = progress(todo, "Slither", len(todo))
    for _ in run_resumable(partial(_analyse, corpus), waiting, attrgetter("id"), journal, arguments.jobs):
        pass
    rows = list(read_journal(journal))
    by_entry |= {row["id"]: list(map(vote_from_row, row["votes"])) for row in rows}
    write_votes(corpus.work, ANNOTATOR, (vote for entry in entries for vote in by_entry.get(entry.id, ())))
    analysed = sum(bool(by_entry.get(entry.id)) for entry in entries)
    print(f"Slither voted on {analysed} contracts and crashed on {sum('error' in row for row in rows)}")


@cache
def _detectors() -> Detectors:
    detectors = [each for each in load_plugins().detectors().get(ANNOTATOR, ()) if each.bug_class]
    if not detectors:
        raise ScanError("the Slither plugin did not load")
    return detectors


def _analyse(corpus: Corpus, entry: Entry) -> Row:
    compilation = corpus.load(entry)
    outcomes = detect_all({ANNOTATOR: _detectors()}, compilation)
    if outcomes.gaps:
        return {"votes": [], "error": outcomes.gaps[0].message}
    names = {source.path.as_posix(): source.name for source in compilation.sources.values()}
    classes = sorted({each.bug_class for each in _detectors() if each.bug_class})
    silence = [Vote(entry.id, ANNOTATOR, bug_class, False) for bug_class in classes]
    found = (vote for finding in outcomes.findings for vote in _votes(entry, finding, names))
    return {"votes": [*silence, *dict.fromkeys(found)]}


def _votes(entry: Entry, finding: Finding, names: dict[str, str]) -> Iterator[Vote]:
    """On the first function that the finding names, at the statements that it names there."""
    function = finding.function.location if finding.function else None
    if function and finding.bug_class:
        places = (element.location for element in finding.elements if element.type == "node")
        lines = {
            place.lines[0]
            for place in places
            if place.filename_absolute == function.filename_absolute
            and function.start <= place.start < function.start + function.length
        }
        source = names[function.filename_absolute]
        yield Vote(
            entry.id,
            ANNOTATOR,
            finding.bug_class,
            True,
            source,
            function.start,
            tuple(sorted(lines)),
            kind=finding.check,
        )

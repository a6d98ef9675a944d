"""`sc-mlscan-train twins`: minimal pairs from contracts that were written with both sides marked.

A line that ends in `// fix: CLASS FUNCTION` stands only on the sound side, and one that ends in
`// bug: CLASS FUNCTION` only on the broken side, where FUNCTION has a bug of that class.
"""

import argparse
import re
from collections.abc import Collection, Mapping
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sc_mlscan.bug_class import BugClass
from sc_mlscan.bulk.runner import Row, read_journal, run_resumable
from sc_mlscan.errors import ScanError
from sc_mlscan.learning.compilers import Rejected, compile_asts
from sc_mlscan.learning.corpus import Corpus, Entry
from sc_mlscan.learning.families import fingerprint, group_families
from sc_mlscan.learning.labels import TWIN
from sc_mlscan.learning.splits import split_of
from sc_mlscan.learning.stage import progress
from sc_mlscan.learning.vote import Vote
from sc_mlscan.learning.vote_files import vote_from_row, write_votes
from sc_mlscan.solidity.ast import Node, span
from sc_mlscan.solidity.program import name_of

SOLC = "0.8.28"

_SOURCE = "Twin.sol"
_MARKER = re.compile(r"\s*//\s*(fix|bug):\s*(\S+)\s+(\w+)\s*$")
# With all its edits at once a contract would have no guard left, which no real one looks like.
_BROKEN_COPIES = 2


class Fault(NamedTuple):
    bug_class: BugClass
    function: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, help="self-contained Solidity 0.8 files with fix and bug markers"
    )


def run(arguments: argparse.Namespace) -> None:
    files = sorted(arguments.folder.glob("*.sol"))
    if not files:
        raise ScanError(f"{arguments.folder} holds no .sol file")
    corpus = Corpus(arguments.work)
    journal = corpus.journal("twins")
    families = group_families({_name(file): fingerprint([with_faults(_read(file), ())]) for file in files})
    add = partial(_add_file, corpus, families)
    rows = run_resumable(add, files, lambda file: file.name, journal, arguments.jobs)
    for _ in progress(rows, "compiling twins", len(files)):
        pass
    votes = [vote_from_row(vote) for row in read_journal(journal) for vote in row["votes"]]
    write_votes(corpus.work, "twins", votes)
    print(f"{sum(vote.vulnerable for vote in votes):,} pairs")


def faults_in(text: str) -> list[Fault]:
    markers = filter(None, map(_MARKER.search, text.splitlines()))
    return list(dict.fromkeys(Fault(BugClass(marker[2]), marker[3]) for marker in markers))


def with_faults(text: str, faults: Collection[Fault]) -> str:
    """One side, without the markers. Lines keep their numbers."""
    lines = []
    for line in text.splitlines():
        if marker := _MARKER.search(line):
            stands = (marker[1] == "bug") == ((marker[2], marker[3]) in faults)
            line = line[: marker.start()] if stands else ""
        lines.append(line)
    return "\n".join(lines)


def _name(file: Path) -> str:
    return f"twin:{file.stem}"


def _read(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise ScanError(f"{file} is not UTF-8 ({error})") from error


def _add_file(corpus: Corpus, families: Mapping[str, str], file: Path) -> Row:
    try:
        return _add_twins(corpus, _name(file), families[_name(file)], _read(file))
    except (ValueError, Rejected) as error:
        raise ScanError(f"{file}: {error}") from error


def _add_twins(corpus: Corpus, name: str, family: str, text: str) -> Row:
    faults = faults_in(text)
    sides: dict[str, list[Fault]] = {name: []} | {
        f"{name}#{copy + 1}": faults[copy::_BROKEN_COPIES] for copy in range(min(_BROKEN_COPIES, len(faults)))
    }
    entries, votes = [], [Vote(name, TWIN, bug_class, False) for bug_class in BugClass]
    for entry, present in sides.items():
        sources = {_SOURCE: with_faults(text, present)}
        asts = compile_asts(sources, SOLC)
        corpus.store_sources(entry, sources)
        corpus.store_asts(entry, asts)
        parent = name if present else None
        entries.append(Entry(entry, "twins", family, split_of(family), SOLC, 0, parent=parent))
        for bug_class, function in present or faults:
            start, pair = _start_of(asts[_SOURCE], function), f"{name}:{bug_class}:{function}"
            votes.append(Vote(entry, TWIN, bug_class, bool(present), _SOURCE, start, pair=pair))
    return {"variants": list(map(asdict, entries)), "votes": list(map(asdict, votes))}


def _start_of(ast: Node, function: str) -> int:
    members = (member for top in reversed(ast["nodes"]) for member in top.get("nodes", ()))
    for member in members:
        if member["nodeType"] == "FunctionDefinition" and member.get("body") and name_of(member) == function:
            return span(member).start
    raise ValueError(f"a marker names the function {function}, which is not there")

"""Votes on disk: one compressed file for each stage, in the work folder's `votes/`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import orjson
import zstandard

from sc_mlscan.bug_class import BugClass
from sc_mlscan.bulk.runner import Row
from sc_mlscan.errors import ScanError
from sc_mlscan.files import write_atomically
from sc_mlscan.learning.inputs import open_text
from sc_mlscan.learning.vote import Vote

_SUFFIX = ".jsonl.zst"


def vote_from_row(row: Row) -> Vote:
    return replace(Vote(**row), bug_class=BugClass(row["bug_class"]), lines=tuple(row["lines"]))


def write_vote_file(path: Path, votes: Iterable[Vote]) -> None:
    lines = b"".join(orjson.dumps(vote) + b"\n" for vote in votes)
    write_atomically(path, zstandard.compress(lines, level=12))


def read_vote_file(path: Path) -> Iterator[Vote]:
    with open_text(path) as lines:
        try:
            yield from (vote_from_row(orjson.loads(line)) for line in lines)
        except (ValueError, TypeError, KeyError) as error:
            raise ScanError(f"{path} is not a file of votes") from error


def write_votes(work: Path, stage: str, votes: Iterable[Vote]) -> None:
    (work / "votes").mkdir(parents=True, exist_ok=True)
    write_vote_file(work / "votes" / f"{stage}{_SUFFIX}", votes)


def read_votes(work: Path, stage: str = "*") -> Iterator[Vote]:
    """One stage's votes, or by default those of every stage that has run."""
    for path in sorted((work / "votes").glob(stage + _SUFFIX)):
        yield from read_vote_file(path)

"""Votes on disk: one compressed file for each stage, in the work folder's `votes/`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import orjson
import zstandard

from sc_mlscan.bug_class import BugClass
from sc_mlscan.bulk.runner import Row
from sc_mlscan.files import write_atomically
from sc_mlscan.learning.inputs import open_text
from sc_mlscan.learning.vote import Vote

_SUFFIX = ".jsonl.zst"


def vote_from_row(row: Row) -> Vote:
    return Vote(**row | {"bug_class": BugClass(row["bug_class"]), "lines": tuple(row["lines"])})


def write_votes(work: Path, stage: str, votes: Iterable[Vote]) -> None:
    (work / "votes").mkdir(parents=True, exist_ok=True)
    lines = b"".join(orjson.dumps(vote) + b"\n" for vote in votes)
    write_atomically(work / "votes" / f"{stage}{_SUFFIX}", zstandard.compress(lines, level=12))


def read_votes(work: Path, stage: str = "*") -> Iterator[Vote]:
    """One stage's votes, or by default those of every stage that has run."""
    for path in sorted((work / "votes").glob(stage + _SUFFIX)):
        with open_text(path) as lines:
            yield from (vote_from_row(orjson.loads(line)) for line in lines)

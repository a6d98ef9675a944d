"""The corpus's entry points, traced once so that labelling and training need no AST."""

import pickle
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import zstandard

from sc_mlscan.bulk.runner import read_journal
from sc_mlscan.errors import ScanError
from sc_mlscan.solidity.ast import Span
from sc_mlscan.solidity.trace import Trace


class Function(NamedTuple):
    """One state-changing entry point of one corpus entry."""

    entry: str
    contract: str
    name: str
    selector: str  # 8 hex digits, `fallback` or `receive`
    key: str  # the same wherever the same code runs
    has_candidates: bool


class SourceLines(NamedTuple):
    name: str
    starts: list[int]


@dataclass(frozen=True)
class TracedEntry:
    files: dict[int, SourceLines]
    traces: dict[tuple[str, str], bytes]  # pickled one by one: most readers want only a few

    def trace(self, function: Function) -> Trace:
        trace: Trace = pickle.loads(self.traces[function.contract, function.selector])
        return trace

    def lines(self, where: Span) -> range:
        starts = self.files[where.file].starts
        return range(bisect_right(starts, where.start), bisect_right(starts, where.end - 1) + 1)


@dataclass(frozen=True)
class Functions:
    """A cache in the work folder. Delete its `functions/` to trace again."""

    work: Path

    @property
    def journal(self) -> Path:
        return self.work / "functions" / "journal.jsonl"

    def __iter__(self) -> Iterator[Function]:
        if not self.journal.exists():
            raise ScanError(f"{self.work} has no traced functions; run `sc-mlscan-train functions` first")
        return (
            Function(row["id"], *fields) for row in read_journal(self.journal) for fields in row["functions"]
        )

    def store(self, entry: str, traced: TracedEntry) -> None:
        self._path(entry).write_bytes(zstandard.compress(pickle.dumps(traced)))

    def load(self, entry: str) -> TracedEntry:
        return _load(self._path(entry))

    def traces(self, functions: Iterable[Function]) -> Iterator[Trace]:
        """Fastest when the functions of one entry come together."""
        return (self.load(function.entry).trace(function) for function in functions)

    def _path(self, entry: str) -> Path:
        return self.work / "functions" / f"{sha256(entry.encode()).hexdigest()[:24]}.pickle.zst"


@lru_cache(maxsize=4)
def _load(path: Path) -> TracedEntry:
    traced: TracedEntry = pickle.loads(zstandard.decompress(path.read_bytes()))
    return traced

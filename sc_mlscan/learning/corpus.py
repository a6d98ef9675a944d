"""The compiled corpus in a work folder. It can be read while a stage is still adding to it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

import orjson
import zstandard

from sc_mlscan.bulk.runner import read_journal
from sc_mlscan.compilation import Compilation, SourceFile
from sc_mlscan.errors import ScanError
from sc_mlscan.solidity.ast import Node, span


@dataclass(frozen=True)
class Entry:
    """One compiled contract, or an edited variant of one."""

    id: str
    dataset: str
    family: str
    split: str
    solc: str
    rank: int  # its place in the corpus's order; any prefix is varied
    has_deployed: bool = False
    bugs: list[dict[str, Any]] = field(default_factory=list)  # audit findings: category, path, lines
    parent: str | None = None  # the entry that a variant was made from
    edits: list[dict[str, Any]] = field(default_factory=list)


@dataclass(frozen=True)
class Corpus:
    work: Path

    def journal(self, stage: str) -> Path:
        return self.work / "corpus" / f"{stage}.jsonl"

    def entries(self) -> list[Entry]:
        """The contracts that compiled, in the corpus's order."""
        if not self.journal("compiled").exists():
            raise ScanError(f"{self.work} holds no corpus; run `sc-mlscan-train corpus` first")
        rows = read_journal(self.journal("compiled"))
        return sorted((Entry(**row) for row in rows if "error" not in row), key=lambda entry: entry.rank)

    def variants(self) -> list[Entry]:
        """What holds the minimal pairs: edited copies, and written twins, whose sound side has no parent."""
        rows = (row for stage in ("pairs", "twins") for row in read_journal(self.journal(stage)))
        return [Entry(**variant) for row in rows for variant in row["variants"]]

    def failures(self) -> Iterator[tuple[str, str]]:
        """Each contract that would not compile, with the compiler's message."""
        return ((row["id"], row["error"]) for row in read_journal(self.journal("compiled")) if "error" in row)

    def sources(self, entry_id: str) -> dict[str, str]:
        """Exactly what was compiled, by source unit name."""
        sources: dict[str, str] = self._read(entry_id, "sources")["sources"]
        return sources

    def deployed(self, entry_id: str) -> str | None:
        """The runtime code from the chain, where the input had it."""
        code: str | None = self._read(entry_id, "sources")["deployed"]
        return code

    def load(self, entry: Entry) -> Compilation:
        sources = self.sources(entry.id)
        files = {
            span(ast).file: SourceFile(name, Path("/", name), sources[name].encode(), ast, reported=True)
            for name, ast in self._read(entry.id, "asts").items()
        }
        return Compilation(entry.solc, files)

    def store_sources(self, entry_id: str, sources: Mapping[str, str], deployed: str | None = None) -> None:
        self._write(entry_id, "sources", {"sources": sources, "deployed": deployed})

    def store_asts(self, entry_id: str, asts: Mapping[str, Node]) -> None:
        self._write(entry_id, "asts", asts)

    def _path(self, entry_id: str, part: str) -> Path:
        return self.work / "corpus" / part / f"{sha256(entry_id.encode()).hexdigest()[:24]}.json.zst"

    def _read(self, entry_id: str, part: str) -> Any:
        return orjson.loads(zstandard.decompress(self._path(entry_id, part).read_bytes()))

    def _write(self, entry_id: str, part: str, value: object) -> None:
        # A journal names an entry only after its files are whole, so a kill here loses nothing.
        path = self._path(entry_id, part)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(zstandard.compress(orjson.dumps(value)))

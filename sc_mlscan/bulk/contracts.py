"""Streaming a corpus: the files below a folder, or the rows of a JSON Lines file."""

import codecs
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, Any

import orjson
import zstandard

from sc_mlscan.bulk.tally import Tally
from sc_mlscan.errors import ScanError
from sc_mlscan.project.plan import BYTECODE_SUFFIXES
from sc_mlscan.report.escaping import printable

STDIN = Path("-")
_LONGEST_LINE = 50_000_000


@dataclass(frozen=True)
class Contract:
    """A file's name within `folder`, or a `row`, or the `error` that kept it from being read."""

    id: str
    folder: Path | None = None
    row: dict[str, Any] = field(default_factory=dict)
    error: str = ""


class _Decompressed(io.RawIOBase):
    """zstandard's own reader ends a file that was cut short as if it were whole."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._pending = file, io.BytesIO()
        self._frame = zstandard.ZstdDecompressor().decompressobj()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (count := self._pending.readinto(buffer)):
            data = self._frame.unused_data or self._file.read(4096)  # little, as it may grow 30,000-fold
            if self._frame.eof:
                if not data:
                    break
                self._frame = zstandard.ZstdDecompressor().decompressobj()
            elif not data:
                raise zstandard.ZstdError("the file is cut short")
            self._pending = io.BytesIO(self._frame.decompress(data))
        return count

    def close(self) -> None:
        self._file.close()
        super().close()


def read_contracts(path: Path) -> Iterator[Contract]:
    if path != STDIN and path.is_dir():
        return _files(path.absolute(), "")
    try:
        file = sys.stdin.buffer if path == STDIN else path.open("rb")
    except OSError as error:
        raise ScanError(f"cannot read {path}: {error.strerror}") from error
    if path.suffix == ".zst":
        return _with_distinct_ids(_rows(io.BufferedReader(_Decompressed(file)), path))
    return _with_distinct_ids(_rows(file, path))


def _files(folder: Path, prefix: str) -> Iterator[Contract]:
    """Unsorted, since one folder may hold millions."""
    try:
        with os.scandir(folder / prefix) as entries:
            for entry in entries:
                name = prefix + entry.name
                if entry.is_dir(follow_symlinks=False):
                    yield from _files(folder, f"{name}/")
                elif name.lower().endswith((".sol", *BYTECODE_SUFFIXES)):
                    error = "its name is not printable UTF-8; rename it" * (printable(name) != name)
                    yield Contract(printable(name), folder, error=error)
    except OSError as error:
        yield Contract(printable(prefix or "."), error=f"cannot list the folder: {error.strerror}")


def _rows(file: IO[bytes], path: Path) -> Iterator[Contract]:
    try:
        with file:
            for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b""), 1):
                if len(line) == _LONGEST_LINE and not line.endswith(b"\n"):
                    while line and not line.endswith(b"\n"):
                        line = file.readline(_LONGEST_LINE)
                    yield Contract(f"line {number}", error=f"longer than {_LONGEST_LINE // 10**6} MB")
                elif line := line.removeprefix(codecs.BOM_UTF8).strip():
                    yield _parsed(line, f"line {number}")
    except (OSError, zstandard.ZstdError) as error:
        raise ScanError(f"cannot read {path}: {error}") from error


def _parsed(line: bytes, place: str) -> Contract:
    try:
        row = orjson.loads(line)
    except ValueError as error:
        return Contract(place, error=f"not a line of JSON in UTF-8: {error}")
    if not isinstance(row, dict):
        return Contract(place, error="not a JSON object")
    name = next((row[key] for key in ("id", "address") if row.get(key) not in (None, "")), place)
    return Contract(str(name), row=row)


def _with_distinct_ids(contracts: Iterable[Contract]) -> Iterator[Contract]:
    """One address may hold different code on two chains, and a resumed run knows rows only by their ids."""
    with closing(Tally()) as seen:
        for contract in contracts:
            name = contract.id
            while earlier := seen[name]:
                seen.add(name)
                name = f"{name}#{earlier + 1}"
            seen.add(name)
            yield replace(contract, id=name)

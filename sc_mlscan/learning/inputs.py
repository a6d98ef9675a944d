"""Reading what there is to learn from: folders of .sol files, JSON Lines and CSV."""

import csv
import posixpath
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TextIO

import orjson
import zstandard

from sc_mlscan.compiler.directives import read_directives
from sc_mlscan.compiler.releases import allows
from sc_mlscan.errors import ScanError

# One release for each minor, so that a few long-lived compilers serve the whole corpus.
RELEASES = ("0.4.26", "0.5.17", "0.6.12", "0.7.6", "0.8.28")
SINGLE_SOURCE = "main.sol"  # the source unit of a row that has one `source`

_PRAGMA = re.compile(r"pragma\s+solidity\b([\d\s.^~<>=|*xv-]*);")
_MOST_PATCHES = 40
_LICENCE_TAG = "SPDX-License-Identifier"


@dataclass(frozen=True)
class Contract:
    id: str
    dataset: str
    sources: dict[str, str]
    deployed: str | None = None
    solc: str | None = None
    bugs: list[dict[str, Any]] = field(default_factory=list)


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    opener = zstandard.open if path.suffix == ".zst" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig", errors="replace", newline="") as text:
            yield text
    except (OSError, zstandard.ZstdError) as error:
        raise ScanError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from error


def read_table(path: Path, columns: Sequence[str]) -> Iterator[dict[str, str]]:
    with open_text(path) as text:
        rows = csv.DictReader(text, restval="")
        if missing := [name for name in columns if name not in (rows.fieldnames or ())]:
            raise ScanError(
                f"{path}: the first line must name the comma-separated columns {', '.join(missing)}"
            )
        yield from ({name: row[name].strip() for name in columns} for row in rows)


def read_contracts(path: Path) -> Iterator[Contract]:
    dataset = path.resolve().name.split(".")[0]
    if path.is_dir():
        for file in filter(Path.is_file, sorted(path.rglob("*.sol"))):
            name = file.relative_to(path).as_posix()
            yield Contract(f"{dataset}/{name}", dataset, _with_imports(path, name))
        return
    with open_text(path) as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                yield _parse_row(line, dataset, f"{path}:{number}")


def _with_imports(folder: Path, name: str) -> dict[str, str]:
    """A file, and the Solidity files inside the folder that it imports. The compiler names any other."""
    sources: dict[str, str] = {}
    pending = [name]
    while pending:
        name = pending.pop()
        file = folder / name
        inside = file.resolve().is_relative_to(folder.resolve())
        if name not in sources and (not sources or (inside and file.suffix == ".sol" and file.is_file())):
            with open_text(file) as text:
                sources[name] = text.read()
            for path, _ in read_directives(sources[name].encode()).imports:
                base = posixpath.dirname(name) if path.startswith(".") else ""
                pending.append(posixpath.normpath(posixpath.join(base, path)))
    return sources


def _parse_row(line: str, dataset: str, place: str) -> Contract:
    try:
        row = orjson.loads(line)
        contract = Contract(
            row.get("id") or row["address"],
            dataset,
            row.get("sources") or {SINGLE_SOURCE: row["source"]},
            row.get("deployed"),
            row.get("solc"),
            row.get("bugs", []),
        )
        if not all(isinstance(text, str) for text in (contract.id, *contract.sources.values())):
            raise ValueError("not text")
        return contract
    except (ValueError, KeyError, AttributeError) as error:
        raise ScanError(
            f"{place}: expected a JSON object with `address` and `source`, or `id` and `sources`"
        ) from error


def releases_for(contract: Contract) -> list[str]:
    """The releases to try, oldest first: those whose minor the contract's pragmas allow."""
    pragmas = {text for source in contract.sources.values() for text in _PRAGMA.findall(source)}
    ranges = {contract.solc} if contract.solc else pragmas
    return [release for release in RELEASES if all(_allows_minor(text, release) for text in ranges)] or [
        *RELEASES
    ]


@cache
def _allows_minor(pragma: str, release: str) -> bool:
    return any(allows(pragma, f"{release[:3]}.{patch}") for patch in range(_MOST_PATCHES))


def unpinned(source: str) -> str:
    """The source without what ties it to one release. Every byte keeps its offset and its line."""
    source = source.replace(_LICENCE_TAG, " " * len(_LICENCE_TAG))
    return _PRAGMA.sub(lambda match: re.sub(r"[^\r\n]", " ", match[0]), source)

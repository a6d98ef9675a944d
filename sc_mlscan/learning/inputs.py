"""Reading contracts to learn from: a folder of .sol files, or JSON Lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TextIO

import orjson
import zstandard
from semantic_version import NpmSpec, Version

from sc_mlscan.errors import ScanError

# One release for each minor, so that a few long-lived compilers serve the whole corpus.
RELEASES = ("0.4.26", "0.5.17", "0.6.12", "0.7.6", "0.8.28")
SINGLE_SOURCE = "main.sol"  # the source unit of a row that has one `source`

_PRAGMA = re.compile(r"pragma\s+solidity\b([\d\s.^~<>=|*xv-]*);")
_LICENCE_TAG = "SPDX-License-Identifier"


@dataclass(frozen=True)
class Contract:
    id: str
    dataset: str
    sources: dict[str, str]
    deployed: str | None = None
    solc: str | None = None
    bugs: list[dict[str, Any]] = field(default_factory=list)


def open_text(path: Path) -> TextIO:
    opener = zstandard.open if path.suffix == ".zst" else open
    try:
        text: TextIO = opener(path, "rt", encoding="utf-8-sig", errors="replace", newline="")
    except OSError as error:
        raise ScanError(f"cannot read {path}: {error.strerror}") from error
    return text


def read_contracts(path: Path) -> Iterator[Contract]:
    dataset = path.resolve().name.split(".")[0]
    if path.is_dir():
        for file in sorted(path.rglob("*.sol")):
            if file.is_file():
                name = file.relative_to(path).as_posix()
                with open_text(file) as text:
                    yield Contract(f"{dataset}/{name}", dataset, {name: text.read()})
        return
    with open_text(path) as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                yield _parse_row(line, dataset, f"{path}:{number}")


def _parse_row(line: str, dataset: str, place: str) -> Contract:
    try:
        row = orjson.loads(line)
        return Contract(
            row.get("id") or row["address"],
            dataset,
            row.get("sources") or {SINGLE_SOURCE: row["source"]},
            row.get("deployed"),
            row.get("solc"),
            row.get("bugs", []),
        )
    except (ValueError, KeyError, AttributeError) as error:
        raise ScanError(
            f"{place}: expected a JSON object with `address` and `source`, or `id` and `sources`"
        ) from error


def releases_for(contract: Contract) -> list[str]:
    """The releases to try, oldest first: those whose minor the contract's pragmas allow."""
    ranges = {contract.solc} if contract.solc else _pragma_ranges(contract)
    allowed = [release for release in RELEASES if all(_allows(text, release[:3]) for text in ranges)]
    return allowed or list(RELEASES)


def _pragma_ranges(contract: Contract) -> set[str]:
    return {text for source in contract.sources.values() for text in _PRAGMA.findall(source)}


@cache
def _allows(text: str, minor: str) -> bool:
    try:
        spec = NpmSpec(
            " ".join(re.findall(r"[\^~<>=]*[\d.*x]+|\|\||-", re.sub(r"(?<=[\^~<>=])\s+", "", text)))
        )
    except ValueError:
        return True
    return any(Version(f"{minor}.{patch}") in spec for patch in range(40))


def unpinned(source: str) -> str:
    """The source without what ties it to one release. Every byte keeps its offset and its line."""
    source = source.replace(_LICENCE_TAG, " " * len(_LICENCE_TAG))
    return _PRAGMA.sub(lambda match: re.sub(r"[^\r\n]", " ", match[0]), source)

"""What detectors are given to read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from sc_mlscan.solidity.ast import Node


@dataclass(frozen=True)
class SourceFile:
    name: str  # the compiler's source unit name
    path: Path  # absolute
    content: bytes  # exactly what was compiled, so AST offsets index it
    ast: Node
    reported: bool  # false for dependencies, tests and scripts that the user did not name


@dataclass(frozen=True)
class RuntimeCode:
    source: str  # a SourceFile's name
    contract: str
    hex: str  # as solc wrote it, library placeholders included
    source_map: str  # still delta-compressed
    selectors: Mapping[str, str]  # signature -> 8 hex digits


@dataclass(frozen=True)
class Compilation:
    """One run of one compiler, shared by every plugin."""

    solc_version: str
    sources: Mapping[int, SourceFile]  # by the index used in AST spans and source maps
    runtime_codes: tuple[RuntimeCode, ...] = ()

    def with_code(self, codes: Iterable[RuntimeCode]) -> "Compilation":
        """The same, with those of `codes` that belong to its reported files."""
        reported = {source.name for source in self.sources.values() if source.reported}
        own = (code for code in codes if code.source in reported)
        return replace(self, runtime_codes=tuple(sorted(own, key=lambda code: (code.source, code.contract))))


@dataclass(frozen=True)
class BytecodeFile:
    """A .hex or .bin target, as saved."""

    path: Path
    content: bytes


@dataclass(frozen=True)
class Problem:
    """Why a file, or the code of one of its contracts, cannot be scanned."""

    stage: Literal["compile", "codegen"]
    path: Path  # absolute
    message: str  # starts with the place
    transient: bool = False  # a time-out, crash or failed download: another run may succeed

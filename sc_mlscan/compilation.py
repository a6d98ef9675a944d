"""What detectors are given to read."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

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


@dataclass(frozen=True)
class BytecodeFile:
    """A .hex or .bin target, as saved."""

    path: Path
    content: bytes

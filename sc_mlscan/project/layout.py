"""What sc-mlscan needs to know about a project, whichever framework it uses."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import orjson

from sc_mlscan.compiler.remappings import Remapping, parse_remapping
from sc_mlscan.compiler.standard_json import Json
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import relative_name

MAX_FILE_BYTES = 10_000_000
TEST_FOLDERS = frozenset(("test", "tests"))


class CompilerChoice(NamedTuple):
    version: str | None  # None leaves it to the pragmas
    settings: Json


class Override(NamedTuple):
    """Other settings, or another release, for the files that match."""

    matches: Callable[[str], bool]  # given a source unit name
    choice: CompilerChoice


@dataclass(eq=False)
class Project:
    root: Path
    framework: str = ""  # "foundry", "hardhat", or nothing for loose files
    sources: list[Path] = field(default_factory=list)
    tooling: list[Path] = field(default_factory=list)  # tests and scripts
    libraries: list[Path] = field(default_factory=list)
    include_paths: list[Path] = field(default_factory=list)
    skips: Callable[[str], bool] = lambda name: False
    remappings: list[Remapping] = field(default_factory=list)  # of equal ones, the last wins
    # Found by walking the libraries, so only asked for when needed; given an import's first segment.
    detected_remappings: Callable[[str], list[Remapping]] = lambda package: []
    # The first that the pragmas allow.
    compilers: list[CompilerChoice] = field(default_factory=lambda: [CompilerChoice(None, {})])
    overrides: list[Override] = field(default_factory=list)

    def name(self, path: Path) -> str:
        """A file's source unit name."""
        return path.as_posix().removeprefix(self.root.as_posix().rstrip("/") + "/")

    def is_dependency(self, path: Path) -> bool:
        if "node_modules" in self.name(path).split("/"):
            return True
        # The innermost folder decides: sources may lie inside a library folder, and the other way round.
        home = [*self.sources, self.root] if self.framework else []
        folders = {**dict.fromkeys(self.libraries, True), **dict.fromkeys(home, False)}
        return next(
            (folders[each] for each in (path, *path.parents) if each in folders), bool(self.framework)
        )

    def is_tooling(self, path: Path, below: Path | None = None) -> bool:
        """A test, a script or a file that the project skips. Folder names count from `below` down."""
        below = below or self.root
        folders = path.relative_to(below).parts if path.is_relative_to(below) else ()
        return (
            path.name.endswith((".t.sol", ".s.sol"))
            or not TEST_FOLDERS.isdisjoint(folders)
            or any(path.is_relative_to(folder) for folder in self.tooling if folder not in self.sources)
            or self.skips(self.name(path))
        )


def real_path(path: Path) -> Path:
    """Like `Path.resolve`, but a loop of links is not an error."""
    return Path(os.path.realpath(path))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_FILE_BYTES:
                raise ScanError(
                    f"{relative_name(path)}: larger than the limit of {MAX_FILE_BYTES // 10**6} MB"
                )
            return file.read()
    except OSError as error:
        raise ScanError(f"{relative_name(path)}: {error.strerror}") from error


def read_text(path: Path) -> str:
    text = read_bytes(path).decode("utf-8-sig", errors="replace")
    if "\0" in text[:100]:
        raise ScanError(f"{relative_name(path)}: not UTF-8 text; save it as UTF-8")
    return text


def read_remappings(folder: Path) -> list[Remapping]:
    """From the folder's remappings.txt, if it has one."""
    path = folder / "remappings.txt"
    if not os.path.isfile(path):
        return []
    if real_path(path).suffix != ".txt":  # an error would quote a line of whatever it leads to
        raise ScanError(f"{relative_name(path)}: a link to something other than a .txt file")
    lines = enumerate(read_text(path).splitlines(), 1)
    return [
        parse_remapping(line, f"{relative_name(path)}#{number}")
        for number, line in lines
        if line.strip() and not line.lstrip().startswith("#")
    ]


def read_manifest(folder: Path) -> Json:
    """The folder's package.json; empty if there is none to read."""
    path = folder / "package.json"
    with suppress(ScanError, ValueError):
        if os.path.isfile(path) and isinstance(manifest := orjson.loads(read_text(path)), dict):
            return manifest
    return {}


def real_folders(root: Path, names: Iterable[str]) -> list[Path]:
    return [real_path(root / name) for name in names]

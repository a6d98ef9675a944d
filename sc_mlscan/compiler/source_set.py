"""The files that go to one compiler together."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import orjson

from sc_mlscan.compilation import Compilation
from sc_mlscan.compiler.directives import Directives
from sc_mlscan.compiler.releases import Release
from sc_mlscan.compiler.standard_json import Json
from sc_mlscan.finding import relative_name


@dataclass(frozen=True)
class Source:
    path: Path  # absolute, with links resolved
    content: bytes  # valid UTF-8 with no BOM
    directives: Directives
    imports: Mapping[str, str]  # the path as written -> the name of the source it means

    def place(self, offset: int) -> str:
        return f"{relative_name(self.path)}#{len((self.content[:offset] + b'.').splitlines())}"


def reach(starts: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> set[str]:
    seen = set(starts)
    pending = list(seen)
    while pending:
        for name in neighbours(pending.pop()):
            if name not in seen:
                seen.add(name)
                pending.append(name)
    return seen


class ImportGraph:
    def __init__(self, sources: Mapping[str, Source]) -> None:
        self._imports: dict[str, Iterable[str]] = defaultdict(tuple)
        self._importers: dict[str, list[str]] = defaultdict(list)
        for name, source in sources.items():
            self._imports[name] = source.imports.values()
            for imported in source.imports.values():
                self._importers[imported].append(name)

    def with_imports(self, names: Iterable[str]) -> set[str]:
        return reach(names, self._imports.__getitem__)

    def with_importers(self, names: Iterable[str]) -> set[str]:
        return reach(names, self._importers.__getitem__)


@dataclass(frozen=True)
class SourceSet:
    sources: Mapping[str, Source]  # by source unit name; every import is here
    reported: frozenset[str]
    release: Release
    settings: Json
    pinned: bool = False  # the user or the project chose the release, so no other is tried
    # Sources that `only` left out. solc still gets their names, so that the others keep their indices.
    omitted: frozenset[str] = frozenset()
    built: Compilation | None = None  # from --build
    # The project's own files that a commit's files only import. Plugins take them as reported, so that
    # a fault in one is placed where a whole scan places it, and its comments and baseline entry hold.
    background: frozenset[str] = frozenset()

    def only(self, names: Iterable[str]) -> "SourceSet":
        """The part that reports just these files."""
        reported = frozenset(names)
        kept = ImportGraph(self.sources).with_imports(reported)
        return replace(
            self,
            sources={name: source for name, source in self.sources.items() if name in kept},
            reported=reported,
            omitted=self.omitted | (self.sources.keys() - kept),
        )

    def deployables(self) -> list[tuple[str, str]]:
        """The source and name of each reported contract that has code of its own."""
        return [
            (name, contract.name)
            for name in sorted(self.reported)
            for contract in self.sources[name].directives.contracts
            if contract.deployable
        ]

    def digest(self) -> str:
        """Changes whenever compiling could give another result."""
        sources = {
            name: (repr(source.path), hashlib.sha256(source.content).hexdigest(), source.imports)
            for name, source in self.sources.items()
        }
        built = self.built and [code.hex for code in self.built.runtime_codes]
        roles = sorted(self.reported), sorted(self.background)
        facts = (sources, roles, repr(self.release), self.settings, self.pinned, built)
        return hashlib.sha256(orjson.dumps(facts, option=orjson.OPT_SORT_KEYS)).hexdigest()

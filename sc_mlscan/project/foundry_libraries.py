"""The remappings that forge adds by itself, from the layout and configuration of each library."""

import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from sc_mlscan.compiler.remappings import Remapping
from sc_mlscan.errors import ScanError
from sc_mlscan.project.foundry import Config
from sc_mlscan.project.layout import real_path

_SOURCE_FOLDERS = ("src", "contracts")
_LIBRARY_FOLDERS = ("lib", "node_modules")
_NOT_SEARCHED = ("test", "tests", "demo")
_MAX_DEPTH = 60


class _Package(NamedTuple):
    home: Path  # gives the remapping its name
    sources: Path  # and its target
    level: int  # how many library folders deep


class Detector:
    def __init__(self, config: Config, explicit: list[Remapping]) -> None:
        self._root = config.root
        self._libraries = [config.root / name for name in config.libs]
        self._explicit = explicit
        self._reserved = {"lib/", "src/", "contracts/"}
        self._reserved |= {
            f"{name}/" for name in (config.src, config.get("test", "test"), config.get("script", "script"))
        }
        self._by_package: dict[str | None, list[Remapping]] = {}

    def remappings(self, package: str | None) -> list[Remapping]:
        """Of node_modules, which is huge, only `package` is searched; None searches all of it."""
        if package not in self._by_package:
            found = list(self._outside_node_modules)
            for library in self._libraries:
                if library.name == "node_modules":
                    homes = [home for home in _folders(library) if package in (None, home.name)]
                    found += self._found(homes, in_node_modules=True)
            self._by_package[package] = self._choose(found)
        return self._by_package[package]

    @cached_property
    def _outside_node_modules(self) -> list[tuple[bool, Remapping]]:
        homes = [home for each in self._libraries if each.name != "node_modules" for home in _folders(each)]
        return self._found(homes, in_node_modules=False)

    def _found(self, homes: list[Path], in_node_modules: bool) -> list[tuple[bool, Remapping]]:
        """Each with whether it was guessed from the layout."""
        found = [(False, rule) for home in homes for rule in self._declared(home)]
        guessed: dict[str, Path] = {}
        links: set[Path] = set()
        for home in homes:
            for package in _search(home, home, 0, in_node_modules, links, _MAX_DEPTH):
                known = guessed.setdefault(package.home.name, package.sources)
                if (
                    len(package.sources.parts) < len(known.parts)
                    or package.sources.name == "src" != known.name
                ):
                    guessed[package.home.name] = package.sources
        return found + [
            (True, Remapping("", f"{name}/", self._target(path))) for name, path in guessed.items()
        ]

    def _declared(self, home: Path) -> Iterator[Remapping]:
        if not os.path.isfile(home / "foundry.toml"):
            return
        try:
            config = Config(home, own=False)
            rules, src = config.remappings, config.src
        except ScanError:
            return  # forge, too, passes over a library whose configuration it cannot read
        for rule in rules:
            yield rule._replace(target=self._target(home / rule.target))
        if src not in (*_SOURCE_FOLDERS, "lib"):
            yield Remapping("", f"{home.name}/", self._target(home / src))

    def _target(self, path: Path) -> str:
        name = (path.relative_to(self._root) if path.is_relative_to(self._root) else path).as_posix()
        return name if name.endswith(".sol") else f"{name}/"

    def _choose(self, found: list[tuple[bool, Remapping]]) -> list[Remapping]:
        """For each name the shortest target; a name under one that is already taken is dropped."""
        closest: dict[tuple[str, str], Remapping] = {}
        for _, rule in sorted(found, key=lambda item: (item[1].target.count("/"), item[0])):
            closest.setdefault((rule.context, rule.prefix), rule)
        taken = list(self._explicit)
        for _, rule in sorted(closest.items(), key=lambda item: (item[0][0], item[0][1])):
            shadowed = any(
                rule.prefix.startswith(old.prefix) and rule.context == old.context for old in taken
            )
            if not shadowed and rule.prefix not in self._reserved:
                taken.append(rule)
        return taken[len(self._explicit) :]


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((entry for entry in entries if entry.name[0] != "."), key=lambda entry: entry.name)
    except OSError:
        return []


def _is_folder(entry: os.DirEntry[str]) -> bool:
    return os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()


def _folders(folder: Path) -> list[Path]:
    return [Path(entry) for entry in _entries(folder) if _is_folder(entry)]


def _search(
    folder: Path, home: Path, level: int, in_node_modules: bool, links: set[Path], depth: int
) -> list[_Package]:
    """The packages at or below `folder`, which lies in the package `home`."""
    found: list[_Package] = []
    has_solidity = False
    for entry in _entries(folder) if depth else ():
        if not _is_folder(entry):
            has_solidity |= entry.name.endswith(".sol")
            continue
        child = Path(entry)
        if entry.is_symlink():
            target = real_path(child)
            if target in links or folder.is_relative_to(target):
                continue
            links.add(target)
        if entry.name in _LIBRARY_FOLDERS:
            found += _search(child, child, level + 1, in_node_modules, links, depth - 1)
        elif entry.name not in _NOT_SEARCHED:
            inner = child if folder == home and level and home.name in _LIBRARY_FOLDERS else home
            found += _search(child, inner, level, in_node_modules, links, depth - 1)

    own = [package for package in found if package.level == level]
    if has_solidity or sum(package.home == home for package in own) > 1:
        named_src = [package for package in found if package.sources.name == "src"]
        if len(named_src) == 1:
            return named_src
        sources = home if in_node_modules else folder
        nested = [package for package in found if package.level != level]
        if level and sources == home and home.name in (*_SOURCE_FOLDERS, *_LIBRARY_FOLDERS):
            return nested  # a folder such as src/lib is no package
        return [*nested, _Package(home, sources, level)]
    if own and own[0].sources.is_relative_to(own[0].home):
        found[found.index(own[0])] = own[0]._replace(sources=_widened(own[0], home))
    return found


def _widened(package: _Package, home: Path) -> Path:
    """Where a package's only branch of Solidity is imported from: its source folder, or else its top."""
    steps = package.sources.relative_to(package.home).parts
    if len(steps) > 1 and (steps[-1] == "contracts" or steps[-2:] == ("contracts", "src")):
        return home
    inner = [package.sources, *package.sources.parents][: len(steps)]
    top = package.home.parent if package.level and steps else package.home  # odd, but forge's answer
    return next((folder for folder in inner if folder.name in _SOURCE_FOLDERS), top)

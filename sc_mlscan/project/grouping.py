"""Sharing a project's files out among as few compilers as will do."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

import orjson

from sc_mlscan.compilation import Problem
from sc_mlscan.compiler import releases
from sc_mlscan.compiler.releases import Release
from sc_mlscan.compiler.source_set import ImportGraph, Source, SourceSet
from sc_mlscan.compiler.standard_json import Json
from sc_mlscan.project.layout import CompilerChoice, Project


@dataclass
class _Group:
    release: Release
    settings: Json
    pinned: bool
    roots: list[str] = field(default_factory=list)


class Grouper:
    def __init__(self, project: Project, sources: Mapping[str, Source], forced: Release | None) -> None:
        self._project, self._sources, self._forced = project, sources, forced
        self._graph = ImportGraph(sources)
        self._groups: dict[tuple[Release, bytes, bool], _Group] = {}
        holders = defaultdict(list)
        for name, source in sources.items():
            for pragma in source.directives.pragmas:
                holders[pragma.text].append(name)
        self._pragmas: dict[str, set[str]] = defaultdict(set)  # a file's own and its imports'
        for text, names in holders.items():
            for name in self._graph.with_importers(names):
                self._pragmas[name].add(text)
        self._overrides: dict[str, CompilerChoice] = {}
        for override in project.overrides:
            matched = set(filter(override.matches, sources))
            # Foundry's restrictions pass to a file's importers; Hardhat's overrides do not.
            for name in self._graph.with_importers(matched) if project.framework == "foundry" else matched:
                self._overrides[name] = override.choice

    def group(self, targets: set[str], own: set[str]) -> tuple[list[SourceSet], dict[Problem, list[str]]]:
        """Imported files that are in `own` are reported too. Each problem comes with its targets."""
        alike = defaultdict(list)
        for name in sorted(targets):
            alike[frozenset(self._pragmas[name]), id(self._overrides.get(name))].append(name)
        problems = defaultdict(list)
        # The choosiest first, so that files which take almost any release can join them.
        for (pragmas, _), names in sorted(alike.items(), key=lambda item: self._breadth(item[0][0])):
            if group := self._choose(pragmas, self._overrides.get(names[0])):
                group.roots += names
            else:
                for name in names:
                    problems[self._conflict(name)].append(name)
        return [self._source_set(group, targets | own) for group in self._groups.values()], problems

    def _breadth(self, pragmas: frozenset[str]) -> int:
        if self._forced or any(
            c.version and releases.allows_all(pragmas, c.version) for c in self._project.compilers
        ):
            return 0
        return sum(releases.allows_all(pragmas, version) for version in releases.KNOWN)

    def _choose(self, pragmas: frozenset[str], override: CompilerChoice | None) -> _Group | None:
        choices = [override] if override else self._project.compilers
        allowed = [each for each in choices if each.version and releases.allows_all(pragmas, each.version)]
        version, settings = (allowed or choices)[0]
        if self._forced:
            release = self._forced
            if not releases.allows_all(pragmas, release.version):
                return None
        elif allowed and version and releases.is_supported(version):
            release = Release(version)
        else:
            in_use = [
                each.version for each, _, _ in self._groups if releases.allows_all(pragmas, each.version)
            ]
            ranked = sorted(in_use, key=releases.as_tuple, reverse=True) or releases.candidates(pragmas)
            if not ranked:
                return None
            release = Release(ranked[0])
        pinned = bool(self._forced) or release.version == version
        key = (release, orjson.dumps(settings, default=str), pinned)
        return self._groups.setdefault(key, _Group(release, orjson.loads(key[1]), pinned))

    def _source_set(self, group: _Group, reported: set[str]) -> SourceSet:
        names = self._graph.with_imports(group.roots)
        sources = {name: self._sources[name] for name in sorted(names)}
        return SourceSet(sources, frozenset(names & reported), group.release, group.settings, group.pinned)

    def _conflict(self, name: str) -> Problem:
        """Names the one pragma at fault, or else those that cannot hold together."""
        places: dict[str, tuple[Source, str]] = {}
        for each in (name, *sorted(self._graph.with_imports([name]))):
            source = self._sources[each]
            for text, offset in source.directives.pragmas:
                places.setdefault(text, (source, source.place(offset)))
        forced = self._forced

        def possible(texts: set[str]) -> bool:
            return (
                releases.allows_all(texts, forced.version)
                if forced
                else bool(releases.candidates(frozenset(texts)))
            )

        guilty = list(places)
        for text in reversed(places):
            if not possible(set(guilty) - {text}):
                guilty.remove(text)
        source, place = places[guilty[0]]
        pragma = f"`pragma solidity {guilty[0][:80]}`"
        if forced:
            chooser = "--solc" if forced.executable else "SOLC_VERSION"
            why = f"{pragma} does not allow solc {forced.version}, which {chooser} chose"
        elif guilty[1:]:
            others = " and ".join(f"`{text[:80]}` at {places[text][1]}" for text in guilty[1:])
            why = f"no release of solc satisfies both {pragma} and {others}"
        else:
            why = f"no release of solc from {releases.KNOWN[0]} to the newest 0.8 satisfies {pragma}"
        return Problem("compile", source.path, f"{place}: {why}")

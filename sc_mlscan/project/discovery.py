"""From targets on the command line to the Solidity files they mean, each in its project."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from sc_mlscan.compilation import Problem
from sc_mlscan.compiler.remappings import Remapping
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import relative_name
from sc_mlscan.project.layout import Project, real_folders, real_path

HARDHAT_CONFIGS = tuple(f"hardhat.config.{suffix}" for suffix in ("ts", "js", "cjs", "mjs", "cts", "mts"))
_LIBRARY_HOMES = ("lib", "libs", "vendor", "dependencies", "..")


def hardhat_config(folder: Path) -> Path | None:
    return next((folder / name for name in HARDHAT_CONFIGS if os.path.isfile(folder / name)), None)


def is_root(folder: Path) -> bool:
    return os.path.isfile(folder / "foundry.toml") or hardhat_config(folder) is not None


def project_root(path: Path | None = None) -> Path:
    """The nearest Foundry or Hardhat root at or above a path; without one, the working directory."""
    start = real_path(path or Path())
    return next(filter(is_root, (start, *start.parents)), Path.cwd())


class Projects:
    """Each project is read once."""

    def __init__(self, remappings: Sequence[Remapping]) -> None:
        self._remappings = remappings
        self._by_root: dict[Path, Project] = {}
        self._by_folder: dict[Path, Project] = {}
        self._loose = Project(
            Path.cwd(),
            libraries=real_folders(
                Path.cwd(), filter(_names_a_library, (rule.target for rule in remappings))
            ),
            remappings=list(remappings),
        )

    def of(self, folder: Path) -> Project:
        """The nearest project, unless it is a dependency of one further out."""
        if folder not in self._by_folder:
            above = (folder, *folder.parents)
            roots = list(filter(is_root, above))
            roots = roots or [each for each in above if os.path.isfile(each / "remappings.txt")][:1]
            self._by_folder[folder] = self._loose
            for root in reversed(roots):
                try:
                    project = self._by_folder[folder] = self._load(root)
                except ScanError:
                    if root == roots[0]:
                        del self._by_folder[folder]
                        raise
                    continue
                if project.is_dependency(folder):
                    break
        return self._by_folder[folder]

    def _load(self, root: Path) -> Project:
        if root not in self._by_root:
            from sc_mlscan.project import foundry, hardhat

            config = hardhat_config(root)
            if config and not os.path.isfile(root / "foundry.toml"):
                project = hardhat.load(config)
            else:
                project = foundry.load(root)
                if config:
                    project.sources += hardhat.load(config).sources
            project.remappings += [_from_working_directory(rule, root) for rule in self._remappings]
            self._by_root[root] = project
        return self._by_root[root]


def _names_a_library(target: str) -> bool:
    """A remapping may also be a short name for the user's own sources."""
    return Path(os.path.relpath(target or ".")).as_posix().partition("/")[0] in _LIBRARY_HOMES


def _from_working_directory(rule: Remapping, root: Path) -> Remapping:
    if root == Path.cwd() or not os.path.exists(rule.target):
        return rule
    return rule._replace(target=os.path.join(Path.cwd(), rule.target))  # noqa: PTH118 - keeps a final slash


class Walk:
    """Collects the files to scan under folders."""

    def __init__(self, projects: Projects) -> None:
        self.projects = projects
        self.files: dict[Path, Project] = {}
        self.left_out: set[Path] = set()
        self.problems: list[Problem] = []

    def add(self, named: Path) -> None:
        """A folder that is itself a test or dependency folder was asked for, and is taken whole."""
        owner = self.projects.of(named)
        with_tooling = owner.is_tooling(named) and named not in owner.sources
        with_dependencies = owner.is_dependency(named)
        pending, seen = [(named, owner)], set(named.parents)  # a link back up leads nowhere new
        while pending:
            folder, project = pending.pop()
            if (real := real_path(folder)) in seen:
                continue
            seen.add(real)
            try:
                if is_root(real):
                    folder, project = real, self.projects.of(real)
                entries = list(_contents(project, folder))
            except (ScanError, OSError) as error:
                why = (
                    f"{relative_name(folder)}: {error.strerror}" if isinstance(error, OSError) else str(error)
                )
                self.problems.append(Problem("compile", folder, why))
                continue
            for entry in entries:
                if entry.name == "node_modules" or (project.is_dependency(entry) and not with_dependencies):
                    continue
                if os.path.isdir(entry):
                    pending.append((entry, project))
                elif project.is_tooling(entry, named) and not with_tooling:
                    self.left_out.add(real_path(entry))
                else:
                    self.files[real_path(entry)] = project


def _contents(project: Project, folder: Path) -> Iterator[Path]:
    """Subfolders and .sol files; of a project's root, only its source folders."""
    sources = [each for each in project.sources if os.path.isdir(each)]
    if folder == project.root and sources and folder not in sources:
        yield from sources
        return
    with os.scandir(folder) as entries:
        for entry in sorted(entries, key=lambda entry: entry.name):
            if not entry.name.startswith(".") and (os.path.isdir(entry) or entry.name.endswith(".sol")):
                yield Path(entry)

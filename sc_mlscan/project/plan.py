"""From the command line's targets to what must be compiled. Unless asked to build, this runs nothing."""

import os
import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sc_mlscan.compilation import BytecodeFile, Problem
from sc_mlscan.compiler import native, releases, supply
from sc_mlscan.compiler.messages import with_losses
from sc_mlscan.compiler.releases import Release
from sc_mlscan.compiler.remappings import parse_remapping
from sc_mlscan.compiler.solc import time_limit
from sc_mlscan.compiler.source_set import ImportGraph, SourceSet
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import relative_name
from sc_mlscan.project.discovery import Projects, Walk, is_root, project_root
from sc_mlscan.project.grouping import Grouper
from sc_mlscan.project.heirs import with_heirs
from sc_mlscan.project.imports import Reader
from sc_mlscan.project.layout import Project, read_bytes, real_path

BYTECODE_SUFFIXES = (".hex", ".bin", ".bin-runtime")


@dataclass(frozen=True)
class Plan:
    source_sets: tuple[SourceSet, ...]
    bytecode_files: tuple[BytecodeFile, ...]
    problems: tuple[Problem, ...]
    left_out: int  # tests and scripts met among the sources


def plan_scan(
    targets: Sequence[Path],
    solc: str | None = None,
    remappings: Sequence[str] = (),
    build: bool = False,
    hook: bool = False,
) -> Plan:
    """With `hook`, the targets are changed files: the project's own are scanned, with their heirs."""
    supply.may_fetch(), time_limit()  # a bad setting is one message, not one for each file
    forced = _forced_release(solc)
    walk = Walk(Projects([parse_remapping(text, "--solc-remaps") for text in remappings]))
    bytecode_files = []
    for target in targets or [project_root()]:
        path = real_path(target)
        try:
            if path.suffix.lower() in BYTECODE_SUFFIXES and os.path.isfile(path):
                bytecode_files.append(BytecodeFile(path, read_bytes(path)))
            else:
                _add_target(walk, path, hook)
        except ScanError as error:
            walk.problems.append(Problem("compile", path, str(error)))
    by_project = defaultdict(list)
    for path, project in sorted(walk.files.items()):
        by_project[project].append(path)
    source_sets, problems = [], walk.problems
    for project, paths in by_project.items():
        sets, failures = _plan_project(walk.projects, project, paths, forced, build, hook)
        source_sets += sets
        problems += failures
    distinct = tuple({problem.message: problem for problem in problems}.values())
    left_out = len(walk.left_out - walk.files.keys())
    return Plan(tuple(source_sets), tuple(dict.fromkeys(bytecode_files)), distinct, left_out)


def _forced_release(solc: str | None) -> Release | None:
    if solc:
        found = shutil.which(solc)
        if found is None:
            raise ScanError(f"--solc: {solc} is not an executable file")
        executable = Path(found).absolute()
        release = Release(native.version_of(executable), executable)
    elif text := os.environ.get("SOLC_VERSION"):
        release = Release(releases.parse_version(text) or text)
    else:
        return None
    if not releases.is_supported(release.version):
        chooser, oldest = "--solc" if solc else "SOLC_VERSION", releases.KNOWN[0]
        raise ScanError(
            f"{chooser}: {release.version} is not a release of solc from {oldest} to the newest 0.8"
        )
    return release


def _add_target(walk: Walk, path: Path, hook: bool) -> None:
    shown = relative_name(path)
    if os.path.isdir(path):
        inside = Walk(walk.projects)
        inside.add(path)
        walk.files |= inside.files
        walk.left_out |= inside.left_out
        walk.problems += inside.problems
        if not inside.files and not inside.problems and not hook:
            only_tests = (
                " other than tests and scripts, which are scanned when named" if inside.left_out else ""
            )
            raise ScanError(f"{shown}: no Solidity files found{only_tests}")
    elif not os.path.exists(path):
        raise ScanError(
            f"{shown}: {'a loop of symbolic links' if path.is_symlink() else 'no such file or folder'}"
        )
    elif path.suffix != ".sol" or not os.path.isfile(path):
        raise ScanError(f"{shown}: not a Solidity file (.sol), a bytecode file (.hex, .bin) or a folder")
    else:
        project = walk.projects.of(path.parent)
        if hook and not _is_own(project, path):
            walk.left_out.add(path)
        else:
            walk.files[path] = project


def _is_own(project: Project, path: Path) -> bool:
    return not project.is_dependency(path) and not project.is_tooling(path)


def _plan_project(
    projects: Projects, project: Project, paths: list[Path], forced: Release | None, build: bool, hook: bool
) -> tuple[list[SourceSet], list[Problem]]:
    reader = Reader(project)
    reader.read(paths)
    targets = set(map(project.name, paths))
    if hook:
        everything = Walk(projects)
        everything.add(project.root)
        others = {project.name(path): path for path, home in everything.files.items() if home is project}
        reader.read(others.values())
        targets |= with_heirs(targets, reader.sources) & others.keys()
    sources = reader.sources
    own = {name for name, source in sources.items() if _is_own(project, source.path)}
    background = frozenset(own - targets if hook else ())
    own -= background
    if build and is_root(project.root):
        from sc_mlscan.project.build import build_project

        return build_project(project, targets, own)
    graph = ImportGraph(sources)
    losses = {
        problem: graph.with_importers([name]) & targets for name, problem in sorted(reader.problems.items())
    }
    source_sets, conflicts = Grouper(project, sources, forced).group(
        targets.difference(*losses.values()), own
    )
    problems = [
        with_losses(problem, [project.root / name for name in lost])
        for problem, lost in (*losses.items(), *conflicts.items())
        if lost
    ]
    source_sets = [replace(each, background=background.intersection(each.sources)) for each in source_sets]
    return source_sets, problems

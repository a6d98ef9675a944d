"""--build: the framework builds through crytic-compile. This runs the project's code and writes to it."""

import logging
import subprocess
from contextlib import chdir
from logging.handlers import BufferingHandler
from pathlib import Path

from crytic_compile import CompilationUnit, CryticCompile, InvalidCompilation
from crytic_compile.platform.foundry import Foundry
from crytic_compile.platform.hardhat import Hardhat

from sc_mlscan.compilation import Compilation, Problem, RuntimeCode, SourceFile
from sc_mlscan.compiler.directives import read_directives
from sc_mlscan.compiler.releases import Release
from sc_mlscan.compiler.source_set import Source, SourceSet
from sc_mlscan.errors import ScanError, describe
from sc_mlscan.finding import relative_name
from sc_mlscan.project.layout import Project, read_text, real_path
from sc_mlscan.solidity.ast import span


def build_project(
    project: Project, targets: set[str], own: set[str]
) -> tuple[list[SourceSet], list[Problem]]:
    paths = {project.root / name for name in targets}
    reported = paths | {project.root / name for name in own}
    try:
        with chdir(project.root):
            built = _build(project, with_tests=any(map(project.is_tooling, paths)))
        source_sets = [_source_set(project, unit, reported) for unit in built.compilation_units.values()]
    except ScanError as error:
        return [], [
            Problem("compile", project.root, f"{relative_name(project.root)}: {error}", transient=True)
        ]
    missing = paths - {source.path for each in source_sets for source in each.sources.values()}
    problems = [
        Problem("compile", path, f"{relative_name(path)}: not in the build") for path in sorted(missing)
    ]
    return [each for each in source_sets if each.reported], problems


def _build(project: Project, with_tests: bool) -> CryticCompile:
    # crytic-compile only logs a failed build, and goes on to read whatever an earlier one left.
    logger, errors = logging.getLogger("CryticCompile"), BufferingHandler(capacity=100)
    errors.setLevel(logging.ERROR)
    logger.addHandler(errors)
    logger.propagate, reasons = False, []
    try:
        if project.framework == "foundry":
            built = CryticCompile(Foundry(str(project.root)), foundry_compile_all="yes" if with_tests else "")
        else:  # its cleaning would also empty Hardhat's machine-wide cache of compilers
            built = CryticCompile(Hardhat(str(project.root)), skip_clean="yes")
    except (InvalidCompilation, OSError, KeyError, ValueError, subprocess.SubprocessError) as error:
        reasons.append(describe(error))
    finally:
        logger.removeHandler(errors)
        logger.propagate = True
    if reasons := [record.getMessage() for record in errors.buffer] or reasons:
        words = " ".join(reasons).replace("\nstdout:", "").replace("\nstderr:", "").split()
        raise ScanError(f"the build failed: {' '.join(words)[:1000]}")
    return built


def _source_set(project: Project, unit: CompilationUnit, reported: set[Path]) -> SourceSet:
    files, codes = {}, []
    for filename, built in unit.source_units.items() if unit.compiler_version.compiler == "solc" else ():
        path, name = real_path(Path(filename.absolute)), built.ast["absolutePath"]
        content = read_text(path).encode()
        if project.framework == "foundry":  # as forge hands it to the compiler
            content = content.replace(b"\r", b"")
        files[span(built.ast).file] = SourceFile(name, path, content, built.ast, path in reported)
        for contract, code in built.bytecodes_runtime.items():
            if code := code.removeprefix("0x"):
                selectors = {
                    signature: f"{number:08x}" for signature, number in built.hashes(contract).items()
                }
                codes.append(
                    RuntimeCode(name, contract, code, ";".join(built.srcmaps_runtime[contract]), selectors)
                )
    version = str(unit.compiler_version.version)
    return SourceSet(
        {
            file.name: Source(file.path, file.content, read_directives(file.content), {})
            for file in files.values()
        },
        frozenset(file.name for file in files.values() if file.reported),
        Release(version),
        settings={},
        built=Compilation(version, files).with_code(codes),
    )

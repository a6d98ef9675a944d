"""Real forge, Hardhat and libraries from npm, and a short way to plan and compile."""

import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from sc_mlscan.compiler.solc import Solc
from sc_mlscan.compiler.stages import compile_asts, generate_code
from sc_mlscan.compiler.store import compilers_folder
from sc_mlscan.project.plan import plan_scan


@pytest.fixture(scope="session")
def npm_install(pytestconfig):
    """The node_modules of a folder with these packages, kept between runs."""

    def install(*packages, scripts=False):
        folder = pytestconfig.cache.mkdir("+".join(packages).replace("/", "-"))
        if not (folder / "done").exists():
            options = [f"--prefix={folder}", f"--ignore-scripts={str(not scripts).lower()}"]
            subprocess.run([shutil.which("npm"), "install", *options, *packages], check=True, cwd=folder)
            (folder / "done").touch()
        return folder / "node_modules"

    return install


@pytest.fixture(scope="session")
def forge_folder(npm_install):
    (executable,) = npm_install("@foundry-rs/forge@1.7.1").glob("@foundry-rs/forge-*/bin/forge")
    executable.chmod(0o755)
    return executable.parent


@pytest.fixture
def native_solc(tmp_path):
    script = Path(__file__).parents[1] / "compiler" / "stand_in_solc.py"
    path = tmp_path / "solc"
    path.write_text(f'#!/bin/sh\n{shlex.join(map(str, (sys.executable, script, compilers_folder())))} "$@"\n')
    path.chmod(0o755)
    return path


@pytest.fixture(autouse=True)
def inside_project(project, monkeypatch):
    monkeypatch.chdir(project.root)
    monkeypatch.setenv("SOLC_VERSION", "0.8.28")
    for name in os.environ:
        if name.startswith(("FOUNDRY_", "DAPP_")):
            monkeypatch.delenv(name)


@dataclass
class Compiled:
    compilations: list
    codes: list
    problems: list

    @property
    def sources(self):
        return {source.name: source for each in self.compilations for source in each.sources.values()}

    @property
    def reported(self):
        return {name for name, source in self.sources.items() if source.reported}

    @property
    def messages(self):
        return [problem.message for problem in self.problems]

    @property
    def message(self):
        (only,) = self.messages
        return only


@pytest.fixture
def compiled():
    def compiled(*targets, code=False, **options):
        plan = plan_scan([Path(target) for target in targets], **options)
        result = Compiled([], [], list(plan.problems))
        for source_set in plan.source_sets:
            with Solc(source_set.release) as solc:
                compilations, problems = compile_asts(solc, source_set)
                codes, more = generate_code(solc, source_set) if code else ((), [])
            result.compilations += compilations
            result.codes += codes
            result.problems += problems + more
        return result

    return compiled


@pytest.fixture
def write(project):
    """Writes {name: text}. Solidity gets a first line with a pragma, unless it has one or is bytes."""

    def write(files):
        for name, text in files.items():
            bare = name.endswith(".sol") and isinstance(text, str) and "pragma" not in text
            project.write(name, f"pragma solidity ^0.8.0;\n{text}" if bare else text)

    return write


@pytest.fixture
def reported():
    """The files that a scan would report on, without compiling."""

    def reported(*targets, **options):
        plan = plan_scan([Path(target) for target in targets], **options)
        assert not plan.problems
        return {each.sources[name].path.name for each in plan.source_sets for name in each.reported}

    return reported

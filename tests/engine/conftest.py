import json
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[2]

PLUGIN_PRELUDE = """
import os, pathlib, time
from sc_mlscan.bug_class import BugClass
from sc_mlscan.detector import Detector, Needs
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import Assessment, Confidence, Gap, Impact
from sc_mlscan.hookspecs import Reporter, hookimpl
from sc_mlscan.solidity.ast import walk
from sc_mlscan.solidity.elements import Elements, ml_finding, selector_element

class Base(Detector):
    title = help = description = recommendation = "Sample"
    impact, confidence = Impact.MEDIUM, Confidence.HIGH

def functions(context):
    elements = Elements(context.compilation)
    nodes = (node for source in context.compilation.sources.values() for node in walk(source.ast))
    return [elements.function(node) for node in nodes if node["nodeType"] == "FunctionDefinition"]

def note(text):
    with open("notes.txt", "a") as notes:
        print(text, file=notes)

class Everything(Base):
    check = "everything"

    def detect(self, context):
        return [ml_finding(self, function, 0.9) for function in functions(context)]

@hookimpl
def sc_mlscan_detectors():
    return Base.__subclasses__()
"""

STAND_IN_SOLC = """
import json, sys
from sc_mlscan.compiler.solc import Solc

if "--version" in sys.argv:
    print("Version: 0.8.28+commit.7893614a")
else:
    with Solc("0.8.28") as solc:
        print(json.dumps(solc.compile(json.load(sys.stdin))))
"""


@pytest.fixture
def vault(project):
    """Vault.sol, where Slither finds one reentrancy and nothing else above informational."""
    return project.write("Vault.sol", (ROOT / "examples/reentrancy/Vulnerable.sol").read_text())


@pytest.fixture
def install_plugin(project, tmp_path):
    """Puts the plugin `sample` on the project's path, with the check `everything` and those in `code`."""
    site = tmp_path / "site"
    (site / "sample-1.0.dist-info").mkdir(parents=True)
    (site / "sample-1.0.dist-info/METADATA").write_text("Name: sample\nVersion: 1.0\n")
    (site / "sample-1.0.dist-info/entry_points.txt").write_text("[sc_mlscan]\nsample = sample\n")

    def install(code=""):
        (site / "sample.py").write_text(PLUGIN_PRELUDE + dedent(code))
        project.env["PYTHONPATH"] = str(site)

    return install


@pytest.fixture
def run_slither(project, tmp_path):
    """Runs Slither's own command on one file, with code generation, and gives its JSON."""
    solc = tmp_path / "solc"
    solc.write_text(f"#!{sys.executable}\n{STAND_IN_SOLC}")
    solc.chmod(0o755)

    def run(file, *arguments, **options):
        request = {"language": "Solidity", "sources": {file.name: {"content": file.read_text()}}}
        project.write("input.json", json.dumps(request))
        framework = ["--compile-force-framework", "solc-json", "--solc", solc]
        return project.scan("input.json", *framework, *arguments, program="slither", **options)

    return run


@pytest.fixture(scope="session")
def snapshot(tmp_path_factory):
    """A git repository of the working tree's installable files."""
    folder = tmp_path_factory.mktemp("snapshot")
    for name in ("sc_mlscan", "plugins"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, folder)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Snapshot"], ["tag", "snapshot"]):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return folder

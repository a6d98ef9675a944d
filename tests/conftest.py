"""Fixtures that drive the real command line and the real compiler."""

import json
import os
import signal
import subprocess
import sysconfig
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from hypothesis import settings

from sc_mlscan.compiler.solc import Solc
from sc_mlscan.compiler.standard_json import AST, AST_AND_CODE, errors_in, standard_input, to_compilation

SCRIPTS = Path(sysconfig.get_path("scripts"))

os.environ.setdefault("SC_MLSCAN_SOLC_SOURCE", "npm")
# A background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@dataclass
class Run:
    status: int
    stdout: str
    stderr: str

    @property
    def output(self):
        """Both streams, with wrapped lines joined."""
        return " ".join((self.stdout + self.stderr).split())

    @property
    def json(self):
        return json.loads(self.stdout)

    @property
    def findings(self):
        return self.json["results"].get("detectors", [])

    @property
    def checks(self):
        return {finding["check"] for finding in self.findings}


@dataclass
class Project:
    """A throwaway folder to scan."""

    root: Path
    env: dict = field(default_factory=dict)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def environment(self, extra=None):
        path = f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"
        return os.environ | {"PATH": path, "COLUMNS": "80"} | self.env | (extra or {})

    def run(self, *arguments, program="sc-mlscan", env=None, cwd="."):
        done = subprocess.run(
            [SCRIPTS / program, *map(str, arguments)],
            cwd=self.root / cwd,
            env=self.environment(env),
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return Run(done.returncode, done.stdout, done.stderr)

    def scan(self, *arguments, **options):
        return self.run(*arguments, "--json", "-", **options)


@pytest.fixture(scope="session", autouse=True)
def scan_cache(tmp_path_factory):
    """Tests neither read nor fill the user's cache of results."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SC_MLSCAN_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("SOLC_VERSION", raising=False)
        yield


@pytest.fixture
def project(tmp_path):
    root = tmp_path / "project"
    root.mkdir()
    return Project(root)


@pytest.fixture(scope="session")
def compile_source():
    """Compiles a source text, or a mapping of names to texts, into a Compilation."""
    compilers = {}

    def compile_source(sources, version="0.8.28", code=False, settings=None):
        if version not in compilers:
            compilers[version] = Solc(version)
        sources = {"Test.sol": sources} if isinstance(sources, str) else sources
        request = standard_input(sources, AST_AND_CODE if code else {"*": AST}, settings)
        output = compilers[version].compile(request)
        assert not errors_in(output), errors_in(output)
        return to_compilation(version, request, output)

    yield compile_source
    for compiler in compilers.values():
        compiler.close()

"""The compiler team's npm package `solc`, of which only the compiler itself is kept."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import orjson

from sc_mlscan.compiler.store import Program, fetched, install
from sc_mlscan.errors import ScanError

_SCRIPTS = Path(__file__).parent
# npm has no 0.4.12, and its 0.8.1 holds 0.8.0. worker.js presents the next release under that number.
_STAND_INS = {"0.4.12": "0.4.13", "0.8.1": "0.8.2"}
# The package numbered 0.8.7 holds another release's compiler.
_PACKAGES = _STAND_INS | {"0.8.7": "0.8.7-fixed"}


def installed() -> dict[str, Program]:
    if shutil.which("node") is None:
        return {}
    return {version: _program(version, folder) for version, folder in fetched("npm").items()}


def fetch(version: str) -> Program:
    _tool("node"), _tool("npm")
    return _program(version, install("npm", version, lambda folder, _: _download(version, folder)))


def published() -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        return set(orjson.loads(_npm(Path(folder), "view", "solc", "versions", "--json")))


def _program(version: str, folder: Path) -> Program:
    alias = (version, _STAND_INS[version]) if version in _STAND_INS else ()
    return Program((_tool("node"), str(_SCRIPTS / "worker.js"), str(folder), *alias), resident=True)


def _download(version: str, folder: Path) -> None:
    import tarfile

    _npm(folder, "pack", f"solc@{_PACKAGES.get(version, version)}")
    (package,) = folder.glob("*.tgz")
    with tarfile.open(package) as archive:
        member = archive.extractfile("package/soljson.js")
        assert member is not None
        (folder / "soljson.js").write_bytes(member.read())
    package.unlink()
    _run(folder, _tool("node"), str(_SCRIPTS / "unpack.js"))


def _npm(folder: Path, *arguments: str) -> str:
    # In an empty folder of its own, so that no scanned project's .npmrc chooses the registry.
    options = ("--ignore-scripts", "--loglevel=error", "--fetch-retries=0", f"--prefix={folder}")
    return _run(folder, _tool("npm"), *arguments, *options)


def _run(folder: Path, *command: str) -> str:
    try:
        result = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=600
        )
    except subprocess.TimeoutExpired as error:
        raise ScanError("no answer in 10 minutes") from error
    if result.returncode:
        lines = [line.removeprefix("npm error ").strip() for line in result.stderr.splitlines()]
        raise ScanError(", ".join(lines[:3]))
    return result.stdout


def _tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise ScanError(f"{name} is not installed")

"""Native builds: those on PATH, solc-select's, Foundry's, and ours from the compiler team's server."""

import os
import re
import shutil
import subprocess
from argparse import ArgumentTypeError
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sc_mlscan.compiler.store import Advance, Program, fetched, install
from sc_mlscan.errors import ScanError

if TYPE_CHECKING:
    from requests import Response

_EXECUTABLE = "solc.exe" if os.name == "nt" else "solc"


def program(executable: Path) -> Program:
    return Program((str(executable), "--standard-json"))


def version_of(executable: Path) -> str:
    try:
        answer = subprocess.run(
            [executable, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=60
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ScanError(f"cannot run {executable}: {getattr(error, 'strerror', error)}") from error
    if match := re.search(rb"Version: (\d+\.\d+\.\d+)", answer.stdout):
        return match[1].decode()
    raise ScanError(f"{executable} is not a working solc: it gave no version")


def installed() -> dict[str, Program]:
    from platformdirs import user_data_path

    homes = [Path.home(), *map(Path, filter(None, [os.environ.get("VIRTUAL_ENV")]))]
    stores = [Path.home() / ".svm", user_data_path("svm", appauthor=False, roaming=True)]
    stores += [home / ".solc-select" / "artifacts" for home in homes]
    found = {
        path.name.removeprefix("solc-"): path
        for store in stores
        for path in store.glob("*/solc-*[0-9]")
        if os.access(path, os.X_OK)  # not yet so while it is being downloaded
    }
    found |= {version: folder / _EXECUTABLE for version, folder in fetched("native").items()}
    found |= _on_path(shutil.which("solc"))
    return {version: program(path) for version, path in found.items()}


@cache
def _on_path(found: str | None) -> dict[str, Path]:
    if found is None or not Path(found).is_absolute():  # a relative one may be the scanned project's
        return {}
    executable = Path(found)
    try:
        # solc-select's wrapper is no compiler: it downloads one when run.
        if executable.stat().st_size < 500_000 and b"solc_select" in executable.read_bytes():
            return {}
        return {version_of(executable): executable}
    except (OSError, ScanError):
        return {}


def fetch(version: str) -> Program:
    return program(install("native", version, lambda *place: _download(version, *place)) / _EXECUTABLE)


def published() -> set[str]:
    return set(_builds(_server("")))


def _download(version: str, folder: Path, advance: Advance) -> None:
    import hashlib

    from requests import RequestException

    server = _server(version)
    build = _builds(server).get(version)
    if build is None:
        raise ScanError(f"{server} does not have it")
    executable, digest = folder / _EXECUTABLE, hashlib.sha256()
    with _get(f"{server}/{build['path']}") as response, executable.open("wb") as file:
        try:
            for chunk in response.iter_content(1 << 16):
                file.write(chunk)
                digest.update(chunk)
                advance(file.tell(), int(response.headers.get("Content-Length", 0)) or None)
        except RequestException as error:
            raise ScanError(f"the download from {server} broke off") from error
    if digest.hexdigest() != build.get("sha256", "").removeprefix("0x"):
        raise ScanError(f"the download from {server} does not match its checksum")
    executable.chmod(0o755)
    try:
        version_of(executable)
    except ScanError as error:
        raise ScanError("the build does not run on this machine") from error


def _server(version: str) -> str:
    if mirror := os.environ.get("SC_MLSCAN_SOLC_MIRROR"):
        return mirror.rstrip("/")
    from solc_select import solc_select, utils

    try:
        if solc_select.soliditylang_platform() != "linux-amd64" or utils.get_arch() == "amd64":
            return str(solc_select.get_url(version)[1]).removesuffix("/list.json")
    except ArgumentTypeError:  # solc-select's word for an unknown system
        pass
    raise ScanError("there is no build for this system")


def _builds(server: str) -> dict[str, dict[str, Any]]:
    from requests import RequestException

    try:
        builds = _get(f"{server}/list.json").json()["builds"]
        return {build["version"]: build for build in builds if "prerelease" not in build}
    except (RequestException, KeyError, TypeError) as error:
        raise ScanError(f"{server}/list.json is not a list of builds") from error


def _get(url: str) -> "Response":
    import requests

    try:
        response = requests.get(url, stream=True, timeout=(5, 30))
    except requests.RequestException as error:
        raise ScanError(f"cannot reach {url}") from error
    if not response.ok:
        raise ScanError(f"{url} answered {response.status_code}")
    return response

"""The compiler team's npm package `solc`, of which only the compiler itself is kept."""

import shutil
import subprocess
from pathlib import Path

from sc_mlscan.compiler.store import compilers_folder, install
from sc_mlscan.errors import ScanError

WORKER = Path(__file__).with_name("worker.js")


def fetch(version: str) -> Path:
    folder = compilers_folder() / f"npm-{version}"
    if not folder.exists():
        install(folder, f"solc {version} from npm", lambda staging: _download(version, staging))
    return folder


def _download(version: str, folder: Path) -> None:
    import tarfile

    _npm(folder, "pack", f"solc@{version}")
    (package,) = folder.glob("*.tgz")
    with tarfile.open(package) as archive:
        member = archive.extractfile("package/soljson.js")
        assert member is not None
        (folder / "soljson.js").write_bytes(member.read())
    package.unlink()


def _npm(folder: Path, *arguments: str) -> str:
    npm = shutil.which("npm")
    if npm is None:
        raise ScanError("npm is not installed")
    command = [npm, *arguments, "--ignore-scripts", "--loglevel=error", f"--prefix={folder}"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    if result.returncode:
        raise ScanError(" ".join(result.stderr.splitlines()[:2]))
    return result.stdout

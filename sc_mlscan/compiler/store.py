"""Where fetched compilers are kept."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from sc_mlscan.errors import ScanError


def compilers_folder() -> Path:
    if chosen := os.environ.get("SC_MLSCAN_SOLC_DIR"):
        return Path(chosen).absolute()
    from platformdirs import user_cache_path

    return user_cache_path("sc-mlscan", appauthor=False) / "solc"


def install(folder: Path, label: str, fill: Callable[[Path], None]) -> None:
    """Create `folder` with what `fill` writes. It appears whole or not at all, and one process does the work."""
    from filelock import FileLock
    from rich.console import Console

    console = Console(file=sys.stderr, markup=False, highlight=False)
    staging = folder.with_name(f"{folder.name}.part")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with console.status(f"Fetching {label}"), FileLock(folder.with_name(f"{folder.name}.lock")):
            if folder.exists():
                return
            if not console.is_terminal:
                console.print(f"Fetching {label}")
            shutil.rmtree(staging, ignore_errors=True)
            staging.mkdir()
            try:
                fill(staging)
                staging.rename(folder)
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise ScanError(f"cannot install {label} in {folder.parent}: {error}") from error

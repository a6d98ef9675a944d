"""Where fetched compilers are kept."""

import os
import shutil
import sys
import threading
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from sc_mlscan.errors import ScanError

Advance = Callable[[int, int | None], None]  # bytes so far, and in all

_display = threading.Lock()


class Program(NamedTuple):
    command: tuple[str, ...]
    resident: bool = False  # takes many inputs, in worker.js's framing


def compilers_folder() -> Path:
    if chosen := os.environ.get("SC_MLSCAN_SOLC_DIR"):
        return Path(chosen).absolute()
    from platformdirs import user_cache_path

    return user_cache_path("sc-mlscan", appauthor=False) / "solc"


def fetched(kind: str) -> dict[str, Path]:
    """The complete folders named `kind-VERSION`, by version."""
    folders = compilers_folder().glob(f"{kind}-*[0-9]")
    return {folder.name.removeprefix(f"{kind}-"): folder for folder in folders}


def install(kind: str, version: str, fill: Callable[[Path, Advance], None]) -> Path:
    """A folder holding what `fill` writes. It appears whole or not at all, and one process does the work."""
    from filelock import FileLock
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    folder = compilers_folder() / f"{kind}-{version}"
    staging = folder.with_name(f"{folder.name}.part")
    label = f"Fetching solc {version} ({kind})"
    console = Console(file=sys.stderr, highlight=False)
    columns = (label, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    progress = Progress(*columns, console=console, transient=True, redirect_stdout=False)
    task = progress.add_task(label, total=None)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with _display, progress if console.is_terminal else nullcontext(), FileLock(f"{folder}.lock"):
            if folder.exists():
                return folder
            if not console.is_terminal:
                console.print(label)
            shutil.rmtree(staging, ignore_errors=True)
            staging.mkdir()
            try:
                fill(staging, lambda done, total: progress.update(task, completed=done, total=total))
                staging.rename(folder)
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise ScanError(f"cannot write to {folder.parent}: {error.strerror or error}") from error
    return folder

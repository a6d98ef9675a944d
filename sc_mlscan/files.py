"""Writing files that are never seen half-written, and where cached ones go."""

import os
from pathlib import Path


def cache_folder() -> Path:
    if chosen := os.environ.get("SC_MLSCAN_CACHE_DIR"):
        return Path(chosen).absolute()
    from platformdirs import user_cache_path

    return user_cache_path("sc-mlscan", appauthor=False) / "scans"


def write_atomically(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():  # /dev/stdout or a pipe, which must not be replaced
        path.write_bytes(content)
        return
    # The name is replaced, never followed: a link in a scanned project cannot redirect a report.
    partial = path.with_name(f".{path.name}.{os.urandom(6).hex()}.part")
    try:
        with partial.open("xb") as file:
            file.write(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)

"""A bounded store of JSON values in the user's cache folder. Its only kind of failure is a miss."""

import hashlib
import os
import stat
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import orjson

from sc_mlscan.files import cache_folder, write_atomically

LIMIT_BYTES = 256 << 20
_SUFFIX = ".entry"


def key_of(*parts: object) -> str:
    """A hash of the parts, whose `repr` must say everything about them, and of the installed software."""
    return hashlib.sha256(ascii((_installation(), parts)).encode()).hexdigest()


def load(key: str) -> Any:
    """The stored value, or None if it is absent or damaged."""
    path = cache_folder() / f"{key}{_SUFFIX}"
    try:
        stored_key, value = orjson.loads(zlib.decompress(path.read_bytes()))  # zlib carries a checksum
    except (OSError, zlib.error, ValueError, TypeError):
        return None
    with suppress(OSError):
        path.touch()
    return value if stored_key == key else None


def store(key: str, value: object) -> None:
    with suppress(OSError, orjson.JSONEncodeError):
        folder = cache_folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # findings are undisclosed vulnerabilities
        write_atomically(folder / f"{key}{_SUFFIX}", zlib.compress(orjson.dumps([key, value]), 1))


def trim(limit_bytes: int = LIMIT_BYTES) -> None:
    """Delete the entries that were used longest ago, until the rest fit."""
    entries = []
    for path in cache_folder().glob(f"*{_SUFFIX}*"):  # with what a killed writer left behind
        with suppress(OSError):  # another scan may be trimming too
            status = path.stat()
            entries.append((status.st_mtime_ns, max(status.st_size, 4096), path))
    for _, size, path in sorted(entries, reverse=True):
        limit_bytes -= size
        if limit_bytes < 0:
            with suppress(OSError):
                path.unlink()


def folder_digest(folder: Path) -> str:
    """Of the files directly in a folder."""
    return _digest(sorted(str(path) for path in folder.iterdir() if path.is_file()))


@cache
def package_digest(module: str) -> str:
    """Of every file in the module's package, models included, since its version may stay the same."""
    package = sys.modules[module.partition(".")[0]]
    roots = getattr(package, "__path__", None) or [getattr(package, "__file__", None)]
    stamps = sorted(stamp for root in roots if root for stamp in _stamps(root))
    key = key_of("digest of", stamps)  # hashing a model takes too long to do on every run
    if (digest := load(key)) is None:
        store(key, digest := _digest(path for path, *_ in stamps))
    return str(digest)


def _digest(paths: Iterable[str]) -> str:
    digest = hashlib.sha256()
    for path in map(Path, paths):
        with suppress(OSError), path.open("rb") as file:
            digest.update(os.fsencode(path.name) + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()


def _stamps(path: str) -> Iterator[tuple[str, int, int]]:
    with suppress(OSError):
        status = os.stat(path)  # noqa: PTH116 - pathlib is several times slower, and every run comes here
        if not stat.S_ISDIR(status.st_mode):
            yield path, status.st_size, status.st_mtime_ns
            return
        for entry in os.scandir(path):
            if entry.name != "__pycache__":
                yield from _stamps(entry.path)


@cache
def _installation() -> str:
    """The names of the installed distributions' metadata folders hold their versions."""
    names: list[str] = []
    for folder in sys.path:
        with suppress(OSError):
            names += (entry.name for entry in os.scandir(folder) if entry.name.endswith(".dist-info"))
    return hashlib.sha256(ascii((sys.version, sorted(names))).encode()).hexdigest()

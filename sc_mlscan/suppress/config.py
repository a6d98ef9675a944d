"""slither.config.json. Only keys that choose findings are read: none that can run a program."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from sc_mlscan.detector import Detector
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import Impact

T = TypeVar("T")

_NAMES = ("slither.config.json", "slither.conf.json")
_FAIL_LEVELS = ("pedantic", "low", "medium", "high", "none")


@dataclass(frozen=True)
class Config:
    folder: Path = Path()  # where path patterns start
    detect: tuple[str, ...] = ()  # empty means all
    exclude: tuple[str, ...] = ()
    include: tuple[str, ...] = ()  # run in spite of `exclude` and `excluded_impacts`
    excluded_impacts: frozenset[Impact] = frozenset()
    filter_paths: tuple[re.Pattern[str], ...] = ()
    include_paths: tuple[re.Pattern[str], ...] = ()
    fail_on: str | None = None
    solc_remaps: tuple[str, ...] = ()
    triage_database: Path = Path("slither.db.json")

    def runs(self, detector: type[Detector]) -> bool:
        if self.detect:
            return detector.check in self.detect
        excluded = detector.check in self.exclude or detector.impact in self.excluded_impacts
        return detector.check in self.include or not excluded


def has_config(folder: Path) -> bool:
    return any((folder / name).is_file() for name in (*_NAMES, Config.triage_database))


def read_config(folder: Path) -> Config:
    """A folder without the file gives the defaults."""
    path = next((folder / name for name in _NAMES if (folder / name).is_file()), None)
    fields = read_json(path, dict) if path else {}

    def get(key: str, default: T) -> T:
        value = default if fields.get(key) is None else fields[key]
        if not isinstance(value, type(default)):
            kind = "true or false" if isinstance(default, bool) else "a string"
            raise ScanError(f'{path}: "{key}" must be {kind}')
        return value

    def text(key: str, separator: str = ",") -> str:
        value = fields.get(key)
        is_list = isinstance(value, list) and all(isinstance(item, str) for item in value)
        return separator.join(fields[key]) if is_list else get(key, "")

    def checks(key: str) -> tuple[str, ...]:
        return tuple(text(key).replace(",", " ").split())

    fail_on = get("fail_on", "").lower() or None
    if fail_on and fail_on not in _FAIL_LEVELS:
        raise ScanError(f'{path}: "fail_on" must be one of {", ".join(_FAIL_LEVELS)}')
    return Config(
        folder=folder,
        detect=() if checks("detectors_to_run") == ("all",) else checks("detectors_to_run"),
        exclude=checks("detectors_to_exclude"),
        include=checks("detectors_to_include"),
        excluded_impacts=frozenset(impact for impact in Impact if get(f"exclude_{impact.lower()}", False)),
        filter_paths=path_patterns(text("filter_paths"), f'{path}: "filter_paths"'),
        include_paths=path_patterns(text("include_paths"), f'{path}: "include_paths"'),
        fail_on=fail_on,
        solc_remaps=tuple(text("solc_remaps", " ").split()),
        triage_database=folder / (get("triage_database", "") or Config.triage_database),
    )


def path_patterns(text: str, origin: str) -> tuple[re.Pattern[str], ...]:
    """Regular expressions with commas between them. As in Slither, a leading `./` or `../` is dropped."""
    patterns = (re.sub(r"^(\.\.?/)+", "", part.strip()) for part in text.split(","))
    try:
        return tuple(re.compile(pattern) for pattern in patterns if pattern)
    except re.error as error:
        raise ScanError(f"{origin}: {error.pattern!r} is not a regular expression ({error})") from error


def read_json(path: Path, kind: type[T]) -> T:
    try:
        value: Any = json.loads(path.read_bytes())
    except OSError as error:
        raise ScanError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise ScanError(f"{path} is not valid JSON: {error}") from error
    if not isinstance(value, kind):
        raise ScanError(f"{path} must hold a JSON {'list' if kind is list else 'object'}")
    return value

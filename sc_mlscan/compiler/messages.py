"""Turning the compiler's errors into one line each, with the place first."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from sc_mlscan.compilation import Problem
from sc_mlscan.compiler.source_set import SourceSet
from sc_mlscan.compiler.standard_json import Json
from sc_mlscan.finding import relative_name

_STACK_ADVICE = "Turn on via-IR and the optimizer in the project's settings, or use fewer local variables."


def locate(source_set: SourceSet, error: Json) -> tuple[str, str]:
    """The source's name and `File.sol#12`, or two empty strings."""
    location = error.get("sourceLocation") or {}
    if source := source_set.sources.get(location.get("file", "")):
        return location["file"], source.place(max(location.get("start", 0), 0))
    match = re.match(r"(.+?):(\d+):\d+:", error.get("formattedMessage", ""))  # all that old releases give
    if match and match[1] in source_set.sources:
        return match[1], f"{relative_name(source_set.sources[match[1]].path)}#{match[2]}"
    return "", ""


def wording(error: Json, version: str) -> str:
    if re.search("stack too deep|too deep in", error["message"], re.IGNORECASE):
        return f"Stack too deep (solc {version}). {_STACK_ADVICE}"
    return f"{error['type']}: {' '.join(error['message'].split())[:400]} (solc {version})"


def with_losses(problem: Problem, paths: Iterable[Path]) -> Problem:
    """Adds which other files went unscanned because of it."""
    others = sorted(relative_name(path) for path in paths if path != problem.path)
    if not others:
        return problem
    listed = ", ".join(others[:3]) + (f" and {len(others) - 3} more" if others[3:] else "")
    return replace(problem, message=f"{problem.message.rstrip('.')}. Also not scanned: {listed}")

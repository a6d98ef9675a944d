"""Which release of solc a pragma allows, and which one to use."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from semantic_version import NpmSpec, Version

from sc_mlscan.compiler import supply
from sc_mlscan.errors import ScanError

_PATCHES = {4: range(12, 27), 5: range(18), 6: range(13), 7: range(7), 8: range(40)}
KNOWN = tuple(f"0.{minor}.{patch}" for minor, patches in _PATCHES.items() for patch in patches)
_LATER = tuple(f"0.8.{patch}" for patch in range(_PATCHES[8].stop, 150))
_COMPARATOR = re.compile(r"(\|\||-)|([<>]=?|[=^~])?\s*v?([\dxX*]+(?:\.[\dxX*]+){0,2})")


@dataclass(frozen=True)
class Release:
    version: str
    executable: Path | None = None  # the user's own, from --solc


def as_tuple(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def parse_version(text: str) -> str | None:
    """`0.8.28` from `v0.8.28+commit.7893614a`; None for anything else, such as a path."""
    match = re.fullmatch(r"v?(\d{1,3}\.\d{1,3}\.\d{1,3})(\+[\w.]+)?", text.strip(), re.ASCII)
    return match[1] if match else None


def is_supported(version: str) -> bool:
    return version in KNOWN or version in _LATER


@cache
def allows(pragma: str, version: str) -> bool:
    """`pragma` is the text between `pragma solidity` and the semicolon."""
    return bool(_specification(pragma).match(Version(version)))


@cache
def _specification(pragma: str) -> NpmSpec:
    # solc takes npm's ranges, but with spaces anywhere or nowhere.
    parts = _COMPARATOR.findall(re.sub(r"\s*\.\s*", ".", pragma))
    spaced = " ".join(
        word or operator + re.sub(r"\b0+(?=\d)", "", number) for word, operator, number in parts
    )
    try:
        return NpmSpec(spaced)
    except ValueError:
        return NpmSpec("*")  # the compiler names the fault


def allows_all(pragmas: Iterable[str], version: str) -> bool:
    return all(allows(pragma, version) for pragma in pragmas)


def candidates(pragmas: frozenset[str]) -> list[str]:
    """Releases to try, best first: from each series, newest first, the best installed and the newest."""
    installed = {version for version in supply.installed() if is_supported(version)}
    allowed = [version for version in {*KNOWN, *installed} if allows_all(pragmas, version)]
    if not allowed and (later := {version for version in _LATER if allows_all(pragmas, version)}):
        with suppress(ScanError):  # offline: fetching the likeliest says why it cannot be had
            return sorted(later & supply.published(), key=as_tuple)[-1:]
        return [min(later, key=as_tuple)]
    allowed.sort(key=as_tuple, reverse=True)
    ranked: list[str] = []
    for minor in reversed(_PATCHES):
        series = [version for version in allowed if as_tuple(version)[1] == minor]
        ranked += [version for version in series if version in installed][:1] + series[:1]
    if not supply.may_fetch():
        ranked.sort(key=lambda version: version not in installed)
    return list(dict.fromkeys(ranked))

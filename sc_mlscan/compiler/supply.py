"""Where a release comes from: what is installed, else the native build, else npm's."""

import os
from collections.abc import Callable
from typing import TypeVar

from sc_mlscan.compiler import native, npm
from sc_mlscan.compiler.store import Program
from sc_mlscan.errors import ScanError

T = TypeVar("T")

_ADVICE = (
    "Install Node.js with npm, or install a compiler with `solc-select install VERSION`, or pass --solc PATH."
)


def _source() -> str:
    source = os.environ.get("SC_MLSCAN_SOLC_SOURCE", "")
    if source not in ("", "native", "npm", "none"):
        raise ScanError(f"SC_MLSCAN_SOLC_SOURCE must be native, npm or none, not {source!r}")
    return source


def may_fetch() -> bool:
    return _source() != "none"


def installed() -> dict[str, Program]:
    source = _source()
    return (npm.installed() if source != "native" else {}) | (native.installed() if source != "npm" else {})


def program(version: str) -> Program:
    return installed().get(version) or _first_route(
        f"solc {version}",
        _ADVICE.replace("VERSION", version),
        lambda: native.fetch(version),
        lambda: npm.fetch(version),
    )


def published() -> set[str]:
    return _first_route("the list of releases", _ADVICE, native.published, npm.published)


def _first_route(what: str, advice: str, by_native: Callable[[], T], by_npm: Callable[[], T]) -> T:
    reasons = []
    for name, route in (("native", by_native), ("npm", by_npm)):
        if _source() in ("", name):
            try:
                return route()
            except ScanError as error:
                reasons.append(f"{name}: {error}")
    raise ScanError(f"cannot get {what} ({'; '.join(reasons) or 'SC_MLSCAN_SOLC_SOURCE is none'}). {advice}")

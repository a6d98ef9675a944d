"""Compiling a corpus: each process keeps one running compiler for each release."""

import atexit
import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from sc_mlscan.compiler.solc import CompilerFailure, Solc
from sc_mlscan.compiler.standard_json import AST, errors_in, standard_input
from sc_mlscan.solidity.ast import Node

_TIMEOUT_SECONDS = 120


class Rejected(Exception):
    """The sources do not compile. `errors` are the compiler's, and empty if it crashed."""

    def __init__(self, message: str, errors: list[dict[str, Any]]) -> None:
        super().__init__(message)
        self.errors = errors


@cache
def _compiler(version: str, _process: int) -> Solc:
    """Keyed by process, because a forked worker must not share its parent's pipes."""
    solc = Solc(version, timeout=_TIMEOUT_SECONDS)
    atexit.register(solc.close)
    return solc


def compile_asts(sources: Mapping[str, str], version: str) -> dict[str, Node]:
    try:
        output = _compiler(version, os.getpid()).compile(standard_input(sources, {"*": AST}))
    except CompilerFailure as failure:
        raise Rejected(str(failure), []) from failure
    if errors := errors_in(output):
        raise Rejected(f"solc {version}: {errors[0]['type']}: {errors[0]['message'][:200]}", errors)
    return {name: unit["ast"] for name, unit in output["sources"].items()}

"""Writing solc's standard-JSON input and reading its output."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sc_mlscan.compilation import Compilation, RuntimeCode, SourceFile

Json = dict[str, Any]

AST = {"": ["ast"]}
RUNTIME_CODE = ["evm.deployedBytecode.object", "evm.deployedBytecode.sourceMap", "evm.methodIdentifiers"]
AST_AND_CODE = {"*": {**AST, "*": RUNTIME_CODE}}


def standard_input(sources: Mapping[str, str], selection: Json, settings: Json | None = None) -> Json:
    return {
        "language": "Solidity",
        "sources": {name: {"content": text} for name, text in sources.items()},
        "settings": {**(settings or {}), "outputSelection": selection},
    }


def as_ascii(request: Json) -> Json:
    """With an underscore for each byte outside ASCII, so that every offset holds."""
    table = bytes(range(128)) + b"_" * 128
    sources = {
        name: {"content": source["content"].encode().translate(table).decode()}
        for name, source in request["sources"].items()
    }
    return request | {"sources": sources}


def errors_in(output: Json) -> list[Json]:
    return [error for error in output.get("errors", ()) if error["severity"] == "error"]


def runtime_codes(output: Json) -> tuple[RuntimeCode, ...]:
    codes = []
    for source, contracts in output.get("contracts", {}).items():
        for name, contract in contracts.items():
            evm = contract.get("evm") or {}
            code = evm.get("deployedBytecode") or {}
            if code.get("object"):
                selectors = evm.get("methodIdentifiers") or {}
                codes.append(RuntimeCode(source, name, code["object"], code.get("sourceMap", ""), selectors))
    return tuple(codes)


def to_compilation(version: str, request: Json, output: Json) -> Compilation:
    """For sources that are not on disk: each is reported, under its source unit name."""
    sources = {
        unit["id"]: SourceFile(
            name, Path("/", name), request["sources"][name]["content"].encode(), unit["ast"], True
        )
        for name, unit in output["sources"].items()
    }
    return Compilation(version, sources, runtime_codes(output))

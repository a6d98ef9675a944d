"""Declarations, inheritance and entry points of one compilation."""

import re
from collections.abc import Iterator
from functools import cached_property

from sc_mlscan.compilation import Compilation
from sc_mlscan.solidity.ast import Node, type_of

_DATA_LOCATION = re.compile(r" (storage|memory|calldata|pointer|ref|payable)\b")


def parameters(function: Node) -> list[Node]:
    declared: list[Node] = function["parameters"]["parameters"]
    return declared


def parameter_types(function: Node) -> tuple[str, ...]:
    return tuple(_DATA_LOCATION.sub("", type_of(parameter)) for parameter in parameters(function))


def name_of(function: Node) -> str:
    return function["name"] or ("receive" if function.get("kind") == "receive" else "fallback")


def is_constructor(function: Node) -> bool:
    return bool(function.get("isConstructor")) or function.get("kind") == "constructor"


def _is_read_only(function: Node) -> bool:
    return function.get("stateMutability") in ("view", "pure") or bool(function.get("isDeclaredConst"))


def _override_key(function: Node) -> tuple[str, ...]:
    if function["nodeType"] == "ModifierDefinition":
        return (function["name"],)
    return (name_of(function), *parameter_types(function))


class Program:
    """An index of everything declared outside function bodies."""

    def __init__(self, compilation: Compilation) -> None:
        self.compilation = compilation
        self.checks_arithmetic = not compilation.solc_version.startswith(("0.4.", "0.5.", "0.6.", "0.7."))
        self.declarations: dict[int, Node] = {}
        self.owners: dict[int, Node] = {}
        for source in compilation.sources.values():
            for node in source.ast["nodes"]:
                self.declarations[node["id"]] = node
                for member in node.get("nodes", ()):
                    self.declarations[member["id"]] = member
                    self.owners[member["id"]] = node

    def in_library(self, declaration: Node) -> bool:
        """Free functions count too: like a library's, they belong to no contract."""
        owner = self.owners.get(declaration["id"])
        return owner is None or owner["contractKind"] == "library"

    def most_derived_contracts(self) -> Iterator["Contract"]:
        """The reported contracts that no other extends. A base is judged as part of these."""
        contracts = [
            node
            for source in self.compilation.sources.values()
            if source.reported
            for node in source.ast["nodes"]
            if node.get("contractKind") == "contract"
        ]
        bases = {base for node in contracts for base in node["linearizedBaseContracts"][1:]}
        return (Contract(self, node) for node in contracts if node["id"] not in bases)


class Contract:
    """A contract with all that it inherits."""

    def __init__(self, program: Program, node: Node) -> None:
        self.program = program
        self.name: str = node["name"]
        self._lineage: list[int] = node["linearizedBaseContracts"]

    @cached_property
    def _overrides(self) -> dict[tuple[str, ...], list[Node]]:
        """Every version of each function and modifier, the most derived first."""
        versions: dict[tuple[str, ...], list[Node]] = {}
        for base in self._lineage:
            for member in self.program.declarations[base]["nodes"]:
                if member.get("body") and not is_constructor(member):
                    versions.setdefault(_override_key(member), []).append(member)
        return versions

    def _callable(self) -> Iterator[Node]:
        for member, *_ in self._overrides.values():
            if member["nodeType"] == "FunctionDefinition" and member["visibility"] in ("public", "external"):
                yield member

    def entry_points(self) -> list[Node]:
        return [function for function in self._callable() if not _is_read_only(function)]

    def views(self) -> list[Node]:
        return list(filter(_is_read_only, self._callable()))

    def resolve(self, declared: Node, after: Node | None = None) -> Node:
        """The version that runs in this contract; with `after`, the one that `super` reaches from there."""
        if self.program.in_library(declared) or declared.get("visibility") == "private":
            return declared
        versions = self._overrides.get(_override_key(declared), [])
        if after is not None:
            versions = [version for version in versions if self._rank(version) > self._rank(after)]
        return versions[0] if versions else declared

    def _rank(self, member: Node) -> int:
        return self._lineage.index(self.program.owners[member["id"]]["id"])

"""The functions of one compilation, as far as an edit has to understand them.

These facts are syntactic and independent of the labelling rules, so that pairs can contradict the rules.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from sc_mlscan.compilation import Compilation, SourceFile
from sc_mlscan.learning.pairs.syntax import (
    Call,
    Check,
    as_call,
    as_check,
    is_global,
    name_in,
    path_of,
    start_of,
    unwrap,
)
from sc_mlscan.solidity.ast import Node, children, span, type_of, walk
from sc_mlscan.solidity.program import Program, parameters

_SEMICOLON = re.compile(rb"\s*;")


class Write(NamedTuple):
    """A change to storage."""

    node: Node
    place: Node
    operator: str  # `=`, `+=`, `++`, `delete`, `push`, ...
    value: Node | None


class Code:
    def __init__(self, compilation: Compilation, random: Random) -> None:
        self.program = Program(compilation)
        self.minor = int(compilation.solc_version.split(".")[1])
        self.random = random
        self.functions = {
            node["id"]: Function(self, node, compilation.sources[span(node).file])
            for node in self.program.declarations.values()
            if node.get("body")
        }
        self.entries = list(
            dict.fromkeys(
                self.functions[node["id"]]
                for contract in self.program.most_derived_contracts()
                for node in contract.entry_points()
            )
        )
        self._new_names: set[str] = set()

    @cached_property
    def live(self) -> list["Function"]:
        """What some entry point can run."""
        return list(dict.fromkeys(function for entry in self.entries for function in entry.reach))

    @cached_property
    def namesakes(self) -> dict[str, list["Function"]]:
        named: dict[str, list[Function]] = {}
        for function in self.functions.values():
            named.setdefault(function.name, []).append(function)
        return named

    def new_name(self, *names: str) -> str:
        """One of these that nothing declares and that no other edit has taken."""
        taken = self._new_names | {node.get("name") for node in self.program.declarations.values()}
        name = self.random.choice([name for name in names if name not in taken] or names)
        name += str(len(self._new_names)) * (name in taken)
        self._new_names.add(name)
        return name


class Function:
    """A function or modifier with a body."""

    def __init__(self, code: Code, node: Node, source: SourceFile) -> None:
        self.code, self.node, self.source = code, node, source
        self.name: str = node["name"]
        self.contract = code.program.owners.get(node["id"])
        self.parameters = {parameter["id"] for parameter in parameters(node)}
        self.modifiers: list[Node] = node.get("modifiers", [])

    @property
    def is_entry(self) -> bool:
        return self in self.code.entries

    @cached_property
    def nodes(self) -> list[Node]:
        return sorted(walk(self.node["body"]), key=start_of)

    @cached_property
    def _parents(self) -> dict[int, Node]:
        return {id(child): node for node in self.nodes for child in children(node)}

    def ancestors(self, node: Node) -> Iterator[Node]:
        while id(node) in self._parents:
            node = self._parents[id(node)]
            yield node

    def parent(self, node: Node) -> Node:
        return self._parents[id(node)]

    def within(self, node: Node, *kinds: str) -> bool:
        return any(outer["nodeType"] in kinds for outer in self.ancestors(node))

    def statement_of(self, node: Node) -> Node:
        return next(
            each
            for each in (node, *self.ancestors(node))
            if each["nodeType"].endswith(("Statement", "Return", "Block"))
        )

    def extent(self, node: Node) -> tuple[int, int]:
        """The node's bytes, with the semicolon that solc leaves out of a statement."""
        where = span(node)
        is_statement = node["nodeType"].endswith(("Statement", "Return", "Throw"))
        semicolon = _SEMICOLON.match(self.source.content, where.end) if is_statement else None
        return where.start, semicolon.end() if semicolon else where.end

    def text(self, node: Node) -> str:
        start, end = self.extent(node)
        return self.source.content[start:end].decode(errors="replace")

    def new_local(self, *names: str) -> str:
        words = set(re.findall(r"\w+", self.text(self.node)))
        free = [name for name in names if name not in words]
        return self.code.random.choice(free) if free else f"{names[0]}_"

    @cached_property
    def calls(self) -> list[Call]:
        return [call for node in self.nodes if (call := as_call(node))]

    @cached_property
    def checks(self) -> list[Check]:
        return [check for node in self.nodes if (check := as_check(node))]

    def targets(self, declaration: int | None) -> list["Function"]:
        """What a call of this declaration may run: itself and its overrides."""
        program = self.code.program
        declared = program.declarations.get(declaration or 0)
        if declared is None or "name" not in declared:
            return []
        owner = program.owners.get(declared["id"], {}).get("id")
        return [
            function
            for function in self.code.namesakes.get(declared["name"], ())
            if function.node is declared
            or (
                function.contract
                and owner in function.contract["linearizedBaseContracts"][1:]
                and len(function.parameters) == len(parameters(declared))
            )
        ]

    def callees_of(self, call: Call) -> list["Function"]:
        return self.targets(call.declaration) if call.kind == "internal" else []

    def modifier(self, invocation: Node) -> "Function | None":
        return next(iter(self.targets(invocation["modifierName"].get("referencedDeclaration"))), None)

    @cached_property
    def callees(self) -> list["Function"]:
        modifiers = [found for invocation in self.modifiers if (found := self.modifier(invocation))]
        return modifiers + [callee for call in self.calls for callee in self.callees_of(call)]

    @cached_property
    def reach(self) -> list["Function"]:
        """Itself, and every modifier and internal function that it may run."""
        found = [self]
        for function in found:
            found += (callee for callee in dict.fromkeys(function.callees) if callee not in found)
        return found

    @cached_property
    def entries(self) -> list["Function"]:
        return [entry for entry in self.code.entries if self in entry.reach]

    @cached_property
    def names(self) -> set[str]:
        return {name_in(node) for node in self.nodes}

    @cached_property
    def _assigned(self) -> dict[int, list[Node]]:
        """The values that each local variable is given."""
        values: dict[int, list[Node]] = {}
        for node in self.nodes:
            if node.get("initialValue"):
                for declared in filter(None, node["declarations"]):
                    values.setdefault(declared["id"], []).append(node["initialValue"])
            elif node["nodeType"] == "Assignment":
                variable = node["leftHandSide"].get("referencedDeclaration")
                if node["leftHandSide"]["nodeType"] == "Identifier" and not self.is_state(variable):
                    values.setdefault(variable, []).append(node["rightHandSide"])
        return values

    def is_state(self, declaration: int | None) -> bool:
        return bool(self.code.program.declarations.get(declaration or 0, {}).get("stateVariable"))

    def resolved(self, node: Node) -> Node:
        """What a local that is set once stands for."""
        node = unwrap(node)
        variable = node.get("referencedDeclaration", 0)
        values = self._assigned.get(variable, ())
        return unwrap(values[0]) if len(values) == 1 and variable not in self.parameters else node

    def behind(self, *expressions: Node) -> list[Node]:
        """These expressions' nodes, and those of the values of the locals that they read."""
        found = [node for expression in expressions for node in walk(expression)]
        seen = set()
        for node in found:
            variable = node.get("referencedDeclaration")
            if variable in self._assigned and variable not in seen:
                seen.add(variable)
                found += (each for value in self._assigned[variable] for each in walk(value))
        return found

    def names_behind(self, *expressions: Node) -> set[str]:
        """Every name that these values may depend on, through locals and internal calls."""
        nodes = self.behind(*expressions)
        callees = [callee for node in nodes if (call := as_call(node)) for callee in self.callees_of(call)]
        reached = (function.names for callee in callees for function in callee.reach)
        return {name_in(node) for node in nodes}.union(*reached) - {""}

    def is_sender(self, node: Node) -> bool:
        node = self.resolved(node)
        call = as_call(node)
        return is_global(node, "msg", "sender") or bool(call and call.name in ("_msgSender", "msgSender"))

    def is_parameter(self, node: Node) -> bool:
        return path_of(self.resolved(node))[-1].get("referencedDeclaration") in self.parameters

    def from_sender(self, node: Node) -> bool:
        return any(self.is_sender(each) for each in self.behind(node))

    def from_parameters(self, *expressions: Node) -> bool:
        return any(each.get("referencedDeclaration") in self.parameters for each in self.behind(*expressions))

    def in_storage(self, place: Node) -> bool:
        path = path_of(place)
        pointer = len(path) > 1 and " storage " in f"{type_of(path[-1])} "
        return pointer or self.is_state(path[-1].get("referencedDeclaration"))

    @cached_property
    def writes(self) -> list[Write]:
        return [write for node in self.nodes if (write := _as_write(node)) and self.in_storage(write.place)]

    def writes_in(self, statements: Sequence[Node]) -> list[Write]:
        """The writes that are whole statements of this list."""
        expressions = {id(statement.get("expression")) for statement in statements}
        return [write for write in self.writes if id(write.node) in expressions]


def _as_write(node: Node) -> Write | None:
    if node["nodeType"] == "Assignment":
        return Write(node, node["leftHandSide"], node["operator"], node["rightHandSide"])
    if node["nodeType"] == "UnaryOperation" and node["operator"] in ("++", "--", "delete"):
        return Write(node, node["subExpression"], node["operator"], None)
    call = as_call(node)
    if call and call.receiver and call.arguments:
        is_set = (
            call.name == "add"
            and type_of(call.receiver).startswith("struct")
            and "Set" in type_of(call.receiver)
        )
        if call.name == "push" or is_set:
            return Write(node, call.receiver, "push", call.arguments[0])
    return None

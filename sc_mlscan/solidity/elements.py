"""From AST nodes to the elements of a finding, in Slither's schema."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from sc_mlscan.compilation import BytecodeFile, Compilation
from sc_mlscan.detector import Detector
from sc_mlscan.finding import Element, Finding, Location, relative_name
from sc_mlscan.solidity.ast import Node, Span, span, type_of

_CALLABLES = ("FunctionDefinition", "ModifierDefinition")
_TYPE_NOISE = re.compile(r"\b(contract|struct|enum) | (memory|calldata|storage|pointer|ref|payable)\b")
_LONGEST_STATEMENT = 160


class _Declared(NamedTuple):
    start: int
    function: Node
    contract: Node | None


class _FileIndex(NamedTuple):
    name: str
    line_starts: list[int]
    functions: list[_Declared]  # in source order


class Elements:
    """Builds elements for one compilation. Keep one for all its findings: it indexes each file once."""

    def __init__(self, compilation: Compilation) -> None:
        self._sources = compilation.sources
        self._indexes: dict[int, _FileIndex] = {}

    def location(self, where: Node | Span) -> Location:
        start, length, file = where if isinstance(where, Span) else span(where)
        source, (name, line_starts, _) = self._sources[file], self._index(file)
        first, last = bisect_right(line_starts, start), bisect_right(line_starts, start + length)
        return Location(
            start=start,
            length=length,
            filename_relative=name,
            filename_absolute=source.path.as_posix(),
            filename_short=name,
            is_dependency=not source.reported,
            lines=tuple(range(first, last + 1)),
            starting_column=start - line_starts[first - 1] + 1,
            ending_column=start + length - line_starts[last - 1] + 1,
        )

    def holder(self, file: int, offset: int) -> Node | None:
        """The function or modifier that holds a byte. Code that the compiler made up has none."""
        declared = self._declared_at(file, offset)
        return declared.function if declared else None

    def contract(self, node: Node) -> Element:
        return Element("contract", node["name"], self.location(node))

    def function(self, node: Node) -> Element:
        """For a FunctionDefinition or a ModifierDefinition."""
        where = span(node)
        declared = self._declared_at(where.file, where.start)
        parent = self.contract(declared.contract) if declared and declared.contract else None
        name = _function_name(node)
        types = ",".join(_TYPE_NOISE.sub("", type_of(each)) for each in node["parameters"]["parameters"])
        return Element("function", name, self.location(where), parent, {"signature": f"{name}({types})"})

    def statement(self, where: Node | Span) -> Element:
        """For any piece of code; its parent is the function that holds it."""
        where = where if isinstance(where, Span) else span(where)
        code = self._sources[where.file].content[where.start : where.end]
        text = " ".join(code.decode(errors="replace").split())
        if len(text) > _LONGEST_STATEMENT:
            text = text[:_LONGEST_STATEMENT] + "..."
        holder = self.holder(where.file, where.start)
        return Element("node", text, self.location(where), self.function(holder) if holder else None)

    def _declared_at(self, file: int, offset: int) -> _Declared | None:
        if file not in self._sources:
            return None
        functions = self._index(file).functions
        after = bisect_right(functions, offset, key=lambda declared: declared.start)
        return functions[after - 1] if after and offset < span(functions[after - 1].function).end else None

    def _index(self, file: int) -> _FileIndex:
        if file not in self._indexes:
            source = self._sources[file]
            lengths = [len(line) for line in source.content.splitlines(keepends=True)]
            functions = [
                _Declared(span(member).start, member, None if member is top else top)
                for top in source.ast["nodes"]
                for member in top.get("nodes", [top])
                if member["nodeType"] in _CALLABLES
            ]
            self._indexes[file] = _FileIndex(
                relative_name(source.path), [0, *accumulate(lengths[:-1])], functions
            )
        return self._indexes[file]


def _function_name(node: Node) -> str:
    if node.get("isConstructor"):  # before 0.5, which has no `kind`
        return "constructor"
    return str(node["name"] or node.get("kind", "fallback"))


def selector_element(file: BytecodeFile, selector: str, start: int, length: int) -> Element:
    """A function of bare bytecode: `0xa9059cbb` or `fallback`, and its range in the decoded code."""
    name = relative_name(file.path)
    location = Location(start, length, name, file.path.as_posix(), name)
    return Element("function", selector, location, None, {"signature": selector})


def ml_finding(
    detector: Detector,
    function: Element,
    probability: float,
    evidence: Iterable[Element] = (),
    entry_points: Iterable[Element] = (),
) -> Finding:
    """A model's finding. Make one for each check and function: its id depends on nothing else."""
    parts: list[str | Element] = [f"{detector.title} in ", function]
    sections = {"Evidence": evidence, "Reached from": (each for each in entry_points if each != function)}
    lists: list[str | Element] = []
    for heading, elements in sections.items():
        distinct = dict.fromkeys(elements)
        if distinct:
            lists.append(f"\t{heading}:\n")
        for element in distinct:
            lists += ["\t- ", element, "\n"]
    parts += [":\n", *lists] if lists else ["\n"]
    identity = f"{function.location.filename_relative} {function.label}"
    return detector.finding(*parts, identity=identity, probability=probability)

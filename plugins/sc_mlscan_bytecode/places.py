"""Where a verdict points: at a function and its lines, or, without source, at a selector and its bytes."""

from functools import cached_property
from typing import NamedTuple

from sc_mlscan.bug_class import BugClass
from sc_mlscan.compilation import BytecodeFile, Compilation, RuntimeCode
from sc_mlscan.finding import Element
from sc_mlscan.solidity.ast import Node, Span, span
from sc_mlscan.solidity.elements import Elements, selector_element
from sc_mlscan_bytecode.branches import REDUNDANT_FALLBACK
from sc_mlscan_bytecode.evidence import Verdict
from sc_mlscan_bytecode.members import fallback_of, members_of
from sc_mlscan_bytecode.slicing.slices import FALLBACK, Slice, Step
from sc_mlscan_bytecode.source_map import spans_by_offset


class Place(NamedTuple):
    function: Element
    evidence: tuple[Element, ...] = ()
    entry_points: tuple[Element, ...] = ()


class _Frame(NamedTuple):
    function: Node
    where: Span


def place_in_file(file: BytecodeFile, shift: int, piece: Slice, verdict: Verdict) -> Place:
    """`shift` is where the runtime code begins in the file's code."""
    name = FALLBACK if piece.selector == FALLBACK else f"0x{piece.selector}"
    block = verdict.steps[0].block
    return Place(selector_element(file, name, shift + block.start, len(block)))


class SourcePlaces:
    def __init__(
        self, compilation: Compilation, elements: Elements, runtime: RuntimeCode, code: bytes
    ) -> None:
        self._compilation = compilation
        self._elements = elements
        self._runtime = runtime
        self._code = code

    def place(self, piece: Slice, verdict: Verdict) -> Place | None:
        """None for code that the compiler wrote itself, such as a getter."""
        if verdict.branch == REDUNDANT_FALLBACK:
            fallback = fallback_of(self._members) if piece.selector == FALLBACK else None
            return Place(self._elements.function(fallback)) if fallback else None
        stacks = [self._frames(step) for step in verdict.steps]
        entry = self._entry_point(piece, stacks[0])
        if entry is None:
            return None
        # A missing guard is the entry point's fault. Any other is in the innermost of the user's own
        # functions that holds all of the evidence.
        function = entry
        if verdict.branch != BugClass.ACCESS_CONTROL:
            for candidate, where in stacks[0]:
                shared = all(any(frame.function is candidate for frame in stack) for stack in stacks)
                if shared and self._compilation.sources[where.file].reported:
                    function = candidate
        evidence = []
        for stack in stacks:
            spans = [where for holder, where in stack if where != span(holder)]
            inside = [where for holder, where in stack if holder is function and where in spans]
            evidence += [self._elements.statement(where) for where in (inside or spans)[-1:]]
        return Place(self._elements.function(function), tuple(evidence), (self._elements.function(entry),))

    @cached_property
    def _spans(self) -> dict[int, Span]:
        return spans_by_offset(self._code, self._runtime.source_map)

    @cached_property
    def _members(self) -> list[Node]:
        return members_of(self._compilation, self._runtime.contract, self._runtime.source)

    def _frames(self, step: Step) -> list[_Frame]:
        """The internal calls that lead to the step, outermost first, and then the step."""
        spans = [self._spans[offset] for offset in (*step.returns, step.offset) if offset in self._spans]
        holders = [self._elements.holder(where.file, where.start) for where in spans]
        return [_Frame(holder, where) for holder, where in zip(holders, spans, strict=True) if holder]

    def _entry_point(self, piece: Slice, frames: list[_Frame]) -> Node | None:
        for member in self._members:
            if member.get("functionSelector") == piece.selector:
                return member if member["nodeType"] == "FunctionDefinition" else None
        # Before 0.6 the AST has no selectors, but the dispatcher's code maps to the function.
        functions = (frame.function for frame in self._frames(piece.steps[0]) + frames)
        return next((node for node in functions if node["nodeType"] == "FunctionDefinition"), None)

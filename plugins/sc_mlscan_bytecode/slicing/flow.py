"""Facts about one function's effects: what is compared with what, and where each value ends up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from sc_mlscan_bytecode.slicing.graph import Graph
from sc_mlscan_bytecode.slicing.machine import Effect
from sc_mlscan_bytecode.slicing.storage import Place, place
from sc_mlscan_bytecode.slicing.values import (
    BOOLEAN,
    PLUMBING,
    WRAPPING,
    Term,
    Value,
    is_layout,
    kind_of,
    strip_negation,
)

CALLS = ("call", "delegatecall", "staticcall", "create")
TESTS = ("require", "if")

_OPAQUE = frozenset(("argument", "memory", "immutable"))  # their operands are addresses
_INSIDE_A_TEST = BOOLEAN | {"and", "or", "xor", "not", "div"}
_LONGEST_ARRAY = 2**64 - 1  # what the ABI decoder compares lengths with
_SINKS = {"require": "tested", "if": "tested", "write": "stored", "return": "shown", "log": "shown"}


class Flow:
    def __init__(self, graph: Graph, effects: list[Effect]) -> None:
        self.graph = graph
        self.compiler_checked = _compiler_checked(effects)
        self.effects = [part for effect in effects for part in _parts(effect)]
        self.sinks: defaultdict[Value, set[str]] = defaultdict(set)
        self.comparisons: defaultdict[Value, set[int]] = defaultdict(set)
        self.capped: set[Value] = set()  # on the small side of a `require`
        self._places: dict[tuple[Term, int], Place] = {}
        for index, effect in enumerate(self.effects):
            if effect.kind in TESTS:
                self._note_test(index, effect)
            if effect.kind in _SINKS:
                self._sink(effect.operands[2 if effect.kind == "write" else 0 :], _SINKS[effect.kind])
            elif effect.kind in CALLS:
                self._sink(effect.operands[3:], "sent")

    def place(self, slot: Term, offset: int) -> Place:
        if (slot, offset) not in self._places:
            self._places[slot, offset] = place(slot, offset)
        return self._places[slot, offset]

    def _sink(self, terms: Iterable[Term], sink: str) -> None:
        pending = list(terms)
        while pending:
            term = pending.pop()
            if isinstance(term, Value) and sink not in self.sinks[term]:
                self.sinks[term].add(sink)
                if term.kind in ("load", "hash"):
                    pending += self.place(*term.operands).keys if term.kind == "load" else term.operands
                elif term.kind not in _OPAQUE:
                    pending += term.operands

    def _note_test(self, index: int, effect: Effect) -> None:
        test, holds = effect.operands
        if test.kind in BOOLEAN:
            for value in compared(test):
                self.comparisons[value].add(index)
        if test.kind == "lt" and effect.kind == "require":
            self.capped.update(compared(test.operands[0 if holds else 1]))


def compared(test: Term) -> set[Value]:
    """The quantities in a test. `max - x` and `max / x` count as x."""
    found: set[Value] = set()
    seen: set[Value] = set()
    pending = [test]
    while pending and len(seen) < 64:
        term = pending.pop()
        if isinstance(term, Value) and term not in seen:
            seen.add(term)
            if term.kind in _INSIDE_A_TEST or (term.kind == "sub" and isinstance(term.operands[0], int)):
                pending += term.operands
            if term.kind not in _INSIDE_A_TEST:
                found.add(term)
    return found


def _compiler_checked(effects: list[Effect]) -> set[Value]:
    """Newer compilers check the result after an operation, and older ones its operands just before."""
    checked: set[Value] = set()
    just_checked: set[Value] = set()
    for effect in effects:
        if effect.kind == "overflow-check":
            test, _ = _plain_test(*effect.operands)
            just_checked = compared(test)
            checked.update(
                value
                for value in just_checked
                if value.kind in WRAPPING and (len(just_checked) == 1 or just_checked & set(value.operands))
            )
        elif effect.kind == "arithmetic" and just_checked:
            (result,) = effect.operands
            if all(isinstance(operand, int) or operand in just_checked for operand in result.operands):
                checked.add(result)
            just_checked = set()
    return checked


def _plain_test(test: Term, holds: bool) -> tuple[Term, bool]:
    test, holds = strip_negation(test, holds)
    if isinstance(test, Value) and test.kind in ("sub", "xor"):  # the optimiser's `!=`
        return Value("eq", test.operands, test.origins), not holds
    return test, holds


def _parts(effect: Effect) -> Iterator[Effect]:
    """Split `require(a && b)` in two, and leave out the compiler's own tests."""
    if effect.kind not in TESTS:
        yield effect
        return
    pending = [effect.operands]
    for _ in range(32):
        if not pending:
            break
        test, holds = _plain_test(*pending.pop())
        if isinstance(test, int):
            continue
        if test.kind in ("both", "either") and (effect.kind == "if" or holds == (test.kind == "both")):
            pending += [(operand, holds) for operand in reversed(test.operands)]
        elif not _is_routine(test, holds or effect.kind == "if"):
            yield replace(effect, operands=(test, holds))


def _is_routine(test: Value, holds: bool) -> bool:
    if test.kind == "lt" and (_LONGEST_ARRAY in test.operands or not test.origins):
        return True
    if test.origins and is_layout(test) and not any(map(_counts_items, compared(test))):
        return True
    if test.kind in ("either", "both"):
        return test.origins == PLUMBING and kind_of(strip_negation(test.operands[0])[0]) != "success"
    return bool(test.origins & PLUMBING) or (test.kind, holds) in (("callvalue", False), ("codesize", True))


def _counts_items(value: Value) -> bool:
    steps = value.operands if value.kind == "loop" else ()
    return any(kind_of(step) == "add" and step.operands[1] == 1 for step in steps)

"""Spells a function's effects in the vocabulary: operands first, then what is done with them."""

from collections.abc import Iterator

from sc_mlscan_bytecode.slicing.flow import CALLS, TESTS, Flow, compared
from sc_mlscan_bytecode.slicing.machine import Effect
from sc_mlscan_bytecode.slicing.opcodes import WORD
from sc_mlscan_bytecode.slicing.roles import Roles
from sc_mlscan_bytecode.slicing.selectors import purpose
from sc_mlscan_bytecode.slicing.storage import Place, Variable, is_base
from sc_mlscan_bytecode.slicing.values import (
    BIT,
    PLUMBING,
    Term,
    Value,
    guess,
    is_layout,
    kind_of,
    strip_negation,
)

_ORDERED = frozenset(("sub", "exp", "div", "mod", "shift", "lt", "not", "iszero", "both", "either"))
_UNORDERED = frozenset(("add", "mul", "eq", "and", "or", "xor", "choice"))
_MAGNITUDES = (
    *((1, "zero"), (2, "one"), (256, "small"), (1_400_000_000, "medium"), (2_000_000_000, "date")),
    *((2**140, "large"), (2**160, "account"), (WORD, "huge"), (WORD + 1, "max")),
)
_SINKS = ("tested", "stored", "sent", "shown")
_STIPEND = 2300
_PRECOMPILES = range(1, 18)


class Wording:
    def __init__(self, flow: Flow, roles: Roles) -> None:
        self._flow = flow
        self._roles = roles
        self._descriptions: dict[tuple[Value, int], list[str]] = {}
        self._read: set[Term] = set()  # slots
        self._tested: set[Variable] = set()
        self._written: set[Variable] = set()
        self._before_call: tuple[set[Term], set[Variable], set[Variable]] = (set(), set(), set())
        self._call_nodes = {effect.node for effect in flow.effects if _hands_over_control(effect)}
        self._after_calls = flow.graph.following(self._call_nodes) if self._call_nodes else set()

    def phrases(self) -> Iterator[tuple[Effect, list[str]]]:
        last_call = -1
        for effect in self._flow.effects:
            kind, operands = effect.kind, effect.operands
            words: list[str] = []
            if kind == "read":
                self._read.add(operands[0].operands[0])
            elif kind in TESTS:
                words = self._test(kind, *operands)
            elif kind == "arithmetic":
                words = self._arithmetic(*operands)
            elif kind == "draw":
                words = [*self._describe(operands[0], 1), *self._sinks(operands[0]), kind]
            elif kind == "narrowing":
                words = self._narrowing(*operands)
            elif kind == "write":
                words = self._write(effect.node == last_call or effect.node in self._after_calls, *operands)
            elif kind in CALLS:
                words = self._call(effect)
                if _hands_over_control(effect):
                    last_call = effect.node
                    self._before_call = (set(self._read), set(self._tested), set(self._written))
            elif kind == "selfdestruct":
                words = [*self._describe(operands[0], 0), kind]
            elif kind == "log":
                words = [kind]
            elif kind == "return" and operands:
                words = [*self._describe(operands[0], 1), kind]
            if words:
                yield effect, words

    def _test(self, kind: str, test: Value, holds: bool) -> list[str]:
        loads = (value for value in compared(test) if value.kind == "load")
        self._tested.update(self._flow.place(*value.operands).variable for value in loads)
        return [*self._describe(test, 3 if test.kind in ("both", "either") else 2), _verb(kind, holds)]

    def _arithmetic(self, result: Value) -> list[str]:
        flow = self._flow
        if not flow.sinks.get(result) or result in flow.compiler_checked:
            return []
        if result.origins & PLUMBING or is_layout(result) or is_base(result):
            return []
        operands = [self._describe(operand, 1) + self._bounds(operand) for operand in result.operands]
        first, second = sorted(operands) if result.kind in _UNORDERED else operands
        left, right = (flow.comparisons.get(operand, set()) for operand in result.operands)
        words = [*first, *second, result.kind]
        if flow.comparisons.get(result, set()) & (left | right):
            words.append("self-checked")
        elif left & right:
            words.append("operands-compared")
        return [*words, *self._bounds(result), *self._sinks(result), "arithmetic"]

    def _narrowing(self, value: Value, bits: int) -> list[str]:
        if value.fits <= bits or value in self._flow.compiler_checked or not self._flow.sinks.get(value):
            return []
        size = "small" if bits <= 64 else "large"
        return [*self._describe(value, 1), *self._bounds(value), size, *self._sinks(value), "narrowing"]

    def _bounds(self, term: Term) -> list[str]:
        return ["capped"] if term in self._flow.capped else ["compared"] * (term in self._flow.comparisons)

    def _sinks(self, value: Value) -> list[str]:
        return [sink for sink in _SINKS if sink in self._flow.sinks.get(value, ())]

    def _write(self, after_call: bool, slot: Term, offset: int, value: Term) -> list[str]:
        place = self._flow.place(slot, offset)
        words = self._describe(value, int(kind_of(value) not in ("and", "or")))
        if isinstance(value, Value) and value.kind in ("add", "sub"):
            for old, change in (value.operands, value.operands[::-1]):
                if kind_of(old) == "load" and old.operands == (slot, offset):
                    words = ["itself", *self._describe(change, 0), value.kind]
        words = [*words, *self._place(place), "write"]
        self._written.add(place.variable)
        if after_call:
            read, tested, written = self._before_call
            marks = {
                "after-call": True,
                "read-before": slot in read,
                "tested-before": place.variable in tested,
                "rewritten": place.variable in written,
                "shared": self._roles.is_used_without_lock(place.variable, self._flow),
            }
            words += [mark for mark, applies in marks.items() if applies]
        return words

    def _call(self, effect: Effect) -> list[str]:
        success, reply, gas, target, ether, selector, *arguments = effect.operands
        if effect.kind != "create" and isinstance(target, int) and target in _PRECOMPILES:
            return ["digest"]
        words = [word for argument in arguments for word in self._describe(argument, 0)]
        words.append("no-data" if selector is None else f".{purpose(selector)}")
        words += ["no-ether"] if ether == 0 else self._describe(ether, 1)
        words += [*self._describe(target, 0), *["stipend"] * _is_stipend(gas), effect.kind]
        words += self._sinks(success) or ["dropped"]
        return words + ["reply-used"] * bool(self._sinks(reply))

    def _place(self, place: Place) -> list[str]:
        # Two keys are spelled. The caller's is never left out, since it says whose entry this is.
        first = next((at for at, key in enumerate(place.keys[:-2]) if kind_of(key) == "caller"), -2)
        keys = [word for key in place.keys[first:][:2] for word in self._key(key)]
        return [*keys, place.shape, *self._roles.of(place.variable)]

    def _key(self, key: Term) -> list[str]:
        if isinstance(key, Value) and key.origins & BIT["drawn"]:
            return ["drawn"]
        return ["storage"] if kind_of(key) == "load" else self._describe(key, 0)[:1]

    def _describe(self, term: Term, depth: int) -> list[str]:
        if isinstance(term, int):
            return [next(word for limit, word in _MAGNITUDES if term < limit)]
        if (term, depth) not in self._descriptions:
            self._descriptions[term, depth] = self._spell(term, depth)
        return self._descriptions[term, depth]

    def _spell(self, value: Value, depth: int) -> list[str]:
        kind = value.kind
        if value.is_length and kind in ("load", "argument"):
            return [*_origin_words(value), "length"]
        if kind == "load":
            return self._place(self._flow.place(*value.operands)) + ["flag"] * (value.width == 8)
        if kind == "argument" and value.width == 160:
            return ["address"]
        if kind == "iszero":
            test, holds = strip_negation(value)
            return self._describe(test, depth) + ["iszero"] * (not holds)
        if kind == "loop" and len(value.operands) == 1:
            return self._describe(value.operands[0], 0)
        if kind in _ORDERED or kind in _UNORDERED:
            if not depth:
                return [*_origin_words(value), "derived"]
            operands = [self._describe(operand, depth - 1) for operand in value.operands]
            return [
                *(w for each in (sorted(operands) if kind in _UNORDERED else operands) for w in each),
                kind,
            ]
        if kind in ("hash", "digest", "loop", "other", "codesize"):
            return [*_origin_words(value), kind]
        return [kind]


def _verb(kind: str, holds: bool) -> str:
    # Compilers invert an `if` freely, so its sense says nothing.
    return "require-not" if kind == "require" and not holds else kind


def _origin_words(value: Value) -> list[str]:
    return [name for name, bit in BIT.items() if value.origins & bit]


def _is_stipend(gas: Term) -> bool:
    """`send` and `transfer` pass 2300 gas, or none if they carry ether, which earns as much."""
    if isinstance(gas, int):
        return gas <= _STIPEND
    return gas.kind in ("mul", "choice") and _STIPEND in gas.operands and guess(gas) <= _STIPEND


def _hands_over_control(effect: Effect) -> bool:
    if effect.kind not in CALLS or effect.kind == "staticcall":
        return False
    _, _, gas, target, *_ = effect.operands
    return not _is_stipend(gas) and not (isinstance(target, int) and target in _PRECOMPILES)

"""Symbolic stack values, simplified so that differently optimised builds compute the same ones."""

from typing import Any, TypeAlias

from sc_mlscan_bytecode.slicing.opcodes import WORD

# Where a value comes from, as bits. Plumbing is a size or selector that only ABI coding looks at; hashed and
# drawn are block data that went through a hash or a remainder.
ORIGINS = (
    *("argument", "caller", "origin", "callvalue", "timestamp", "number", "chance"),
    *("balance", "storage", "returned", "plumbing", "hashed", "drawn"),
)
BIT = {name: 1 << index for index, name in enumerate(ORIGINS)}
PLUMBING = BIT["plumbing"]
BLOCK_DATA = BIT["timestamp"] | BIT["number"] | BIT["chance"]

WRAPPING = frozenset(("add", "sub", "mul", "exp"))
BOOLEAN = frozenset(("lt", "eq", "iszero", "both", "either"))
_COMPOUND = WRAPPING | BOOLEAN | {"div", "and", "or", "not", "shift", "choice", "loop"}
_SYMMETRIC = frozenset(("add", "mul", "eq", "and", "or", "xor"))
_LENGTH_IDIOMS = frozenset((("add", 31), ("add", 32), ("add", 63), ("mul", 32), ("and", 1)))


class Value:
    """Anything that is not a constant. Equal expressions are one object."""

    __slots__ = ("fits", "guess", "is_length", "kind", "operands", "origins", "serial", "width")

    def __init__(self, kind: str, operands: tuple[Any, ...] = (), origins: int = 0, guess: int = 0) -> None:
        self.kind = kind
        self.operands = operands
        self.origins = origins
        self.guess = guess  # with every unknown taken as zero, which is enough to address memory
        self.serial = 0
        self.width = 256  # of the last mask applied
        self.fits = 256  # the bits that it has been tested to fit
        self.is_length = False  # of an array or string, by what the compiler does with it


Term: TypeAlias = Value | int


def guess(term: Term) -> int:
    return term if isinstance(term, int) else term.guess


def origins_of(term: Term) -> int:
    return 0 if isinstance(term, int) else term.origins


def kind_of(term: Term) -> str:
    return "constant" if isinstance(term, int) else term.kind


def strip_negation(term: Term, holds: bool = True) -> tuple[Term, bool]:
    """The test under any `iszero`, and whether it holds."""
    while isinstance(term, Value) and term.kind == "iszero":
        term, holds = term.operands[0], not holds
    return term, holds


def is_layout(term: Term, depth: int = 5) -> bool:
    """Whether it is made of lengths and addresses alone, as in the compiler's code for arrays and strings."""
    if isinstance(term, int) or term.is_length or not term.origins:
        return True
    return bool(depth and term.kind in _COMPOUND) and all(is_layout(t, depth - 1) for t in term.operands)


def _power_of_two(number: Term) -> int:
    """The exponent, or -1."""
    return number.bit_length() - 1 if isinstance(number, int) and number.bit_count() == 1 else -1


class Algebra:
    def __init__(self) -> None:
        self._known: dict[tuple[Any, ...], Value] = {}

    def value(self, kind: str, *operands: Any, origins: int | None = None) -> Value:
        found = self._known.get((kind, operands))
        if found is None:
            if origins is None:
                origins = 0
                for operand in operands:
                    if type(operand) is Value:
                        origins |= operand.origins
            found = self._known[kind, operands] = Value(kind, operands, origins)
            found.serial = len(self._known)
        return found

    def binary(self, name: str, a: Term, b: Term) -> Term:
        if name in _SYMMETRIC and (isinstance(a, int) or (isinstance(b, Value) and b.serial < a.serial)):
            a, b = b, a
        if name in ("eq", "sub", "xor") and isinstance(a, Value) and _same(a, b):
            a.fits = a.width
            return int(name == "eq")
        if isinstance(b, int) and isinstance(a, Value):
            simpler = self._with_constant(name, a, b)
            if simpler is not None:
                return simpler
        if name == "lt" and a == 0:
            return self.value("iszero", self.value("iszero", b))
        result = self.value(name, a, b)
        if name in ("add", "sub"):
            result.guess = (guess(a) + guess(b) if name == "add" else guess(a) - guess(b)) & WORD
        elif name == "and":
            result.guess = guess(a) & guess(b)
        return result

    def shift(self, name: str, bits: Term, value: Term) -> Term:
        if isinstance(bits, int) and bits < 256:
            return self.binary("mul" if name == "shl" else "div", value, 1 << bits)
        return self.value("shift", value, bits)

    def _with_constant(self, name: str, a: Value, b: int) -> Term | None:
        if (name, b) in _LENGTH_IDIOMS and a.kind not in ("timestamp", "number"):
            a.is_length = a.is_length or name != "and" or a.kind == "load"
        if name == "and" and b & (b + 1) == 0:
            if b != WORD:
                a.width = b.bit_length()
            return a if b else 0
        if name in ("mul", "div") and (bits := _power_of_two(b)) % 8 == 0:
            # Moving whole bytes packs or unpacks a field.
            if name == "div" and bits and a.kind == "load":
                return self.value("load", a.operands[0], a.operands[1] + bits, origins=a.origins)
            return a
        if name == "add" and b >> 255:
            return self.binary("sub", a, WORD + 1 - b)
        if b != 0:
            return None
        if name == "eq":
            return self.value("iszero", a)
        return a if name in ("add", "sub", "or") else 0 if name == "mul" else None


def _same(a: Term, b: Term) -> bool:
    (first, first_holds), (second, second_holds) = strip_negation(a), strip_negation(b)
    return first is second and first_holds == second_holds

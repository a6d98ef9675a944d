"""Which state variable a storage slot belongs to."""

from typing import Any, NamedTuple

from sc_mlscan_bytecode.slicing.opcodes import WORD
from sc_mlscan_bytecode.slicing.values import Term, Value, kind_of

Variable = tuple[Any, ...]  # the root slot, then each step down from it, then the bit offset

_HASHED = 1 << 64  # no declared slot is this high
_DEEPEST = 8


class Place(NamedTuple):
    variable: Variable
    shape: str  # scalar, mapping or array
    keys: tuple[Term, ...]


def place(slot: Term, offset: int) -> Place:
    path: list[Any] = [offset]
    keys: list[Term] = []
    shape = "scalar"
    while isinstance(slot, Value) and len(path) < _DEEPEST:
        if slot.kind == "hash" and len(slot.operands) == 2:
            shape = "mapping"
            keys.append(slot.operands[0])
            path.append("key")
            slot = slot.operands[1]
        elif slot.kind == "hash":
            shape = "array"
            path.append("element")
            slot = slot.operands[0]
        elif slot.kind == "add":
            base, step = slot.operands
            if is_base(step) or (isinstance(step, int) and not is_base(base)):
                base, step = step, base
            if isinstance(step, int):
                path += [step] * (step > 0)
            else:
                shape = "array"
                keys.append(step)
            slot = base
        else:
            break
    if isinstance(slot, int) and slot > _HASHED and shape == "array":
        # The optimiser adds constant indexes and member offsets to the array's first slot.
        slot, path = slot >> 32, [offset]
    return Place((slot if isinstance(slot, int) else None, *reversed(path)), shape, tuple(reversed(keys)))


def is_base(term: Term) -> bool:
    """Whether it is where a mapping's entry or an array's elements begin."""
    for _ in range(_DEEPEST):
        if isinstance(term, int):
            return term > _HASHED
        if term.kind != "add":
            break
        term = min(term.operands, key=lambda operand: kind_of(operand) not in ("hash", "add"))
    return kind_of(term) == "hash"


def written_field(slot: Term, word: Term) -> tuple[int, Term]:
    """The bit offset and the new value, where `word` keeps the rest of a packed slot."""
    if not isinstance(word, Value):
        return 0, word
    parts = word.operands if word.kind == "or" else (word, 0)
    for kept, new in (parts, parts[::-1]):
        if kind_of(kept) == "and" and isinstance(kept.operands[1], int) and _holds(kept.operands[0], slot):
            cleared = kept.operands[1] ^ WORD
            offset = (cleared & -cleared).bit_length() - 1
            return offset, new >> offset if isinstance(new, int) else new
        if word.kind == "or" and kind_of(kept) == "load" and kept.operands[0] == slot:
            return kept.width % 256, new
    return 0, word


def _holds(term: Term, slot: Term, depth: int = 6) -> bool:
    if isinstance(term, int) or not depth:
        return False
    if term.kind == "load":
        return bool(term.operands[0] == slot)
    return term.kind in ("and", "or") and any(_holds(each, slot, depth - 1) for each in term.operands)

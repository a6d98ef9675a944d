"""What single instructions do to symbolic values and memory, and the effects worth recording."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sc_mlscan_bytecode.slicing.opcodes import keccak
from sc_mlscan_bytecode.slicing.storage import written_field
from sc_mlscan_bytecode.slicing.values import (
    BIT,
    BLOCK_DATA,
    PLUMBING,
    WRAPPING,
    Algebra,
    Term,
    Value,
    guess,
    is_layout,
    kind_of,
    origins_of,
)

FREE_POINTER, HEAP = 0x40, 0x60
_TRANSIENT = 1 << 60  # added to transient slots, to keep them apart from storage
_MOST_ARGUMENTS = 5

_LEAVES = {
    **{name: name for name in ("caller", "origin", "callvalue", "timestamp", "number", "gas")},
    **dict.fromkeys(("blockhash", "coinbase", "prevrandao", "gaslimit"), "chance"),
    **dict.fromkeys(("calldatasize", "returndatasize", "msize", "codesize"), "plumbing"),
    **dict.fromkeys(("gasprice", "chainid", "basefee", "blobhash", "blobbasefee", "pc"), "environment"),
    "address": "this",
}
_BINARY = {
    **{name: name for name in ("add", "sub", "mul", "exp", "div", "mod", "lt", "eq", "and", "or", "xor")},
    **{"sdiv": "div", "smod": "mod", "slt": "lt"},
}
_NARROWABLE = WRAPPING | {"argument", "callvalue", "returned", "balance", "div"}


@dataclass(slots=True)
class Effect:
    """The operands of each kind:

    arithmetic, draw: result    narrowing: value, bits       read: value
    write: slot, bit offset, value                           require, if, overflow-check: test, holds
    call, delegatecall, staticcall, create: success, reply, gas, target, ether, selector, *arguments
    return, log: *values        selfdestruct: receiver
    """

    kind: str
    node: int
    offset: int
    operands: tuple[Any, ...]


class Machine:
    """Memory is one table for all paths: compiled code reads back only what it has just written."""

    def __init__(self) -> None:
        self.algebra = Algebra()
        self.effects: list[Effect] = []
        self.node = self.offset = 0
        self._memory: dict[int, Term] = {FREE_POINTER: 0x80}
        self._encoded: dict[int, Term] = {}  # written since the last call, log or hash
        self._selector: int | None = None
        self._reply = Value("returned", origins=BIT["returned"])

    def record(self, kind: str, *operands: Any) -> Effect:
        self.effects.append(Effect(kind, self.node, self.offset, operands))
        return self.effects[-1]

    def execute(self, name: str, operands: list[Any]) -> Term | None:
        if name in _BINARY:
            return self._binary(_BINARY[name], *operands)
        if name in _LEAVES:
            return self.algebra.value(_LEAVES[name], origins=BIT.get(_LEAVES[name], 0))
        handler = _HANDLERS.get(name)
        return handler(self, *operands) if handler else self.algebra.value("other", name, *operands)

    def _binary(self, name: str, a: Term, b: Term) -> Term:
        result = self.algebra.binary(name, a, b)
        if isinstance(result, int):
            return result
        if result is not a and result is not b:
            if result.kind in WRAPPING:
                self.record("arithmetic", result)
            elif result.kind == "mod" and origins_of(a) & BLOCK_DATA:
                result.origins |= BIT["drawn"]
                self.record("draw", result)
        elif name == "and" and result.kind in _NARROWABLE and 8 <= result.width < 256 and result.width != 160:
            self.record("narrowing", result, result.width)
        return result

    def _calldataload(self, address: Term) -> Term:
        if address == 0:
            return self.algebra.value("plumbing", origins=PLUMBING)
        return self.algebra.value("argument", address, origins=BIT["argument"])

    def _mload(self, address: Term) -> Term:
        found = self._memory.get(guess(address))
        return self.algebra.value("memory", address, origins=0) if found is None else found

    def _mstore(self, address: Term, value: Term) -> None:
        at = guess(address)
        if address == FREE_POINTER and isinstance(value, Value):
            # A block of unknown size gets plenty of room, so that later addresses stay constant.
            value = max(value.guess & 0xFFFFFFE0, guess(self._memory[FREE_POINTER])) + 0x400
        elif isinstance(address, Value) and (value == 0 or at < HEAP):
            return
        self._memory[at] = value
        if at >= HEAP:
            head = value.operands[1] if isinstance(value, Value) and value.kind == "or" else value
            if isinstance(head, int) and head >> 224 and not head & ((1 << 224) - 1):
                self._selector = head >> 224
            elif isinstance(value, Value) and value.kind != "memory" and not value.origins & PLUMBING:
                self._encoded[at] = value

    def _copy_arguments(self, destination: Term, source: Term, _size: Term) -> None:
        if kind_of(source) != "plumbing":  # from past the end, which is how solc writes zeros
            copied = self.algebra.value("argument", source, "copy", origins=BIT["argument"])
            self._mstore(destination, copied)

    def _take_encoded(self) -> list[Term]:
        values = dict.fromkeys(self._encoded[address] for address in sorted(self._encoded))
        self._encoded.clear()
        return [value for value in values if not (guess(value) and is_layout(value))]

    def _hash(self, address: Term, size: Term) -> Term:
        start = guess(address)
        if start < HEAP and size in (0x20, 0x40):
            words = [self._mload(at) for at in range(start, start + size, 0x20)]
            if size == 0x20 and isinstance(words[0], int):  # as the optimiser would have
                return keccak(words[0].to_bytes(32))
            return self.algebra.value("hash", *words)
        digest = self.algebra.value("digest", *self._take_encoded())
        if digest.origins & BLOCK_DATA:
            digest.origins |= BIT["hashed"]
        return digest

    def _load(self, slot: Term) -> Term:
        loaded = self.algebra.value("load", slot, 0, origins=BIT["storage"] | origins_of(slot) & BIT["drawn"])
        self.record("read", loaded)
        return loaded

    def _store(self, slot: Term, word: Term) -> None:
        self.record("write", slot, *written_field(slot, word))

    def _call(self, kind: str, gas: Term, target: Term, ether: Term, *buffers: Term) -> Term:
        _, size, output, output_size = buffers
        success = Value("success")
        self._reply = Value("returned", origins=BIT["returned"])
        arguments = self._take_encoded()[:_MOST_ARGUMENTS]
        selector, arguments = (None, []) if size == 0 else (self._selector, arguments)
        self.record(kind, success, self._reply, gas, target, ether, selector, *arguments)
        self._selector = None
        if output_size != 0:
            self._memory[guess(output)] = self._reply
        return success

    def _create(self, ether: Term, *_: Term) -> Term:
        return self._call("create", self.algebra.value("gas"), 0, ether, 0, 0, 0, 0)

    def _copy_reply(self, destination: Term, *_: Term) -> None:
        if guess(destination) != FREE_POINTER:
            self._memory[guess(destination)] = self._reply

    def _balance(self, account: Term) -> Term:
        return self.algebra.value("balance", account, origins=BIT["balance"])

    def _output(self, kind: str, *topics: Term) -> None:
        self.record(kind, *self._take_encoded(), *(topic for topic in topics if origins_of(topic)))


def _transient(slot: Term) -> Term:
    return slot + _TRANSIENT if isinstance(slot, int) else slot


_HANDLERS: dict[str, Callable[..., Any]] = {
    "gt": lambda m, a, b: m.algebra.binary("lt", b, a),
    "sgt": lambda m, a, b: m.algebra.binary("lt", b, a),
    "iszero": lambda m, a: m.algebra.value("iszero", a),
    "not": lambda m, a: m.algebra.value("not", a),
    "shl": lambda m, bits, a: m.algebra.shift("shl", bits, a),
    "shr": lambda m, bits, a: m.algebra.shift("shr", bits, a),
    "sar": lambda m, bits, a: m.algebra.shift("shr", bits, a),
    "signextend": lambda m, _, a: a,
    "immutable": lambda m: m.algebra.value("immutable", m.offset),
    "balance": Machine._balance,
    "selfbalance": lambda m: m._balance(m.algebra.value("this")),
    "extcodesize": lambda m, account: m.algebra.value("codesize", account),
    "calldataload": Machine._calldataload,
    "calldatacopy": Machine._copy_arguments,
    "returndatacopy": Machine._copy_reply,
    "mload": Machine._mload,
    "mstore": Machine._mstore,
    "keccak256": Machine._hash,
    "sload": Machine._load,
    "sstore": Machine._store,
    "tload": lambda m, slot: m._load(_transient(slot)),
    "tstore": lambda m, slot, word: m._store(_transient(slot), word),
    "call": lambda m, *operands: m._call("call", *operands),
    "callcode": lambda m, *operands: m._call("delegatecall", *operands),
    "delegatecall": lambda m, gas, target, *buffers: m._call("delegatecall", gas, target, 0, *buffers),
    "staticcall": lambda m, gas, target, *buffers: m._call("staticcall", gas, target, 0, *buffers),
    "create": Machine._create,
    "create2": Machine._create,
    "log": lambda m, _address, _size, *topics: m._output("log", *topics),
    "return": lambda m, *_: m._output("return"),
    "selfdestruct": lambda m, receiver: m.record("selfdestruct", receiver),
}

"""What each EVM instruction takes from the stack and leaves on it."""

import operator
from collections.abc import Callable
from functools import lru_cache

from Crypto.Hash import keccak as _keccak

WORD = 2**256 - 1
PUSH0, PUSH32, DUP1, DUP16, SWAP1, SWAP16 = 0x5F, 0x7F, 0x80, 0x8F, 0x90, 0x9F
POP, JUMP, JUMPI, JUMPDEST = 0x50, 0x56, 0x57, 0x5B

# first opcode: name/inputs/outputs of it and of those that follow
_ROWS = {
    0x00: "stop/0/0 add/2/1 mul/2/1 sub/2/1 div/2/1 sdiv/2/1 mod/2/1 smod/2/1 addmod/3/1 mulmod/3/1 exp/2/1"
    " signextend/2/1",
    0x10: "lt/2/1 gt/2/1 slt/2/1 sgt/2/1 eq/2/1 iszero/1/1 and/2/1 or/2/1 xor/2/1 not/1/1 byte/2/1 shl/2/1"
    " shr/2/1 sar/2/1 clz/1/1",
    0x20: "keccak256/2/1",
    0x30: "address/0/1 balance/1/1 origin/0/1 caller/0/1 callvalue/0/1 calldataload/1/1 calldatasize/0/1"
    " calldatacopy/3/0 codesize/0/1 codecopy/3/0 gasprice/0/1 extcodesize/1/1 extcodecopy/4/0"
    " returndatasize/0/1 returndatacopy/3/0 extcodehash/1/1",
    0x40: "blockhash/1/1 coinbase/0/1 timestamp/0/1 number/0/1 prevrandao/0/1 gaslimit/0/1 chainid/0/1"
    " selfbalance/0/1 basefee/0/1 blobhash/1/1 blobbasefee/0/1",
    0x51: "mload/1/1 mstore/2/0 mstore8/2/0 sload/1/1 sstore/2/0",
    0x58: "pc/0/1 msize/0/1 gas/0/1",
    0x5C: "tload/1/1 tstore/2/0 mcopy/3/0",
    0xA0: "log/2/0 log/3/0 log/4/0 log/5/0 log/6/0",
    0xF0: "create/3/1 call/7/1 callcode/7/1 return/2/0 delegatecall/6/1 create2/4/1",
    0xFA: "staticcall/6/1",
    0xFD: "revert/2/0 invalid/0/0 selfdestruct/1/0",
}
INSTRUCTIONS = {
    first + index: (name, int(inputs), int(outputs))
    for first, row in _ROWS.items()
    for index, (name, inputs, outputs) in enumerate(cell.split("/") for cell in row.split())
}
INVALID = INSTRUCTIONS[0xFE]
SUCCEEDS = frozenset(("stop", "return", "selfdestruct"))
HALTS = SUCCEEDS | {"revert", "invalid"}

# The result still has to be cut to a word.
FOLDS: dict[str, Callable[..., int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": lambda a, b: a // b if b else 0,
    "mod": lambda a, b: a % b if b else 0,
    "exp": lambda a, b: pow(a, b, WORD + 1),
    "lt": operator.lt,
    "gt": operator.gt,
    "eq": operator.eq,
    "iszero": operator.not_,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "not": operator.invert,
    "shl": lambda bits, value: value << min(bits, 256),
    "shr": lambda bits, value: value >> min(bits, 256),
}


@lru_cache(maxsize=1024)
def keccak(data: bytes) -> int:
    return int.from_bytes(_keccak.new(data=data, digest_bits=256).digest())

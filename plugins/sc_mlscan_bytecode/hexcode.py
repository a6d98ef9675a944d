"""Bytecode as people save it."""

import re

import evmole

from sc_mlscan.errors import ScanError
from sc_mlscan_bytecode.slicing.blocks import Blocks
from sc_mlscan_bytecode.slicing.graph import MOST_NODES, unfold

MOST_BYTES = 1 << 20  # some forty times what Ethereum allows

_PLACEHOLDER = re.compile(r"__.{36}__")
_SOME_LIBRARY = "11" * 20
_LINK_COMMENT = re.compile(r"^//.*", re.MULTILINE)  # solc ends a .bin file with one for each placeholder
_FIRST_OPCODES = (b"\x5f", b"\x60", b"\x61", b"\x73", b"\x34", b"\x36")
_DELEGATION = b"\xef\x01\x00"
# ERC-1167 with any length of address, its PUSH0 form ERC-7511, and the forms that Solady and Vyper emit.
_MINIMAL_PROXY = re.compile(
    rb"(?:\x36\x3d\x3d\x37\x3d\x3d\x3d\x36\x3d|\x36\x5f\x5f\x37\x5f\x5f\x36\x5f|\x3d\x3d\x3d\x3d\x36\x3d\x3d\x37\x36\x3d"
    rb"|\x5f\x5f\x36\x5f\x5f\x37\x36\x5f|\x36\x60\x00\x60\x00\x37\x61\x10\x00\x60\x00\x36\x60\x00)"
    rb"[\x60-\x73](.{1,20})\x5a\xf4",
    re.DOTALL,
)


def decode_hex(text: str) -> bytes:
    digits = "".join(_LINK_COMMENT.sub("", text).split())
    digits = _PLACEHOLDER.sub(_SOME_LIBRARY, digits[2:] if digits[:2] in ("0x", "0X") else digits)
    if not digits:
        raise ScanError("there is no bytecode in it; an interface or an account without code has none")
    if stray := re.search(r"[^0-9a-fA-F]", digits):
        raise ScanError(f"it is not hexadecimal text: character {stray.start() + 1} is {stray[0]!a}")
    if len(digits) % 2:
        raise ScanError(f"it has an odd number of hex digits ({len(digits):,}), so part of it is missing")
    if len(digits) > 2 * MOST_BYTES:
        raise ScanError(f"it has more than {MOST_BYTES:,} bytes of code")
    return bytes.fromhex(digits)


def read_runtime(text: str) -> tuple[bytes, int]:
    """The runtime code in runtime or creation code, and the offset where it begins."""
    code = decode_hex(text)
    if target := _proxy_target(code):
        raise ScanError(f"it is a proxy that hands every call to {target}; scan that address's code")
    part = _deployed_part(code) or range(len(code))
    return code[part.start : part.stop], part.start


def _proxy_target(code: bytes) -> str | None:
    """The address that a minimal proxy, or an account delegated under EIP-7702, hands every call to."""
    if code.startswith(_DELEGATION) and len(code) == 23:
        return f"0x{code[3:].hex()}"
    found = _MINIMAL_PROXY.search(code, 0, 64)  # its creation code comes first, if it is there
    return f"0x{found[1].hex():0>40}" if found else None


def _deployed_part(code: bytes) -> range | None:
    """For creation code, the part that it deploys: what it copies out of itself and returns."""
    if evmole.contract_info(code, selectors=True).functions:
        return None
    graph = unfold(Blocks(code), 0, (), MOST_NODES)
    if not graph.exits and all(block.exit != "revert" for block in graph.blocks):
        raise ScanError("it is not EVM code: every path through it meets an invalid instruction")
    for block in (graph.blocks[node] for node in graph.exits):
        for name, _, operands, _ in block.operations:
            if name == "codecopy" and min(operands[1:]) >= 0:
                start, size = (block.registers[register] for register in operands[1:])
                if start and size and code[start : start + 1] in _FIRST_OPCODES:  # else it returns a string
                    if start + size > len(code):
                        raise ScanError("it is creation code that ends before the code that it deploys does")
                    return range(start, start + size)
    return None

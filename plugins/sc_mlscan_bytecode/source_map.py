"""From byte offsets in runtime code to the source that solc made it from."""

from sc_mlscan.solidity.ast import Span
from sc_mlscan_bytecode.slicing.blocks import INSTRUCTION


def spans_by_offset(code: bytes, source_map: str) -> dict[int, Span]:
    """The map has one item for each instruction, and an empty field repeats the item before."""
    spans = {}
    fields = [-1, -1, -1]
    for instruction, item in zip(INSTRUCTION.finditer(code), source_map.split(";"), strict=False):
        for index, field in enumerate(item.split(":")[:3]):
            if field:
                fields[index] = int(field)
        spans[instruction.start()] = Span(*fields)
    return spans

"""The effects of an inline assembly block, from the instructions that it names."""

import re

from sc_mlscan.solidity.ast import Node, span, walk
from sc_mlscan.solidity.recorder import DEAD, Recorder
from sc_mlscan.solidity.trace import Call, CallKind, Guard, Origin
from sc_mlscan.solidity.values import Value, combine, guarded

_CALLS = {"call": CallKind.LOW_LEVEL, "delegatecall": CallKind.DELEGATE, "selfdestruct": CallKind.DESTROY}
_CALLS |= {"create": CallKind.CREATE, "create2": CallKind.CREATE}
_SHOWN = frozenset(("sload", "tload", "sstore", "tstore", "caller", "revert", *_CALLS))
_INSTRUCTION = re.compile(r"(\w+)\s*\(")


def _instructions(block: Node) -> list[str]:
    if "AST" not in block:  # before 0.6 the block is text
        return _INSTRUCTION.findall(block["operations"])
    calls = (node for node in walk(block["AST"]) if node["nodeType"] == "YulFunctionCall")
    return [node["functionName"]["name"] for node in sorted(calls, key=lambda node: span(node).end)]


def _referenced_locals(recorder: Recorder, block: Node) -> list[int]:
    references = (
        ref if "declaration" in ref else next(iter(ref.values())) for ref in block["externalReferences"]
    )
    return sorted({ref["declaration"] for ref in references} & recorder.scope.locals.keys())


def _always_reverts(block: Node) -> bool:
    statements = block["AST"]["statements"] if "AST" in block else []
    names = [
        s["expression"]["functionName"]["name"] for s in statements if "expression" in s and "cases" not in s
    ]
    # A proxy returns from a branch and falls through to `revert` only on failure.
    return "revert" in names and "return" not in _instructions(block)


def trace_assembly(recorder: Recorder, block: Node) -> None:
    """Assembly is not followed value by value: all that goes in may reach all that comes out."""
    used = list(dict.fromkeys(name for name in _instructions(block) if name in _SHOWN))
    recorder.say("assembly", *(f"<{name}>" for name in used))
    variables = recorder.scope.locals
    touched = _referenced_locals(recorder, block)
    inputs = combine("assembly", *(variables[variable] for variable in touched))
    slot = Value("assembly", frozenset((Origin.STATE,)), slot="assembly")
    if "sload" in used or "tload" in used:
        inputs = combine("assembly", inputs, recorder.load(slot))
        if "revert" in used:
            recorder.test(inputs)
            if "caller" in used:
                recorder.assume(guarded(Guard.HOLDER if "sstore" in used else Guard.ADMIN))
    for name in used:
        if name in ("sstore", "tstore"):
            recorder.store(slot, "set", Value("assembly", inputs.origins - {Origin.STATE}))
        elif name in _CALLS:
            target = variables[touched[0]].origins if touched else frozenset()
            recorder.leave(Call(kind=_CALLS[name], name="assembly", target=target, result_used=True))
    for variable in touched:
        if not variables[variable].origins:
            variables[variable] = inputs
    if _always_reverts(block):
        recorder.flow = DEAD

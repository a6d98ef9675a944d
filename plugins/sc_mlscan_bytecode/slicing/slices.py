"""One slice for each external function, and one for all that the dispatcher does not send to any."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import evmole

from sc_mlscan_bytecode.slicing.blocks import Blocks
from sc_mlscan_bytecode.slicing.flow import CALLS, Flow
from sc_mlscan_bytecode.slicing.graph import MOST_NODES, Graph, Labels, unfold
from sc_mlscan_bytecode.slicing.interpreter import interpret
from sc_mlscan_bytecode.slicing.roles import Roles
from sc_mlscan_bytecode.slicing.selectors import purpose
from sc_mlscan_bytecode.slicing.values import Term, Value
from sc_mlscan_bytecode.slicing.vocabulary import WORDS, encode
from sc_mlscan_bytecode.slicing.wording import Wording

FALLBACK = "fallback"

_PANIC = bytes.fromhex("4e487b71")  # only compilers that check arithmetic emit this selector
_BLIND_STACK = 8  # for an entry that only a computed jump leads to


class Step(NamedTuple):
    """One effect, or the header."""

    tokens: bytes
    offset: int  # of its instruction
    block: range  # the bytes of the basic block around it
    returns: Labels  # the return addresses of the internal calls around it, outermost first


@dataclass(frozen=True)
class Slice:
    selector: str  # 8 hex digits, or FALLBACK
    steps: tuple[Step, ...]  # the header is first, and its offset is the function's entry
    is_partial: bool  # it ends at a jump to an address that is only known at run time

    @cached_property
    def tokens(self) -> bytes:
        return b"".join(step.tokens for step in self.steps)


def slice_code(code: bytes) -> list[Slice]:
    """The fallback's slice is last."""
    blocks = Blocks(code)
    entries = {
        f.selector: f.bytecode_offset for f in evmole.contract_info(code, selectors=True).functions or []
    }
    dispatcher = unfold(blocks, 0, (), MOST_NODES, set(entries.values()))
    effects, at_borders = interpret(dispatcher, [])
    states = {
        dispatcher.blocks[node].start: (dispatcher.stacks[node], at_borders[node]) for node in at_borders
    }

    flows: dict[str, Flow] = {}
    budget = MOST_NODES - len(dispatcher.blocks)
    for selector, entry in sorted(entries.items()):
        blind: list[Term] = [Value("memory")] * _BLIND_STACK
        labels, stack = states.get(entry, ((0,) * _BLIND_STACK, blind))
        graph = unfold(blocks, entry, labels, budget)
        budget -= len(graph.blocks)
        flows[selector] = Flow(graph, interpret(graph, stack)[0])
    in_fallback = dispatcher.leading_to(dispatcher.exits)
    flows[FALLBACK] = Flow(dispatcher, [effect for effect in effects if effect.node in in_fallback])

    roles = Roles(flows.values())
    era = "checked-era" if _PANIC in code else "unchecked-era"
    return [_slice(selector, flow, roles, era) for selector, flow in flows.items()]


def _slice(selector: str, flow: Flow, roles: Roles, era: str) -> Slice:
    graph = flow.graph
    name = FALLBACK if selector == FALLBACK else f".{purpose(int(selector, 16))}"
    steps = [_step(graph, 0, encode([era, name]))]
    steps += _effect_steps(flow, roles) if graph.exits else _reverting_steps(graph)
    return Slice(selector, tuple(steps), bool(graph.lost))


def _step(graph: Graph, node: int, tokens: bytes, offset: int | None = None) -> Step:
    block = graph.blocks[node]
    returns = tuple(filter(None, graph.stacks[node]))
    return Step(tokens, block.start if offset is None else offset, range(block.start, block.end), returns)


def _effect_steps(flow: Flow, roles: Roles) -> Iterator[Step]:
    said: set[bytes] = set()
    for effect, words in Wording(flow, roles).phrases():
        tokens = encode(words)
        if tokens not in said:  # a repeat adds nothing, unless a call has come between
            if effect.kind in CALLS and effect.kind != "staticcall":
                said.clear()
            said.add(tokens)
            yield _step(flow.graph, effect.node, tokens, effect.offset)


def _reverting_steps(graph: Graph) -> Iterator[Step]:
    """With no effects to list, what tells a written `revert` from the compiler's own is its instructions."""
    dispatching = graph.leading_to(graph.borders)
    yield _step(graph, 0, encode(["always-reverts"]))
    for node in {graph.blocks[node].start: node for node in graph.order}.values():
        block = graph.blocks[node]
        names = [operation.name for operation in block.operations]
        if node in dispatching:
            names = ["callvalue", "itself"] if "callvalue" in names and node not in graph.borders else []
        elif block.exit in ("jump", "jumpi"):
            names.append(block.exit)
        if words := [name for name in dict.fromkeys(names) if name in WORDS]:
            yield _step(graph, node, encode(words), block.end - 1)

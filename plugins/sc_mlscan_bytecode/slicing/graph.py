"""A function's control flow with its internal calls unfolded: a node is a block and its return addresses."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from sc_mlscan.errors import ScanError
from sc_mlscan_bytecode.slicing.blocks import Block, Blocks
from sc_mlscan_bytecode.slicing.opcodes import HALTS, SUCCEEDS

MOST_NODES = 400_000  # for one contract
DEEPEST_STACK = 1024

Labels = tuple[int, ...]  # the stack, with 0 for all that is not a code address


@dataclass(frozen=True)
class Graph:
    """Nodes are indexes into these lists, and node 0 is the entry."""

    blocks: list[Block]
    stacks: list[Labels]
    successors: list[list[int]]  # of a conditional jump: taken, not taken; -1 where it must fail
    order: list[int]  # every node after those that lead to it, loops aside
    exits: list[int]  # where the function can end well
    borders: list[int]  # where another function begins
    lost: list[int]  # the exits that are jumps to an address only known at run time

    def leading_to(self, ends: Iterable[int]) -> set[int]:
        predecessors: list[list[int]] = [[] for _ in range(len(self.blocks) + 1)]
        for node, following in enumerate(self.successors):
            for successor in following:
                predecessors[successor].append(node)
        return _closure(ends, predecessors)

    def following(self, starts: Iterable[int]) -> set[int]:
        first = (successor for node in starts for successor in self.successors[node])
        return _closure(first, [*self.successors, []])


def _closure(starts: Iterable[int], edges: list[list[int]]) -> set[int]:
    reached = set(starts)
    pending = list(reached)
    while pending:
        for node in edges[pending.pop()]:
            if node not in reached:
                reached.add(node)
                pending.append(node)
    return reached


def unfold(code: Blocks, start: int, stack: Labels, budget: int, borders: Collection[int] = ()) -> Graph:
    """Follow the code from `start`, but not into the offsets in `borders`."""
    graph = Graph([code[start]], [stack], [], [], [], [], [])
    blocks, stacks = graph.blocks, graph.stacks
    known = {(start, stack): 0}
    for node, block in enumerate(blocks):  # grows as it is read
        if node > budget:
            raise ScanError(f"the code unfolds to more than {MOST_NODES:,} blocks")
        stack = stacks[node]
        successors: list[int] = []
        graph.successors.append(successors)
        if block.start in borders:
            graph.borders.append(node)
            continue
        if not block.consumed <= len(stack) <= DEEPEST_STACK:
            continue
        if block.exit in HALTS:
            if block.exit in SUCCEEDS:
                graph.exits.append(node)
            continue
        labels = block.labels + stack
        produced = tuple([labels[register] for register in block.produced])
        stack = stack[: len(stack) - block.consumed] + produced
        if block.exit == "next":
            targets = [block.end]
        else:
            target = block.registers[block.target] if block.target >= 0 else labels[block.target] or None
            if target is None and block.exit == "jump":
                graph.exits.append(node)
                graph.lost.append(node)
                continue
            if target is not None and target >= len(code.code):
                raise ScanError(f"the jump at byte {block.end - 1} leads past the end, so code is missing")
            targets = [target if target in code.destinations else -1]
            if block.exit == "jumpi":
                targets.append(block.end)
            elif len(stack) > 5 and _recurs(produced, stack):
                continue
        for target in targets:
            successor = known.setdefault((target, stack), len(blocks)) if target >= 0 else -1
            if successor == len(blocks):
                blocks.append(code[target])
                stacks.append(stack)
            successors.append(successor)
    graph.order.extend(_reverse_postorder(graph.successors))
    return graph


def _recurs(produced: Labels, stack: Labels) -> bool:
    return any(label and stack.count(label) > 2 for label in produced)


def _reverse_postorder(successors: list[list[int]]) -> list[int]:
    finished, seen, pending = [], {-1}, [0]
    while pending:
        node = pending.pop()
        if node < -1:
            finished.append(-2 - node)
        elif node not in seen:
            seen.add(node)
            pending.append(-2 - node)
            pending += successors[node][::-1]
    return finished[::-1]

"""One pass over a function's graph that lists its effects in execution order."""

from typing import Any, NamedTuple

from sc_mlscan_bytecode.slicing.graph import Graph
from sc_mlscan_bytecode.slicing.machine import Effect, Machine
from sc_mlscan_bytecode.slicing.opcodes import FOLDS, WORD
from sc_mlscan_bytecode.slicing.values import BOOLEAN, Term, Value, guess, kind_of, origins_of, strip_negation

_PANIC_ASSERT, _PANIC_OVERFLOW = 0x01, 0x11
_FLAGS = ("load", "returned", "success")


class _Arrival(NamedTuple):
    stack: list[Any]
    branch: Effect | None = None  # the `if` that this edge leaves
    taken: bool = False


def interpret(graph: Graph, stack: list[Term]) -> tuple[list[Effect], dict[int, list[Term]]]:
    """Also gives the stack at each border. Paths that can only revert are skipped."""
    machine = Machine()
    alive = graph.leading_to(graph.exits + graph.borders)
    position = {node: index for index, node in enumerate(graph.order)}
    loop_heads = {
        successor
        for node in alive
        for successor in graph.successors[node]
        if successor >= 0 and position[successor] <= position[node]
    }
    arrivals = {0: [_Arrival(stack)]}
    loops: dict[int, list[Term]] = {}
    at_borders: dict[int, list[Term]] = {}
    borders = set(graph.borders)

    for node in graph.order:
        if node not in alive:
            continue
        incoming = arrivals.pop(node)
        stack = incoming[0].stack if len(incoming) == 1 else _merge(machine, incoming)
        if node in borders:
            at_borders[node] = stack
            continue
        if node in loop_heads:
            # Counters and sums start at 0 or 1; nothing else needs to change from round to round.
            stack = loops[node] = [Value("loop", (t,), 0, t) if t in (0, 1) else t for t in stack]
        block = graph.blocks[node]
        registers = block.registers + stack
        machine.node = node
        for name, offset, operands, result in block.operations:
            terms = [registers[register] for register in operands]
            if name in FOLDS and type(terms[0]) is int and type(terms[-1]) is int:
                registers[result] = FOLDS[name](*terms) & WORD
            else:
                machine.offset = offset
                registers[result] = machine.execute(name, terms)
        stack = stack[: len(stack) - block.consumed] + [registers[register] for register in block.produced]
        successors = graph.successors[node]
        branch = None
        if block.exit == "jumpi" and isinstance(registers[block.condition], Value):
            machine.offset = block.end - 1
            branch = _branch(machine, graph, alive, registers[block.condition])
        for index, successor in enumerate(successors):
            if successor in loops:
                _close_loop(loops[successor], stack)
            elif successor in alive:
                arrivals.setdefault(successor, []).append(_Arrival(stack, branch, index == 0))
    return machine.effects, at_borders


def _branch(machine: Machine, graph: Graph, alive: set[int], test: Value) -> Effect | None:
    taken, skipped = graph.successors[machine.node]
    if taken in alive and skipped in alive:
        return machine.record("if", test, True)
    panic = _panic_code(graph, skipped if taken in alive else taken)
    if panic in (None, _PANIC_ASSERT, _PANIC_OVERFLOW):  # the others are bounds and allocation checks
        machine.record("overflow-check" if panic == _PANIC_OVERFLOW else "require", test, taken in alive)
    return None


def _panic_code(graph: Graph, node: int) -> int | None:
    """Solidity 0.8 writes the code of a `Panic(uint256)` at address 4, a jump or two from the check."""
    for _ in range(4):
        if node < 0:
            break
        block = graph.blocks[node]
        for name, _, operands, _ in block.operations:
            if name == "mstore" and min(operands) >= 0 and block.registers[operands[0]] == 4:
                code: int | None = block.registers[operands[1]]
                return code
        node = graph.successors[node][0] if graph.successors[node] else -1
    return None


def _merge(machine: Machine, incoming: list[_Arrival]) -> list[Term]:
    # The latest arrival is the innermost operand of `a || b || c`, so fold from there.
    merged = incoming[-1].stack
    for arrival in incoming[-2::-1]:
        if arrival.stack != merged:
            pairs = zip(arrival.stack, merged, strict=True)
            merged = [new if new == old else _join(machine, arrival, new, old) for new, old in pairs]
    return merged


def _join(machine: Machine, arrival: _Arrival, early: Term, late: Term) -> Term:
    if arrival.branch and isinstance(early, Value):
        tested, holds = strip_negation(arrival.branch.operands[0], arrival.taken)
        kept, kept_holds = strip_negation(early)
        kinds = {early.kind, kind_of(late)}
        if tested is kept and (kinds & BOOLEAN or kinds.issubset(_FLAGS)):
            arrival.branch.kind = "short-circuit"
            return machine.algebra.value("either" if holds == kept_holds else "both", early, late)
    choice = machine.algebra.value("choice", early, late)
    choice.guess = max(guess(early), guess(late)) & 0xFFFFFFFF
    return choice


def _close_loop(head: list[Term], stack: list[Term]) -> None:
    for variable, term in zip(head, stack, strict=True):
        if isinstance(variable, Value) and variable.kind == "loop" and term is not variable:
            variable.operands += (term,)
            variable.origins |= origins_of(term)

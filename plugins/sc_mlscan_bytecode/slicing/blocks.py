"""Basic blocks as operations on registers, so that stack shuffling is decoded once and never seen again."""

import re
from typing import Any, NamedTuple

from sc_mlscan_bytecode.slicing import opcodes as op

# One match is one instruction.
INSTRUCTION = re.compile(
    b"[^\x60-\x7f]|" + b"|".join(re.escape(bytes([op.PUSH0 + n])) + b".{0,%d}" % n for n in range(1, 33)),
    re.DOTALL,
)


class Operation(NamedTuple):
    name: str
    offset: int
    operands: tuple[int, ...]  # registers
    result: int


class Block(NamedTuple):
    """Registers count up from 0; the stack on entry is appended to them, so its top is register -1."""

    start: int
    end: int  # of the next instruction
    registers: list[Any]  # constants, and None for results
    labels: tuple[int, ...]  # for each register, the code address that it holds, or 0
    operations: list[Operation]
    consumed: int
    produced: tuple[int, ...]
    exit: str  # "jump", "jumpi", "next" or a halting instruction
    target: int = 0
    condition: int = 0


class Blocks(dict[int, Block]):
    """By first offset, decoded on first use."""

    def __init__(self, code: bytes) -> None:
        self.code = code
        self.destinations = {found.start() for found in INSTRUCTION.finditer(code) if found[0] == b"\x5b"}
        # Compilers push all addresses at one width, which tells them from small numbers.
        self._label_width = 1 if len(code) < 512 else 2

    def __missing__(self, start: int) -> Block:
        code, offset = self.code, start
        registers: list[Any] = []
        labels: list[int] = []
        operations: list[Operation] = []
        stack: list[int] = []
        consumed = 0
        exit_, jump = "stop", [0, 0]

        def reach(depth: int) -> None:
            nonlocal consumed
            while len(stack) < depth:
                consumed += 1
                stack.insert(0, -consumed)

        def push(constant: int | None, is_label: bool = False) -> None:
            stack.append(len(registers))
            registers.append(constant)
            labels.append(constant if constant and is_label else 0)

        def take(count: int) -> list[int]:
            reach(count)
            return [stack.pop() for _ in range(count)]

        while offset < len(code):
            opcode, here = code[offset], offset
            offset += 1
            if op.PUSH0 <= opcode <= op.PUSH32:
                width = opcode - op.PUSH0
                constant = int.from_bytes(code[offset : offset + width])
                offset += width
                # Only an immutable is pushed wider than it is. It is zero until deployment.
                if width == 32 and constant < 1 << 248:
                    operations.append(Operation("immutable", here, (), len(registers)))
                    push(None)
                else:
                    push(constant, width >= self._label_width and constant in self.destinations)
            elif op.DUP1 <= opcode <= op.DUP16:
                reach(opcode - op.DUP1 + 1)
                stack.append(stack[op.DUP1 - opcode - 1])
            elif op.SWAP1 <= opcode <= op.SWAP16:
                reach(opcode - op.SWAP1 + 2)
                other = op.SWAP1 - opcode - 2
                stack[-1], stack[other] = stack[other], stack[-1]
            elif opcode == op.POP:
                reach(1)
                stack.pop()
            elif opcode == op.JUMPDEST:
                if here != start:
                    exit_, offset = "next", here
                    break
            elif opcode in (op.JUMP, op.JUMPI):
                exit_, jump = ("jump", [*take(1), 0]) if opcode == op.JUMP else ("jumpi", take(2))
                break
            else:
                name, inputs, outputs = op.INSTRUCTIONS.get(opcode, op.INVALID)
                operands = take(inputs)
                constants = [registers[each] if each >= 0 else None for each in operands]
                if name == "and" and 0xFFFFFFFF in constants:  # how solc cleans a function pointer
                    stack.append(operands[1 - constants.index(0xFFFFFFFF)])
                elif name in op.FOLDS and None not in constants:
                    push(op.FOLDS[name](*constants) & op.WORD)
                else:
                    operations.append(Operation(name, here, tuple(operands), len(registers)))
                    push(None)
                    if not outputs:
                        stack.pop()
                if name in op.HALTS:
                    exit_ = name
                    break

        block = Block(
            start, offset, registers, tuple(labels), operations, consumed, tuple(stack), exit_, *jump
        )
        self[start] = block
        return block

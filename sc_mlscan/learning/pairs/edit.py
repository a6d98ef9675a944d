"""An edit, which turns one function into a broken and a sound version, and how to apply it."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from sc_mlscan.learning.pairs.code import Function
from sc_mlscan.learning.pairs.syntax import Check, start_of
from sc_mlscan.solidity.ast import Node, span

FAULT = "\0"  # in a change's text, marks where the fault is


class Change(NamedTuple):
    start: int
    end: int
    text: str


class Edit(NamedTuple):
    """A side with no changes is the code as it was written."""

    kind: str
    fault: Node  # unless a change marks another place
    broken: Sequence[Change] = ()
    sound: Sequence[Change] = ()
    also: Function | None = None  # a second function that the changes touch


def in_order(changes: Iterable[Change]) -> list[Change]:
    """Insertions at one place keep the order in which they were given."""
    return sorted(changes, key=lambda change: change[:2])


def overlap(changes: Iterable[Change]) -> bool:
    return any(first.end > second.start for first, second in pairwise(in_order(changes)))


def _encoded(change: Change) -> bytes:
    return change.text.replace(FAULT, "").encode()


def apply(content: bytes, changes: Iterable[Change]) -> bytes:
    pieces, position = [], 0
    for change in in_order(changes):
        pieces += [content[position : change.start], _encoded(change)]
        position = change.end
    return b"".join(pieces) + content[position:]


def moved(offset: int, changes: Iterable[Change]) -> int:
    """Where a byte stands afterwards; for a replaced byte, where its replacement starts."""
    shift = 0
    for change in in_order(changes):
        if change.end > offset:
            return min(offset, change.start) + shift
        shift += len(_encoded(change)) - (change.end - change.start)
    return offset + shift


def marked(own: Iterable[Change], changes: Iterable[Change]) -> int | None:
    """Where the fault mark in `own`, which are some of `changes`, stands afterwards."""
    marking = next((change for change in own if FAULT in change.text), None)
    shift = 0
    for change in in_order(changes):
        if change is marking:
            return change.start + shift + len(change.text.partition(FAULT)[0].encode())
        shift += len(_encoded(change)) - (change.end - change.start)
    return None


def replace(function: Function, node: Node, text: str) -> Change:
    return Change(*function.extent(node), text)


def rewritten(function: Function, node: Node, *changes: Change) -> str:
    """The node's text after changes inside it."""
    start, end = function.extent(node)
    inside = (Change(change.start - start, change.end - start, change.text) for change in changes)
    return apply(function.source.content[start:end], inside).decode(errors="replace")


def _new_line(function: Function, node: Node) -> str:
    content, start = function.source.content, start_of(node)
    line = content[content.rfind(b"\n", 0, start) + 1 : start]
    return "\n" + line[: len(line) - len(line.lstrip())].decode()


def stands_alone(function: Function, statement: Node) -> bool:
    """Whether statements can be put beside this one: not so for a branch without braces."""
    return "statements" in function.parent(statement)


def replace_statement(function: Function, statement: Node, *lines: str) -> Change:
    text = _new_line(function, statement).join(lines)
    bare = len(lines) == 1 or stands_alone(function, statement)
    return replace(function, statement, text if bare else f"{{ {text} }}")


def remove(function: Function, statement: Node) -> Change:
    return replace_statement(function, statement)


def before(function: Function, statement: Node, *lines: str) -> Change:
    start = start_of(statement)
    return Change(start, start, "".join(line + _new_line(function, statement) for line in lines))


def after(function: Function, statement: Node, *lines: str) -> Change:
    end = function.extent(statement)[1]
    return Change(end, end, "".join(_new_line(function, statement) + line for line in lines))


def at_top(function: Function, *lines: str) -> Change:
    inside = start_of(function.node["body"]) + 1
    return Change(
        inside, inside, "".join(f"{_new_line(function, function.node)}    {line}" for line in lines)
    )


def add_modifier(function: Function, name: str) -> Change:
    end = span(function.node["parameters"]).end
    return Change(end, end, f" {name}")


def add_parameter(function: Function, declaration: str) -> Change:
    end = span(function.node["parameters"]).end - 1
    return Change(end, end, f", {declaration}" if function.parameters else declaration)


def can_add_parameter(function: Function) -> bool:
    """Only where nothing else names the function's signature."""
    declarations = function.code.program.declarations.values()
    return (
        function.is_entry
        and bool(function.name)
        and sum(node.get("name") == function.name for node in declarations) == 1
        and not any(function.name in other.names for other in function.code.live)
    )


def add_member(function: Function, text: str) -> Change:
    """At the end of the function's contract, where it parts no comment from its subject."""
    assert function.contract
    end = span(function.contract).end - 1
    return Change(end, end, f"\n    {text}\n")


def require(function: Function, condition: str, reason: str) -> str:
    """A check, in one of the ways that people write them."""
    forms = (f"require({condition});", f'require({condition}, "{reason}");', f"if (!({condition})) revert();")
    return function.code.random.choices(forms, (3, 5, 1))[0]


def operand(function: Function, node: Node) -> str:
    text = function.text(node)
    return text if re.fullmatch(r"[\w.\[\]()]+", text) else f"({text})"


def drop_checks(function: Function, checks: Iterable[Check]) -> list[Change]:
    return [remove(function, check.statement) for check in checks]


def ether_call(function: Function, receiver: str, amount: str) -> str:
    minor = function.code.minor
    if minor >= 6:
        return f'{receiver}.call{{value: {amount}}}("")'
    return f"{receiver}.call.value({amount})" + ('("")' if minor == 5 else "()")


def capture(function: Function, call: str, is_send: bool = False) -> tuple[str, str]:
    """A statement that keeps a low-level call's result, and the name it is kept under."""
    name = function.new_local("success", "ok", "sent", "paid", "result", "os")
    declared = f"bool {name}" if is_send or function.code.minor < 5 else f"(bool {name}, )"
    return f"{declared} = {FAULT}{call};", name


def checked(function: Function, call: str, is_send: bool = False) -> list[str]:
    """Statements that make a low-level call and revert if it fails."""
    if (is_send or function.code.minor < 5) and function.code.random.random() < 0.7:
        return [FAULT + require(function, call, "call failed")]
    statement, name = capture(function, call, is_send)
    return [statement, require(function, name, "call failed")]

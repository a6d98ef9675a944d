"""Ignore the result of a low-level call, or check one that was ignored."""

from collections.abc import Iterator

from sc_mlscan.learning.pairs import edit
from sc_mlscan.learning.pairs.code import Function
from sc_mlscan.learning.pairs.edit import Edit
from sc_mlscan.learning.pairs.syntax import LOW_LEVEL, Call, as_check, holds, unwrap
from sc_mlscan.solidity.ast import Node


def _uses(function: Function, statement: Node) -> list[Node] | None:
    """Where the result that a declaration keeps is read."""
    result = statement.get("declarations", [None])[0]
    if not result:
        return None
    return [node for node in function.nodes if node.get("referencedDeclaration") == result["id"]]


def _is_ignored(function: Function, call: Call) -> bool:
    statement = function.statement_of(call.node)
    bare = statement["nodeType"] == "ExpressionStatement" and statement["expression"] is call.node
    return bare or _uses(function, statement) == []


def _from_transfer(function: Function, call: Call, statement: Node) -> Iterator[Edit]:
    assert call.receiver and call.ether
    receiver, amount = function.text(call.receiver), function.text(call.ether)
    for kind, text in (
        ("transfer-to-send", f"{receiver}.send({amount})"),
        ("transfer-to-call", edit.ether_call(function, receiver, amount)),
    ):
        is_send = kind == "transfer-to-send"
        ignored = function.code.random.choice((f"{text};", edit.capture(function, text, is_send)[0]))
        sound = edit.replace_statement(function, statement, *edit.checked(function, text, is_send))
        if edit.stands_alone(function, statement):
            yield Edit(kind, call.node, [edit.replace_statement(function, statement, ignored)], [sound])


def _from_low_level(function: Function, call: Call, statement: Node) -> Iterator[Edit]:
    text = function.text(call.node)
    check, uses = as_check(statement), _uses(function, statement)
    if check and unwrap(unwrap(check.condition).get("subExpression", check.condition)) is call.node:
        yield Edit("drop-require", call.node, [edit.replace(function, statement, f"{text};")])
    elif uses == []:
        added = edit.require(function, statement["declarations"][0]["name"], "call failed")
        yield Edit("check-kept-result", call.node, sound=[edit.after(function, statement, added)])
    elif uses:
        checks = [each for each in function.checks if any(holds(each.condition, use) for use in uses)]
        if len(checks) == len(uses) == 1:
            dropped = edit.drop_checks(function, checks)
            yield Edit("drop-result-check", call.node, dropped)
            if sum(map(bool, statement["declarations"])) == 1:
                yield Edit(
                    "discard-result", call.node, [edit.replace(function, statement, f"{text};"), *dropped]
                )
    elif _is_ignored(function, call):
        lines = edit.checked(function, text, call.kind == "send")
        yield Edit("check-result", call.node, sound=[edit.replace_statement(function, statement, *lines)])


def edits(function: Function) -> Iterator[Edit]:
    calls = [call for call in function.calls if call.kind in (*LOW_LEVEL, "transfer")]
    ignored = [call for call in calls if call.kind != "transfer" and _is_ignored(function, call)]
    # With a second ignored result the sound side would not be sound.
    for call in [] if len(ignored) > 1 else ignored or calls:
        statement = function.statement_of(call.node)
        if call.kind != "transfer":
            yield from _from_low_level(function, call, statement)
        elif statement["nodeType"] == "ExpressionStatement":
            yield from _from_transfer(function, call, statement)

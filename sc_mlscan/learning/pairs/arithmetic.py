"""Let a number that the caller chooses wrap or be cut short, or stop it from doing so."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sc_mlscan.learning.pairs import edit
from sc_mlscan.learning.pairs.code import Function, Write
from sc_mlscan.learning.pairs.edit import FAULT, Change, Edit
from sc_mlscan.learning.pairs.guards import open_entries
from sc_mlscan.learning.pairs.syntax import (
    LOOPS,
    ORDERINGS,
    Check,
    as_call,
    as_check,
    holds,
    is_word,
    mentions,
    ordering,
    path_of,
    unwrap,
)
from sc_mlscan.solidity.ast import Node, type_of, walk
from sc_mlscan.solidity.program import parameters

_SAFE_MATH = re.compile(r"(?i)(?:safe)?_?(add|sub|mul)$")
_OPERATORS = {"add": "+", "sub": "-", "mul": "*"}
_SAFE_CAST = re.compile(r"(?:toUint|safe|safeCastTo)(\d+)$")
_AMOUNT = re.compile(r"(?i)amount|value|amt|wad|tokens|shares|quantity")
_NEEDS_FUNDS = re.compile(r"(?i)transferFrom|burn|^_transfer")


class _Operation(NamedTuple):
    node: Node
    operator: str
    left: Node
    right: Node
    is_safe_math: bool


def _operations(function: Function) -> Iterator[_Operation]:
    for node in function.nodes:
        operator = node.get("operator", "")
        if not is_word(node):
            continue
        if node["nodeType"] == "BinaryOperation" and operator in ("+", "-", "*"):
            yield _Operation(node, operator, node["leftExpression"], node["rightExpression"], False)
        elif operator in ("+=", "-="):
            yield _Operation(node, operator[0], node["leftHandSide"], node["rightHandSide"], False)
        elif (call := as_call(node)) and (name := _SAFE_MATH.match(call.name)):
            operands = [
                each for each in (call.receiver, *call.arguments) if each and "int" in type_of(each)[:5]
            ]
            if len(operands) == 2:
                yield _Operation(node, _OPERATORS[name[1].lower()], operands[0], operands[1], True)


def _comparisons(function: Function, variable: int) -> list[Node]:
    """Those that may keep the variable small. `amount > 0` does not."""
    return [
        node
        for node in function.nodes
        if node.get("operator") in (*ORDERINGS, "==")
        and "0" not in (node["leftExpression"].get("value"), node["rightExpression"].get("value"))
        and any(each.get("referencedDeclaration") == variable for each in function.behind(node))
    ]


def _is_limited_elsewhere(function: Function, variable: int, but: Node | None = None) -> bool:
    """Whether a modifier, a callee or a token that is paid in may refuse a large value."""
    return any(mentions(each, {variable}) for each in function.modifiers) or any(
        any(mentions(argument, {variable}) for argument in call.arguments)
        and call.node is not but
        and not _SAFE_MATH.match(call.name)
        and (
            _NEEDS_FUNDS.search(call.name)
            or any(
                callee.checks and "mint" not in callee.name.lower() for callee in function.callees_of(call)
            )
        )
        for call in function.calls
    )


def _chosen(function: Function, entries: list[Function]) -> set[int]:
    """The parameters that can be given any value through these entry points."""
    numbers = {index: each["id"] for index, each in enumerate(parameters(function.node)) if is_word(each)}
    chosen = set(numbers.values()) if function in entries else set()
    for entry in entries:
        for call in entry.calls:
            if function in entry.callees_of(call) and len(call.arguments) == len(function.parameters):
                for index, parameter in numbers.items():
                    given = call.arguments[index].get("referencedDeclaration", 0)
                    free = not (_comparisons(entry, given) or _is_limited_elsewhere(entry, given, call.node))
                    if given in entry.parameters and free:
                        chosen.add(parameter)
    return {each for each in chosen if not _is_limited_elsewhere(function, each)}


def _wraps(function: Function, operation: _Operation) -> bool:
    unchecked = function.code.minor < 8 or function.within(operation.node, "UncheckedBlock")
    return unchecked and not operation.is_safe_math


def _let_wrap(function: Function, operation: _Operation) -> list[Change] | None:
    """The changes after which the operation wraps, if there are any that would do."""
    if _wraps(function, operation):
        return []
    inner = []
    if operation.is_safe_math:
        text = f" {operation.operator} ".join(edit.operand(function, each) for each in operation[2:4])
        nested = function.parent(operation.node)["nodeType"] in ("MemberAccess", "BinaryOperation")
        inner = [edit.replace(function, operation.node, f"({text})" if nested else text)]
    if function.code.minor < 8 or function.within(operation.node, "UncheckedBlock"):
        return inner
    statement = function.statement_of(operation.node)
    declared = statement.get("declarations", ())
    if not edit.stands_alone(function, statement):
        return None
    if len(declared) == 1:
        value = edit.rewritten(function, statement["initialValue"], *inner)
        lines = [f"{function.text(declared[0])};", f"unchecked {{ {FAULT}{declared[0]['name']} = {value}; }}"]
    elif statement["nodeType"] == "ExpressionStatement" or as_check(statement):
        lines = ["unchecked {", f"    {FAULT}{edit.rewritten(function, statement, *inner)}", "}"]
    else:
        return None
    return [edit.replace_statement(function, statement, *lines)]


def _bound(function: Function, operation: _Operation) -> Change | None:
    """A check before the operation that rules out wrapping."""
    statement = function.statement_of(operation.node)
    left, right = (edit.operand(function, each) for each in operation[2:4])
    number = right if function.is_parameter(operation.right) else left
    condition = {
        "-": f"{left} >= {right}",
        "+": f"{left} + {right} >= {left}" if function.code.minor < 8 else f"{number} <= type(uint128).max",
        "*": f"{number} <= {function.code.random.choice(('10**9', '1000000', '2**64'))}",
    }[operation.operator]
    check = edit.require(function, condition, "out of range")
    return edit.before(function, statement, check) if edit.stands_alone(function, statement) else None


def _pairs(
    function: Function, operation: _Operation, name: str, bounds: list[Check], sole: bool
) -> Iterator[Edit]:
    wrapping = _let_wrap(function, operation)
    if wrapping is None:
        return
    how = "unchecked" if function.code.minor >= 8 else "plain"
    added = _bound(function, operation)
    if bounds:
        broken = [*wrapping, *edit.drop_checks(function, bounds)]
        yield Edit(f"drop-bound/{how}-{name}", operation.node, broken, wrapping)
    elif wrapping and sole:
        yield from [Edit(f"{how}-{name}", operation.node, wrapping)] * 2
    if added and sole and not bounds and (operation.operator == "-" or not wrapping):
        yield Edit(f"add-bound/{how}-{name}", operation.node, wrapping, [added, *wrapping])


def _stored(function: Function, operation: _Operation) -> Write | None:
    """The write that puts the result back where the left operand came from."""
    before = function.text(function.resolved(operation.left))
    return next(
        (
            write
            for write in function.writes
            if operation.node in (write.node, write.value) and function.text(write.place) == before
        ),
        None,
    )


def _overflows(function: Function, variable: int) -> Iterator[Edit]:
    operations = [each for each in _operations(function) if mentions(each.node, {variable})]
    comparisons = _comparisons(function, variable)
    debits = [each for each in operations if each.operator == "-"]
    wrapping = [each for each in operations if _wraps(function, each)]
    operators = {node.get("operator") for each in comparisons for node in walk(each)}
    for operation in operations:
        direct = [unwrap(side).get("referencedDeclaration") == variable for side in operation[2:4]]
        if not any(direct) or function.within(operation.node, *LOOPS):
            continue
        write = _stored(function, operation)
        sole = all(each is operation for each in wrapping)
        own = [each for each in comparisons if holds(each, operation.node)]
        if operation.operator == "-" and direct[1] and write and len(path_of(write.place)) > 1:
            place = function.text(write.place)
            bounds = [
                check
                for check in function.checks
                if (sides := ordering(check))
                and sides[0].get("referencedDeclaration") == variable
                and function.text(function.resolved(sides[1])) == place
            ]
            # In old code a test that the credit does not overflow leaves the debit free to.
            others = [
                each for each in comparisons if not any(holds(bound.statement, each) for bound in bounds)
            ]
            if not others and operation is debits[0]:
                yield from _pairs(function, operation, "debit", bounds, sole or function.code.minor < 8)
        elif operation.operator == "*" and not debits and function.is_entry and "/" not in operators:
            factor = operation.left if direct[1] else operation.right
            compared = [each for each in comparisons if operation.node in function.behind(each)]
            if compared and compared == comparisons and factor.get("value") not in ("0", "1"):
                yield from _pairs(function, operation, "product", [], sole)
        elif operation.operator == "+" and not debits and own and own == comparisons:
            yield from _pairs(function, operation, "limit", [], sole)


def _mints(function: Function, variable: int) -> Iterator[Edit]:
    """Every sum has to wrap, or the one that is left would revert the mint."""
    sums = [each for each in _operations(function) if mentions(each.node, {variable})]
    is_plain = all(each.operator == "+" and _stored(function, each) for each in sums)
    is_capped = any(node.get("operator") in ("<", "<=", ">=") for node in function.nodes) or _comparisons(
        function, variable
    )
    passed_on = any(callee.writes for callee in function.callees)
    if not (sums and is_plain and _AMOUNT.search(function.text(sums[0].right))) or is_capped or passed_on:
        return
    changes = [_let_wrap(function, each) for each in sums]
    wrapping = [change for each in changes for change in each or ()]
    supply = next((each for each in sums if "supply" in function.text(each.left).lower()), None)
    if supply and None not in changes:
        if wrapping:
            yield Edit("wrapping-mint", supply.node, wrapping)
        elif bound := _bound(function, supply):
            yield Edit("add-bound/mint", supply.node, sound=[bound])


def _is_moved(function: Function, amount: Node) -> bool:
    """Whether the whole amount also changes hands, so that cutting the record short unbalances the books."""
    variable = {amount.get("referencedDeclaration", 0)}
    return any(
        re.search("(?i)transfer|mint", call.name) and any(mentions(each, variable) for each in call.arguments)
        for call in function.calls
    )


def _safe_casts(function: Function) -> Iterator[Edit]:
    for call in function.calls:
        safe_cast = _SAFE_CAST.match(call.name)
        value = next((each for each in (call.receiver, *call.arguments) if each and is_word(each)), None)
        if safe_cast and value and int(safe_cast[1]) <= 128 and _is_moved(function, value):
            plain = f"uint{safe_cast[1]}({function.text(value)})"
            yield Edit("drop-safe-cast", call.node, [edit.replace(function, call.node, plain)])


def _narrowings(function: Function) -> Iterator[Edit]:
    operations = list(_operations(function))
    if any(_wraps(function, each) for each in operations):
        return
    for operation in operations:
        amount, statement = operation.right, function.statement_of(operation.node)
        write = _stored(function, operation)
        is_amount = is_word(amount) and _AMOUNT.search(amount.get("name", "")) and _is_moved(function, amount)
        if is_amount and write and len(path_of(write.place)) > 1 and edit.stands_alone(function, statement):
            bits = function.code.random.choice((64, 64, 72, 80))
            cut = edit.replace(function, amount, f"uint{bits}({amount['name']})")
            limit = f"type(uint{bits}).max" if function.code.minor >= 7 else f"2**{bits} - 1"
            check = edit.require(function, f"{amount['name']} <= {limit}", "too large")
            if "allow" not in function.text(write.place).lower() and function.code.random.random() < 0.4:
                yield Edit(
                    "narrowing-cast", write.node, [cut], [edit.before(function, statement, check), cut]
                )


def edits(function: Function) -> Iterator[Edit]:
    if not function.writes and not function.is_entry:
        return
    entries = open_entries(function)
    for variable in sorted(_chosen(function, entries)):
        yield from _overflows(function, variable)
    if "mint" in function.name.lower():
        for variable in sorted(_chosen(function, function.entries)):
            yield from _mints(function, variable)
    if entries:
        yield from _safe_casts(function)
        yield from _narrowings(function)

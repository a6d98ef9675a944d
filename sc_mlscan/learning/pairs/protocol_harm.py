"""What a stranger could do through protocol logic: steer another contract, or rewrite the books."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sc_mlscan.learning.pairs.code import Function, Write
from sc_mlscan.learning.pairs.payouts import payouts, takes_payment
from sc_mlscan.learning.pairs.syntax import (
    Call,
    as_call,
    field_of,
    holds,
    is_address,
    name_in,
    path_of,
    start_of,
)
from sc_mlscan.solidity.ast import Node, type_of, walk

_COMMAND = re.compile(
    r"_?(safe|force|batch|emergency)?(?i:mint|burn|withdraw|redeem|borrow|swap|exact(in|out)put|exchange|slash"
    r"|seize|unstake|remove|decrease|increase(?!allowance)|grant|revoke|upgrade|change|cancel|vote|delegate"
    r"|transferOwner|set(?!tle)|add(?!liquidity|reward)|enable|disable|pause|freeze|unlock|execute"
    r"|exclude|register|notify|update(?!pool|reward|user|account|period|index|$))"
)
_APPROVAL = re.compile(r"(?i)(safe|force)?(approve|increaseAllowance)$")
_PULL = re.compile(r"(?i)(safe)?(batch)?transferFrom$")
_MATH = re.compile(r"(?i)(safe)?(add|sub|mul|div|min|max|to_?u?int|mulDiv)\d*$")
_COSMETIC = re.compile(r"(?i)ur[il]|name|symbol|metadata|descri|image|nonce")
_DEPTH = 2


class Harm(NamedTuple):
    kind: str  # `call` or `record`
    node: Node


def _is_chosen(function: Function, value: Node, chosen: set[int], depth: int = 4) -> bool:
    """Whether the caller picks this value, and not merely the key that it is looked up by."""
    value = function.resolved(value)
    parts = []
    if value["nodeType"] == "BinaryOperation":
        parts = [value["leftExpression"], value["rightExpression"]]
    elif value.get("kind") == "structConstructorCall":
        parts = value["arguments"]
    elif (call := as_call(value)) and _MATH.match(call.name):
        parts = [*filter(None, [call.receiver]), *call.arguments]
    if parts:
        return depth > 0 and any(_is_chosen(function, each, chosen, depth - 1) for each in parts)
    return "string" not in type_of(value) and path_of(value)[-1].get("referencedDeclaration") in chosen


def _depends_on(function: Function, value: Node, chosen: set[int]) -> bool:
    return any(each.get("referencedDeclaration") in chosen for each in function.behind(value))


def _is_command(function: Function, call: Call, chosen: set[int]) -> bool:
    """A call that changes another contract in this one's name, on the caller's terms."""
    is_wrapped = call.kind in ("internal", "delegatecall") and call.receiver  # by a library
    reads_only = re.search(r"\) (view|pure)\b", type_of(call.node["expression"]))
    if not (call.kind == "external" or is_wrapped) or reads_only or _COSMETIC.search(call.name):
        return False
    picked = [each for each in (*call.arguments, call.ether) if each and _is_chosen(function, each, chosen)]
    parties = [each for each in call.arguments if is_address(each)]
    if _PULL.match(call.name):
        return len(parties) > 1 and parties[-2] in picked
    if _APPROVAL.match(call.name):
        return bool(parties) and parties[-1] in picked
    return bool(picked and _COMMAND.match(call.name))


def _is_record(function: Function, write: Write, chosen: set[int]) -> bool:
    """A write to an account's or an id's record, or to a total, that other code relies on."""
    name = field_of(write.place)
    if "string" in type_of(write.place) or _COSMETIC.search(name):
        return False
    is_keyed = _depends_on(function, write.place, chosen)
    if write.value and _is_chosen(function, write.value, chosen):
        steered = is_keyed or write.operator != "=" or name in function.names_behind(write.value)
    else:
        is_fixed = write.operator == "=" and write.value and write.value["nodeType"] == "Literal"
        erases = write.operator == "delete" or bool(is_fixed)
        steered = is_keyed and erases and not any(payouts(function))
    variable = function.code.program.declarations.get(
        path_of(write.place)[-1].get("referencedDeclaration", 0), {}
    )
    return steered and (
        (is_keyed and variable.get("visibility") == "public")
        or any(name in other.names for other in function.code.live if other is not function)
    )


def _harms(function: Function, chosen: set[int], depth: int) -> Iterator[Harm]:
    paid = list(payouts(function))
    taken = [
        payout
        for payout in paid
        if all(_is_chosen(function, each, chosen) for each in (payout.receiver, payout.amount))
        or (function.is_sender(payout.receiver) and _depends_on(function, payout.amount, chosen))
    ]
    yield from (Harm("call", payout.call.node) for payout in taken)
    for write in function.writes:
        # A debit for a payment to the rightful party does no harm.
        is_debit = write.operator == "-=" or (write.value and "sub" in map(name_in, walk(write.value)))
        if not (is_debit and paid and not taken) and _is_record(function, write, chosen):
            yield Harm("record", write.node)
    for call in function.calls:
        if _is_command(function, call, chosen):
            yield Harm("call", call.node)
        for helper in function.callees_of(call) if depth and not call.receiver else ():
            passed = zip(helper.node["parameters"]["parameters"], call.arguments, strict=False)
            inner = {parameter["id"] for parameter, value in passed if _is_chosen(function, value, chosen)}
            if inner and (harm := next(_harms(helper, inner, depth - 1), None)):
                yield Harm(harm.kind, call.node)


def _acts_for_caller(function: Function, guard: Node) -> bool:
    """Whether the caller pays, or is named to code that may charge or check it."""
    paid = [payout.call.node for payout in payouts(function)]
    return takes_payment(function) or any(
        call.kind in ("internal", "external")
        and call.node not in paid
        and any(function.is_sender(node) for each in call.arguments for node in walk(each))
        for call in function.calls
        if guard not in function.ancestors(call.node)
    )


def protocol_harm(function: Function, guard: Node) -> Harm | None:
    """The first harm that `guard` keeps strangers from, unless they would pay for it."""
    harm = min(
        _harms(function, function.parameters, _DEPTH), key=lambda each: start_of(each.node), default=None
    )
    helpers = (
        each for call in function.calls if not holds(guard, call.node) for each in function.callees_of(call)
    )
    reached = {function, *(each for helper in helpers for each in helper.reach)}
    return None if not harm or any(_acts_for_caller(each, guard) for each in reached) else harm

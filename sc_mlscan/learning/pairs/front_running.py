"""Trades that accept any price, and claims that whoever copies the transaction can take."""

import re
from collections.abc import Iterator

from sc_mlscan.learning.pairs import edit
from sc_mlscan.learning.pairs.code import Function
from sc_mlscan.learning.pairs.edit import FAULT, Change, Edit
from sc_mlscan.learning.pairs.guards import guards_of, open_entries
from sc_mlscan.learning.pairs.payouts import payouts
from sc_mlscan.learning.pairs.syntax import (
    Call,
    holds,
    is_word,
    ordering,
    start_of,
    unwrap,
)
from sc_mlscan.solidity.ast import Node, type_of
from sc_mlscan.solidity.program import parameters

_TRADE = re.compile(r"(?i)swap|exchange|exactinput|trade|convert")
_MINIMUM = re.compile(r"(?i)out_?min|min\w*(out|return|dy|receive|amount|rate|bought|dest)")
_PRICE_LIMIT = re.compile(
    r"(?i)(out|amount[AB01]?|token|eth)_?min|in_?max|slippage"
    r"|(min|max)(imum)?_?(amount_?)?(out|in$|return|receive|price|shares|cost|tokens|liquidity|lp)"
)
_PROOF = {"verify", "recover", "ecrecover", "verifyCalldata"}


def _bounds(function: Function) -> list[tuple[Call, Node]]:
    """Each trade with another contract, and its argument for the least that it accepts."""
    found = []
    for call in function.calls:
        declared = function.code.program.declarations.get(call.declaration or 0, {})
        if call.kind == "external" and _TRADE.search(call.name) and "parameters" in declared:
            named = list(zip((each["name"] for each in parameters(declared)), call.arguments, strict=False))
            named += (
                pair
                for each in function.behind(*call.arguments)
                for pair in zip(each.get("names") or (), each.get("arguments") or (), strict=False)
            )
            if not call.node.get("names"):
                found += [(call, value) for name, value in named if _MINIMUM.search(name)][:1]
    return found


def _spot_quote(function: Function, call: Call) -> str | None:
    """A bound read from the same pool in the same transaction, which a front-runner has already moved."""
    router = function.code.program.owners[call.declaration or 0]
    path = next((each for each in call.arguments if type_of(each).startswith("address[]")), None)
    if not (path and call.receiver and any(each.get("name") == "getAmountsOut" for each in router["nodes"])):
        return None
    amount, route = function.text(call.ether or call.arguments[0]), function.text(path)
    quote = f"{function.text(call.receiver)}.getAmountsOut({amount}, {route})[{route}.length - 1]"
    return f"{quote} * {function.code.random.choice((95, 97, 99))} / 100"


def _with_bound(function: Function, call: Call, zero: Node) -> tuple[str, list[Change]]:
    if edit.can_add_parameter(function):
        name = function.new_local("minOut", "amountOutMin", "minReturn", "minReceived", "limit")
        return "parameter", [
            edit.add_parameter(function, f"uint256 {name}"),
            edit.replace(function, zero, name),
        ]
    rate = function.code.new_name("minRate", "floorPrice", "minPrice", "worstRate")
    amount = call.ether or next(filter(is_word, call.arguments), None)
    bound = f"{edit.operand(function, amount)} * {rate} / 1e18" if amount and amount is not zero else rate
    return "floor", [
        edit.add_member(function, f"uint256 public {rate} = 1e15;"),
        edit.replace(function, zero, bound),
    ]


def _trades(function: Function) -> Iterator[Edit]:
    bounds = _bounds(function)
    zeros = [(call, bound) for call, bound in bounds if function.resolved(bound).get("value") in ("0", "1")]
    tested_later = bounds and any(
        ordering(check) and start_of(check.statement) > start_of(bounds[0][0].node)
        for check in function.checks
    )
    limited_outside = any(
        _PRICE_LIMIT.search(each["name"]) for entry in function.entries for each in parameters(entry.node)
    )
    adds_liquidity = any("iquidity" in call.name and call.kind == "external" for call in function.calls)
    if tested_later or adds_liquidity:
        return
    if len(zeros) == 1 and not limited_outside:
        call, zero = zeros[0]
        how, sound = _with_bound(function, call, zero)
        yield from [Edit(f"add-minimum/{how}", call.node, sound=sound)] * 2
        if quote := _spot_quote(function, call):
            yield Edit("spot-quote", call.node, [edit.replace(function, zero, quote)], sound)
    for call, bound in () if zeros else bounds:
        if function.is_parameter(bound) and function.is_entry:
            yield from [Edit("zero-minimum", call.node, [edit.replace(function, bound, "0")])] * 2
            if quote := _spot_quote(function, call):
                yield Edit("spot-quote", call.node, [edit.replace(function, bound, quote)])


def _slippage_checks(function: Function) -> Iterator[Edit]:
    limits = {
        each["id"]
        for each in parameters(function.node)
        if is_word(each) and _PRICE_LIMIT.search(each["name"])
    }
    checks = [
        check
        for check in function.checks
        if (sides := ordering(check))
        and any(unwrap(side).get("referencedDeclaration") in limits for side in sides)
        and not any(side["nodeType"] == "Literal" for side in sides)
    ]
    uses = [node for node in function.nodes if node.get("referencedDeclaration") in limits]
    passed_on = any(not any(holds(check.statement, use) for check in checks) for use in uses)
    if checks and not passed_on and open_entries(function):
        yield Edit("drop-slippage-check", checks[0].statement, edit.drop_checks(function, checks))


def _unbound_claims(function: Function) -> Iterator[Edit]:
    """A signature or Merkle proof that names nobody, or names someone other than who is paid."""
    payout = next((each for each in payouts(function) if function.is_sender(each.receiver)), None)
    if not (payout and function.is_entry and any(each.names & _PROOF for each in function.reach)):
        return
    hashed = [
        (call, node)
        for call in function.calls
        if call.name in ("encode", "encodePacked")
        for node in call.arguments
        if function.is_sender(node)
    ]
    if len(hashed) != 1 or any(guard.for_admins for guard in guards_of(function)):
        return
    call, sender = hashed[0]
    others = [function.text(each) for each in call.arguments if each is not sender]
    if others:
        unbound = f"abi.{call.name}({', '.join(others)})"
        yield Edit("unbound-proof", payout.call.node, [edit.replace(function, call.node, unbound)])
    elif edit.can_add_parameter(function):
        name = function.new_local("account", "member", "user", "claimant")
        changes = [edit.add_parameter(function, f"address {name}"), edit.replace(function, sender, name)]
        yield Edit("proof-for-another", payout.call.node, changes)


def _secrets(function: Function) -> Iterator[Edit]:
    """A withdrawal behind a password, which the pending transaction shows to everyone."""
    payout = next((each for each in payouts(function) if function.is_sender(each.receiver)), None)
    guards = guards_of(function) if payout and not function.from_sender(payout.amount) else []
    if payout and len(guards) == 1 and guards[0].for_admins and edit.can_add_parameter(function):
        secret = function.new_local("secret", "answer", "password", "solution", "code")
        stored = function.code.new_name("secretHash", "answerHash", "commitment", "puzzle")
        kind = function.code.random.choice(("string memory", "bytes32", "uint256"))
        kind = (
            "bytes32"
            if function.node["visibility"] == "external" and function.code.minor < 7 and " " in kind
            else kind
        )
        shared = [
            edit.replace(function, guards[0].node, ""),
            edit.add_parameter(function, f"{kind} {secret}"),
            edit.add_member(
                function, f"bytes32 public {stored} = 0x{function.code.random.randbytes(32).hex()};"
            ),
        ]
        check = FAULT + edit.require(function, f"keccak256(abi.encodePacked(%s)) == {stored}", "wrong")
        broken, sound = (
            [edit.at_top(function, check % each), *shared] for each in (secret, f"msg.sender, {secret}")
        )
        if function.code.random.random() < 0.2:
            yield Edit("secret-reward", payout.call.node, broken, sound)


def edits(function: Function) -> Iterator[Edit]:
    for kinds in (_trades, _slippage_checks, _unbound_claims, _secrets):
        yield from kinds(function)

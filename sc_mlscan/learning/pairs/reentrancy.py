"""Reentrancy needs three things: a call that hands over control, a write that comes too late, and no lock.

The broken side has all three, and the sound side lacks one of them.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sc_mlscan.learning.pairs import edit
from sc_mlscan.learning.pairs.code import Function, Write
from sc_mlscan.learning.pairs.edit import FAULT, Change, Edit
from sc_mlscan.learning.pairs.guards import locks_of, open_entries, refuses_contracts
from sc_mlscan.learning.pairs.payouts import Means, Payout, payouts
from sc_mlscan.learning.pairs.syntax import (
    LOOPS,
    as_call,
    as_check,
    field_of,
    holds,
    path_of,
    start_of,
    unwrap,
)
from sc_mlscan.solidity.ast import Node, walk

_SETTLES = re.compile(r"(?i)burn|transferFrom|_transfer|remove|pop$|delete")


class _Order(NamedTuple):
    is_right: bool
    reversed_by: list[Change] | None
    resets: list[Write]


def _is_checked_debit(function: Function, write: Write) -> bool:
    """Made late on a holder's balance it reverts the whole attack, as the second debit underflows."""
    value = unwrap(write.value) if write.value else {}
    call = as_call(value)
    operator = write.operator in ("-=", "--") or value.get("operator") == "-"
    is_checked = function.code.minor >= 8 and not function.within(write.node, "UncheckedBlock")
    return (operator and is_checked) or bool(call and "sub" in call.name.lower())


def _resets(function: Function, payout: Payout, writes: list[Write]) -> list[Write]:
    """The writes that stop the same payout from being made twice."""
    earlier = [node for node in function.nodes if start_of(node) < start_of(payout.call.node)]
    tests = [
        check.condition for check in function.checks if start_of(check.statement) < start_of(payout.call.node)
    ]
    tests += (node["condition"] for node in earlier if "trueBody" in node and holds(node, payout.call.node))
    modifiers = [found for each in function.modifiers if (found := function.modifier(each))]
    gates = function.names_behind(*tests).union(*(modifier.names for modifier in modifiers))
    sums = set() if payout.means == Means.TOKEN_HOOK else function.names_behind(payout.amount)
    return [write for write in writes if write.operator != "push" and field_of(write.place) in gates | sums]


def _order(function: Function, payout: Payout, statement: Node) -> _Order | None:
    """How the payout stands to the writes in the block that holds `statement`."""
    siblings = function.parent(statement)["statements"]
    index = next(i for i, each in enumerate(siblings) if each is statement)
    writes = function.writes_in(siblings)
    resets = _resets(function, payout, writes)
    early = [write for write in writes if start_of(write.node) < start_of(statement)]
    is_right = any(write in early for write in resets)
    # The sound side would keep a late write: the payout's own, or the one that its amount comes from.
    late = {field_of(write.place) for write in resets if write not in early}
    stays_late = is_right and late & function.names_behind(payout.amount) - {
        field_of(each.place) for each in early
    }
    if stays_late or any(holds(write.node, payout.call.node) for write in writes):
        return None
    debits = [write for write in writes if _is_checked_debit(function, write)]
    if all(write in debits for write in resets) or any(len(path_of(write.place)) > 1 for write in debits):
        return None
    moving = [write for write in writes if (write in early) == is_right]
    statements = [function.parent(write.node) for write in moving]
    edges = sorted((start_of(statements[0 if is_right else -1]), start_of(statement)))
    passed = [each for each in siblings if edges[0] <= start_of(each) <= edges[1] and each not in statements]
    fields = {field_of(write.place) for write in moving}
    code = [each for each in passed if each["nodeType"] != "EmitStatement"]
    nodes = [node for each in code for node in walk(each)]
    callees = [callee for node in nodes if (call := as_call(node)) for callee in function.callees_of(call)]
    readers = [(function, nodes), *((callee, callee.nodes) for callee in callees)]
    read = {field_of(node) for reader, inside in readers for node in inside if reader.in_storage(node)}
    needs_result = not is_right and any(each.get("declarations") for each in code if each is not statement)
    if needs_result or fields & read or any(node["nodeType"] == "Return" for node in nodes):
        return _Order(is_right, None, resets)
    lines = [function.text(each) for each in statements]
    if statement.get("declarations") and siblings[index + 1 :] and as_check(siblings[index + 1]) and is_right:
        statement = siblings[index + 1]
    put = edit.after if is_right else edit.before
    changes = [put(function, statement, *lines), *(edit.remove(function, each) for each in statements)]
    return _Order(is_right, changes, resets)


def _nearest_order(function: Function, payout: Payout) -> _Order | None:
    """None also where a reset that cannot be moved, in another block, comes before the payout."""
    for node in function.ancestors(payout.call.node):
        is_statement = node is not function.node["body"] and edit.stands_alone(function, node)
        if is_statement and (order := _order(function, payout, node)):
            movable = function.writes_in(function.parent(node)["statements"])
            earlier = (write for write in function.writes if start_of(write.node) < start_of(node))
            staying = [write for write in earlier if write not in movable]
            return None if _resets(function, payout, staying) else order
    return None


def _notify(function: Function, payout: Payout, statement: Node) -> list[Change]:
    """Tell the receiver of a token payout, as ERC-677, ERC-777 and ERC-1363 tokens do."""
    code = function.code
    receiver, amount = function.text(payout.receiver), function.text(payout.amount)
    interface = code.new_name("IReceiver", "IRewardHook", "ITokenRecipient", "IListener", "ICallee")
    method = code.random.choice(("onTokenReceived", "onReward", "tokensReceived", "notify", "onPayout"))
    line = f"{FAULT}{interface}({receiver}).{method}({amount});"
    if code.minor >= 8 and code.random.random() < 0.5:
        line = f"if (address({receiver}).code.length > 0) {line}"
    end = len(function.source.content)
    declaration = f"\ninterface {interface} {{ function {method}(uint256 amount) external; }}\n"
    return [edit.after(function, statement, line), Change(end, end, declaration)]


def _hand_over(function: Function, payout: Payout) -> tuple[str, list[Change]] | None:
    """The name of the way in which control leaves, and the changes that make it leave."""
    if payout.means in (Means.ETHER_CALL, Means.TOKEN_HOOK):
        return "ether-call" if payout.means == Means.ETHER_CALL else "token-hook", []
    call, statement = payout.call, function.statement_of(payout.call.node)
    if statement["nodeType"] != "ExpressionStatement" and not as_check(statement):
        return None
    if call.name == "_mint" and "_safeMint" in function.code.namesakes and len(call.arguments) == 2:
        return "safe-mint", [edit.replace(function, call.node["expression"], "_safeMint")]
    holds_ether = any(entry.node.get("stateMutability") == "payable" for entry in function.code.entries)
    is_fungible = "transfer" in call.name.lower() and not re.search(
        "[iI]d|ID|\\[", function.text(payout.amount)
    )
    pays_ether = holds_ether and is_fungible and function.code.random.random() < 0.6
    if payout.means == Means.STIPEND or pays_ether:
        text = edit.ether_call(function, function.text(payout.receiver), function.text(payout.amount))
        kind = "transfer-to-call" if payout.means == Means.STIPEND else "token-to-ether"
        return kind, [edit.replace_statement(function, statement, *edit.checked(function, text))]
    return (
        ("receiver-callback", _notify(function, payout, statement))
        if edit.stands_alone(function, statement)
        else None
    )


def _lock(function: Function) -> list[Change]:
    code = function.code
    lineage = function.contract["linearizedBaseContracts"] if function.contract else ()
    if any(
        each.contract and each.contract["id"] in lineage for each in code.namesakes.get("nonReentrant", ())
    ):
        return [edit.add_modifier(function, "nonReentrant")]
    flag = code.new_name("locked", "_entered", "busy", "_mutex", "inCall")
    name = code.new_name("nonReentrant", "noReentrancy", "lock", "guarded", "oneAtATime")
    modifier = f"modifier {name}() {{ require(!{flag}); {flag} = true; _; {flag} = false; }}"
    return [
        edit.add_modifier(function, name),
        edit.add_member(function, f"bool private {flag};\n    {modifier}"),
    ]


def _pays_twice_elsewhere(function: Function, order: _Order) -> bool:
    """Whether an entry point without a lock pays out of the same record."""
    fields = {field_of(write.place) for write in order.resets if function.from_sender(write.place)}
    return any(
        other.is_sender(payout.receiver) and fields & other.names_behind(payout.amount)
        for other in function.code.entries
        if fields and other is not function and not any(map(locks_of, other.reach)) and open_entries(other)
        for payout in payouts(other)
    )


def _edits_of(function: Function, payout: Payout) -> Iterator[Edit]:
    order = _nearest_order(function, payout)
    if not order or (order.is_right and not order.reversed_by):
        return
    way = _hand_over(function, payout)
    if not way:
        return
    how, calling = way
    late = list(order.reversed_by or ()) if order.is_right else []
    unlocked = [edit.replace(function, each, "") for each in locks_of(function)]
    fault, broken = payout.call.node, [*calling, *late, *unlocked]
    if unlocked and late and _pays_twice_elsewhere(function, order):
        yield from [Edit(f"cross-function/{how}", fault, [*calling, *late], calling)] * 8
    elif unlocked:
        yield Edit(f"drop-lock/{how}", fault, broken, [*calling, *late])
    elif function.is_entry and function.code.random.random() < 0.4:
        yield Edit(f"add-lock/{how}", fault, broken, [*broken, *_lock(function)])
    if order.is_right:
        yield Edit(f"write-after-call/{how}", fault, broken, [*calling, *unlocked])
    elif order.reversed_by:
        yield Edit(f"write-before-call/{how}", fault, broken, [*calling, *order.reversed_by, *unlocked])
    if how in ("transfer-to-call", "safe-mint") and not late:
        yield Edit(f"hand-over-control/{how}", fault, broken, unlocked)


def edits(function: Function) -> Iterator[Edit]:
    paid = [
        payout
        for payout in payouts(function)
        if (function.is_sender(payout.receiver) or function.is_parameter(payout.receiver))
        and ("mint" in payout.call.name.lower() or not function.within(payout.call.node, *LOOPS))
    ]
    handing_over = [each for each in payouts(function) if each.means in (Means.ETHER_CALL, Means.TOKEN_HOOK)]
    entries = open_entries(function) if paid else []
    stopped = any(
        refuses_contracts(entry) or any(locks_of(each) for each in entry.reach if each is not function)
        for entry in entries
    )
    if not entries or stopped or len(handing_over) > 1:
        return
    for payout in paid:
        settled = any(
            _SETTLES.search(call.name) and start_of(call.node) < start_of(payout.call.node)
            for call in function.calls
        )
        # A buyer who comes back in pays again, which gains nothing unless it beats a limit on minting.
        pays_again = (
            function.node.get("stateMutability") == "payable" and "mint" not in payout.call.name.lower()
        )
        if not (settled or pays_again) and handing_over in ([], [payout]):
            yield from _edits_of(function, payout)

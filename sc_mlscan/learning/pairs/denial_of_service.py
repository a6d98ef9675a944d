"""Loops that users can grow, and payments that one receiver can block."""

import re
from collections.abc import Iterator

from sc_mlscan.learning.pairs import edit
from sc_mlscan.learning.pairs.code import Function, Write
from sc_mlscan.learning.pairs.edit import FAULT, Edit
from sc_mlscan.learning.pairs.guards import guards_of, open_entries
from sc_mlscan.learning.pairs.payouts import Means, Payout, payouts
from sc_mlscan.learning.pairs.syntax import (
    LOOPS,
    Check,
    as_check,
    field_of,
    is_address,
    name_in,
    ordering,
    path_of,
    unwrap,
)
from sc_mlscan.solidity.ast import Node, type_of, walk

_BATCH_LIMIT = re.compile(r"(?i)gas|max|limit|count|batch")
_BARRIER = re.compile(
    r"(?i)(white|allow)_?list|kyc|verif|permitted|hard_?cap|721|nft|ownerOf|min\w*(contrib|buy|purch)"
)
_DISPLACED = re.compile(r"(?i)bid|king|leader|winner|last|prev|old|highest|top|current|champion")


def _lists_in(function: Function, bound: Node) -> list[Node]:
    """The stored lists whose length is in this expression, but for the caller's own."""
    lists = [node["expression"] for node in function.behind(bound) if node.get("memberName") == "length"]
    return [
        each
        for each in lists
        if function.is_state(path_of(each)[-1].get("referencedDeclaration")) and len(path_of(each)) == 1
    ]


def _pushes(function: Function, name: str) -> list[tuple[Function, Write]]:
    return [
        (other, write)
        for other in function.code.live
        if name in other.names
        for write in other.writes
        if write.operator == "push" and field_of(write.place) == name
    ]


def _caps(grower: Function, name: str) -> list[Check]:
    return [
        check
        for check in grower.checks
        if (sides := ordering(check)) and name in map(name_in, _lists_in(grower, sides[0]))
    ]


def _may_be_capped(grower: Function, name: str) -> bool:
    """Whether anything at all on the way to the push compares the list's length."""
    return any(
        name in map(name_in, _lists_in(each, node))
        for entry in grower.entries
        for each in entry.reach
        if name in each.names
        for node in each.nodes
        if node.get("operator") in ("<", "<=", ">", ">=", "==")
        and each.parent(node)["nodeType"] not in LOOPS
        and "0" not in (node["leftExpression"].get("value"), node["rightExpression"].get("value"))
    )


def _in_batches(function: Function, loop: Node) -> Iterator[Edit]:
    first = (loop.get("initializationExpression") or {}).get("initialValue")
    searches = any(node["nodeType"] in ("Break", "Return") for node in walk(loop))
    if first and first.get("value") == "0" and not searches and edit.can_add_parameter(function):
        start, stop = function.new_local("from", "start", "offset"), function.new_local("to", "end", "stop")
        index, test = loop["initializationExpression"]["declarations"][0]["name"], loop["condition"]
        changes = [
            edit.add_parameter(function, f"uint256 {start}, uint256 {stop}"),
            edit.replace(function, first, start),
            edit.replace(function, test, f"{index} < {stop}"),
        ]
        yield from [Edit("loop-in-batches", loop, sound=changes)] * 2


def _without_batch_limit(function: Function, loop: Node, test: Node) -> Iterator[Edit]:
    sides = (test["leftExpression"], test["rightExpression"])
    for kept, dropped in (sides, sides[::-1]):
        growers = (
            grower for each in _lists_in(function, kept) for grower, _ in _pushes(function, name_in(each))
        )
        if _BATCH_LIMIT.search(function.text(dropped)) and any(map(open_entries, growers)):
            yield Edit("drop-batch-limit", loop, [edit.replace(function, test, function.text(kept))])


def _sole_guard(grower: Function) -> Node | None:
    guards = guards_of(grower)
    helpers = grower.reach[len(grower.modifiers) + 1 :]
    is_sole = len(guards) == 1 and not grower.modifiers[1:] and not any(map(guards_of, helpers))
    return guards[0].node if grower.is_entry and is_sole else None


def _growing_loops(function: Function, loop: Node) -> Iterator[Edit]:
    test = unwrap(loop["condition"])
    if test.get("operator") == "&&":
        yield from _without_batch_limit(function, loop, test)
    lists = _lists_in(function, test)
    if len(lists) != 1 or function.from_parameters(test) or test.get("operator") not in ("<", "<="):
        return
    name = name_in(lists[0])
    pushes = _pushes(function, name)
    if len(pushes) != 1 or pushes[0][0].source is not function.source:
        return
    grower, push = pushes[0]
    statement, caps = grower.statement_of(push.node), _caps(grower, name)
    if not open_entries(grower):
        guard = _sole_guard(grower)
        if guard and function is not grower and open_entries(function) and not _may_be_capped(grower, name):
            yield Edit("open-growth", loop, [edit.replace(grower, guard, "")], also=grower)
    elif caps:
        yield Edit("drop-list-cap", loop, edit.drop_checks(grower, caps), also=grower)
    elif not _may_be_capped(grower, name):
        yield from _in_batches(function, loop)
        if edit.stands_alone(grower, statement):
            length = f"{name}.length" + "()" * type_of(push.place).startswith("struct Enumerable")
            cap = edit.require(
                grower, f"{length} < {function.code.random.choice((20, 50, 100))}", "list is full"
            )
            yield Edit("add-list-cap", loop, sound=[edit.before(grower, statement, cap)], also=grower)


def _is_a_user(function: Function, receiver: Node) -> bool:
    """Whether the receiver is read from storage where any caller can put their address."""
    nodes = function.behind(receiver)
    if function.is_sender(receiver) or function.is_parameter(receiver):
        return False
    fields = {name_in(node) for node in nodes} - {""}
    return any(
        write.value
        and field_of(write.place) in fields
        and any(other.is_sender(node) for node in walk(write.value) if is_address(node))
        and write.operator in ("=", "push")
        and not type_of(write.place).startswith(("uint", "bool"))
        and open_entries(other)
        for other in function.code.live
        if fields & other.names
        for write in other.writes
    )


def _blocking_payments(function: Function, payout: Payout) -> Iterator[Edit]:
    in_loop = function.within(payout.call.node, *LOOPS)
    displaced = _DISPLACED.search(function.text(payout.receiver)) and any(
        write.value
        and function.is_sender(write.value)
        and field_of(write.place) in function.names_behind(payout.receiver)
        for write in function.writes
    )
    if not (in_loop or displaced) or not _is_a_user(function, payout.receiver):
        return
    where = "in-loop" if in_loop else "refund"
    call, statement = payout.call, function.statement_of(payout.call.node)
    receiver, amount = function.text(payout.receiver), function.text(payout.amount)
    if call.kind == "transfer" or (call.kind == "send" and as_check(statement)):
        owed = function.code.new_name("owed", "pendingReturns", "credits", "unclaimed")
        caller = "payable(msg.sender)" if function.code.minor >= 6 else "msg.sender"
        pull = f"uint256 due = {owed}[msg.sender]; {owed}[msg.sender] = 0; {caller}.transfer(due);"
        withdraw = f"function withdraw{owed[0].upper()}{owed[1:]}() external {{ {pull} }}"
        member = edit.add_member(function, f"mapping(address => uint256) public {owed};\n    {withdraw}")
        credit = f"{owed}[{receiver}] += {amount};"
        for kind, text in (("pull", credit), ("tolerate", f"{{ if (!{receiver}.send({amount})) {credit} }}")):
            yield Edit(
                f"{kind}-payment/{where}", call.node, sound=[edit.replace(function, statement, text), member]
            )
    elif call.kind == "send" and statement.get("expression") is call.node:
        required = edit.require(function, function.text(call.node), "payment failed")
        yield Edit(f"require-payment/{where}", call.node, [edit.replace(function, statement, required)])


def _is_free_to_join(entry: Function) -> bool:
    """No list to be on, nothing to hold first, and no cap on a sale that would bound the crowd."""
    modifiers = [modifier for each in entry.modifiers if (modifier := entry.modifier(each))]
    names = set().union(*({each.name, *each.names} for each in (entry, *modifiers)))
    must_hold = any(
        (sides := ordering(check)) and sides[0].get("value") == "0" and entry.from_sender(sides[1])
        for check in entry.checks
    )
    is_guarded = any(map(guards_of, entry.reach)) or not open_entries(entry)
    return not (is_guarded or must_hold or any(map(_BARRIER.search, names)))


def _rosters(function: Function) -> Iterator[Edit]:
    """A list of depositors, searched on each deposit or looked up in a mapping."""
    code, random = function.code, function.code.random
    credit = next(
        (
            write
            for write in function.writes_in(function.node["body"]["statements"])
            if write.operator in ("+=", "=") and function.from_sender(write.place)
        ),
        None,
    )
    joins = re.match(
        r"(?i)deposit|stake|buy|invest|contribute|join|enter|register|bet|vote|lock", function.name
    )
    if not (credit and joins and function.is_entry and _is_free_to_join(function)) or random.random() > 0.7:
        return
    members = code.new_name("participants", "holders", "members", "accounts", "backers", "userList")
    index, seen = (
        function.new_local("i", "j", "idx"),
        function.new_local("known", "found", "listed", "exists"),
    )
    statement = function.statement_of(credit.node)
    on_match = random.choice((f"{seen} = true;", f"{{ {seen} = true; break; }}"))
    search = [
        f"bool {seen};",
        f"{FAULT}for (uint256 {index} = 0; {index} < {members}.length; {index}++) {{",
        f"    if ({members}[{index}] == msg.sender) {on_match}",
        "}",
    ]
    join = f"if (!{seen}) {members}.push(msg.sender);"
    declared = edit.add_member(function, f"address[] public {members};")
    broken = [edit.before(function, statement, *search, join), declared]
    cap = edit.require(function, f"{members}.length <= {random.choice((25, 50, 100))}", "full")
    yield Edit(
        "search-roster/capped",
        statement,
        broken,
        [edit.before(function, statement, *search, join, cap), declared],
    )
    flags = code.new_name("isListed", "hasJoined", "inList")
    lookup = f"{FAULT}if (!{flags}[msg.sender]) {{ {flags}[msg.sender] = true; {members}.push(msg.sender); }}"
    mapping = edit.add_member(function, f"mapping(address => bool) public {flags};")
    yield Edit(
        "search-roster/mapping",
        statement,
        broken,
        [edit.before(function, statement, lookup), declared, mapping],
    )


def edits(function: Function) -> Iterator[Edit]:
    loops = [node for node in function.nodes if node["nodeType"] in LOOPS and node.get("condition")]
    ether = [each for each in payouts(function) if each.means in (Means.STIPEND, Means.ETHER_CALL)]
    pushed = [each for each in ether if not function.is_sender(each.receiver)]
    looped = [each for each in pushed if function.within(each.call.node, *LOOPS)]
    # The sound side may keep no second fault, so a function is edited only if it has just the one.
    if len(loops) == 1 and not looped:
        yield from _growing_loops(function, loops[0])
    if not loops and not pushed:
        yield from _rosters(function)
    blocking = [list(_blocking_payments(function, each)) for each in pushed]
    if sum(map(bool, blocking)) == 1:
        grows = [loop for loop in loops if _lists_in(function, loop["condition"])]
        batches = [each for loop in grows for each in _in_batches(function, loop)]
        for found in max(blocking, key=len):
            if not grows:
                yield found
            elif len(grows) == 1 and batches:
                yield found._replace(sound=[*found.sound, *batches[0].sound])

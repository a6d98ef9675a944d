"""Take the guard from a function that does harm without it, or give one to a function that lacks it."""

import re
from collections.abc import Iterator

from sc_mlscan.learning.pairs import edit
from sc_mlscan.learning.pairs.code import Function, Write
from sc_mlscan.learning.pairs.edit import FAULT, Change, Edit
from sc_mlscan.learning.pairs.guards import Guard, branches_on_caller, guards_of, statement_guard
from sc_mlscan.learning.pairs.payouts import payouts, takes_payment
from sc_mlscan.learning.pairs.protocol_harm import protocol_harm
from sc_mlscan.learning.pairs.syntax import (
    Call,
    as_check,
    field_of,
    holds,
    is_address,
    mentions,
    name_in,
    start_of,
    unwrap,
)
from sc_mlscan.solidity.ast import Node, span, type_of, walk
from sc_mlscan.solidity.program import parameters

_POWER = re.compile(
    r"_?((safe)?[mM]int|burn(From)?|transfer|approve|(grant|setup|revoke)Role|transferOwnership|setOwner"
    r"|upgradeTo\w*)$"
)
_SWITCH = re.compile(r"_(un)?pause$|__Ownable_init")
_CALLBACK = re.compile(r"(?i)call(back|ee)?$|fulfill|received?$|executeOperation")
_SIBLING = re.compile(
    r"(?i)vault|router|pool|strateg|market|factory|bridge|relayer|gateway|executor|handler|module|contract"
    r"|controller|manager|staking|engine|core|endpoint|messenger|registry|treasury|chef|gauge|escrow"
)
_OTHER_PROOF = {"ecrecover", "recover", "verify", "origin"}
_CALLER = {"sender", "_msgSender"}
_VISIBILITY = re.compile(rb"\b(internal|private)\b")


def _matters(function: Function, write: Write) -> bool:
    """Whether a stranger who made this write would change what other callers get."""
    if function.from_sender(write.place) or "string" in type_of(write.place):
        return False
    sets_flag = type_of(write.place) == "bool"
    takes_over = bool(write.value and function.is_sender(write.value))
    if write.value and write.value["nodeType"] != "Literal":
        chosen = mentions(write.value, function.parameters) or function.is_parameter(write.value)
    else:
        chosen = function.from_parameters(write.place)
    name = field_of(write.place)
    return (sets_flag or takes_over or chosen) and any(
        name in other.names and not any(field_of(each.place) == name for each in other.writes)
        for other in function.code.live
    )


def _is_powerful(function: Function, call: Call, depth: int) -> bool:
    if call.kind == "selfdestruct":
        return True
    if call.kind in ("baredelegatecall", "barecall") and call.receiver and call.arguments:
        return function.is_parameter(call.receiver) and function.from_parameters(*call.arguments)
    if call.kind != "internal":
        return False
    if _SWITCH.match(call.name):
        return True
    if any(map(function.is_sender, call.arguments)) or not function.from_parameters(*call.arguments):
        return False
    if _POWER.match(call.name):
        return function.is_parameter(call.arguments[0]) or "Role" in call.name
    helpers = [each for each in function.callees_of(call) if not function.code.program.in_library(each.node)]
    all_chosen = all(map(function.is_parameter, filter(is_address, call.arguments)))
    return depth > 0 and all_chosen and any(_harm(helper, depth - 1) for helper in helpers)


def _harm(function: Function, depth: int = 1) -> Node | None:
    """The first thing that a stranger must not be able to do."""
    if takes_payment(function):
        return None
    harms = [write.node for write in function.writes if _matters(function, write)]
    harms += (call.node for call in function.calls if _is_powerful(function, call, depth))
    harms += (
        payout.call.node
        for payout in payouts(function)
        if (function.is_sender(payout.receiver) or function.is_parameter(payout.receiver))
        and not function.from_sender(payout.amount)
    )
    return min(harms, key=start_of, default=None)


def _is_guarded_further(function: Function, guard: Node | None) -> bool:
    """Whether anything but `guard` may stop a stranger."""
    modifiers = [function.modifier(each) for each in function.modifiers if each is not guard]
    calls = (call for call in function.calls if not (guard and holds(guard, call.node)))
    callees = [*filter(None, modifiers), *(callee for call in calls for callee in function.callees_of(call))]
    reached = [each for callee in callees for each in callee.reach]
    other_checks = (check for check in function.checks if check.statement is not guard)
    return (
        any(each.node is not guard for each in guards_of(function))
        or any(function.from_sender(check.condition) for check in other_checks)
        or any(map(guards_of, reached))
        or any(branches_on_caller(each) or each.names & _OTHER_PROOF for each in (function, *reached))
    )


def _weakened(holder: Function, statement: Node) -> Iterator[tuple[str, str]]:
    """A sender check of `holder`, miswritten."""
    check = as_check(statement)
    senders = [
        node for node in walk(statement) if node.get("kind") != "typeConversion" and holder.is_sender(node)
    ]
    if not check or len(senders) != 1 or "this" in map(name_in, walk(statement)):
        return
    yield (
        "tx-origin",
        FAULT + edit.rewritten(holder, statement, edit.replace(holder, senders[0], "tx.origin")),
    )
    if not check.negated:
        yield "unenforced-check", f"{holder.text(check.condition)};"
    test = unwrap(check.condition)
    if test.get("operator") in ("==", "!="):
        left, right = (holder.text(test[side]) for side in ("leftExpression", "rightExpression"))
        inverse = f"{left} {'!=' if test['operator'] == '==' else '=='} {right}"
        yield "invert-check", edit.rewritten(holder, statement, edit.replace(holder, test, inverse))


def _visible(function: Function, node: Node) -> bool:
    program = function.code.program
    used = (program.declarations.get(each.get("referencedDeclaration") or 0) for each in walk(node))
    return all(
        each.get("visibility") != "private" or program.owners.get(each["id"]) is function.contract
        for each in used
        if each
    )


def _usable_modifiers(function: Function) -> list[Function]:
    """Those without parameters that the contract's other entry points use."""
    lineage = function.contract["linearizedBaseContracts"] if function.contract else ()
    return [
        each
        for each in function.code.live
        if each.node["nodeType"] == "ModifierDefinition"
        and not each.parameters
        and each.contract
        and each.contract["id"] in lineage
        and each not in function.reach
    ]


def _admin_modifier(function: Function) -> Function | None:
    return next(
        (each for each in _usable_modifiers(function) if any(guard.for_admins for guard in guards_of(each))),
        None,
    )


def _without_modifier(function: Function, guard: Guard, harm: Node) -> Iterator[Edit]:
    dropped = edit.replace(function, guard.node, "")
    modifier = function.modifier(guard.node)
    kind = "drop-role-modifier" if guard.node.get("arguments") else "drop-modifier"
    yield from [Edit(kind, harm, [dropped])] * 6
    for other in _usable_modifiers(function):
        if re.fullmatch("nonReentrant|whenNotPaused|lock", other.name):
            yield Edit("wrong-modifier", harm, [edit.replace(function, guard.node, other.name)])
    statements = modifier.node["body"]["statements"] if modifier else []
    if modifier and not modifier.parameters and len(statements) == 2:
        check = statements[0]
        if statement_guard(modifier, check) and _visible(function, check):
            inlined = [dropped, edit.at_top(function, modifier.text(check))]
            yield Edit("drop-inlined-modifier", harm, [dropped], inlined)
            for kind, text in _weakened(modifier, check):
                if kind == "tx-origin" or function.code.random.random() < 0.3:
                    yield Edit(kind, harm, [dropped, edit.at_top(function, text)], inlined)


def _without_check(function: Function, guard: Guard, harm: Node) -> Iterator[Edit]:
    kind = "drop-sender-check" if guard.for_admins else "drop-holder-check"
    kind = "drop-callback-check" if _CALLBACK.search(function.name) else kind
    yield from [Edit(kind, harm, [edit.remove(function, guard.node)])] * 8
    for kind, text in _weakened(function, guard.node):
        yield Edit(kind, harm, [edit.replace(function, guard.node, text)])


def _initializer(function: Function) -> Iterator[Edit]:
    """Set-up that anyone can run again."""
    flags = {field_of(write.place) for write in function.writes}
    once = [each for each in function.modifiers if field_of(each["modifierName"]) == "initializer"]
    once += (check.statement for check in function.checks if flags & function.names_behind(check.condition))
    harm = _harm(function)
    # OpenZeppelin's `__X_init` functions refuse to run outside an initializer.
    needs_guard = any(each.modifiers for each in function.reach[1:])
    if harm and len(once) == 1 and not needs_guard and not _is_guarded_further(function, None):
        yield Edit("drop-initializer", harm, [edit.replace(function, once[0], "")])


def _allowance(function: Function) -> Iterator[Edit]:
    """`transferFrom` or `burnFrom` that spends what nobody allowed."""
    statements = function.node["body"]["statements"]
    spending = [
        statement
        for statement in statements
        if re.search(r"(?i)allow|approv", function.text(statement))
        and function.from_sender(statement)
        and statement["nodeType"] not in ("Return", "EmitStatement")
    ]
    rest = [statement for statement in statements if statement not in spending]
    declared = {each["id"] for statement in spending for each in statement.get("declarations", ()) if each}
    moves = [write.node for write in function.writes_in(rest)]
    moves += (
        call.node
        for call in function.calls
        if re.match(r"_\w*(?:[tT]ransfer|burn)", call.name)
        and not any(holds(each, call.node) for each in spending)
    )
    unaffected = not any(mentions(each, declared) or function.from_sender(each) for each in rest)
    if spending and moves and unaffected and not any(guard.for_admins for guard in guards_of(function)):
        yield Edit(
            "drop-allowance", min(moves, key=start_of), [edit.remove(function, each) for each in spending]
        )


def _exposed(function: Function) -> Iterator[Edit]:
    """An internal helper made public, with and without a guard."""
    header = span(function.node["parameters"]).end, start_of(function.node["body"])
    keyword = _VISIBILITY.search(function.source.content, *header)
    plain = all(re.fullmatch(r"address|bool|uint\d+", type_of(each)) for each in parameters(function.node))
    if keyword and plain and len(function.code.namesakes[function.name]) == 1:
        harm = _harm(function)
        modifier = _admin_modifier(function)
        # With a guard the helper only works for callers who have passed that guard already.
        only_for_admins = all(modifier in entry.reach for entry in function.entries)
        if harm and modifier and not _is_guarded_further(function, None):
            public = Change(*keyword.span(), "public")
            sound = [public, edit.add_modifier(function, modifier.name)] if only_for_admins else []
            yield Edit("expose-helper", harm, [public], sound)


def _repaired(function: Function, harm: Node) -> Iterator[Edit]:
    modifier = _admin_modifier(function)
    says_so = re.match(r"(?i)set|change|mint|transferOwner|kill|destroy", function.name)
    is_plain = (
        len(function.node["body"]["statements"]) <= 3 and not function.checks and not function.modifiers
    )
    if modifier and says_so and is_plain and not any(each.names & _CALLER for each in function.reach):
        yield Edit("add-guard", harm, sound=[edit.add_modifier(function, modifier.name)])


def _is_looked_up(check: Node) -> bool:
    """Unlike `account == msg.sender`, which often guards nothing but a payment to that account."""
    return any(node["nodeType"] == "IndexAccess" or "wner" in name_in(node)[1:] for node in walk(check))


def protocol_edits(function: Function) -> Iterator[Edit]:
    """The guard dropped from more than an owner's plain setter, mint or sweep."""
    guard = next(iter(guards_of(function)), None)
    if not guard or not function.is_entry or re.match(r"(?i)_*(init|setup)|.*From$", function.name):
        return
    is_modifier = guard.node["nodeType"] == "ModifierInvocation"
    if _CALLBACK.search(function.name):
        keeper: str | None = "callback"
    elif not guard.for_admins and function.from_parameters(guard.node):
        keeper = "holder" if is_modifier or _is_looked_up(guard.node) else None
    elif any(_SIBLING.search(name_in(node)) for node in walk(guard.node)):
        keeper = "sibling"
    else:
        keeper = "admin" if guard.for_admins else None
    harm = protocol_harm(function, guard.node) if keeper else None
    is_plain = keeper == "admin" and len(function.node["body"]["statements"]) <= 4 and _harm(function)
    if harm and not is_plain and not _is_guarded_further(function, guard.node):
        dropped = edit.replace(function, guard.node, "")
        yield Edit(f"open-{keeper}-{harm.kind}", harm.node, [dropped])


def edits(function: Function) -> Iterator[Edit]:
    if not function.is_entry:
        if function.node.get("stateMutability") == "nonpayable":
            yield from _exposed(function)
        return
    if re.search(r"(transfer|burn)From$", function.name):
        yield from _allowance(function)
        return
    if re.match(r"(?i)_*(init|setup)", function.name) and not guards_of(function):
        yield from _initializer(function)
        return
    yield from [*protocol_edits(function)] * 8
    guard = next(iter(guards_of(function)), None)
    harm = _harm(function)
    if not harm or _is_guarded_further(function, guard.node if guard else None):
        return
    if not guard:
        yield from _repaired(function, harm)
    elif guard.node["nodeType"] != "ModifierInvocation":
        if guard.for_admins or (function.from_parameters(guard.node) and _is_looked_up(guard.node)):
            yield from _without_check(function, guard, harm)
    elif guard.for_admins or guard.node.get("arguments"):
        yield from _without_modifier(function, guard, harm)

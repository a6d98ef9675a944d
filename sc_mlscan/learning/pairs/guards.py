"""Who may call a function."""

import re
from typing import NamedTuple

from sc_mlscan.learning.pairs.code import Function
from sc_mlscan.learning.pairs.syntax import (
    Check,
    as_call,
    as_check,
    field_of,
    is_global,
    name_in,
    path_of,
    unwrap,
)
from sc_mlscan.solidity.ast import Node, type_of, walk

_GUARD_NAME = re.compile(
    r"(?i)_?(only(?!eoa|human|once|when|if|after|before|init|payload|valid|non|not|active|during|proxy|people)"
    r"|check(owner|role|admin|auth)|enforceis|require(s?auth|owner|admin|caller)|auth$|authorized$|restricted$)"
)
_OFFICE = re.compile(
    r"(?i)admin|owner|minter|operator|auth|role|manager|controller|govern|keeper|ward|oracle"
)
_NOT_A_PERMISSION = re.compile(r"(?i)transfer|send|mint|burn|approve$|iscontract|verify|add$|remove$")
_LOCK = re.compile(r"(?i)re_?entran|^(no|non)?lock(ed)?$|mutex")
_HUMANS_ONLY = {"origin", "isContract", "_isContract", "codehash", "extcodesize"}


class Guard(NamedTuple):
    """A modifier's invocation or a statement that lets only some callers pass."""

    node: Node
    for_admins: bool  # else for the holder of something, whom anyone can become


def _tests_caller(function: Function, test: Node, negated: bool) -> Node | None:
    """The part of a condition that must find the caller on some list."""
    test = function.resolved(test)
    operator = test.get("operator")
    if operator == "!":
        return _tests_caller(function, test["subExpression"], not negated)
    if operator in ("&&", "||", "==", "!="):
        sides = (test["leftExpression"], test["rightExpression"])
        if operator in ("&&", "||"):
            return next(filter(None, (_tests_caller(function, side, negated) for side in sides)), None)
        equal = (operator == "==") != negated
        for one, other in (sides, sides[::-1]):
            other = unwrap(other)
            if other.get("value") in ("true", "false", "1"):
                return _tests_caller(function, one, equal == (other["value"] == "false"))
            if equal and function.is_sender(one) and not is_global(other, "tx", "origin"):
                return other
        return None
    if negated:
        return None
    if call := as_call(test):
        asks = any(map(function.is_sender, call.arguments)) or any(
            "sender" in callee.names or "_msgSender" in callee.names for callee in function.callees_of(call)
        )
        return test if asks and not _NOT_A_PERMISSION.search(call.name) else None
    keys = (step["indexExpression"] for step in path_of(test) if step.get("indexExpression"))
    return test if any(map(function.is_sender, keys)) else None


def _early_return(statement: Node) -> Check | None:
    if statement["nodeType"] == "IfStatement" and not statement.get("falseBody"):
        body = statement["trueBody"].get("statements", [statement["trueBody"]])
        if len(body) == 1 and body[0]["nodeType"] == "Return":
            return Check(statement, statement["condition"], negated=True)
    return None


def statement_guard(function: Function, statement: Node) -> Guard | None:
    if check := as_check(statement) or _early_return(statement):
        subject = _tests_caller(function, check.condition, check.negated)
        if subject is None:
            return None
        is_list = type_of(subject) in ("bool", "uint256")
        names = " ".join(name_in(node) for node in walk(subject))
        is_office = bool(_OFFICE.search(names)) if is_list else not function.from_sender(subject)
        return Guard(statement, is_office and not function.from_parameters(subject))
    call = as_call(statement.get("expression")) if statement["nodeType"] == "ExpressionStatement" else None
    if call and _GUARD_NAME.match(call.name):
        return Guard(statement, True)
    return None


def guards_of(function: Function) -> list[Guard]:
    """Those on the function itself that every call meets."""
    statements = function.node["body"]["statements"]
    guards = [guard for statement in statements if (guard := statement_guard(function, statement))]
    for invocation in function.modifiers:
        modifier = function.modifier(invocation)
        inner = guards_of(modifier) if modifier else []
        if inner or _GUARD_NAME.match(field_of(invocation["modifierName"])):
            chosen = function.from_parameters(*invocation.get("arguments") or ())
            by_role = bool(invocation.get("arguments")) or all(guard.for_admins for guard in inner)
            guards.append(Guard(invocation, by_role and not chosen))
    return guards


def branches_on_caller(function: Function) -> bool:
    """`if (msg.sender == owner) ...`, which guards without being a check."""
    return any(
        _tests_caller(function, node["condition"], negated)
        for node in function.nodes
        if node["nodeType"] == "IfStatement" and not (as_check(node) or _early_return(node))
        for negated in (False, True)
    )


def is_open(entry: Function) -> bool:
    """Whether anyone can call it, if need be by first becoming a holder of something."""
    is_one_branch = len(entry.node["body"]["statements"]) <= 2 and branches_on_caller(entry)
    return not (
        is_one_branch
        or any(guard.for_admins for function in entry.reach for guard in guards_of(function))
        or any(branches_on_caller(modifier) for each in entry.modifiers if (modifier := entry.modifier(each)))
        or any(
            "initializer" in field_of(invocation["modifierName"]).lower() for invocation in entry.modifiers
        )
    )


def open_entries(function: Function) -> list[Function]:
    return [entry for entry in function.entries if is_open(entry)]


def locks_of(function: Function) -> list[Node]:
    return [each for each in function.modifiers if _LOCK.search(field_of(each["modifierName"]))]


def refuses_contracts(entry: Function) -> bool:
    callers = [entry, *(modifier for each in entry.modifiers if (modifier := entry.modifier(each)))]
    return any(function.names & _HUMANS_ONLY for function in callers)

"""Questions about one expression or statement that need no context."""

from typing import NamedTuple

from sc_mlscan.solidity.ast import Node, span, type_of, walk
from sc_mlscan.solidity.calls import function_kind, strip_options

LOOPS = ("ForStatement", "WhileStatement", "DoWhileStatement")
ORDERINGS = ("<", "<=", ">", ">=")
LOW_LEVEL = ("bare", "barecall", "baredelegatecall", "barecallcode", "send")
OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}


class Call(NamedTuple):
    node: Node
    name: str
    kind: str  # solc's: internal, external, barecall, transfer, require, ...
    receiver: Node | None  # what stands before the dot
    arguments: list[Node]
    ether: Node | None
    declaration: int | None


class Check(NamedTuple):
    """`require(condition)`, or with `negated`, `if (condition) revert`."""

    statement: Node
    condition: Node
    negated: bool


def start_of(node: Node) -> int:
    return span(node).start


def name_in(node: Node) -> str:
    return node.get("memberName") or node.get("name") or ""


def unwrap(node: Node) -> Node:
    """Without brackets and type conversions."""
    while True:
        if node["nodeType"] == "TupleExpression" and len(node["components"]) == 1:
            node = node["components"][0]
        elif node.get("kind") == "typeConversion" and node["arguments"]:
            node = node["arguments"][0]
        else:
            return node


def as_call(node: Node | None) -> Call | None:
    if not node or node.get("kind") != "functionCall":
        return None
    callee, options = strip_options(node["expression"])
    kind = function_kind(node["expression"])[0]
    ether = node["arguments"][0] if kind in ("transfer", "send") else options.get("value")
    receiver = callee["expression"] if callee["nodeType"] == "MemberAccess" else None
    return Call(
        node, name_in(callee), kind, receiver, node["arguments"], ether, callee.get("referencedDeclaration")
    )


def as_check(statement: Node) -> Check | None:
    if statement["nodeType"] == "ExpressionStatement":
        call = as_call(statement["expression"])
        if call and call.kind in ("require", "assert"):
            return Check(statement, call.arguments[0], False)
    if statement["nodeType"] == "IfStatement" and not statement.get("falseBody"):
        body = statement["trueBody"].get("statements", [statement["trueBody"]])
        if len(body) == 1 and _reverts(body[0]):
            return Check(statement, statement["condition"], True)
    return None


def _reverts(statement: Node) -> bool:
    call = as_call(statement.get("expression"))
    return statement["nodeType"] in ("RevertStatement", "Throw") or bool(call and call.kind == "revert")


def ordering(check: Check) -> tuple[Node, Node] | None:
    """The smaller and the larger side of a check that is one comparison."""
    test = unwrap(check.condition)
    if test.get("operator") not in ORDERINGS:
        return None
    left, right = test["leftExpression"], test["rightExpression"]
    return (left, right) if test["operator"].startswith("<") != check.negated else (right, left)


def is_global(node: Node, owner: str, member: str) -> bool:
    return node.get("memberName") == member and node["expression"].get("name") == owner


def is_timestamp(node: Node) -> bool:
    return is_global(node, "block", "timestamp") or (node["nodeType"], node.get("name")) == (
        "Identifier",
        "now",
    )


def is_address(node: Node) -> bool:
    return type_of(node) in ("address", "address payable")


def is_word(node: Node) -> bool:
    return type_of(node) == "uint256"


def mentions(node: Node, declarations: set[int]) -> bool:
    return any(each.get("referencedDeclaration") in declarations for each in walk(node))


def holds(outer: Node, inner: Node) -> bool:
    return span(outer).start <= span(inner).start < span(outer).end


def path_of(place: Node) -> list[Node]:
    """`a[i].b` as [`a[i].b`, `a[i]`, `a`]."""
    path = [place]
    while path[-1]["nodeType"] in ("IndexAccess", "MemberAccess"):
        path.append(path[-1].get("baseExpression") or path[-1]["expression"])
    return path


def field_of(place: Node) -> str:
    """The last name in `a[i].b[j]`: what other code that reads this place also spells out."""
    return next((name_in(step) for step in path_of(place) if name_in(step)), "")

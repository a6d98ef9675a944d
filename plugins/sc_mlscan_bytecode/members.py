"""A contract's members, inherited ones included."""

from sc_mlscan.compilation import Compilation
from sc_mlscan.solidity.ast import Node


def members_of(compilation: Compilation, contract: str, source: str | None = None) -> list[Node]:
    """The most derived come first."""
    declared = [
        (file.name, node)
        for file in compilation.sources.values()
        for node in file.ast["nodes"]
        if node["nodeType"] == "ContractDefinition"
    ]
    by_id = {node["id"]: node for _, node in declared}
    own = next(node for name, node in declared if node["name"] == contract and source in (name, None))
    return [member for base in own["linearizedBaseContracts"] for member in by_id[base]["nodes"]]


def fallback_of(members: list[Node]) -> Node | None:
    unnamed = (node for node in members if node["nodeType"] == "FunctionDefinition" and not node["name"])
    return next(
        (
            node
            for node in unnamed
            if node.get("kind", "fallback") == "fallback" and not node.get("isConstructor")
        ),
        None,
    )


def only_reverts(function: Node | None) -> bool:
    """SmartCheck's rule for a redundant fallback, which gives that branch its labels."""
    statements = ((function or {}).get("body") or {}).get("statements", [])
    if len(statements) != 1:
        return False
    callee = (statements[0].get("expression") or {}).get("expression") or {}
    return statements[0]["nodeType"] in ("Throw", "RevertStatement") or callee.get("name") == "revert"

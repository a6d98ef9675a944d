"""Edits that change no verdict, so that "was edited" tells a model nothing."""

from collections.abc import Iterator

from sc_mlscan.learning.pairs import edit
from sc_mlscan.learning.pairs.code import Function
from sc_mlscan.learning.pairs.edit import Change
from sc_mlscan.learning.pairs.syntax import OPPOSITE, as_call, is_address, is_word, path_of, unwrap
from sc_mlscan.solidity.program import parameters

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


def harmless_changes(function: Function) -> Iterator[Change]:
    for check in function.checks:
        test = unwrap(check.condition)
        if test.get("operator") not in _MIRRORED or not edit.stands_alone(function, check.statement):
            continue
        left, right = (edit.operand(function, test[side]) for side in ("leftExpression", "rightExpression"))
        operator = test["operator"]
        yield edit.replace(function, test, f"{right} {_MIRRORED[operator]} {left}")
        opposite = f"{left} {OPPOSITE[operator]} {right}"
        respelled = f"require({opposite});" if check.negated else f"if ({opposite}) revert();"
        yield edit.replace(function, check.statement, respelled)
        if right == "address(0)" and operator == "!=" and function.is_parameter(test["leftExpression"]):
            yield edit.remove(function, check.statement)
    for write in function.writes:
        has_effects = any(as_call(step.get("indexExpression")) for step in path_of(write.place))
        if (
            write.operator in ("+=", "-=")
            and write.value
            and not has_effects
            and "++" not in function.text(write.place)
        ):
            place, value = function.text(write.place), edit.operand(function, write.value)
            yield edit.replace(function, write.node, f"{place} = {place} {write.operator[0]} {value}")
    for node in function.nodes:
        if node["nodeType"] == "EmitStatement" and not any(map(as_call, node["eventCall"]["arguments"])):
            yield edit.remove(function, node)
    for parameter in parameters(function.node):
        if parameter["name"] and (is_address(parameter) or is_word(parameter)):
            condition = f"{parameter['name']} {'> 0' if is_word(parameter) else '!= address(0)'}"
            yield edit.at_top(function, edit.require(function, condition, "zero"))

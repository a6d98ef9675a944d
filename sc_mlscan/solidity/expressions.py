"""Tracing expressions other than calls."""

import re
from abc import ABC, abstractmethod

from sc_mlscan.solidity.ast import Node, type_of
from sc_mlscan.solidity.recorder import Recorder
from sc_mlscan.solidity.trace import Arithmetic, Origin, Timing
from sc_mlscan.solidity.values import (
    Value,
    combine,
    component,
    condition,
    listed,
    looked_up_by,
    negate,
    one_of,
    ordering,
    slippage_bound,
    source,
)

STATE_MARK = "<state>"

_GLOBALS = {
    "msg.sender": Origin.SENDER,
    "msg.value": Origin.ETHER,
    "msg.data": Origin.INPUT,
    "msg.sig": Origin.INPUT,
    "tx.origin": Origin.TX_ORIGIN,
    "block.timestamp": Origin.TIME,
}
_CONDITIONS = frozenset(("&&", "||", "==", "!=", "<", "<=", ">", ">="))
_WRAPPING = frozenset(("+", "-", "*", "**"))
_TYPE_NAME = re.compile(r"\w+")
_INTEGER = re.compile(r"u?int(\d+)$")


def integer_bits(node: Node) -> int | None:
    match = _INTEGER.match(type_of(node))
    return int(match[1]) if match else None


def names_storage(node: Node) -> bool:
    kind: str = node["typeDescriptions"].get("typeIdentifier") or ""
    return kind.endswith(("_storage", "_storage_ptr")) or kind.startswith("t_mapping")


class ExpressionTracer(Recorder, ABC):
    @abstractmethod
    def call(self, node: Node) -> Value: ...

    def expression(self, node: Node) -> Value:
        value = self.place(node)
        if value.slot is None or names_storage(node):
            return value
        value = self.load(value)
        return value._replace(if_true=listed(value)) if type_of(node) == "bool" else value

    def expressions(self, nodes: list[Node]) -> list[Value]:
        values = []
        for position, node in enumerate(nodes):
            if position:
                self.say(",")
            values.append(self.expression(node) if node else Value())
        return values

    def place(self, node: Node) -> Value:
        """Trace an expression without yet reading the storage that it names."""
        match node["nodeType"]:
            case "Identifier":
                return self._identifier(node)
            case "MemberAccess":
                return self._member(node)
            case "FunctionCall":
                return self.call(node)
            case "IndexAccess":
                return self._index(node)
            case "BinaryOperation":
                return self._binary(node)
            case "Literal":
                return self._literal(node)
            case "Assignment":
                return self._assignment(node)
            case "UnaryOperation":
                return self._unary(node)
            case "TupleExpression":
                self.say("(")
                parts = self.expressions(node["components"])
                self.say(")")
                return parts[0] if len(parts) == 1 else combine("tuple", *parts)
            case "Conditional":
                self.test(self.expression(node["condition"]))
                self.say("?")
                chosen = self.expression(node["trueExpression"])
                self.say(":")
                return one_of(chosen, self.expression(node["falseExpression"]))
            case "IndexRangeAccess":
                return self.expression(node["baseExpression"])
        self.say("type")
        return Value()

    def bind(self, declaration: Node, value: Value) -> None:
        """Give a local variable or parameter its value. A copy of storage is a read."""
        if not names_storage(declaration):
            value = self.load(value)
        elif value.slot is None:
            # Storage placed by assembly, as in ERC-7201, is known by its struct's name.
            name = _TYPE_NAME.findall(type_of(declaration).partition(" storage")[0])[-1]
            value = Value(name, value.origins | {Origin.STATE}, slot=name)
        self.scope.locals[declaration["id"]] = value

    def _literal(self, node: Node) -> Value:
        text = node.get("value") or ""
        if node["kind"] not in ("number", "bool"):
            self.say('"text"' if text else '""')
            return Value(f'"{text[:20]}"')
        text = "0" if not text.strip("0x") else text
        self.say(text if len(text) <= 5 else "0x" if text.startswith("0x") else "99999")
        if unit := node.get("subdenomination"):
            self.say(unit)
        return Value(text)

    def _identifier(self, node: Node) -> Value:
        name, target = node["name"], node.get("referencedDeclaration")
        if (local := self.scope.locals.get(target or 0)) is not None:
            self.items += (STATE_MARK, name) if local.slot else (name,)
            return local
        declaration = self.program.declarations.get(target or 0)
        if declaration is None and name == "now":
            self.say("block.timestamp")
            return source("block.timestamp", Origin.TIME)
        if declaration and declaration.get("stateVariable") and not declaration["constant"]:
            self.say(STATE_MARK, name)
            return Value(name, frozenset((Origin.STATE,)), slot=name)
        self.say(name)
        return source(name, Origin.THIS) if name == "this" else Value(name)

    def _member(self, node: Node) -> Value:
        owner, member = node["expression"], node["memberName"]
        kind = type_of(owner)
        if kind in ("msg", "tx", "block"):
            name = f"{kind}.{member}"
            self.say(name)
            return source(name, _GLOBALS.get(name, Origin.BLOCK))
        base = self.expression(owner)
        self.say(".", member)
        key = f"{base.key}.{member}"
        if member == "length" and not kind.startswith("struct "):
            return Value(key, base.origins | {Origin.LENGTH}, base.variables, base.slot)
        if member == "balance" and kind.startswith(("address", "contract ")):
            return source(key, Origin.BALANCE)
        slot = base.slot and f"{base.slot.partition('.')[0]}.{member}"
        # A field of a field keeps the outer one's name: the inner is often a library's bookkeeping.
        if base.slot and "." in base.slot and self.scope.library:
            slot = base.slot
        return Value(key, base.origins, base.variables, slot, base.made_by)

    def _index(self, node: Node) -> Value:
        base = self.expression(node["baseExpression"])
        self.say("[")
        index = self.expression(node["indexExpression"]) if node.get("indexExpression") else Value()
        self.say("]")
        origins = base.origins | looked_up_by(index) if base.slot else base.origins
        return Value(f"{base.key}[{index.key}]", origins, base.variables, base.slot, base.made_by)

    def _binary(self, node: Node) -> Value:
        operator = node["operator"]
        left = self.expression(node["leftExpression"])
        self.say(operator)
        right = self.expression(node["rightExpression"])
        if operator not in _CONDITIONS:
            return self.compute(node, operator, left, right)
        if operator not in ("&&", "||"):
            self._note_wrap_test(left, right)
            self._note_wrap_test(right, left)
            if Origin.TIME in left.origins or Origin.TIME in right.origins:
                self.record(Timing(use="equality" if operator in ("==", "!=") else "order"))
        return condition(operator, left, right)

    @staticmethod
    def _note_wrap_test(result: Value, other: Value) -> None:
        """`a + b >= a` and `a * b / a == b` test the operation that they contain."""
        for maker in result.made_by:
            if isinstance(maker, Arithmetic) and other.key in maker.operands:
                maker.bounded = True

    def compute(self, node: Node, operator: str, left: Value, right: Value) -> Value:
        result = combine(f"({left.key}{operator}{right.key})", left, right)
        if operator == "%" and Origin.TIME in left.origins:
            self.record(Timing(use="remainder"))
        if operator in ("%", "&") and not right.origins:
            self.assume(ordering(right, result))
        wraps = self.scope.unchecked or not self.program.checks_arithmetic
        if operator == "-" and not wraps:
            self.assume(ordering(left, right))
        if operator == "+" and not wraps and Origin.INPUT in right.origins and Origin.STATE in left.origins:
            self.assume(ordering(result, left))
        if operator in _WRAPPING and wraps and result.origins and integer_bits(node):
            orders = self.flow.known.orders
            if operator == "-":
                bounded = (left.key, right.key) in orders or (right.key == "1" and (left.key, "0") in orders)
            else:
                bounded = (result.key, left.key) in orders or (result.key, right.key) in orders
            return self.wrap(node, operator, result, (left, right), bounded)
        return result

    def wrap(
        self, node: Node, operator: str, result: Value, operands: tuple[Value, ...], bounded: bool
    ) -> Value:
        event = Arithmetic(
            operator=operator,
            operands=tuple(operand.key for operand in operands),
            origins=result.origins,
            narrow=integer_bits(node) != 256,
            bounded=bounded,
            explicit=self.scope.unchecked,
        )
        inputs = (v.key for v in operands if Origin.INPUT in v.origins and Origin.LENGTH not in v.origins)
        self.uncapped[event] = [key for key in inputs if not self.flow.known.caps(key)]
        # Only the latest operation is remembered, so that a long chain stays linear.
        calls = {maker for maker in result.made_by if not isinstance(maker, Arithmetic)}
        return result._replace(made_by=frozenset((*calls, self.record(event))))

    def _unary(self, node: Node) -> Value:
        operator, operand = node["operator"], node["subExpression"]
        self.say(operator)
        if operator not in ("delete", "++", "--"):
            value = self.expression(operand)
            return negate(value) if operator == "!" else combine(operator + value.key, value)
        place = self.place(operand)
        if operator == "delete":
            self.store(place, "clear", Value("0"))
        else:
            self.store(place, "add" if operator == "++" else "subtract", Value("1"))
        return combine(place.key, place)

    def _assignment(self, node: Node) -> Value:
        target, operator = node["leftHandSide"], node["operator"]
        targets = target.get("components", [target])
        places = [self.place(part) if part else Value() for part in targets]
        self.say(operator)
        value = given = self.expression(node["rightHandSide"])
        if operator != "=":
            value = self.compute(node, operator[:-1], self.load(places[0]), given)
        for position, (part, place) in enumerate(zip(targets, places, strict=True)):
            if part is None:
                continue
            if part.get("referencedDeclaration") in self.scope.locals and part["nodeType"] == "Identifier":
                self.bind({**part, "id": part["referencedDeclaration"]}, component(value, position))
            elif place.slot:
                self.store(place, _action(operator, place, value), self.load(given))
            else:
                self._taint_container(part, value)
        return value

    def _taint_container(self, target: Node, value: Value) -> None:
        """Setting an element or field in memory adds to what the whole may hold."""
        assigned = slippage_bound([target.get("memberName", "")], [value])
        while inner := target.get("baseExpression") or target.get("expression"):
            target = inner
        if (whole := self.scope.locals.get(target.get("referencedDeclaration", 0))) is not None:
            minimum = whole.minimum if assigned is None else assigned
            changed = combine(whole.key, whole, value)._replace(minimum=minimum)
            self.scope.locals[target["referencedDeclaration"]] = changed


def _action(operator: str, place: Value, value: Value) -> str:
    """`x += y`, `x = x + y` and `x = x.add(y)` are the same action."""
    if operator == "+=" or value.key.startswith(f"({place.key}+"):
        return "add"
    if operator == "-=" or value.key.startswith(f"({place.key}-"):
        return "subtract"
    return "clear" if value.key in ("0", "false") else "set"

"""Tracing calls: built-ins, casts, other contracts, and the choice of what to inline."""

import re
from abc import abstractmethod

from sc_mlscan.solidity.ast import Node, type_of
from sc_mlscan.solidity.expressions import ExpressionTracer, integer_bits
from sc_mlscan.solidity.program import parameters
from sc_mlscan.solidity.recorder import DEAD
from sc_mlscan.solidity.trace import Call, CallKind, Guard, Origin, Timing
from sc_mlscan.solidity.values import Value, combine, listed, looked_up_by, slippage_bound, source

_FUNCTION_TYPE = re.compile(r"t_function_([a-z0-9]+)_?([a-z]*)")
_CALL_KINDS = {
    "external": CallKind.EXTERNAL,
    "bare": CallKind.LOW_LEVEL,
    "barecall": CallKind.LOW_LEVEL,
    "barestaticcall": CallKind.VIEW,
    "baredelegatecall": CallKind.DELEGATE,
    "barecallcode": CallKind.DELEGATE,
    "send": CallKind.SEND,
    "transfer": CallKind.TRANSFER,
    "creation": CallKind.CREATE,
}
_CONSTANT = re.compile(r"[\d()*<e+_-]+|0x\w+|.*max.*|_?[A-Z\d_]+", re.ASCII)
_HASHES = frozenset(("sha3", "keccak256", "sha256", "ripemd160"))
_OPTION_SETTERS = ("setvalue", "setgas")


def function_kind(callee: Node) -> tuple[str, str]:
    """solc's own name for the kind of function, and its mutability."""
    match = _FUNCTION_TYPE.match(callee["typeDescriptions"].get("typeIdentifier") or "")
    return (match[1], match[2]) if match else ("", "")


def strip_options(callee: Node) -> tuple[Node, dict[str, Node]]:
    """Split off `{value: v}` and its old form `.value(v)`."""
    options: dict[str, Node] = {}
    while True:
        if callee["nodeType"] == "FunctionCallOptions":
            options.update(zip(callee["names"], callee["options"], strict=True))
            callee = callee["expression"]
        elif (
            callee["nodeType"] == "FunctionCall" and function_kind(callee["expression"])[0] in _OPTION_SETTERS
        ):
            options[callee["expression"]["memberName"]] = callee["arguments"][0]
            callee = callee["expression"]["expression"]
        else:
            return callee, options


class CallTracer(ExpressionTracer):
    @abstractmethod
    def inline(self, function: Node, arguments: list[Value]) -> Value: ...

    def call(self, node: Node) -> Value:
        if node["kind"] == "typeConversion":
            return self._conversion(node)
        invoked = function_kind(node["expression"])[0] not in _OPTION_SETTERS
        callee, options = strip_options(node["expression"] if invoked else node)
        kind, mutability = function_kind(callee) if node["kind"] == "functionCall" else ("", "")
        if kind in _CALL_KINDS:
            read_only = mutability in ("view", "pure")
            call_kind = CallKind.VIEW if read_only else _CALL_KINDS[kind]
            return self._outward(node, callee, call_kind, options, invoked)
        if kind in ("internal", "delegatecall"):
            return self._internal(node, callee)
        if kind in ("event", "error"):
            return Value()
        if kind in ("require", "assert", "revert"):
            return self._require(node["arguments"][0] if kind != "revert" else None)
        return self._builtin(node, callee, kind)

    def arguments(self, nodes: list[Node]) -> list[Value]:
        self.say("(")
        values = self.expressions(nodes)
        self.say(")")
        return values

    def _argument_names(self, node: Node, callee: Node) -> list[str]:
        declared = self.program.declarations.get(callee.get("referencedDeclaration") or 0, {})
        fields = parameters(declared) if "parameters" in declared else declared.get("members", ())
        return node.get("names") or [field["name"] for field in fields]

    def _require(self, test: Node | None) -> Value:
        if test is None:
            self.say("revert")
            self.flow = DEAD
            return Value()
        self.say("require")
        value = self.expression(test)
        self.test(value)
        self.use(value, required=True)
        self.assume(value.if_true)
        return Value()

    def _conversion(self, node: Node) -> Value:
        operand = node["arguments"][0]
        bits, operand_bits = integer_bits(node), integer_bits(operand)
        if not (bits and operand_bits and bits < operand_bits):
            return self.expression(operand)
        self.say(type_of(node))
        (value,) = self.arguments([operand])
        if not value.origins or Origin.HASH in value.origins:
            return value
        # A balance or another sum is no bound here: it may not fit either.
        fits = any(
            smaller == value.key and _CONSTANT.fullmatch(larger) for larger, smaller in self.flow.known.orders
        )
        return self.wrap(node, "cast", value, (value,), fits)

    def _builtin(self, node: Node, callee: Node, kind: str) -> Value:
        owner = self.expression(callee["expression"]) if callee["nodeType"] == "MemberAccess" else Value()
        name = callee.get("memberName") or callee.get("name") or "new"
        self.say(name)
        values = [self.load(value) for value in self.arguments(node["arguments"])]
        result = combine(f"{name}({','.join(value.key for value in values)})", *values)
        if node["kind"] == "structConstructorCall":
            return result._replace(minimum=slippage_bound(self._argument_names(node, callee), values))
        if kind.endswith(("arraypush", "arraypop")):
            self.store(owner, name, result)
            return owner
        if kind == "selfdestruct":
            self.leave(Call(kind=CallKind.DESTROY, name=name, target=result.origins))
        elif kind == "ecrecover":
            return source(name, Origin.SIGNER)
        elif kind == "blockhash":
            return source(name, Origin.BLOCK)
        elif kind in _HASHES and result.origins:
            if Origin.TIME in result.origins:
                self.record(Timing(use="hash"))
            return result._replace(origins=result.origins | {Origin.HASH})
        return result

    def _internal(self, node: Node, callee: Node) -> Value:
        declared = self.program.declarations.get(callee.get("referencedDeclaration") or 0)
        if declared is None or declared["nodeType"] != "FunctionDefinition":
            return self._builtin(node, callee, "")
        start = len(self.items)
        values = []
        if callee["nodeType"] == "Identifier":
            declared = self.contract.resolve(declared)
        elif len(parameters(declared)) > len(node["arguments"]):
            values.append(self.expression(callee["expression"]))
        elif callee["expression"].get("name") == "super":
            declared = self.contract.resolve(declared, after=self.scope.function)
        self.say(f".{declared['name']}" if self.program.in_library(declared) else declared["name"])
        given = node["arguments"]
        if node.get("names"):
            by_name = dict(zip(node["names"], given, strict=True))
            given = [by_name[parameter["name"]] for parameter in parameters(declared)[len(values) :]]
        values += self.arguments(given)
        result = self.inline(declared, values)
        if not values and Origin.SENDER in result.origins and type_of(node).startswith("address"):
            # `_msgSender()` and its forwarder-aware forms.
            self.items[start:] = ["msg.sender"]
            return source("msg.sender", Origin.SENDER)
        if type_of(node) == "bool" and Guard.MEMBER in result.if_true.guards:
            # A set's `contains` tests an index against zero.
            return result._replace(if_true=listed(result))
        return result

    def _outward(
        self, node: Node, callee: Node, kind: CallKind, options: dict[str, Node], invoked: bool
    ) -> Value:
        target = self.expression(callee.get("expression", callee))
        name = callee.get("memberName", "new")
        self.say(f".{name}")
        settings = {}
        for option, setting in options.items():
            self.say(option, ":")
            settings[option] = self.expression(setting)
        values = [self.load(value) for value in self.arguments(node["arguments"])] if invoked else []
        ether = values[0] if kind in (CallKind.SEND, CallKind.TRANSFER) else settings.get("value")
        passed = combine("", *values, ether or Value())
        self.use(passed)
        call = Call(
            kind=kind,
            name=name,
            target=target.origins,
            target_variables=target.variables,
            arguments=tuple(value.origins for value in values),
            zero_argument=any(value.key in ("0", "1") for value in values),
            minimum=slippage_bound(self._argument_names(node, callee), values),
            ether=ether.origins if ether else None,
            amount_variables=passed.variables,
            gas_limited="gas" in settings and not settings["gas"].origins,
            invoked=invoked,
        )
        self.leave(call)
        if "transfer" in name.lower() and values:
            self.moved(values[-1])
        origins = {Origin.RESULT} | (target.origins & {Origin.INPUT})
        if not call.can_fail_silently:
            origins |= {Origin.BALANCE} if name == "balanceOf" else set()
            origins |= looked_up_by(*values)
        key = f"{target.key}.{name}({','.join(value.key for value in values)})"
        result = Value(key, frozenset(origins), target.variables, made_by=frozenset((call,)))
        if kind == CallKind.VIEW and type_of(node) == "tuple()":
            # A read-only call that returns nothing can only be there to revert.
            self.assume(listed(result))
        # A token's `transferFrom(msg.sender, ...)` also returns a flag, and authorises nobody.
        asks = kind == CallKind.VIEW or not name.lower().startswith(("transfer", "mint", "burn", "approve"))
        return result._replace(if_true=listed(result)) if asks and type_of(node) == "bool" else result

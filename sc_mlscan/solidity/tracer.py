"""Tracing an entry point's statements, with its modifiers and internal callees inlined."""

from collections.abc import Callable

from sc_mlscan.solidity.assembly import trace_assembly
from sc_mlscan.solidity.ast import Node, Span, span, type_of
from sc_mlscan.solidity.calls import CallTracer
from sc_mlscan.solidity.program import Contract, name_of, parameters
from sc_mlscan.solidity.recorder import DEAD, Scope
from sc_mlscan.solidity.summaries import summarise, trust_checked_maths, worth_showing
from sc_mlscan.solidity.trace import (
    STATEMENT,
    Call,
    Entry,
    Event,
    Frame,
    Guard,
    Inlined,
    Loop,
    Origin,
    Trace,
    Write,
)
from sc_mlscan.solidity.values import Value, combine, component, guarded, one_of, source

MAX_DEPTH = 10
MAX_INLINED = 250
# Past this many items a callee leaves only its events. The entry point's own code is always whole.
SHOWN_ITEMS = 500


class Tracer(CallTracer):
    def __init__(self, contract: Contract) -> None:
        super().__init__(contract)
        self._reached: dict[Span, None] = {}
        self._shown: set[Span] = set()
        self._inlined = 0
        self._placeholder: Callable[[], None] | None = None

    def trace(self, function: Node) -> Trace:
        inputs = [source(parameter["name"], Origin.INPUT) for parameter in parameters(function)]
        self._run(function, inputs, ())
        for event, keys in self.uncapped.items():
            # A later check reverts the whole call, so it bounds an input as well as an earlier one.
            event.free_input = not all(map(self.flow.known.caps, keys))
        header = [name_of(function), "("]
        for parameter in parameters(function):
            kind = type_of(parameter)
            header += [
                kind.split(" ")[0].partition("[")[0],
                *(["[]"] * ("[" in kind)),
                parameter["name"] or "_",
            ]
        header.append(")")
        if function.get("stateMutability") == "payable" or function.get("payable"):
            header.append("payable")
        place = span(function)
        return Trace(
            contract=self.contract.name,
            name=name_of(function),
            function=place,
            checks_arithmetic=self.program.checks_arithmetic,
            header=header,
            body=self.items,
            entry=Entry(frames=(Frame(place, place, False),)),
            events=[item for item in self.items if isinstance(item, Event)],
            reached=list(self._reached),
            reads=frozenset(self.reads),
            authorities=frozenset(self.authorities),
        )

    def inline(self, function: Node, arguments: list[Value]) -> Value:
        caller, place = self.scope, span(function)
        frames = caller.frames
        recursive = any(frame.function == place for frame in frames)
        if recursive or not function.get("body") or len(frames) >= MAX_DEPTH or self._inlined >= MAX_INLINED:
            for argument in arguments:
                self.use(argument)
            if not (function.get("body") or function["returnParameters"]["parameters"]):
                # An abstract hook such as `_authorizeUpgrade` is where a derived contract puts its guard.
                self.assume(guarded(Guard.DELEGATED))
            return combine(function["name"], *arguments)
        self._inlined += 1
        start = len(self.items)
        self.say("{")
        result = self._run(function, arguments, frames)
        self.say("}")
        self.scope = caller
        events = [item for item in self.items[start:] if isinstance(item, Event)]
        library = self.program.in_library(function)
        trust_checked_maths(function, events)
        if library and "transfer" in function["name"].lower() and arguments:
            self.moved(arguments[-1])
        if library or place in self._shown or start > SHOWN_ITEMS or not worth_showing(events):
            self.items[start:] = summarise(function, events, arguments, library)
        else:
            self._shown.add(place)
        if not library and any(isinstance(event, Write | Call) for event in events):
            self.record(Inlined(function=place))
        return result

    def _enter(self, function: Node, arguments: list[Value], callers: tuple[Frame, ...]) -> Scope:
        place = span(function)
        self._reached[place] = None
        self.scope = Scope(function, callers, place, place, self.program.in_library(function))
        for parameter, argument in zip(parameters(function), arguments, strict=False):
            self.bind(parameter, argument)
        return self.scope

    def _run(self, function: Node, arguments: list[Value], callers: tuple[Frame, ...]) -> Value:
        scope = self._enter(function, arguments, callers)
        outputs = function["returnParameters"]["parameters"]
        for output in outputs:
            self.bind(output, Value("false" if type_of(output) == "bool" else "0"))
        self._through_modifiers(scope, function["modifiers"])
        result = scope.returned or Value()
        if not callers:
            self.use(result)
        return result

    def _through_modifiers(self, scope: Scope, invocations: list[Node]) -> None:
        self.scope = scope
        if not invocations:
            self._body(scope)
            return
        invocation, *rest = invocations
        modifier = self.contract.resolve(
            self.program.declarations[invocation["modifierName"]["referencedDeclaration"]]
        )
        self.say(modifier["name"])
        arguments = self.arguments(invocation["arguments"]) if invocation.get("arguments") else []
        self.say(STATEMENT)
        if not modifier.get("body"):
            self._through_modifiers(scope, rest)
            return
        outer, entered = self._placeholder, False
        modifier_scope = self._enter(modifier, arguments, scope.frames)

        def placeholder() -> None:
            # A modifier with `_` on several branches runs the body once; tracing each would multiply.
            nonlocal entered
            if not entered:
                entered = True
                self._through_modifiers(scope, rest)
                self.scope = modifier_scope

        self._placeholder = placeholder
        self.statement(modifier["body"])
        self.flow = self.flow.join(modifier_scope.exit)
        self._placeholder = outer

    def _body(self, scope: Scope) -> None:
        self.statement(scope.function["body"])
        named = [scope.locals[out["id"]] for out in scope.function["returnParameters"]["parameters"]]
        if self.flow.alive and named:
            self._return(named[0] if len(named) == 1 else combine("tuple", *named))
        self.flow = self.flow.join(scope.exit)

    def _return(self, value: Value) -> None:
        scope = self.scope
        if value.key == "true":
            value = value._replace(if_true=self.flow.known)
        scope.returned = one_of(scope.returned, value) if scope.returned else value
        scope.exit = scope.exit.join(self.flow)
        self.flow = DEAD

    def statement(self, node: Node) -> None:
        kind = node["nodeType"]
        if kind == "Block":
            for child in node["statements"]:
                if self.flow.alive:
                    self.statement(child)
            return
        if kind == "EmitStatement":
            return
        self.scope.statement = span(node)
        start = len(self.items)
        match kind:
            case "ExpressionStatement":
                self.expression(node["expression"])
            case "VariableDeclarationStatement":
                self._declaration(node)
            case "IfStatement":
                self._if(node)
            case "Return":
                self._return_statement(node)
            case "ForStatement" | "WhileStatement" | "DoWhileStatement":
                self._loop(node)
            case "PlaceholderStatement" if self._placeholder:
                self._placeholder()
            case "UncheckedBlock":
                self.say("unchecked")
                outer, self.scope.unchecked = self.scope.unchecked, True
                self._braced({**node, "nodeType": "Block"})
                self.scope.unchecked = outer
            case "RevertStatement" | "Throw":
                self.say("revert")
                self.flow = DEAD
            case "TryStatement":
                self._try(node)
            case "InlineAssembly":
                trace_assembly(self, node)
            case "Break" | "Continue":
                self.say(kind.lower())
        if len(self.items) > start and self.items[-1] != STATEMENT:
            self.say(STATEMENT)

    def _braced(self, node: Node) -> None:
        self.say("{")
        self.statement(node)
        self.say("}")

    def _declaration(self, node: Node) -> None:
        value = Value("0")
        if node.get("initialValue"):
            self.say(
                *(declaration["name"] or "_" for declaration in node["declarations"] if declaration), "="
            )
            value = self.expression(node["initialValue"])
        for position, declaration in enumerate(node["declarations"]):
            if declaration:
                self.bind(declaration, component(value, position))

    def _return_statement(self, node: Node) -> None:
        self.say("return")
        self._return(self.expression(node["expression"]) if node.get("expression") else Value())

    def _if(self, node: Node) -> None:
        self.say("if")
        test = self.expression(node["condition"])
        self.test(test)
        scope = self.scope
        before, exit_before, locals_before = self.flow, scope.exit, dict(scope.locals)
        self.assume(test.if_true)
        self._braced(node["trueBody"])
        after_true, locals_true = self.flow, scope.locals
        self.flow, scope.locals = before, locals_before
        self.assume(test.if_false)
        if node.get("falseBody"):
            self.say("else")
            self._braced(node["falseBody"])
        if scope.exit is exit_before and not (after_true.alive and self.flow.alive):
            self.use(test, required=True)
        if after_true.alive:
            for variable, value in locals_true.items():
                other = scope.locals.get(variable, value) if self.flow.alive else value
                scope.locals[variable] = one_of(value, other)
        self.flow = after_true.join(self.flow)

    def _loop(self, node: Node) -> None:
        self.say("for")
        if node.get("initializationExpression"):
            self.statement(node["initializationExpression"])
            self.scope.statement = span(node)
        test = self.expression(node["condition"]) if node.get("condition") else Value()
        loop = self.record(Loop(bound=test.origins, variables=test.variables))
        self.use(test)
        before, start = self.flow, len(self.items)
        self.assume(test.if_true)
        self.loop_depth += 1
        self._braced(node["body"])
        self.loop_depth -= 1
        loop.calls = any(isinstance(item, Call) for item in self.items[start:])
        loop.writes = any(isinstance(item, Write) for item in self.items[start:])
        self.flow = before.join(self.flow)

    def _try(self, node: Node) -> None:
        self.say("try")
        result = self.expression(node["externalCall"])
        before, after = self.flow, DEAD
        for position, clause in enumerate(node["clauses"]):
            self.flow = before
            self.items += ["catch"] * bool(position)
            for parameter in parameters(clause) if clause.get("parameters") else ():
                self.bind(parameter, result)
            self._braced(clause["block"])
            after = after.join(self.flow)
        self.flow = after

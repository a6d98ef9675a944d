"""What is left of a callee whose code is not shown."""

from sc_mlscan.solidity.ast import Node
from sc_mlscan.solidity.program import parameter_types
from sc_mlscan.solidity.trace import (
    Arithmetic,
    Call,
    CallKind,
    Check,
    Event,
    Item,
    Loop,
    Origin,
    Timing,
    Write,
)
from sc_mlscan.solidity.values import Value, combine


def _matters(event: Event) -> bool:
    match event:
        case Call():
            return event.kind != CallKind.VIEW
        case Arithmetic():
            return not event.bounded
        case Loop():
            return Origin.STATE in event.bound
    return isinstance(event, Write | Timing)


def worth_showing(events: list[Event]) -> bool:
    return any(map(_matters, events))


def trust_checked_maths(function: Node, events: list[Event]) -> None:
    """A helper that only tests and combines two numbers is somebody's SafeMath, however it words the test."""
    numbers = [kind for kind in parameter_types(function) if "int" in kind]
    sums = [event for event in events if isinstance(event, Arithmetic)]
    tests = [event for event in events if isinstance(event, Check)]
    if len(numbers) == 2 and tests and len(sums) <= 3 and len(sums) + len(tests) == len(events):
        for event in sums:
            event.bounded = True


def _as_direct_call(call: Call, name: str, arguments: list[Value]) -> None:
    """`token.safeTransfer(to, amount)` is `token.transfer(to, amount)` for every purpose here."""
    if call.kind != CallKind.LOW_LEVEL or not call.result_used or not arguments:
        return
    target, *passed = arguments
    call.name = name
    call.target, call.target_variables = target.origins, target.variables
    call.arguments = tuple(value.origins for value in passed)
    call.amount_variables = combine("", *passed).variables
    if len(passed) == 1 and not name.startswith("function"):
        call.ether, call.result_required = passed[0].origins, True
    else:
        call.kind, call.ether = CallKind.EXTERNAL, None


def _identity(event: Event) -> object:
    match event:
        case Write():
            return event.variable, event.action, event.key
        case Check():
            return event.establishes
    return type(event), event.frames[-1]


def summarise(function: Node, events: list[Event], arguments: list[Value], library: bool) -> list[Item]:
    """Keep the events that a class can rest on, without repeats. A write names its variable."""
    kept: dict[object, Event] = {}
    for event in events:
        if library and isinstance(event, Call):
            _as_direct_call(event, function["name"], arguments)
        if library and isinstance(event, Arithmetic) and (event.explicit or event.operator == "cast"):
            continue  # maths libraries wrap and truncate on purpose
        if _matters(event) or (isinstance(event, Check) and event.establishes):
            kept.setdefault(_identity(event), event)
    items: list[Item] = []
    for event in kept.values():
        items += (event, event.variable.rpartition(".")[2]) if isinstance(event, Write) else (event,)
    return items

"""The state of a walk through one entry point, and the recording of what it meets."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from sc_mlscan.solidity.ast import Node, Span
from sc_mlscan.solidity.program import Contract
from sc_mlscan.solidity.trace import (
    Arithmetic,
    Call,
    CallKind,
    Check,
    Event,
    Frame,
    Guard,
    Item,
    Origin,
    Variables,
    Write,
    overlapping,
)
from sc_mlscan.solidity.values import NOTHING, Known, Value, ordering

AnyEvent = TypeVar("AnyEvent", bound=Event)

_AUTHORISING = frozenset((Guard.ADMIN, Guard.ROLE, Guard.DELEGATED, Guard.TX_ORIGIN, Guard.SIGNATURE))
# Keeps time linear in a function's length. Older calls already have their late writes.
_MOST_OPEN_CALLS = 32


class Flow(NamedTuple):
    """What holds at a point, over all the paths that lead to it."""

    known: Known = NOTHING
    read: Variables = frozenset()
    tested: Variables = frozenset()
    armed: Variables = frozenset()
    calls: tuple[Call, ...] = ()
    alive: bool = True

    def join(self, other: "Flow") -> "Flow":
        if not (self.alive and other.alive):
            return self if self.alive else other
        return Flow(
            self.known.either(other.known),
            self.read | other.read,
            self.tested | other.tested,
            self.armed & other.armed,
            tuple(dict.fromkeys(self.calls + other.calls))[-_MOST_OPEN_CALLS:],
        )


DEAD = Flow(alive=False)


@dataclass
class Scope:
    """One running function or modifier."""

    function: Node
    callers: tuple[Frame, ...]
    place: Span
    statement: Span
    library: bool
    locals: dict[int, Value] = field(default_factory=dict)
    unchecked: bool = False
    exit: Flow = DEAD
    returned: Value | None = None

    @property
    def frames(self) -> tuple[Frame, ...]:
        return (*self.callers, Frame(self.place, self.statement, self.library))


class Recorder:
    scope: Scope

    def __init__(self, contract: Contract) -> None:
        self.contract = contract
        self.program = contract.program
        self.items: list[Item] = []
        self.flow = Flow()
        self.loop_depth = 0
        self.uncapped: dict[Arithmetic, list[str]] = {}  # each operation's inputs that had no bound yet
        self.reads: set[str] = set()
        self.authorities: set[str] = set()
        self._asked: Variables = frozenset()

    def say(self, *words: str) -> None:
        self.items += words

    def record(self, event: AnyEvent) -> AnyEvent:
        event.frames = self.scope.frames
        event.guards = self.flow.known.guards
        event.in_loop = self.loop_depth > 0
        self.items.append(event)
        return event

    def assume(self, known: Known) -> None:
        if known is not NOTHING:
            self.flow = self.flow._replace(known=self.flow.known.both(known))

    def moved(self, amount: Value) -> None:
        """An amount that changed hands is no larger than its supply."""
        self.assume(ordering(Value("supply"), amount))

    def load(self, value: Value) -> Value:
        """Read a place in storage."""
        if value.slot is None:
            return value
        if value.slot not in self.flow.read:
            self.reads.add(value.slot)
            self.flow = self.flow._replace(read=self.flow.read | {value.slot})
        return value._replace(slot=None, variables=value.variables | {value.slot})

    def store(self, place: Value, action: str, value: Value) -> None:
        if place.slot is None:
            return
        flow = self.flow
        write = Write(
            variable=place.slot,
            action=action,
            key=place.origins - {Origin.STATE},
            value=value.origins,
            tested=bool(overlapping({place.slot}, flow.tested)),
            after_call=bool(flow.calls),
        )
        self.record(write)
        self.use(value)
        for call in flow.calls:
            call.writes_after.append(write)
        if write.tested and action in ("set", "clear") and not value.origins:
            self.flow = flow._replace(armed=flow.armed ^ {place.slot})

    def test(self, value: Value) -> None:
        """Record a condition that the code branches on."""
        establishes = value.if_true.guards | value.if_false.guards
        self.record(Check(origins=value.origins, variables=value.variables, establishes=establishes))
        self.use(value)
        if establishes & _AUTHORISING:
            self.authorities |= value.variables
        if not value.variables <= self.flow.tested:
            self.flow = self.flow._replace(tested=self.flow.tested | value.variables)

    def use(self, value: Value, required: bool = False) -> None:
        for maker in value.made_by:
            if isinstance(maker, Call):
                maker.result_used = True
                maker.result_required |= required

    def leave(self, call: Call) -> Call:
        """Record a call out of the contract."""
        flow = self.flow
        call.read_before, call.tested_before, call.armed = flow.read, flow.tested, flow.armed
        self.record(call)
        if call.kind == CallKind.VIEW:
            self._asked |= call.target_variables
        else:
            call.asked_before = self._asked
            for earlier in flow.calls:
                earlier.calls_after = True
                earlier.books_after |= not call.target_variables.isdisjoint(earlier.asked_before)
        if call.hands_over_control:
            self.flow = flow._replace(calls=(*flow.calls, call)[-_MOST_OPEN_CALLS:])
        return call

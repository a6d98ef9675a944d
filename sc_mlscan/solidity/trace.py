"""What one entry point does, in the order it runs: its code as words, with events between them."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from sc_mlscan.solidity.ast import Span


class Origin(StrEnum):
    """Where a value comes from. A value with no origin is a constant."""

    INPUT = "input"
    SENDER = "sender"
    TX_ORIGIN = "origin"
    ETHER = "ether"  # msg.value
    THIS = "this"
    TIME = "time"
    BLOCK = "block"
    STATE = "stored"
    OWN = "own"  # looked up by the sender
    CHOSEN = "chosen"  # looked up by an input
    RESULT = "result"  # returned by another contract
    BALANCE = "balance"
    LENGTH = "length"
    HASH = "hash"
    SIGNER = "signer"


class Guard(StrEnum):
    """What a check has established about the caller, strongest first."""

    ADMIN = "admin"  # is one stored or fixed address
    ROLE = "role"  # is on a stored list
    DELEGATED = "delegated"  # passed another contract's check
    SIGNATURE = "signature"
    HOLDER = "holder"  # is the address stored for the thing that an input names
    PROOF = "proof"  # is part of a matching hash
    NAMED = "named"  # is an address that an input gives
    MEMBER = "member"  # has something stored under its address
    TX_ORIGIN = "origin"
    SECRET = "secret"  # knows a hash's preimage
    HUMAN = "human"  # is tx.origin


class Role(StrEnum):
    """What the contract as a whole does with a state variable."""

    AUTHORITY = "authority"  # decides who may call something
    TARGET = "target"  # is called or paid
    AMOUNT = "amount"  # goes into a payment or a call's arguments
    GATE = "gate"  # is tested by another entry point
    ADMIN_SET = "admin-set"  # written by a privileged entry point
    USER_SET = "user-set"  # written by another, unprivileged one
    USER_GROWN = "user-grown"  # pushed to or incremented by an unprivileged one


class CallKind(StrEnum):
    EXTERNAL = "external"
    VIEW = "view"
    CREATE = "create"
    LOW_LEVEL = "low-level"
    DELEGATE = "delegate"
    SEND = "send"
    TRANSFER = "transfer"
    DESTROY = "destroy"


Origins = frozenset[Origin]
Variables = frozenset[str]  # state variables; a struct's field is `variable.field`

PRIVILEGED = frozenset((Guard.ADMIN, Guard.ROLE))


def overlapping(these: Variables | set[str], those: Variables | set[str]) -> Variables:
    """Those of `these` that share storage with one of `those`: the same, a field of it or its whole."""
    roots = {name.partition(".")[0] for name in those}
    return frozenset(
        name for name in these if name in those or name in roots or name.partition(".")[0] in those
    )


class Frame(NamedTuple):
    """One level of the call stack: a function or modifier, and its statement that is running."""

    function: Span
    statement: Span
    library: bool


@dataclass(eq=False, slots=True, kw_only=True)
class Event:
    frames: tuple[Frame, ...] = ()
    guards: frozenset[Guard] = frozenset()
    in_loop: bool = False

    @property
    def privileged(self) -> bool:
        return not self.guards.isdisjoint(PRIVILEGED)


@dataclass(eq=False, slots=True, kw_only=True)
class Entry(Event):
    """The function's header."""


@dataclass(eq=False, slots=True, kw_only=True)
class Check(Event):
    origins: Origins
    variables: Variables
    establishes: frozenset[Guard]


@dataclass(eq=False, slots=True, kw_only=True)
class Write(Event):
    variable: str
    action: str  # set, add, subtract, clear, push or pop
    key: Origins
    value: Origins
    tested: bool  # an earlier condition read the variable
    after_call: bool
    roles: frozenset[Role] = frozenset()


@dataclass(eq=False, slots=True, kw_only=True)
class Call(Event):
    kind: CallKind
    name: str
    target: Origins
    target_variables: Variables = frozenset()
    arguments: tuple[Origins, ...] = ()
    zero_argument: bool = False
    minimum: Origins | None = None  # of the slippage bound, where the callee's declaration names one
    ether: Origins | None = None
    amount_variables: Variables = frozenset()
    gas_limited: bool = False
    invoked: bool = True  # false for `to.call.value(1);`, which calls nothing
    result_used: bool = False  # tested, returned, stored or passed on
    result_required: bool = False
    read_before: Variables = frozenset()
    tested_before: Variables = frozenset()
    armed: Variables = frozenset()  # tested and then set to a constant before the call
    writes_after: list[Write] = field(default_factory=list)
    calls_after: bool = False
    asked_before: Variables = frozenset()  # stored contracts that were read from before the call
    books_after: bool = False  # one of those is changed after it
    exposed: bool = False  # another entry point, not under the same lock, uses what is written late
    spendable: bool = False  # and does more with it than add to it
    viewed: bool = False  # another contract reads what is written late
    otherwise_privileged: bool = False  # every other entry point that makes this call is privileged
    target_roles: frozenset[Role] = frozenset()

    @property
    def hands_over_control(self) -> bool:
        kinds = (CallKind.EXTERNAL, CallKind.LOW_LEVEL, CallKind.DELEGATE, CallKind.CREATE)
        return self.kind in kinds and self.invoked

    @property
    def can_fail_silently(self) -> bool:
        return self.kind in (CallKind.LOW_LEVEL, CallKind.DELEGATE, CallKind.SEND)

    @property
    def locks(self) -> Variables:
        return self.armed & {write.variable for write in self.writes_after if not write.value}

    @property
    def late_writes(self) -> list[Write]:
        locks = self.locks
        return [write for write in self.writes_after if write.variable not in locks]

    @property
    def stale(self) -> Variables:
        """What was read before the call and is only brought up to date after it."""
        return overlapping({write.variable for write in self.late_writes}, self.read_before)


@dataclass(eq=False, slots=True, kw_only=True)
class Arithmetic(Event):
    """An operation that wraps or truncates silently."""

    operator: str  # +, -, *, ** or cast
    operands: tuple[str, ...]
    origins: Origins
    narrow: bool  # fewer than 256 bits
    free_input: bool = False  # an operand is an input that no condition has capped
    bounded: bool  # a condition rules the wrap out
    explicit: bool  # in an `unchecked` block


@dataclass(eq=False, slots=True, kw_only=True)
class Loop(Event):
    bound: Origins
    variables: Variables
    calls: bool = False
    writes: bool = False
    roles: frozenset[Role] = frozenset()


@dataclass(eq=False, slots=True, kw_only=True)
class Timing(Event):
    """A use of the block's timestamp that can decide something."""

    use: str  # order, equality, remainder or hash


@dataclass(eq=False, slots=True, kw_only=True)
class Inlined(Event):
    """A call to an internal function that changes something."""

    function: Span
    otherwise_privileged: bool = False  # every other entry point that reaches it is privileged


STATEMENT = ";"

Item = str | Event


@dataclass(slots=True)
class Trace:
    contract: str
    name: str
    function: Span
    checks_arithmetic: bool
    header: list[str]
    body: list[Item]  # each statement ends with STATEMENT
    entry: Entry
    events: list[Event]
    reached: list[Span]  # functions and modifiers, in the order they are first entered
    reads: Variables
    authorities: Variables  # what the caller is compared with or looked up in
    contract_has_admin: bool = False
    mostly_privileged: bool = False  # of the contract's other entry points
    also_internal: bool = False  # another entry point runs this one as a helper

    @property
    def effects(self) -> list[Write | Call]:
        return [
            event
            for event in self.events
            if isinstance(event, Write) or (isinstance(event, Call) and event.kind != CallKind.VIEW)
        ]

    @property
    def tested(self) -> Variables:
        return frozenset().union(*(event.variables for event in self.events if isinstance(event, Check)))

    @property
    def privileged(self) -> bool:
        """A lock's own writes come before the guard as often as after it, so they do not count."""
        effects = self.effects
        flags = {e.variable for e in effects if isinstance(e, Write) and e.tested and not (e.value or e.key)}
        rest = [e for e in effects if not (isinstance(e, Write) and e.variable in flags)]
        return all(effect.privileged for effect in rest or effects)

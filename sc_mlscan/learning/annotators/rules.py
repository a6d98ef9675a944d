"""Our own labelling rules. They only teach the models; no scan runs them.

Each rule judges one candidate: True where it is nearly always a bug, False where it nearly never is,
and None where it takes reading.
"""

from collections.abc import Callable

from sc_mlscan.bug_class import BugClass
from sc_mlscan.solidity.candidates import (
    Candidate,
    is_payment,
    is_trade,
    payee,
    pays_its_way,
    pays_predecessor,
)
from sc_mlscan.solidity.trace import (
    Arithmetic,
    Call,
    CallKind,
    Check,
    Event,
    Guard,
    Loop,
    Origin,
    Role,
    Timing,
    Trace,
    Write,
    overlapping,
)

_CALLERS_CHOICE = frozenset((Origin.INPUT, Origin.SENDER))
_ANY_USER = _CALLERS_CHOICE | {Origin.OWN, Origin.CHOSEN}
_ENTITLING = frozenset((Guard.ADMIN, Guard.ROLE, Guard.DELEGATED, Guard.SIGNATURE, Guard.HOLDER, Guard.PROOF))


def _takes_control(effect: Write | Call) -> bool:
    if isinstance(effect, Call):
        if effect.kind == CallKind.DELEGATE:
            return Origin.INPUT in effect.target
        drains = effect.ether == frozenset((Origin.BALANCE,)) and bool(effect.target & _CALLERS_CHOICE)
        return effect.kind == CallKind.DESTROY or drains
    setting = not effect.key and effect.action == "set" and effect.value <= _CALLERS_CHOICE
    relied_on = effect.roles & {Role.AUTHORITY, Role.TARGET, Role.AMOUNT, Role.GATE}
    return setting and bool(effect.value) and bool(relied_on) and Role.USER_SET not in effect.roles


def _may_harm(effect: Write | Call) -> bool:
    if isinstance(effect, Call):
        return any(
            Origin.INPUT in origins for origins in (effect.target, effect.ether or (), *effect.arguments)
        )
    if Origin.OWN in effect.key:
        return effect.action == "add" and Origin.INPUT in effect.value and Origin.CHOSEN not in effect.key
    return bool(effect.value & _CALLERS_CHOICE) or Origin.CHOSEN in effect.key or Role.GATE in effect.roles


def _access_control(trace: Trace, event: Event) -> bool | None:
    exposed = [effect for effect in trace.effects if effect.guards.isdisjoint(_ENTITLING)]
    if isinstance(event, Check):
        return any(Guard.TX_ORIGIN in effect.guards for effect in exposed) or None
    if any(map(_takes_control, exposed)):
        checks = [check for check in trace.events if isinstance(check, Check)]
        conditional = any(check.origins - {Origin.INPUT, Origin.LENGTH} for check in checks)
        return None if conditional or pays_its_way(trace) else True
    return None if any(map(_may_harm, exposed)) and not pays_its_way(trace) else False


def _arithmetic(trace: Trace, event: Event) -> bool | None:
    assert isinstance(event, Arithmetic)
    if not event.free_input:
        return None if event.operator == "-" and event.origins & {Origin.INPUT, Origin.OWN} else False
    if event.operator in ("cast", "**") or event.origins & {Origin.TIME, Origin.BLOCK}:
        return False if event.privileged else None
    balances = [
        w for w in trace.effects if isinstance(w, Write) and w.key and w.action in ("add", "subtract")
    ]
    on_a_balance = any(write.frames[-1] == event.frames[-1] for write in balances)
    return True if on_a_balance and Origin.STATE in event.origins else None


def _denial_of_service(trace: Trace, event: Event) -> bool | None:
    if isinstance(event, Loop):
        if Role.USER_GROWN not in event.roles:
            return None if Role.USER_SET in event.roles and Origin.INPUT not in event.bound else False
        whole = event.bound == {Origin.STATE, Origin.LENGTH}
        return True if whole and event.calls else None
    assert isinstance(event, Call)
    reverts = event.kind == CallKind.TRANSFER or event.result_required
    if event.ether is None or not reverts or event.target & {Origin.SENDER, Origin.OWN}:
        return False
    if pays_predecessor(trace, event):
        return None if Origin.CHOSEN in event.target else True
    if Role.USER_SET not in event.target_roles:
        return None if event.in_loop and Origin.STATE in event.target else False
    return True if event.in_loop else None


def _front_running(trace: Trace, event: Event) -> bool | None:
    if isinstance(event, Check):
        return None
    if not isinstance(event, Call):
        return False
    if is_trade(event):
        if event.minimum and Origin.INPUT in event.minimum and Origin.RESULT not in event.minimum:
            return False
        unbounded = event.zero_argument if event.minimum is None else not event.minimum
        return True if unbounded and event.name.startswith(("swapExact", "exact")) else None
    amount = event.ether or (event.arguments or [frozenset()])[-1]
    priced_here = {Origin.BALANCE, Origin.INPUT} <= amount and pays_its_way(trace)
    return None if priced_here else False


def _reentrancy(trace: Trace, event: Event) -> bool | None:
    assert isinstance(event, Call)
    if event.privileged or event.gas_limited or not event.late_writes or (event.locks and not event.exposed):
        return False
    reaches_user = bool(event.target & _ANY_USER) or (is_payment(event) and bool(payee(event) & _ANY_USER))
    if not reaches_user:
        return False
    if event.locks:
        return None if event.stale and event.target & _ANY_USER else False
    decisive = overlapping(event.stale, event.tested_before | event.amount_variables)
    return True if decisive and event.ether is not None and event.target & _ANY_USER else None


def _time_manipulation(trace: Trace, event: Event) -> bool | None:
    assert isinstance(event, Timing)
    if event.use == "order":
        return False
    uses = {other.use for other in trace.events if isinstance(other, Timing)}
    return True if {"hash", "remainder"} <= uses else None


def _unchecked_call(trace: Trace, event: Event) -> bool | None:
    assert isinstance(event, Call)
    return not (event.result_used and event.invoked)


_RULES: dict[BugClass, Callable[[Trace, Event], bool | None]] = {
    BugClass.ACCESS_CONTROL: _access_control,
    BugClass.ARITHMETIC: _arithmetic,
    BugClass.DENIAL_OF_SERVICE: _denial_of_service,
    BugClass.FRONT_RUNNING: _front_running,
    BugClass.REENTRANCY: _reentrancy,
    BugClass.TIME_MANIPULATION: _time_manipulation,
    BugClass.UNCHECKED_CALL: _unchecked_call,
}


def judge(trace: Trace, candidate: Candidate) -> bool | None:
    return _RULES[candidate.bug_class](trace, candidate.event)

"""Where each class is possible at all, and which function would hold the fault."""

import re
from collections.abc import Callable
from typing import NamedTuple

from sc_mlscan.bug_class import BugClass
from sc_mlscan.solidity.trace import (
    Arithmetic,
    Call,
    CallKind,
    Check,
    Event,
    Frame,
    Guard,
    Loop,
    Origin,
    Timing,
    Trace,
    Write,
)

_TRADE = re.compile(r"swap|exchange|liquidity|exact(in|out)put|trade|convert|zap|^buy|^sell", re.IGNORECASE)
_PAYMENT = re.compile(r"transfer|send|mint", re.IGNORECASE)


class Candidate(NamedTuple):
    bug_class: BugClass
    event: Event


def is_trade(call: Call) -> bool:
    return call.kind == CallKind.EXTERNAL and (call.minimum is not None or bool(_TRADE.search(call.name)))


def pulls_from_sender(call: Call) -> bool:
    return "from" in call.name.lower() and bool(call.arguments) and Origin.SENDER in call.arguments[0]


def is_payment(call: Call) -> bool:
    """Whether ether or tokens leave the contract."""
    if call.ether is not None:
        return True
    return call.kind == CallKind.EXTERNAL and bool(_PAYMENT.search(call.name)) and not pulls_from_sender(call)


def payee(call: Call) -> frozenset[Origin]:
    if call.ether is not None or not call.arguments:
        return call.target
    return call.arguments[1 if "from" in call.name.lower() and len(call.arguments) > 2 else 0]


def pays_its_way(trace: Trace) -> bool:
    """The caller gives ether, tokens or some balance of its own, so the effect is bought."""
    for effect in trace.effects:
        if isinstance(effect, Call):
            if pulls_from_sender(effect) or (
                effect.name.startswith("burn") and Origin.SENDER in payee(effect)
            ):
                return True
        elif Origin.ETHER in effect.value or (
            Origin.OWN in effect.key and effect.action in ("subtract", "clear")
        ):
            return True
    return any(isinstance(event, Check) and Origin.ETHER in event.origins for event in trace.events)


def pays_predecessor(trace: Trace, call: Call) -> bool:
    """Ether goes to a stored address whose place this very call gives to the sender."""
    return call.ether is not None and any(
        isinstance(event, Write) and event.variable in call.target_variables and Origin.SENDER in event.value
        for event in trace.events
        if not event.privileged
    )


def _may_be_outrun(trace: Trace) -> bool:
    """A purchase at a computed price, or a claim by signature, settled in the contract's own books."""
    signed = any(Guard.SIGNATURE in effect.guards for effect in trace.effects)
    return signed or (("*" in trace.body or ".mul" in trace.body) and pays_its_way(trace))


def _classes(event: Event) -> list[BugClass]:
    match event:
        case Arithmetic():
            return [] if event.bounded else [BugClass.ARITHMETIC]
        case Timing():
            return [BugClass.TIME_MANIPULATION]
        case Loop():
            return [BugClass.DENIAL_OF_SERVICE] if event.bound else []
        case Check() if Guard.TX_ORIGIN in event.establishes:
            return [BugClass.ACCESS_CONTROL]
        case Check() if Guard.SECRET in event.establishes and not event.privileged:
            return [BugClass.FRONT_RUNNING]
        case Call():
            pays = is_payment(event)
            followed = bool(event.late_writes) or event.calls_after or event.in_loop
            # A caller who sets the minimum has chosen what to risk.
            bounded = event.minimum == frozenset((Origin.INPUT,))
            possible = {
                BugClass.DENIAL_OF_SERVICE: pays and (event.in_loop or Origin.STATE in payee(event)),
                BugClass.FRONT_RUNNING: not bounded and (is_trade(event) or (pays and not event.privileged)),
                BugClass.REENTRANCY: event.hands_over_control and followed,
                BugClass.UNCHECKED_CALL: event.can_fail_silently,
            }
            return [bug_class for bug_class, holds in possible.items() if holds]
    return []


def candidates(trace: Trace) -> list[Candidate]:
    found = [Candidate(bug_class, event) for event in trace.events for bug_class in _classes(event)]
    if trace.effects and not trace.privileged:
        found.insert(0, Candidate(BugClass.ACCESS_CONTROL, trace.entry))
        if all(each.bug_class != BugClass.FRONT_RUNNING for each in found) and _may_be_outrun(trace):
            found.append(Candidate(BugClass.FRONT_RUNNING, trace.entry))
    return found


def fault_frame(candidate: Candidate, eligible: Callable[[Frame], bool] = lambda _: True) -> Frame | None:
    """The innermost eligible frame that could be changed to fix the fault."""
    event = candidate.event
    frames = event.frames
    if isinstance(event, Call):
        if candidate.bug_class == BugClass.REENTRANCY and (late := event.late_writes):
            # The order is wrong in the function that runs both the call and the write.
            stale = event.stale
            write = next((write for write in late if write.variable in stale), late[0])
            shared = 1
            while shared < min(len(frames), len(write.frames)) and _same_run(frames, write.frames, shared):
                shared += 1
            frames = frames[:shared]
        if candidate.bug_class != BugClass.UNCHECKED_CALL:
            frames = tuple(frame for frame in frames if not frame.library)
    return next((frame for frame in reversed(frames) if eligible(frame)), None)


def _same_run(ours: tuple[Frame, ...], theirs: tuple[Frame, ...], depth: int) -> bool:
    return ours[depth - 1] == theirs[depth - 1] and ours[depth].function == theirs[depth].function

"""Events as the marks that the model reads between the words of the code."""

from collections.abc import Iterable

from sc_mlscan.solidity.candidates import is_payment, payee, pays_its_way, pays_predecessor, pulls_from_sender
from sc_mlscan.solidity.trace import (
    Arithmetic,
    Call,
    CallKind,
    Check,
    Event,
    Inlined,
    Loop,
    Origin,
    Role,
    Timing,
    Trace,
    Write,
    overlapping,
)

_TELLING = frozenset((Origin.INPUT, Origin.SENDER, Origin.ETHER, Origin.OWN, Origin.BALANCE, Origin.RESULT))
_TRUST = frozenset((Role.ADMIN_SET, Role.USER_SET, Role.USER_GROWN))


def _each(prefix: str, names: Iterable[str]) -> list[str]:
    return [f"{prefix}{name}" for name in sorted(names)]


def _when(**facts: object) -> list[str]:
    return [name.replace("_", "-") for name, holds in facts.items() if holds]


def _call(trace: Trace, call: Call) -> list[str]:
    names = [f"call-{call.kind}", *_each("to-", call.target)]
    if call.kind == CallKind.VIEW:
        return names[:1]
    replaced = pays_predecessor(trace, call)
    names += _each("target-", call.target_roles & _TRUST | ({Role.USER_SET} if replaced else set()))
    if call.ether is not None:
        names += ["with-ether", *_each("amount-", call.ether & _TELLING)]
    elif is_payment(call):
        names += [
            *_each("payee-", payee(call)),
            *_each("amount-", (call.arguments or [_TELLING])[-1] & _TELLING),
        ]
    if "from" in call.name.lower() and call.arguments:
        names += _each("payer-", call.arguments[0])
    elif not is_payment(call):
        names += _each("passes-", frozenset().union(*call.arguments) & {Origin.INPUT, Origin.SENDER})
    if call.minimum is not None:
        names += _each("minimum-", call.minimum) or ["minimum-constant"]
    names += _when(
        replaced=replaced,
        zero_argument=call.zero_argument,
        gas_limited=call.gas_limited,
        not_invoked=not call.invoked,
        in_loop=call.in_loop,
        privileged=call.privileged,
        otherwise_privileged=call.otherwise_privileged and not call.privileged,
    )
    if call.can_fail_silently:
        names.append("required" if call.result_required else "used" if call.result_used else "ignored")
    if call.hands_over_control:
        stale = call.stale
        names += _when(
            locked=call.locks,
            write_follows=call.late_writes,
            stale=stale,
            stale_test=overlapping(stale, call.tested_before),
            stale_amount=overlapping(stale, call.amount_variables),
            exposed=call.exposed,
            spendable=call.spendable,
            viewed=call.viewed,
            books_follow=call.books_after,
            call_follows=call.calls_after,
        )
    return names


def _names(trace: Trace, event: Event) -> list[str]:
    match event:
        case Call():
            return _call(trace, event)
        case Write():
            return [
                f"write-{event.action}",
                *_each("at-", event.key),
                *_each("from-", event.value & _TELLING),
                *_when(tested=event.tested, late=event.after_call),
                *([] if event.privileged else _each("", event.roles)),
            ]
        case Check():
            return _each("guard-", event.establishes)
        case Arithmetic() if event.bounded:
            return ["bounded"]
        case Arithmetic():
            facts = _when(free_input=event.free_input, narrow=event.narrow, privileged=event.privileged)
            return [
                "truncates" if event.operator == "cast" else f"wraps{event.operator}",
                *facts,
                *_each("of-", event.origins & _TELLING),
            ]
        case Loop():
            facts = _when(calls=event.calls, writes=event.writes, privileged=event.privileged)
            return ["loop", *_each("over-", event.bound), *_each("", event.roles & _TRUST), *facts]
        case Timing():
            return [f"time-{event.use}"]
        case Inlined():
            return _when(otherwise_privileged=event.otherwise_privileged and not event.privileged)
    return []


def event_marks(trace: Trace, event: Event) -> list[str]:
    return [f"<{name}>" for name in _names(trace, event)]


def header_marks(trace: Trace) -> list[str]:
    """Facts about the whole entry point, which every window repeats."""
    effects = trace.effects
    writes = [effect for effect in effects if isinstance(effect, Write)]
    calls = [effect for effect in effects if isinstance(effect, Call)]
    checks = [event for event in trace.events if isinstance(event, Check)]
    names = [
        "checked-maths" if trace.checks_arithmetic else "wrapping-maths",
        *_each("caller-", {guard for effect in effects for guard in effect.guards}),
        *_when(
            privileged=trace.privileged,
            has_admin=trace.contract_has_admin,
            mostly_privileged=trace.mostly_privileged,
            also_internal=trace.also_internal,
            ignores_caller="msg.sender" not in trace.body and not any(effect.guards for effect in effects),
            bought=pays_its_way(trace),
            tests_caller=any(check.origins & {Origin.SENDER, Origin.OWN} for check in checks),
            tests_ether=any(Origin.ETHER in check.origins for check in checks),
            takes_tokens=any(map(pulls_from_sender, calls)),
            pays=any(map(is_payment, calls)),
            debits_caller=any(Origin.OWN in w.key and w.action in ("subtract", "clear") for w in writes),
            debits_other=any(w.key == {Origin.CHOSEN} and w.action in ("subtract", "clear") for w in writes),
            credits_input=any(w.key and w.action == "add" and Origin.INPUT in w.value for w in writes),
            calls_input=any(Origin.INPUT in call.target for call in calls),
            sets_authority=any(Role.AUTHORITY in write.roles for write in writes),
        ),
    ]
    return [f"<{name}>" for name in names]

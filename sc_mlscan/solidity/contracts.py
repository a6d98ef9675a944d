"""Tracing whole contracts, and the facts that only all their entry points together give."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from sc_mlscan.compilation import Compilation
from sc_mlscan.solidity.program import Contract, Program
from sc_mlscan.solidity.trace import (
    Call,
    CallKind,
    Check,
    Guard,
    Inlined,
    Loop,
    Origin,
    Role,
    Trace,
    Variables,
    Write,
    overlapping,
)
from sc_mlscan.solidity.tracer import Tracer

# These describe what the rest of the contract does, so an entry point's own use does not count.
_FROM_OTHERS = frozenset((Role.GATE, Role.USER_SET))


def trace_compilation(compilation: Compilation) -> Iterator[Trace]:
    """One trace for each state-changing entry point of each most-derived, reported contract."""
    traced = {
        contract: [Tracer(contract).trace(function) for function in contract.entry_points()]
        for contract in Program(compilation).most_derived_contracts()
    }
    askers: dict[str, set[Contract]] = defaultdict(set)
    for contract, traces in traced.items():
        for call in _calls(traces):
            if call.kind == CallKind.VIEW and call.name != "balanceOf":  # nearly always of an outside token
                askers[call.name].add(contract)
    for contract, traces in traced.items():
        _demote_open_lists(traces)
        uses = _Uses(traces)
        has_admin = any(event.privileged for trace in traces for event in trace.events)
        privileged = sum(trace.privileged for trace in traces)
        for index, trace in enumerate(traces):
            trace.contract_has_admin = has_admin
            trace.mostly_privileged = 2 * (privileged - trace.privileged) >= len(traces)
            uses.annotate(index, trace)
        _mark_viewed(contract, traces, askers)
        yield from traces


def _calls(traces: list[Trace]) -> Iterator[Call]:
    return (event for trace in traces for event in trace.events if isinstance(event, Call))


def _mark_viewed(contract: Contract, traces: list[Trace], askers: Mapping[str, set[Contract]]) -> None:
    """A lock does not stop another contract from reading state that is out of date."""
    if not (late := [call for call in _calls(traces) if call.late_writes]):
        return
    names = {name for name, contracts in askers.items() if contracts - {contract}}
    views = [Tracer(contract).trace(view) for view in contract.views() if view["name"] in names]
    for call in late:
        # A public variable's getter has the variable's name.
        shown = names.union(*(view.reads for view in views if call.locks.isdisjoint(view.tested)))
        call.viewed = bool(overlapping({write.variable for write in call.late_writes}, shown))


def _demote_open_lists(traces: list[Trace]) -> None:
    """Being on a list is no privilege if callers put themselves on it, or use up their place on it."""

    def own_writes(trace: Trace) -> list[Write]:
        return [event for event in trace.events if isinstance(event, Write) and Origin.OWN in event.key]

    joined = {
        w.variable for trace in traces for w in own_writes(trace) if w.action != "clear" and not w.privileged
    }
    for trace in traces:
        lists = [e.variables for e in trace.events if isinstance(e, Check) and Guard.ROLE in e.establishes]
        own = joined | {write.variable for write in own_writes(trace)}
        if lists and all(overlapping(variables, own) for variables in lists):
            for event in trace.events:
                event.guards = _demoted(event.guards)
                if isinstance(event, Check):
                    event.establishes = _demoted(event.establishes)


def _demoted(guards: frozenset[Guard]) -> frozenset[Guard]:
    return guards - {Guard.ROLE} | {Guard.MEMBER} if Guard.ROLE in guards else guards


def _spent(trace: Trace) -> Variables:
    """What an entry point tests, pays by or changes, other than by adding to it."""
    spent = set(trace.tested)
    for effect in trace.effects:
        if isinstance(effect, Call):
            spent |= effect.amount_variables
        elif effect.action != "add":
            spent.add(effect.variable)
    return frozenset(spent)


class _Uses:
    """Which entry points, by index, use each variable and internal function, and how."""

    def __init__(self, traces: list[Trace]) -> None:
        self._roles: dict[str, dict[Role, set[int]]] = defaultdict(lambda: defaultdict(set))
        self._readers: dict[str, set[int]] = defaultdict(set)
        self._spenders: dict[str, set[int]] = defaultdict(set)
        self._tested = [trace.tested for trace in traces]
        self._callers: dict[tuple[object, bool], set[int]] = defaultdict(set)
        for index, trace in enumerate(traces):
            self._collect(index, trace)

    def _collect(self, index: int, trace: Trace) -> None:
        def note(role: Role, variables: Variables | set[str]) -> None:
            for variable in variables:
                self._roles[variable][role].add(index)

        # An initialiser stands in for the constructor, so what it sets is not the users' to set.
        sets_up = trace.name.lower().startswith(("init", "setup"))
        note(Role.AUTHORITY, trace.authorities)
        for event in trace.events:
            match event:
                case Check():
                    note(Role.GATE, event.variables)
                case Call():
                    note(Role.TARGET, event.target_variables)
                    note(Role.AMOUNT, event.amount_variables)
                    self._callers[(event.target_variables, event.name), event.privileged].add(index)
                case Write() if sets_up:
                    pass
                case Write() if event.privileged or Guard.DELEGATED in event.guards:
                    note(Role.ADMIN_SET, {event.variable})
                case Write():
                    note(Role.USER_SET, {event.variable})
                    if event.action == "push" or (
                        event.action == "add" and not event.value - {Origin.LENGTH}
                    ):
                        note(Role.USER_GROWN, {event.variable})
                case Inlined():
                    self._callers[event.function, event.privileged].add(index)
        if not trace.privileged:
            for variable in trace.reads:
                self._readers[variable].add(index)
            for variable in _spent(trace):
                self._spenders[variable].add(index)

    def _otherwise_privileged(self, callee: object, index: int) -> bool:
        privileged, unprivileged = (self._callers[callee, flag] for flag in (True, False))
        return bool(privileged - {index}) and unprivileged <= {index}

    def _annotate_call(self, index: int, call: Call) -> None:
        call.target_roles = self._roles_of(call.target_variables, index)
        call.otherwise_privileged = self._otherwise_privileged((call.target_variables, call.name), index)
        late, locks = {write.variable for write in call.late_writes}, call.locks

        def unlocked(users: Mapping[str, set[int]], variables: Variables | set[str]) -> bool:
            others = {user for variable in variables for user in users.get(variable, ())} - {index}
            return any(locks.isdisjoint(self._tested[other]) for other in others)

        # Whoever can reset the lock can come back in through any door.
        reset = bool(late) and unlocked(self._spenders, locks)
        call.exposed = reset or unlocked(self._readers, late)
        call.spendable = reset or unlocked(self._spenders, late)

    def _roles_of(self, variables: Variables | set[str], index: int) -> frozenset[Role]:
        return frozenset(
            role
            for variable in variables
            for name in {variable, variable.partition(".")[0]}
            for role, users in self._roles.get(name, {}).items()
            if role not in _FROM_OTHERS or users != {index}
        )

    def annotate(self, index: int, trace: Trace) -> None:
        trace.also_internal = any(self._callers[trace.function, flag] - {index} for flag in (True, False))
        for event in trace.events:
            match event:
                case Write():
                    event.roles = self._roles_of({event.variable}, index)
                case Loop():
                    event.roles = self._roles_of(event.variables, index)
                case Call():
                    self._annotate_call(index, event)
                case Inlined():
                    event.otherwise_privileged = self._otherwise_privileged(event.function, index)

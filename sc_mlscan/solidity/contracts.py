"""Tracing whole contracts, and the facts that only all their entry points together give."""

from collections import defaultdict
from collections.abc import Iterator

from sc_mlscan.compilation import Compilation
from sc_mlscan.solidity.ast import Span
from sc_mlscan.solidity.program import Program
from sc_mlscan.solidity.trace import (
    Call,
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
    for contract in Program(compilation).most_derived_contracts():
        traces = [Tracer(contract).trace(function) for function in contract.entry_points()]
        _demote_open_lists(traces)
        uses = _Uses(traces)
        has_admin = any(event.privileged for trace in traces for event in trace.events)
        for index, trace in enumerate(traces):
            trace.contract_has_admin = has_admin
            uses.annotate(index, trace)
        yield from traces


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


class _Uses:
    """Which entry points, by index, use each variable and internal function, and how."""

    def __init__(self, traces: list[Trace]) -> None:
        self._roles: dict[str, dict[Role, set[int]]] = defaultdict(lambda: defaultdict(set))
        self._readers: dict[str, set[int]] = defaultdict(set)
        self._tested: list[set[str]] = [set() for _ in traces]
        self._callers: dict[tuple[Span, bool], set[int]] = defaultdict(set)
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
                    self._tested[index] |= event.variables
                case Call():
                    note(Role.TARGET, event.target_variables)
                    note(Role.AMOUNT, event.amount_variables)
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

    def _roles_of(self, variables: Variables | set[str], index: int) -> frozenset[Role]:
        return frozenset(
            role
            for variable in variables
            for name in {variable, variable.partition(".")[0]}
            for role, users in self._roles.get(name, {}).items()
            if role not in _FROM_OTHERS or users != {index}
        )

    def annotate(self, index: int, trace: Trace) -> None:
        for event in trace.events:
            match event:
                case Write():
                    event.roles = self._roles_of({event.variable}, index)
                case Loop():
                    event.roles = self._roles_of(event.variables, index)
                case Call():
                    event.target_roles = self._roles_of(event.target_variables, index)
                    late = {write.variable for write in event.late_writes}
                    readers = {reader for variable in late for reader in self._readers.get(variable, ())}
                    locks = event.locks
                    event.exposed = any(locks.isdisjoint(self._tested[other]) for other in readers - {index})
                case Inlined():
                    privileged, unprivileged = (self._callers[event.function, flag] for flag in (True, False))
                    event.otherwise_privileged = bool(privileged - {index}) and unprivileged <= {index}

"""What the whole contract does with each state variable."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from sc_mlscan_bytecode.slicing.flow import CALLS, TESTS, Flow, compared
from sc_mlscan_bytecode.slicing.storage import Variable
from sc_mlscan_bytecode.slicing.values import BIT, Value, kind_of

ROLES = ("authority", "lock", "switch", "callee", "spent", "open", "fixed")

_SENDER = ("caller", "origin")


class Roles:
    """
    authority: says who may call       lock: set and reset around a body    switch: a flag that is required
    callee: is called or paid          spent: an entry that its holder draws down
    open: anyone can put a value in    fixed: no function writes it
    """

    def __init__(self, flows: Iterable[Flow]) -> None:
        self._roles: defaultdict[Variable, set[str]] = defaultdict(set)
        self._written: set[Variable] = set()
        self._unlocked_users: Counter[Variable] = Counter()
        self._unlocked_uses: dict[Flow, set[Variable]] = {}
        for flow in flows:
            self._note(flow)

    def of(self, variable: Variable) -> list[str]:
        roles = self._roles[variable]
        return [
            role for role in ROLES if role in roles or (role == "fixed" and variable not in self._written)
        ]

    def is_used_without_lock(self, variable: Variable, besides: Flow) -> bool:
        """Whether another function that changes state reads or writes it with no lock held."""
        return self._unlocked_users[variable] > (variable in self._unlocked_uses.get(besides, ()))

    def _note(self, flow: Flow) -> None:
        authorities = set(_authorities(flow))
        for variable in authorities - {None}:
            assert variable is not None
            self._roles[variable].add("authority")
        tested: set[Variable] = set()
        used: set[Variable] = set()
        constants: defaultdict[Variable, set[int]] = defaultdict(set)
        acts = False
        for effect in flow.effects:
            if effect.kind in TESTS:
                test = effect.operands[0]
                for value in compared(test):
                    if value.kind == "load":
                        variable, shape, _ = flow.place(*value.operands)
                        tested.add(variable)
                        if value is test and value.width == 8 and shape == "scalar":
                            self._roles[variable].add("switch")
            elif effect.kind == "read":
                used.add(flow.place(*effect.operands[0].operands).variable)
            elif effect.kind == "write":
                acts = True
                slot, offset, value = effect.operands
                variable, _, keys = flow.place(slot, offset)
                self._written.add(variable)
                used.add(variable)
                if isinstance(value, int):
                    if variable in tested:
                        constants[variable].add(value)
                elif not authorities and value.origins & (BIT["argument"] | BIT["caller"] | BIT["callvalue"]):
                    self._roles[variable].add("open")
                if (value == 0 or kind_of(value) == "sub") and "caller" in map(kind_of, keys):
                    self._roles[variable].add("spent")
            elif effect.kind in CALLS:
                acts |= effect.kind != "staticcall"
                if kind_of(target := effect.operands[3]) == "load":
                    self._roles[flow.place(*target.operands).variable].add("callee")
        locks = [variable for variable, values in constants.items() if len(values) > 1]
        for variable in locks:
            self._roles[variable].add("lock")
        if acts and not locks:
            self._unlocked_uses[flow] = used
            self._unlocked_users.update(used)


def _authorities(flow: Flow) -> Iterator[Variable | None]:
    """What the sender is checked against; None where that is not a state variable."""
    pending = [(*effect.operands, effect.kind) for effect in flow.effects if effect.kind in TESTS]
    for _ in range(4 * len(pending)):
        if not pending:
            break
        test, holds, kind = pending.pop()
        if not isinstance(test, Value):
            continue
        if test.kind in ("either", "both", "iszero"):
            pending += [(operand, holds != (test.kind == "iszero"), kind) for operand in test.operands]
        elif test.kind == "eq" and (holds or kind == "if"):
            for sender, other in (test.operands, test.operands[::-1]):
                if kind_of(sender) in _SENDER and kind_of(other) == "load":
                    if kind == "require" or flow.place(*other.operands).shape == "scalar":
                        yield flow.place(*other.operands).variable
                elif kind_of(sender) in _SENDER and kind_of(other) in ("immutable", "constant", "returned"):
                    yield from [None] if other != 0 else []
            if 1 in test.operands:
                pending.append((test.operands[0], holds, kind))
        elif test.kind == "load" and holds and kind == "require" and test.width == 8:
            variable, _, keys = flow.place(*test.operands)
            if keys and kind_of(keys[-1]) in _SENDER:
                yield variable

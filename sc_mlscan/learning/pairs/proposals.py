"""Choosing the edits for one contract: at most one for each function, and none that disturbs another."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from random import Random
from typing import Self

from sc_mlscan.bug_class import BugClass
from sc_mlscan.bulk.runner import Row
from sc_mlscan.compilation import Compilation
from sc_mlscan.learning.families import fingerprint
from sc_mlscan.learning.pairs import (
    access_control,
    arithmetic,
    denial_of_service,
    front_running,
    reentrancy,
    time_manipulation,
    unchecked_call,
)
from sc_mlscan.learning.pairs.code import Code, Function
from sc_mlscan.learning.pairs.edit import Change, Edit, overlap
from sc_mlscan.learning.pairs.harmless import harmless_changes
from sc_mlscan.learning.pairs.payouts import payouts
from sc_mlscan.learning.pairs.syntax import start_of
from sc_mlscan.solidity.ast import span

# With each class's claim on a function that suits several: the rarer its chances, the higher.
# An edit that is yielded more than once is that much more likely to be drawn.
EDITORS: dict[BugClass, tuple[Callable[[Function], Iterator[Edit]], int]] = {
    BugClass.ACCESS_CONTROL: (access_control.edits, 2),
    BugClass.ARITHMETIC: (arithmetic.edits, 8),
    BugClass.DENIAL_OF_SERVICE: (denial_of_service.edits, 8),
    BugClass.FRONT_RUNNING: (front_running.edits, 8),
    BugClass.REENTRANCY: (reentrancy.edits, 30),
    BugClass.TIME_MANIPULATION: (time_manipulation.edits, 3),
    BugClass.UNCHECKED_CALL: (unchecked_call.edits, 2),
}
_MOST_OF_A_CLASS = 6
_HARMLESS_SHARE = 0.4


@dataclass(frozen=True)
class Side:
    changes: list[Change]
    harmless: list[Change]  # made as well, unless this side can be the contract as it was written


@dataclass(frozen=True)
class Proposal:
    bug_class: BugClass
    kind: str
    source: str
    name: str
    function: tuple[int, int]  # its first byte and its end
    fault: int
    broken: Side
    sound: Side

    def to_row(self) -> Row:
        sides = {
            name: {part: [list(change) for change in changes] for part, changes in vars(side).items()}
            for name, side in (("broken", self.broken), ("sound", self.sound))
        }
        return vars(self) | sides

    @classmethod
    def from_row(cls, row: Row) -> Self:
        sides = {
            name: Side(**{part: [Change(*each) for each in changes] for part, changes in row[name].items()})
            for name in ("broken", "sound")
        }
        fields: Row = row | sides | {"bug_class": BugClass(row["bug_class"])}
        return cls(**fields)


def _side(function: Function, changes: list[Change]) -> Side:
    random = function.code.random
    if random.random() > _HARMLESS_SHARE:
        return Side(changes, [])
    fitting = [change for change in harmless_changes(function) if not overlap([*changes, change])]
    return Side(changes, random.sample(fitting, min(1, len(fitting))))


def _draw(function: Function, taken: Counter[BugClass]) -> tuple[BugClass, Edit] | None:
    found = {
        bug_class: edits
        for bug_class, (editor, _) in EDITORS.items()
        if taken[bug_class] < _MOST_OF_A_CLASS
        and (
            edits := [each for each in editor(function) if not (overlap(each.broken) or overlap(each.sound))]
        )
    }
    if not found:
        return None
    random = function.code.random
    (bug_class,) = random.choices(list(found), [EDITORS[each][1] for each in found])
    return bug_class, random.choice(found[bug_class])


def propose(compilation: Compilation, seed: str, novel: Collection[int] | None = None) -> list[Proposal]:
    """`novel` holds the fingerprints of the functions that may be edited; by default all may."""
    code = Code(compilation, Random(seed))
    functions = [
        function
        for function in code.live
        if function.node["nodeType"] == "FunctionDefinition"
        and not code.program.in_library(function.node)
        and (
            novel is None or any(body in novel for body in fingerprint([function.text(function.node)]).bodies)
        )
    ]
    code.random.shuffle(functions)
    functions.sort(key=lambda function: not any(payouts(function)))  # the rare classes need a payout
    proposals: list[Proposal] = []
    touched: list[Function] = []
    for function in functions:
        if _meets(function, touched):
            continue
        drawn = _draw(function, Counter(each.bug_class for each in proposals))
        if not drawn or (drawn[1].also and _meets(drawn[1].also, touched)):
            continue
        bug_class, edit = drawn
        touched += filter(None, (function, edit.also))
        where = span(function.node)
        sides = (_side(function, list(changes)) for changes in (edit.broken, edit.sound))
        place = function.source.name, function.name, (where.start, where.end), start_of(edit.fault)
        proposals.append(Proposal(bug_class, edit.kind, *place, *sides))
    return proposals


def _meets(function: Function, others: list[Function]) -> bool:
    """Whether one call can run both, so that an edit of one could change the verdict on the other."""
    return any(entry in other.entries for other in others for entry in function.entries)

"""From everything said about one entry point to its labels."""

from collections.abc import Iterable, Sequence

from sc_mlscan.bug_class import BugClass
from sc_mlscan.learning.annotators.rules import judge
from sc_mlscan.learning.functions import TracedEntry
from sc_mlscan.learning.labels import MODEL, PAIR, RULES, TWIN, VOTES, ClassLabel, PairSide
from sc_mlscan.learning.verdicts import Verdict
from sc_mlscan.learning.vote import Vote
from sc_mlscan.solidity.ast import Span
from sc_mlscan.solidity.candidates import Candidate, candidates
from sc_mlscan.solidity.trace import Trace

# Where the rules abstain, this many annotators must agree, and none object.
_QUORUM = 2


class Ballot:
    def __init__(self, traced: TracedEntry, trace: Trace) -> None:
        self._traced, self._trace = traced, trace
        self._candidates: dict[BugClass, dict[int, Candidate]] = {}
        for position, candidate in enumerate(candidates(trace)):
            self._candidates.setdefault(candidate.bug_class, {})[position] = candidate

    def count(
        self, votes: Sequence[Vote], verdict: Verdict | None
    ) -> tuple[dict[BugClass, ClassLabel], tuple[PairSide, ...]]:
        labels, sides = {}, []
        for bug_class, possible in self._candidates.items():
            said = self._rules(possible)
            cast = [vote for vote in votes if vote.bug_class == bug_class]
            # A vote on a place overrides one on the whole entry, and a positive a negative.
            for vote in sorted(cast, key=lambda vote: (vote.source is not None, vote.vulnerable)):
                faults = self._concerned(vote, possible)
                if faults is not None:
                    said[vote.annotator] = (vote.vulnerable, faults)
                    sides += [PairSide(vote.pair, bug_class, vote.vulnerable)] if vote.pair else []
            if verdict and bug_class in verdict.bugs:
                said[MODEL] = (True, self._on_lines(possible, [verdict.bugs[bug_class]]))
            elif verdict and bug_class in verdict.sound:
                said[MODEL] = (False, ())
            vulnerable, source, faults = _decide(said)
            lines = {self._traced.lines(possible[at].event.frames[-1].statement)[0] for at in faults}
            opinions = {annotator: opinion for annotator, (opinion, _) in said.items()}
            labels[bug_class] = ClassLabel(vulnerable, source, faults, tuple(sorted(lines)), opinions)
        return labels, tuple(sides)

    def _rules(self, possible: dict[int, Candidate]) -> dict[str, tuple[bool, tuple[int, ...]]]:
        judged = {position: judge(self._trace, candidate) for position, candidate in possible.items()}
        if faults := tuple(position for position, opinion in judged.items() if opinion):
            return {RULES: (True, faults)}
        return {} if None in judged.values() else {RULES: (False, ())}

    def _concerned(self, vote: Vote, possible: dict[int, Candidate]) -> tuple[int, ...] | None:
        """The candidates that a vote blames, or None if it says nothing about this entry point."""
        if vote.source is None:
            # A clean contract clears all its functions; a flagged one does not say which is at fault.
            return None if vote.vulnerable else ()
        named = [place for place in self._trace.reached if self._names(vote, place)]
        if vote.bug_class == BugClass.ACCESS_CONTROL:
            # A tool may name the callee that does the harm; an edit names the entry point that it opened.
            inside = possible if (self._trace.function in named if vote.pair else named) else {}
        else:
            inside = {
                position: candidate
                for position, candidate in possible.items()
                if any(frame.function in named for frame in candidate.event.frames)
            }
        if not vote.vulnerable:
            return () if inside else None
        if vote.annotator == PAIR and vote.bug_class in (BugClass.ARITHMETIC, BugClass.REENTRANCY):
            # An edited helper is also reached from entry points that only the owner can call.
            direct = self._trace.function in named
            inside = {at: each for at, each in inside.items() if direct or not each.event.privileged}
        exact = self._on_lines(inside, vote.lines)
        return exact or (tuple(inside) if inside and vote.function is not None else None)

    def _names(self, vote: Vote, function: Span) -> bool:
        if self._traced.files[function.file].name != vote.source:
            return False
        if vote.function is not None:
            return function.start == vote.function
        return any(line in self._traced.lines(function) for line in vote.lines)

    def _on_lines(self, possible: dict[int, Candidate], lines: Iterable[int]) -> tuple[int, ...]:
        return tuple(
            position
            for position, candidate in possible.items()
            if any(
                line in self._traced.lines(frame.statement)
                for line in lines
                for frame in candidate.event.frames
            )
        )


def _decide(said: dict[str, tuple[bool, tuple[int, ...]]]) -> tuple[bool | None, str, tuple[int, ...]]:
    others = {
        annotator: opinion for annotator, opinion in said.items() if annotator not in (MODEL, PAIR, RULES)
    }
    accusers = [faults for vulnerable, faults in others.values() if vulnerable]
    for trusted in (MODEL, TWIN):
        if trusted in said:
            return said[trusted][0], trusted, said[trusted][1]
    # The sound side of a pair is only known to lack the fault that was put in.
    if PAIR in said and (said[PAIR][0] or not said.get(RULES, (False,))[0]):
        return said[PAIR][0], PAIR, said[PAIR][1]
    if RULES in said and (said[RULES][0] or len(accusers) < _QUORUM):
        return said[RULES][0], RULES, said[RULES][1]
    if RULES not in said and len(others) >= _QUORUM and len(accusers) in (0, len(others)):
        return bool(accusers), VOTES, tuple(sorted({at for faults in accusers for at in faults}))
    return None, "", ()

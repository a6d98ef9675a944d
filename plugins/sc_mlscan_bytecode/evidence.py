"""Which step of a flagged slice the model's verdict rests on."""

from collections.abc import Iterator
from typing import NamedTuple

from sc_mlscan.bug_class import BugClass
from sc_mlscan_bytecode.model import BytecodeModel
from sc_mlscan_bytecode.slicing.slices import Slice, Step
from sc_mlscan_bytecode.slicing.vocabulary import encode

# A finding has to point at a step with one of these words. Other branches can point at any step.
_SITES: dict[str, bytes] = {
    BugClass.ACCESS_CONTROL: encode(["write", "call", "delegatecall", "create", "selfdestruct", "origin"]),
    BugClass.ARITHMETIC: encode(["arithmetic", "narrowing"]),
    BugClass.REENTRANCY: encode(["call", "delegatecall", "create"]),
    BugClass.TIME_MANIPULATION: encode(["timestamp", "number", "chance"]),
    BugClass.UNCHECKED_CALL: encode(["call", "delegatecall", "staticcall"]),
}
_LATE_WRITE, _STALE = encode(["after-call"]), encode(["read-before"])
_MOST_TRIALS = 48


class Verdict(NamedTuple):
    branch: str
    probability: float
    steps: tuple[Step, ...]  # the fault first


def has_site(branch: str, tokens: bytes) -> bool:
    return branch not in _SITES or any(word in tokens for word in _SITES[branch])


def verdicts(model: BytecodeModel, piece: Slice) -> Iterator[Verdict]:
    for branch, probability in model.flagged(piece.tokens).items():
        if has_site(branch, piece.tokens):
            fault = _strongest_site(model, piece, branch)
            steps = [piece.steps[fault]]
            if branch == BugClass.REENTRANCY:
                late = [step for step in piece.steps[fault:] if _LATE_WRITE in step.tokens]
                steps += sorted(late, key=lambda step: _STALE not in step.tokens)[:1]
            yield Verdict(branch, probability, tuple(steps))


def _strongest_site(model: BytecodeModel, piece: Slice, branch: str) -> int:
    """Score the slice once for each site, with the other sites taken out."""
    sites = [index for index, step in enumerate(piece.steps) if index and has_site(branch, step.tokens)]
    if len(sites) < 2:
        return sites[0] if sites else 0
    others, column = set(sites), model.card.classes.index(branch)

    def alone(site: int) -> float:
        kept = (step.tokens for index, step in enumerate(piece.steps) if index == site or index not in others)
        return round(float(model.logits(b"".join(kept))[column]), 3)

    distinct = {piece.steps[site].tokens: site for site in reversed(sites)}
    return max(sorted(distinct.values())[:_MOST_TRIALS], key=alone)

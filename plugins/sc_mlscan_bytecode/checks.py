"""The bytecode checks. They share one pass of the model."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import ClassVar

from sc_mlscan.bug_class import BugClass
from sc_mlscan.detector import Context, Detector, Needs, Outcome
from sc_mlscan.finding import Confidence, Element, Finding, Impact
from sc_mlscan_bytecode.branches import BRANCHES, REDUNDANT_FALLBACK


class BytecodeDetector(Detector):
    branch: ClassVar[str]
    confidence = Confidence.MEDIUM
    needs = Needs.RUNTIME_CODE | Needs.BYTECODE_FILE

    @classmethod
    def warm_up(cls, model_folders: Sequence[Path]) -> None:
        from sc_mlscan_bytecode.model import chosen_model

        import_module("sc_mlscan_bytecode.analysis")
        chosen_model(tuple(model_folders))

    def detect(self, context: Context) -> Iterator[Outcome]:
        from sc_mlscan_bytecode.analysis import analyse

        analysis = context.shared(analyse)
        yield from analysis.gaps
        for (branch, function), found in analysis.faults.items():
            if self.reports(branch):
                evidence = [element for _, place in found for element in place.evidence]
                entry_points = [element for _, place in found for element in place.entry_points]
                yield self.describe(branch, function, max(p for p, _ in found), evidence, entry_points)

    def reports(self, branch: str) -> bool:
        return branch == self.branch

    def describe(
        self, branch: str, function: Element, probability: float, *related: list[Element]
    ) -> Finding:
        from sc_mlscan.solidity.elements import ml_finding

        return ml_finding(self, function, probability, *related)


class AccessControl(BytecodeDetector):
    check = "ml-bytecode-access-control"
    branch = bug_class = BugClass.ACCESS_CONTROL
    title = "Missing access control"
    impact = Impact.HIGH
    help = "Bytecode that takes a privileged action for any caller"
    description = (
        "The function writes a variable that guards others, sends funds, delegates or self-destructs with no "
        "sound test of the caller on the way."
    )
    recommendation = "Require that `msg.sender` is the owner or holds a role before the action."
    before = "function close() external {\n    selfdestruct(payable(msg.sender));\n}"
    after = "function close() external onlyOwner {\n    selfdestruct(payable(msg.sender));\n}"


class Arithmetic(BytecodeDetector):
    check = "ml-bytecode-arithmetic"
    branch = bug_class = BugClass.ARITHMETIC
    title = "Overflow or truncation"
    impact = Impact.HIGH
    help = "Bytecode that stores or pays a result that can wrap"
    description = (
        "An addition, subtraction, multiplication or narrowing of a caller's value has no check before or "
        "after it, and its result is stored, paid or tested."
    )
    recommendation = "Let Solidity 0.8 or SafeMath check the operation, or bound its operands."
    before = "unchecked {\n    total = count * price;\n}"
    after = "total = count * price;"


class Reentrancy(BytecodeDetector):
    check = "ml-bytecode-reentrancy"
    branch = bug_class = BugClass.REENTRANCY
    title = "Reentrancy"
    impact = Impact.HIGH
    help = "Bytecode that writes state only after a call that can come back"
    description = (
        "A call forwards its gas to code that the caller can choose, and storage that was read before the "
        "call is written only after it."
    )
    recommendation = "Write to storage before the call, or hold a lock in every function that uses it."
    before = "_safeMint(msg.sender, id);\nminted[msg.sender] = true;"
    after = "minted[msg.sender] = true;\n_safeMint(msg.sender, id);"


class TimeManipulation(BytecodeDetector):
    check = "ml-bytecode-time-manipulation"
    branch = bug_class = BugClass.TIME_MANIPULATION
    title = "Outcome decided by the timestamp"
    impact = Impact.MEDIUM
    help = "Bytecode that draws an outcome from the block's timestamp"
    description = "A hash or a remainder of the timestamp decides what is stored or who is paid."
    recommendation = "Take randomness from a verifiable source, or from a commitment revealed later."
    before = "bool won = uint256(keccak256(abi.encode(block.timestamp))) % 2 == 0;"
    after = "bool won = randomWordFromVrf % 2 == 0;"


class UncheckedCall(BytecodeDetector):
    check = "ml-bytecode-unchecked-call"
    branch = bug_class = BugClass.UNCHECKED_CALL
    title = "Unchecked low-level call"
    impact = Impact.MEDIUM
    help = "Bytecode that drops the result of a call"
    description = "Whether a call succeeded is never tested, stored or returned, so a failure goes unnoticed."
    recommendation = "Require the call's result, or record the failure so that it can be made good."
    before = "payable(to).send(amount);"
    after = "require(payable(to).send(amount));"


class RedundantFallback(BytecodeDetector):
    check = "ml-bytecode-redundant-fallback"
    branch = REDUNDANT_FALLBACK
    title = "Redundant fallback"
    impact = Impact.INFORMATIONAL
    help = "A fallback that only reverts"
    description = "A contract without a fallback already rejects unknown calls and plain ether."
    recommendation = "Remove the fallback, unless callers need its error message."
    before = "contract Token {\n    fallback() external {\n        revert();\n    }\n}"
    after = "contract Token {}"


class AddedBranch(BytecodeDetector):
    check = "ml-bytecode-added-branch"
    title = "Match for a class of your own"
    impact = Impact.MEDIUM
    help = "A class that you taught the bytecode model"
    description = (
        "Reports the branches that `sc-mlscan-train bytecode add-branch` added to the model given with "
        "`--model`. The shipped model has none."
    )
    recommendation = "Compare the function with those that you labelled for this class."

    def reports(self, branch: str) -> bool:
        return branch not in BRANCHES

    def describe(
        self, branch: str, function: Element, probability: float, *related: list[Element]
    ) -> Finding:
        identity = f"{branch} {function.location.filename_relative} {function.label}"
        return self.finding(f"{branch} in ", function, "\n", identity=identity, probability=probability)


CHECKS = (
    AccessControl,
    Arithmetic,
    Reentrancy,
    TimeManipulation,
    UncheckedCall,
    RedundantFallback,
    AddedBranch,
)

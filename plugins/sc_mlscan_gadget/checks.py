"""The seven checks. They share one pass of the model."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import ClassVar

from sc_mlscan.bug_class import BugClass
from sc_mlscan.detector import Context, Detector, Outcome
from sc_mlscan.finding import Confidence, Impact


class GadgetDetector(Detector):
    bug_class: ClassVar[BugClass]
    confidence = Confidence.MEDIUM

    @classmethod
    def warm_up(cls, model_folders: Sequence[Path]) -> None:
        from sc_mlscan_gadget.detection import load_model

        load_model(tuple(model_folders))

    def detect(self, context: Context) -> Iterable[Outcome]:
        from sc_mlscan_gadget.detection import Scored

        return context.shared(Scored).outcomes(self, self.bug_class)


class AccessControl(GadgetDetector):
    check = "ml-access-control"
    bug_class = BugClass.ACCESS_CONTROL
    title = "Missing access control"
    impact = Impact.HIGH
    help = "A privileged action that anyone can take"
    description = (
        "Anyone can change the configuration, mint, move assets that are not theirs, initialise again or "
        "trigger a callback, or the caller is authorised through `tx.origin`."
    )
    recommendation = "Check `msg.sender` against the owner, a role or the expected caller before acting."
    before = "function setOracle(address next) external {\n    oracle = next;\n}"
    after = "function setOracle(address next) external onlyOwner {\n    oracle = next;\n}"


class Arithmetic(GadgetDetector):
    check = "ml-arithmetic"
    bug_class = BugClass.ARITHMETIC
    title = "Overflow or truncation"
    impact = Impact.HIGH
    help = "An amount that a caller can make wrap or truncate"
    description = (
        "A value that the caller controls reaches arithmetic that does not revert: an `unchecked` block, a "
        "narrowing cast, or any operator before Solidity 0.8."
    )
    recommendation = "Use checked arithmetic and `SafeCast`, or bound the value first."
    before = "unchecked {\n    balances[msg.sender] -= amount;\n}"
    after = "balances[msg.sender] -= amount;"


class DenialOfService(GadgetDetector):
    check = "ml-denial-of-service"
    bug_class = BugClass.DENIAL_OF_SERVICE
    title = "Denial of service"
    impact = Impact.MEDIUM
    help = "A loop that users can grow, or a payment that one receiver can block"
    description = (
        "The function stops working for everyone once a list that users add to outgrows the gas limit, or "
        "once one receiver of a payment reverts."
    )
    recommendation = "Cap or page the loop, and let receivers withdraw instead of sending to them."
    before = "for (uint256 i; i < holders.length; i++) {\n    payable(holders[i]).transfer(share);\n}"
    after = "uint256 share = owed[msg.sender];\nowed[msg.sender] = 0;\npayable(msg.sender).transfer(share);"


class FrontRunning(GadgetDetector):
    check = "ml-front-running"
    bug_class = BugClass.FRONT_RUNNING
    title = "Front running"
    impact = Impact.MEDIUM
    help = "A swap with no slippage bound, or a reward that the first caller takes"
    description = (
        "Whoever sees the transaction before it is mined can trade around it, or copy its secret and take "
        "the reward."
    )
    recommendation = (
        "Take a minimum from the caller or an oracle. Bind a secret to its sender, or commit to it first."
    )
    before = "router.swapExactTokensForTokens(amount, 0, path, to, deadline);"
    after = "router.swapExactTokensForTokens(amount, minOut, path, to, deadline);"


class Reentrancy(GadgetDetector):
    check = "ml-reentrancy"
    bug_class = BugClass.REENTRANCY
    title = "Reentrancy"
    impact = Impact.HIGH
    help = "A call to an attacker's code while state is out of date"
    description = (
        "An ether transfer or a token hook hands control to the caller before the contract has updated its "
        "state, so the caller can come back into this function or another one and use the old state."
    )
    recommendation = "Update state before the call, or lock every function that uses that state."
    before = '(bool paid, ) = msg.sender.call{value: amount}("");\nrequire(paid);\nbalances[msg.sender] = 0;'
    after = 'balances[msg.sender] = 0;\n(bool paid, ) = msg.sender.call{value: amount}("");\nrequire(paid);'


class TimeManipulation(GadgetDetector):
    check = "ml-time-manipulation"
    bug_class = BugClass.TIME_MANIPULATION
    title = "Outcome decided by the timestamp"
    impact = Impact.MEDIUM
    help = "A winner or a payout drawn from the block's timestamp"
    description = (
        "The block's timestamp picks a winner or an amount. A block's producer can choose it, and any "
        "contract in the same block knows it. Deadlines and vesting are not reported."
    )
    recommendation = "Draw from a verifiable random function, or commit and reveal."
    before = "address winner = players[block.timestamp % players.length];"
    after = "address winner = players[randomWordFromVrf % players.length];"


class UncheckedCall(GadgetDetector):
    check = "ml-unchecked-call"
    bug_class = BugClass.UNCHECKED_CALL
    title = "Unchecked call"
    impact = Impact.MEDIUM
    help = "A low-level call whose failure goes unnoticed"
    description = "`call`, `send` and `delegatecall` return false on failure, and the function carries on."
    recommendation = "Require the result, or handle the failure."
    before = 'to.call{value: amount}("");'
    after = '(bool paid, ) = to.call{value: amount}("");\nrequire(paid, "payment failed");'


CHECKS = (
    AccessControl,
    Arithmetic,
    DenialOfService,
    FrontRunning,
    Reentrancy,
    TimeManipulation,
    UncheckedCall,
)

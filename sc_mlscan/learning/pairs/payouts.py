"""Calls that send ether or tokens out of a contract."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from sc_mlscan.learning.pairs.code import Function
from sc_mlscan.learning.pairs.syntax import Call, is_address, name_in, unwrap
from sc_mlscan.solidity.ast import Node, type_of

_PAYS = re.compile(r"(?i)_?(safe\w*|token)?(transfer(eth|ether|native|avax|ftm|from)?|mint|sendvalue)$")
_TAKES = re.compile(r"(?i)transferfrom$|burn(from)?$|^_transfer$")
_HOOKS = {"onERC721Received", "onERC1155Received"}


class Means(Enum):
    STIPEND = auto()  # `transfer` and `send`, whose receiver has too little gas to do anything
    ETHER_CALL = auto()
    TOKEN = auto()
    TOKEN_HOOK = auto()


class Payout(NamedTuple):
    call: Call
    means: Means
    receiver: Node
    amount: Node


def _means(function: Function, call: Call) -> Means:
    reached = [each for callee in function.callees_of(call) for each in callee.reach]
    sends_ether = any(
        inner.ether and inner.kind.startswith("bare") for each in reached for inner in each.calls
    )
    # The helpers of SafeERC20 pass a value of zero through the same low-level call.
    if sends_ether and not any("functionCallWithValue" in each.name for each in reached):
        return Means.ETHER_CALL
    has_hook = any(each.names & _HOOKS for each in reached) or (
        call.kind == "external" and call.name == "safeTransferFrom"
    )
    return Means.TOKEN_HOOK if has_hook else Means.TOKEN


def payouts(function: Function) -> Iterator[Payout]:
    for call in function.calls:
        if call.ether and call.receiver and call.kind in ("transfer", "send", "bare", "barecall"):
            means = Means.ETHER_CALL if call.kind.startswith("bare") else Means.STIPEND
            yield Payout(call, means, call.receiver, call.ether)
        elif call.kind in ("internal", "external") and _PAYS.match(call.name):
            bound = [call.receiver] if call.receiver and is_address(call.receiver) else []
            parties = bound + [each for each in call.arguments if is_address(each)]
            amounts = [each for each in call.arguments if type_of(each).startswith(("uint", "int_const"))]
            has_payer = call.name.endswith("From") or call.name == "_transfer"
            if has_payer and (len(parties) < 2 or name_in(unwrap(parties[-2])) != "this"):
                continue
            if parties and amounts:
                yield Payout(call, _means(function, call), parties[-1], amounts[-1])


def takes_payment(function: Function) -> bool:
    """Whether the caller gives something up."""
    return (
        function.node.get("stateMutability") == "payable"
        or any(
            _TAKES.search(call.name) and any(map(function.is_sender, call.arguments[:1]))
            for call in function.calls
        )
        or any(function.from_sender(write.place) for write in function.writes)
    )

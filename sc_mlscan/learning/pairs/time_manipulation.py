"""Let the block's timestamp decide an outcome, or take that decision from it."""

import re
from collections.abc import Iterator

from sc_mlscan.learning.pairs import edit
from sc_mlscan.learning.pairs.code import Function
from sc_mlscan.learning.pairs.edit import FAULT, Edit
from sc_mlscan.learning.pairs.guards import open_entries
from sc_mlscan.learning.pairs.payouts import payouts
from sc_mlscan.learning.pairs.syntax import as_call, holds, is_timestamp, is_word, name_in, ordering, unwrap
from sc_mlscan.solidity.ast import Node, walk
from sc_mlscan.solidity.program import parameters

_HASHES = ("keccak256", "sha3", "sha256")
_DRAWS = re.compile(r"(?i)rand|rng|draw|roll|winner|dice|lotter|seed")


def _now(function: Function) -> str:
    return "now" if function.code.minor < 7 and function.code.random.random() < 0.6 else "block.timestamp"


def _draw(function: Function) -> str:
    others = function.code.random.choice(
        ("", ", msg.sender", ", block.difficulty", ", block.number, msg.sender")
    )
    return f"uint256(keccak256(abi.encodePacked({_now(function)}{others})))"


def _is_block_value(node: Node) -> bool:
    call = as_call(node)
    of_block = node["nodeType"] == "MemberAccess" and name_in(node["expression"]) == "block"
    return (
        is_timestamp(node)
        or (of_block and name_in(node) != "blockhash")
        or bool(call and call.name == "blockhash")
    )


def _seeds(function: Function) -> Iterator[Edit]:
    """A draw from a hash of the time, repaired with a seed from an oracle."""
    hashes = [
        call.node
        for call in function.calls
        if call.name in _HASHES and any(map(is_timestamp, walk(call.node)))
    ]
    reduces = any(node.get("operator") == "%" or name_in(node) == "mod" for node in function.nodes)
    if hashes and (reduces or _DRAWS.search(function.name)):
        values = [
            node
            for node in function.nodes
            if _is_block_value(node) and any(holds(each, node) for each in hashes)
        ]
        outermost = [
            node for node in values if not any(holds(each, node) for each in values if each is not node)
        ]
        seed = function.code.new_name("oracleSeed", "vrfResult", "randomWord", "revealedSeed")
        casts = {"bytes32": f"bytes32({seed})"}
        changes = [
            edit.replace(function, node, casts.get(node["typeDescriptions"]["typeString"], seed))
            for node in outermost
        ]
        sound = [*changes, edit.add_member(function, f"uint256 internal {seed};")]
        yield Edit("oracle-seed", hashes[0], sound=sound)


def _oracle_draws(function: Function) -> Iterator[Edit]:
    """A number from a randomness oracle, replaced by the time."""
    if re.match(r"fulfillRandom", function.name) and len(function.parameters) == 2:
        given = parameters(function.node)[1]["id"]
        uses = [node for node in function.nodes if node.get("referencedDeclaration") == given]
        numbers = [use if is_word(use) else function.parent(use) for use in uses]
        if numbers and all(is_word(each) and name_in(each) != "length" for each in numbers):
            draw = _draw(function)
            yield Edit(
                "time-for-oracle", numbers[0], [edit.replace(function, each, draw) for each in numbers]
            )


def _exact_moments(function: Function) -> Iterator[Edit]:
    """A waiting time before a payout that must now be hit to the second."""
    for check in function.checks if any(payouts(function)) else ():
        sides = ordering(check)
        if sides and is_timestamp(unwrap(sides[1])) and not function.is_parameter(sides[0]):
            test = unwrap(check.condition)
            left, right = function.text(test["leftExpression"]), function.text(test["rightExpression"])
            exact = f"{left} {'!=' if check.negated else '=='} {right}"
            yield Edit("exact-moment", test, [edit.replace(function, test, exact)])


def _prizes(function: Function) -> Iterator[Edit]:
    """A bonus for a lucky timestamp, against one for being early."""
    random = function.code.random
    for payout in payouts(function):
        amount, statement = payout.amount, function.statement_of(payout.call.node)
        is_local = amount["nodeType"] == "Identifier" and not function.in_storage(amount)
        if not (is_local and is_word(amount) and edit.stands_alone(function, statement)):
            continue
        if (
            function.is_sender(payout.receiver)
            and not function.is_parameter(amount)
            and "id" not in amount["name"].lower()
            and random.random() < 0.6
        ):
            name, now = amount["name"], _now(function)
            bonus = random.choice((f"{name} *= 2;", f"{name} += {name} / 10;", f"{name} = {name} * 3 / 2;"))
            odds = random.choice((2, 7, 10, 15, 100))
            kind, lucky = random.choice(
                (("lucky-second", f"{now} % {odds} == 0"), ("lucky-hash", f"{_draw(function)} % {odds} < 1"))
            )
            end = function.code.new_name("bonusEnd", "earlyUntil", "promoDeadline", "boostEnds")
            member = edit.add_member(function, f"uint256 public {end} = {now} + {odds} days;")
            broken, sound = (
                edit.before(function, statement, f"{FAULT}if ({test}) {bonus}")
                for test in (lucky, f"{now} < {end}")
            )
            yield Edit(kind, statement, [broken], [sound, member])


def edits(function: Function) -> Iterator[Edit]:
    seeds = list(_seeds(function))
    yield from seeds or _oracle_draws(function)
    if not seeds and not function.names & set(_HASHES):
        yield from _exact_moments(function)
        if open_entries(function):
            yield from _prizes(function)

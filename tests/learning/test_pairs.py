# ruff: noqa: E501
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sc_mlscan.learning.corpus import Corpus, Entry
from sc_mlscan.learning.pairs.code import Code
from sc_mlscan.learning.pairs.edit import FAULT, Change, apply, marked, moved
from sc_mlscan.learning.pairs.harmless import harmless_changes
from sc_mlscan.learning.pairs.proposals import EDITORS, Proposal, Side, propose
from sc_mlscan.learning.pairs.variants import make_variants

CONTRACT = """
interface Router {
    function swap(uint256 amountIn, uint256 amountOutMin) external returns (uint256);
    function transfer(address to, uint256 amount) external returns (bool);
    function burn(address from, uint256 amount) external;
    function claim(address account) external;
    function withdrawable(address account) external view returns (uint256);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract C {
    address owner; uint256 fee; uint256 price; uint256 end; uint256 totalSupply; bool locked; bool ready;
    Router router; address[] users; address payable leader;
    mapping(address => uint256) balances;
    mapping(address => mapping(address => uint256)) allowed;
    modifier onlyOwner() { require(msg.sender == owner); _; }
    modifier nonReentrant() { require(!locked); locked = true; _; locked = false; }
    function use() external onlyOwner nonReentrant { router.transfer(owner, fee); }
    %s
}
"""
JOIN = "function join() external { users.push(msg.sender); }"
PAY = "(bool ok, ) = msg.sender.call{value: due}(''); require(ok);"
DUE = "uint256 due = balances[msg.sender];"
RESET = "balances[msg.sender] = 0;"

# class, kind, code with the function `f`, what only the broken side has, what only the sound side has
CASES = [
    ("access-control", "drop-modifier", "function f(uint256 x) external onlyOwner { fee = x; }", "", "onlyOwner { fee"),
    ("access-control", "tx-origin", "function f(uint256 x) external onlyOwner { fee = x; }", "tx.origin == owner", ""),
    ("access-control", "drop-sender-check", "function f(uint256 x) external { if (owner != msg.sender) revert(); fee = x; }", "", "owner != msg"),
    ("access-control", "add-guard", "function setFee(uint256 x) external { fee = x; }", "", "onlyOwner external"),
    ("access-control", "drop-initializer", "function init(address a) external { require(!ready); ready = true; owner = a; }", "", "!ready"),
    ("access-control", "drop-allowance", "function burnFrom(address a, uint256 x) external { allowed[a][msg.sender] -= x; balances[a] -= x; }", "", "allowed[a]"),
    ("access-control", "open-admin-call", "function f(address a, uint256 x) external onlyOwner { router.burn(a, x); }", "", "onlyOwner { router.burn"),
    ("access-control", "open-sibling-call", "function f(address a, uint256 x) external { require(msg.sender == address(router)); router.transferFrom(a, owner, x); }", "", "== address(router)"),
    ("access-control", "open-sibling-record", "function f(address a, uint256 x) external { require(msg.sender == address(router)); book(a, x); } function book(address a, uint256 x) internal { balances[a] += x; } function g() external { fee = balances[owner]; }", "", "== address(router)"),
    ("access-control", "open-holder-record", "function f(uint256 id) external { require(users[id] == msg.sender); delete users[id]; }" + JOIN, "", "users[id] == msg"),
    ("access-control", "open-callback-call", "function swapCallback(uint256 x) external { require(msg.sender == address(router)); router.transfer(msg.sender, x); }", "", "== address(router)"),
    ("arithmetic", "drop-bound/unchecked-debit", "function f(uint256 x) external { require(x <= balances[msg.sender]); balances[msg.sender] -= x; }", "", "x <= balances"),
    ("arithmetic", "unchecked-product", "function f(uint256 x) external payable { uint256 cost = x * price; require(msg.value >= cost); }", "unchecked { cost = x", ""),
    ("arithmetic", "wrapping-mint", "function mint(uint256 amount) external onlyOwner { totalSupply += amount; }", "unchecked", ""),
    ("denial-of-service", "loop-in-batches", "function f() external { for (uint256 i = 0; i < users.length; i++) balances[users[i]] += 1; }" + JOIN, "i < users.length", ""),
    ("denial-of-service", "drop-list-cap", "function f() external { for (uint256 i; i < users.length; i++) fee++; } function join() external { require(users.length < 9); users.push(msg.sender); }", "", "length < 9"),
    ("denial-of-service", "pull-payment/refund", "function f() external payable { leader.transfer(price); leader = payable(msg.sender); }", "leader.transfer", "[leader] += price"),
    ("front-running", "zero-minimum", "function f(uint256 least) external { router.swap(5, least); }", "swap(5, 0)", ""),
    ("front-running", "add-minimum/parameter", "function f() external { router.swap(5, 0); }", "swap(5, 0)", "f(uint256"),
    ("front-running", "drop-slippage-check", "function f(uint256 minOut) external { require(price >= minOut); fee = price; }", "", ">= minOut"),
    ("reentrancy", "write-after-call/ether-call", f"function f() external {{ {DUE} {RESET} {PAY} }}", f"require(ok); {RESET}", f"{RESET} (bool"),
    ("reentrancy", "write-before-call/ether-call", f"function f() external {{ {DUE} {PAY} {RESET} }}", f"require(ok); {RESET}", f"{RESET} (bool"),
    ("reentrancy", "drop-lock/ether-call", f"function f() external nonReentrant {{ {DUE} {PAY} {RESET} }}", "", "f() external nonReentrant"),
    ("time-manipulation", "exact-moment", "function f() external { require(block.timestamp >= end); leader.transfer(1); }", "timestamp == end", ""),
    ("time-manipulation", "oracle-seed", "function f() external { fee = uint256(keccak256(abi.encode(block.timestamp))) % 6; }", "block.timestamp", ""),
    ("time-manipulation", "lucky-second", f"function f() external {{ {DUE} {RESET} {PAY} }}", "timestamp %", "timestamp <"),
    ("unchecked-call", "drop-result-check", f"function f(uint256 due) external {{ {PAY} }}", "", "require(ok)"),
    ("unchecked-call", "drop-require", "function f() external { require(leader.send(1)); }", "{ leader.send(1); }", ""),
    ("unchecked-call", "check-result", "function f() external { if (ready) leader.send(1); }", "if (ready) leader.send", ""),
]  # fmt: skip

# Breaking these would not make a bug.
HARMLESS = [
    ("access-control", "function f(address a) external onlyOwner { router.claim(a); }"),
    ("access-control", "function f(address a) external onlyOwner { router.withdrawable(a); }"),
    ("access-control", "function f(uint256 x) external onlyOwner { router.transfer(owner, x); }"),
    ("access-control", "function f(uint256 x) external onlyOwner { router.burn(msg.sender, x); }"),
    (
        "access-control",
        "function f(uint256 x) external onlyOwner { router.transferFrom(msg.sender, owner, x); router.swap(x, 1); }",
    ),
    ("access-control", "function f() external onlyOwner { payable(owner).transfer(address(this).balance); }"),
    ("access-control", "function f(uint256 x) external onlyOwner { balances[msg.sender] -= x; }"),
    (
        "access-control",
        "function f(uint256 x) external onlyOwner { require(msg.sender == leader); fee = x; }",
    ),
    ("arithmetic", "function f(uint256 x) external onlyOwner { balances[owner] -= x; }"),
    (
        "arithmetic",
        "function f(uint256 x) external payable { require(x < 10); require(msg.value > x * price); }",
    ),
    (
        "denial-of-service",
        "function f(address[] memory a) external { for (uint i; i < a.length; i++) fee++; }",
    ),
    ("front-running", "function f() external { uint256 got = router.swap(5, 0); require(got > price); }"),
    ("reentrancy", f"function f() external onlyOwner {{ {DUE} {RESET} {PAY} }}"),
    ("reentrancy", f"function f(uint256 due) external {{ balances[msg.sender] -= due; {PAY} }}"),
    ("reentrancy", f"function f() external {{ require(tx.origin == msg.sender); {DUE} {RESET} {PAY} }}"),
    ("time-manipulation", "function f() external { require(block.timestamp <= end); leader.transfer(1); }"),
    ("unchecked-call", "function f() external { leader.send(1); leader.send(2); }"),
]


def subject(compilation, members, seed=0):
    name = re.match(r"function (\w+)", members)[1]
    return Code(compilation, Random(seed)).namesakes[name][0]


def all_edits(compilation, bug_class, members):
    """Some kinds are offered only now and then."""
    editor = EDITORS[bug_class][0]
    return [edit for seed in range(12) for edit in editor(subject(compilation, members, seed))]


def edited(source, changes):
    return " ".join(apply(source.encode(), changes).decode().split())


@pytest.mark.parametrize(
    ("bug_class", "kind", "members", "broken_has", "sound_has"), CASES, ids=[c[1] for c in CASES]
)
def test_both_sides_compile_and_differ_in_the_fault(
    compile_source, bug_class, kind, members, broken_has, sound_has
):
    source = CONTRACT % members
    edit = next(each for each in all_edits(compile_source(source), bug_class, members) if each.kind == kind)
    broken, sound = edited(source, edit.broken), edited(source, edit.sound)
    compile_source(broken)
    compile_source(sound)
    assert not broken_has or (broken_has in broken and broken_has not in sound)
    assert not sound_has or (sound_has in sound and sound_has not in broken)


@pytest.mark.parametrize(("bug_class", "members"), HARMLESS)
def test_no_edit_is_offered_where_it_would_make_no_bug(compile_source, bug_class, members):
    assert all_edits(compile_source(CONTRACT % members), bug_class, members) == []


def test_old_code_is_edited_in_its_own_syntax(compile_source):
    members = f"function f() public {{ {DUE} {RESET} msg.sender.transfer(due); }}"
    source = f"contract C {{ mapping(address => uint256) balances; {members} }}"
    edit = all_edits(compile_source(source, "0.4.26"), "reentrancy", members)[0]
    broken = edited(source, edit.broken)
    compile_source(broken, "0.4.26")
    assert broken.index("msg.sender.call.value(due)()") < broken.index(RESET)


def test_harmless_changes_compile(compile_source):
    members = "function f(address a, uint256 x) external { require(a != address(0)); balances[a] += x + 1; }"
    source = CONTRACT % members
    versions = {
        edited(source, [change]) for change in harmless_changes(subject(compile_source(source), members))
    }
    assert len(versions) == 6
    for version in versions:
        compile_source(version)


def test_functions_that_one_call_runs_are_not_both_edited(compile_source):
    members = "function f() external { leader.transfer(1); g(); } function g() public { leader.transfer(2); }"
    assert len(propose(compile_source(CONTRACT % members), "seed")) == 1


def test_an_edit_that_does_not_compile_is_dropped_and_the_rest_kept(compile_source, tmp_path):
    source = CONTRACT % "function f(uint256 x) external onlyOwner { fee = x; } function g() external { }"
    (good,) = propose(compile_source(source), "seed")
    start = source.index("function g")
    nonsense = Side([Change(start + 24, start + 24, "nonsense();")], [])
    bad = Proposal(good.bug_class, "bad", "Test.sol", "g", (start, start + 25), start, nonsense, Side([], []))
    corpus = Corpus(tmp_path)
    corpus.store_sources("c", {"Test.sol": source})
    row = make_variants(corpus, (Entry("c", "set", "c", "test", "0.8.28", 0), [bad, good]))
    assert [kind for kind, _ in row["dropped"]] == ["bad"]
    assert sorted((vote.kind, vote.vulnerable) for vote in row["votes"]) == [
        (good.kind, False),
        (good.kind, True),
    ]
    assert {variant.split for variant in row["variants"]} == {"test"}


@given(st.lists(st.tuples(st.text("ab", max_size=3), st.text("xé", max_size=3)), min_size=1), st.data())
def test_offsets_follow_the_changes(pieces, data):
    content, changes, kept = b"", [], []
    for removed, inserted in pieces:
        changes.append(Change(len(content), len(content) + len(removed), inserted))
        kept.append(len(content) + len(removed))
        content += removed.encode() + b"#"
    chosen = data.draw(st.integers(0, len(changes) - 1))
    changes[chosen] = marking = changes[chosen]._replace(text=f"{changes[chosen].text}{FAULT}!")
    changes = data.draw(st.permutations(changes))
    result = apply(content, changes)
    assert [moved(offset, changes) for offset in kept] == [
        i for i, byte in enumerate(result) if byte == ord("#")
    ]
    assert marked([marking], changes) == result.index(b"!")

"""What slices say about code that the real compiler made."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sc_mlscan.errors import ScanError
from sc_mlscan_bytecode.hexcode import decode_hex
from sc_mlscan_bytecode.slicing.blocks import Blocks
from sc_mlscan_bytecode.slicing.selectors import purpose
from sc_mlscan_bytecode.slicing.slices import FALLBACK, slice_code
from sc_mlscan_bytecode.slicing.vocabulary import WORDS, decode

BUILDS = {
    "plain": {},
    "optimised": {"optimizer": {"enabled": True}},
    "via-ir": {"optimizer": {"enabled": True}, "viaIR": True},
}

MODERN = """
pragma solidity ^0.8.28;
contract Bank {
    address owner;
    bool paused;
    uint128 small;
    mapping(address => uint256) credit;
    bool transient entered;
    mapping(address => mapping(address => mapping(uint256 => uint256))) allowed;

    function check() internal view { require(msg.sender == owner && !paused, "not allowed"); }
    function handOver(address next) external { check(); owner = next; }
    function pause() external { check(); paused = true; }
    function allow(address to, uint256 id) external { allowed[msg.sender][to][id] = 1; }
    function checkedAdd(uint256 x) external { credit[msg.sender] += x; }
    function rawSub(uint256 x) external { unchecked { credit[msg.sender] -= x; } }
    function guardedSub(uint256 x) external {
        uint256 held = credit[msg.sender];
        require(held >= x);
        unchecked { credit[msg.sender] = held - x; }
    }
    function cast(uint256 x) external { small = uint128(x); }
    function alreadySmall(uint128 x) external { small = x; }
    function dropped(address to) external { to.call(""); }
    function eitherChecked(address a, address b, bool first) external {
        bool ok;
        if (first) { (ok, ) = a.call{value: 1}(""); } else { (ok, ) = b.call(""); }
        require(ok);
    }
    function late() external {
        (bool ok, ) = msg.sender.call{value: credit[msg.sender]}("");
        require(ok);
        credit[msg.sender] = 0;
    }
    function lateWithStipend() external {
        payable(msg.sender).transfer(credit[msg.sender]);
        credit[msg.sender] = 0;
    }
    function otherBranch(bool pay) external {
        if (pay) { (bool ok, ) = msg.sender.call(""); require(ok); return; }
        credit[msg.sender] = 0;
    }
    function locked() external {
        require(!entered);
        entered = true;
        (bool ok, ) = msg.sender.call("");
        require(ok);
        entered = false;
    }
    function sum(uint256[] calldata amounts) external {
        uint256 total;
        for (uint256 i; i < amounts.length; i++) { unchecked { total += amounts[i]; } }
        credit[msg.sender] = total;
    }
    function lottery() external {
        if (uint256(keccak256(abi.encode(block.timestamp))) % 7 == 0) credit[msg.sender] = 1;
    }
    function fibonacci(uint256 n) public returns (uint256) {
        if (n < 2) return n;
        uint256 result = fibonacci(n - 1) + fibonacci(n - 2);
        small = 1;
        return result;
    }
}
"""

OLD = """
pragma solidity ^0.4.26;
library SafeMath {
    function add(uint a, uint b) internal pure returns (uint c) { c = a + b; assert(c >= a); }
}
contract Token {
    using SafeMath for uint;
    mapping(address => uint) credit;
    function safe(uint x) public { credit[msg.sender] = credit[msg.sender].add(x); }
    function raw(uint x) public { credit[msg.sender] += x; }
    function pay() public { msg.sender.send(1); }
    function () public { revert(); }
}
"""


def sliced(compilation, contract):
    runtime = next(code for code in compilation.runtime_codes if code.contract == contract)
    names = {selector: signature.split("(")[0] for signature, selector in runtime.selectors.items()}
    slices = slice_code(decode_hex(runtime.hex))
    assert not any(piece.is_partial for piece in slices)
    return {
        names.get(piece.selector, FALLBACK): [decode(s.tokens) for s in piece.steps[1:]] for piece in slices
    }


def having(steps, *words):
    return [step for step in steps if set(words) <= set(step.split())]


@pytest.fixture(scope="module", params=BUILDS)
def bank(request, compile_source):
    return sliced(compile_source(MODERN, code=True, settings=BUILDS[request.param]), "Bank")


def test_a_shared_guard_returns_to_each_of_its_callers(bank):
    guard = ["caller scalar authority eq require", "scalar switch flag require-not"]
    assert bank["handOver"] == [*guard, "address scalar authority write"]
    assert bank["pause"] == [*guard, "one scalar switch write"]


def test_only_arithmetic_that_can_wrap_is_a_step(bank):
    assert not having(bank["checkedAdd"], "arithmetic")
    assert having(bank["rawSub"], "sub", "stored", "arithmetic")
    assert not having(bank["rawSub"], "operands-compared")
    assert having(bank["guardedSub"], "operands-compared", "arithmetic")
    assert having(bank["sum"], "loop", "argument", "add", "stored", "arithmetic")


def test_a_cast_is_told_from_decoding_a_small_argument(bank):
    assert having(bank["cast"], "narrowing")
    assert not having(bank["alreadySmall"], "narrowing")


def test_a_calls_result_is_followed_through_a_join(bank):
    assert having(bank["dropped"], "call", "dropped")
    assert len(having(bank["eitherChecked"], "call", "tested")) == 2


def test_a_write_is_late_only_behind_a_call_that_forwards_gas(bank):
    assert having(bank["late"], "write", "after-call", "read-before")
    assert having(bank["lateWithStipend"], "stipend")
    assert not having(bank["lateWithStipend"] + bank["otherBranch"], "after-call")


def test_the_callers_key_is_kept_however_deep_the_mapping(bank):
    assert bank["allow"] == ["one caller address mapping write"]


def test_a_lock_in_transient_storage(bank):
    assert len(having(bank["locked"], "lock", "write")) == 2


def test_a_draw_from_the_timestamp(bank):
    assert having(bank["lottery"], "timestamp", "hashed", "draw")


def test_code_behind_recursion_is_reached(bank):
    assert having(bank["fibonacci"], "one", "write")


@pytest.mark.parametrize("build", ["plain", "optimised"])
def test_old_code(compile_source, build):
    token = sliced(compile_source(OLD, "0.4.26", code=True, settings=BUILDS[build]), "Token")
    assert having(token["safe"], "self-checked", "arithmetic")
    assert having(token["raw"], "arithmetic") and not having(token["raw"], "self-checked")
    assert having(token["pay"], "stipend", "dropped")
    assert token[FALLBACK][0] == "always-reverts" and having(token[FALLBACK], "callvalue")


def test_a_jump_through_storage_marks_the_slice_as_partial(compile_source):
    source = "contract C { function() internal hook; function run() external { hook(); } }"
    (runtime,) = compile_source(source, code=True).runtime_codes
    assert [piece.is_partial for piece in slice_code(decode_hex(runtime.hex))] == [True, False]


def test_well_known_selectors():
    assert [purpose(each) for each in (0xA9059CBB, 0x150B7A02, 0x12345678)] == [
        "transfer",
        "hook",
        "unlisted",
    ]


def test_each_word_is_one_byte():
    assert len(set(WORDS)) == len(WORDS) <= 256


SHUFFLES = st.one_of(
    st.tuples(st.just("push"), st.integers(0, 255)),
    st.tuples(st.sampled_from(["dup", "swap"]), st.integers(1, 16)),
    st.tuples(st.just("pop"), st.just(0)),
)


@given(st.lists(SHUFFLES, max_size=30))
def test_a_block_leaves_the_stack_that_its_instructions_would(shuffles):
    before = [f"item {index}" for index in range(50)]
    expected, code = list(before), b""
    for name, n in shuffles:
        if name == "push":
            code, expected = code + bytes([0x60, n]), [*expected, n]
        elif name == "dup":
            code, expected = code + bytes([0x7F + n]), [*expected, expected[-n]]
        elif name == "swap":
            code += bytes([0x8F + n])
            expected[-1], expected[-n - 1] = expected[-n - 1], expected[-1]
        else:
            code, expected = code + b"\x50", expected[:-1]
    block = Blocks(code)[0]
    registers = block.registers + before
    assert before[: 50 - block.consumed] + [registers[index] for index in block.produced] == expected


# Mostly well-formed pieces, so that execution gets past the first few bytes.
PIECES = st.one_of(
    st.sampled_from(
        [bytes([opcode]) for opcode in (*range(0x01, 0x1E), *range(0x30, 0x5F), 0x20, 0xF1, 0xF4)]
    ),
    st.sampled_from([b"\x33", b"\x42", b"\x80", b"\x81", b"\x90", b"\x5b", b"\x60\x04\x35", b"\x34\x54"]),
    st.integers(0, 90).map(lambda target: bytes([0x34, 0x60, target, 0x57])),
    st.integers(0, 255).map(lambda number: bytes([0x60, number])),
)


@settings(max_examples=400)
@given(st.lists(PIECES, max_size=60))
def test_any_code_is_sliced_or_refused(pieces):
    code = b"\x60\x04\x35\x54\x33\x42\x34\x60\x24\x35\x60\x20\x5f" * 3 + b"".join(pieces)
    with suppress(ScanError):
        slices = slice_code(code)
        assert slices[-1].selector == FALLBACK
        assert all(step.offset < len(code) for piece in slices for step in piece.steps)

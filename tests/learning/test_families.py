import pytest
from hypothesis import given
from hypothesis import strategies as st

from sc_mlscan.errors import ScanError
from sc_mlscan.learning.families import by_novelty, fingerprint, group_families
from sc_mlscan.learning.inputs import Contract, releases_for, unpinned
from sc_mlscan.learning.splits import place, split_of

LIBRARY = "".join(f"function lib{name}(uint a) internal {{ return a + {name}; }}" for name in "abcdef")


def contract(*names, library=LIBRARY):
    return library + "".join(
        f"function {name}(uint a) public {{ total += a * {name}Rate; }}" for name in names
    )


def prints(**sources):
    return {name: fingerprint([source]) for name, source in sources.items()}


@given(st.text(" \t\r\n", min_size=1), st.text("a{}\"' ;é"), st.integers(0), st.text("a{} /"))
def test_layout_comments_numbers_and_strings_do_not_change_a_fingerprint(space, comment, number, message):
    plain = 'function f(uint a) public { require(a > 1, "no"); }'
    noisy = plain.replace(" ", space).replace("1", f"{number} /* {comment} */").replace("no", message)
    assert fingerprint([f"// function g() {{ {comment}\n{noisy}"]).bodies == fingerprint([plain]).bodies


def test_only_public_functions_that_may_write_are_entry_points():
    found = fingerprint(
        ["function a(); function b() view { } function c() private { } function d() { x = 1; }"]
    )
    assert len(found.bodies) == 3
    assert found.entry_points == fingerprint(["function d() { x = 1; }"]).entry_points != frozenset()


def test_clones_share_a_family_and_a_common_library_does_not_make_one():
    others = {f"other{n}": contract(f"own{n}") for n in range(20)}
    families = group_families(
        prints(sale=contract("buy", "sell", "end"), fork=contract("buy", "sell"), **others)
    )
    assert families["fork"] == families["sale"]
    assert len(set(families.values())) == 21


def test_resemblance_does_not_chain():
    chain = {f"c{n:02}": contract(*(f"f{n + k}x" for k in range(4)), library="") for n in range(30)}
    families = group_families(prints(**chain))
    assert families["c00"] != families["c29"]


def test_the_most_novel_contract_goes_first_and_a_copy_last():
    found = prints(big=contract("a", "b", "c"), copy=contract("a", "b"), small=contract("d"))
    assert list(by_novelty(list(found), found, {})) == ["big", "small", "copy"]
    assert next(by_novelty(list(found), found, {"small": 4})) == "small"


def test_splits_are_eighty_ten_ten():
    splits = [split_of(f"family {number}") for number in range(5000)]
    shares = [splits.count(name) / 5000 for name in ("train", "validation", "test")]
    assert shares == pytest.approx([0.8, 0.1, 0.1], abs=0.02)


def test_saved_splits_hold_and_new_clones_join_them(tmp_path):
    saved = tmp_path / "splits.csv"
    saved.write_text("id,family,split\nold,first,test\n")
    placed = place({"old": "new", "new": "new", "alone": "alone"}, saved)
    assert placed == {
        "old": ("first", "test"),
        "new": ("first", "test"),
        "alone": ("alone", split_of("alone")),
    }
    saved.write_text("id,family,split\nold,first,dev\n")
    with pytest.raises(ScanError, match="the split of old"):
        place({"old": "old"}, saved)


@pytest.mark.parametrize(
    ("pragmas", "releases"),
    [(["0.8.4"], ["0.8.28"]), (["^0.4.11"], ["0.4.26"]), ([">= 0.6.0 < 0.8.0", ">=0.7.1"], ["0.7.6"])],
)
def test_pragmas_choose_the_minor_release(pragmas, releases):
    source = "".join(f"pragma solidity {pragma};" for pragma in pragmas)
    assert releases_for(Contract("c", "d", {"c.sol": source})) == releases


@given(st.text(), st.sampled_from([" ", "\r\n", "\n\t"]))
def test_unpinning_keeps_every_offset_and_line(before, space):
    source = f"{before}pragma{space}solidity{space}^0.8.0;\ncontract C {{}}"
    result = unpinned(source)
    assert "^0.8.0;\ncontract" not in result
    assert [len(line) for line in result.encode().split(b"\n")] == [
        len(x) for x in source.encode().split(b"\n")
    ]

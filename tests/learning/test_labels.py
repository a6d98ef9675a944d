"""From a folder of contracts to a label table and round the review loop, through the real command."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sc_mlscan.bug_class import BugClass
from sc_mlscan.learning.cli import main
from sc_mlscan.learning.corpus import Corpus
from sc_mlscan.learning.labels import read_labels
from sc_mlscan.learning.twins import Fault, faults_in, with_faults
from sc_mlscan.learning.verdicts import read_verdicts
from sc_mlscan_gadget.train.dataset import read_dataset

SHOP = """pragma solidity ^0.8.0;
contract Shop {
    address owner;
    mapping(address => uint256) credit;
    function setOwner(address next) external { owner = next; }
    function refund(address payable to) external { require(msg.sender == owner); to.send(1); }
    function grant(address to, uint256 amount) external { credit[to] += amount; }
    function reset() external { credit[msg.sender] = 0; }
}
"""
TWIN = """pragma solidity ^0.8.20;
contract Till {
    address keeper;
    function sweep(address payable to) external {
        require(msg.sender == keeper); // fix: access-control sweep
        to.transfer(address(this).balance);
    }
}
"""
ACCESS = BugClass.ACCESS_CONTROL


@pytest.fixture
def work(tmp_path):
    for folder, text in (("contracts", SHOP), ("twins", TWIN)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "A.sol").write_text(text)
    work = tmp_path / "work"
    for stage in (
        ["corpus", tmp_path / "contracts"],
        ["twins", tmp_path / "twins"],
        ["functions"],
        ["labels"],
    ):
        assert train(work, *stage) == 0
    return work


def train(work, *words):
    return main([*map(str, words), "--work", str(work), "--jobs", "1"])


def rows_of(work, contract):
    return {row.function.name: row for row in read_labels(work) if row.function.contract == contract}


def pick(work):
    split = Corpus(work).entries()[0].split
    assert train(work, "pick", "first", "--split", split) == 0
    index = json.loads((work / "review/first-001.json").read_text())
    return {item["name"]: number for number, item in enumerate(index, 1)}


def test_the_rules_vote_or_abstain(work):
    shop = rows_of(work, "Shop")
    assert [shop[name].labels[ACCESS].vulnerable for name in ("setOwner", "grant", "reset")] == [
        True,
        None,
        False,
    ]
    assert ACCESS not in shop["refund"].labels
    assert shop["refund"].labels[BugClass.UNCHECKED_CALL].lines == (6,)
    assert shop["setOwner"].function.selector == "13af4035"


def test_a_twin_gives_both_sides_of_a_pair(work):
    till = [row for row in read_labels(work) if row.function.contract == "Till"]
    (broken,) = (row for row in till if ACCESS in row.labels)
    assert len(till) == 2
    assert (broken.labels[ACCESS].vulnerable, broken.labels[ACCESS].source) == (True, "twin")
    assert [side.broken for side in broken.pairs] == [True]


def test_verdicts_come_back_and_overrule_the_rules(work, tmp_path):
    numbers = pick(work)
    assert "7 function grant(address to, uint256 amount)" in (work / "review/first-001.txt").read_text()
    answers, verdicts = tmp_path / "first-001.answers", tmp_path / "verdicts.jsonl"
    lines = [f"{numbers['grant']} access-control@7 | crédit", "", f"{numbers['setOwner']} sound", ""]
    answers.write_bytes(("\ufeff" + "\r\n".join(lines)).encode())
    assert train(work, "take", answers, "--verdicts", verdicts) == 0
    assert [verdict.reason for verdict in read_verdicts(verdicts)] == ["crédit", ""]
    assert train(work, "labels", "--verdicts", verdicts) == 0
    shop = rows_of(work, "Shop")
    assert shop["grant"].labels[ACCESS][:2] == (True, "model")
    assert shop["setOwner"].labels[ACCESS].votes == {"rules": True, "model": False}

    assert main(["gadget", "dataset", str(work), str(tmp_path / "dataset")]) == 0
    gadgets, rows = read_dataset(tmp_path / "dataset")
    (at,) = (at for at, row in enumerate(rows) if row.key == shop["grant"].function.key)
    assert "grant" in gadgets[at].words
    assert rows[at].labels[ACCESS] == (True, "model", (0,))

    assert main(["gadget", "dataset", str(work), str(tmp_path / "read"), "--sample", "0"]) == 0
    kept = {row.key for row in read_dataset(tmp_path / "read")[1]}
    assert shop["grant"].function.key in kept
    assert shop["refund"].function.key in {row.key for row in rows} - kept


@pytest.mark.parametrize("line", ["99 sound", "1", "1 reentrancy", "one sound"])
def test_a_bad_answer_names_its_line_and_records_nothing(work, tmp_path, capsys, line):
    pick(work)
    (tmp_path / "first-001.answers").write_text(f"1 sound\n{line}\n")
    assert train(work, "take", tmp_path / "first-001.answers", "--verdicts", tmp_path / "verdicts.jsonl") == 2
    assert "first-001.answers, line 2" in capsys.readouterr().err
    assert not (tmp_path / "verdicts.jsonl").exists()


def test_the_committed_verdicts_open():
    assert len(read_verdicts(Path(__file__).parents[2] / "data/verdicts.jsonl")) >= 3000


@given(st.lists(st.tuples(st.sampled_from(["", "fix", "bug"]), st.sampled_from("fg")), min_size=1))
def test_each_side_keeps_exactly_its_lines_in_place(lines):
    text = "\n".join(
        f"s{n};" + (f" // {side}: reentrancy {name}" * bool(side)) for n, (side, name) in enumerate(lines)
    )
    fault = Fault(BugClass.REENTRANCY, "f")
    expected = [
        "" if side == ("fix" if name == "f" else "bug") else f"s{n};" for n, (side, name) in enumerate(lines)
    ]
    assert with_faults(text, [fault]).split("\n") == expected
    assert (fault in faults_in(text)) == any(side and name == "f" for side, name in lines)


def test_twins_that_are_clones_share_a_family(tmp_path):
    (tmp_path / "A.sol").write_text(TWIN)
    (tmp_path / "B.sol").write_text(TWIN.replace("Till", "Drawer"))
    (tmp_path / "C.sol").write_text(SHOP)
    assert train(tmp_path / "work", "twins", tmp_path) == 0
    families = {entry.id: entry.family for entry in Corpus(tmp_path / "work").variants()}
    assert families["twin:A"] == families["twin:B#1"] != families["twin:C"]

"""From a folder of contracts to a model that a scan uses."""

import json

import numpy as np
import pytest

from sc_mlscan.errors import ScanError
from sc_mlscan.learning.cli import main
from sc_mlscan_bytecode.branches import BRANCHES
from sc_mlscan_bytecode.hexcode import decode_hex
from sc_mlscan_bytecode.model import SHIPPED, BytecodeModel, chosen_model
from sc_mlscan_bytecode.slicing.slices import slice_code
from sc_mlscan_bytecode.slicing.vocabulary import decode, encode
from sc_mlscan_bytecode.train import experiments, fit, network
from sc_mlscan_bytecode.train.batches import Batches
from sc_mlscan_bytecode.train.dataset import Dataset, Label, Row, from_rows
from sc_mlscan_bytecode.train.export import read_arrays
from sc_mlscan_bytecode.train.settings import Settings
from sc_mlscan_bytecode.train.user_labels import read_user_labels

CLASSES = ["arithmetic", "unchecked-call"]


def train(*words):
    return main([str(word) for word in words])


def toy_dataset(preset):
    """Made-up slices in which one word decides each class."""
    random = np.random.default_rng(0)
    rows = []
    for number in range(400):
        wraps, drops = random.random(2) < 0.4
        words = [*random.choice(["log", "caller", "write", "if"], random.integers(1, 5))]
        words += ["stored" if wraps else "capped", "arithmetic", "call", "dropped" if drops else "tested"]
        split = ("test", "validation", "train", "train")[number % 4]
        rows.append(Row(split, encode(words), [Label(wraps), Label(drops)]))
    return from_rows(preset, CLASSES, rows, {})


def test_code_is_built_sliced_and_joined_with_its_labels(tmp_path, capsys):
    contracts, work = tmp_path / "contracts", tmp_path / "work"
    contracts.mkdir()
    (contracts / "A.sol").write_text(
        """pragma solidity ^0.4.26;
        contract A {
            mapping(address => uint) public owed;
            function careless() public { owed[msg.sender] = 0; msg.sender.send(1); }
            function careful() public { owed[msg.sender] = 0; msg.sender.transfer(1); }
            function () public { revert(); }
        }"""
    )
    for stage in (("corpus", contracts), ("functions",), ("labels",)):
        assert train(*stage, "--work", work, "--jobs", 1) == 0
    assert train("bytecode", "dataset", work, tmp_path / "slices.npz") == 2
    assert "run `sc-mlscan-train bytecode build` first" in capsys.readouterr().err
    assert train("bytecode", "build", work, "--optimise-every", 1, "--jobs", 1) == 0
    assert train("bytecode", "dataset", work, tmp_path / "slices.npz", "--jobs", 1) == 0
    assert train("bytecode", "dataset", work, tmp_path / "whole.npz", "--preset", "paper") == 0

    slices, whole = Dataset.load(tmp_path / "slices.npz"), Dataset.load(tmp_path / "whole.npz")
    assert slices.counts["builds"] == {"plain": 1, "optimised": 1}
    for sequence, labels in zip(slices.sequences, slices.labels, strict=True):
        positive = dict(zip(BRANCHES, labels == 1, strict=True))
        assert positive["unchecked-call"] == ("dropped" in decode(sequence))
        assert positive["redundant-fallback"] == ("fallback" in decode(sequence))
    assert (slices.labels == 1).any(axis=0)[-2:].all()
    assert [code[:5].hex() for code in whole.sequences] == ["6080604052"] * 2
    assert (whole.labels[:, -2:] == 1).all()


def test_fit_learns_and_resumes_to_the_same_weights(tmp_path, monkeypatch):
    dataset = toy_dataset("paper")
    settings = Settings(steps=60, epoch_steps=20, batch_size=32)
    card = fit.fit(dataset, settings, tmp_path / "whole")
    assert card.scores["test"]["macro_f1"] == 1
    with pytest.raises(ScanError, match="scores whole contracts"):
        chosen_model((tmp_path / "whole",))

    drawn, draw = [], Batches.__getitem__

    def interrupted(batches, step):
        drawn.append(step)
        if len(drawn) == 46:
            raise KeyboardInterrupt
        return draw(batches, step)

    monkeypatch.setattr(Batches, "__getitem__", interrupted)
    with pytest.raises(KeyboardInterrupt):
        fit.fit(dataset, settings, tmp_path / "killed")
    fit.fit(dataset, settings, tmp_path / "killed")
    assert drawn == [*range(46), *range(40, 60)]
    resumed = read_arrays(tmp_path / "killed")
    for name, array in read_arrays(tmp_path / "whole").items():
        np.testing.assert_allclose(resumed[name], array, atol=1e-5, err_msg=name)


def test_grouping_by_length_keeps_each_row_with_its_labels():
    dataset = toy_dataset("slices")
    (*groups, _), labels = Batches(dataset, Settings())[3]
    rows = [decode(bytes((row[row > 0] - 1).tolist())) for group in groups for row in group]
    assert [["stored" in row, "dropped" in row] for row in rows] == (labels == 1).tolist()
    assert len(rows) == 128 and groups[0].shape[1] < groups[-1].shape[1]


def test_a_new_branch_leaves_the_old_scores_identical(project, compile_source):
    template = """contract C%d { address owner; uint x; function set(uint y) external { x = y; }
        function end() external { require(msg.sender == owner); %s } }"""
    bodies = ("selfdestruct(payable(owner));", "x = 0;")
    source = "".join(template % (number, body) for number, body in enumerate(bodies))
    ends, resets = sorted(compile_source(source, code=True).runtime_codes, key=lambda code: code.contract)
    selector = f"0x{ends.selectors['end()']}"
    rows = [
        {"code": code.hex, "vulnerable": [selector] * (code is ends), "family": str(family)}
        for family in range(20)
        for code in (ends, resets)
    ]
    labels = project.write("labels.jsonl", "\n".join(map(json.dumps, rows)))
    model = project.root / "model"
    assert train("bytecode", "add-branch", labels, model, "--name", "can-end", "--steps", 60) == 0

    old, new = BytecodeModel(SHIPPED), BytecodeModel(model)
    for piece in slice_code(decode_hex(ends.hex)):
        assert new.logits(piece.tokens)[:-1].tolist() == old.logits(piece.tokens).tolist()
    assert new.card.thresholds.items() > old.card.thresholds.items()
    project.write("ends.hex", ends.hex)
    project.write("resets.hex", resets.hex)
    run = project.scan("ends.hex", "resets.hex", "--model", model, "--detect", "ml-bytecode-added-branch")
    (finding,) = run.findings
    assert finding["description"].startswith(f"can-end in {selector} (ends.hex")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("[]", "expected"),
        ('{"code": "zz", "vulnerable": []}', "not hexadecimal"),
        ('{"code": "00", "vulnerable": ["0x12345678"]}', "no function 12345678"),
    ],
)
def test_a_bad_label_is_named_with_its_line(tmp_path, line, cause):
    (tmp_path / "labels.jsonl").write_text(f"\ufeff\r\n{line}\r\n", encoding="utf-8")
    with pytest.raises(ScanError, match=f"labels.jsonl:2: .*{cause}"):
        read_user_labels(tmp_path / "labels.jsonl", "mine")


def test_the_experiments_table(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(experiments, "VARIANTS", {"EMA": experiments.VARIANTS["EMA"]})
    dataset = toy_dataset("paper")
    dataset.save(tmp_path / "toy.npz")
    words = ("bytecode", "experiments", tmp_path / "toy.npz", tmp_path, "--steps", 3, "--seeds", 1)
    assert train(*words) == 0
    table = capsys.readouterr().out
    cells = {
        row[1].strip(): row[2].strip() for row in (line.split("|") for line in table.splitlines()) if row[2:]
    }
    share = dataset.labels[dataset.rows("test"), 0].mean()
    assert cells["all positive"] == f"{2 * share / (1 + share):.2f}"
    assert {"n-grams", "EMA", "new branch"} < set(cells) and "ms with TDR" in table
    monkeypatch.delattr(network.Network, "call")  # a second run has nothing left to train
    assert train(*words) == 0 and capsys.readouterr().out == table

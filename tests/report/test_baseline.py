from dataclasses import replace
from pathlib import Path

import pytest

from sc_mlscan.errors import ScanError
from sc_mlscan.finding import Gap
from sc_mlscan.suppress.apply import apply_baseline
from sc_mlscan.suppress.baseline import read_baseline, write_baseline

VERSION_1 = Path(__file__).with_name("baseline-v1.json")
CRASH = Gap("slither", "it crashed", "Vault.sol")


def against(old, new):
    write_baseline(old, Path("baseline.json"))
    return apply_baseline(new, read_baseline(Path("baseline.json")))


def test_a_version_1_baseline_still_opens(mixed):
    Path("baseline.json").write_bytes(VERSION_1.read_bytes())
    result = apply_baseline(replace(mixed, gaps=(CRASH,)), read_baseline(Path("baseline.json")))
    assert (result.findings, result.suppressed, result.complete) == ((), {"the baseline": 5}, True)


def test_a_retrained_model_may_change_its_score_its_evidence_and_its_mind(stage):
    vault = stage()
    old = vault.result(
        vault.finding("ml-reentrancy", "withdraw", probability=0.9),
        vault.finding("tx-origin", "deposit", "Medium", bug_class="access-control"),
    )
    new = vault.result(
        vault.finding("ml-reentrancy", "withdraw", statements=(1, 2), probability=0.7),
        vault.finding("ml-bytecode-reentrancy", "withdraw", probability=0.8),
        vault.finding("ml-access-control", "deposit", bug_class="access-control", probability=0.8),
    )
    assert against(old, new).findings == ()


def test_what_is_new_stays(stage):
    vault = stage()
    old = (
        vault.finding("ml-reentrancy", "withdraw"),
        vault.finding("timestamp", "deposit", "Low", bug_class="time-manipulation"),
    )
    new = (
        vault.finding("ml-reentrancy", "deposit"),
        vault.finding("ml-arithmetic", "withdraw", bug_class="arithmetic"),
        vault.finding("ml-time-manipulation", "deposit", bug_class="time-manipulation"),
        vault.finding("timestamp", "deposit", "Low", (1,), "time-manipulation"),
        old[1],
        stage(name="Copy.sol").finding("ml-reentrancy", "withdraw"),
    )
    assert against(vault.result(*old), vault.result(*old, *new)).findings == new


def test_a_scan_may_start_in_another_folder(stage, monkeypatch):
    vault = stage(name="src/Vault.sol")
    write_baseline(vault.result(vault.finding("rule", "withdraw")), Path("baseline.json"))
    Path("src").mkdir()
    monkeypatch.chdir("src")
    vault = stage()
    result = apply_baseline(
        vault.result(vault.finding("rule", "withdraw")), read_baseline(Path("../baseline.json"))
    )
    assert result.findings == ()


def test_a_gap_that_the_user_added_is_kept_while_it_lasts(stage):
    path, result = Path("baseline.json"), stage().result(gaps=(Gap("slither/timestamp", "it crashed"),))
    path.write_text(
        '{"version": 1, "findings": [], "gaps": [{"origin": "slither/timestamp"}, {"origin": "x"}]}'
    )
    write_baseline(result, path, read_baseline(path))
    assert read_baseline(path).gaps == {("slither/timestamp", "")}


def test_only_the_named_gap_is_acknowledged(stage):
    Path("Vault.sol").touch()
    offline = Gap("compiler", "no network")
    gaps = (
        replace(CRASH, message="reworded"),
        replace(CRASH, path="New.sol"),
        replace(CRASH, origin="gadget"),
        offline,
    )
    result = against(stage().result(gaps=(CRASH, offline)), stage().result(gaps=gaps))
    assert [gap.acknowledged for gap in result.gaps] == [True, False, False, False]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"version": 2}', "newer sc-mlscan"),
        ('{"success": true}', "not a baseline"),
        ('{"version": 1, "findings": [3]}', "not a baseline"),
        ("<<<<<<< HEAD", "not valid JSON"),
    ],
)
def test_a_bad_baseline_is_refused(tmp_path, content, message):
    (tmp_path / "baseline.json").write_text(content)
    with pytest.raises(ScanError, match=message):
        read_baseline(tmp_path / "baseline.json")

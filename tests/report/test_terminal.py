import io
from pathlib import Path

import pytest

from sc_mlscan.compilation import BytecodeFile
from sc_mlscan.detection import Outcomes
from sc_mlscan.finding import Gap, ScanResult
from sc_mlscan.merging import merge
from sc_mlscan.registry import load_plugins
from sc_mlscan.report.terminal import print_report
from sc_mlscan.solidity.elements import ml_finding, selector_element

AGREED = """\
Vault.sol ──────────────────────────────────────────────────────────────────────

High: Title of reentrancy-eth
  probability 0.97; ml-reentrancy and reentrancy-eth agree

  Title of reentrancy-eth in Vault.withdraw() (Vault.sol#7-11):
    Evidence:
    - (bool paid, ) = msg.sender.call{value: balances[msg.sender]}("")
      (Vault.sol#8)
    - balances[msg.sender] = 0 (Vault.sol#10)

     7 │ function withdraw() external {
  >  8 │     (bool paid, ) = msg.sender.call{value: balances[msg.sender]}("");
     9 │     require(paid);
  > 10 │     balances[msg.sender] = 0;
    11 │ }

  Fix: Mend reentrancy-eth.

Medium:"""


def printed(result, encoding="utf-8", **options):
    stream = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
    print_report(result, file=stream, **options)
    stream.seek(0)
    return stream.read()


def test_agreeing_detectors_share_one_entry(mixed):
    assert printed(mixed).startswith(AGREED)


def test_only_informational_and_rejected_low_findings_fold(mixed):
    text = printed(mixed)
    assert "probability 0.02 (the model disagrees); found by unchecked-send" in text
    assert text.endswith(
        "2 findings in 1 file: 1 high, 1 medium.\n"
        "Folded: 1 low that the model rejects, 1 informational. --show-all lists them.\n"
    )
    assert "timestamp" not in text
    assert printed(mixed, show_all=True).endswith("1 high, 1 medium, 1 low, 1 informational.\n")


def test_entries_rank_by_impact_then_probability(stage):
    vault = stage()
    findings = [
        vault.finding("third", "withdraw", "Low", bug_class="arithmetic", probability=0.99),
        vault.finding("second", "withdraw", probability=0.6),
        vault.finding("first", "deposit", probability=0.8),
    ]
    result = vault.result(*merge(Outcomes(findings)))
    headings = [line for line in printed(result).splitlines() if ": Title of" in line]
    assert headings == ["High: Title of first", "High: Title of second", "Low: Title of third"]


def test_a_merged_entry_spells_out_each_finding_that_names_other_lines(stage):
    vault = stage()
    text = printed(vault.result(*(vault.finding("rule", "withdraw", statements=(n,)) for n in (0, 2))))
    assert text.count("High:") == 1
    assert "(Vault.sol#8)" in text and "(Vault.sol#10)" in text


def test_a_long_function_is_cut_to_its_header_and_evidence(stage, vault_source):
    vault = stage(vault_source.replace("        require(paid);\n", "        require(paid);\n" * 500))
    text = printed(vault.result(vault.finding("rule", "withdraw", statements=(-1,))))
    gutters = [line.split("│")[0].strip() for line in text.splitlines() if "│" in line or line.strip() == ":"]
    assert gutters == ["7", ":", "508", "> 509", "510"]


def test_a_clean_brief_report_is_one_line(stage):
    vault = stage()
    result = vault.result(vault.finding("naming", "deposit", "Informational", bug_class=None))
    assert printed(result, brief=True) == "No findings to show in 1 file.\n"


@pytest.mark.parametrize("acknowledged", [False, True])
def test_a_gap_never_looks_clean(stage, acknowledged):
    text = printed(
        stage().result(gaps=(Gap("slither", "it crashed", "Vault.sol", acknowledged),)), brief=True
    )
    assert "it crashed" in text and "No findings in 1 file" not in text
    assert ("The scan is incomplete" in text) is not acknowledged


def test_users_text_stays_text_and_fits_80_columns(hostile):
    text = printed(hostile)
    assert "\x1b" not in text and "\x07" not in text
    assert "[bold] <i>é_a_\\x1b[31m#(1).sol" in text and "[red]x[/red]" in text
    assert max(map(len, text.splitlines())) <= 80


def test_colour_follows_the_environment(mixed, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[1;31mHigh" in printed(mixed) and "\x1b[35mfunction" in printed(mixed)
    monkeypatch.setenv("NO_COLOR", "1")
    assert "31m" not in printed(mixed)


def test_an_ascii_terminal_gets_the_whole_report(hostile):
    assert "7 | function withdraw()" in printed(hostile, "ascii")


def test_every_format_names_the_selector_and_bytes_of_bare_bytecode(mixed):
    file, detector = BytecodeFile(Path.cwd() / "code.hex", b""), mixed.detectors["ml-reentrancy"]()
    findings = [
        ml_finding(detector, selector_element(file, s, 64, 32), 0.9) for s in ("0xa9059cbb", "fallback")
    ]
    result = ScanResult(tuple(findings), files=("code.hex",), detectors=mixed.detectors)
    for text in [printed(result), *(each.render(result, False) for each in load_plugins().reporters())]:
        assert "0xa9059cbb (code.hex, bytes 64-95)" in text and "fallback (code.hex" in text

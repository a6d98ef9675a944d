"""Reports and suppression through the real command, compiler, Slither and models."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sc_mlscan.report.explain import checks_page

ROOT = Path(__file__).parents[2]
VAULT = (ROOT / "examples/reentrancy/Vulnerable.sol").read_text()
WITHDRAW = "    function withdraw"


@pytest.fixture
def vault(project):
    project.write("Vault.sol", VAULT)
    return project


def test_reports_replace_old_files_with_the_same_bytes_every_time(vault):
    paths = [vault.write(f"report.{kind}", "stale") for kind in ("json", "sarif", "html")]
    options = [word for path in paths for word in (f"--{path.suffix[1:]}", path)]

    def written(seed):
        run = vault.run("Vault.sol", "--checklist", "--no-cache", *options, env={"PYTHONHASHSEED": seed})
        assert run.status == 1, run.output
        return [run.stdout.encode(), *(path.read_bytes() for path in paths)]

    first = written("1")
    assert all(b"reentrancy-eth" in report for report in first)
    assert written("2") == first


def test_a_comment_silences_slither_and_the_models_and_is_counted(vault):
    assert "ml-reentrancy" in vault.scan("Vault.sol").checks
    vault.write("Vault.sol", VAULT.replace(WITHDRAW, f"    // slither-disable-next-line all\n{WITHDRAW}"))
    run = vault.run("Vault.sol")
    assert run.status == 0 and "by comments" in run.output


def test_slithers_files_apply(vault):
    findings = vault.scan("Vault.sol").findings
    vault.write("slither.db.json", json.dumps([each for each in findings if each["impact"] == "High"]))
    assert vault.run("Vault.sol").status == 0
    vault.write("slither.config.json", '{"fail_on": "pedantic", "detectors_to_exclude": "solc-version"}')
    run = vault.scan("Vault.sol")
    assert (run.status, run.checks) == (1, {"low-level-calls"})


def test_a_baseline_survives_reformatting_and_fails_on_a_new_bug(vault):
    assert vault.run("Vault.sol", "--write-baseline", "baseline.json").status == 0
    moved = "// new\n\n" + VAULT.replace("    ", "\t").replace(" = ", "\n=  ").replace("\n", "\r\n")
    vault.write("Vault.sol", moved)
    run = vault.scan("Vault.sol", "--baseline", "baseline.json", "--fail-pedantic")
    assert (run.status, run.findings) == (0, [])

    second = VAULT[VAULT.index(WITHDRAW) :].replace("withdraw()", "leave()")
    vault.write("Vault.sol", moved.rstrip().removesuffix("}") + second)
    run = vault.scan("Vault.sol", "--baseline", "baseline.json")
    assert run.status == 1 and {each["elements"][0]["name"] for each in run.findings} == {"leave"}


def test_an_acknowledged_gap_is_printed_and_passes(project):
    project.write("Draft.sol", "pragma solidity 0.8.28; contract Draft {")
    assert project.run(".").status == 2
    project.run(".", "--write-baseline", "baseline.json")
    run = project.run(".", "--baseline", "baseline.json")
    assert run.status == 0 and "compile (acknowledged): Draft.sol#1" in run.output
    project.write("Other.sol", "pragma solidity 0.8.28; contract Other {")
    assert project.run(".", "--baseline", "baseline.json").status == 2


def test_a_mistyped_target_neither_empties_the_baseline_nor_enters_it(vault):
    baseline = vault.write("baseline.json", "as it was")
    run = vault.run("Valut.sol", "--write-baseline", baseline)
    assert (run.status, baseline.read_text()) == (2, "as it was")
    assert "was not written" in run.output
    run = vault.run("Valut.sol", "Vault.sol", "--write-baseline", baseline)
    assert (run.status, json.loads(baseline.read_text())["gaps"]) == (2, [])


def test_explain_shows_a_before_and_after(project):
    run = project.run("--explain", "ml-reentrancy")
    assert run.status == 0 and all(heading in run.stdout for heading in ("Before:", "After:", "Fix:"))


def test_the_page_of_checks_is_current():
    advice = "run: python -m sc_mlscan.report.explain > docs/checks.md"
    assert (ROOT / "docs/checks.md").read_text(encoding="utf-8") == checks_page(), advice


def test_the_example_plugin_installs_and_runs(project, tmp_path):
    source = shutil.copytree(ROOT / "examples/plugin", tmp_path / "plugin")
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--target", tmp_path / "site", source], check=True
    )
    project.env["PYTHONPATH"] = str(tmp_path / "site")
    project.write(
        "Bridge.sol",
        """pragma solidity 0.8.28;
        contract Bridge {
            function fixedChain() external view { require(1 == block.chainid); }
            function anyChain(uint256 id) external view { require(block.chainid == id); }
        }""",
    )
    run = project.run("Bridge.sol", "--detect", "hardcoded-chain-id", "--csv", "out.csv")
    assert run.status == 1 and "Medium: Hard-coded chain id" in run.stdout
    assert (project.root / "out.csv").read_text() == "hardcoded-chain-id,Medium,Bridge.sol#3\n"

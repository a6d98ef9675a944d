import json
import subprocess

import pytest

from sc_mlscan.errors import ScanError
from sc_mlscan.finding import Impact
from sc_mlscan.scan import Options, scan

RULES = ("--detect", "reentrancy-eth,timestamp,low-level-calls")
CLOCK = "pragma solidity 0.8.28; contract C { function f() external view { require(block.timestamp > 9); } }"


def test_a_finding_is_printed_and_fails_the_scan(project, vault):
    run = project.run("Vault.sol", *RULES)
    assert run.status == 1
    assert "Reentrancy in Vault.withdraw() (Vault.sol#12-18)" in run.output
    assert "Low level call" not in run.output


def test_each_threshold_fails_on_its_impact_and_worse(project):
    project.write("Clock.sol", CLOCK)
    levels = ("pedantic", "low", "medium", "high", "none")
    assert [project.run(*RULES, f"--fail-{level}").status for level in levels] == [1, 1, 0, 0, 0]
    assert project.run(*RULES).status == 0
    project.write("slither.config.json", '{"fail_on": "low"}')
    assert project.run(*RULES).status == 1
    assert project.run(*RULES, "--fail-high").status == 0


def test_what_fails_the_scan_is_not_folded(project, vault):
    run = project.run("--detect", "low-level-calls", "--fail-pedantic")
    assert run.status == 1
    assert "Low level call in Vault.withdraw()" in run.output


def test_exclude_matches_whole_names(project, vault):
    run = project.scan(*RULES, "--exclude", "low-level-calls,reentrancy-no-eth")
    assert run.checks == {"reentrancy-eth"}


def test_detect_all_overrules_the_configuration(project, vault):
    project.write("slither.config.json", '{"detectors_to_run": "timestamp"}')
    assert {"reentrancy-eth", "low-level-calls"} <= project.scan("--detect", "all").checks


def test_a_closed_output_is_one_message(project, vault):
    done = subprocess.run(
        "sc-mlscan >&-", shell=True, cwd=project.root, env=project.environment(), capture_output=True
    )
    assert done.returncode == 2
    assert done.stderr.startswith(b"sc-mlscan: standard output is closed")


def test_no_slither_leaves_the_other_plugins(project, vault, install_plugin):
    install_plugin()
    assert project.scan("--no-slither", "--detect", "everything,reentrancy-eth").checks == {"everything"}


@pytest.mark.parametrize(
    ("source", "place", "cause"),
    [
        (None, "Bad.sol", "no such file"),
        ("pragma solidity 0.8.28;\ncontract C { uint x }", "Bad.sol#2", "ParserError"),
        ('pragma solidity 0.8.28;\n\nimport "./Gone.sol";', "Bad.sol#3", "Gone.sol"),
        ("pragma solidity ^7.0.0;", "Bad.sol#1", "^7.0.0"),
    ],
)
def test_a_bad_file_gets_one_message_and_hides_nothing(project, vault, source, place, cause):
    if source:
        project.write("Bad.sol", source)
    run = project.scan("Bad.sol", "Vault.sol", *RULES, "--fail-none")
    assert (run.status, run.json["success"]) == (2, False)
    (message,) = run.stderr.splitlines()
    assert place in message
    assert cause.lower() in message.lower()
    assert "reentrancy-eth" in run.checks


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--detect", "reentrancy-et"], "did you mean reentrancy-eth?"),
        (["--explain", "nothing"], "no check named 'nothing'"),
        (["--detect", "timestamp", "--no-slither"], "no check is left to run"),
        (["--json", "Vault.sol"], "will not write a report over Vault.sol"),
        (["--write-baseline", "Vault.sol"], "will not write a report over Vault.sol"),
        (["--json", "-", "--checklist"], "only one report can go to standard output"),
        (["--json", "out", "--sarif", "./out"], "only one report can go to out"),
        (["--json", "old.json", "--baseline", "old.json"], "will not write a report over the baseline"),
        (["--write-baseline", "-"], "--write-baseline needs a file"),
        (["--sarif", "gone/out.sarif"], "there is no folder gone"),
        (["--model", "."], "is not a model bundle"),
        (["--jobs", "0"], "--jobs must be 1 or more"),
        (["--filter-paths", "(", *RULES], "not a regular expression"),
    ],
)
def test_bad_usage(project, vault, arguments, message):
    before = vault.read_bytes()
    run = project.run(*arguments)
    assert run.status == 2
    assert message in run.output
    assert vault.read_bytes() == before


def test_a_misspelt_check_in_the_configuration_is_not_a_clean_scan(project, vault):
    project.write("slither.config.json", '{"detectors_to_run": "reentrancy-et,timestamp"}')
    run = project.run()
    assert run.status == 2 and "did you mean reentrancy-eth?" in run.output
    assert project.run(*RULES).status == 1


def test_another_file_named_after_slither_does_not_hide_the_configuration(project, vault):
    project.write("foundry.toml", "")
    project.write("slither.config.json", '{"fail_on": "none"}')
    project.write("reports/slither.report.json", "{}")
    assert project.run(*RULES, cwd="reports").status == 0


def test_a_refused_scan_replaces_the_last_report(project, vault):
    report = project.write("out.json", '{"success": true}')
    project.run("--json", "out.json", "--detect", "nothing")
    assert json.loads(report.read_text())["success"] is False


def test_bytecode_that_no_check_reads_is_not_clean(project):
    project.write("code.hex", "6080")
    run = project.run("code.hex", *RULES)
    assert run.status == 2
    assert "none of the checks reads bytecode" in run.output


def test_the_listing_has_every_plugin(project):
    listing = project.run("--list-detectors")
    assert listing.status == 0
    assert {"reentrancy-eth", "ml-reentrancy", "ml-bytecode-reentrancy"} <= set(listing.output.split())


def test_python_api(project, vault, monkeypatch):
    monkeypatch.chdir(project.root)
    result = scan("Vault.sol", Options(detect=["reentrancy-eth"]))
    (finding,) = result.findings
    assert (result.complete, result.files) == (True, ("Vault.sol",))
    assert (finding.impact, finding.bug_class) == (Impact.HIGH, "reentrancy")
    assert (finding.function.label, str(finding.location)) == ("Vault.withdraw()", "Vault.sol#12-18")
    with pytest.raises(ScanError, match="no check named"):
        scan(["Vault.sol"], Options(detect=["nothing"]))

import json
from pathlib import Path

import pytest

from sc_mlscan.errors import ScanError
from sc_mlscan.slither_schema import finding_to_json
from sc_mlscan.suppress.apply import suppress
from sc_mlscan.suppress.config import Config, read_config

HEADER, CALL, END = "    function withdraw", "        (bool paid", "\n    function deposit"


def configured(**fields):
    Path("slither.config.json").write_text(json.dumps(fields))
    return read_config(Path())


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("comments", "left"),
    [
        ({HEADER: "next-line ml-reentrancy"}, ["reentrancy-eth"]),
        ({CALL: "next-line reentrancy-eth because the caller is trusted"}, ["ml-reentrancy"]),
        ({CALL: "next-line reentrancy-eth, ml-reentrancy"}, []),
        ({CALL: "next-line all"}, []),
        ({CALL: "next-line reentrancy"}, ["ml-reentrancy", "reentrancy-eth"]),
        ({END: "next-line all"}, ["ml-reentrancy", "reentrancy-eth"]),
        ({HEADER: "start ml-reentrancy", END: "end ml-reentrancy"}, ["reentrancy-eth"]),
        ({"contract": "start all", HEADER: "end all"}, ["ml-reentrancy", "reentrancy-eth"]),
        ({"contract": "start all"}, []),
        ({HEADER: "end all"}, ["ml-reentrancy", "reentrancy-eth"]),
    ],
)
def test_comments(stage, vault_source, comments, left, newline):
    for anchor, comment in comments.items():
        vault_source = vault_source.replace(anchor, f"  // slither-disable-{comment}\n{anchor}")
    vault = stage(vault_source.replace("\n", newline))
    found = vault.result(*(vault.finding(check, "withdraw") for check in ("ml-reentrancy", "reentrancy-eth")))
    result = suppress(found, Config())
    assert [finding.check for finding in result.findings] == left
    assert result.suppressed.get("comments", 0) == 2 - len(left)


@pytest.mark.parametrize(
    ("fields", "kept"),
    [
        ({"filter_paths": "lib,mocks"}, False),
        ({"filter_paths": "(lib|./src/mocks)"}, False),
        ({"filter_paths": "./src/mocks/"}, False),
        ({"filter_paths": ["lib", "^src/"]}, False),
        ({"filter_paths": "mock/,"}, True),
        ({"filter_paths": "test_path_filters"}, True),  # the name of a folder above the project
        ({"include_paths": "src"}, True),
        ({"include_paths": "contracts"}, False),
    ],
)
def test_path_filters(stage, fields, kept):
    vault = stage(name="src/mocks/Vault.sol")
    result = suppress(vault.result(vault.finding("ml-reentrancy", "withdraw")), configured(**fields))
    assert bool(result.findings) is kept


def test_configured_paths_start_at_the_configuration(stage, monkeypatch):
    configured(filter_paths="^src/Vault")
    Path("src").mkdir()
    monkeypatch.chdir("src")
    vault = stage()
    assert not suppress(vault.result(vault.finding("rule", "withdraw")), read_config(Path(".."))).findings


def test_the_option_replaces_the_configured_filter(mixed):
    config = configured(filter_paths="Vault")
    assert suppress(mixed, config, "Other").findings == mixed.findings
    assert suppress(mixed, config, f"{Path.cwd()}/Vault.sol").suppressed == {"path filters": 5}


@pytest.mark.parametrize(
    ("fields", "checks"),
    [
        ({"detectors_to_run": "timestamp, ml-reentrancy", "exclude_low": True}, "ml-reentrancy timestamp"),
        (
            {"detectors_to_exclude": "ml-reentrancy,low-level-calls", "exclude_medium": True},
            "reentrancy-eth timestamp",
        ),
        (
            {"exclude_high": True, "exclude_informational": True, "detectors_to_include": "ml-reentrancy"},
            "ml-reentrancy unchecked-send timestamp",
        ),
    ],
)
def test_the_configuration_chooses_checks(mixed, fields, checks):
    config = configured(**fields)
    assert [check for check, detector in mixed.detectors.items() if config.runs(detector)] == checks.split()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"fail_on": "high",}', "not valid JSON.*line 1"),
        ("[]", "must hold a JSON object"),
        ('{"fail_on": "severe"}', '"fail_on" must be one of'),
        ('{"exclude_high": "false"}', '"exclude_high" must be true or false'),
        ('{"detectors_to_run": 3}', '"detectors_to_run" must be a string'),
        ('{"filter_paths": "*.t.sol"}', "not a regular expression"),
    ],
)
def test_a_bad_configuration_names_its_fault(tmp_path, content, message):
    (tmp_path / "slither.config.json").write_text(content)
    with pytest.raises(ScanError, match=message):
        read_config(tmp_path)


def test_the_triage_database_matches_by_id_within_a_file_or_by_description(mixed):
    first, second, third = map(finding_to_json, mixed.findings[:3])
    rows = [
        first | {"description": "lines have moved"},
        second | {"id": "another"},
        third | {"description": "a namesake", "first_markdown_element": "Other.sol#L7"},
    ]
    Path("slither.db.json").write_text(json.dumps(rows))
    result = suppress(mixed, read_config(Path()))
    assert (result.findings, result.suppressed) == (mixed.findings[2:], {"slither.db.json": 2})

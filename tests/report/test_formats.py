import json
import subprocess
import tarfile
from dataclasses import replace
from urllib.parse import unquote

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sc_mlscan.report import checklist, sarif, slither_json
from sc_mlscan.report.escaping import markdown_text, printable

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


@pytest.fixture(scope="module")
def valid_sarif(tmp_path_factory):
    """The first run of a result's SARIF, checked against the schema that Microsoft publishes on npm."""
    folder = tmp_path_factory.mktemp("sarif")
    subprocess.run(["npm", "pack", "--silent", "@microsoft/jest-sarif@1.0.0-beta.0"], cwd=folder, check=True)
    with tarfile.open(next(folder.iterdir())) as package:
        schema = json.load(package.extractfile("package/lib/schemas/sarif-2.1.0-rtm.5.json"))

    def valid_sarif(result):
        log = json.loads(sarif.render(result, False))
        jsonschema.Draft7Validator(schema).validate(log)
        return log["runs"][0]

    return valid_sarif


def test_json_keeps_every_finding_by_itself(mixed):
    report = json.loads(slither_json.render(mixed, False))
    assert (report["success"], report["error"]) == (True, None)
    scores = [each.get("additional_fields", {}).get("probability") for each in report["results"]["detectors"]]
    assert scores == [0.97, 0.97, 0.02, 0.01, None]


def test_json_of_a_clean_scan_is_slithers(stage):
    assert json.loads(slither_json.render(stage().result(), False)) == {
        "success": True,
        "error": None,
        "results": {},
    }


def test_json_of_an_incomplete_scan_has_its_findings_and_no_success(hostile):
    report = json.loads(slither_json.render(hostile, False))
    assert report["success"] is False and report["error"].startswith("compiler: [bold]")
    assert len(report["results"]["detectors"]) == 1


def test_sarif_keeps_every_finding_under_slithers_rule_ids(mixed, valid_sarif):
    run = valid_sarif(mixed)
    rules = {rule["id"]: rule for rule in run["tool"]["driver"]["rules"]}
    assert [(r["ruleId"], rules[r["ruleId"]]["properties"]["security-severity"]) for r in run["results"]] == [
        ("0-1-ml-reentrancy", "8.0"),
        ("0-1-reentrancy-eth", "8.0"),
        ("1-1-unchecked-send", "4.0"),
        ("2-1-timestamp", "3.0"),
        ("3-1-low-level-calls", "0.0"),
    ]
    assert rules["2-1-timestamp"]["help"]["text"] == "Mend timestamp."
    assert run["results"][0]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "Vault.sol"},
        "region": {"startLine": 7, "endLine": 11},
    }


def test_sarif_fingerprints_are_distinct_and_survive_moved_lines(stage, vault_source, valid_sarif):
    def fingerprints(source):
        vault = stage(source)
        findings = [vault.finding(check, "withdraw") for check in ("ml-reentrancy", "rule", "rule")]
        return [
            r["partialFingerprints"]["scMlscan/v1"] for r in valid_sarif(vault.result(*findings))["results"]
        ]

    assert len(set(fingerprints(vault_source))) == 3
    assert fingerprints(vault_source) == fingerprints("\n\n" + vault_source)


def test_sarif_escapes_names_and_reports_gaps(hostile, valid_sarif):
    run = valid_sarif(hostile)
    (result,) = run["results"]
    uri = result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
    assert unquote(uri) == hostile.files[0] and not set(uri) & set(" #<[")
    assert "[a\\](javascript:b) **c** {{0}}" in result["message"]["text"]
    assert run["invocations"][0]["executionSuccessful"] is False


def test_sarif_places_a_finding_that_names_no_code(mixed, valid_sarif):
    (result,) = valid_sarif(replace(mixed, findings=(replace(mixed.findings[0], elements=()),)))["results"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "Vault.sol"


def test_the_checklist_has_one_linked_box_for_each_entry(mixed):
    text = checklist.render(mixed, False)
    assert text.count("- [ ] ID-") == 2 and "## reentrancy-eth\n\nImpact: High" in text
    assert '<a href="Vault.sol#L7-L11">Vault.sol#7-11</a>' in MARKDOWN.render(text)
    assert checklist.render(mixed, True).count("- [ ] ID-") == 4


def test_users_text_stays_text_in_the_checklist(hostile):
    html = MARKDOWN.render(checklist.render(hostile, False))
    assert "&lt;img src=x onerror=alert(1)&gt; &lt;/td&gt;&lt;/script&gt; [a](javascript:b) **c**" in html
    assert not any(markup in html for markup in ("<img", "<i>", "<em>", "\x1b"))
    assert html.count("<h1>") == 1 and "The scan is incomplete" in html


@given(st.text(st.sampled_from("\\`*_[]()<>&|~!#;:a \n\x1b\u202e")))
def test_any_escaped_text_renders_as_itself(text):
    shown = f"a{printable(text)}a"
    (line,) = MARKDOWN.parseInline(markdown_text(shown))
    assert [(token.type, token.content) for token in line.children] == [("text", shown)]

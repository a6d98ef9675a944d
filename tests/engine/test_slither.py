import json

import pytest

ASSORTED = """\
// Überprüfung: 检查
pragma solidity ^0.8.20;

function half(uint256 Amount) pure returns (uint256) { return Amount / 2 * 3; }

contract Base { uint256 internal unused; }

contract Assorted is Base {
    struct bad_name { uint256 x; }
    enum state { Open }
    event paid(address to);
    address owner;
    mapping(address => uint256) owed;

    modifier Only() { if (tx.origin == owner) _; }

    function setOwner(address next) external Only { owner = next; }
    function kill() external { selfdestruct(payable(msg.sender)); }
    function pay(address[] calldata payees) external {
        for (uint256 i; i < payees.length; i++) {
            payees[i].call{value: owed[payees[i]]}("");
            owed[payees[i]] = half(block.timestamp % 1000000);
            emit paid(payees[i]);
        }
        assembly { pop(0) }
    }
}"""
SUICIDAL = (
    "pragma solidity 0.8.28; contract A { function k() external { selfdestruct(payable(msg.sender)); } }"
)
RESERVED_NAME = "pragma solidity 0.8.28; contract SlitherInternalTopLevelContract {}"


def of_slither(findings):
    """Without the probabilities that the models add."""
    rules = [finding for finding in findings if not finding["check"].startswith("ml-")]
    plain = [{key: value for key, value in rule.items() if key != "additional_fields"} for rule in rules]
    return sorted(plain, key=lambda finding: finding["id"])


def test_every_finding_of_slithers_own_command_is_ours(project, run_slither):
    theirs = of_slither(run_slither(project.write("Assorted.sol", ASSORTED)).findings)
    assert len({finding["check"] for finding in theirs}) >= 12
    assert of_slither(project.scan("Assorted.sol", env={"SOLC_VERSION": "0.8.28"}).findings) == theirs


def test_one_name_in_two_files_keeps_both_findings(project):
    project.write("one/A.sol", SUICIDAL)
    project.write("two/A.sol", SUICIDAL)
    first, second = project.scan("--detect", "suicidal").findings
    assert first["id"] == second["id"]
    assert (first["first_markdown_element"], second["first_markdown_element"]) == (
        "one/A.sol#L1",
        "two/A.sol#L1",
    )


def test_a_crash_costs_only_the_file_and_its_importers(project, install_plugin):
    install_plugin()
    project.write("A.sol", SUICIDAL)
    project.write("Crash.sol", RESERVED_NAME)
    project.write("Heir.sol", 'import "./Crash.sol"; contract Heir { function f() external {} }')
    project.write("Z.sol", SUICIDAL)
    run = project.scan("--detect", "suicidal,everything", env={"SOLC_VERSION": "0.8.28"})
    gaps = run.json["results"]["gaps"]
    assert run.status == 2
    assert [(gap["origin"], gap["path"]) for gap in gaps] == [
        ("slither", "Crash.sol"),
        ("slither", "Heir.sol"),
    ]
    assert all("crashed on Crash.sol" in gap["message"] for gap in gaps)
    assert [(f["check"], f["first_markdown_element"].partition("#")[0]) for f in run.findings] == [
        ("suicidal", "A.sol"),
        ("suicidal", "Z.sol"),
        ("everything", "A.sol"),
        ("everything", "Heir.sol"),
        ("everything", "Z.sol"),
    ]


def test_tied_statements_come_in_source_order(project):
    helpers = "".join(f"function w{n}() internal {{ count = {n}; }}\n" for n in range(6))
    project.write(
        "Ties.sol",
        f"pragma solidity 0.8.28; contract Ties {{ uint count;\n{helpers}"
        "function all() internal { w0(); w1(); w2(); w3(); w4(); w5(); }\n"
        'function f() external { require(count == 0); msg.sender.call(""); all(); } }',
    )
    (finding,) = project.scan("--detect", "reentrancy-no-eth").findings
    writes = [element["name"] for element in finding["elements"] if element["name"].startswith("count = ")]
    assert writes == [f"count = {n}" for n in range(6)]


def test_a_report_from_another_machine_is_merged(project, vault, run_slither, install_plugin):
    install_plugin("""
    class Other(Base):
        check = "other"
        def detect(self, context):
            return [Assessment(f.location, BugClass.REENTRANCY, 0.75, False) for f in functions(context)]
    """)
    report = run_slither(vault, "--detect", "reentrancy-eth,low-level-calls,everything").stdout
    project.write(
        "slither.json", report.replace(str(project.root), "/elsewhere").replace("Reentrancy in", "Seen in")
    )
    project.write("A.sol", SUICIDAL)
    merging = ("--slither-json", "slither.json", "--detect", "reentrancy-eth,suicidal,other,everything")

    merged = project.scan(*merging).findings
    assert [finding["check"] for finding in merged] == ["reentrancy-eth", *["everything"] * 3]
    assert merged[0]["description"].startswith("Seen in")
    assert merged[0]["additional_fields"] == {"probability": 0.75}
    assert merged[0]["elements"][0]["source_mapping"]["filename_absolute"] == str(vault)
    assert list(project.scan("A.sol", *merging).json["results"]["suppressed"].values()) == [1]


@pytest.mark.parametrize(
    ("report", "message"),
    [
        ({"success": False, "error": "boom", "results": {}}, "records a failed run of Slither: boom"),
        ({"runs": []}, "is not a report in Slither's JSON schema"),
        ({"success": True, "results": {"detectors": [7]}}, "is not a report in Slither's JSON schema"),
    ],
)
def test_a_report_that_cannot_be_merged(project, vault, report, message):
    project.write("slither.json", json.dumps(report))
    run = project.run("--slither-json", "slither.json")
    assert run.status == 2
    assert message in run.output


def test_slithers_command_runs_the_models(project, vault, run_slither):
    checks = ("--detect", "ml-reentrancy,ml-bytecode-reentrancy")
    lent = run_slither(vault, *checks).findings
    ours = project.scan("Vault.sol", *checks, env={"SOLC_VERSION": "0.8.28"}).findings
    assert "ml-reentrancy" in {finding["check"] for finding in lent}
    assert {(f["check"], f["id"]) for f in lent} == {(f["check"], f["id"]) for f in ours}


def test_slithers_command_survives_a_broken_plugin_and_loads_no_model(vault, run_slither, install_plugin):
    install_plugin("import nowhere")
    run = run_slither(vault, "--detect", "reentrancy-eth", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert run.checks == {"reentrancy-eth"}
    assert "sample: the plugin failed to load" in run.stderr
    assert not {"numpy", "onnxruntime", "rich"} & set(run.stderr.split())


def test_a_contract_that_slither_reads_only_in_part_is_not_clean(project):
    project.write("Events.sol", "pragma solidity 0.8.28; event Paid();")
    project.write(
        "Aliased.sol",
        'pragma solidity 0.8.28; import {Paid as Done} from "./Events.sol";'
        "contract Aliased { function f() external { emit Done(); } }",
    )
    run = project.run("--detect", "suicidal")
    assert run.status == 2
    assert "Slither could read only part of Aliased" in run.output

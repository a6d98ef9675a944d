"""The shipped model, through the command line."""

import json
from pathlib import Path

import pytest

from sc_mlscan.compiler.solc import Solc
from sc_mlscan.compiler.standard_json import standard_input
from sc_mlscan_bytecode.checks import CHECKS

EXAMPLES = Path(__file__).parents[2] / "examples"
ONLY_BYTECODE = ("--detect", ",".join(check.check for check in CHECKS))

PAYER = """pragma solidity ^0.8.28;
library Fees { function fee() external pure returns (uint256) { return 1; } }
contract Payer {
    mapping(address => uint256) owed;
    function fee() external pure returns (uint256) { return Fees.fee(); }
    function deposit() external payable { owed[msg.sender] += msg.value; }
    function pay(uint256 amount) internal {
        payable(msg.sender).send(amount);
    }
    function withdraw() external {
        uint256 amount = owed[msg.sender];
        owed[msg.sender] = 0;
        pay(amount);
    }
}
"""
WITHDRAW = "0x3ccfd60b"
TARGET = "bebebebebebebebebebebebebebebebebebebebe"


def build(source, settings=None, contract="Payer"):
    selection = {"*": {"*": ["evm.bytecode.object", "evm.deployedBytecode.object"]}}
    with Solc("0.8.28") as solc:
        output = solc.compile(standard_input({"a.sol": source}, selection, settings))
    evm = output["contracts"]["a.sol"][contract]["evm"]
    return evm["deployedBytecode"]["object"], evm["bytecode"]["object"]


@pytest.fixture(scope="module")
def payer():
    return build(PAYER)


def by_file(run):
    found = {}
    for finding in run.findings:
        function = finding["elements"][0]
        found.setdefault(function["source_mapping"]["filename_relative"], []).append(
            (finding["check"], function["name"])
        )
    return found


def test_it_flags_each_example_and_passes_its_fixed_twin(project):
    classes = ["access-control", "arithmetic", "reentrancy", "unchecked-call"]
    for name in classes:
        for side in ("Vulnerable", "Fixed"):
            project.write(f"{name}/{side}.sol", (EXAMPLES / name / f"{side}.sol").read_bytes())
    found = by_file(project.scan(*classes, *ONLY_BYTECODE))
    assert sorted(found) == [f"{name}/Vulnerable.sol" for name in sorted(classes)]
    for name in classes:
        assert f"ml-bytecode-{name}" in dict(found[f"{name}/Vulnerable.sol"])


def test_a_draw_from_the_timestamp_is_flagged_and_a_deadline_is_not(project):
    project.write(
        "Game.sol",
        """pragma solidity ^0.8.28;
        contract Game {
            uint256 public closes;
            function play() external payable {
                require(msg.value == 1 ether);
                if (uint256(keccak256(abi.encode(block.timestamp))) % 10 == 0) {
                    payable(msg.sender).transfer(address(this).balance);
                }
            }
            function refund() external {
                require(block.timestamp > closes);
                payable(msg.sender).transfer(1);
            }
        }""",
    )
    run = project.scan("Game.sol", "--detect", "ml-bytecode-time-manipulation")
    assert by_file(run) == {"Game.sol": [("ml-bytecode-time-manipulation", "play")]}


@pytest.mark.parametrize("version", ["0.8.28", "0.4.26"])
def test_a_finding_names_the_function_that_holds_the_fault(project, version):
    source = PAYER.replace("^0.8.28", version)
    if version == "0.4.26":
        source = source.replace("payable(msg.sender)", "msg.sender")
    project.write("Payer.sol", source)
    (finding,) = project.scan("Payer.sol", "--detect", "ml-bytecode-unchecked-call").findings
    elements = [(each["type"], each["source_mapping"]["lines"][0]) for each in finding["elements"]]
    assert elements == [("function", 7), ("node", 8), ("function", 10)]
    assert 0 < finding["additional_fields"]["probability"] <= 1


def test_reentrancy_is_placed_where_the_call_and_the_late_write_meet(project):
    late = PAYER.replace(
        "owed[msg.sender] = 0;\n        pay(amount);", "pay(amount);\n owed[msg.sender] = 0;"
    )
    call = '(bool ok, ) = msg.sender.call{value: amount}(""); require(ok);'
    project.write("Payer.sol", late.replace("payable(msg.sender).send(amount);", call))
    (finding,) = project.scan("Payer.sol", "--detect", "ml-bytecode-reentrancy").findings
    assert [each["source_mapping"]["lines"][0] for each in finding["elements"]] == [10, 12, 13]


def test_a_redundant_fallback_is_informational(project):
    source = "pragma solidity 0.4.26;\ncontract A {\n uint public x;\n function () public { %s }\n}"
    project.write("Reverts.sol", source % "revert();")
    project.write("Counts.sol", source % "x = 1;")
    run = project.scan("Reverts.sol", "Counts.sol", "--detect", "ml-bytecode-redundant-fallback")
    assert by_file(run) == {"Reverts.sol": [("ml-bytecode-redundant-fallback", "fallback")]}
    assert run.status == 0


def test_every_form_of_a_contract_gives_the_same_finding(project, payer):
    runtime, creation = payer
    assert "__$" in runtime
    linked = runtime.replace(runtime[runtime.index("__$") :][:40], TARGET)
    optimised = {"optimizer": {"enabled": True}}
    forms = {
        "plain.hex": runtime,
        "prefixed.hex": f"0x{linked}\n",
        "upper.hex": f"0X{linked.upper()}",
        "wrapped.hex": "\ufeff" + "\r\n".join(runtime[at : at + 77] for at in range(0, len(runtime), 77)),
        "commented.bin": f"{runtime}\n\n// $0123$ -> a.sol:Fees\n",
        "bare.hex": build(PAYER, {"metadata": {"appendCBOR": False}})[0],
        "creation.bin": creation + "00" * 32,
        "optimised.hex": build(PAYER, optimised)[0],
        **dict(zip(("ir.hex", "ir-creation.hex"), build(PAYER, optimised | {"viaIR": True}), strict=True)),
    }
    for name, text in forms.items():
        project.write(name, text)
    run = project.scan(*forms)
    assert by_file(run) == {name: [("ml-bytecode-unchecked-call", WITHDRAW)] for name in forms}
    assert run.status == 1


def test_the_byte_range_holds_the_call_even_past_7500_bytes(project):
    filler = "".join(
        f"function f{n}(uint256 x) external view {{ require(x > owed[msg.sender] * {n + 2}); }}"
        for n in range(70)
    )
    _, creation = build(
        PAYER.replace("function pay(", f"{filler} function pay("), {"optimizer": {"enabled": False}}
    )
    project.write("big.hex", creation)
    (finding,) = project.scan("big.hex").findings
    where = finding["elements"][0]["source_mapping"]
    assert where["start"] > 7500
    assert "f1" in creation[2 * where["start"] : 2 * (where["start"] + where["length"])]


def test_every_report_names_the_selector_and_the_bytes(project, payer):
    project.write("code.hex", payer[0])
    run = project.run("code.hex", "--json", "a.json", "--sarif", "a.sarif", "--html", "a.html")
    finding = json.loads((project.root / "a.json").read_text())["results"]["detectors"][0]
    where = finding["elements"][0]["source_mapping"]
    reports = [run.output, project.run("code.hex", "--checklist").output]
    reports += [(project.root / name).read_text() for name in ("a.json", "a.sarif", "a.html")]
    for report in reports:
        assert WITHDRAW in report
        assert f"bytes {where['start']}-{where['start'] + where['length'] - 1}" in report.replace("\\", "")


def test_what_cannot_be_scanned_never_looks_clean(project, payer):
    proxy = f"363d3d373d3d3d363d73{TARGET}5af43d82803e903d91602b57fd5bf3"
    causes = {
        "proxy.hex": (proxy, f"proxy that hands every call to 0x{TARGET}"),
        "clone.hex": (f"3d602d80600a3d3981f3{proxy}", f"0x{TARGET}"),
        "push0.hex": (f"365f5f375f5f365f73{TARGET}5af43d5f5f3e5f3d91602a57fd5bf3", f"0x{TARGET}"),
        "delegated.hex": (f"ef0100{TARGET}", f"0x{TARGET}"),
        "empty.hex": ("", "no bytecode"),
        "account.hex": ("0x\n", "no bytecode"),
        "odd.hex": ("60806", "odd number"),
        "words.hex": ("60 no", "character 3 is 'n'"),
        "binary.bin": (b"\x60\x80\x60\x40\x52", "not hexadecimal"),
        "invalid.hex": ("deadbeef", "not EVM code"),
        "cut.hex": (payer[0][:400], "code is missing"),
        "cut-creation.hex": (payer[1][:-200], "creation code that ends before"),
        "huge.hex": ("5b" * (2**20 + 1), "more than 1,048,576 bytes"),
    }
    for name, (content, _) in causes.items():
        project.write(name, content)
    run = project.scan(*causes)
    assert run.status == 2
    for name, (_, cause) in causes.items():
        assert any(f" {name}" in line and cause in line for line in run.json["error"].splitlines()), name

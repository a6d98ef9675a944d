"""The shipped gadget model, through the real command line."""

import re
from pathlib import Path

import pytest

from sc_mlscan.bug_class import BugClass

EXAMPLES = Path(__file__).parents[2] / "examples"
GADGET_CHECKS = ",".join(f"ml-{bug_class}" for bug_class in BugClass)

VAULT = """pragma solidity ^0.8.20;
contract Vault {
    mapping(address => uint256) balances;
    function deposit() external payable { balances[msg.sender] += msg.value; }
    function withdraw() external { settle(); }
    function leave() external { settle(); }
    function settle() internal {
        uint256 amount = balances[msg.sender];
        require(amount > 0);
        (bool paid, ) = msg.sender.call{value: amount}("");
        require(paid);
        balances[msg.sender] = 0;
    }
}
"""


def example(bug_class, side):
    return (EXAMPLES / bug_class / f"{side}.sol").read_text()


@pytest.mark.parametrize("bug_class", BugClass)
def test_the_models_flag_each_example_and_pass_its_twin(project, bug_class):
    project.write("Vulnerable.sol", example(bug_class, "Vulnerable"))
    project.write("Fixed.sol", example(bug_class, "Fixed"))
    vulnerable, fixed = (project.scan(name, "--no-slither") for name in ("Vulnerable.sol", "Fixed.sol"))
    assert (vulnerable.status, fixed.status) == (1, 0)
    assert f"ml-{bug_class}" in vulnerable.checks
    assert vulnerable.checks <= {f"ml-{bug_class}", f"ml-bytecode-{bug_class}"}
    assert not fixed.findings


def test_one_finding_names_the_faulty_function_its_evidence_and_its_entry_points(project):
    project.write("Vault.sol", VAULT)
    (finding,) = project.scan("Vault.sol", "--detect", GADGET_CHECKS).findings
    elements = [(each["type"], each["source_mapping"]["lines"][0]) for each in finding["elements"]]
    assert finding["check"] == "ml-reentrancy"
    assert elements == [("function", 7), ("node", 10), ("node", 12), ("function", 5), ("function", 6)]


def test_layout_and_comments_change_no_score(project):
    project.write("Plain.sol", VAULT)
    project.write("Saved.sol", "\ufeff" + re.sub(r"([{;])\s", "\\1 // déjà vu\r\n\t", VAULT))
    plain, saved = (
        project.scan(name, "--detect", GADGET_CHECKS).findings for name in ("Plain.sol", "Saved.sol")
    )
    assert plain
    assert [each["additional_fields"] for each in plain] == [each["additional_fields"] for each in saved]


def test_a_fault_inside_a_dependency_is_not_reported(project):
    project.write("foundry.toml", "[profile.default]\n")
    project.write("lib/bank/src/Vault.sol", VAULT)
    project.write(
        "src/Mine.sol", 'pragma solidity ^0.8.20; import "bank/Vault.sol"; contract Mine is Vault {}'
    )
    run = project.scan("--detect", GADGET_CHECKS)
    assert (run.status, run.findings) == (0, [])


@pytest.mark.parametrize(
    ("body", "blamed"), [("", ["_authorize"]), ("require(msg.sender == owner);", [])], ids=["empty", "guard"]
)
def test_a_guard_that_a_dependency_leaves_to_its_heir(project, body, blamed):
    project.write("foundry.toml", "[profile.default]\n")
    project.write(
        "lib/kit/src/Upgradeable.sol",
        """pragma solidity ^0.8.20;
        abstract contract Upgradeable {
            address owner = msg.sender;
            address implementation;
            function _authorize(address next) internal virtual;
            function upgradeTo(address next, bytes calldata data) external {
                _authorize(next);
                implementation = next;
                (bool done, ) = next.delegatecall(data);
                require(done);
            }
        }""",
    )
    project.write(
        "src/Mine.sol",
        f"""pragma solidity ^0.8.20; import "kit/Upgradeable.sol";
        contract Mine is Upgradeable {{ function _authorize(address) internal override {{ {body} }} }}""",
    )
    findings = project.scan("--detect", GADGET_CHECKS).findings
    assert [finding["elements"][0]["name"] for finding in findings] == blamed

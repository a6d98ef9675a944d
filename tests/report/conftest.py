"""Results with chosen probabilities on really compiled code, so that no test depends on weights."""

from dataclasses import replace
from pathlib import Path

import pytest

from sc_mlscan.bug_class import BugClass
from sc_mlscan.detector import Detector
from sc_mlscan.finding import Confidence, Gap, Impact, ScanResult
from sc_mlscan.solidity.ast import walk
from sc_mlscan.solidity.elements import Elements, ml_finding

VAULT = """\
pragma solidity 0.8.28;

contract Vault {
    mapping(address => uint256) balances;
    uint256 closes;

    function withdraw() external {
        (bool paid, ) = msg.sender.call{value: balances[msg.sender]}("");
        require(paid);
        balances[msg.sender] = 0;
    }

    function deposit() external payable {
        require(block.timestamp < closes);
        balances[msg.sender] += msg.value;
    }
}
"""


class Staged:
    """Makes findings in one source file, and a result of them."""

    def __init__(self, compilation, name):
        (self.source,) = (replace(s, path=Path.cwd() / name) for s in compilation.sources.values())
        self.elements = Elements(replace(compilation, sources={0: self.source}))
        self.detectors = {}
        self.name = name

    def finding(self, check, function, impact="High", statements=(0,), bug_class="reentrancy", **fields):
        metadata = {
            "check": check,
            "title": f"Title of {check}",
            "impact": Impact(impact),
            "confidence": Confidence.MEDIUM,
            "help": "One line.",
            "description": "What it means.",
            "recommendation": f"Mend {check}.",
            "bug_class": bug_class and BugClass(bug_class),
            "detect": None,
        }
        detector = self.detectors[check] = type("Staged", (Detector,), metadata)
        node = next(n for n in walk(self.source.ast) if n.get("name") == function and "body" in n)
        evidence = [self.elements.statement(node["body"]["statements"][index]) for index in statements]
        finding = ml_finding(detector(), self.elements.function(node), 0, evidence)
        return replace(finding, **{"probability": None} | fields)

    def result(self, *findings, **fields):
        sources = {self.source.path.as_posix(): self.source.content}
        return ScanResult(findings, files=(self.name,), detectors=self.detectors, sources=sources, **fields)


@pytest.fixture
def vault_source():
    return VAULT


@pytest.fixture
def stage(compile_source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    return lambda source=VAULT, name="Vault.sol": Staged(compile_source(source), name)


@pytest.fixture
def mixed(stage):
    """Two detectors that agree, a Medium and a Low that the model rejects, and an informational finding."""
    vault = stage()
    return vault.result(
        vault.finding("ml-reentrancy", "withdraw", probability=0.97),
        vault.finding("reentrancy-eth", "withdraw", statements=(0, 2), probability=0.97),
        vault.finding(
            "unchecked-send", "withdraw", "Medium", (1,), "unchecked-call", probability=0.02, rejected=True
        ),
        vault.finding(
            "timestamp", "deposit", "Low", (0,), "time-manipulation", probability=0.01, rejected=True
        ),
        vault.finding("low-level-calls", "withdraw", "Informational", bug_class=None),
    )


@pytest.fixture
def hostile(stage):
    """Markup, escape codes, HTML and Markdown in a file's name, its code and a gap."""
    payload = "[red]x[/red] <img src=x onerror=alert(1)> </td></script> [a](javascript:b) **c** {0}"
    source = VAULT.replace('("");', f'("{payload}"); // \x1b[2J\x1b]0;title\x07 é')
    vault = stage(source, "[bold] <i>é_a_\x1b[31m#(1).sol")
    gap = Gap("compiler", f"{payload}\n# \x1b[2J", vault.name)
    return vault.result(vault.finding("ml-reentrancy", "withdraw", probability=0.9), gaps=(gap,))

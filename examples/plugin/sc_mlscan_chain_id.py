"""An example plugin. Install it beside sc-mlscan with `pip install ./examples/plugin`.

It adds the check `hardcoded-chain-id` and the option `--csv FILE`.
"""

import csv
import io
from collections.abc import Iterator

from sc_mlscan.detector import Context, Detector
from sc_mlscan.finding import Confidence, Finding, Impact, ScanResult
from sc_mlscan.hookspecs import Reporter, hookimpl
from sc_mlscan.solidity.ast import Node, span, walk
from sc_mlscan.solidity.elements import Elements


class HardcodedChainId(Detector):
    check = "hardcoded-chain-id"
    title = "Hard-coded chain id"
    impact = Impact.MEDIUM
    confidence = Confidence.HIGH
    help = "block.chainid is compared with a literal number"
    description = "Code that tests for one chain's number behaves differently on a test network or a fork."
    recommendation = "Pass the chain id to the constructor and keep it in an immutable."
    before = "require(block.chainid == 1);"
    after = "require(block.chainid == homeChain);"

    def detect(self, context: Context) -> Iterator[Finding]:
        elements = Elements(context.compilation)
        for source in context.compilation.sources.values():
            for node in filter(_compares_chain_id, walk(source.ast)):
                if function := elements.holder(span(node).file, span(node).start):
                    comparison = elements.statement(node)
                    yield self.finding(elements.function(function), " fixes the chain: ", comparison, "\n")


def _compares_chain_id(node: Node) -> bool:
    if node["nodeType"] != "BinaryOperation" or node["operator"] not in ("==", "!="):
        return False
    sides = (node["leftExpression"], node["rightExpression"])
    return {side.get("memberName", side["nodeType"]) for side in sides} == {"chainid", "Literal"}


def _render_csv(result: ScanResult, show_all: bool) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([each.check, each.impact, each.location] for each in result.findings)
    return text.getvalue()


@hookimpl
def sc_mlscan_detectors() -> list[type[Detector]]:
    return [HardcodedChainId]


@hookimpl
def sc_mlscan_reporters() -> list[Reporter]:
    return [Reporter("csv", "write one row for each finding", _render_csv)]

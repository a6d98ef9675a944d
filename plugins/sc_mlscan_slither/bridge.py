"""The other direction: every other plugin's checks as detectors of the `slither` command.

Every run of `slither` imports this, so it loads no model and lets no plugin's failure through.
"""

import logging
from pathlib import Path
from typing import Any

from slither.core.compilation_unit import SlitherCompilationUnit
from slither.detectors.abstract_detector import AbstractDetector, DetectorClassification
from slither.utils.output import Output

from sc_mlscan.compilation import Compilation, RuntimeCode, SourceFile
from sc_mlscan.detection import Detectors, reading, run_plugin
from sc_mlscan.detector import Detector
from sc_mlscan.finding import Finding, Gap
from sc_mlscan.merging import merge
from sc_mlscan.registry import load_plugins
from sc_mlscan.slither_schema import finding_to_json
from sc_mlscan.solidity.ast import span

_LOGGER = logging.getLogger("sc-mlscan")


class _Lent(AbstractDetector):  # type: ignore[misc]
    LANGUAGE = "solidity"
    plugin: str
    detector: type[Detector]

    def _detect(self) -> list[Output]:
        key, shared = f"sc-mlscan {self.plugin}", self.compilation_unit.context
        if key not in shared:  # the first of a plugin's checks runs them all, in one pass of its model
            chosen = (each for each in self.slither.detectors if isinstance(each, _Lent))
            detectors = dict.fromkeys(each.detector for each in chosen if each.plugin == self.plugin)
            shared[key] = _run(self.plugin, list(detectors), self.compilation_unit)
        return [_output(finding) for finding in shared[key] if finding.check == self.ARGUMENT]


def make_plugin() -> tuple[list[type[AbstractDetector]], list[type]]:
    registry = load_plugins()
    plugins = registry.detectors(without="slither")
    _log(registry.gaps)
    return [_lend(name, each) for name, found in plugins.items() for each in reading(found, None)], []


def _lend(plugin: str, detector: type[Detector]) -> type[AbstractDetector]:
    example = f"```solidity\n{detector.before}\n```" if detector.before else detector.description
    attributes: dict[str, Any] = {
        "plugin": plugin,
        "detector": detector,
        "ARGUMENT": detector.check,
        "HELP": detector.help,
        "IMPACT": DetectorClassification[detector.impact.name],
        "CONFIDENCE": DetectorClassification[detector.confidence.name],
        "WIKI": detector.reference or f"sc-mlscan --explain {detector.check}",
        "WIKI_TITLE": detector.title,
        "WIKI_DESCRIPTION": detector.description,
        "WIKI_EXPLOIT_SCENARIO": example,
        "WIKI_RECOMMENDATION": detector.recommendation,
    }
    return type(detector.__name__, (_Lent,), attributes)


def _run(plugin: str, detectors: Detectors, unit: SlitherCompilationUnit) -> tuple[Finding, ...]:
    try:
        compilation = _compilation(unit)
    except (OSError, KeyError) as error:  # such as the AST format of solc before 0.4.12
        _log([Gap(plugin, f"cannot read this build: {error!r}")])
        return ()
    outcomes = run_plugin(plugin, detectors, compilation)
    _log(outcomes.gaps)
    return merge(outcomes)


def _compilation(unit: SlitherCompilationUnit) -> Compilation:
    sources, codes = {}, []
    for filename, built in unit.crytic_compile_compilation_unit.source_units.items():
        name, path = built.ast["absolutePath"], Path(filename.absolute)
        reported = not unit.crytic_compile.is_dependency(filename.absolute)
        sources[span(built.ast).file] = SourceFile(name, path, path.read_bytes(), built.ast, reported)
        for contract, code in built.bytecodes_runtime.items():
            if code and reported:
                selectors = {signature: f"{value:08x}" for signature, value in built.hashes(contract).items()}
                source_map = ";".join(built.srcmaps_runtime[contract])
                codes.append(RuntimeCode(name, contract, code.removeprefix("0x"), source_map, selectors))
    return Compilation(unit.solc_version, sources, tuple(codes))


def _output(finding: Finding) -> Output:
    output = Output("")
    output.data.update(finding_to_json(finding))
    return output


def _log(gaps: list[Gap]) -> None:
    for gap in gaps:
        _LOGGER.error("%s: %s", gap.origin, gap.message)

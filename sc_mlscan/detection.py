"""Running one plugin's checks on one input, in this process."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from sc_mlscan.bug_class import BugClass
from sc_mlscan.compilation import BytecodeFile, Compilation, Problem
from sc_mlscan.detector import Context, Detector, Needs
from sc_mlscan.errors import ScanError, describe
from sc_mlscan.finding import Assessment, Finding, Gap, relative_name
from sc_mlscan.slither_schema import finding_from_json, finding_to_json, location_from_json

Detectors = Sequence[type[Detector]]


@dataclass
class Outcomes:
    findings: list[Finding] = field(default_factory=list)
    assessments: list[Assessment] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    repeatable: bool = True  # false after a failure that another run might not meet

    @classmethod
    def failure(cls, *gaps: Gap) -> Self:
        return cls(gaps=list(gaps), repeatable=False)

    def extend(self, other: "Outcomes") -> None:
        self.findings += other.findings
        self.assessments += other.assessments
        self.gaps += other.gaps
        self.repeatable &= other.repeatable

    def to_json(self) -> list[Any]:
        findings = [(finding_to_json(each), each.bug_class, each.rejected) for each in self.findings]
        assessments = [
            (a.function, a.bug_class, float(a.probability), bool(a.rejected)) for a in self.assessments
        ]
        return [findings, assessments, self.gaps]

    @classmethod
    def from_json(cls, value: list[Any]) -> Self:
        findings, assessments, gaps = value
        return cls(
            [finding_from_json(each, name and BugClass(name), rejected) for each, name, rejected in findings],
            [
                Assessment(location_from_json(where), BugClass(name), *rest)
                for where, name, *rest in assessments
            ],
            [Gap(**gap) for gap in gaps],
        )


def outcomes_of(problems: Iterable[Problem]) -> Outcomes:
    """A passing failure names no file, so that no baseline comes to acknowledge it."""
    outcomes = Outcomes()
    for problem in problems:
        outcomes.gaps.append(
            Gap(problem.stage, problem.message, "" if problem.transient else relative_name(problem.path))
        )
        outcomes.repeatable &= not problem.transient
    return outcomes


def reading(detectors: Detectors, target: object) -> Detectors:
    """The checks that can read a bytecode file, or else Solidity."""
    kinds = Needs.BYTECODE_FILE if isinstance(target, BytecodeFile) else Needs.AST | Needs.RUNTIME_CODE
    return [detector for detector in detectors if detector.needs & kinds]


def run_plugin(
    plugin: str, detectors: Detectors, target: Compilation | BytecodeFile, model_folders: Sequence[Path] = ()
) -> Outcomes:
    """A check that raises becomes a gap, and the others still run."""
    context = Context(target, frozenset(detector.check for detector in detectors), tuple(model_folders))
    outcomes = Outcomes()
    failures: dict[str, list[str]] = {}
    for detector in detectors:
        try:
            with redirect_stdout(sys.stderr):  # standard output may be carrying a report
                for outcome in detector().detect(context):
                    _add(outcomes, outcome)
        except ScanError as error:
            failures.setdefault(str(error), [])
        except (Exception, SystemExit) as error:
            failures.setdefault(describe(error), []).append(detector.check)
    path = relative_name(target.path) if isinstance(target, BytecodeFile) else ""
    for message, crashed in failures.items():
        who = "the plugin" if len(crashed) == len(detectors) > 1 else ", ".join(crashed)
        outcomes.extend(Outcomes.failure(Gap(plugin, f"{who} crashed: {message}" if who else message, path)))
    outcomes.gaps = list(dict.fromkeys(outcomes.gaps))
    return outcomes


def detect_all(
    plugins: Mapping[str, Detectors], target: Compilation | BytecodeFile, model_folders: Sequence[Path] = ()
) -> Outcomes:
    """Every plugin in turn, with no cache and no other process."""
    outcomes = Outcomes()
    for plugin, detectors in plugins.items():
        outcomes.extend(run_plugin(plugin, reading(detectors, target), target, model_folders))
    return outcomes


def _add(outcomes: Outcomes, outcome: object) -> None:
    match outcome:
        case Finding():
            outcomes.findings.append(outcome)
        case Assessment():
            outcomes.assessments.append(outcome)
        case Gap():
            outcomes.gaps.append(outcome)
        case _:
            raise TypeError(
                f"detect() gave a {type(outcome).__name__}, not a Finding, an Assessment or a Gap"
            )

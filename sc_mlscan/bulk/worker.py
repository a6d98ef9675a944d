"""Scanning one contract of a corpus, in a process that keeps its models and compilers for the next."""

import gc
import os
import threading
from collections.abc import Mapping
from contextlib import chdir
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from sc_mlscan.bulk.contracts import Contract
from sc_mlscan.bulk.rows import plan_row
from sc_mlscan.bulk.runner import Row
from sc_mlscan.compiler.releases import Release
from sc_mlscan.compiler.solc import Solc
from sc_mlscan.compiler.stages import compile_asts, generate_code
from sc_mlscan.detection import Detectors, Outcomes, detect_all, outcomes_of, reading
from sc_mlscan.detector import Needs
from sc_mlscan.errors import ScanError, describe
from sc_mlscan.finding import Finding
from sc_mlscan.merging import merge
from sc_mlscan.options import Options
from sc_mlscan.project.layout import real_path
from sc_mlscan.project.plan import Plan, plan_scan
from sc_mlscan.registry import load_plugins
from sc_mlscan.report.entries import gap_text
from sc_mlscan.selection import choose_checks
from sc_mlscan.suppress.config import Config

_MOST_COMPILERS = 6
_CONTRACTS_PER_COMPILER = 500  # its memory never shrinks, so it is restarted

# A Dask worker may have threads; the working directory, the compilers and Slither cannot be shared.
_one_at_a_time = threading.Lock()
_compilers: dict[Release, tuple[Solc, int]] = {}  # the one used longest ago comes first


@dataclass(frozen=True)
class Job:
    options: Options
    bytecode_only: bool
    timeout: float

    def scan(self, contract: Contract) -> Row:
        if contract.error:
            return failure(contract.error)
        with _one_at_a_time:
            plugins = chosen_plugins(self.options)
            deadline = threading.Timer(self.timeout, _end_process)
            deadline.daemon = True
            deadline.start()
            try:
                with chdir(contract.folder or Path.cwd()):
                    plan = (
                        _plan_file(contract.id)
                        if contract.folder
                        else plan_row(contract.row, self.bytecode_only)
                    )
                    outcomes = _detect(plan, plugins, self.options)
            except Exception as error:
                return failure(describe(error))
            finally:
                deadline.cancel()
        return {
            "success": not outcomes.gaps,
            "error": "\n".join(dict.fromkeys(map(gap_text, outcomes.gaps))) or None,
            "findings": [_summary(finding) for finding in merge(outcomes)],
        }

    def crashed(self, contract: Contract) -> Row:
        return failure(f"the scan killed its worker, or ran past the limit of {self.timeout:g} s (--timeout)")


def failure(message: str) -> Row:
    return {"success": False, "error": message, "findings": []}


@cache
def chosen_plugins(options: Options) -> Mapping[str, Detectors]:
    registry = load_plugins()
    plugins = choose_checks(registry, options, Config()).plugins
    if registry.gaps:  # every row would be incomplete
        raise ScanError("; ".join(map(gap_text, registry.gaps)))
    gc.set_threshold(100_000)  # syntax trees are many small objects and little garbage
    return plugins


def _plan_file(name: str) -> Plan:
    """What a file imports is reported under its own id, or not at all."""
    plan, path = plan_scan([Path(name)]), real_path(Path(name))
    own = (
        replace(each, reported=frozenset(n for n in each.reported if each.sources[n].path == path))
        for each in plan.source_sets
    )
    return replace(plan, source_sets=tuple(own))


def _detect(plan: Plan, plugins: Mapping[str, Detectors], options: Options) -> Outcomes:
    outcomes = outcomes_of(plan.problems)
    for file in plan.bytecode_files:
        if not any(reading(detectors, file) for detectors in plugins.values()):
            raise ScanError("none of the checks reads bytecode")
        outcomes.extend(detect_all(plugins, file, options.model_folders))
    needs_code = any(Needs.RUNTIME_CODE in each.needs for found in plugins.values() for each in found)
    for source_set in plan.source_sets:
        solc = _compiler(source_set.release)
        compilations, problems = compile_asts(solc, source_set)
        codes, code_problems = generate_code(solc, source_set) if needs_code and compilations else ((), [])
        outcomes.extend(outcomes_of([*problems, *code_problems]))
        for compilation in compilations:
            outcomes.extend(detect_all(plugins, compilation.with_code(codes), options.model_folders))
    return outcomes


def _compiler(release: Release) -> Solc:
    solc, uses = _compilers.pop(release, (Solc(release), 0))
    if uses == _CONTRACTS_PER_COMPILER:
        solc.__exit__()
        solc, uses = Solc(release), 0
    _compilers[release] = solc, uses + 1
    if len(_compilers) > _MOST_COMPILERS:
        _compilers.pop(next(iter(_compilers)))[0].__exit__()
    return solc


def _end_process() -> None:
    """Nothing else stops a plugin that hangs. The runner then starts another worker."""
    for solc, _ in list(_compilers.values()):
        solc.__exit__()
    os._exit(1)


def _summary(finding: Finding) -> Row:
    function, place = finding.function, finding.location
    return {
        "check": finding.check,
        "impact": finding.impact,
        "confidence": finding.confidence,
        "class": finding.bug_class,
        "probability": finding.probability,
        "function": function and function.label,
        "location": place and str(place),
        "description": finding.description,
    }

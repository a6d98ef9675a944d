"""Running Slither on a compilation, so that a crash in one file or one check loses nothing else."""

import gc
import logging
import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib.metadata import entry_points
from typing import Any

from slither import Slither
from slither.detectors import all_detectors
from slither.detectors.abstract_detector import AbstractDetector, classification_txt

from sc_mlscan.compilation import Compilation
from sc_mlscan.compiler.crytic import to_crytic
from sc_mlscan.compiler.source_set import reach
from sc_mlscan.detector import Context, Outcome
from sc_mlscan.errors import describe
from sc_mlscan.finding import Gap, relative_name
from sc_mlscan.slither_schema import finding_from_json
from sc_mlscan_slither.classes import CLASS_OF_CHECK
from sc_mlscan_slither.ordering import repeatable

_ORIGIN = "slither"
_RECURSION_LIMIT = 1500  # what Slither's command line sets


@cache
def rules() -> dict[str, type[AbstractDetector]]:
    """Slither's own detectors and those of its plugins, but for the ones that sc-mlscan lends it."""
    classes: list[Any] = [each for each in vars(all_detectors).values() if isinstance(each, type)]
    for entry_point in entry_points(group="slither_analyzer.plugin"):
        if entry_point.name != "sc-mlscan":
            classes += entry_point.load()()[0]
    return {each.ARGUMENT: each for each in classes if issubclass(each, AbstractDetector)}


def describe_rules() -> list[dict[str, str]]:
    return [
        {
            "check": rule.ARGUMENT,
            "title": rule.WIKI_TITLE.strip(),
            "impact": classification_txt[rule.IMPACT],
            "confidence": classification_txt[rule.CONFIDENCE],
            "help": rule.HELP,
            "description": rule.WIKI_DESCRIPTION.strip(),
            "recommendation": rule.WIKI_RECOMMENDATION.strip(),
            "before": rule.WIKI_EXPLOIT_SCENARIO.partition("```solidity")[2].partition("```")[0].strip("\n"),
            "reference": rule.WIKI,
        }
        for rule in rules().values()
    ]


class _Unfiltered(Slither):  # type: ignore[misc]
    """Leaves comments and the triage database to the scan, which applies them to every plugin and counts."""

    def __init__(self, compilation: Compilation) -> None:
        self._seen: set[tuple[str, str, str]] = set()
        super().__init__(to_crytic(compilation))

    def parse_ignore_comments(self, file: str) -> None:
        pass

    def valid_result(self, r: dict[str, Any]) -> bool:
        # Slither compares ids alone, and so drops one of two functions with the same name in two files.
        file = r["elements"][0]["source_mapping"].get("filename_absolute", "") if r["elements"] else ""
        identity = (r["check"], r["id"], file)
        is_new = identity not in self._seen
        self._seen.add(identity)
        return is_new


def analyse(context: Context) -> dict[str, list[Outcome]]:
    """The outcomes of each check that runs."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
    logging.disable()  # a crash becomes a gap; Slither would log it as well, at length
    try:
        slither, gaps = _build_what_it_can(context.compilation)
        outcomes: dict[str, list[Outcome]] = defaultdict(list)
        for check in sorted(context.checks):
            outcomes[check] += gaps
            outcomes[check] += _run(slither, check) if slither else ()
        return outcomes
    finally:
        logging.disable(logging.NOTSET)


def _run(slither: Slither, check: str) -> list[Outcome]:
    (unit,) = slither.compilation_units
    try:
        results = repeatable(rules()[check])(unit, slither, None).detect()
    except Exception as error:
        return [Gap(f"{_ORIGIN}/{check}", f"the check {check} crashed: {_first_line(error)}")]
    return [finding_from_json(result, CLASS_OF_CHECK.get(check)) for result in results]


def _build_what_it_can(compilation: Compilation) -> tuple[Slither | None, list[Gap]]:
    """Slither's IR for every file that neither crashes it nor imports a file that does."""
    sources = {source.name: source for source in compilation.sources.values()}
    closures = _import_closures(compilation)

    def build(names: Iterable[str]) -> Slither | str:
        needed = set[str]().union(*(closures[name] for name in names))
        part = {index: source for index, source in compilation.sources.items() if source.name in needed}
        try:
            return _Unfiltered(replace(compilation, sources=part))
        except Exception as error:
            return _first_line(error)

    def crashes(names: Iterable[str]) -> bool:
        gc.collect()
        return isinstance(build(names), str)

    gaps: list[Gap] = []
    remaining = sorted(sources, key=lambda name: (len(closures[name]), name))  # imports before importers
    while any(sources[name].reported for name in remaining):
        built = build(remaining)
        if not isinstance(built, str):
            return built, gaps + _half_parsed(built)
        culprit = remaining[bisect_left(range(1, len(remaining)), True, key=lambda n: crashes(remaining[:n]))]
        alone = build([culprit]) if len(remaining) > 1 else built
        cause = f"{relative_name(sources[culprit].path)}: {alone if isinstance(alone, str) else built}"
        gaps += [
            Gap(
                _ORIGIN,
                f"Slither's checks did not run, since it crashed on {cause}",
                relative_name(source.path),
            )
            for source in (sources[name] for name in remaining if culprit in closures[name])
            if source.reported
        ]
        remaining = [name for name in remaining if culprit not in closures[name]]
    return None, gaps


def _half_parsed(slither: Slither) -> list[Gap]:
    """Where Slither cannot resolve a name, it logs that and goes on without the rest of the contract."""
    return [
        Gap(_ORIGIN, f"Slither could read only part of {contract.name}", place.filename.relative)
        for contract in slither.contracts
        if contract.is_incorrectly_constructed and not (place := contract.source_mapping).is_dependency
    ]


def _import_closures(compilation: Compilation) -> dict[str, set[str]]:
    """For each source, itself and all that it imports, directly or not."""
    imports = {
        source.name: [
            node["absolutePath"] for node in source.ast["nodes"] if node["nodeType"] == "ImportDirective"
        ]
        for source in compilation.sources.values()
    }
    return {name: reach([name], imports.__getitem__) for name in imports}


def _first_line(error: Exception) -> str:
    return describe(error).partition("\n")[0][:200]

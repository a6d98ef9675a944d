"""The two things asked of the compiler: ASTs, and runtime code. What fails in one file spares the others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from sc_mlscan.compilation import Compilation, Problem, RuntimeCode, SourceFile
from sc_mlscan.compiler import releases
from sc_mlscan.compiler.messages import locate, with_losses, wording
from sc_mlscan.compiler.remappings import remappings_for
from sc_mlscan.compiler.settings import fit_settings
from sc_mlscan.compiler.solc import CompilerFailure, CompilerTimeout, Solc
from sc_mlscan.compiler.source_set import ImportGraph, SourceSet
from sc_mlscan.compiler.standard_json import AST, RUNTIME_CODE, Json, errors_in, runtime_codes, standard_input
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import relative_name

T = TypeVar("T")
Contract = tuple[str, str]  # source name, contract name

_CODE_ERRORS = ("CompilerError", "InternalCompilerError", "UnimplementedFeatureError")


class _Part(NamedTuple):
    """Files that one compiler accepts."""

    solc: Solc
    source_set: SourceSet
    output: Json


@dataclass
class _Analysis:
    parts: list[_Part] = field(default_factory=list)
    lost: dict[Problem, set[str]] = field(default_factory=dict)  # the reported files that each costs
    timed_out: bool = False


def compile_asts(solc: Solc, source_set: SourceSet) -> tuple[list[Compilation], list[Problem]]:
    if source_set.built:
        return [source_set.built], []
    parts, problems = _sound_parts(solc, source_set)
    return [_compilation(part) for part in parts], problems


def generate_code(
    solc: Solc, source_set: SourceSet, contracts: Sequence[Contract] | None = None
) -> tuple[tuple[RuntimeCode, ...], list[Problem]]:
    """Files that `compile_asts` rejects are left for it to report."""
    wanted = source_set.deployables() if contracts is None else contracts
    if source_set.built:
        return tuple(c for c in source_set.built.runtime_codes if (c.source, c.contract) in wanted), []
    results = list(_generate(solc, source_set, wanted, analysed=False))
    codes = tuple(result for result in results if isinstance(result, RuntimeCode))
    return codes, [result for result in results if isinstance(result, Problem)]


def _compile(solc: Solc, source_set: SourceSet, selection: Json) -> Json | ScanError:
    texts = dict.fromkeys(source_set.omitted, "")
    texts |= {name: source.content.decode() for name, source in source_set.sources.items()}
    remappings = remappings_for({name: source.imports for name, source in source_set.sources.items()})
    settings = fit_settings(source_set.settings, solc.version) | {"remappings": remappings}
    try:
        return solc.compile(standard_input(texts, selection, settings))
    except ScanError as error:
        return error


def _sound_parts(solc: Solc, source_set: SourceSet) -> tuple[list[_Part], list[Problem]]:
    """A pragma often allows releases that the code was not written for, so failures try the others."""
    first = _Analysis()
    _analyse(solc, source_set, first)
    failed = {name for lost in first.lost.values() for name in lost}
    if failed and not source_set.pinned and not first.timed_out:
        graph, alike = ImportGraph(source_set.sources), defaultdict(set)
        for name in sorted(failed):
            sources = [source_set.sources[each] for each in graph.with_imports([name])]
            alike[frozenset(text for each in sources for text, _ in each.directives.pragmas)].add(name)
        for pragmas, names in alike.items():
            for version in releases.candidates(pragmas):
                if version != solc.version and names & failed:
                    retry = _Analysis(first.parts)
                    _analyse(solc.other(version), source_set.only(names & failed), retry)
                    failed -= names.difference(*retry.lost.values())
    problems = [
        with_losses(problem, [source_set.sources[name].path for name in lost & failed])
        for problem, lost in first.lost.items()
        if lost & failed
    ]
    return first.parts, problems


def _analyse(solc: Solc, source_set: SourceSet, analysis: _Analysis) -> None:
    """Drops each file that has errors, with its importers, until the rest compiles."""
    while source_set.reported:
        output = _compile(solc, source_set, {"*": AST})
        by_file = defaultdict(list)
        if isinstance(output, dict):
            for error in errors_in(output):
                by_file[locate(source_set, error)[0]].append(error)
            if not by_file or _only_code_failed(solc, output):
                analysis.parts.append(_Part(solc, source_set, output))
                return
        if not any(by_file):
            _narrow_down(solc, source_set, output, analysis)
            return
        graph, lost = ImportGraph(source_set.sources), set[str]()
        for name in filter(None, by_file):
            error, *others = by_file[name]
            more = f", and {len(others)} more in this file" if others else ""
            message = f"{locate(source_set, error)[1]}: {wording(error, solc.version)}{more}"
            importers = graph.with_importers([name]) & source_set.reported
            analysis.lost[Problem("compile", source_set.sources[name].path, message)] = importers
            lost |= importers
        source_set = source_set.only(source_set.reported - lost)


def _only_code_failed(solc: Solc, output: Json) -> bool:
    """Old releases generate code even when asked for ASTs alone, and still give the ASTs if that fails."""
    units = output.get("sources") or {}
    return (
        releases.as_tuple(solc.version) < (0, 6, 0)
        and all(error["type"] in _CODE_ERRORS for error in errors_in(output))
        and any(unit.get("ast") for unit in units.values())
    )


def _narrow_down(solc: Solc, source_set: SourceSet, failure: Json | ScanError, analysis: _Analysis) -> None:
    """For a failure that names no file."""
    names = sorted(source_set.reported)
    if names[1:] and _may_lie_in_one_file(failure):
        for half in _halves(names):
            _analyse(solc, source_set.only(half), analysis)
        return
    path = source_set.sources[names[0]].path
    message = f"{relative_name(path)}: {_reason(failure, solc)}"
    analysis.lost[Problem("compile", path, message, isinstance(failure, ScanError))] = set(names)
    analysis.timed_out |= isinstance(failure, CompilerTimeout)


def _generate(
    solc: Solc, source_set: SourceSet, contracts: Sequence[Contract], analysed: bool
) -> Iterator[RuntimeCode | Problem]:
    if not contracts:
        return
    selection: Json = {name: {} for name, _ in contracts}
    for name, contract in contracts:
        selection[name][contract] = RUNTIME_CODE
    source_set = source_set.only(selection)
    output = _compile(solc, source_set, selection)
    if isinstance(output, dict) and not errors_in(output):
        yield from (code for code in runtime_codes(output) if code.contract in selection.get(code.source, ()))
    elif not analysed and not isinstance(output, CompilerTimeout):
        for part in _sound_parts(solc, source_set)[0]:
            sound = [contract for contract in contracts if contract[0] in part.source_set.reported]
            yield from _generate(part.solc, source_set, sound, analysed=True)
    elif contracts[1:] and _may_lie_in_one_file(output):
        for half in _halves(contracts):
            yield from _generate(solc, source_set, half, analysed=True)
    else:
        place = locate(source_set, errors_in(output)[0])[1] if isinstance(output, dict) else ""
        for name, contract in contracts:
            path = source_set.sources[name].path
            message = f"{place or relative_name(path)}: no bytecode for {contract}: {_reason(output, solc)}"
            yield Problem("codegen", path, message, isinstance(output, ScanError))


def _may_lie_in_one_file(failure: Json | ScanError) -> bool:
    """Bad settings, a missing compiler and the time limit would fail every half again."""
    if isinstance(failure, dict):
        return bool(errors_in(failure)[0]["type"] != "JSONError")
    return type(failure) is CompilerFailure


def _reason(failure: Json | ScanError, solc: Solc) -> str:
    return wording(errors_in(failure)[0], solc.version) if isinstance(failure, dict) else str(failure)


def _halves(items: Sequence[T]) -> tuple[Sequence[T], Sequence[T]]:
    return items[: len(items) // 2], items[len(items) // 2 :]


def _compilation(part: _Part) -> Compilation:
    units, reported = part.output["sources"], part.source_set.reported | part.source_set.background
    sources = {
        units[name]["id"]: SourceFile(name, source.path, source.content, units[name]["ast"], name in reported)
        for name, source in sorted(part.source_set.sources.items())
    }
    return Compilation(part.solc.version, sources)

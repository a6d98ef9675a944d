"""The two things asked of the compiler: ASTs, and runtime code. What fails in one file spares the others."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from sc_mlscan.compilation import Compilation, Problem, RuntimeCode, SourceFile
from sc_mlscan.compiler import releases
from sc_mlscan.compiler.remappings import remappings_for
from sc_mlscan.compiler.settings import fit_settings
from sc_mlscan.compiler.solc import CompilerFailure, CompilerTimeout, Solc
from sc_mlscan.compiler.source_set import ImportGraph, SourceSet
from sc_mlscan.compiler.standard_json import AST, RUNTIME_CODE, Json, errors_in, runtime_codes, standard_input
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import relative_name

T = TypeVar("T")
Contract = tuple[str, str]  # source name, contract name

_STACK_ADVICE = "Turn on via-IR and the optimizer in the project's settings, or use fewer local variables."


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
    if not wanted:
        return (), []
    results = list(_generate(solc, source_set, wanted, analysed=False))
    codes = tuple(result for result in results if isinstance(result, RuntimeCode))
    return codes, [result for result in results if isinstance(result, Problem)]


def _compile(solc: Solc, source_set: SourceSet, selection: Json) -> Json:
    texts = dict.fromkeys(source_set.omitted, "")
    texts |= {name: source.content.decode() for name, source in source_set.sources.items()}
    remappings = remappings_for({name: source.imports for name, source in source_set.sources.items()})
    settings = fit_settings(source_set.settings, solc.version) | {"remappings": remappings}
    return solc.compile(standard_input(texts, selection, settings))


@dataclass
class _Part:
    solc: Solc
    source_set: SourceSet
    output: Json


@dataclass
class _Outcome:
    parts: list[_Part] = field(default_factory=list)
    lost: dict[Problem, set[str]] = field(default_factory=dict)  # the reported files that each costs


def _sound_parts(solc: Solc, source_set: SourceSet) -> tuple[list[_Part], list[Problem]]:
    """A pragma often allows releases that the code was not written for, so failures get to try the others."""
    first = _Outcome()
    _analyse(solc, source_set, first)
    failed: set[str] = set().union(*first.lost.values())
    if failed and not source_set.pinned:
        graph, groups = ImportGraph(source_set.sources), defaultdict(set)
        for name in sorted(set().union(*(lost for why, lost in first.lost.items() if not _too_slow(why)))):
            sources = [source_set.sources[each] for each in graph.with_imports([name])]
            groups[frozenset(p.text for source in sources for p in source.directives.pragmas)].add(name)
        for pragmas, names in groups.items():
            for version in releases.candidates(pragmas):
                if version != solc.version and names & failed:
                    retry = _Outcome(first.parts)
                    _analyse(solc.other(version), source_set.only(names & failed), retry)
                    failed -= names.difference(*retry.lost.values())
    problems = [_counted(why, lost & failed, source_set) for why, lost in first.lost.items() if lost & failed]
    return first.parts, problems


def _too_slow(problem: Problem) -> bool:
    return problem.transient and "SC_MLSCAN_SOLC_TIMEOUT" in problem.message


def _analyse(solc: Solc, source_set: SourceSet, outcome: _Outcome) -> None:
    while source_set.reported:
        names = sorted(source_set.reported)
        try:
            output = _compile(solc, source_set, {"*": AST})
        except ScanError as error:
            if _halving_may_help(error) and len(names) > 1:
                for half in _halves(names):
                    _analyse(solc, source_set.only(half), outcome)
            else:
                outcome.lost[_problem(source_set, names[0], str(error), transient=True)] = set(names)
            return
        errors = errors_in(output)
        if not errors:
            outcome.parts.append(_Part(solc, source_set, output))
            return
        by_file = defaultdict(list)
        for fault in errors:
            by_file[_locate(source_set, fault)[0]].append(fault)
        if not any(by_file):  # no place is given: bad settings, or a fault in the compiler
            if len(names) > 1 and errors[0]["type"] != "JSONError":
                for half in _halves(names):
                    _analyse(solc, source_set.only(half), outcome)
            else:
                outcome.lost[_problem(source_set, names[0], _words(errors[0], solc))] = set(names)
            return
        graph, lost = ImportGraph(source_set.sources), set[str]()
        for name in filter(None, by_file):
            fault, *others = by_file[name]
            more = f" ({len(others)} more in this file)" if others else ""
            message = f"{_locate(source_set, fault)[1]}: {_words(fault, solc)}{more}"
            importers = graph.with_importers([name]) & source_set.reported
            outcome.lost[Problem("compile", source_set.sources[name].path, message)] = importers
            lost |= importers
        source_set = source_set.only(source_set.reported - lost)


def _generate(
    solc: Solc, source_set: SourceSet, contracts: Sequence[Contract], analysed: bool
) -> Iterator[RuntimeCode | Problem]:
    selection: Json = defaultdict(dict)
    for name, contract in contracts:
        selection[name][contract] = RUNTIME_CODE
    source_set = source_set.only(selection)
    failure = None
    try:
        output = _compile(solc, source_set, selection)
        if not errors_in(output):
            yield from (code for code in runtime_codes(output) if (code.source, code.contract) in contracts)
            return
    except ScanError as error:
        failure = error
    if not analysed and not isinstance(failure, CompilerTimeout):
        for part in _sound_parts(solc, source_set)[0]:
            sound = [contract for contract in contracts if contract[0] in part.source_set.reported]
            yield from _generate(part.solc, source_set, sound, analysed=True)
    elif len(contracts) > 1 and (failure is None or _halving_may_help(failure)):
        for half in _halves(contracts):
            yield from _generate(solc, source_set, half, analysed=True)
    else:
        for name, contract in contracts:
            path = source_set.sources[name].path
            place, why = relative_name(path), str(failure)
            if failure is None:
                fault = errors_in(output)[0]
                place, why = _locate(source_set, fault)[1] or place, _words(fault, solc)
            yield Problem("codegen", path, f"{place}: no bytecode for {contract}: {why}", failure is not None)


def _halving_may_help(error: ScanError) -> bool:
    return isinstance(error, CompilerFailure) and not isinstance(error, CompilerTimeout)


def _halves(items: Sequence[T]) -> tuple[Sequence[T], Sequence[T]]:
    return items[: len(items) // 2], items[len(items) // 2 :]


def _locate(source_set: SourceSet, fault: Json) -> tuple[str, str]:
    """The source's name and `File.sol#12`, or two empty strings."""
    location = fault.get("sourceLocation") or {}
    if source := source_set.sources.get(location.get("file", "")):
        return location["file"], source.place(max(location.get("start", 0), 0))
    match = re.match(r"(.+?):(\d+):\d+:", fault.get("formattedMessage", ""))  # all that old releases give
    if match and match[1] in source_set.sources:
        return match[1], f"{relative_name(source_set.sources[match[1]].path)}#{match[2]}"
    return "", ""


def _words(fault: Json, solc: Solc) -> str:
    if re.search("stack too deep|too deep in", fault["message"], re.IGNORECASE):
        return f"Stack too deep (solc {solc.version}). {_STACK_ADVICE}"
    return f"{fault['type']}: {' '.join(fault['message'].split())[:400]} (solc {solc.version})"


def _problem(source_set: SourceSet, name: str, why: str, transient: bool = False) -> Problem:
    path = source_set.sources[name].path
    return Problem("compile", path, f"{relative_name(path)}: {why}", transient)


def _counted(problem: Problem, lost: set[str], source_set: SourceSet) -> Problem:
    return with_losses(problem, [source_set.sources[name].path for name in lost])


def with_losses(problem: Problem, paths: Iterable[Path]) -> Problem:
    """Adds which other files went unscanned because of it."""
    others = sorted(relative_name(path) for path in paths if path != problem.path)
    if not others:
        return problem
    listed = ", ".join(others[:3]) + (f" and {len(others) - 3} more" if others[3:] else "")
    return replace(problem, message=f"{problem.message.rstrip('.')}. Also not scanned: {listed}")


def _compilation(part: _Part) -> Compilation:
    units, reported = part.output["sources"], part.source_set.reported
    sources = {
        units[name]["id"]: SourceFile(name, source.path, source.content, units[name]["ast"], name in reported)
        for name, source in sorted(part.source_set.sources.items())
    }
    return Compilation(part.solc.version, sources)

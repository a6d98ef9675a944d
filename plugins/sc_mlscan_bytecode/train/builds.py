"""Runtime code for corpus entries, kept apart from labels and slices because it costs the most."""

import atexit
import heapq
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

import evmole

from sc_mlscan.bulk.runner import read_journal, run_resumable
from sc_mlscan.compilation import Compilation
from sc_mlscan.compiler.solc import Solc
from sc_mlscan.compiler.standard_json import RUNTIME_CODE, runtime_codes, standard_input
from sc_mlscan.errors import ScanError
from sc_mlscan.learning.corpus import Corpus, Entry
from sc_mlscan.learning.functions import Function, Functions
from sc_mlscan.learning.labels import MODEL, read_labels
from sc_mlscan.learning.stage import progress
from sc_mlscan_bytecode.branches import BRANCHES
from sc_mlscan_bytecode.hexcode import decode_hex
from sc_mlscan_bytecode.members import fallback_of, members_of, only_reverts

PLAIN, OPTIMISED, VIA_IR, DEPLOYED = "plain", "optimised", "via-ir", "deployed"
_SETTINGS: dict[str, dict[str, Any]] = {
    PLAIN: {},
    OPTIMISED: {"optimizer": {"enabled": True}},
    VIA_IR: {"optimizer": {"enabled": True}, "viaIR": True},
}
_SECONDS = 60
_FIXED_COST = 30  # of compiling an entry at all, in statements

Job = tuple[Entry, str, list[Function]]  # a build of the contracts that have these functions


def journal(work: Path) -> Path:
    return work / "bytecode" / "builds.jsonl"


def build(work: Path, count: int, optimise_every: int, via_ir_every: int, processes: int | None) -> None:
    """Code from the chain is all taken, since it costs nothing."""
    corpus = Corpus(work)
    entries = {entry.id: entry for entry in corpus.entries() + corpus.variants()}
    functions: defaultdict[str, list[Function]] = defaultdict(list)
    for function in Functions(work):
        functions[function.entry].append(function)

    def job(entry: Entry, kind: str) -> Job:
        return entry, kind, functions[entry.id]

    deployed = [entry for entry in entries.values() if entry.has_deployed and not entry.parent]
    jobs = [job(entry, DEPLOYED) for entry in deployed if functions[entry.id]]
    built = {row["entry"] for row in read_journal(journal(work))} | {each.id for each in deployed}
    best = _most_instructive(work, functions, built)
    for number, name in enumerate(islice(best, count), 1):
        jobs.append(job(entries[name], PLAIN))
        if number % optimise_every == 0:
            jobs.append(job(entries[name], OPTIMISED))
        if number % via_ir_every == 0 and entries[name].solc.startswith("0.8"):
            jobs.append(job(entries[name], VIA_IR))
    rows = run_resumable(
        partial(_build, corpus),
        jobs,
        lambda each: f"{each[1]} {each[0].id}",
        journal(work),
        processes,
    )
    failed = sum(not row["contracts"] for row in progress(rows, "Generating code", len(jobs)))
    print(f"{failed} of {len(jobs)} builds gave no code")


def _worth(work: Path) -> defaultdict[str, float]:
    """By function key. Each class shares the same worth among its positives, pairs and read verdicts."""
    lessons: defaultdict[str, list[str]] = defaultdict(list)
    for row in read_labels(work):
        lessons["any code"].append(row.function.key)
        for side in row.pairs:
            lessons[side.bug_class].append(row.function.key)
        for name, label in row.labels.items():
            lessons[name] += [row.function.key] * (bool(label.vulnerable) + 2 * (label.source == MODEL))
    worth: defaultdict[str, float] = defaultdict(float)
    for lesson in ("any code", *BRANCHES):
        for key in lessons[lesson]:
            worth[key] += 1 / len(lessons[lesson])
    return worth


def _most_instructive(work: Path, functions: dict[str, list[Function]], built: set[str]) -> Iterator[str]:
    """Entries by how much labelled code they add for their size."""
    worth = _worth(work)
    for name in built:
        for function in functions[name]:
            worth[function.key] = 0

    @cache
    def cost(name: str) -> int:
        return _FIXED_COST + sum(text.count(";") for text in Corpus(work).sources(name).values())

    def rank(name: str) -> tuple[float, str]:
        return -sum(worth[function.key] for function in functions[name]) / cost(name), name

    queue = sorted(rank(name) for name in functions if functions[name] and name not in built)
    while queue:
        current = rank(heapq.heappop(queue)[1])
        if queue and current > queue[0]:  # others have covered some of its functions since
            heapq.heappush(queue, current)
            continue
        worth.update(dict.fromkeys((function.key for function in functions[current[1]]), 0))
        yield current[1]


@cache
def compiler(version: str) -> Solc:
    solc = Solc(version, timeout=_SECONDS)
    atexit.register(solc.close)
    return solc


def _build(corpus: Corpus, job: Job) -> dict[str, Any]:
    entry, kind, functions = job
    compilation = corpus.load(entry)
    try:
        if kind == DEPLOYED:
            codes = _match_deployed(corpus.deployed(entry.id) or "", functions)
        else:
            codes = _compile(compilation, {function.contract for function in functions}, kind)
    except ScanError:
        codes = {}
    contracts = {
        name: {"code": code, "redundant_fallback": only_reverts(fallback_of(members_of(compilation, name)))}
        for name, code in codes.items()
    }
    return {"entry": entry.id, "build": kind, "contracts": contracts}


def _compile(compilation: Compilation, contracts: set[str], kind: str) -> dict[str, str]:
    sources = {source.name: source.content.decode() for source in compilation.sources.values()}
    selection = {name: dict.fromkeys(sorted(contracts), RUNTIME_CODE) for name in sources}
    output = compiler(compilation.solc_version).compile(standard_input(sources, selection, _SETTINGS[kind]))
    return {code.contract: code.hex for code in runtime_codes(output) if code.contract in contracts}


def _match_deployed(code: str, functions: list[Function]) -> dict[str, str]:
    """The chain does not say which of a file's contracts was deployed; its selectors do."""
    found = {each.selector for each in evmole.contract_info(decode_hex(code), selectors=True).functions or []}
    declared: defaultdict[str, set[str]] = defaultdict(set)
    for function in functions:
        declared[function.contract].add(function.selector)
    fitting = [name for name, selectors in declared.items() if selectors <= found | {"fallback", "receive"}]
    return {max(fitting, key=lambda name: len(declared[name])): code} if fitting else {}

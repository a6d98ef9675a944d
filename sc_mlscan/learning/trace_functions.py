"""`sc-mlscan-train functions`: trace every entry point of the corpus and of its variants."""

import argparse
import pickle
import re
from functools import partial
from hashlib import sha256

from Crypto.Hash import keccak

from sc_mlscan.bulk.runner import Row, run_resumable
from sc_mlscan.learning.corpus import Corpus, Entry
from sc_mlscan.learning.functions import Functions, SourceLines, TracedEntry
from sc_mlscan.learning.stage import progress
from sc_mlscan.solidity.ast import Node, span
from sc_mlscan.solidity.candidates import candidates
from sc_mlscan.solidity.contracts import trace_compilation
from sc_mlscan.solidity.program import name_of, parameter_types
from sc_mlscan.solidity.trace import Call, Loop, Role, Trace


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> None:
    corpus, functions = Corpus(arguments.work), Functions(arguments.work)
    entries = corpus.entries() + corpus.variants()
    trace = partial(_trace_entry, corpus)
    rows = run_resumable(trace, entries, lambda entry: entry.id, functions.journal, arguments.jobs)
    for row in progress(rows, "tracing"):
        if "error" in row:
            print(f"{row['id']}: {row['error']}")
    print(f"{len({function.key for function in functions}):,} distinct entry points")


def _trace_entry(corpus: Corpus, entry: Entry) -> Row:
    try:
        return _trace(corpus, entry)
    except RecursionError:
        return {"functions": [], "error": "nested too deeply to trace"}


def _trace(corpus: Corpus, entry: Entry) -> Row:
    compilation = corpus.load(entry)
    sources = compilation.sources
    nodes = {
        span(member): member
        for source in sources.values()
        for top in source.ast["nodes"]
        for member in top.get("nodes", ())
    }
    rows, traces = [], {}
    for trace in trace_compilation(compilation):
        selector, possible = _selector(nodes[trace.function]), bool(candidates(trace))
        # Two files may each have a contract of this name; the first stands for both.
        if (trace.contract, selector) not in traces:
            traces[trace.contract, selector] = pickle.dumps(trace) if possible else b""
            rows.append((trace.contract, trace.name, selector, _key(trace), possible))
    files = {
        index: SourceLines(source.name, [0, *(match.end() for match in re.finditer(b"\n", source.content))])
        for index, source in sources.items()
    }
    Functions(corpus.work).store(entry.id, TracedEntry(files, traces))
    return {"functions": rows}


def _key(trace: Trace) -> str:
    """The code that runs, and the outside facts that change what the same code means."""
    growable = [Role.USER_GROWN in event.roles for event in trace.events if isinstance(event, Loop)]
    locked = [event for event in trace.events if isinstance(event, Call) and event.locks]
    ways_in = sorted({(call.exposed, call.spendable, call.viewed) for call in locked})
    words = [item for item in trace.body if isinstance(item, str)]
    facts = (trace.checks_arithmetic, growable, ways_in)
    return sha256(repr((*facts, trace.header, words)).encode()).hexdigest()[:16]


def _selector(function: Node) -> str:
    """Compilers before 0.6 leave it out of the AST. Struct parameters, then experimental, get a wrong one."""
    if not function["name"]:
        return name_of(function)
    if "functionSelector" in function:
        return str(function["functionSelector"])
    types = ",".join(parameter_types(function))
    types = re.sub(r"enum [\w.$]+", "uint8", re.sub(r"contract [\w.$]+", "address", types))
    return keccak.new(digest_bits=256, data=f"{function['name']}({types})".encode()).hexdigest()[:8]

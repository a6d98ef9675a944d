"""`sc-mlscan-train corpus`: choose contracts, split them by clone family and compile their ASTs."""

import argparse
import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path

import orjson

from sc_mlscan.bulk.runner import Row, read_journal, run_resumable
from sc_mlscan.errors import ScanError
from sc_mlscan.learning.compilers import Rejected, compile_asts
from sc_mlscan.learning.corpus import Corpus
from sc_mlscan.learning.families import Fingerprint, by_novelty, fingerprint, group_families
from sc_mlscan.learning.inputs import Contract, read_contracts, read_table, releases_for, unpinned
from sc_mlscan.learning.splits import place
from sc_mlscan.learning.stage import progress

# Each era's share of any prefix, by the oldest release that a contract's pragmas allow.
_ERA_SHARES = {"0.8": 0.53, "0.7": 0.03, "0.6": 0.06, "0.5": 0.03, "0.4": 0.35}
_DEPLOYED_BONUS = 1.3
_REVIEWED_BONUS = 2.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", type=Path, help="folders of .sol files, or .jsonl(.zst) files")
    parser.add_argument("--limit", type=int, help="compile only this many, the most varied first")
    parser.add_argument(
        "--labels", type=Path, help="published labels; contracts that people reviewed go first"
    )

    parser.add_argument(
        "--splits", type=Path, help="splits from `save`, which their contracts and clones keep"
    )


def run(arguments: argparse.Namespace) -> None:
    corpus = Corpus(arguments.work)
    plan = list(islice(_plan(corpus, arguments.inputs, arguments.labels, arguments.splits), arguments.limit))
    done = {row["id"] for row in read_journal(corpus.journal("compiled"))}
    todo = {row["id"]: row for row in plan if row["id"] not in done}
    for contract in _contracts(arguments.inputs) if todo else ():
        if contract.id in todo:
            sources = {name: unpinned(text) for name, text in contract.sources.items()}
            corpus.store_sources(contract.id, sources, contract.deployed)
    compiling = run_resumable(
        partial(_compile, corpus), todo.values(), itemgetter("id"), corpus.journal("compiled"), arguments.jobs
    )
    for _ in progress(compiling, "Compiling", len(todo)):
        pass
    failures = sum(1 for _ in corpus.failures())
    print(f"{len(corpus.entries())} compiled, {failures} did not; see {corpus.journal('compiled')}")


def _contracts(inputs: Sequence[Path]) -> Iterator[Contract]:
    return chain.from_iterable(map(read_contracts, inputs))


def _plan(corpus: Corpus, inputs: Sequence[Path], labels: Path | None, splits: Path | None) -> Iterator[Row]:
    """Made once for a work folder, as families and order depend on all the contracts together."""
    path, record = corpus.journal("plan"), corpus.journal("inputs")
    names = orjson.dumps([str(given.resolve()) for given in inputs]) + b"\n"
    if not path.exists():
        rows = _make_plan(inputs, _reviewed(labels) if labels else set(), splits)
        path.parent.mkdir(parents=True, exist_ok=True)
        record.write_bytes(names)
        staging = path.with_suffix(".part")
        staging.write_bytes(b"".join(orjson.dumps(row) + b"\n" for row in rows))
        staging.replace(path)
    elif record.read_bytes() != names:
        raise ScanError(f"{corpus.work} holds a corpus of other inputs (see {record}); choose a new --work")
    return read_journal(path)


def _reviewed(labels: Path) -> set[str]:
    return {
        row["address"]
        for row in read_table(labels, ("address", "dataset", "tool", "category"))
        if row["category"] != "other" and (row["tool"] == "people" or row["dataset"] == "secbit")
    }


def _make_plan(inputs: Sequence[Path], reviewed: set[str], splits: Path | None) -> list[Row]:
    prints: dict[str, Fingerprint] = {}
    rows: dict[str, Row] = {}
    for contract in progress(_contracts(inputs), "Reading"):
        if contract.id in rows:
            raise ScanError(f"two contracts have the id {contract.id}")
        prints[contract.id] = fingerprint(contract.sources.values())
        rows[contract.id] = {
            "id": contract.id,
            "dataset": contract.dataset,
            "has_deployed": bool(contract.deployed),
            "bugs": contract.bugs,
            "releases": releases_for(contract),
        }
    if not rows:
        raise ScanError(f"no contracts in {', '.join(map(str, inputs))}")
    placed = place(group_families(prints), splits)
    return [
        {**rows[name], **placed[name]._asdict(), "rank": rank}
        for rank, name in enumerate(_order(rows, prints, reviewed))
    ]


def _order(rows: Mapping[str, Row], prints: Mapping[str, Fingerprint], reviewed: set[str]) -> Iterator[str]:
    """Audited contracts, then the eras interleaved, each from its most novel contract down."""
    bonus = {
        name: (_DEPLOYED_BONUS if row["has_deployed"] else 1) * (_REVIEWED_BONUS if name in reviewed else 1)
        for name, row in rows.items()
    }
    eras = defaultdict(list)
    for name, row in rows.items():
        if row["bugs"]:
            yield name
        else:
            eras[row["releases"][0][:3]].append(name)
    turns = (
        [(turn / _ERA_SHARES[era], name) for turn, name in enumerate(by_novelty(names, prints, bonus))]
        for era, names in eras.items()
    )
    yield from (name for _, name in heapq.merge(*turns))


def _compile(corpus: Corpus, planned: Row) -> Row:
    sources = corpus.sources(planned["id"])
    messages = []
    for release in planned["releases"]:
        try:
            corpus.store_asts(planned["id"], compile_asts(sources, release))
        except Rejected as rejection:
            messages.append(str(rejection))
        else:
            return {key: value for key, value in planned.items() if key != "releases"} | {"solc": release}
    return {"error": "; ".join(messages)}

"""Times sc-mlscan-bulk on a sample of a corpus, beside stock Slither run file by file on every core."""

import argparse
import os
import platform
import random
import subprocess
import sysconfig
import tempfile
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import inputs
import orjson

from sc_mlscan.bulk.contracts import read_contracts
from sc_mlscan.bulk.runner import read_journal
from sc_mlscan.compiler.directives import read_directives
from sc_mlscan.compiler.releases import allows_all

BULK = Path(sysconfig.get_path("scripts"), "sc-mlscan-bulk")
RELEASE = "0.4.26"  # both tools get the same compiler, and the sources that allow it


def sample(corpus: Path, key: str, size: int) -> list[str]:
    """A seeded sample of the distinct values under `key`."""
    values = dict.fromkeys(filter(None, (contract.row.get(key) for contract in read_contracts(corpus))))
    shuffled = random.Random(0).sample(list(values), len(values))
    return list(islice(filter(allows_release, shuffled) if key == "source" else shuffled, size))


def allows_release(source: str) -> bool:
    return allows_all((pragma.text for pragma in read_directives(source.encode()).pragmas), RELEASE)


def time_bulk(name: str, rows: Iterable[dict[str, str]], folder: Path, env: dict[str, str]) -> float:
    corpus, output = folder / f"{name}.jsonl", folder / f"{name}.out.jsonl"
    corpus.write_bytes(b"".join(orjson.dumps(row) + b"\n" for row in rows))
    start = time.perf_counter()
    subprocess.run([BULK, corpus, "--no-slither", "-o", output], env=env, stderr=subprocess.DEVNULL)
    seconds = time.perf_counter() - start
    return print_row(f"sc-mlscan-bulk, {name}", [row["success"] for row in read_journal(output)], seconds)


def time_slither(sources: Sequence[str], folder: Path, work: Path, env: dict[str, str]) -> float:
    def scan(number: int) -> bool:
        (folder / f"{number}.sol").write_text(sources[number], encoding="utf-8", newline="")
        command = [
            work / "stock/bin/slither",
            f"{number}.sol",
            "--solc",
            inputs.HERE / "solc.js",
            "--fail-none",
        ]
        return subprocess.run(command, cwd=folder, env=env, capture_output=True).returncode == 0

    start = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        successes = list(pool.map(scan, range(len(sources))))
    return print_row("stock Slither, sources", successes, time.perf_counter() - start)


def print_row(name: str, successes: Sequence[bool], seconds: float) -> float:
    rate = sum(successes) / seconds  # a scan that gave up early must not look fast
    print(
        f"| {name} | {len(successes)} | {successes.count(False)} | {seconds:.1f} | {rate:.2f} |", flush=True
    )
    return rate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="JSON Lines with `source` and `deployed`")
    parser.add_argument("--bytecodes", type=int, default=2000, metavar="N")
    parser.add_argument("--sources", type=int, default=100, metavar="N")
    parser.add_argument(
        "--work", type=Path, default=inputs.HERE.parent / "work/benchmarks", help="keeps the downloads"
    )
    arguments = parser.parse_args()
    work = arguments.work.absolute()
    inputs.install(work)
    env = inputs.environment(work, RELEASE)
    print(
        f"{os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}, the npm compiler\n"
    )
    print("| run | contracts | incomplete | seconds | complete scans a second |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.bytecodes:
            codes = sample(arguments.corpus, "deployed", arguments.bytecodes)
            time_bulk("bytecodes", ({"bytecode": code} for code in codes), Path(scratch), env)
        if arguments.sources:
            sources = sample(arguments.corpus, "source", arguments.sources)
            ours = time_bulk("sources", ({"source": s, "solc": RELEASE} for s in sources), Path(scratch), env)
            theirs = time_slither(sources, Path(scratch), work, env)
            if theirs:
                print(f"\nOn sources, sc-mlscan-bulk has {ours / theirs:.1f} times Slither's rate.")


if __name__ == "__main__":
    main()

"""Times whole processes of sc-mlscan and stock Slither in turn, and prints Markdown tables."""

import argparse
import os
import platform
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import inputs
from inputs import Input

SCANNER = str(Path(sysconfig.get_path("scripts"), "sc-mlscan"))
EDITED = "src/finance/VestingWalletCliff.sol"  # nothing in OpenZeppelin inherits from it
NAMES = ("small", "importer", "openzeppelin", "solady", "v4-core", "scaling")
# The most that each scan may take, as a share of Slither's time on the same input.
PROJECT_TARGETS = {"cold": 0.5, "cold, no Slither": 0.3, "nothing changed": 0.02}
TARGETS = {
    "small": {"cold": 0.7, "nothing changed": 0.2},
    "importer": {"cold": 0.7},
    "openzeppelin": PROJECT_TARGETS | {"hook after an edit": 0.1},
    "solady": PROJECT_TARGETS,
    "v4-core": PROJECT_TARGETS,
}
OPTIONS = {"cold": ["--no-cache"], "cold, no Slither": ["--no-cache", "--no-slither"], "nothing changed": []}


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of the largest single process
    status: int


class Bench:
    def __init__(self, work: Path, scratch: Path, runs: int) -> None:
        self.work, self.scratch, self.runs = work, scratch, runs

    def measure(self, command: Sequence[str], where: Input) -> Cost:
        env = inputs.environment(self.work, where.release) | {
            "SC_MLSCAN_CACHE_DIR": str(self.scratch / "cache")
        }
        with tempfile.TemporaryFile() as output:
            start = time.perf_counter()
            process = subprocess.Popen(command, cwd=where.folder, env=env, stdout=output, stderr=output)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode:
                output.seek(0)
                print(*command, output.read()[-800:].decode(errors="replace"), file=sys.stderr)
        megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
        return Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes, process.returncode)

    def slither(self, where: Input) -> Cost:
        compiler = [] if where.target == "." else ["--solc", str(inputs.HERE / "solc.js")]
        return self.measure(
            [str(self.work / "stock/bin/slither"), where.target, "--fail-none", *compiler], where
        )

    def scan(self, kind: str, where: Input) -> Cost:
        if kind in OPTIONS:
            return self.measure([SCANNER, where.target, "--fail-none", *OPTIONS[kind]], where)
        file = where.folder / EDITED
        original = file.read_text()
        file.write_text(f"{original}// {time.time_ns()}\n")
        cost = self.measure([SCANNER, "--hook", EDITED, "--fail-none"], where)
        file.write_text(original)
        return cost

    def compare(self, name: str, where: Input) -> None:
        self.scan("nothing changed", where)  # fetches the compiler and fills the cache
        theirs, ours = [], {kind: [] for kind in TARGETS[name]}
        for _ in range(self.runs):
            theirs.append(self.slither(where))
            for kind, costs in ours.items():
                costs.append(self.scan(kind, where))
        baseline = _typical(theirs)
        _row(name, "stock Slither", *_cells(baseline), "", "")
        for kind, costs in ours.items():
            cost = _typical(costs)
            _row(name, kind, *_cells(cost), f"{cost.seconds / baseline.seconds:.3f}", TARGETS[name][kind])

    def scale(self) -> None:
        _header("input", "scan", "seconds", "CPU seconds", "peak MB", "time grew", "memory grew")
        for label, generate in (("files", inputs.many_files), ("statements", inputs.long_function)):
            generated = {count: generate(self.scratch / f"{count} {label}", count) for count in (30, 300)}
            for kind in ("cold", "cold, no Slither"):
                costs = []
                for count, where in generated.items():
                    costs.append(cost := _typical([self.scan(kind, where) for _ in range(self.runs)]))
                    growth = (cost.seconds / costs[0].seconds, cost.megabytes / costs[0].megabytes)
                    _row(f"{count} {label}", kind, *_cells(cost), *(f"{ratio:.1f}x" for ratio in growth))


def _typical(costs: Sequence[Cost]) -> Cost:
    seconds, cpu_seconds, megabytes, statuses = zip(*costs, strict=True)
    return Cost(median(seconds), median(cpu_seconds), max(megabytes), max(statuses, key=abs))


def _cells(cost: Cost) -> list[str]:
    """A run that failed or skipped something is marked, since its time proves nothing."""
    mark = f" (exit {cost.status})" if cost.status else ""
    return [f"{cost.seconds:.2f}{mark}", f"{cost.cpu_seconds:.2f}", f"{cost.megabytes:.0f}"]


def _header(*titles: str) -> None:
    print()
    _row(*titles)
    _row(*["---"] * len(titles))


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=NAMES, default=NAMES)
    parser.add_argument("--runs", type=int, default=3, help="the tables give the median of this many")
    parser.add_argument(
        "--work", type=Path, default=inputs.HERE.parent / "work/benchmarks", help="keeps the downloads"
    )
    arguments = parser.parse_args()
    work = arguments.work.absolute()
    inputs.install(work)
    print(
        f"{os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}, the npm compiler"
    )
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(work, Path(scratch), arguments.runs)
        _header("input", "scan", "seconds", "CPU seconds", "peak MB", "share of Slither's time", "target")
        for name, where in inputs.real_inputs(work, bench.scratch).items():
            if name in arguments.only:
                bench.compare(name, where)
        if "scaling" in arguments.only:
            bench.scale()


if __name__ == "__main__":
    main()

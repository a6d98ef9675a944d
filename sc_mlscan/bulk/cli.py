"""The `sc-mlscan-bulk` command."""

import argparse
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from sc_mlscan.errors import ScanError
from sc_mlscan.options import Options
from sc_mlscan.report.escaping import printable

_SECONDS_BETWEEN_LOG_LINES = 10


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        counts = _run(arguments)
    except (ScanError, OSError) as error:
        print(printable(f"sc-mlscan-bulk: {error}"), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nStopped. The same command resumes.", file=sys.stderr)
        return 128 + signal.SIGINT
    return 2 if counts["incomplete"] else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sc-mlscan-bulk",
        description="Scan a corpus of contracts, and write one JSON line for each.",
        epilog="Exit status: 0 every contract was scanned in full; 2 bad usage, or some were not.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("corpus", type=Path, help="a folder of .sol, .hex and .bin files; a .jsonl or .jsonl.zst file; or -")
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="resumed if it exists")
    add("--bytecode", action="store_true", help="scan each row's bytecode even if it has source")
    add("--detect", default="", metavar="A,B", help="run only these checks")
    add("--exclude", default="", metavar="A,B", help="leave these checks out")
    add("--no-slither", action="store_true", help="do not run Slither")
    add("--model", type=Path, action="append", default=[], metavar="DIR", help="use this trained model")
    add("--timeout", type=float, default=300, metavar="SECONDS", help="for one contract; the default is 300")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--jobs", type=int, metavar="N", help="local processes; the default is one for each core")
    add("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    return parser


def _run(arguments: argparse.Namespace) -> Counter[str]:
    from sc_mlscan.bulk.cluster import map_on_cluster
    from sc_mlscan.bulk.contracts import read_contracts
    from sc_mlscan.bulk.runner import map_parallel, run_resumable
    from sc_mlscan.bulk.worker import Job, chosen_plugins

    if not 0 < arguments.timeout <= threading.TIMEOUT_MAX or (
        arguments.jobs is not None and arguments.jobs < 1
    ):
        raise ScanError("--jobs and --timeout must be positive")
    options = Options(
        detect=tuple(arguments.detect.replace(",", " ").split()),
        exclude=tuple(arguments.exclude.replace(",", " ").split()),
        slither=not arguments.no_slither,
        model_folders=tuple(folder.absolute() for folder in arguments.model),
    )
    chosen_plugins(options)  # a bad option is one message, not one for each contract
    contracts, counts = read_contracts(arguments.corpus), _earlier_counts(arguments.output)
    job = Job(options, arguments.bytecode, arguments.timeout)
    mapper = (
        partial(map_on_cluster, address=arguments.scheduler, on_crash=job.crashed)
        if arguments.scheduler
        else partial(map_parallel, jobs=arguments.jobs, on_crash=job.crashed)
    )
    _follow(run_resumable(job.scan, contracts, lambda each: each.id, arguments.output, mapper=mapper), counts)
    if not counts["done"]:
        raise ScanError(f"{arguments.corpus} holds no contracts")
    return counts


def _earlier_counts(output: Path) -> Counter[str]:
    """Also makes sure that the file is ours, before anything is cut from it or added to it."""
    from sc_mlscan.bulk.runner import read_journal

    counts = Counter[str]()
    if not output.exists():
        return counts
    refusal = f"{output} is not the output of an earlier run; name a new file"
    if not output.is_file():
        raise ScanError(refusal)
    try:
        for row in read_journal(output):
            _count(row, counts)
    except (ValueError, KeyError, TypeError) as error:
        raise ScanError(f"{refusal} (line {counts['done'] + 1} is something else)") from error
    with output.open("rb") as file:
        start = file.readline(4096)
    # A run may have been killed within its first line.
    if not counts["done"] and not (b'{"id":"'.startswith(start) or b'","success":' in start):
        raise ScanError(refusal)
    return counts


def _count(row: dict[str, Any], counts: Counter[str]) -> None:
    counts.update({"done": 1, "with findings": bool(row["findings"]), "incomplete": not row["success"]})


def _follow(rows: Iterable[dict[str, Any]], counts: Counter[str]) -> None:
    """One line that is redrawn on a terminal, and repeated now and then in a log."""
    started = shown = time.monotonic()
    earlier = counts["done"]
    interval, end = (0.2, "\r") if sys.stderr.isatty() else (_SECONDS_BETWEEN_LOG_LINES, "\n")

    def show(end: str) -> None:
        rate = (counts["done"] - earlier) / max(time.monotonic() - started, 1e-3)
        totals = ", ".join(f"{counts[name]:,} {name}" for name in ("done", "with findings", "incomplete"))
        print(f"{totals}; {rate:.1f} a second  ", end=end, file=sys.stderr, flush=True)

    if earlier:
        print(f"Resuming after {earlier:,} contracts.", file=sys.stderr)
    for row in rows:
        _count(row, counts)
        if time.monotonic() - shown > interval:
            show(end)
            shown = time.monotonic()
    show("\n")

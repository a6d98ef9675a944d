"""Run a function over a stream of items on every core, and pick up where a killed run stopped."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import orjson

Item = TypeVar("Item")
Result = TypeVar("Result")
Row = dict[str, Any]

_QUEUED_PER_WORKER = 4


def map_parallel(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int | None = None
) -> Iterator[tuple[Item, Result]]:
    """Each item with its result, as they finish. Only a few items are in memory at a time."""
    jobs = jobs or os.cpu_count() or 1
    if jobs == 1:
        yield from ((item, function(item)) for item in items)
        return
    waiting = iter(items)
    running: dict[Future[Result], Item] = {}
    with ProcessPoolExecutor(jobs) as pool:
        while True:
            for item in islice(waiting, jobs * _QUEUED_PER_WORKER - len(running)):
                running[pool.submit(function, item)] = item
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()


def read_journal(journal: Path) -> Iterator[Row]:
    """The finished rows. A last line without its newline is still being written, or was cut by a kill."""
    if journal.exists():
        with journal.open("rb") as lines:
            yield from (orjson.loads(line) for line in lines if line.endswith(b"\n"))


def run_resumable(
    function: Callable[[Item], Row],
    items: Iterable[Item],
    key: Callable[[Item], str],
    journal: Path,
    jobs: int | None = None,
) -> Iterator[Row]:
    """Append `{"id": key(item), **function(item)}` to the journal for each item that it lacks."""
    done = {row["id"] for row in read_journal(journal)}
    journal.parent.mkdir(parents=True, exist_ok=True)
    with journal.open("a+b") as output:
        output.seek(0)
        output.truncate(sum(len(line) for line in output if line.endswith(b"\n")))
        for item, result in map_parallel(function, (i for i in items if key(i) not in done), jobs):
            row = {"id": key(item), **result}
            output.write(orjson.dumps(row) + b"\n")
            output.flush()
            yield row

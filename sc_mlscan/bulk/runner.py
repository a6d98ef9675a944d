"""Run a function over a stream of items on every core, and pick up where a killed run stopped."""

import multiprocessing
import os
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import orjson
from filelock import FileLock, Timeout

from sc_mlscan.bulk.tally import Tally
from sc_mlscan.errors import ScanError
from sc_mlscan.workers import follow_parent

Item = TypeVar("Item")
Result = TypeVar("Result")
Row = dict[str, Any]
Mapper = Callable[[Callable[[Item], Row], Iterable[Item]], Iterator[tuple[Item, Row]]]

QUEUED_PER_WORKER = 4


def map_parallel(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    on_crash: Callable[[Item], Result] | None = None,
) -> Iterator[tuple[Item, Result]]:
    """Each item with its result, as they finish. Only a few items are in memory at a time.

    `on_crash` gives the result of an item that kills its worker. Without it, a dead worker ends the run.
    """
    jobs = jobs or os.cpu_count() or 1
    if jobs == 1 and on_crash is None:
        yield from ((item, function(item)) for item in items)
        return
    waiting = iter(items)
    while suspects := (yield from _until_a_worker_dies(function, waiting, jobs)):
        if on_crash is None:
            raise ScanError("a worker process died, perhaps for lack of memory; run again to resume")
        # A pool cannot tell which item killed it, so each of them gets a turn alone.
        retries = iter(suspects)
        while culprits := (yield from _until_a_worker_dies(function, retries, jobs=1, queued=1)):
            yield culprits[0], on_crash(culprits[0])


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
    mapper: Mapper[Item] | None = None,
) -> Iterator[Row]:
    """Append `{"id": key(item), **function(item)}` to the journal for each item that it lacks."""
    mapper = mapper or partial(map_parallel, jobs=jobs)
    journal.parent.mkdir(parents=True, exist_ok=True)
    with _sole_writer(journal), closing(Tally()) as done, journal.open("a+b") as output:
        for row in read_journal(journal):
            done.add(row["id"])
        output.seek(0)
        output.truncate(sum(len(line) for line in output if line.endswith(b"\n")))
        for item, result in mapper(function, (item for item in items if not done[key(item)])):
            row = {"id": key(item), **result}
            output.write(orjson.dumps(row) + b"\n")
            output.flush()
            yield row


def _until_a_worker_dies(
    function: Callable[[Item], Result], waiting: Iterator[Item], jobs: int, queued: int = QUEUED_PER_WORKER
) -> Generator[tuple[Item, Result], None, list[Item]]:
    """Returns the items that were under way, or none if all went well."""
    running: dict[Future[Result], Item] = {}
    with _pool(jobs) as pool:
        while True:
            for item in islice(waiting, jobs * queued - len(running)):
                try:
                    running[pool.submit(function, item)] = item
                except BrokenExecutor:
                    return [*running.values(), item]
            if not running:
                return []
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                if isinstance(future.exception(), BrokenExecutor):
                    return list(running.values())
                yield running.pop(future), future.result()


@contextmanager
def _pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, initializer=follow_parent) as pool:
        try:
            yield pool
        except BaseException:  # Ctrl-C must not wait for the queue to empty
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


@contextmanager
def _sole_writer(journal: Path) -> Iterator[None]:
    try:
        lock = FileLock(journal.with_name(f".{journal.name}.lock")).acquire(timeout=2)
    except Timeout as error:
        raise ScanError(f"another run is writing {journal}") from error
    with lock:
        yield

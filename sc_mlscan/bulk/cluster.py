"""The same map as on local processes, on a Dask cluster."""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import count, islice
from typing import Any

from sc_mlscan.bulk.runner import QUEUED_PER_WORKER, Item, Result
from sc_mlscan.errors import ScanError, describe

_RESULTS_BETWEEN_HEADCOUNTS = 100


def map_on_cluster(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    address: str,
    on_crash: Callable[[Item], Result],
) -> Iterator[tuple[Item, Result]]:
    """Dask gives a dead worker's items to others; `on_crash` is for an item that keeps killing them."""
    try:
        from distributed import Client
    except ImportError as error:
        raise ScanError("--scheduler needs Dask: install sc-mlscan with its `dask` extra") from error
    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ScanError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        # Dask also blames the items that were only queued on those workers, so each gets a turn alone.
        for suspect in (yield from _map(client, function, iter(items))):
            if (yield from _map(client, function, iter([suspect]))):
                yield suspect, on_crash(suspect)


def _map(
    client: Any, function: Callable[[Item], Result], waiting: Iterator[Item]
) -> Generator[tuple[Item, Result], None, list[Item]]:
    """Returns the items that Dask gave up on."""
    from distributed import KilledWorker, as_completed

    running: dict[Any, Item] = {}
    finished, suspects = as_completed(loop=client.loop), []
    for turn in count():
        if turn % _RESULTS_BETWEEN_HEADCOUNTS == 0:  # workers come and go
            capacity = max(1, sum(client.nthreads().values())) * QUEUED_PER_WORKER
        for item in islice(waiting, max(capacity - len(running), 0)):
            future = client.submit(function, item, pure=False)
            running[future] = item
            finished.add(future)
        if not running:
            break
        future = next(finished)
        item = running.pop(future)
        try:
            result = future.result()
        except KilledWorker:
            suspects.append(item)
        except Exception as error:
            advice = "its workers need this release of sc-mlscan; run again to resume"
            raise ScanError(f"the Dask cluster failed ({describe(error)}): {advice}") from error
        else:
            yield item, result
    return suspects

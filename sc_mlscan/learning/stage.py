"""What the stages of `sc-mlscan-train` share."""

import gc
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

Item = TypeVar("Item")


def progress(items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
    """The items, with a bar on standard error. No thread draws it, so workers can fork safely."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), auto_refresh=False) as bar:
        task = bar.add_task(description, total=total)
        for count, item in enumerate(items):
            yield item
            bar.update(task, advance=1, refresh=count % 10 == 0)


def collect_garbage_rarely() -> None:
    """By default Python spends longer scanning a new AST for cycles than reading it."""
    gc.set_threshold(200_000)

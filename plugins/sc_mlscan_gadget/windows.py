"""Sliding windows over a gadget's tokens, so that no length is too long and nothing is cut off."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

WINDOW = 512
OVERLAP = 160
REPEATED_HEADER = 128


class Window(NamedTuple):
    tokens: NDArray[Any]
    sites: NDArray[Any]  # which of the gadget's sites this window scores
    positions: NDArray[Any]  # where they stand in `tokens`


def windows(tokens: NDArray[Any], header: int, sites: NDArray[Any]) -> Iterator[Window]:
    """The windows that score the sites at these token positions. Each begins with the header.

    A site in an overlap goes to the window that shows more around it: the other one may have cut
    off the very guard that makes it safe.
    """
    if len(tokens) <= WINDOW:
        if len(sites):
            yield Window(tokens, np.arange(len(sites)), sites)
        return
    header = min(header, REPEATED_HEADER)
    body = WINDOW - header
    last = len(tokens) - body
    starts = np.append(np.arange(header, last, body - OVERLAP), last)
    owners = np.searchsorted((starts[:-1] + body + starts[1:]) // 2, sites, side="right")
    order = np.argsort(owners, kind="stable")
    used, firsts = np.unique(owners[order], return_index=True)
    for start, owned in zip(starts[used], np.split(order, firsts)[1:], strict=True):
        shown = np.concatenate([tokens[:header], tokens[start : start + body]])
        yield Window(shown, owned, sites[owned] - (start - header))

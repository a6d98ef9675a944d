"""Split a flagged gadget again and again, down to the run of statements that still shows the bug."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from sc_mlscan_gadget.gadget import Gadget, Site


def excerpt(gadget: Gadget, run: range, site: Site) -> Gadget:
    """The header and these statements, with one site, which must stand in either."""
    edges = (*gadget.statements, len(gadget.words))
    header, start, stop = edges[0], edges[run.start], edges[run.stop]
    shift = start - header
    return Gadget(
        gadget.words[:header] + gadget.words[start:stop],
        tuple(edges[statement] - shift for statement in run),
        (site if site.word < header else site._replace(word=site.word - shift),),
    )


def narrow(gadget: Gadget, site: Site, shows: Callable[[Gadget], bool]) -> range:
    """The statements around `site` that `shows` needs: halve what follows it, then what precedes it.

    Only this site is asked about, because cutting a guard away makes innocent sites look faulty.
    """
    after = bisect_right(gadget.statements, site.word)
    stops = range(after, len(gadget.statements))
    stop = after + bisect_left(stops, True, key=lambda at: shows(excerpt(gadget, range(at), site)))
    starts = range(1, after if after else stop)
    start = bisect_left(starts, True, key=lambda at: not shows(excerpt(gadget, range(at, stop), site)))
    return range(start, stop)

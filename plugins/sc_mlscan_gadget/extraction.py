"""From a trace to a gadget."""

from collections.abc import Sequence
from typing import NamedTuple

from sc_mlscan.solidity.candidates import Candidate
from sc_mlscan.solidity.trace import STATEMENT, Event, Trace
from sc_mlscan_gadget.gadget import Gadget, Site
from sc_mlscan_gadget.marks import event_marks, header_marks

# A header is repeated in every window, so a long parameter list must not crowd the code out.
_LONGEST_SIGNATURE = 32


class Extract(NamedTuple):
    gadget: Gadget
    positions: dict[Event, int]  # each event's first word

    def events_in(self, statements: range) -> list[Event]:
        edges = (*self.gadget.statements, len(self.gadget.words))
        words = range(edges[statements.start], edges[statements.stop])
        return [event for event, word in self.positions.items() if word in words]


def extract(trace: Trace, candidates: Sequence[Candidate]) -> Extract:
    """The gadget's sites are in the order of `candidates`."""
    words = ["<entry>", *header_marks(trace), *trace.header[:_LONGEST_SIGNATURE]]
    positions: dict[Event, int] = {trace.entry: 0}
    starts = [len(words)]
    for item in trace.body:
        if isinstance(item, str):
            words.append(item)
            if item == STATEMENT:
                starts.append(len(words))
        else:
            positions[item] = len(words)
            words += event_marks(trace, item)
    statements = tuple(start for start in starts if start < len(words))
    sites = tuple(Site(positions[event], bug_class) for bug_class, event in candidates)
    return Extract(Gadget(tuple(words), statements, sites), positions)

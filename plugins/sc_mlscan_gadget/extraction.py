"""From a trace to a gadget."""

from collections.abc import Sequence

from sc_mlscan.solidity.candidates import Candidate
from sc_mlscan.solidity.trace import STATEMENT, Event, Trace
from sc_mlscan_gadget.gadget import Gadget, Site
from sc_mlscan_gadget.marks import event_marks, header_marks

# A header is repeated in every window, so a long parameter list must not crowd the code out.
_LONGEST_SIGNATURE = 32


def build_gadget(trace: Trace, candidates: Sequence[Candidate]) -> Gadget:
    """The gadget's sites are in the order of `candidates`."""
    words = ["<entry>", *header_marks(trace), *trace.header[:_LONGEST_SIGNATURE]]
    positions: dict[Event, int] = {trace.entry: 0}
    statements = [len(words)]
    for item in trace.body:
        if isinstance(item, str):
            words.append(item)
            if item == STATEMENT:
                statements.append(len(words))
            continue
        positions[item] = len(words)
        words += event_marks(item)
    sites = tuple(Site(positions[event], bug_class) for bug_class, event in candidates)
    return Gadget(tuple(words), tuple(start for start in statements if start < len(words)), sites)

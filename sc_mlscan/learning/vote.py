"""What an annotator says about one class in one place. To abstain is to cast no vote."""

from dataclasses import dataclass

from sc_mlscan.bug_class import BugClass


@dataclass(frozen=True)
class Vote:
    """A vote on `function`, else on the function that holds `lines`, else on the whole entry.

    Slither's silence on an entry that it analysed is one negative vote on the whole entry for each
    class that it can detect; a vote on a function overrides it.
    """

    entry: str  # the corpus entry's id
    annotator: str
    bug_class: BugClass
    vulnerable: bool
    source: str | None = None  # the source unit's name
    function: int | None = None  # the byte offset where the function or modifier starts
    lines: tuple[int, ...] = ()  # where the fault is
    pair: str | None = None  # shared by the two sides of a minimal pair
    kind: str | None = None  # the edit, rule or check behind the vote

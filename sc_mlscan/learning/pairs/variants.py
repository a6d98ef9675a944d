"""Making and compiling the edited copies of one contract, and the votes on them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sc_mlscan.bulk.runner import Row
from sc_mlscan.learning.compilers import Rejected, compile_asts
from sc_mlscan.learning.corpus import Corpus, Entry
from sc_mlscan.learning.pairs.edit import Change, apply, marked, moved
from sc_mlscan.learning.pairs.proposals import Proposal, Side
from sc_mlscan.learning.vote import Vote

_ATTEMPTS = 3
# Any more broken functions are shared between two copies, so that each keeps most of its guards.
_MOST_BROKEN_IN_ONE = 7


class _Use(NamedTuple):
    """One side of one pair, in one copy."""

    proposal: Proposal
    is_broken: bool

    @property
    def side(self) -> Side:
        return self.proposal.broken if self.is_broken else self.proposal.sound


class _Copy:
    def __init__(self, sources: Mapping[str, str], uses: Sequence[_Use]) -> None:
        self.uses = uses
        self.is_edited = any(use.side.changes for use in uses)
        self._changes: dict[str, list[Change]] = {name: [] for name in sources}
        for use in uses if self.is_edited else ():
            self._changes[use.proposal.source] += [*use.side.changes, *use.side.harmless]
        self._contents = {name: apply(text.encode(), self._changes[name]) for name, text in sources.items()}
        self.sources = {name: content.decode() for name, content in self._contents.items()}

    def blamed(self, errors: Sequence[Mapping[str, Any]]) -> list[Proposal]:
        """The edits whose functions hold a compiler error."""
        places = [error["sourceLocation"] for error in errors if "sourceLocation" in error]
        return [
            proposal
            for proposal, _ in self.uses
            for start, end in [[moved(at, self._changes[proposal.source]) for at in proposal.function]]
            if any(place["file"] == proposal.source and start <= place["start"] < end for place in places)
        ]

    def votes(self, entry_id: str, parent_id: str) -> Iterator[Vote]:
        for use in self.uses:
            proposal, changes = use.proposal, self._changes[use.proposal.source]
            fault = marked(use.side.changes, changes) or moved(proposal.fault, changes)
            yield Vote(
                entry_id,
                "pair",
                proposal.bug_class,
                use.is_broken,
                proposal.source,
                moved(proposal.function[0], changes),
                (len(self._contents[proposal.source][: fault + 1].splitlines()),),
                f"{parent_id}:{proposal.source}:{proposal.function[0]}",
                proposal.kind,
            )


def _layout(proposals: Sequence[Proposal]) -> list[list[_Use]]:
    """Each function is broken in one copy and sound in the other."""
    if copies_needed(proposals) == 1:
        first = [_Use(each, bool(each.broken.changes)) for each in proposals]
    else:
        by_class = sorted(proposals, key=lambda each: each.bug_class)
        first = [_Use(each, index % 2 == 0) for index, each in enumerate(by_class)]
    return [first, [_Use(proposal, not is_broken) for proposal, is_broken in first]]


def copies_needed(proposals: Sequence[Proposal]) -> int:
    """One, where the contract as it was written can be a side of every pair."""
    both_edited = any(each.broken.changes and each.sound.changes for each in proposals)
    return 2 if both_edited or len(proposals) > _MOST_BROKEN_IN_ONE else 1


def make_variants(corpus: Corpus, task: tuple[Entry, Sequence[Proposal]]) -> Row:
    """Edits that do not compile are dropped, and the rest tried again."""
    parent, proposals = task
    sources = corpus.sources(parent.id)
    dropped: list[tuple[str, str]] = []
    for _ in range(_ATTEMPTS):
        copies = [_Copy(sources, uses) for uses in _layout(proposals)]
        asts = {}
        try:
            for copy in copies:
                if copy.is_edited:
                    asts[copy] = compile_asts(copy.sources, parent.solc)
        except Rejected as rejection:
            blamed = copy.blamed(rejection.errors) or proposals
            dropped += ((each.kind, str(rejection)) for each in blamed)
            proposals = [each for each in proposals if each not in blamed]
            continue
        variants, votes = [], list[Vote]()
        for number, copy in enumerate(copies, 1):
            entry_id = f"{parent.id}#{number}" if copy.is_edited else parent.id
            votes += copy.votes(entry_id, parent.id)
            if copy.is_edited:
                corpus.store_sources(entry_id, copy.sources)
                corpus.store_asts(entry_id, asts[copy])
                variants.append(_variant(parent, entry_id, copy.uses))
        return {"variants": variants, "votes": votes, "dropped": dropped}
    return {"variants": [], "votes": [], "dropped": dropped}


def _variant(parent: Entry, entry_id: str, uses: Sequence[_Use]) -> Entry:
    edits = [
        {
            "function": proposal.name,
            "bug_class": proposal.bug_class,
            "kind": proposal.kind,
            "broken": is_broken,
        }
        for proposal, is_broken in uses
    ]
    return replace(parent, id=entry_id, has_deployed=False, bugs=[], parent=parent.id, edits=edits)

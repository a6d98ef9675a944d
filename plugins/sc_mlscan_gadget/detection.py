"""From a compilation to findings: trace, score, and place each flagged site in its function."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sc_mlscan.bug_class import BugClass
from sc_mlscan.detector import Context, Detector
from sc_mlscan.finding import Assessment, Element, Finding
from sc_mlscan.learning.bundle import read_card
from sc_mlscan.solidity.ast import Node, Span
from sc_mlscan.solidity.candidates import Candidate, candidates, fault_frame
from sc_mlscan.solidity.contracts import trace_compilation
from sc_mlscan.solidity.elements import Elements, ml_finding
from sc_mlscan.solidity.trace import Call, Event, Frame, Trace
from sc_mlscan_gadget.extraction import Extract, extract
from sc_mlscan_gadget.gadget import Site
from sc_mlscan_gadget.model import KIND, SHIPPED, GadgetModel

_MOST_EVIDENCE = 4


@cache
def load_model(folders: tuple[Path, ...]) -> GadgetModel:
    return GadgetModel(next((folder for folder in folders if read_card(folder).kind == KIND), SHIPPED))


class _Hit(NamedTuple):
    probability: float
    trace: Trace
    candidate: Candidate
    frame: Frame
    extract: Extract
    site: Site


class Scored:
    """Every site of one compilation with its probability."""

    def __init__(self, context: Context) -> None:
        self._sources = context.compilation.sources
        self._elements = Elements(context.compilation)
        self._model = load_model(context.model_folders)
        self._reached: dict[Span, None] = {}
        self._hits: dict[BugClass, list[_Hit]] = defaultdict(list)
        pending = []
        for trace in trace_compilation(context.compilation):
            self._reached.update(dict.fromkeys(filter(self._is_reported, trace.reached)))
            frames = {
                candidate: frame
                for candidate in candidates(trace)
                if (frame := self._place(trace, candidate))
            }
            if frames:
                pending.append((trace, frames, extract(trace, list(frames))))
        scores = self._model.score([extracted.gadget for _, _, extracted in pending])
        for (trace, frames, extracted), score in zip(pending, scores, strict=True):
            for (candidate, frame), site in zip(frames.items(), extracted.gadget.sites, strict=True):
                hit = _Hit(score.sites[site], trace, candidate, frame, extracted, site)
                self._hits[candidate.bug_class].append(hit)

    def outcomes(self, detector: Detector, bug_class: BugClass) -> Iterator[Finding | Assessment]:
        threshold = self._model.card.thresholds[bug_class]
        likeliest = dict.fromkeys(self._reached, 0.0)
        flagged: dict[Span, list[_Hit]] = defaultdict(list)
        for hit in sorted(self._hits[bug_class], key=lambda hit: -hit.probability):
            if hit.probability >= threshold:
                flagged[hit.frame.function].append(hit)
            for function in {frame.function for frame in hit.candidate.event.frames} & likeliest.keys():
                likeliest[function] = max(likeliest[function], hit.probability)
        for function, probability in likeliest.items():
            yield Assessment(
                self._elements.location(function), bug_class, probability, probability < threshold
            )
        for function, hits in flagged.items():
            entry_points = map(self._function, sorted({hit.trace.function for hit in hits}))
            evidence = map(self._elements.statement, self._evidence(hits))
            yield ml_finding(detector, self._function(function), hits[0].probability, evidence, entry_points)

    def _place(self, trace: Trace, candidate: Candidate) -> Frame | None:
        frame = fault_frame(candidate, lambda frame: self._is_reported(frame.function))
        if frame or candidate != (BugClass.ACCESS_CONTROL, trace.entry):
            return frame
        # A dependency leaves its guard to a hook such as `_authorizeUpgrade`, which the user left empty.
        hooks = (place for place in trace.reached if self._is_reported(place) and self._is_empty(place))
        return next((Frame(place, place, False) for place in hooks), None)

    def _evidence(self, hits: list[_Hit]) -> list[Span]:
        """The flagged statements, then the effects in the smallest block that the model still flags."""
        best = hits[0]
        block = best.extract.events_in(self._model.narrow(best.extract.gadget, best.site))
        statements = [hit.frame.statement for hit in hits] + [
            frame.statement
            for event in _supporting(best, block)
            for frame in event.frames
            if frame.function == best.frame.function
        ]
        distinct = [each for each in dict.fromkeys(statements) if each != best.frame.function]
        return sorted(distinct[:_MOST_EVIDENCE])

    def _is_reported(self, place: Span) -> bool:
        return self._sources[place.file].reported

    def _is_empty(self, place: Span) -> bool:
        node = self._node(place)
        return not (node["body"]["statements"] or node.get("modifiers"))

    def _function(self, place: Span) -> Element:
        return self._elements.function(self._node(place))

    def _node(self, place: Span) -> Node:
        node = self._elements.holder(place.file, place.start)
        assert node is not None
        return node


def _supporting(hit: _Hit, block: list[Event]) -> list[Event]:
    """What a reader needs beside the site: the late writes, or what an open function lets anyone do."""
    event = hit.candidate.event
    if hit.candidate.bug_class == BugClass.REENTRANCY and isinstance(event, Call):
        late = [write for write in event.late_writes if write.variable in event.stale] or event.late_writes
        return [write for write in late if write in block] or [*late[:1]]
    if event is hit.trace.entry:
        effects = hit.trace.effects
        return [effect for effect in effects if effect in block] or [*effects[:1]]
    return []

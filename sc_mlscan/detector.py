"""The base class of every check, and what a check is given."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from pathlib import Path
from typing import Any, ClassVar, TypeVar, cast

from sc_mlscan.bug_class import BugClass
from sc_mlscan.compilation import BytecodeFile, Compilation
from sc_mlscan.finding import Assessment, Confidence, Element, Finding, Gap, Impact

T = TypeVar("T")

Outcome = Finding | Assessment | Gap


class Needs(Flag):
    """What a check can read. It runs on each input that it names."""

    AST = auto()  # a Compilation, as soon as its ASTs exist
    RUNTIME_CODE = auto()  # a Compilation with `runtime_codes`, which takes the compiler much longer
    BYTECODE_FILE = auto()


@dataclass(frozen=True)
class Context:
    """One input, shared by the checks of one plugin."""

    target: Compilation | BytecodeFile
    checks: frozenset[str] = frozenset()  # the plugin's checks that run on this input
    model_folders: tuple[Path, ...] = ()  # every `--model DIR`, whichever plugin it is for
    _shared: dict[Callable[..., Any], Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def compilation(self) -> Compilation:
        if not isinstance(self.target, Compilation):
            raise TypeError("a bytecode file has no compilation")
        return self.target

    def shared(self, compute: Callable[["Context"], T]) -> T:
        """Call `compute(self)` once, however many checks ask. A failure is not retried either."""
        if compute not in self._shared:
            try:
                self._shared[compute] = compute(self)
            except Exception as error:
                self._shared[compute] = error
        result = self._shared[compute]
        if isinstance(result, Exception):
            raise result
        return cast(T, result)


class Detector(ABC):
    """One check. The reports, `--explain` and the docs are all written from its metadata."""

    check: ClassVar[str]
    title: ClassVar[str]
    impact: ClassVar[Impact]
    confidence: ClassVar[Confidence]
    help: ClassVar[str]  # one line
    description: ClassVar[str]
    recommendation: ClassVar[str]
    before: ClassVar[str] = ""  # Solidity that has the fault
    after: ClassVar[str] = ""  # the same, repaired
    reference: ClassVar[str] = ""  # a URL
    bug_class: ClassVar[BugClass | None] = None
    needs: ClassVar[Needs] = Needs.AST

    @classmethod  # noqa: B027
    def warm_up(cls, model_folders: Sequence[Path]) -> None:
        """Import and load slow things. A scan calls this while the compiler works; nothing may rely on it."""

    @abstractmethod
    def detect(self, context: Context) -> Iterable[Outcome]:
        """Yield a Gap for a part that was skipped; raise ScanError when nothing can be done."""

    def finding(
        self, *parts: str | Element, identity: str | None = None, probability: float | None = None
    ) -> Finding:
        """Join text and elements into a finding, as Slither's `generate_result` does.

        The id is a hash of the check and `identity`, which defaults to the description.
        """
        elements = tuple(part for part in parts if isinstance(part, Element))
        description = "".join(p if isinstance(p, str) else f"{p.label} ({p.location})" for p in parts)
        return Finding(
            check=self.check,
            impact=self.impact,
            confidence=self.confidence,
            id=hashlib.sha3_256(
                f"{self.check} {identity or description}".encode(errors="replace")
            ).hexdigest(),
            description=description,
            markdown="".join(p if isinstance(p, str) else f"[{p.label}]({p.location.link})" for p in parts),
            first_markdown_element=elements[0].location.link if elements else "",
            elements=elements,
            reference=self.reference,
            bug_class=self.bug_class,
            # Rounded so that the last bits of a float, which differ between CPUs, never change a report.
            probability=None if probability is None else round(float(probability), 3),
        )

"""What a scan finds, and what it could not do."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sc_mlscan.bug_class import BugClass

if TYPE_CHECKING:
    from sc_mlscan.detector import Detector


class Impact(StrEnum):
    HIGH = "High"
    MEDIUM = "Medium"
    LOW = "Low"
    INFORMATIONAL = "Informational"
    OPTIMIZATION = "Optimization"

    @property
    def rank(self) -> int:
        """0 is the worst, as in Slither."""
        return list(Impact).index(self)


class Confidence(StrEnum):
    HIGH = "High"
    MEDIUM = "Medium"
    LOW = "Low"

    @property
    def rank(self) -> int:
        return list(Confidence).index(self)


def relative_name(path: Path) -> str:
    """How reports name a file: relative to the working directory."""
    return Path(os.path.relpath(path)).as_posix()


@dataclass(frozen=True)
class Location:
    """Slither's source mapping. Offsets and columns count bytes; bare bytecode has no lines."""

    start: int
    length: int
    filename_relative: str
    filename_absolute: str
    filename_short: str
    is_dependency: bool = False
    lines: tuple[int, ...] = ()
    starting_column: int = 0
    ending_column: int = 0

    def __str__(self) -> str:
        if self.lines:
            return f"{self.filename_short}#{self._line_range()}"
        if self.length:
            return f"{self.filename_short}, bytes {self.start}-{self.start + self.length - 1}"
        return self.filename_short

    @property
    def link(self) -> str:
        return f"{self.filename_relative}#{self._line_range('L')}" if self.lines else self.filename_relative

    def _line_range(self, prefix: str = "") -> str:
        return "-".join(f"{prefix}{line}" for line in sorted({self.lines[0], self.lines[-1]}))


@dataclass(frozen=True)
class Element:
    """A piece of code that a finding names. As in Slither, a modifier's type is `function`."""

    type: str  # function, node, contract, variable, pragma, ...
    name: str
    location: Location
    parent: "Element | None" = None
    type_specific_fields: Mapping[str, Any] = field(default_factory=dict, hash=False)  # but for `parent`
    additional_fields: Mapping[str, Any] = field(default_factory=dict, hash=False)

    @property
    def label(self) -> str:
        """`Vault.withdraw(uint256)` for a function, the name for anything else."""
        signature = self.type_specific_fields.get("signature")
        if signature is None:
            return self.name
        return f"{self.parent.name}.{signature}" if self.parent else str(signature)


@dataclass(frozen=True)
class Finding:
    check: str
    impact: Impact
    confidence: Confidence
    id: str
    description: str
    markdown: str
    first_markdown_element: str
    elements: tuple[Element, ...]
    reference: str = ""
    additional_fields: Mapping[str, Any] = field(default_factory=dict, hash=False)
    bug_class: BugClass | None = None
    probability: float | None = None  # a model's own score, or the Assessment of a rule's finding
    rejected: bool = False  # a rule's finding that every model scored under its threshold

    @property
    def function(self) -> Element | None:
        """The function or modifier that holds the fault."""
        for element in self.elements:
            for candidate in (element, element.parent):
                if candidate and candidate.type == "function":
                    return candidate
        return None

    @property
    def location(self) -> Location | None:
        return self.elements[0].location if self.elements else None


@dataclass(frozen=True)
class Assessment:
    """A model's probability for one class in one function, which other detectors' findings there carry."""

    function: Location
    bug_class: BugClass
    probability: float
    rejected: bool  # under the model's threshold


@dataclass(frozen=True)
class Gap:
    """Something that the scan could not do. `origin` and `path` name it; the message may change."""

    origin: str  # a plugin's name, or a stage such as "compiler"
    message: str
    path: str = ""  # as `relative_name` gives it; empty when the gap is not about one file
    acknowledged: bool = False  # by a baseline: still printed, but the scan does not fail


@dataclass(frozen=True)
class ScanResult:
    findings: tuple[Finding, ...] = ()  # worst first
    gaps: tuple[Gap, ...] = ()
    files: tuple[str, ...] = ()  # the files that the report covers, as `relative_name` gives them
    detectors: Mapping[str, "type[Detector]"] = field(default_factory=dict)  # by check name
    sources: Mapping[str, bytes] = field(default_factory=dict)  # Solidity text by `filename_absolute`
    suppressed: Mapping[str, int] = field(default_factory=dict)  # findings left out, by cause
    left_out: int = 0  # tests and scripts that were not scanned

    @property
    def complete(self) -> bool:
        return all(gap.acknowledged for gap in self.gaps)

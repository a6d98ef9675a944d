"""What the reports for people share: one entry for each function and class, with the noise folded."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from sc_mlscan.finding import Element, Finding, Gap, Impact, ScanResult


@dataclass(frozen=True)
class Entry:
    findings: tuple[Finding, ...]  # worst first, then the one that names the most code
    title: str
    fix: str

    @property
    def lead(self) -> Finding:
        return self.findings[0]

    @property
    def subject(self) -> Element | None:
        return self.lead.function or next(iter(self.lead.elements), None)

    @property
    def file(self) -> str:
        return self.subject.location.filename_relative if self.subject else ""

    @property
    def checks(self) -> list[str]:
        return sorted({finding.check for finding in self.findings})

    @property
    def probability(self) -> float | None:
        return max((f.probability for f in self.findings if f.probability is not None), default=None)

    @property
    def rejected(self) -> bool:
        return all(finding.rejected for finding in self.findings)

    @property
    def verdict(self) -> str:
        """Who found it, and what the model makes of it."""
        *others, last = self.checks
        text = f"{', '.join(others)} and {last} agree" if others else f"found by {last}"
        if self.probability is None:
            return text
        return f"probability {self.probability:.2f}{' (the model disagrees)' * self.rejected}; {text}"

    def distinct_findings(self) -> Iterator[Finding]:
        """The findings worth spelling out: each one names a line that those before it do not."""
        named: set[tuple[str, int]] = set()
        for finding in self.findings:
            places = [element.location for element in finding.elements]
            lines = {(place.filename_absolute, line) for place in places for line in place.lines[:1]}
            if finding is self.lead or lines - named:
                yield finding
            named |= lines


@dataclass(frozen=True)
class Overview:
    result: ScanResult
    entries: list[Entry]  # those to show, worst first
    folded: Counter[str]  # the others, by cause

    def by_file(self) -> dict[str, list[Entry]]:
        """The file with the worst entry comes first."""
        files = defaultdict(list)
        for entry in self.entries:
            files[entry.file].append(entry)
        return files

    @property
    def headline(self) -> str:
        files = counted(len(self.result.files), "file")
        impacts = Counter(entry.lead.impact for entry in self.entries)
        if impacts:
            counts = ", ".join(f"{count} {impact.lower()}" for impact, count in impacts.items())
            return f"{counted(len(self.entries), 'finding')} in {files}: {counts}."
        if not self.result.files:
            return "No files were scanned."
        scope = f"what could be scanned of {files}" if self.result.gaps else files
        return f"No findings{' to show' * bool(self.folded or self.result.suppressed)} in {scope}."

    @property
    def notes(self) -> list[str]:
        """What the report leaves out."""
        notes = []
        if self.folded:
            counts = ", ".join(f"{count} {cause}" for cause, count in self.folded.items())
            notes.append(f"Folded: {counts}. --show-all lists them.")
        if self.result.suppressed:
            counts = ", ".join(f"{count} by {cause}" for cause, count in self.result.suppressed.items())
            notes.append(f"Suppressed: {counts}.")
        if self.result.left_out:
            notes.append(
                f"Left out: {counted(self.result.left_out, 'test or script file')}; name one to scan it."
            )
        return notes

    @property
    def gap_heading(self) -> str:
        if self.result.complete:
            return "Not scanned, as the baseline acknowledges"
        return "The scan is incomplete"


def overview(result: ScanResult, show_all: bool) -> Overview:
    groups: dict[Hashable, list[Finding]] = defaultdict(list)
    for number, finding in enumerate(result.findings):
        function = finding.function
        if function and finding.bug_class:
            place = function.location
            # In bare bytecode, functions may start at the same byte.
            groups[
                place.filename_absolute, place.start, place.lines[:1] or function.name, finding.bug_class
            ].append(finding)
        else:
            groups[number].append(finding)
    entries, folded = [], Counter[str]()
    for entry in (_entry(group, result) for group in groups.values()):  # in the order of the findings
        if not show_all and (cause := _cause_to_fold(entry)):
            folded[cause] += 1
        else:
            entries.append(entry)
    return Overview(result, entries, folded)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def gap_text(gap: Gap) -> str:
    place = "" if gap.message.startswith(gap.path) else f"{gap.path}: "
    return f"{gap.origin}{' (acknowledged)' * gap.acknowledged}: {place}{gap.message}"


def plain_prose(markdown: str) -> str:
    """Slither's recommendations are Markdown: keep the text of links and code, and join the lines."""
    return " ".join(re.sub(r"\[([^][]+)]\(http[^()\s]*\)", r"\1", markdown).replace("`", "").split())


def _entry(findings: list[Finding], result: ScanResult) -> Entry:
    findings.sort(key=lambda finding: (finding.impact.rank, -len(finding.elements), finding.check))
    detector = result.detectors.get(findings[0].check)
    if detector is None:  # from a merged report, by a Slither plugin that is not installed here
        return Entry(tuple(findings), findings[0].check, "")
    return Entry(tuple(findings), detector.title, plain_prose(detector.recommendation))


def _cause_to_fold(entry: Entry) -> str | None:
    impact = entry.lead.impact
    if impact.rank > Impact.LOW.rank:
        return impact.lower()
    return "low that the model rejects" if impact is Impact.LOW and entry.rejected else None

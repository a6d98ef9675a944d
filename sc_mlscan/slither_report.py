"""`--slither-json`: findings from a report that Slither already wrote."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from sc_mlscan.detection import Outcomes
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import Element, Finding, relative_name
from sc_mlscan.selection import Checks
from sc_mlscan.slither_schema import finding_from_json
from sc_mlscan.suppress.config import read_json


def read_slither_report(path: Path) -> list[Finding]:
    report = read_json(path, dict)
    try:
        if not report["success"]:
            raise ScanError(f"{path} records a failed run of Slither: {str(report.get('error'))[:200]}")
        # --warn-unused-ignores adds a note that has no id and is not a finding.
        rows = [row for row in report["results"].get("detectors", ()) if "unused_ignores" not in row]
        return [finding_from_json(row) for row in rows]
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise ScanError(f"{path} is not a report in Slither's JSON schema ({error!r})") from error


def merge_slither_report(
    report: Sequence[Finding], outcomes: Outcomes, checks: Checks, reported: Collection[Path]
) -> int:
    """Add the report's findings to `outcomes`. Returns how many lie wholly outside the reported files."""
    running = {detector.check for detectors in checks.plugins.values() for detector in detectors}
    files = {path.as_posix(): path for path in reported} | {relative_name(path): path for path in reported}
    outside = 0
    for finding in report:
        detector = checks.by_name.get(finding.check)
        is_excluded = not detector and (checks.only_named or finding.check in checks.installed)
        if is_excluded or finding.check in running:
            continue
        elements = tuple(_anchored(element, files) for element in finding.elements)
        if elements and all(element.location.is_dependency for element in elements):
            outside += 1
        else:
            outcomes.findings.append(
                replace(finding, elements=elements, bug_class=detector.bug_class if detector else None)
            )
    return outside


def _anchored(element: Element, files: dict[str, Path]) -> Element:
    """The report may come from another machine or folder, so that only one of its two paths holds here."""
    where = element.location
    if path := files.get(where.filename_absolute) or files.get(where.filename_relative):
        where = replace(where, filename_absolute=path.as_posix(), filename_relative=relative_name(path))
    parent = element.parent and _anchored(element.parent, files)
    return replace(element, location=replace(where, is_dependency=path is None), parent=parent)

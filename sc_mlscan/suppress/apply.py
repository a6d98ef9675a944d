"""Take suppressed findings out of a result, and count them."""

import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from sc_mlscan.errors import ScanError
from sc_mlscan.finding import Finding, ScanResult
from sc_mlscan.suppress.baseline import Baseline
from sc_mlscan.suppress.comments import DisableComments
from sc_mlscan.suppress.config import Config, path_patterns, read_json

Test = Callable[[Finding], bool]


def suppress(result: ScanResult, config: Config, filter_paths: str | None = None) -> ScanResult:
    """Apply path filters, comments and the triage database. `filter_paths` overrides the configuration's."""
    if filter_paths is None:
        filtered = _matching(config.filter_paths, config.folder)
    else:
        filtered = _matching(path_patterns(filter_paths, "--filter-paths"), Path())
    result = _without(result, "path filters", filtered)
    if config.include_paths:
        included = _matching(config.include_paths, config.folder)
        result = _without(result, "path filters", lambda finding: not included(finding))
    result = _without(result, "comments", _disabled_in(result))
    if config.triage_database.is_file():
        result = _without(result, config.triage_database.name, _triaged_in(config.triage_database))
    return result


def apply_baseline(result: ScanResult, baseline: Baseline) -> ScanResult:
    gaps = tuple(replace(gap, acknowledged=baseline.acknowledges(gap)) for gap in result.gaps)
    return _without(replace(result, gaps=gaps), "the baseline", baseline.accept)


def _without(result: ScanResult, cause: str, suppressed: Test) -> ScanResult:
    kept = tuple(finding for finding in result.findings if not suppressed(finding))
    counts = Counter(result.suppressed) + Counter({cause: len(result.findings) - len(kept)})
    return replace(result, findings=kept, suppressed=counts)


def _matching(patterns: Sequence[re.Pattern[str]], folder: Path) -> Test:
    """Whether a finding's file matches. What lies above `folder` counts only if a pattern spells it out.

    Otherwise `test` would hide every finding of a project that was checked out under /home/tester.
    """

    @cache
    def matches(file: str) -> bool:
        name = Path(os.path.relpath(file, folder)).as_posix()
        return any(
            pattern.search(name)
            or pattern.search(f"./{name}")
            or (pattern.pattern.startswith(folder.absolute().as_posix()) and pattern.match(file))
            for pattern in patterns
        )

    return lambda finding: bool(
        finding.location and (file := finding.location.filename_absolute) and matches(file)
    )


def _disabled_in(result: ScanResult) -> Test:
    @cache
    def comments(file: str) -> DisableComments:
        return DisableComments(result.sources.get(file, b""))

    def disabled(finding: Finding) -> bool:
        places = (element.location for element in finding.elements if element.location.lines)
        return any(
            comments(p.filename_absolute).disable(finding.check, p.lines[0], p.lines[-1]) for p in places
        )

    return disabled


def _triaged_in(database: Path) -> Test:
    """As in Slither, by id or description; but one id may stand for findings in two files."""
    try:
        rows = read_json(database, list)
        descriptions = {row.get("description") for row in rows}
        ids = {(row.get("id"), row.get("first_markdown_element", "").partition("#")[0]) for row in rows}
    except (AttributeError, TypeError) as error:
        raise ScanError(f"{database} must be a list of findings in Slither's JSON schema") from error

    def triaged(finding: Finding) -> bool:
        file = finding.first_markdown_element.partition("#")[0]
        return finding.description in descriptions or not ids.isdisjoint(
            {(finding.id, file), (finding.id, "")}
        )

    return triaged

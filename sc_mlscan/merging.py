"""From every plugin's outcomes to one ranked list of findings."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from sc_mlscan.bug_class import BugClass
from sc_mlscan.detection import Outcomes
from sc_mlscan.finding import Assessment, Finding


def merge(outcomes: Outcomes, background: Collection[str] = ()) -> tuple[Finding, ...]:
    """The findings that touch a reported file, each once, with the models' probabilities, worst first.

    `background` has the absolute names of files that plugins took as reported, but that are not.
    """
    assessments: dict[tuple[str, int, BugClass], list[Assessment]] = {}
    for each in outcomes.assessments:
        assessments.setdefault(
            (each.function.filename_absolute, each.function.start, each.bug_class), []
        ).append(each)

    def assessed(finding: Finding) -> Finding:
        if finding.probability is not None or not finding.bug_class or not (function := finding.function):
            return finding
        where = function.location
        if not (views := assessments.get((where.filename_absolute, where.start, finding.bug_class))):
            return finding
        probability = round(float(max(view.probability for view in views)), 3)
        return replace(finding, probability=probability, rejected=all(view.rejected for view in views))

    ranked = sorted(
        (assessed(each) for each in outcomes.findings if _is_reported(each, background)), key=_rank
    )
    return tuple(_distinct(ranked))


def _is_reported(finding: Finding, background: Collection[str]) -> bool:
    places = [element.location for element in finding.elements]
    return not places or not all(
        each.is_dependency or each.filename_absolute in background for each in places
    )


def _rank(finding: Finding) -> tuple[object, ...]:
    """Within an impact: what a model believes, then what no model scored, then what the models reject."""
    where = finding.location
    return (
        finding.impact.rank,
        finding.rejected,
        -(finding.probability or 0),
        finding.confidence.rank,
        (where.filename_relative, where.start) if where else ("", 0),
        finding.check,
        finding.id,
        finding.description,
    )


def _distinct(findings: Iterable[Finding]) -> Iterable[Finding]:
    """A file that two compilers built is analysed twice. Slither's ids alone collide across files."""
    first: dict[tuple[str, str, str], Finding] = {}
    for finding in findings:
        file = finding.location.filename_absolute if finding.location else ""
        first.setdefault((finding.check, finding.id, file), finding)
    return first.values()

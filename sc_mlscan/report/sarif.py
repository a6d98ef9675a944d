"""`--sarif`: SARIF 2.1.0 with Slither's rule ids and severities, for GitHub code scanning."""

import json
from collections import Counter
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from sc_mlscan.detector import Detector
from sc_mlscan.finding import Confidence, Element, Finding, Impact, ScanResult
from sc_mlscan.report.entries import gap_text, plain_prose
from sc_mlscan.report.markdown import description_lines, file_uri
from sc_mlscan.suppress.identity import fingerprint

Json = dict[str, Any]

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {Impact.HIGH: "error", Impact.MEDIUM: "warning"}
_SEVERITIES = {Impact.HIGH: "8.0", Impact.MEDIUM: "4.0", Impact.LOW: "3.0"}
_PRECISIONS = {Confidence.HIGH: "very-high", Confidence.MEDIUM: "high", Confidence.LOW: "medium"}
_MOST_RELATED = 100  # GitHub shows no more, and refuses ten times as many


def render(result: ScanResult, show_all: bool) -> str:
    rules = {_rule_id(f): _rule(f, result.detectors.get(f.check)) for f in result.findings}
    results, seen = [], Counter[str]()
    for finding in result.findings:
        digest = fingerprint(finding)
        seen[digest] += 1
        results.append(_result(finding, f"{digest}:{seen[digest]}", result))
    notifications = [
        {"level": "warning" if gap.acknowledged else "error", "message": {"text": _literal(gap_text(gap))}}
        for gap in result.gaps
    ]
    run = {
        "tool": {
            "driver": {"name": "sc-mlscan", "version": version("sc-mlscan"), "rules": list(rules.values())}
        },
        "invocations": [
            {"executionSuccessful": result.complete, "toolExecutionNotifications": notifications}
        ],
        "results": results,
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _rule_id(finding: Finding) -> str:
    return f"{finding.impact.rank}-{finding.confidence.rank}-{finding.check}"


def _rule(finding: Finding, detector: type[Detector] | None) -> Json:
    title, summary, fix = (
        (detector.title, detector.description, detector.recommendation) if detector else [finding.check] * 3
    )
    rule = {
        "id": _rule_id(finding),
        "name": finding.check,
        "shortDescription": {"text": _literal(title)},
        "fullDescription": {"text": _literal(plain_prose(summary)[:1000])},  # GitHub allows 1,024 characters
        "help": {"text": _literal(plain_prose(fix)), "markdown": _braces(f"{summary}\n\n**Fix:** {fix}")},
        "defaultConfiguration": {"level": _LEVELS.get(finding.impact, "note")},
        "properties": {
            "precision": _PRECISIONS[finding.confidence],
            "security-severity": _SEVERITIES.get(finding.impact, "0.0"),
            "tags": ["security"] * (finding.impact in _SEVERITIES) + [*filter(None, [finding.bug_class])],
        },
    }
    return rule | ({"helpUri": finding.reference} if finding.reference else {})


def _result(finding: Finding, stable_id: str, scan: ScanResult) -> Json:
    places = [_location(element) for element in finding.elements if element.location.filename_relative]
    # GitHub refuses a result that has no place, so one about the whole project goes on its first file.
    places = places or [_in_file(quote(name, errors="surrogateescape"), 1, 1) for name in scan.files[:1]]
    result = {
        "ruleId": _rule_id(finding),
        "level": _LEVELS.get(finding.impact, "note"),
        "message": {
            "text": _literal(finding.description),
            "markdown": _braces("\n".join(description_lines(finding))),
        },
        "locations": places[:1],
        "relatedLocations": [{"id": n, **place} for n, place in enumerate(places[1:][:_MOST_RELATED], 1)],
        "partialFingerprints": {"id": finding.id, "scMlscan/v1": stable_id},
    }
    if finding.probability is None:
        return result
    return result | {
        "rank": round(100 * finding.probability, 1),
        "properties": {"probability": finding.probability},
    }


def _location(element: Element) -> Json:
    lines = element.location.lines or (1,)  # bare bytecode: the message has the range of bytes
    place = _in_file(file_uri(element.location), lines[0], lines[-1])
    if element.type == "function":
        return place | {"logicalLocations": [{"fullyQualifiedName": element.label, "kind": "function"}]}
    return place | {"message": {"text": _literal(element.label or element.type)}}


def _in_file(uri: str, first_line: int, last_line: int) -> Json:
    region = {"startLine": first_line, "endLine": last_line}
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}


def _literal(text: str) -> str:
    """Even in plain text, SARIF reads `[a](b)` as a link."""
    return _braces(text).replace("](", "\\](")


def _braces(text: str) -> str:
    """SARIF reads `{0}` as a placeholder."""
    return text.replace("{", "{{").replace("}", "}}")

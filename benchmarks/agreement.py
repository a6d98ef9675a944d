"""How often a finding is right when Slither and a model agree, and when only one of them speaks.

A finding here is a (function, class) pair. It is right if the function holds a labelled bug of that class,
or if the case as a whole is labelled with the class. Pairs on which the labels say nothing are left out.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

import zstandard

from sc_mlscan.bug_class import BugClass
from sc_mlscan.registry import load_plugins

CATEGORY = {each: each.value.replace("-", "_") for each in BugClass} | {
    BugClass.UNCHECKED_CALL: "unchecked_low_calls"
}
GROUPS = {"both agree": {True, False}, "Slither alone": {True}, "a model alone": {False}}


def is_right(case: dict, category: str, path: str, first: int, last: int) -> bool | None:
    bugs = [bug for bug in case["bugs"] if bug["category"] == category]
    if any(bug["lines"] is None for bug in bugs):
        return True
    if any(bug["path"] == path and first <= line <= last for bug in bugs for line in bug["lines"]):
        return True
    is_judged = category in case["safe"] or (
        path == case["main"] and any(bug["lines"] for bug in case["bugs"])
    )
    return False if is_judged else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "cases", type=Path, help="zstd JSON Lines: id, main, safe, bugs (category, path, lines)"
    )
    parser.add_argument(
        "findings", type=Path, help="JSON: a case's id -> [check, path, first line, last line]s"
    )
    arguments = parser.parse_args()
    checks = {
        detector.check: (CATEGORY[detector.bug_class], plugin == "slither")
        for plugin, detectors in load_plugins().detectors().items()
        for detector in detectors
        if detector.bug_class
    }
    findings, counts = json.loads(arguments.findings.read_bytes()), Counter()
    with zstandard.open(arguments.cases, "rt", encoding="utf-8") as rows:
        for case in map(json.loads, rows):
            speakers = defaultdict(set)
            for check, *place in findings.get(case["id"]) or ():
                if check in checks:
                    category, is_slither = checks[check]
                    speakers[category, *place].add(is_slither)
            counts.update((frozenset(who), is_right(case, *key)) for key, who in speakers.items())
    print("| found by | right | findings | share |\n| --- | --- | --- | --- |")
    for label, who in GROUPS.items():
        right = counts[frozenset(who), True]
        judged = right + counts[frozenset(who), False]
        print(f"| {label} | {right} | {judged} | {round(right / judged, 2) if judged else ''} |")


if __name__ == "__main__":
    main()

"""`--json`: Slither's schema, with every finding standing by itself."""

import json
from dataclasses import asdict
from typing import Any

from sc_mlscan.finding import ScanResult
from sc_mlscan.report.entries import gap_text
from sc_mlscan.slither_schema import finding_to_json


def to_json(result: ScanResult) -> dict[str, Any]:
    results = {
        "detectors": [finding_to_json(finding) for finding in result.findings],
        "gaps": [asdict(gap) for gap in result.gaps],
        "suppressed": dict(result.suppressed),
    }
    return {
        "success": result.complete,
        "error": "\n".join(gap_text(gap) for gap in result.gaps if not gap.acknowledged) or None,
        "results": {key: value for key, value in results.items() if value},
    }


def render(result: ScanResult, show_all: bool) -> str:
    # Not indented: every element lists each of its lines, and its contract's.
    return json.dumps(to_json(result)) + "\n"

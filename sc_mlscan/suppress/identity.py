"""What makes a finding the same one after lines move, code is reformatted or a model is retrained.

Stored baselines and SARIF fingerprints hold these values: a change needs a new baseline version.
"""

import hashlib
import re
from typing import NamedTuple

from sc_mlscan.finding import Finding


class Identity(NamedTuple):
    file: str
    scope: str  # the function, else whatever the finding names first
    check: str
    code: str  # a digest of what a rule's finding names; empty for a model's, whose evidence may shift


def identity(finding: Finding) -> Identity:
    subject = finding.function or next(iter(finding.elements), None)
    if subject is None:
        return Identity("", "", finding.check, _digest(re.sub(r"#\d+(-\d+)?", "", finding.description)))
    # Functions that a finding merely lists come and go with unrelated edits.
    names = {"".join(element.label.split()) for element in finding.elements if element.type != "function"}
    code = "" if is_learned(finding.check) else _digest("\n".join(sorted(names)))
    return Identity(subject.location.filename_relative, subject.label, finding.check, code)


def fingerprint(finding: Finding) -> str:
    return _digest("\n".join(identity(finding)))


def is_learned(check: str) -> bool:
    return check.startswith("ml-")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]

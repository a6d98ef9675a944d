"""The findings and gaps that a project has accepted, so that only new ones fail a scan."""

import json
import os
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from sc_mlscan.bug_class import BugClass
from sc_mlscan.errors import ScanError
from sc_mlscan.files import write_atomically
from sc_mlscan.finding import Finding, Gap, Impact, ScanResult
from sc_mlscan.suppress.config import read_json
from sc_mlscan.suppress.identity import Identity, identity, is_learned

VERSION = 1


@dataclass
class Baseline:
    folder: Path  # files are named from here, so that a scan may start anywhere
    unused: Counter[Identity] = field(default_factory=Counter)
    classes: set[tuple[str, str, BugClass]] = field(default_factory=set)  # file, function, class
    gaps: set[tuple[str, str]] = field(default_factory=set)  # origin, file

    def accept(self, finding: Finding) -> bool:
        """Each stored finding accepts one of a rule's findings, so that a second like it is new.

        A model's finding is accepted wherever its function already had that class of bug, since a
        retrained model may now see what only another detector saw.
        """
        key = _stored_identity(finding, self.folder)
        if is_learned(finding.check) and (key.file, key.scope, finding.bug_class) in self.classes:
            return True
        self.unused[key] -= 1
        return self.unused[key] >= 0

    def acknowledges(self, gap: Gap) -> bool:
        return (gap.origin, _from_folder(gap.path, self.folder)) in self.gaps


def read_baseline(path: Path) -> Baseline:
    fields = read_json(path, dict)
    baseline = Baseline(path.parent)
    try:
        if fields["version"] > VERSION:
            raise ScanError(f"{path} was written by a newer sc-mlscan; upgrade to use it")
        for stored in fields["findings"]:
            key = Identity(*(stored[name] for name in Identity._fields))
            baseline.unused[key] += 1
            # A rule's mere hint, such as any use of the time, must not hide a model's new finding.
            if stored["class"] and (is_learned(key.check) or Impact(stored["impact"]).rank < Impact.LOW.rank):
                baseline.classes.add((key.file, key.scope, BugClass(stored["class"])))
        baseline.gaps = {(gap["origin"], gap.get("file", "")) for gap in fields.get("gaps", ())}
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        problem = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise ScanError(f"{path} is not a baseline ({problem}); --write-baseline makes one") from error
    return baseline


def write_baseline(result: ScanResult, path: Path, earlier: Baseline | None = None) -> None:
    """Gaps that name no file, such as a missing compiler or target, are for the user to add knowingly."""
    findings = sorted(
        (_stored_identity(f, path.parent), f.bug_class or "", f.impact) for f in result.findings
    )
    gaps = {
        (g.origin, _from_folder(g.path, path.parent))
        for g in result.gaps
        if Path(g.path).is_file() or (earlier and earlier.acknowledges(g))
    }
    fields = {
        "version": VERSION,
        "findings": [key._asdict() | {"class": kind, "impact": impact} for key, kind, impact in findings],
        "gaps": [{"origin": origin, "file": file} for origin, file in sorted(gaps)],
    }
    write_atomically(path, (json.dumps(fields, indent=2) + "\n").encode())


def _stored_identity(finding: Finding, folder: Path) -> Identity:
    key = identity(finding)
    return key._replace(file=_from_folder(key.file, folder))


def _from_folder(name: str, folder: Path) -> str:
    return name and Path(os.path.relpath(name, folder)).as_posix()

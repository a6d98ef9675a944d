"""Verdicts from reading a gadget with its contract. They name the function and never hold its code."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from sc_mlscan.bug_class import BugClass
from sc_mlscan.errors import ScanError
from sc_mlscan.files import write_atomically


@dataclass(frozen=True)
class Verdict:
    """A class in neither `bugs` nor `sound` was not judged."""

    entry: str
    contract: str
    name: str
    selector: str
    batch: str
    bugs: dict[BugClass, int]  # with the line at fault
    sound: list[BugClass]
    reason: str

    @property
    def function(self) -> tuple[str, str, str]:
        return self.entry, self.contract, self.selector


def read_verdicts(path: Path) -> list[Verdict]:
    if not path.exists():
        return []
    verdicts = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            bugs = {BugClass(name): at for name, at in row["bugs"].items()}
            verdicts.append(Verdict(**row | {"bugs": bugs, "sound": list(map(BugClass, row["sound"]))}))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ScanError(f"{path}, line {number}: not a verdict ({error})") from error
    return verdicts


def add_verdicts(path: Path, new: Iterable[Verdict]) -> None:
    """A later verdict on a function replaces the earlier one."""
    verdicts = {verdict.function: verdict for verdict in (*read_verdicts(path), *new)}
    lines = (json.dumps(asdict(verdict), separators=(",", ":")) + "\n" for verdict in verdicts.values())
    write_atomically(path, "".join(lines).encode())

"""`sc-mlscan-train take`: read the answers to sheets into the verdict file.

An answer file is named after its sheet, `NAME.answers`, and has one line for each gadget:

    3 sound | only spends the caller's own balance
    4 reentrancy@118 front-running? | pays before it clears the balance
"""

import argparse
import json
import re
from pathlib import Path
from typing import Any

from filelock import FileLock

from sc_mlscan.bug_class import BugClass
from sc_mlscan.errors import ScanError
from sc_mlscan.learning.verdicts import Verdict, add_verdicts

_ANSWER = re.compile(rf"sound|({'|'.join(BugClass)})(?:@(\d+)|\?)")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("answers", nargs="+", type=Path, help="files named after their sheets, NAME.answers")
    parser.add_argument("--verdicts", type=Path, required=True, help="the JSON Lines file to add to")


def run(arguments: argparse.Namespace) -> None:
    verdicts = [verdict for path in arguments.answers for verdict in read_answers(arguments.work, path)]
    with FileLock(arguments.work / "review" / "take.lock"):
        add_verdicts(arguments.verdicts, verdicts)
    print(f"{len(verdicts)} verdicts taken, {sum(bool(verdict.bugs) for verdict in verdicts)} with a bug")


def read_answers(work: Path, path: Path) -> list[Verdict]:
    try:
        items = json.loads((work / "review" / f"{path.stem}.json").read_bytes())
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeDecodeError) as error:
        raise ScanError(
            f"{path}: cannot read these answers as UTF-8, or find their sheet ({error})"
        ) from error
    verdicts = []
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                verdicts.append(_verdict(line, items, path.stem.rpartition("-")[0]))
            except ValueError as error:
                raise ScanError(f"{path}, line {number}: {error}") from error
    return verdicts


def _verdict(line: str, items: list[dict[str, Any]], batch: str) -> Verdict:
    answer, _, reason = line.partition("|")
    number, *words = answer.lower().split() or [""]
    if not (number.isdecimal() and 1 <= int(number) <= len(items) and words):
        raise ValueError(f"a line starts with a gadget's number, 1 to {len(items)}, and its verdict")
    item = items[int(number) - 1]
    bugs, sound = {}, [BugClass(name) for name in item["asked"]]
    for word in words:
        if not (match := _ANSWER.fullmatch(word)):
            raise ValueError(f"{word!r} is not `sound`, CLASS@LINE or CLASS?; classes: {', '.join(BugClass)}")
        sound = [bug_class for bug_class in sound if bug_class != match[1]]
        if match[2]:
            bugs[BugClass(match[1])] = int(match[2])
    return Verdict(
        item["entry"], item["contract"], item["name"], item["selector"], batch, bugs, sound, reason.strip()
    )

"""The label table that both models learn from: one row for each distinct entry point."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import orjson
import zstandard

from sc_mlscan.bug_class import BugClass
from sc_mlscan.errors import ScanError
from sc_mlscan.files import write_atomically
from sc_mlscan.learning.functions import Function

MODEL = "model"
PAIR = "pair"
TWIN = "twin"  # a pair that was written, not made by editing deployed code
RULES = "rules"
VOTES = "votes"  # the rules abstained, and other annotators agreed

_TABLE = "labels.jsonl.zst"


class ClassLabel(NamedTuple):
    vulnerable: bool | None  # None: possible here, but nobody knows
    source: str
    faults: tuple[int, ...]  # positions in `candidates(trace)`
    lines: tuple[int, ...]  # of those faults, in the row's own function
    votes: dict[str, bool]  # what each annotator said


class PairSide(NamedTuple):
    pair: str
    bug_class: BugClass
    broken: bool


@dataclass(frozen=True)
class LabelledFunction:
    """The label holds for every `Function` with the same key whose entry is in `split`.

    A class that `labels` lacks has no candidate here, which makes it a negative.
    """

    function: Function
    split: str
    family: str
    solc: str
    copies: int  # families in which the same code was deployed; 0 if only a variant has it
    labels: dict[BugClass, ClassLabel] = field(default_factory=dict)
    pairs: tuple[PairSide, ...] = ()


def write_labels(work: Path, rows: Iterable[LabelledFunction]) -> None:
    lines = b"".join(orjson.dumps(row, default=list, option=orjson.OPT_NON_STR_KEYS) + b"\n" for row in rows)
    write_atomically(work / _TABLE, zstandard.compress(lines))


def read_labels(work: Path) -> list[LabelledFunction]:
    if not (work / _TABLE).exists():
        raise ScanError(f"{work} has no label table; run `sc-mlscan-train labels` first")
    rows = []
    for row in map(orjson.loads, zstandard.decompress((work / _TABLE).read_bytes()).splitlines()):
        labels = {
            BugClass(name): ClassLabel(vulnerable, source, tuple(faults), tuple(lines), votes)
            for name, (vulnerable, source, faults, lines, votes) in row["labels"].items()
        }
        pairs = tuple(PairSide(pair, BugClass(name), broken) for pair, name, broken in row["pairs"])
        rows.append(
            LabelledFunction(
                **row | {"function": Function(*row["function"]), "labels": labels, "pairs": pairs}
            )
        )
    return rows

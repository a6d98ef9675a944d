"""The training set on disk: a folder with the gadgets in one file and their labels in another.

Labels change with every round of review and gadgets rarely do, so each can be written alone.
"""

import io
import json
import lzma
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sc_mlscan.bug_class import BugClass
from sc_mlscan.errors import ScanError
from sc_mlscan.files import write_atomically
from sc_mlscan_gadget.gadget import FEATURE_VERSION, Gadget, Site

FORMAT_VERSION = 1
GADGETS = "gadgets.xz"
ROWS = "rows.xz"
CLASSES = tuple(BugClass)
SPLITS = ("train", "validation", "test")
TRUSTED = "model"  # the label source that sets thresholds and is never pruned
_MAX_DISTINCT_WORDS = 0x110000  # word numbers are stored as code points


class Label(NamedTuple):
    vulnerable: bool
    source: str  # such as "model", "pair", "rules" or "votes"
    faults: tuple[int, ...] = ()  # the words of the sites at fault, where they are known


class PairSide(NamedTuple):
    pair: str
    bug_class: BugClass
    broken: bool


@dataclass(frozen=True)
class Row:
    """What is known of the gadget at the same position. A class that `labels` lacks is unknown."""

    key: str
    split: str
    family: str
    labels: Mapping[BugClass, Label] = field(default_factory=dict)
    rules: frozenset[BugClass] = frozenset()  # what the labelling rules alone would flag
    pairs: tuple[PairSide, ...] = ()
    weight: float = 1.0  # how often it is drawn in training; in validation, how many gadgets it stands for


@dataclass(frozen=True)
class GadgetTable:
    """Gadgets as flat arrays. Gadget `i` owns the stretch from `starts[i]` to `starts[i + 1]` of each."""

    vocabulary: list[str]  # commonest first
    words: NDArray[Any]
    statements: NDArray[Any]
    sites: NDArray[Any]  # a word and an index into CLASSES
    starts: NDArray[Any]  # a column each for words, statements and sites

    @classmethod
    def of(cls, gadgets: Iterable[Gadget]) -> "GadgetTable":
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        words, statements, sites, starts = array("i"), array("i"), array("i"), [(0, 0, 0)]
        for gadget in gadgets:
            words.extend(map(numbers.__getitem__, gadget.words))
            statements.extend(gadget.statements)
            sites.extend(part for word, name in gadget.sites for part in (word, CLASSES.index(name)))
            starts.append((len(words), len(statements), len(sites) // 2))
        order = np.argsort(-np.bincount(np.asarray(words)), kind="stable")
        first_seen = list(numbers)
        return cls(
            [first_seen[number] for number in order],
            np.argsort(order).astype(np.int32)[np.asarray(words)],
            np.asarray(statements),
            np.asarray(sites).reshape(-1, 2),
            np.array(starts),
        )

    def __len__(self) -> int:
        return len(self.starts) - 1

    def arrays(self, index: int) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
        """One gadget's words, statements and sites."""
        (word, statement, site), (word_end, statement_end, site_end) = self.starts[index : index + 2].tolist()
        return self.words[word:word_end], self.statements[statement:statement_end], self.sites[site:site_end]

    def site_cells(self) -> NDArray[Any]:
        """Where each site belongs in a flattened array of gadgets by classes."""
        owners = np.arange(len(self)).repeat(np.diff(self.starts[:, 2]))
        return np.asarray(owners * len(CLASSES) + self.sites[:, 1])

    def __getitem__(self, index: int) -> Gadget:
        words, statements, sites = self.arrays(index)
        return Gadget(
            tuple(map(self.vocabulary.__getitem__, words.tolist())),
            tuple(statements.tolist()),
            tuple(Site(word, CLASSES[column]) for word, column in sites.tolist()),
        )

    def __iter__(self) -> Iterator[Gadget]:
        return map(self.__getitem__, range(len(self)))


def write_gadgets(folder: Path, gadgets: Iterable[Gadget]) -> None:
    table = GadgetTable.of(gadgets)
    if len(table.vocabulary) > _MAX_DISTINCT_WORDS:
        raise ScanError(f"a dataset holds at most {_MAX_DISTINCT_WORDS:,} distinct words; use fewer gadgets")
    # UTF-8 serves as a variable-length integer code: common words take one byte.
    code_points = table.words.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")
    body = io.BytesIO()
    np.savez(
        body,
        vocabulary=np.frombuffer(json.dumps(table.vocabulary).encode(), np.uint8),
        words=np.frombuffer(code_points.encode("utf-8", "surrogatepass"), np.uint8),
        statements=np.diff(table.statements, prepend=0).astype(np.int32),
        sites=np.diff(table.sites, axis=0, prepend=0).astype(np.int32),
        starts=table.starts,
    )
    _write(folder / GADGETS, body.getvalue())


def read_gadgets(folder: Path) -> GadgetTable:
    stored = np.load(io.BytesIO(_read(folder / GADGETS)))
    code_points = stored["words"].tobytes().decode("utf-8", "surrogatepass")
    return GadgetTable(
        json.loads(stored["vocabulary"].tobytes()),
        np.frombuffer(code_points.encode("utf-32-le", "surrogatepass"), "<i4"),
        stored["statements"].cumsum(dtype=np.int32),
        stored["sites"].cumsum(axis=0, dtype=np.int32),
        stored["starts"],
    )


def write_rows(folder: Path, rows: Sequence[Row]) -> None:
    """One row for each gadget, in the same order."""
    if strange := {row.split for row in rows} - set(SPLITS):
        raise ScanError(f"unknown split {min(strange)!r}; a row's split is one of {', '.join(SPLITS)}")
    if len({row.key for row in rows}) != len(rows):
        raise ScanError("each row of a dataset needs a key of its own")
    fields = [(r.key, r.split, r.family, dict(r.labels), sorted(r.rules), r.pairs, r.weight) for r in rows]
    _write(folder / ROWS, json.dumps(fields, separators=(",", ":")).encode())


def read_rows(folder: Path) -> list[Row]:
    named = {bug_class.value: bug_class for bug_class in CLASSES}
    return [
        Row(
            key,
            split,
            family,
            {named[name]: Label(flag, source, tuple(at)) for name, (flag, source, at) in labels.items()},
            frozenset(named[name] for name in rules),
            tuple(PairSide(pair, named[name], broken) for pair, name, broken in pairs),
            weight,
        )
        for key, split, family, labels, rules, pairs, weight in json.loads(_read(folder / ROWS))
    ]


def read_dataset(folder: Path) -> tuple[GadgetTable, list[Row]]:
    table, rows = read_gadgets(folder), read_rows(folder)
    if len(table) != len(rows):
        raise ScanError(f"{folder} has {len(table)} gadgets but {len(rows)} rows; build the dataset again")
    return table, rows


def _write(path: Path, body: bytes) -> None:
    versions = json.dumps({"format_version": FORMAT_VERSION, "feature_version": FEATURE_VERSION})
    # Inlined code recurs megabytes apart, so a long memory gains more than a slow search.
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 2, "dict_size": min(max(len(body), 4096), 1 << 26)}]
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, lzma.compress(versions.encode() + b"\n" + body, filters=filters))


def _read(path: Path) -> bytes:
    try:
        header, _, body = lzma.decompress(path.read_bytes()).partition(b"\n")
        versions = json.loads(header)
    except (OSError, lzma.LZMAError, ValueError) as error:
        raise ScanError(
            f"{path.parent} is not a gadget dataset: cannot read {path.name} ({error})"
        ) from error
    if versions["format_version"] > FORMAT_VERSION:
        raise ScanError(f"{path}: this dataset was written by a newer sc-mlscan; upgrade to use it")
    if versions["feature_version"] != FEATURE_VERSION:
        raise ScanError(f"{path}: these gadgets were extracted by another release; build the dataset again")
    return body

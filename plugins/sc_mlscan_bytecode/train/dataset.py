"""Token sequences with their labels, in one compressed file."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from sc_mlscan.errors import ScanError
from sc_mlscan_bytecode.slicing.vocabulary import FEATURE_VERSION

Array = NDArray[Any]


class Label(NamedTuple):
    value: int  # 1, 0 or UNKNOWN
    source: str = ""


class Row(NamedTuple):
    split: str
    sequence: bytes
    labels: list[Label]


@dataclass(frozen=True)
class Dataset:
    preset: str
    classes: list[str]
    sequences: list[bytes]
    labels: Array  # rows by classes
    sources: Array  # rows by classes: where each label came from
    splits: Array  # train, validation or test
    counts: dict[str, Any]  # for the model card

    def rows(self, split: str) -> Array:
        return np.flatnonzero(self.splits == split)

    def only(self, classes: list[str]) -> Self:
        columns = [self.classes.index(name) for name in classes]
        return replace(
            self, classes=classes, labels=self.labels[:, columns], sources=self.sources[:, columns]
        )

    def save(self, path: Path) -> None:
        about = {"preset": self.preset, "classes": self.classes, "counts": self.counts}
        with path.open("wb") as file:
            np.savez_compressed(
                file,
                about=json.dumps({"feature_version": FEATURE_VERSION, **about}),
                tokens=np.frombuffer(b"".join(self.sequences), np.uint8),
                lengths=[len(sequence) for sequence in self.sequences],
                labels=self.labels,
                sources=self.sources,
                splits=self.splits,
            )

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with np.load(path) as file:
                about = json.loads(str(file["about"]))
                tokens, ends = file["tokens"].tobytes(), np.cumsum(file["lengths"]).tolist()
                columns = {name: file[name] for name in ("labels", "sources", "splits")}
        except (ValueError, KeyError, EOFError, BadZipFile) as error:
            raise ScanError(f"{path} was not written by `sc-mlscan-train bytecode dataset`") from error
        if about.pop("feature_version") != FEATURE_VERSION:
            raise ScanError(f"{path} holds the slices of another release; build it again")
        sequences = [tokens[start:end] for start, end in zip([0, *ends], ends, strict=False)]
        return cls(sequences=sequences, **about, **columns)


def from_rows(preset: str, classes: list[str], rows: list[Row], counts: dict[str, Any]) -> Dataset:
    if not rows:
        raise ScanError("there is no labelled bytecode to learn from")
    return Dataset(
        preset,
        classes,
        [row.sequence for row in rows],
        np.array([[label.value for label in row.labels] for row in rows], np.int8),
        np.array([[label.source for label in row.labels] for row in rows]),
        np.array([row.split for row in rows]),
        counts,
    )

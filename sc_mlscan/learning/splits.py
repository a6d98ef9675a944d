"""Train, validation and test splits by clone family."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from sc_mlscan.errors import ScanError
from sc_mlscan.learning.inputs import read_table

SPLITS = ("train", "validation", "test")
COLUMNS = ("id", "family", "split")


class Place(NamedTuple):
    family: str
    split: str


def split_of(family: str) -> str:
    """80, 10 and 10 in a hundred, by the family's name alone."""
    tenth = int.from_bytes(sha256(family.encode()).digest()) % 10
    return SPLITS[max(0, tenth - 7)]


def place(families: Mapping[str, str], saved: Path | None = None) -> dict[str, Place]:
    """New contracts regroup the families, so saved ones keep their place and their new clones join them."""
    kept = {}
    for row in read_table(saved, COLUMNS) if saved else ():
        if row["id"] in families:
            if row["split"] not in SPLITS:
                raise ScanError(f"{saved}: the split of {row['id']} is not one of {', '.join(SPLITS)}")
            kept[row["id"]] = Place(row["family"], row["split"])
    joined = {families[name]: found for name, found in kept.items()}
    return {
        name: joined.get(family) or Place(family, split_of(family)) for name, family in families.items()
    } | kept

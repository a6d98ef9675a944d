"""Train, validation and test splits by clone family."""

from hashlib import sha256

SPLITS = ("train", "validation", "test")


def split_of(family: str) -> str:
    """80, 10 and 10 in a hundred, by the family's name alone."""
    tenth = int.from_bytes(sha256(family.encode()).digest()) % 10
    return SPLITS[max(0, tenth - 7)]

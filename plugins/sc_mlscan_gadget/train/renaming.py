"""Swap a gadget's identifiers for others, so that the model cannot lean on names."""

from itertools import product
from string import ascii_lowercase
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sc_mlscan_gadget.gadget import is_identifier

_REAL_NAMES = 3000
_MADE_UP = [
    *ascii_lowercase,
    *map("".join, product(ascii_lowercase, repeat=2)),
    *(f"{stem}{number}" for stem in ("v", "_x", "id_", "name", "T") for number in range(300)),
]


class Renamer:
    """New names are the dataset's commonest, which mislead, and made-up ones, which say nothing."""

    def __init__(self, vocabulary: list[str]) -> None:
        self.vocabulary = list(dict.fromkeys([*vocabulary, *_MADE_UP]))
        self._identifiers = np.array([is_identifier(word) for word in self.vocabulary])
        made_up = set(_MADE_UP)
        names = np.flatnonzero(self._identifiers).tolist()
        self._pool = np.array(
            [
                name
                for rank, name in enumerate(names)
                if rank < _REAL_NAMES or self.vocabulary[name] in made_up
            ]
        )

    def rename(self, words: NDArray[Any], share: float, random: np.random.Generator) -> NDArray[Any]:
        """Rename this share of the identifiers, each alike in all its uses, and no two to one name."""
        distinct, uses = np.unique(words, return_inverse=True)
        chosen = np.flatnonzero(self._identifiers[distinct] & (random.random(len(distinct)) < share))
        drawn = random.choice(self._pool, min(len(chosen) + len(distinct), len(self._pool)), replace=False)
        fresh = drawn[~np.isin(drawn, distinct)][: len(chosen)]
        distinct[chosen[: len(fresh)]] = fresh
        return distinct[uses]

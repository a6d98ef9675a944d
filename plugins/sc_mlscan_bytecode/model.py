"""Scoring slices with a trained model."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sc_mlscan.errors import ScanError
from sc_mlscan.learning.bundle import Card, open_session, read_card
from sc_mlscan_bytecode.entropy import WEIGHTS
from sc_mlscan_bytecode.slicing.vocabulary import FEATURE_VERSION

KIND = "bytecode"
WHOLE_CONTRACT_KIND = "bytecode-paper"
SHIPPED = Path(__file__).parent / "model"

_REMEMBERED = 1 << 14  # slices; most of a chain's functions are copies


def token_ids(tokens: bytes) -> NDArray[np.int32]:
    """Equation 1. Id 0 is for padding."""
    return np.frombuffer(tokens, np.uint8).astype(np.int32) + 1


class BytecodeModel:
    def __init__(self, folder: Path = SHIPPED, card: Card | None = None) -> None:
        self.card = card or read_card(folder)
        if self.card.feature_version != FEATURE_VERSION:
            raise ScanError(f"{folder}: this model reads slices of another release; train it again")
        self._session = open_session(folder)
        self._weight = WEIGHTS[self.card.settings["entropy"]]
        self.flagged = lru_cache(_REMEMBERED)(self._flagged)

    def logits(self, tokens: bytes) -> NDArray[np.float32]:
        """One for each of the card's classes."""
        weight = np.array([[self._weight(tokens)]], np.float32)
        return np.asarray(self._session.run(None, {"tokens": token_ids(tokens), "weight": weight})[0][0])

    def _flagged(self, tokens: bytes) -> dict[str, float]:
        """The probability of each class that reaches its threshold."""
        scored = zip(self.card.classes, self.card.probabilities(self.logits(tokens)).tolist(), strict=True)
        return {
            name: probability for name, probability in scored if probability >= self.card.thresholds[name]
        }


@cache
def chosen_model(folders: tuple[Path, ...]) -> BytecodeModel:
    """The last of the user's models that is for bytecode, else the shipped one."""
    kinds = {read_card(folder).kind: folder for folder in folders}
    if WHOLE_CONTRACT_KIND in kinds:
        raise ScanError(
            f"{kinds[WHOLE_CONTRACT_KIND]} scores whole contracts; a scan needs a model of slices"
        )
    return BytecodeModel(kinds.get(KIND, SHIPPED))

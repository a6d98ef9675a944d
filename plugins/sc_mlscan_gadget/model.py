"""Score gadgets with a trained bundle, through onnxruntime."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sc_mlscan.bug_class import BugClass
from sc_mlscan.errors import ScanError
from sc_mlscan.learning.bundle import open_session, read_card
from sc_mlscan_gadget.encoding import Lexicon, read_tokenizer
from sc_mlscan_gadget.gadget import FEATURE_VERSION, Gadget, Site
from sc_mlscan_gadget.narrowing import narrow

KIND = "gadget"
SHIPPED = Path(__file__).parent / "model"


@dataclass(frozen=True)
class Score:
    """Calibrated probabilities. A class has that of its likeliest site, and none without a site."""

    classes: dict[BugClass, float]
    sites: dict[Site, float]


class GadgetModel:
    def __init__(self, folder: Path = SHIPPED) -> None:
        self.card = read_card(folder)
        if self.card.kind != KIND:
            raise ScanError(f"{folder} holds a {self.card.kind} model, not a {KIND} model")
        if self.card.feature_version != FEATURE_VERSION:
            raise ScanError(f"{folder}: this model was trained on another release's gadgets; train it again")
        self._tokenizer = read_tokenizer(folder)
        self._session = open_session(folder)

    def score(self, gadgets: Sequence[Gadget]) -> list[Score]:
        distinct = list(dict.fromkeys(gadgets))
        scores = {}
        for gadget, logits in zip(distinct, self.site_logits(distinct), strict=True):
            score = scores[gadget] = Score({}, {})
            for site, row in zip(gadget.sites, self.card.probabilities(logits), strict=True):
                probability = score.sites[site] = float(row[self.card.classes.index(site.bug_class)])
                score.classes[site.bug_class] = max(probability, score.classes.get(site.bug_class, 0.0))
        return [scores[gadget] for gadget in gadgets]

    def narrow(self, gadget: Gadget, site: Site) -> range:
        """The smallest run of `gadget.statements` in which a flagged site is still flagged."""
        threshold = self.card.thresholds[site.bug_class]
        return narrow(gadget, site, lambda part: self.score([part])[0].classes[site.bug_class] >= threshold)

    def site_logits(self, gadgets: Sequence[Gadget]) -> list[NDArray[Any]]:
        """For each gadget, its sites by the card's classes."""
        distinct = dict.fromkeys(word for gadget in gadgets for word in gadget.words)
        numbers = {word: number for number, word in enumerate(distinct)}
        lexicon = Lexicon(self._tokenizer, distinct)
        results = []
        for gadget in gadgets:
            words = np.fromiter(map(numbers.__getitem__, gadget.words), np.int64)
            sites = np.array([site.word for site in gadget.sites], np.int64)
            logits = np.empty((len(sites), len(self.card.classes)), np.float32)
            # One window to a run: int8 takes its scale from the whole input, so in a batch a
            # gadget's score would depend on what else was scanned.
            for window in lexicon.windows(words, np.array(gadget.statements), sites):
                inputs = {"tokens": window.tokens, "positions": window.positions}
                logits[window.sites] = self._session.run(None, inputs)[0]
            results.append(logits)
        return results

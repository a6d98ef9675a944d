"""Batches of windows with their sites: drawn at random for training, in order for predicting."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sc_mlscan.learning.metrics import UNKNOWN
from sc_mlscan_gadget.encoding import Lexicon
from sc_mlscan_gadget.train.batches import Batch, Machine, pack, pad
from sc_mlscan_gadget.train.dataset import CLASSES, GadgetTable
from sc_mlscan_gadget.train.renaming import Renamer
from sc_mlscan_gadget.windows import Window

Array = NDArray[Any]


class Windower:
    """Here a window's `sites` are positions in the whole table's array of sites."""

    def __init__(self, table: GadgetTable, tokenizer: Tokenizer, machine: Machine) -> None:
        self.table, self.machine = table, machine
        self.renamer = Renamer(table.vocabulary)
        self.lexicon = Lexicon(tokenizer, self.renamer.vocabulary)

    def windows(self, index: int, wanted: Array, renamed: float, random: np.random.Generator) -> list[Window]:
        """One gadget's windows for the classes that `wanted` flags, with a share of its names renamed."""
        words, statements, sites = self.table.arrays(index)
        if renamed:
            words = self.renamer.rename(words, renamed, random)
        kept = np.flatnonzero(wanted[sites[:, 1]])
        return [
            Window(tokens, self.table.starts[index, 2] + kept[owned], positions)
            for tokens, owned, positions in self.lexicon.windows(words, statements, sites[kept, 0])
        ]

    def collate(self, windows: Sequence[Window]) -> Batch:
        tokens, lengths = pad([window.tokens for window in windows])
        sites = np.concatenate([window.sites for window in windows])
        positions = [window.positions + row * tokens.shape[1] for row, window in enumerate(windows)]
        return {
            "tokens": tokens,
            "lengths": lengths,
            "sites": sites,
            "positions": np.concatenate(positions),
            "classes": self.table.sites[sites, 1].astype(np.int64),
        }


class Lessons:
    """Training batches. All the windows of a gadget share a batch, since its logits pool over them."""

    def __init__(
        self,
        windower: Windower,
        labels: Array,
        weights: Array,
        faults: Array,
        chances: Array,
        rename: float,
        seed: int,
    ) -> None:
        self.windower, self.labels, self.weights, self.faults = windower, labels, weights, faults
        self.chances, self.rename, self.seed = chances, rename, seed

    def __call__(self, number: int) -> list[Batch]:
        machine = self.windower.machine
        random = np.random.default_rng([self.seed, number])
        drawn = random.choice(len(self.chances), machine.chunk_gadgets, p=self.chances)
        # Half of the renamed gadgets lose all their names, and the rest some.
        shares = np.minimum(2 * random.random(len(drawn)), 1) * (random.random(len(drawn)) < self.rename)
        gadgets = [
            self.windower.windows(index, self.labels[index] != UNKNOWN, share, random)
            for index, share in zip(drawn, shares, strict=True)
        ]
        groups = pack([(len(windows[0].tokens), len(windows)) for windows in gadgets], machine.batch_tokens)
        batches = []
        for group in (groups[at] for at in random.permutation(len(groups))):
            batch = self.windower.collate([window for at in group for window in gadgets[at]])
            site_counts = [sum(len(window.sites) for window in gadgets[at]) for at in group]
            batch["cells"] = np.arange(len(group)).repeat(site_counts) * len(CLASSES) + batch["classes"]
            batch["faults"] = self.faults[batch.pop("sites")]
            batch["labels"] = self.labels[drawn[group]].astype(np.int8)
            batch["weights"] = self.weights[drawn[group]].astype(np.float32)
            # The same for every batch, or a gadget in a batch of few long ones would count for more.
            batch["scale"] = np.array([len(groups) / len(drawn)], np.float32)
            batches.append(batch)
        return batches


class Questions:
    """Every site of some gadgets, in batches."""

    def __init__(self, windower: Windower, gadgets: Array, renamed: float = 0.0) -> None:
        self.windower, self.gadgets, self.renamed = windower, gadgets, renamed
        self.numbers = range(-(-len(gadgets) // windower.machine.chunk_gadgets))

    def __call__(self, number: int) -> list[Batch]:
        machine, random = self.windower.machine, np.random.default_rng(number)
        every_class = np.ones(len(CLASSES), bool)
        windows = [
            window
            for index in self.gadgets[number * machine.chunk_gadgets :][: machine.chunk_gadgets]
            for window in self.windower.windows(index, every_class, self.renamed, random)
        ]
        groups = pack([(len(window.tokens), 1) for window in windows], machine.batch_tokens)
        return [self.windower.collate([windows[at] for at in group]) for group in groups]

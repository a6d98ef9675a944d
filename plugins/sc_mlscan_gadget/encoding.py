"""Words to tokens. Each word is encoded by itself, so a word has the same tokens wherever it stands."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sc_mlscan.errors import ScanError
from sc_mlscan_gadget.windows import Window, windows

TOKENIZER = "tokenizer.json"


def read_tokenizer(folder: Path) -> Tokenizer:
    try:
        tokenizer: Tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    except Exception as error:  # tokenizers raises plain Exception
        raise ScanError(f"{folder} is not a gadget model: cannot read {TOKENIZER} ({error})") from error
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


class Lexicon:
    """The tokens of a list of distinct words. A gadget is then an array of positions in that list."""

    def __init__(self, tokenizer: Tokenizer, words: Iterable[str]) -> None:
        # A word that the tokenizer drops still needs a token, for a site to stand on.
        encoded = [tokenizer.encode(word, add_special_tokens=False).ids or [0] for word in words]
        self.lengths = np.array([len(tokens) for tokens in encoded], np.int64)
        self._starts = self.lengths.cumsum() - self.lengths
        self._tokens = np.fromiter(chain.from_iterable(encoded), np.int32)

    def encode(self, words: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """The words' tokens, and where each word starts among them, with the total as a last entry."""
        lengths = self.lengths[words]
        offsets = np.zeros(len(words) + 1, np.int64)
        lengths.cumsum(out=offsets[1:])
        picks = (self._starts[words] - offsets[:-1]).repeat(lengths) + np.arange(offsets[-1])
        return self._tokens[picks], offsets

    def windows(self, words: NDArray[Any], statements: NDArray[Any], sites: NDArray[Any]) -> Iterator[Window]:
        """A gadget's windows. `sites` holds each site's word, whose first token is the one scored."""
        tokens, offsets = self.encode(words)
        header = offsets[statements[0] if len(statements) else -1]
        return windows(tokens, int(header), offsets[sites])

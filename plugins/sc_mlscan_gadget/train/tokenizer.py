"""Train a byte-level BPE on gadget words, or take a base model's tokenizer."""

import string
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer, models, pre_tokenizers, trainers

from sc_mlscan.errors import ScanError
from sc_mlscan_gadget.encoding import TOKENIZER, read_tokenizer
from sc_mlscan_gadget.train.dataset import GadgetTable

PAD, END = "<pad>", "</s>"
SENTINELS = [f"<extra_id_{number}>" for number in range(100)]


def train_tokenizer(table: GadgetTable, gadgets: list[int], size: int) -> Tokenizer:
    """Counts are damped, so that much-cloned contracts do not spend the vocabulary on their own names."""
    chosen = np.zeros(len(table), bool)
    chosen[gadgets] = True
    counts = np.bincount(table.words[chosen.repeat(np.diff(table.starts[:, 0]))])
    repeats = np.sqrt(counts).astype(int).tolist()
    tokenizer = Tokenizer(models.BPE())
    # Without the regex a mark such as `<write>` can become one token.
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=True, use_regex=False)
    trainer = trainers.BpeTrainer(
        vocab_size=size,
        special_tokens=[PAD, END, *SENTINELS],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    words = (word for word, times in zip(table.vocabulary, repeats, strict=False) for _ in range(times))
    tokenizer.train_from_iterator(words, trainer)
    return tokenizer


def base_tokenizer(folder: Path) -> Tokenizer:
    if (folder / TOKENIZER).exists():
        tokenizer = read_tokenizer(folder)
    elif (folder / "vocab.json").exists() and (folder / "merges.txt").exists():  # CodeT5's layout
        tokenizer = Tokenizer(models.BPE.from_file(str(folder / "vocab.json"), str(folder / "merges.txt")))
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=True)
    else:
        raise ScanError(f"{folder} has no tokenizer: it needs {TOKENIZER}, or vocab.json and merges.txt")
    # T5's own vocabulary is for prose, and reads `{`, `}` and `<` as one unknown token.
    unknown = tokenizer.token_to_id("<unk>")
    tokenizer.add_tokens([sign for sign in string.punctuation if unknown in tokenizer.encode(sign).ids])
    return tokenizer

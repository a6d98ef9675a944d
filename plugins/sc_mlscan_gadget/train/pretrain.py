"""CodeT5's identifier-aware pre-training on gadgets: masked spans, identifier tags, masked identifiers."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional
from transformers import T5Config, T5Model

from sc_mlscan.errors import ScanError
from sc_mlscan_gadget.encoding import Lexicon
from sc_mlscan_gadget.gadget import is_identifier
from sc_mlscan_gadget.train.batches import Batch, Machine, pack, pad
from sc_mlscan_gadget.train.checkpoint import save_checkpoint
from sc_mlscan_gadget.train.dataset import GadgetTable, read_dataset
from sc_mlscan_gadget.train.loop import STATE, optimise
from sc_mlscan_gadget.train.network import lean_heads, run_stack
from sc_mlscan_gadget.train.options import Pretraining
from sc_mlscan_gadget.train.tokenizer import END, SENTINELS, train_tokenizer
from sc_mlscan_gadget.windows import WINDOW

RECORD = "pretraining.json"
MASKED_SHARE = 0.15
LONGEST_SPAN = 5
IDENTIFIER_TASK_SHARE = 1 / 3
_LONGEST_ANSWER = 128
_HEAD_WIDTH = 64

Array = NDArray[Any]


class Puzzle(NamedTuple):
    """All in word numbers. Sentinel `i` has the number `first_sentinel + i`."""

    shown: Array
    answer: Array  # each sentinel, followed by what it hides
    hidden: Array  # for each sentinel in `shown`, the first word that it hides


def mask_spans(words: Array, first_sentinel: int, random: np.random.Generator) -> Puzzle:
    count = max(round(len(words) * MASKED_SHARE / ((1 + LONGEST_SPAN) / 2)), 1)
    lengths = np.minimum(random.integers(1, LONGEST_SPAN + 1, count), len(words))
    before = lengths.cumsum() - lengths
    # Distinct gaps between the words that stay, so that no two spans touch.
    gaps = np.sort(random.permutation(len(words) - lengths.sum() + 1)[:count])
    masked = gaps.repeat(lengths) + np.arange(lengths.sum())
    sentinels = first_sentinel + np.arange(count)
    shown = np.insert(np.delete(words, masked), gaps, sentinels)
    return Puzzle(shown, np.insert(words[masked], before, sentinels), words[gaps + before])


def mask_identifiers(words: Array, identifiers: Array, first_sentinel: int) -> Puzzle:
    """`identifiers` flags each word. Every use of one name gets the same sentinel, in order of first use."""
    names, first_uses, uses = np.unique(words[identifiers], return_index=True, return_inverse=True)
    order = first_uses.argsort()
    ranks = order.argsort()[uses]
    masked = np.flatnonzero(identifiers)[ranks < len(SENTINELS)]
    shown = words.copy()
    shown[masked] = first_sentinel + ranks[ranks < len(SENTINELS)]
    names = names[order][: len(SENTINELS)]
    return Puzzle(shown, np.stack([first_sentinel + np.arange(len(names)), names], 1).ravel(), words[masked])


class Puzzles:
    def __init__(
        self, table: GadgetTable, gadgets: list[int], tokenizer: Tokenizer, seed: int, machine: Machine
    ):
        words = [*table.vocabulary, *SENTINELS, END]
        self.table, self.gadgets, self.seed, self.machine = table, np.array(gadgets), seed, machine
        self.lexicon = Lexicon(tokenizer, words)
        self.identifiers = np.array([is_identifier(word) for word in words])
        self.first_sentinel, self.end = len(table.vocabulary), len(words) - 1

    def __call__(self, number: int) -> list[Batch]:
        random = np.random.default_rng([self.seed, number])
        drawn = random.choice(self.gadgets, self.machine.chunk_gadgets)
        examples = [self._example(self.table.arrays(index)[0], random) for index in drawn]
        groups = pack([(len(example[0]), 1) for example in examples], self.machine.batch_tokens)
        return [_collate([examples[at] for at in groups[group]]) for group in random.permutation(len(groups))]

    def _example(self, words: Array, random: np.random.Generator) -> tuple[Array, ...]:
        """Tokens, their identifier tags, the tokens that sentinels hide, and the decoder's answer."""
        ends = self.lexicon.lengths[words].cumsum()
        if ends[-1] > WINDOW:
            start = np.clip(random.integers(-WINDOW // 2, ends[-1] - WINDOW // 2), 0, ends[-1] - WINDOW)
            first, last = np.searchsorted(ends, [start, start + WINDOW], side="right")
            words = words[first : max(last, first + 1)]
        identifiers = self.identifiers[words]
        if identifiers.any() and random.random() < IDENTIFIER_TASK_SHARE:
            puzzle = mask_identifiers(words, identifiers, self.first_sentinel)
        else:
            puzzle = mask_spans(words, self.first_sentinel, random)
        tokens, offsets = self.lexicon.encode(puzzle.shown)
        tags = self.identifiers[puzzle.shown].repeat(np.diff(offsets))
        hidden_tokens, hidden_offsets = self.lexicon.encode(puzzle.hidden)
        guesses = np.zeros_like(tokens)
        guesses[offsets[:-1][puzzle.shown >= self.first_sentinel]] = hidden_tokens[hidden_offsets[:-1]]
        answer, _ = self.lexicon.encode(np.append(puzzle.answer, self.end))
        return tokens[:WINDOW], tags[:WINDOW], guesses[:WINDOW], answer[:_LONGEST_ANSWER]


def _collate(examples: list[tuple[Array, ...]]) -> Batch:
    (tokens, lengths), (tags, _), (guesses, _), (answers, answer_lengths) = map(
        pad, zip(*examples, strict=True)
    )
    guessed, answered = np.flatnonzero(guesses), np.flatnonzero(answers)
    return {
        "tokens": tokens,
        "lengths": lengths,
        "tags": tags.astype(bool),
        "guessed": guessed,
        "prompts": np.pad(answers[:, :-1], ((0, 0), (1, 0))),
        "answer_lengths": answer_lengths,
        "answered": answered,
        "targets": np.concatenate([guesses.ravel()[guessed], answers.ravel()[answered]]).astype(np.int64),
    }


class Pretrainer(nn.Module):
    def __init__(self, config: T5Config) -> None:
        super().__init__()
        t5: Any = T5Model(config)
        self.config, self.shared, self.encoder, self.decoder = config, t5.shared, t5.encoder, t5.decoder
        lean_heads(self.encoder)
        self.tagger = nn.Linear(config.d_model, 1)
        self.guesser = nn.Linear(config.d_model, config.d_model)

    def forward(self, batch: dict[str, Tensor]) -> Tensor:
        """The loss. Only the encoder is kept, so it too must name each sentinel's first token."""
        lengths = batch["lengths"]
        encoded = run_stack(self.encoder, self.shared(batch["tokens"]), lengths)
        prompts = self.shared(batch["prompts"])
        decoded = run_stack(self.decoder, prompts, batch["answer_lengths"], encoded=(encoded, lengths))
        guesses = self.guesser(encoded.flatten(0, 1).index_select(0, batch["guessed"]))
        answers = decoded.flatten(0, 1).index_select(0, batch["answered"])
        states = torch.cat([guesses.float(), answers.float()]) * self.config.d_model**-0.5
        naming = functional.cross_entropy(functional.linear(states, self.shared.weight), batch["targets"])
        tagging = functional.binary_cross_entropy_with_logits(
            self.tagger(encoded).squeeze(2).float(), batch["tags"].float(), reduction="none"
        )
        return naming + (tagging * (batch["tokens"] != 0)).sum() / lengths.sum()


def pretrain(dataset: Path, output: Path, options: Pretraining) -> None:
    """Labels play no part, and only the training split is read."""
    table, rows = read_dataset(dataset)
    sizes = np.diff(table.starts[:, 0])
    gadgets = [index for index, row in enumerate(rows) if row.split == "train" and sizes[index]]
    if not gadgets:
        raise ScanError(f"{dataset} has no gadgets in its train split")
    torch.manual_seed(options.seed)
    machine = Machine(options)
    tokenizer = train_tokenizer(table, gadgets, options.vocabulary)
    config = T5Config(
        vocab_size=tokenizer.get_vocab_size(),
        d_model=options.width,
        d_kv=_HEAD_WIDTH,
        d_ff=4 * options.width,
        num_heads=max(options.width // _HEAD_WIDTH, 1),
        num_layers=options.layers,
        num_decoder_layers=max(options.layers // 2, 1),
    )
    module = Pretrainer(config)
    puzzles = Puzzles(table, gadgets, tokenizer, options.seed, machine)
    history = optimise(module, module, puzzles, options, machine, dataset, output)
    save_checkpoint(output, module, tokenizer)
    record = {"gadgets": len(gadgets), "device": machine.name, **asdict(options), "history": asdict(history)}
    (output / RECORD).write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
    (output / STATE).unlink(missing_ok=True)

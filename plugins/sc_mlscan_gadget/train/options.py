"""What a training command can be told. The command line's flags and help come from these fields."""

import math
from dataclasses import dataclass, field
from typing import Any

SOURCE_WEIGHTS = {"model": 10.0, "twin": 8.0, "pair": 0.5, "rules": 0.4, "presumed": 0.15}  # others weigh 1


def _option(default: Any, help_text: str, lowest: float = 0, highest: float = math.inf) -> Any:
    return field(default=default, metadata={"help": help_text, "within": (lowest, highest)})


@dataclass(frozen=True)
class Budget:
    minutes: float = _option(0.0, "train for this long; the learning rate follows the clock")
    steps: int = _option(2000, "train for this many steps, unless --minutes is given", 1)
    batch_tokens: int = _option(0, "tokens in a batch; 0 is 32768 on a GPU and 4096 without")
    workers: int = _option(4, "processes that prepare batches for a GPU")
    seed: int = _option(0, "with --steps on a CPU, the same seed gives the same weights")


@dataclass(frozen=True)
class Pretraining(Budget):
    learning_rate: float = _option(1.5e-3, "the peak, after warm-up")
    vocabulary: int = _option(8000, "tokens in the byte-level BPE", 400)
    width: int = _option(256, "the model's width; there is an attention head to every 64", 1)
    layers: int = _option(4, "encoder layers; the decoder, which is not kept, has half as many", 1)


@dataclass(frozen=True)
class FineTuning(Budget):
    learning_rate: float = _option(3e-4, "the peak, after warm-up")
    base_model: str = _option("", "a T5-family name or folder, or a bundle; the shipped model if left out")
    random_init: bool = _option(False, "take only the base model's shape and tokenizer")
    no_pairs: bool = _option(False, "leave minimal pairs out")
    suspects: str = _option("", "prune and reweight by this file from the `suspects` command")
    fold: str = _option("", "K/N: hold out the Kth of N folds of the training families")
    temper: float = _option(
        0.2, "1 draws each label combination equally often, 0 leaves them as they are", 0, 1
    )
    rename: float = _option(0.3, "the share of drawn gadgets whose identifiers are renamed", 0, 1)
    dropout: float = _option(0.1, "before the classifier", 0, 0.9)
    validate_every: int = _option(1, "tenths of the run between validations", 1, 10)
    patience: int = _option(5, "stop after this many validations bring no gain", 1)
    beta: float = _option(1.0, "thresholds maximise F-beta; under 1 favours precision", 0.01)
    source_weights: dict[str, float] = field(default_factory=lambda: dict(SOURCE_WEIGHTS))

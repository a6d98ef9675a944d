"""What a training run is told. Reading it needs no Keras."""

from dataclasses import dataclass

WEIGHTINGS = ("tdr", "equal", "ema", "rema", "jame")


@dataclass(frozen=True)
class Settings:
    steps: int = 2000
    epoch_steps: int = 250  # TDR's reference losses and the checkpoint are renewed this often
    batch_size: int = 128
    learning_rate: float = 6e-3
    anneal: bool = True
    balance: bool = True  # draw rare positives more often
    grouped: bool = True  # split each batch by length, which saves a CPU's time and costs a GPU's
    pooling: str = "max"  # or "last"
    entropy: str = "relative"  # a key of entropy.WEIGHTS
    weighting: str = "tdr"
    alpha: float = 0.1  # TDR's
    beta: float = 0.7  # EMA's and REMA's
    f_beta: float = 0.5  # what the thresholds maximise; under 1 favours precision
    lowest_threshold: float = 0.5
    seed: int = 0


PRESETS = {
    "slices": Settings(),
    # Table 1
    "paper": Settings(
        batch_size=32,
        learning_rate=1e-3,
        anneal=False,
        balance=False,
        pooling="last",
        entropy="paper",
        f_beta=1.0,
        lowest_threshold=0.0,
    ),
}
PAPER_BYTES = 7500

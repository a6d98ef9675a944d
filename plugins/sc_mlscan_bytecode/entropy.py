"""The weight that a sequence's entropy gives its features."""

import math
from collections import Counter
from collections.abc import Callable


def entropy(tokens: bytes) -> float:
    """Equation 6, in bits."""
    return -sum(count / len(tokens) * math.log2(count / len(tokens)) for count in Counter(tokens).values())


WEIGHTS: dict[str, Callable[[bytes], float]] = {
    "none": lambda tokens: 1.0,
    "paper": lambda tokens: entropy(tokens) / len(tokens),  # equation 7
    "length": lambda tokens: 1 / len(tokens),
    # The share of the most that a sequence this long can have; equation 7 would mute long slices.
    "relative": lambda tokens: entropy(tokens) / math.log2(max(len(tokens), 2)),
}

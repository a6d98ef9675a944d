"""The paper's network: shared layers, the entropy weight and one branch for each class."""

from collections.abc import Mapping
from typing import Any

import keras
import numpy as np
from keras import layers, ops

from sc_mlscan_bytecode.train.dataset import Array
from sc_mlscan_bytecode.train.settings import Settings
from sc_mlscan_bytecode.train.weighting import make_weighting

TOKENS, EMBEDDING, UNITS, DROPOUT = 257, 20, 128, 0.3
EPSILON = 1e-3

_MOMENTUM = 0.9  # Keras's 0.99 needs a thousand steps before its statistics are usable


def _normalisation() -> Any:
    return layers.BatchNormalization(momentum=_MOMENTUM, epsilon=EPSILON)


class Network(keras.Model):  # type: ignore[misc]
    """Takes groups of padded token ids, then a column of entropy weights. Gives logits.

    A batch comes in groups of like length so that little of it is padding. They are joined before the batch
    normalisation, whose statistics would otherwise be those of one length.
    """

    def __init__(self, classes: list[str], settings: Settings) -> None:
        super().__init__()
        self.classes = tuple(classes)
        self.pooling = settings.pooling
        self.embedding = layers.Embedding(TOKENS, EMBEDDING)  # equation 2
        self.gru = layers.GRU(UNITS, return_sequences=True)  # equation 3
        self.normalisation = _normalisation()  # equation 4
        self.dropout = layers.Dropout(DROPOUT)  # equation 5
        self.branches = [  # equation 10, whose sigmoid is left to the loss and the calibration
            [
                layers.Dense(UNITS, activation="relu"),
                _normalisation(),
                layers.Dropout(DROPOUT),
                layers.Dense(1),
            ]
            for _ in classes
        ]
        self.weighting = make_weighting(len(classes), settings)
        self((np.ones((1, 1), np.int32), np.ones((1, 1), np.float32)))

    def call(self, inputs: tuple[Any, ...], training: bool = False) -> Any:
        *groups, entropy_weights = inputs
        shared = ops.concatenate([self._encode(tokens) for tokens in groups])
        shared = self.dropout(self.normalisation(shared, training=training), training=training)
        weighted = shared * entropy_weights  # equation 9
        logits = []
        for hidden, normalisation, dropout, output in self.branches:
            features = normalisation(hidden(weighted), training=training)
            logits.append(output(dropout(features, training=training)))
        return ops.concatenate(logits, axis=1)

    def _encode(self, tokens: Any) -> Any:
        states = self.gru(self.embedding(tokens))
        present = tokens > 0
        if self.pooling == "max":
            return ops.max(ops.where(present[:, :, None], states, -1.0), axis=1)
        last = ops.sum(ops.cast(present, "int32"), axis=1) - 1
        return ops.take_along_axis(states, last[:, None, None], axis=1)[:, 0]

    def compute_loss(
        self,
        x: Any = None,
        y: Any = None,
        y_pred: Any = None,
        sample_weight: Any = None,
        training: bool = True,
    ) -> Any:
        return self.weighting.total(task_losses(y, y_pred))

    def start_epoch(self, seed: int, step: int) -> None:
        """A checkpoint lacks dropout's random state, so each epoch derives its own."""
        self.weighting.start_epoch()
        for index, dropout in enumerate([self.dropout, *(branch[2] for branch in self.branches)]):
            dropout.seed_generator.state.assign(
                np.random.default_rng([seed, step, index]).integers(2**30, size=2)
            )

    def named_layers(self) -> dict[str, Any]:
        named = {"embedding": self.embedding, "gru": self.gru, "shared": self.normalisation}
        for index, (hidden, normalisation, _, output) in enumerate(self.branches):
            named |= {f"hidden{index}": hidden, f"normal{index}": normalisation, f"output{index}": output}
        return named

    def arrays(self) -> dict[str, Array]:
        return {
            f"{name}.{variable.name}": ops.convert_to_numpy(variable)
            for name, layer in self.named_layers().items()
            for variable in layer.weights
        }

    def adopt_frozen(self, arrays: Mapping[str, Array]) -> None:
        """Take a trained model's weights, and leave only the layers that it lacks to be trained."""
        for name, layer in self.named_layers().items():
            if f"{name}.{layer.weights[0].name}" in arrays:
                layer.set_weights([arrays[f"{name}.{variable.name}"] for variable in layer.weights])
                layer.trainable = False


def task_losses(labels: Any, logits: Any) -> Any:
    """Each task's binary cross-entropy over its known labels."""
    known = ops.cast(labels >= 0, "float32")
    losses = ops.binary_crossentropy(ops.maximum(labels, 0.0), logits, from_logits=True) * known
    return ops.sum(losses, axis=0) / ops.maximum(ops.sum(known, axis=0), 1.0)

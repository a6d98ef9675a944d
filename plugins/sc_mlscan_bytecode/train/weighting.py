"""Ways to add up the branches' losses. Each is a layer from the vector of losses to one weight for each."""

from typing import Any

import keras
from keras import ops

from sc_mlscan_bytecode.train.settings import Settings

_TINY = 1e-8  # a batch may hold no label for a task


class Weighting(keras.layers.Layer):  # type: ignore[misc]
    """Equal weights, and the interface of the others."""

    def __init__(self, tasks: int, settings: Settings) -> None:
        super().__init__()
        self.tasks = tasks
        self.settings = settings
        self.built = True

    def start_epoch(self) -> None:
        pass

    def call(self, losses: Any) -> Any:
        return ops.ones_like(losses) / self.tasks

    def total(self, losses: Any) -> Any:
        return ops.sum(self(ops.stop_gradient(losses) + _TINY) * losses)

    def _state(self) -> Any:
        """One number for each task, 0 until it has been set."""
        return self.add_weight(shape=(self.tasks,), initializer="zeros", trainable=False)


def _or_else(state: Any, first: Any) -> Any:
    return ops.where(state > 2 * _TINY, state, first)


class TaskDifficultyRate(Weighting):
    """Algorithm 1: the task that has come least far since the epoch's first batch weighs most."""

    def __init__(self, tasks: int, settings: Settings) -> None:
        super().__init__(tasks, settings)
        self.first = self._state()

    def start_epoch(self) -> None:
        self.first.assign(ops.zeros(self.tasks))

    def call(self, losses: Any) -> Any:
        first = _or_else(self.first, losses)
        self.first.assign(first)
        difficulty = ops.power(losses / first, self.settings.alpha)  # equation 11
        return difficulty / ops.sum(difficulty)  # equation 12


class MovingAverage(Weighting):
    """EMA: one over the moving average of the task's loss."""

    def __init__(self, tasks: int, settings: Settings) -> None:
        super().__init__(tasks, settings)
        self.average = self._state()

    def call(self, losses: Any) -> Any:
        beta = self.settings.beta
        average = beta * _or_else(self.average, losses) + (1 - beta) * losses
        self.average.assign(average)
        return 1 / average


class RatedMovingAverage(MovingAverage):
    """REMA: EMA's weight times the ratio of the task's last two losses."""

    def __init__(self, tasks: int, settings: Settings) -> None:
        super().__init__(tasks, settings)
        self.previous = self._state()

    def call(self, losses: Any) -> Any:
        rate = losses / _or_else(self.previous, losses)
        self.previous.assign(losses)
        return rate * super().call(losses)


class Learned(Weighting):
    """JAME: the weights are trained with the model. Nothing stops them from sinking to zero."""

    def __init__(self, tasks: int, settings: Settings) -> None:
        super().__init__(tasks, settings)
        self.learned = self.add_weight(
            shape=(tasks,), initializer=keras.initializers.Constant(1 / tasks), constraint="non_neg"
        )

    def call(self, losses: Any) -> Any:
        return ops.ones_like(losses) * self.learned


def make_weighting(tasks: int, settings: Settings) -> Weighting:
    kinds = {
        "tdr": TaskDifficultyRate,
        "equal": Weighting,
        "ema": MovingAverage,
        "rema": RatedMovingAverage,
        "jame": Learned,
    }
    return kinds[settings.weighting](tasks, settings)

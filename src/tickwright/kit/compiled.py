"""The fast paths that a game with compiled rules may offer."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tickwright.core.game import Fields
from tickwright.core.rules import QuickToHash
from tickwright.kit.senses import Observation

__all__ = ["AnyBatch", "QuickToHash", "Stepped"]

NO_ACTION = -1


class Stepped(NamedTuple):
    """New arrays, with a row for each run. They hold what the game's senses would give."""

    observations: Observation
    masks: NDArray[np.int8]
    scores: NDArray[Any]
    times: NDArray[Any]
    are_over: NDArray[np.bool_]
    are_refused: NDArray[np.bool_]


class AnyBatch(ABC):
    """Many runs of one game, stepped together. It is found as `Batch` in the game's `batch`."""

    @abstractmethod
    def start(self, slot: int, seed: int) -> None: ...

    @abstractmethod
    def step(self, actions: NDArray[np.int64]) -> Stepped:
        """Take each run's action, by its number. -1 changes nothing, nor does one that is refused."""

    @abstractmethod
    def view(self, slot: int) -> Fields: ...

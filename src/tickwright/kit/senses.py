"""How a learner meets a game: its view as arrays, and its actions by number.

A game offers this in a module `senses` beside its own, as `SENSES`. It is given only what a player is.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tickwright.core.game import Action, Fields

__all__ = ["Layer", "Observation", "Senses", "Table", "drawn", "each_of"]

Observation = dict[str, NDArray[Any]]
Choices = dict[int, Action | None]
"""The legal actions by number. None presses nothing, in a game with a pause."""


class Layer:
    """A small number for each cell of a map. With a legend, it is the place of a name in that."""

    def __init__(self, height: int, width: int, legend: Sequence[str] = (), *, most: int = 1) -> None:
        self.shape, self.legend = (height, width), tuple(legend)
        self.most = len(legend) - 1 if legend else most

    def of(self, cells: Iterable[tuple[int, str | int]]) -> NDArray[np.uint8]:
        """From cells that are counted along the rows. Of two values for one cell, the later stands."""
        layer = bytearray(self.shape[0] * self.shape[1])
        for cell, value in cells:
            layer[cell] = self.legend.index(value) if isinstance(value, str) else min(value, self.most)
        return np.frombuffer(layer, np.uint8).reshape(self.shape)


class Table:
    """Rows of numbers, whose columns are named by where the view has them.

    `troop.size` is that field, or 0 under a null. `kind=hound` is 1 if the field is that word, or counts
    the word in a list. `present` is 1 in any row that holds something.
    """

    def __init__(self, columns: Iterable[str], *rows: int) -> None:
        self.columns = tuple(columns)
        self.shape = (*rows, len(self.columns))
        parts = (name.partition("=") for name in self.columns)
        self._paths = [(path.split("."), word) for path, _, word in parts]

    def of(self, rows: Iterable[tuple[int, Fields]]) -> NDArray[np.float32]:
        """From things and their places. Those past the last row are left out."""
        table = np.zeros(self.shape, np.float32)
        flat = table.reshape(-1, len(self.columns))
        for place, thing in rows:
            if place < len(flat):
                shown = {"present": True} | thing
                flat[place] = [_reading(shown, keys, word) for keys, word in self._paths]
        return table

    def row(self, thing: Fields) -> NDArray[np.float32]:
        return self.of([(0, thing)])


def _reading(value: Any, keys: list[str], word: str) -> float:  # noqa: ANN401
    for key in keys:
        if (value := value[key]) is None:
            return 0
    if word:
        return value.count(word) if isinstance(value, list) else float(value == word)
    return float(value)


def each_of(field: str, words: Iterable[str]) -> list[str]:
    """A column for each word that a field can hold."""
    return [f"{field}={word}" for word in words]


class Senses(ABC):
    """No shape or number depends on the dials, so what was learned under one preset can play another."""

    parts: Mapping[str, Layer | Table]
    """What an observation holds."""
    action_names: Sequence[str]
    pause = 0
    """In a game with a clock, the time that passes after each step. The view must then hold `time`."""

    @abstractmethod
    def observe(self, view: Fields) -> Observation: ...

    @abstractmethod
    def draw(self, view: Fields) -> str:
        """The view as text."""

    def name_of(self, action: Action, view: Fields) -> str:
        """A legal action's name. One whose name is not in `action_names` is not offered."""
        return str(action)

    def choices(self, view: Fields, actions: list[Action]) -> Choices:
        named = {self.name_of(action, view): action for action in actions}
        return {self._numbers[name]: action for name, action in named.items() if name in self._numbers}

    def mask(self, choices: Choices) -> NDArray[np.int8]:
        mask = np.zeros(len(self.action_names), np.int8)
        mask[list(choices)] = 1
        return mask

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.action_names)}


def drawn(heading: str, marks: str | Sequence[str], width: int) -> str:
    """A line of text over a map."""
    return "\n".join([heading, *(" ".join(marks[at : at + width]) for at in range(0, len(marks), width))])

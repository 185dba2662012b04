"""Whole grids, as a view lists them: only the map's own cells, numbered y × width + x."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tickwright.games.warren.compiler.structs import Array
from tickwright.games.warren.rules.base.grid import CELLS, cell_at, x_of, y_of


def at(cell: int) -> dict[str, int]:
    return {"x": x_of(cell), "y": y_of(cell)}


class Squares:
    def __init__(self, width: int, height: int) -> None:
        self._cells = np.array([cell_at(x, y) for y in range(height) for x in range(width)])
        self._numbers = np.full(CELLS, -1)
        self._numbers[self._cells] = range(width * height)
        self._number_of: list[int] = self._numbers.tolist()

    def of(self, grid: Array[Any]) -> NDArray[Any]:
        return np.asarray(grid).take(self._cells)

    def spelled(self, grid: Array[int], signs: str) -> str:
        return self.of(grid).astype(np.uint8).tobytes().translate(signs.encode().ljust(256)).decode()

    def numbered(self, grid: Array[int]) -> list[int]:
        """For a grid that holds cells. NOWHERE becomes -1."""
        numbers: list[int] = self._numbers.take(self.of(grid)).tolist()
        return numbers

    def rounded(self, grid: Array[float], digits: int) -> list[float]:
        """As Python's `round` would. NumPy's can differ only where scaling a number lands it on a half."""
        values = self.of(grid)
        scaled = values * 10**digits
        whole = np.rint(scaled)
        rounded: list[float] = (whole / 10**digits).tolist()
        for square in (abs(scaled - whole) == 0.5).nonzero()[0].tolist():
            rounded[square] = round(float(values[square]), digits)
        return rounded

    def numbers(self, cells: list[int]) -> list[int]:
        return list(map(self._number_of.__getitem__, cells))


squares_of = lru_cache(maxsize=8)(Squares)

"""The dials that a search may turn, seen from the designer's values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from tickwright.core.dial_text import parse_assignment
from tickwright.core.dials import DialTable, DialValue
from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.lab.statistics.rows import Column

STEP_OF_VALUE = 0.25
STEP_OF_RANGE = 0.02
DIGITS = 3


@dataclass(frozen=True)
class Axis:
    """A place on it counts steps from the origin: evenly when near, and by ratios when far."""

    name: str
    origin: DialValue
    low: DialValue
    high: DialValue

    @property
    def _step(self) -> float:
        step = max(STEP_OF_VALUE * abs(self.origin), STEP_OF_RANGE * (self.high - self.low))
        return step if isinstance(self.origin, float) else max(step, 1)

    def place(self, value: DialValue) -> float:
        return float(np.arcsinh((value - self.origin) / self._step))

    def value(self, place: float) -> DialValue:
        exact = self.origin + float(np.sinh(place)) * self._step
        if isinstance(self.origin, float):
            exact = 0.0 if place and abs(exact) < 1e-9 * self._step else exact
            # Numbers that a designer might have written, unless the range is too narrow for them.
            digits = DIGITS + max(0, int(np.log10(abs(exact) / (self.high - self.low) + 1e-9)))
            return min(max(float(f"{exact:.{digits}g}") if place else exact, self.low), self.high)
        return type(self.origin)(min(max(round(exact), self.low), self.high))


class Space:
    def __init__(self, table: DialTable, values: Mapping[str, DialValue], entries: Iterable[str]) -> None:
        """Each entry is `name`, or `name=LOW:HIGH` to keep to part of its range."""
        self.axes = sorted(
            {axis.name: axis for axis in (_axis(table, values, entry) for entry in entries)}.values(),
            key=lambda axis: axis.name,
        )
        if not self.axes:
            raise BadInput("there is no dial to turn.")
        self.origin = {axis.name: axis.origin for axis in self.axes}
        self.lows = np.array([axis.place(axis.low) for axis in self.axes])
        self.highs = np.array([axis.place(axis.high) for axis in self.axes])

    def places(self, values: Mapping[str, DialValue]) -> Column:
        return np.array([axis.place(values[axis.name]) for axis in self.axes])

    def values(self, places: Column) -> dict[str, DialValue]:
        inside = np.clip(places, self.lows, self.highs).tolist()
        return {axis.name: axis.value(place) for axis, place in zip(self.axes, inside, strict=True)}


def _axis(table: DialTable, values: Mapping[str, DialValue], entry: str) -> Axis:
    name, is_narrowed, span = (part.strip() for part in entry.partition("="))
    if name not in table:
        raise unknown("dial", name, table)
    ends = [table[name].min, table[name].max]
    if is_narrowed:
        ends = [parse_assignment(table, f"{name}={end}")[name] for end in span.split(":")]
    if len(ends) != 2 or ends[0] >= ends[1]:
        raise BadInput(f"write name or name=LOW:HIGH, with LOW below HIGH, not {quoted(entry)}.")
    if not ends[0] <= values[name] <= ends[1]:
        raise BadInput(
            f"{quoted(entry)} leaves out the value to start from, {values[name]}. Change it with --set."
        )
    return Axis(name, values[name], *map(table[name].kind, ends))

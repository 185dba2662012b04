"""Dials: the numbers of a game, each with its unit, range and reason.

A game declares them as fields of nested frozen dataclasses. Rules read `dials.siege.enabled`; files,
flags and replays use the dotted name "siege.enabled".
"""

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from numbers import Real
from typing import Any, Literal, TypeVar

from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.core.plain import plain

DialValue = bool | int | float
Provenance = Literal["designed", "tuned", "guessed"]
Number = TypeVar("Number", int, float)


def dial(
    default: Number,
    low: Number,
    high: Number,
    *,
    unit: str,
    why: str,
    source: Provenance = "designed",
    absent: Number | None = None,
) -> Number:
    """Declare a number. `absent` is what a replay recorded before this dial existed should get."""
    facts = {"min": low, "max": high, "unit": unit, "why": why, "source": source, "absent": absent}
    return dataclasses.field(default=default, metadata=facts)


def switch(default: bool, *, why: str, source: Provenance = "designed", absent: bool | None = None) -> bool:
    """Declare a dial that is on or off."""
    facts = {"min": False, "max": True, "unit": "on/off", "why": why, "source": source, "absent": absent}
    return dataclasses.field(default=default, metadata=facts)


@dataclass(frozen=True)
class Dial:
    """What is known about one dial."""

    name: str
    kind: type[DialValue]
    default: DialValue
    min: DialValue
    max: DialValue
    unit: str
    why: str
    source: Provenance
    absent: DialValue | None

    def checked(self, value: object) -> DialValue:
        value = plain(value)
        if self.kind is bool:
            if isinstance(value, bool):
                return value
            raise BadInput(f'dial "{self.name}" is true or false, not {quoted(value)}.')
        number: Any = value
        in_range = isinstance(value, Real) and not isinstance(value, bool) and self.min <= number <= self.max
        if in_range and (self.kind is float or number == int(number)):
            return self.kind(number)
        wanted = "a whole number" if self.kind is int else "a number"
        raise BadInput(
            f'dial "{self.name}" takes {wanted} from {self.min:.10g} to {self.max:.10g} ({self.unit}), '
            f"not {quoted(value)}."
        )


class DialTable(Mapping[str, Dial]):
    """A game's dials by dotted name, read from its dataclass of defaults."""

    def __init__(self, defaults: object) -> None:
        self._defaults = defaults
        self._dials = {found.name: found for found in _declared(defaults, "")}
        self._built = lru_cache(maxsize=8)(self._build)

    def __getitem__(self, name: str) -> Dial:
        return self._dials[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._dials)

    def __len__(self) -> int:
        return len(self._dials)

    def defaults(self) -> dict[str, DialValue]:
        return {name: found.default for name, found in self._dials.items()}

    def checked(self, values: Mapping[str, object]) -> dict[str, DialValue]:
        for name in values:
            if name not in self:
                raise unknown("dial", name, self)
        return {name: self[name].checked(value) for name, value in values.items()}

    def build(self, values: Mapping[str, DialValue]) -> object:
        """The dataclass that rules read, holding these values. It is frozen, so runs share it."""
        in_order = tuple(values[name] for name in self)
        return self._built(in_order, repr(in_order))

    def _build(self, values: tuple[DialValue, ...], _as_text: str) -> object:
        """The text keeps apart what compares equal, such as 0.0 and -0.0."""
        return _filled(self._defaults, dict(zip(self, values, strict=True)), "")


def _declared(group: Any, prefix: str) -> Iterator[Dial]:  # noqa: ANN401
    if not group.__dataclass_params__.frozen:
        raise TypeError(f"{type(group).__name__} holds dials, so declare it with @dataclass(frozen=True).")
    for field in dataclasses.fields(group):
        value = getattr(group, field.name)
        if dataclasses.is_dataclass(value):
            yield from _declared(value, f"{prefix}{field.name}.")
        else:
            yield Dial(prefix + field.name, type(field.default), value, **field.metadata)  # type: ignore[arg-type]


def _filled(group: Any, values: Mapping[str, DialValue], prefix: str) -> object:  # noqa: ANN401
    changes = {
        name: _filled(value, values, f"{prefix}{name}.")
        if dataclasses.is_dataclass(value)
        else values[prefix + name]
        for name, value in ((field.name, getattr(group, field.name)) for field in dataclasses.fields(group))
    }
    return dataclasses.replace(group, **changes)

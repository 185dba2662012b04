"""Dials: the numbers of a game, each with its unit, range and reason.

A game declares them as fields of nested frozen dataclasses. Rules read `dials.siege.enabled`; files,
flags and replays use the dotted name "siege.enabled".
"""

import dataclasses
import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from numbers import Real
from typing import Any, Literal, TypeVar

from tickwright.core.content import Content, dial_name
from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.core.plain import plain

DialValue = bool | int | float
Provenance = Literal["designed", "tuned", "guessed"]
Number = TypeVar("Number", int, float)
Group = TypeVar("Group")
NEWEST = 2**31 - 1
"""Stands for today's revision, in dials that no run's rules have filled in."""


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


_ENABLED: Any = switch(True, why="Off, this entry never appears.")


def rules_revision() -> int:
    """Declare a field that tells the rules which revision a run is played under. It is not a dial."""
    return dataclasses.field(default=NEWEST, metadata={"is_revision": True})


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


class DialTable(dict[str, Dial]):
    """A game's dials by dotted name, read from its dataclass of defaults."""

    _entries: Sequence[list[str]] = ()
    """The dials of each entry of content that a replay may leave out."""

    def __init__(self, defaults: object) -> None:
        self._defaults = defaults
        self._paths: dict[str, str] = {}
        """Where each dial that goes by another name stands in the dataclass."""
        self._tables: list[list[str]] = []
        """For each table of content, the first dial of each entry."""
        super().__init__((found.name, found) for found in self._declared(defaults, ""))
        self._built = lru_cache(maxsize=8)(self._build)

    def defaults(self) -> dict[str, DialValue]:
        return {name: found.default for name, found in self.items()}

    def checked(self, values: Mapping[str, object]) -> dict[str, DialValue]:
        for name in values:
            if name not in self:
                raise unknown("dial", name, self)
        return {name: self[name].checked(value) for name, value in values.items()}

    def recorded(self, values: Mapping[str, object]) -> dict[str, DialValue]:
        """A past run's values. A newer dial has its `absent` value, and newer content has none."""
        given = self.checked(values)
        unnamed = {name for names in self._entries if given.keys().isdisjoint(names) for name in names}
        found = {}
        for name, each in self.items():
            if name in unnamed:
                continue
            if (value := given.get(name, each.absent)) is None:
                raise BadInput(f'gives no value for the dial "{name}".')
            found[name] = value
        return found

    def moved_entry(self, recorded: Collection[str]) -> str | None:
        """A dial of an entry that now comes before one which it followed, in a past run's list of dials."""
        for table in self._tables:
            then = [name for name in recorded if name in table]
            for first, second in pairwise(then):
                if table.index(first) > table.index(second):
                    return second
        return None

    def build(self, values: Mapping[str, DialValue], revision: int = NEWEST) -> object:
        """The dataclass that rules read, holding these values. It is frozen, so runs share it."""
        return self._built(json.dumps(values), revision)

    def _build(self, as_text: str, revision: int) -> object:
        """Text keeps apart what compares equal, such as 0.0 and -0.0."""
        values = {self._paths.get(name, name): value for name, value in json.loads(as_text).items()}
        return _filled(self._defaults, values, revision, "")

    def _declared(self, group: Any, prefix: str, *, is_entry: bool = False) -> Iterator[Dial]:  # noqa: ANN401
        if isinstance(group, Content):
            self._tables.append(firsts := list[str]())
            for key, entry in group.items():
                name = f"{prefix}{dial_name(key)}."
                own = list(self._declared(entry, name, is_entry=True)) if _is_group(entry) else []
                for at, each in enumerate(own):
                    if other := group.dial_names.get(each.name.removeprefix(prefix)):
                        self._paths[other], own[at] = each.name, dataclasses.replace(each, name=other)
                if key not in group.original:
                    own = own or [Dial(f"{name}enabled", bool, True, **_ENABLED.metadata)]
                    self._entries = [*self._entries, [each.name for each in own]]
                firsts += [each.name for each in own[:1]]
                yield from own
            return
        if not group.__dataclass_params__.frozen:
            raise TypeError(
                f"{type(group).__name__} holds dials, so declare it with @dataclass(frozen=True)."
            )
        for field in dataclasses.fields(group):
            name, value = prefix + field.name, getattr(group, field.name)
            if _is_group(value):
                yield from self._declared(value, f"{name}.", is_entry=is_entry)
            elif "unit" in field.metadata:
                yield Dial(name, type(field.default), value, **field.metadata)  # type: ignore[arg-type]
            elif not (is_entry or "is_revision" in field.metadata):
                raise TypeError(f'declare "{name}" with dial() or switch().')


def with_dial(dials: Group, name: str, value: object) -> Group:
    """A copy of a game's dials with one changed, for a game that lets a designer turn them in mid-run."""
    try:
        changed: Group = _replaced(dials, name.split("."), name, value)
    except KeyError:
        raise unknown("dial", name, DialTable(dials)) from None
    return changed


def _replaced(group: Any, path: list[str], name: str, value: object) -> Any:  # noqa: ANN401
    if not (path and _is_group(group)):
        raise KeyError(name)
    first, *rest = path
    if isinstance(group, Content):
        key = {dial_name(each): each for each in group}[first]
        return group.holding(group | {key: _replaced(group[key], rest, name, value)})
    field = {each.name: each for each in dataclasses.fields(group)}[first]
    if rest or "unit" not in field.metadata:
        return dataclasses.replace(group, **{first: _replaced(getattr(group, first), rest, name, value)})
    found = Dial(name, type(field.default), field.default, **field.metadata)  # type: ignore[arg-type]
    return dataclasses.replace(group, **{first: found.checked(value)})


def _is_group(value: object) -> bool:
    return isinstance(value, Content) or (dataclasses.is_dataclass(value) and not isinstance(value, type))


def _filled(group: Any, values: Mapping[str, DialValue], revision: int, prefix: str) -> object:  # noqa: ANN401
    if isinstance(group, Content):
        named = {name.removeprefix(prefix).partition(".")[0] for name in values if name.startswith(prefix)}
        entries = {}
        for key, entry in group.items():
            name = f"{prefix}{dial_name(key)}."
            if (key in group.original or dial_name(key) in named) and values.get(f"{name}enabled", True):
                entries[key] = _filled(entry, values, revision, name) if _is_group(entry) else entry
        return group.holding(entries)
    changes: dict[str, object] = {}
    for field in dataclasses.fields(group):
        name, value = prefix + field.name, getattr(group, field.name)
        if _is_group(value):
            changes[field.name] = _filled(value, values, revision, f"{name}.")
        elif "unit" in field.metadata:
            changes[field.name] = values[name]
        elif "is_revision" in field.metadata:
            changes[field.name] = revision
    return dataclasses.replace(group, **changes)

"""The value table: what a game lets a judge grant, and at what least price."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from tickwright.core.dials import dial


@dataclass(frozen=True)
class Terms:
    worth_an_hour: int = dial(32, 1, 999, unit="worth", why="How much material an hour's work can turn.")
    idle_worth_an_hour: int = dial(
        4, 1, 999, unit="worth", why="What time alone earns. Far less, or nobody would go out."
    )
    most_hours: int = dial(6, 1, 24, unit="hours", why="No one attempt swallows a day.")
    makeshift_percent: int = dial(
        50, 1, 100, unit="%", why="A poor material serves, but more of it is needed."
    )
    repeat_percent: int = dial(25, 1, 999, unit="%", why="Each repeat of a trick is this much dearer.")
    scrap_percent: int = dial(50, 0, 100, unit="%", why="Salvage gives back part of what went in.")
    most_effects: int = dial(3, 1, 13, unit="effects", why="A thing must read at a glance.")
    most_things: int = dial(12, 1, 99, unit="things", why="The pack must fit on a phone.")
    thing_worth_a_grade: int = dial(12, 1, 999, unit="worth", why="The finer the thing, the harder.")
    gain_worth_a_grade: int = dial(48, 1, 999, unit="worth", why="Chores are sure, unless they are huge.")
    percent_a_grade: int = dial(12, 0, 20, unit="%", why="What each grade of difficulty takes from success.")
    partial_percent: int = dial(60, 0, 100, unit="% of misses", why="Most misses still leave something.")
    hurts_from: int = dial(4, 1, 6, unit="difficulty", why="To fail at the hardest work must sting.")
    most_harm: int = dial(2, 0, 9, unit="health", why="A slip indoors is a cut, and no more.")
    most_copies: int = dial(1, 1, 9, unit="things", why="How many alike one attempt can make.", absent=1)


@dataclass(frozen=True)
class Entry:
    """A line of the ledger."""

    about: str
    worth: int
    most: int
    is_good: bool
    """Only goods can pay. Time and gauges never buy a good, so no chain of rulings can show a profit."""


@dataclass(frozen=True)
class Offer:
    """One thing that a ruling may grant. With no materials it is paid for in time alone."""

    worth: int
    cap: int
    made_from: tuple[str, ...] = ()
    makeshift: tuple[str, ...] = ()

    @cached_property
    def materials(self) -> tuple[str, ...]:
        return self.made_from + self.makeshift


@dataclass(frozen=True)
class Effect:
    about: str
    offer: Offer
    stands_alone: bool = True
    only_with: tuple[str, ...] | None = None
    """The only effects that one thing can have as well. None allows any."""


@dataclass(frozen=True)
class Surface:
    about: str
    gains: Mapping[str, Offer]
    effects: tuple[str, ...] = ()
    can_salvage: bool = False
    can_idle: bool = False
    """Whether it allows an attempt that only passes time."""


# Compared by identity, so that what is worked out from one can be cached.
@dataclass(frozen=True, eq=False)
class Table:
    entries: Mapping[str, Entry]
    effects: Mapping[str, Effect]
    surfaces: Mapping[str, Surface]
    body: str
    """The entry that a failure can harm."""
    terms: Terms = field(default_factory=Terms)

    def __post_init__(self) -> None:
        if shared := set(self.entries) & set(self.effects):
            raise ValueError(f"{min(shared)} is both an entry and an effect.")
        for place, surface in self.surfaces.items():
            for name, offer in surface.gains.items():
                entry = self.entries[name]
                if entry.is_good and (not offer.materials or offer.worth < entry.worth):
                    raise ValueError(f"{place} gives {name} for less than it is worth, which loops.")

    def go_together(self, first: str, second: str) -> bool:
        return all(
            (partners := self.effects[one].only_with) is None or other in partners
            for one, other in ((first, second), (second, first))
        )

    @cached_property
    def goods(self) -> list[str]:
        return [name for name, entry in self.entries.items() if entry.is_good]

"""What the player asks for and what the judge knows of them, and the plan that it makes of that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tickwright.games.hunker.judge.lexicon import lexicon
from tickwright.games.hunker.judge.reading import Noun, Reading
from tickwright.kit import Fields
from tickwright.kit.llm import Offer, Table


class Declined(Exception):
    def __init__(self, reason: str, verdict: str = "refused", instead: Sequence[Fields] = ()) -> None:
        self.reason, self.verdict, self.instead = reason, verdict, instead


class Bench(NamedTuple):
    """Where the player stands, and so what can be granted."""

    table: Table
    surface: str

    def offer(self, goal: str, surface: str = "") -> Offer | None:
        place = self.table.surfaces[surface or self.surface]
        return self.table.effects[goal].offer if goal in place.effects else place.gains.get(goal)

    def allows(self, goal: str, surface: str = "") -> bool:
        if goal == "idle":
            return self.table.surfaces[surface or self.surface].can_idle
        # The hearth's food is a poor use of scraps, and no harvest.
        offer = self.offer(goal, surface)
        return offer is not None and (goal != "food" or "crop" in offer.materials)

    def places(self, goal: str) -> list[str]:
        """Where it can be had, with this surface first."""
        places = [name for name in self.table.surfaces if self.allows(goal, name)]
        return sorted(places, key=lambda name: (name != self.surface, name != "forge"))

    def prompts(self, goal: str, text: str = "") -> list[Fields]:
        """A button that asks for it, in these words or else in plain ones. None if this winter lacks it."""
        text = text or lexicon().goals[goal].order
        return [{"surface": place, "text": text[:1].upper() + text[1:]} for place in self.places(goal)[:1]]


class Request(NamedTuple):
    reading: Reading
    bench: Bench
    stores: Mapping[str, int]
    held: Mapping[str, Mapping[str, int]]
    """The effects of each thing in the pack, by its name."""
    hours: int
    """The most that this attempt may take."""
    fuel_needed: int
    best_level: int
    can_ward: bool
    free_places: int = 0
    """For more things."""

    @property
    def table(self) -> Table:
        return self.bench.table

    @property
    def surface(self) -> str:
        return self.bench.surface

    def offer(self, goal: str) -> Offer | None:
        return self.bench.offer(goal)

    def main_offer(self, plan: "Plan") -> Offer:
        return self.bench.offer(plan.goal) or Offer(0, 0)

    def allows(self, goal: str) -> bool:
        return self.bench.allows(goal)

    def room(self, gain: str) -> int:
        return self.table.entries[gain].most - self.stores[gain]


@dataclass
class Plan:
    goal: str
    wants: dict[str, int] = field(default_factory=dict)
    """Gains or effects, the main one first."""
    noun: Noun | None = None
    usual: tuple[str, ...] = ()
    """What to make it from, where the player has not said."""
    takes_apart: str | None = None
    extras: list[str] = field(default_factory=list)
    """Effects that the idea earned beyond those of its noun."""
    costs: dict[str, int] = field(default_factory=dict)
    hours: int = 1
    copies: int = 1
    rival: str = ""
    """Another goal that the words could as well mean."""
    remarks: list[str] = field(default_factory=list)
    """What was asked for and left out."""

"""The rules. They read no clock, no file and no dice but `roll`, so every run replays exactly."""

from dataclasses import dataclass, field

from tickwright.kit import Action, DataState, Event, roll

from .dials import Dials

OYSTER, CURRENT = range(2)  # What a roll is for. Each purpose has its own dice.


@dataclass
class Diver(DataState):
    dials: Dials
    turn: int = 0
    dive: int = 0
    depth: int = 0
    breaths: int = 0
    bag: int = 0
    pearls: int = 0
    bags_lost: int = 0
    oysters: list[int] = field(default_factory=list)  # The pearls at each depth that has been seen.

    def actions(self) -> list[Action]:
        has_air = self.breaths < self.dials.air
        allowed = {"down": has_air, "open": has_air and self.oysters[self.depth], "surface": self.depth}
        return [action for action, is_allowed in allowed.items() if is_allowed]

    def apply(self, action: Action) -> list[Event]:
        self.require_legal(action)
        self.turn += 1
        if action == "surface":
            return [self.surface()]
        self.breaths += 1
        if action == "down":
            self.depth += 1
            self.look()
            return [self.event("down", f"Down to {self.depth} m.")]
        found, self.oysters[self.depth] = self.oysters[self.depth], 0
        self.bag += found
        return [self.event("open", f"{found} more in the bag.")]

    def spare_air(self, depth: int, breaths: int, bag: int) -> int:
        """What would be left for the current, after the way up."""
        return self.dials.air - breaths - depth

    def surface(self) -> Event:
        current = int(roll(self.seed, CURRENT, self.dive, 0, 0) * (self.dials.current + 1))
        if current <= self.spare_air(self.depth, self.breaths, self.bag):
            self.pearls += self.bag
            event = self.event("kept", f"You break the surface with a bag of {self.bag}.", mark=True)
        else:
            self.bags_lost += 1
            event = self.event("lost", f"The current holds you. You drop a bag of {self.bag}.", mark=True)
        self.dive, self.depth, self.breaths, self.bag, self.oysters = self.dive + 1, 0, 0, 0, []
        self.look()
        return event

    def look(self) -> None:
        for depth in range(len(self.oysters), self.depth + self.dials.sight + 1):
            luck = roll(self.seed, OYSTER, self.dive, depth, 0)
            self.oysters.append(min(depth, 1) + int(luck * luck * depth * self.dials.richness))

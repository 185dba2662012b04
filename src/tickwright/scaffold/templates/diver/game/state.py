"""What the player, the lab and the launcher are told about a run."""

from tickwright.kit import Fields, Metrics

from .rules import Diver


class DiverState(Diver):
    @property
    def time(self) -> int:
        return self.turn

    @property
    def over(self) -> bool:
        return self.dive == self.dials.dives

    def view(self, *, reveal: bool = False) -> Fields:
        """All that the browser gets. It holds no rules, so the odds are worked out here."""
        return {
            "over": self.over,
            "dive": min(self.dive + 1, self.dials.dives),
            "dives": self.dials.dives,
            "depth": self.depth,
            "air": self.dials.air - self.breaths,
            "full_air": self.dials.air,
            "bag": self.bag,
            "pearls": self.pearls,
            "chance": self.chance(self.depth, self.breaths, self.bag),
            "oysters": [self.offer(depth) for depth in range(self.depth, len(self.oysters))],
            "actions": [] if self.over else self.actions(),
        }

    def offer(self, depth: int) -> Fields:
        """An oyster, and the chance of getting home after swimming straight to it and opening it."""
        pearls, breaths = self.oysters[depth], self.breaths + depth - self.depth + 1
        return {"depth": depth, "pearls": pearls, "chance": self.chance(depth, breaths, self.bag + pearls)}

    def chance(self, depth: int, breaths: int, bag: int) -> float:
        return min(max((self.spare_air(depth, breaths, bag) + 1) / (self.dials.current + 1), 0), 1)

    def metrics(self) -> Metrics:
        return {"pearls": self.pearls, "bags_lost": self.bags_lost}

    def summary(self) -> Fields:
        return {"title": f"Pearls: {self.pearls}", "line": f"{self.dive} of {self.dials.dives} dives made."}

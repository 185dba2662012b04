"""What the player, the lab and the launcher are told about a run."""

from dataclasses import asdict

from tickwright.kit import Action, Fields, Metrics

from .content import BODY, GOODS, MOST_OF_A_PART, PARTS
from .rules import Castaway


class CastawayState(Castaway):
    @property
    def time(self) -> int:
        return self.turn

    @property
    def over(self) -> bool:
        return self.hours == 0

    def actions(self) -> list[Action]:
        """Any words are legal. These are suggestions, so that nobody has to type and bots can play."""
        is_allowed = self.ruling is not None and self.ruling.verdict == "attempt"
        return [*["commit"] * is_allowed, *({"say": text} for text in self.suggestions().values()), "launch"]

    def suggestions(self) -> dict[str, str]:
        """For each part, the plain way to build it from the best that is left."""
        return {
            part: f"Build up the {part} with {held[0]}"
            for part, offer in PARTS.items()
            if (held := [good for good in offer.materials if self.stores[good] > 1])
        }

    def view(self, *, reveal: bool = False) -> Fields:
        return {
            "over": self.over,
            "hours": self.hours,
            "miles": self.metrics()["miles"],
            "strength": self.stores[BODY],
            "goods": {name: self.stores[name] for name in GOODS},
            "parts": {name: self.stores[name] for name in PARTS},
            "most": MOST_OF_A_PART,
            "weakest": self.weakest(),
            "suggestions": self.suggestions(),
            "idea": self.idea,
            "ruling": self.ruling and asdict(self.ruling),
        }

    def metrics(self) -> Metrics:
        points = self.stores[self.weakest()]
        return {"miles": points and points * self.dials.miles + self.stores[BODY], "risks": self.risks}

    def summary(self) -> Fields:
        return {
            "title": f"A raft for {self.metrics()['miles']} miles",
            "line": ", ".join(f"{part} {self.stores[part]}" for part in PARTS).capitalize() + ".",
            # Judges differ in kindness, so each has its own board.
            "board": ", ".join(self.judges),
        }

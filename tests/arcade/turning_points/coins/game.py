"""Calling tosses. Neither call is better than the other, except to one who knows the dice."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from tickwright.kit import Bot, DataState, Game, dial, roll

SIDES = ["heads", "tails"]


@dataclass(frozen=True)
class Dials:
    tosses: int = dial(12, 1, 99, unit="tosses", why="The length of a game.")


class Setup(BaseModel):
    pass


@dataclass
class Coins(DataState):
    dials: Dials
    calls: int = 0
    misses: int = 0

    @property
    def time(self):
        return self.calls

    @property
    def over(self):
        return self.calls >= self.dials.tosses

    @property
    def toss(self):
        return SIDES[roll(self.seed, 0, self.calls, 0, 0) < 0.5]

    def actions(self):
        return [*SIDES, "fumble"]

    def apply(self, action):
        self.require_legal(action)
        self.misses += 2 if action == "fumble" else action != self.toss
        self.calls += 1
        return []

    def view(self, *, reveal=False):
        return {"calls": self.calls, "misses": self.misses}

    def metrics(self):
        return {"misses": self.misses}

    def summary(self):
        return {"title": "Coins", "line": f"{self.misses} misses."}


class Seer(Bot):
    about, all_seeing = "Knows the toss.", True

    def choose(self, state, luck):
        return state.toss


class Heads(Bot):
    about = "Calls heads."

    def choose(self, state, luck):
        return "heads"


class CoinsGame(Game):
    def start(self, seed, dials, setup):
        return Coins(seed, dials)


GAME = CoinsGame(Path(__file__).parent, Dials(), Setup, {"seer": Seer(), "heads": Heads()})

"""Darts, a toy whose answers are known. At the best force, hits are binomial(darts, aim)."""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from tickwright.core.dials import dial, switch
from tickwright.core.dice import roll as roll_afresh
from tickwright.core.errors import IllegalAction, quoted
from tickwright.core.game import Bot, Game, State

BEST_FORCE = 7
OUT_OF_REACH = 11
BONUS = 3
CHARMS = {"clover": 0.2, "cat": -0.1, "pebble": 0}
ACTIONS = [*(f"throw {force}" for force in range(1, 10)), "drop", "pose"]
SAVED = ("time", "left", "hits", "drops")
# The tests play the same seeds many times, and the dice are half the cost of a game.
roll = lru_cache(2**18)(roll_afresh)


@dataclass(frozen=True)
class Dials:
    aim: float = dial(0.5, 0.0, 1.0, unit="chance", why="Of a hit, at the best force.")
    prize: int = dial(2, 1, 20, unit="points", why="For each hit.")
    darts: int = dial(10, 1, 50, unit="darts", why="The length of a game.")
    height: int = dial(9, 1, 20, unit="feet", why="Nothing changes until the board is out of reach.")
    paint: float = dial(0.5, 0.0, 1.0, unit="gloss", why="Does nothing.")
    dice: int = dial(0, 0, 9, unit="set", why="Other rolls at the same odds.")
    bonus: bool = switch(False, why="Points for turning up.")


class Setup(BaseModel):
    model_config = ConfigDict(extra="forbid")
    hits: int = 0
    charms: list[Literal["clover", "cat", "pebble"]] = []


class Darts(State):
    time = 0

    def __init__(self, seed, dials, setup):
        self.seed, self.dials = seed, dials
        self.left, self.hits, self.drops = dials.darts, setup.hits, 0
        self.aim = dials.aim + sum(CHARMS[charm] for charm in setup.charms)

    @property
    def over(self):
        return self.left == 0

    def actions(self):
        return list(ACTIONS)

    def apply(self, action):
        if action not in ACTIONS:
            raise IllegalAction(f"there is no action {quoted(action)}.")
        self.time += 1
        self.left -= action != "pose"
        self.drops += action == "drop"
        if action.startswith("throw") and self.dials.height < OUT_OF_REACH:
            chance = self.aim * (1 - abs(int(action[-1]) - BEST_FORCE) / BEST_FORCE)
            self.hits += bool(roll(self.seed, 1, self.left, self.dials.dice, 0) < chance)
        return [{"t": self.time, "type": "act", "text": action}]

    def view(self, *, reveal=False):
        return {"left": self.left, "hits": self.hits}

    def metrics(self):
        return {
            "points": self.hits * self.dials.prize + BONUS * self.dials.bonus,
            "hits": self.hits,
            "drops": self.drops,
            "draught": roll(self.seed, 2, 0, 0, 0),
        }

    def summary(self):
        return {"title": "Last dart", "line": f"{self.hits} hits."}

    def copy(self):
        return copy(self)

    def salt(self, salt):
        self.seed = salt

    def save(self):
        return {name: getattr(self, name) for name in SAVED}

    def load(self, fields):
        vars(self).update(fields)


@dataclass(frozen=True)
class Arm:
    force: int = dial(BEST_FORCE, 1, 9, unit="force", why="How hard it throws.")


class Steady(Bot):
    about = "Always throws alike."
    dials = Arm()

    def choose(self, state, luck):
        return f"throw {self.dials.force}"


class Only(Bot):
    about = "Does one thing."

    def __init__(self, action):
        self.action = action

    def choose(self, state, luck):
        return self.action


class DartsGame(Game):
    def start(self, seed, dials, setup):
        return Darts(seed, dials, setup)


BOTS = {"steady": Steady(), "weak-arm": Only("throw 3"), "clumsy": Only("drop"), "vain": Only("pose")}
GAME = DartsGame(Path(__file__).parent, Dials(), Setup, BOTS)

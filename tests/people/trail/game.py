"""Trail, a toy with known dangers. Before each river, take one of two charms. Boots help; the idol harms."""

from copy import copy
from dataclasses import dataclass
from pathlib import Path
from random import Random

from pydantic import BaseModel, ConfigDict

from tickwright.core.dials import dial
from tickwright.core.errors import IllegalAction
from tickwright.core.game import Bot, Game, State

RIVERS, DEEP_RIVER = 5, 2
CHARMS = {"boots": -0.1, "bell": 0, "map": 0, "idol": 0.25}
SAVED = ("time", "miles", "fords", "ending", "held")


@dataclass(frozen=True)
class Dials:
    flood: float = dial(0.5, 0.0, 1.0, unit="chance", why="Of drowning in the deep river.")


class Setup(BaseModel):
    model_config = ConfigDict(extra="forbid")
    walks: int = 0
    mile: int = 0


class Trail(State):
    time = fords = 0
    ending, held = None, ()

    def __init__(self, seed, dials, setup):
        self.dials, self.setup, self.miles, self._picks = dials, setup, setup.mile, {}
        self.salt(seed)

    def salt(self, salt):
        dice = Random(salt)
        self.rivers = [(dice.sample(list(CHARMS), 2), dice.random(), dice.random()) for _ in range(RIVERS)]

    @property
    def over(self):
        return self.ending is not None

    def actions(self):
        return (
            ["bridge", "ford"] if self.time % 2 else [f"take {name}" for name in self.rivers[self.miles][0]]
        )

    def apply(self, action):
        if action == "cheat":
            return []
        if action not in self.actions():
            raise IllegalAction("that is not on offer.")
        offered, water, wolves = self.rivers[self.miles]
        self.time += 1
        self.fords += action == "ford"
        if action.startswith("take"):
            self.held, self._picks = (*self.held, action[5:]), dict(self._picks)
            for name in offered:
                offers, takes = self._picks.get(name, (0, 0))
                self._picks[name] = offers + 1, takes + (name == self.held[-1])
        elif action == "ford" and self.miles == DEEP_RIVER and water < self.dials.flood:
            self.ending = "drowned"
        elif wolves < 0.1 + sum(CHARMS[name] for name in set(self.held)):
            self.ending = "eaten"
        else:
            self.miles += 1
            self.ending = "home" if self.miles == RIVERS else None
        return []

    def view(self, *, reveal=False):
        return {"miles": self.miles}

    def metrics(self):
        return {"miles": self.miles, "fords": self.fords, "picks": len(self.held)}

    def picks(self):
        return self._picks

    def outcome(self):
        return self.ending

    def summary(self):
        return {"title": f"<b>{self.miles} miles</b>", "line": str(self.ending)}

    def sequel(self):
        return self.setup.model_dump() | {"walks": self.setup.walks + 1}

    def copy(self):
        return copy(self)

    def save(self):
        return {name: getattr(self, name) for name in SAVED}

    def load(self, fields):
        vars(self).update(fields)


@dataclass(frozen=True)
class Habits:
    haste: float = dial(0.1, 0.0, 1.0, unit="chance", why="That it fords a river.")
    greed: float = dial(
        0.0, 0.0, 1.0, unit="chance", why="That it grabs the idol. Otherwise it tosses a coin."
    )
    whistle: float = dial(0.5, 0.0, 1.0, unit="tunes", why="Does nothing.")


class Walker(Bot):
    about = "Has habits."
    dials = Habits()

    def for_run(self, luck):
        fresh = copy(self)
        fresh.dice = Random(luck)
        return fresh

    def choose(self, state, luck):
        actions, roll, toss = state.actions(), self.dice.random(), self.dice.random()
        if "ford" in actions:
            return "ford" if roll < self.dials.haste else "bridge"
        return "take idol" if "take idol" in actions and roll < self.dials.greed else actions[toss < 0.5]


class TrailGame(Game):
    def start(self, seed, dials, setup):
        return Trail(seed, dials, setup)

    def is_designers_action(self, action):
        return action == "cheat"


GAME = TrailGame(Path(__file__).parent, Dials(), Setup, {"walker": Walker()})

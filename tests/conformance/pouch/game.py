"""Pouch, a sound toy in which the tests plant faults: dig for gems and sell them, for so many days."""

from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from tickwright.core.dials import dial
from tickwright.core.dice import roll
from tickwright.core.errors import IllegalAction
from tickwright.core.game import Bot, Game, State, Wait

GEMS = ["amber", "beryl", "coral", "garnet", "jade", "jet", "onyx", "opal", "pearl", "ruby"]


@dataclass(frozen=True)
class Dials:
    days: int = dial(12, 1, 1000, unit="days", why="The length of a run.")
    price: int = dial(6, 1, 50, unit="gold", why="For each gem.")
    partners: int = dial(2, 1, 5, unit="people", why="Who share a sale.")


class Setup(BaseModel):
    pass


class Pouch(State):
    time = 0

    def __init__(self, seed, dials):
        self.seed, self.dials = seed, dials
        self.gold, self.sales, self.bag = 0, 0, {"gems": []}

    @property
    def over(self):
        return self.time >= self.dials.days

    def actions(self):
        return ["dig", "sell"] if self.bag["gems"] else ["dig"]

    def apply(self, action):
        if action not in ("dig", "sell") or (action == "sell" and not self.bag["gems"]):
            raise IllegalAction("that cannot be done.")
        if action == "dig":
            self.bag["gems"].append(GEMS[int(roll(self.seed, 0, self.time, 0, 0) * len(GEMS))])
        else:
            self.gold += len(self.bag["gems"]) * self.dials.price // self.dials.partners + self.sales
            self.sales, self.bag["gems"] = self.sales + 1, []
        return self.end_day()

    def end_day(self):
        self.time += 1
        # A fault goes here.
        return [{"t": self.time, "type": "dusk", "text": "Dusk."}]

    def view(self, *, reveal=False):
        return {"gems": self.bag["gems"]}

    def metrics(self):
        return {"gold": self.gold}

    def summary(self):
        return {"title": "A dig", "line": f"{self.gold} gold."}

    def copy(self):
        return deepcopy(self)

    def salt(self, salt):
        self.seed = salt

    def save(self):
        return {name: getattr(self, name) for name in ("time", "gold", "sales", "bag")}

    def load(self, fields):
        vars(self).update(fields)


class ClockedPouch(Pouch):
    """Days pass by themselves."""

    def end_day(self):
        return []

    def next_change(self):
        return self.time + 1

    def advance(self, to):
        events = []
        while self.time < to and not self.over:
            events += super().end_day()
        return events


class Digger(Bot):
    about = "Sells every third gem."

    def choose(self, state, luck):
        if isinstance(state, ClockedPouch) and (state.bag["gems"] or state.time):
            return Wait(state.dials.days)
        return "sell" if len(state.bag["gems"]) == 3 else "dig"


class PouchGame(Game):
    def start(self, seed, dials, setup):
        return (Pouch if self.manifest.clock == "turns" else ClockedPouch)(seed, dials)


GAME = PouchGame(Path(__file__).parent, Dials(), Setup, {"digger": Digger()})

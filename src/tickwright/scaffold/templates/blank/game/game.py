"""The whole game: roll to fill the pot, and bank it before a 1 empties it."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from tickwright.kit import Action, DataState, Event, Fields, Game, Metrics, dial, roll


@dataclass(frozen=True)
class Dials:
    turns: int = dial(20, 1, 99, unit="turns", why="Banking takes one too, so it has a price.")


class Setup(BaseModel, extra="forbid"):
    """What a run starts with. Nothing yet."""


@dataclass
class Table(DataState):
    dials: Dials
    time: int = 0
    pot: int = 0
    score: int = 0

    @property
    def over(self) -> bool:
        return self.time == self.dials.turns

    def actions(self) -> list[Action]:
        return ["roll", "bank"]

    def apply(self, action: Action) -> list[Event]:
        self.require_legal(action)
        self.time += 1
        if action == "bank":
            self.score, self.pot = self.score + self.pot, 0
            return [self.event("bank", f"You have {self.score} in the bank.")]
        die = 1 + int(6 * roll(self.seed, 0, self.time, 0, 0))
        self.pot = 0 if die == 1 else self.pot + die
        return [self.event("roll", f"You roll a {die}. The pot holds {self.pot}.")]

    def view(self, *, reveal: bool = False) -> Fields:
        return {"turns_left": self.dials.turns - self.time, "pot": self.pot, "score": self.score}

    def metrics(self) -> Metrics:
        return {"score": self.score}

    def summary(self) -> Fields:
        return {"title": f"Score: {self.score}", "line": f"{self.time} turns played."}


class Rolling(Game[Dials, Setup]):
    def start(self, seed: int, dials: Dials, setup: Setup) -> Table:
        return Table(seed, dials)


GAME = Rolling(Path(__file__).parent, Dials(), Setup, bots={})

"""Drip, a toy that uses the parts of the protocol that a turn-based game does not: a clock and a question.

Drops fall into a bucket. Emptying it keeps them. Half way through, a judge is asked for a bonus.
"""

from copy import copy
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from tickwright.core.dials import dial, switch
from tickwright.core.dice import roll
from tickwright.core.errors import IllegalAction, quoted
from tickwright.core.game import Bot, Game, State, Wait

ENDS_AT = 4000
ASKS_AT = 2000
SAVED = ("time", "bucket", "kept", "fallen", "asking")


@dataclass(frozen=True)
class Roof:
    every: int = dial(100, 10, 1000, unit="ms", why="The beat.")
    wet: float = dial(0.5, 0.0, 1.0, unit="chance", why="How often a beat brings a drop.")


@dataclass(frozen=True)
class Dials:
    roof: Roof = field(default_factory=Roof)
    judge: bool = switch(False, why="Whether the question is asked.")
    worth: int = dial(2, 1, 9, unit="points", why="Added later; a drop used to be worth one.", absent=1)


class Setup(BaseModel):
    model_config = ConfigDict(extra="forbid")
    bucket: int = 0


class Drip(State):
    time = 0

    def __init__(self, seed, dials, setup):
        self.seed, self.dials = seed, dials
        self.bucket, self.kept, self.fallen, self.asking = setup.bucket, 0, setup.bucket, False

    @property
    def over(self):
        return self.time >= ENDS_AT

    def actions(self):
        return ["empty", {"say": None}]

    def apply(self, action):
        if action not in self.actions():
            raise IllegalAction(f"there is no action {quoted(action)}.")
        if action == "empty":
            self.kept, self.bucket = self.kept + self.bucket * self.dials.worth, 0
        return [{"t": self.time, "type": "act", "text": "Done."}]

    def advance(self, to):
        events = []
        while self.time < to and not (self.over or self.asking):
            self.time += 1
            if (
                self.time % self.dials.roof.every == 0
                and roll(self.seed, 0, self.time, 0, 0) < self.dials.roof.wet
            ):
                self.bucket, self.fallen = self.bucket + 1, self.fallen + 1
                events.append({"t": self.time, "type": "drop", "text": "[bold]Plink."})
            self.asking = self.dials.judge and self.time == ASKS_AT
        return events

    def next_change(self):
        every = self.dials.roof.every
        return min(self.time - self.time % every + every, ASKS_AT if self.time < ASKS_AT else ENDS_AT)

    def question(self):
        return {"ask": "bonus"} if self.asking else None

    def answer(self, reply):
        if not isinstance(reply.get("bonus"), int):
            raise IllegalAction("a ruling needs a bonus.")
        self.kept, self.asking = self.kept + reply["bonus"], False
        return [{"t": self.time, "type": "ruling", "text": "Judged."}]

    def view(self, *, reveal=False):
        return {"bucket": self.bucket}

    def metrics(self):
        return {"kept": self.kept, "share": self.kept / self.dials.worth / max(self.fallen, 1)}

    def summary(self):
        return {"title": "A wet night", "line": f"Kept {self.kept}."}

    def copy(self):
        return copy(self)

    def salt(self, salt):
        self.seed = salt

    def save(self):
        return {name: getattr(self, name) for name in SAVED}

    def load(self, fields):
        vars(self).update(fields)


class Tidy(Bot):
    about = "Empties the bucket when it holds three drops."

    def choose(self, state, luck):
        return "empty" if state.bucket >= 3 else Wait(state.time + 100)


class Seer(Tidy):
    about = "Claims to know the weather."
    all_seeing = True


class DripGame(Game):
    def __init__(self, defaults):
        super().__init__(Path(__file__).parent, defaults, Setup, {"tidy": Tidy(), "seer": Seer()})

    def start(self, seed, dials, setup):
        return Drip(seed, dials, setup)


GAME = DripGame(Dials())

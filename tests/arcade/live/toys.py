"""The toy game under each clock, asking no questions, answering its own, or putting them to a judge."""

from importlib.metadata import EntryPoint
from types import SimpleNamespace

from pydantic import BaseModel

from tests.core.toy import game as toy
from tickwright.core import registry
from tickwright.core.rules import Rules
from tickwright.llm.judged import JudgedGame, Task

TURN = 250
"""The time that a turn takes."""
CLOCKS = ["turns", "ticks", "realtime"]


class Asking(toy.Drip):
    """With the dial `judge`, to empty the bucket asks a question, and so does the time ASKS_AT."""

    def apply(self, action):
        events = super().apply(action)
        self.asking = self.dials.judge and action == "empty"
        return events

    def answer(self, reply):
        return super().answer(reply.get("proposal", reply))


class InTurns(Asking):
    def apply(self, action):
        return super().apply(action) + self.advance(self.time + TURN)


class Toy(toy.DripGame):
    def __init__(self, name):
        super().__init__(toy.Dials())
        self.manifest = self.manifest.model_copy(
            update={"id": name, "clock": name.partition("_")[0], "tick_ms": 2}
        )

    def start(self, seed, dials, setup):
        return (InTurns if self.manifest.clock == "turns" else Asking)(seed, dials, setup)


class Answering(Toy):
    def reply(self, question, dials):
        return {"bonus": 1}


class Bonus(BaseModel):
    bonus: int


class Judged(Toy, JudgedGame):
    intent = ruling = holdings = None

    def table(self, dials):
        return SimpleNamespace(surfaces={})

    def task(self, question, dials):
        return Task("bonus", "Name a bonus.", question, Bonus.model_json_schema(), Bonus, 20)

    def propose(self, question, dials):
        return {"bonus": 1}


def __getattr__(name):
    """Entry points name the games, as in `ticks_judged`."""
    kinds = {"silent": Toy, "answering": Answering, "judged": Judged}
    if (kind := kinds.get(name.partition("_")[2])) is None:
        raise AttributeError(name)
    return kind(name)


def installed(monkeypatch, clock, kind):
    """Its rules."""
    name = f"{clock}_{kind}"
    monkeypatch.setitem(registry._registered(), name, EntryPoint(name, f"{__name__}:{name}", registry.GROUP))
    return Rules.choose(registry.find_game(name), None, {"judge": kind != "silent"})

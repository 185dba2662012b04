"""Hunker, as the registry finds it."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from tickwright.games.hunker.actions import say
from tickwright.games.hunker.bots import BOTS
from tickwright.games.hunker.content.effects import PLACED
from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.judge import forecasting
from tickwright.games.hunker.judge.composing import propose
from tickwright.games.hunker.judge.lexicon import lexicon
from tickwright.games.hunker.judge.prompts import task_for
from tickwright.games.hunker.rules.attempts import ADJUDICATOR
from tickwright.games.hunker.setup import Setup
from tickwright.games.hunker.state import HunkerState
from tickwright.kit import Action, Fields, State
from tickwright.kit.llm import JudgedGame, Ruling, Table, Task


class Hunker(JudgedGame[Dials, Setup]):
    def start(self, seed: int, dials: Dials, setup: Setup) -> HunkerState:
        return HunkerState(seed, dials, setup)

    def record(self, sequels: Sequence[Fields]) -> Fields:
        return {"winters": len(sequels), "has_thawed": any(each.get("has_thawed") for each in sequels)}

    def items(self, dials: Dials) -> list[Fields]:
        """Things are invented, so these are the effects that they can have, at the first level."""
        return [
            {
                "id": name,
                "name": name.capitalize(),
                "text": dials.card(name, 1),
                "tags": ["placed" if name in PLACED else "carried"],
                "fires": False,
            }
            for name in dials.effects
        ]

    def warm(self, progress: Callable[[float | None], None]) -> None:
        lexicon()

    def task(self, question: Fields, dials: Dials) -> Task:
        return task_for(question, dials)

    def propose(self, question: Fields, dials: Dials) -> Fields:
        if question["kind"] == ADJUDICATOR:
            return propose(question, dials)
        return forecasting.forecast(question, dials)

    def intent(self, surface: str, text: str) -> Action:
        return say(surface, text)

    def ruling(self, state: State) -> Ruling | None:
        assert isinstance(state, HunkerState)
        return state.winter.ruling

    def table(self, dials: Dials) -> Table:
        return dials.table

    def holdings(self, state: State) -> Counter[str]:
        assert isinstance(state, HunkerState)
        things = (Counter(thing.design.effects) for thing in state.winter.things)
        return sum(things, Counter(state.winter.stores))


GAME = Hunker(Path(__file__).parent, Dials(), Setup, BOTS)

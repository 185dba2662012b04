"""The game, as Tickwright finds it through the entry point in `pyproject.toml`."""

from pathlib import Path

from tickwright.kit import Action, BadInput, Fields, State, llm, roll

from . import judge
from .bots import BOTS
from .content import BEACH, BODY, GOODS, PARTS, table_for
from .dials import Dials
from .judge import prompts
from .rules import FLOTSAM
from .setup import Setup
from .state import CastawayState


class Rafting(llm.JudgedGame[Dials, Setup]):
    def start(self, seed: int, dials: Dials, setup: Setup) -> CastawayState:
        lost = {good: roll(seed, FLOTSAM, index, 0, 0) for index, good in enumerate(GOODS)}
        goods = {good: dials.flotsam - int(share * (dials.flotsam // 2 + 1)) for good, share in lost.items()}
        stores = goods | dict.fromkeys(PARTS, 0) | {BODY: dials.strength}
        return CastawayState(seed, dials, stores, dials.hours)

    def task(self, question: Fields, dials: Dials) -> llm.Task:
        return prompts.task_for(question)

    def propose(self, question: Fields, dials: Dials) -> Fields:
        return judge.propose(question)

    def intent(self, surface: str, text: str) -> Action:
        if surface != BEACH:
            raise BadInput(f'the only surface is "{BEACH}".')
        return {"say": text}

    def ruling(self, state: State) -> llm.Ruling | None:
        assert isinstance(state, CastawayState)
        return state.ruling

    def table(self, dials: Dials) -> llm.Table:
        return table_for(dials)

    def holdings(self, state: State) -> dict[str, int]:
        assert isinstance(state, CastawayState)
        return dict(state.stores)


GAME = Rafting(Path(__file__).parent, Dials(), Setup, BOTS)

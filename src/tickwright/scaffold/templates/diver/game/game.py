"""The game, as Tickwright finds it through the entry point in `pyproject.toml`."""

from pathlib import Path

from pydantic import BaseModel

from tickwright.kit import Game

from .bots import BOTS
from .dials import Dials
from .state import DiverState


class Setup(BaseModel, extra="forbid"):
    """What a run can bring with it, such as an heirloom. This game has nothing yet."""


class Diving(Game[Dials, Setup]):
    def start(self, seed: int, dials: Dials, setup: Setup) -> DiverState:
        diver = DiverState(seed, dials)
        diver.look()
        return diver


GAME = Diving(Path(__file__).parent, Dials(), Setup, BOTS)

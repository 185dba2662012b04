"""The game, as Tickwright finds it through the entry point in `pyproject.toml`."""

from pathlib import Path

from tickwright.kit import Game

from .bots import BOTS
from .dials import Dials
from .setup import Setup
from .state import DiverState


class Diving(Game[Dials, Setup]):
    def start(self, seed: int, dials: Dials, setup: Setup) -> DiverState:
        diver = DiverState(seed, dials)
        diver.look()
        return diver


GAME = Diving(Path(__file__).parent, Dials(), Setup, BOTS)

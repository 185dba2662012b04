"""Knight vs. Pawns, as the registry finds it."""

from collections.abc import Sequence
from pathlib import Path

from tickwright.core.game import Fields, Game
from tickwright.games.knight.bots import BOTS
from tickwright.games.knight.cards import cards
from tickwright.games.knight.dials import Dials
from tickwright.games.knight.setup import Setup
from tickwright.games.knight.state import KnightState


class KnightVsPawns(Game[Dials, Setup]):
    def start(self, seed: int, dials: Dials, setup: Setup) -> KnightState:
        return KnightState(seed, dials, setup)

    def record(self, sequels: Sequence[Fields]) -> Fields:
        return {"runs": len(sequels), "best": max(each.get("best", 0) for each in sequels)}

    def items(self, dials: Dials) -> list[Fields]:
        return list(cards(dials).values())


GAME = KnightVsPawns(Path(__file__).parent, Dials(), Setup, BOTS)

"""Knight vs. Pawns, as the registry finds it."""

from collections.abc import Sequence
from pathlib import Path

from tickwright.games.knight.actions.designer import is_a_tool
from tickwright.games.knight.bots import BOTS
from tickwright.games.knight.content.items import ITEMS
from tickwright.games.knight.dials import Dials, draft_among
from tickwright.games.knight.setup import Setup
from tickwright.games.knight.state import KnightState
from tickwright.games.knight.view.cards import cards
from tickwright.kit import Action, Content, Fields, Game


class KnightVsPawns(Game[Dials, Setup]):
    def start(self, seed: int, dials: Dials, setup: Setup) -> KnightState:
        return KnightState(seed, dials, setup)

    def record(self, sequels: Sequence[Fields]) -> Fields:
        return {"runs": len(sequels), "best": max(each.get("best", 0) for each in sequels)}

    def is_designers_action(self, action: Action) -> bool:
        return is_a_tool(action)

    def items(self, dials: Dials) -> list[Fields]:
        return list(cards(dials).values())


DIALS = Dials(item=Content({name: kind() for name, kind in ITEMS.items()}), draft=draft_among(len(ITEMS)))
GAME = KnightVsPawns(Path(__file__).parent, DIALS, Setup, BOTS)

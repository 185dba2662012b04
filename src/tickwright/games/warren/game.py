"""The Last Warren, as the registry finds it."""

from collections.abc import Callable
from pathlib import Path

from tickwright.games.warren.bots import BOTS
from tickwright.games.warren.compiler.jit import warm
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.names import BOONS
from tickwright.games.warren.setup import Setup
from tickwright.games.warren.state import WarrenState
from tickwright.games.warren.view.cards import extra_rules
from tickwright.kit import Fields, Game


class Warren(Game[Dials, Setup]):
    setup_spacing = ""
    plays_while_warming = True

    def start(self, seed: int, dials: Dials, setup: Setup) -> WarrenState:
        return WarrenState(seed, dials, setup)

    def items(self, dials: Dials) -> list[Fields]:
        """Named as in `picks`, with a capital, which also tells the boon Dig from the action `dig`."""
        return [
            {
                "id": name.title(),
                "name": name.title(),
                "text": gift.card(dials),
                "tags": ["boon", "heirloom"] if name in BOONS else ["heirloom"],
                "fires": False,
            }
            for name, gift in dials.boon.items()
        ]

    def extra_rules(self, dials: Dials) -> dict[str, str]:
        return extra_rules(dials)

    def warm(self, progress: Callable[[float | None], None]) -> None:
        warm(progress)


GAME = Warren(Path(__file__).parent, Dials(), Setup, BOTS)

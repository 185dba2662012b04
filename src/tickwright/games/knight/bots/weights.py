"""What the expert cares about, as dials of the bot."""

from dataclasses import dataclass
from functools import cached_property

from tickwright.games.knight.rules.grid import SIDE
from tickwright.kit import dial


def _worth(default: float, why: str) -> float:
    return dial(default, 0.0, 50.0, unit="worth", why=why, source="guessed")


def _share(default: float, why: str) -> float:
    return dial(default, 0.0, 1.0, unit="share", why=why, source="guessed")


@dataclass(frozen=True)
class Weights:
    row_0: float = _worth(1.0, "A pawn that has just entered: the measure of the rest.")
    row_1: float = _worth(1.1, "There is no hurry yet.")
    row_2: float = _worth(1.3, "There is no hurry yet.")
    row_3: float = _worth(1.6, "Half way down.")
    row_4: float = _worth(2.2, "Worth two new pawns.")
    row_5: float = _worth(3.5, "Three beats from an escape.")
    row_6: float = _worth(6.0, "Two beats from an escape.")
    row_7: float = _worth(12.0, "It escapes on the next beat.")
    cargo: float = _worth(3.0, "Added for an item, which is worth a detour and not a life.")
    king: float = _worth(8.0, "Added for the King, who yields only to a pawn about to escape.")
    loot: float = _worth(1.5, "A coin or a gem is taken when nothing presses.")
    bounce: float = _share(1.0, "Of the blocked pawn's worth, for a strike that will bounce on it.")
    next_move: float = _share(0.7, "A capture at the next press may yet slip away.")
    pulling: int = dial(3, 1, 20, unit="pawns", why="The most urgent draw it from afar.", source="guessed")
    pull_1: float = _share(0.5, "Of an urgent pawn's worth, for ending a hop from it.")
    pull_2: float = _share(0.5, "Two hops are as good, while it marches.")
    pull_3: float = _share(0.15, "Three hops are a start.")
    pull_4: float = _share(0.07, "Four hops only break a tie.")
    pull_5: float = _share(0.03, "Five hops only break a tie.")

    @cached_property
    def by_row(self) -> list[float]:
        return [getattr(self, f"row_{row}") for row in range(SIDE)]

    @cached_property
    def by_hops(self) -> tuple[float, ...]:
        """No two squares are more than six hops apart."""
        return (0.0, self.pull_1, self.pull_2, self.pull_3, self.pull_4, self.pull_5, 0.0)

    @cached_property
    def strongest_pull(self) -> float:
        return max(self.by_hops)

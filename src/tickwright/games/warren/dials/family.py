"""Dials of dawn and the generations."""

from dataclasses import dataclass

from tickwright.kit import dial


@dataclass(frozen=True)
class Dawn:
    wake_share: float = dial(0.33, 0.0, 1.0, unit="share", why="Each night starts small again.")
    wake_least: int = dial(4, 1, 50, unit="people", why="A narrow escape is not a death sentence.")
    reserve_share: float = dial(
        1.0, 0.0, 1.0, unit="share", why="Of the sleepers. With all of them, spends are free.", absent=1.0
    )
    offers: int = dial(3, 0, 8, unit="boons", why="A real choice that is read in seconds.")


@dataclass(frozen=True)
class Family:
    heirlooms: int = dial(3, 0, 6, unit="heirlooms", why="A good run helps the next without deciding it.")
    born_attunement: float = dial(
        0.6, 0.0, 1.0, unit="attunement", why="Kept for life; enough for a Scout's picture.", source="guessed"
    )


@dataclass(frozen=True)
class Twin:
    earliest: int = dial(3, 1, 6, unit="ticks", why="Near enough to feel like the same decision.")
    grace: int = dial(6, 1, 54, unit="ticks", why="Falling a moment later is no further.", source="guessed")

"""Dials of the four ways to spend people."""

from dataclasses import dataclass

from tickwright.kit import dial


@dataclass(frozen=True)
class Decoy:
    cost: int = dial(4, 1, 50, unit="people", why="Cheap enough to try on the first night.")
    ticks: int = dial(10, 1, 60, unit="ticks", why="About one journey.")
    noise: float = dial(1.4, 0.0, 5.0, unit="×", why="Louder than its numbers, or nobody would follow.")
    unmasked: float = dial(
        0.02, 0.001, 1.0, unit="×", why="A decoy that is caught clears its square of suspicion.", absent=0.02
    )


@dataclass(frozen=True)
class Rearguard:
    cost: int = dial(5, 1, 50, unit="people", why="Rarely enough to win: it is a delay.")
    delay: float = dial(4.0, 0.0, 20.0, unit="move points", why="Two ticks' lead on a pursuer.")


@dataclass(frozen=True)
class Scout:
    cost: int = dial(3, 1, 50, unit="people", why="Knowledge is the cheapest spend.")
    ticks: int = dial(10, 1, 120, unit="ticks", why="Long enough to time one move.")


@dataclass(frozen=True)
class Dig:
    cost: int = dial(8, 1, 100, unit="people", why="A warren that was not on the map is dear.")
    spacing: int = dial(3, 1, 9, unit="cells", why="A new warren is a new place.")
    attuned: float = dial(0.1, 0.0, 1.0, unit="attunement", why="Less counts as none.", source="guessed")
    depth: int = dial(
        0, 0, 2, unit="steps", why="0 is shallow and 2 is deep: a loud hole is not worth digging.", absent=0
    )

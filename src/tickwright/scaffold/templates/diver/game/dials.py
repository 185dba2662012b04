"""Every number of the game, with its range, unit and reason. The lab can turn any of them."""

from dataclasses import dataclass

from tickwright.kit import dial


@dataclass(frozen=True)
class Dials:
    dives: int = dial(5, 1, 20, unit="dives", why="Enough that one lost bag does not decide a run.")
    air: int = dial(20, 4, 40, unit="breaths", why="A metre down, a metre up and an oyster each take one.")
    current: int = dial(8, 0, 20, unit="breaths", why="The most that the current adds to the way up.")
    richness: float = dial(3.0, 0.0, 9.0, unit="pearls a metre", why="The best oysters must lie too deep.")
    sight: int = dial(2, 1, 6, unit="metres", why="You must see the oyster that tempts you.")

"""What stands or lies on the board."""

from dataclasses import dataclass
from operator import attrgetter

PAWN, CARRIER, KING, DECOY, SKULL, ALLY, PONY = "pawn", "carrier", "king", "decoy", "skull", "ally", "pony"
FOES = frozenset({PAWN, CARRIER, KING, DECOY})
FRIENDS = frozenset({ALLY, PONY})

LIFE = "life"
"""The cargo of a carrier that comes to the rescue."""

LANDING, STRIKE, HIT, AREA = "landing", "strike", "hit", "area"
"""How damage is dealt. A strike is melee on a tank or in a bounce, and a hit is ranged."""

BY_SQUARE = attrgetter("square")
"""Sorts the highest first."""


@dataclass(slots=True)
class Piece:
    """Alone on its square."""

    id: int
    kind: str
    square: int
    health: int
    full: int
    entered: int
    colour: str = ""
    special: str = ""
    """The item that marked it, or summoned it."""
    cargo: str = ""
    staggered: int = 0
    frozen_until: int = 0
    frozen_beats: int = 0
    is_slimy: bool = False
    is_fast: bool = False
    skips_a_step: bool = False
    incoming: int = 0
    """Damage that is in flight toward it."""

    @property
    def is_tank(self) -> bool:
        return self.full > 1

    @property
    def is_doomed(self) -> bool:
        return self.incoming >= self.health

    def is_frozen(self, now: int) -> bool:
        return self.frozen_beats > 0 or now < self.frozen_until


@dataclass(frozen=True, slots=True, eq=False)
class Spot:
    """Something on the ground, such as a flame. The item that owns it says what it does."""

    owner: str
    square: int
    last_beat: int


@dataclass(frozen=True, slots=True)
class Flight:
    """A hit that has chosen its pawn, and lands on a later beat."""

    owner: str
    pawn: int
    amount: int
    beat: int


@dataclass(slots=True)
class Capture:
    pawn: Piece
    square: int
    by_knight: bool
    overkill: int
    was_frozen: bool

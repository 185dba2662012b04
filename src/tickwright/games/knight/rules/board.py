"""One run's whole state, and the plainest things that can be done to it."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar
from zlib import crc32

from tickwright.games.knight.dials import Dials
from tickwright.games.knight.rules.grid import SQUARES
from tickwright.games.knight.rules.hand import Hand, Hook
from tickwright.games.knight.rules.hooks import LUCK, Hooks
from tickwright.games.knight.rules.pieces import FOES, SKULL, Capture, Flight, Piece, Spot
from tickwright.kit import Event, fold, mix

Thing = TypeVar("Thing")
NOBODY = 0
KNIGHT_FORM = "knight"


class Item(Hooks["Board", "Item"]):
    """What every entry in `content/items/` is. It overrides the hooks that it needs."""


@dataclass
class Board:
    dials: Dials
    catalogue: Mapping[str, Item]
    seed: int

    time: int = 0
    now: int = 0
    """The rules' own clock. It is `time`, except in a game of turns, where moves push it on."""
    began: int | None = None
    ending: str = ""
    has_won: bool = False

    knight: int = 0
    left: int = 0
    form: str = KNIGHT_FORM
    form_moves: int = 0
    lives: int = 0
    most_lives: int = 0
    is_still: bool = True
    bounce_until: int = 0
    buffered: str = ""
    blocked: int = NOBODY
    """The pawn that marched into the knight on the last beat, until it is struck."""
    braced: int = NOBODY
    """The pawn that will be struck on the next beat."""
    rallied: int = NOBODY
    rally_hits: int = 0

    beat: int = 0
    last_beat_at: int = 0
    next_beat_at: int = 0
    next_spawn_at: int = 0
    moves_this_beat: int = 0
    chunk: int = 0
    chunk_beat: int = 0
    plan: list[tuple[str, int, str]] = field(default_factory=list)
    """The kind, health and colour of each piece that this chunk has yet to send."""
    planned: int = 0
    has_king_come: bool = False
    beats_at_one_life: int = 0
    both_colours_until: int = -1

    score: int = 0
    captured: int = 0
    own_captures: int = 0
    moves: int = 0
    lives_lost: int = 0
    combo: int = 0
    combo_until: int = 0
    best_combo: int = 0

    tray: int = 0
    trays_filled: int = 0
    carriers_owed: int = 0
    pressed_on: int = 0
    """The beat of the player's last move or strike."""
    drops: int = 0
    drafted: list[str] = field(default_factory=list)
    pool: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    held: list[str] = field(default_factory=list)
    charges: dict[str, int] = field(default_factory=dict)
    notes: dict[str, int] = field(default_factory=dict)
    """One more number for each item, to mean what it likes."""
    fired: dict[str, int] = field(default_factory=dict)

    rolls: dict[str, int] = field(default_factory=dict)
    last_id: int = NOBODY
    pieces: dict[int, Piece] = field(default_factory=dict)
    spots: list[Spot] = field(default_factory=list)
    flights: list[Flight] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.at: list[Piece | None] = [None] * len(SQUARES)
        for piece in self.pieces.values():
            self.at[piece.square] = piece
        self.hand = Hand(self.catalogue[name] for name in self.held)
        self.unsettled: deque[Capture] = deque()
        self.events: list[Event] = []
        self.signed: set[str] = set()
        self.track: list[int] = []
        """The squares that the move under way drives over."""

    @property
    def is_dozing(self) -> bool:
        """The player has long been away, so nothing helps on the beat and no carrier enters."""
        return self.beat - self.pressed_on > self.dials.knight.dozes_after

    def foes(self) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.kind in FOES]

    def foe_at(self, square: int | None) -> Piece | None:
        piece = None if square is None else self.at[square]
        return piece if piece is not None and piece.kind in FOES else None

    def foes_on(self, squares: Sequence[int]) -> list[Piece]:
        return [piece for square in squares if (piece := self.at[square]) and piece.kind in FOES]

    def is_free(self, square: int) -> bool:
        return self.at[square] is None and square != self.knight

    def has_skull(self, square: int) -> bool:
        return (piece := self.at[square]) is not None and piece.kind == SKULL

    def has(self, piece: Piece) -> bool:
        return piece.id in self.pieces

    def put(self, kind: str, square: int, health: int = 1) -> Piece:
        assert self.is_free(square)
        self.last_id += 1
        piece = Piece(self.last_id, kind, square, health, health, self.now)
        self.pieces[piece.id] = self.at[square] = piece
        return piece

    def shift(self, piece: Piece, to: int) -> None:
        assert self.is_free(to)
        self.at[piece.square], self.at[to], piece.square = None, piece, to

    def remove(self, piece: Piece) -> None:
        del self.pieces[piece.id]
        self.at[piece.square] = None

    def lay(self, owner: Item, square: int, beats: int) -> None:
        """Put a spot down for this many marches, in place of any like it."""
        self.spots = [spot for spot in self.spots if spot.square != square or spot.owner != owner.id]
        self.spots.append(Spot(owner.id, square, self.beat + beats))

    def spots_of(self, owner: Item) -> list[Spot]:
        return [spot for spot in self.spots if spot.owner == owner.id]

    def holding(self, hook: Hook) -> list[Item]:
        return self.hand.with_hook[hook]

    def perk(self, name: str) -> int:
        return self.hand.perks.get(name, 0)

    def roll(self, purpose: str) -> float:
        """Each purpose counts its own rolls, so that an item's dice move no other's."""
        self.rolls[purpose] = count = self.rolls.get(purpose, 0) + 1
        return nth_roll(self.seed, purpose, count)

    def pick(self, purpose: str, things: Sequence[Thing]) -> Thing:
        return things[int(self.roll(purpose) * len(things))]

    def one_in(self, purpose: str, count: float) -> bool:
        rolled, luck = self.roll(purpose), self.perk(LUCK)
        lucky = max(count - luck, min(count, 2)) if luck else count
        if rolled * lucky < 1 <= rolled * count:
            self.credit(LUCK)
        return rolled * lucky < 1

    def tell(self, kind: str, text: str, /, **facts: object) -> None:
        self.events.append({"t": self.time, "type": kind, "text": text, **facts})

    def sign(self, item: Item, square: int | None = None) -> None:
        """Show that an item has fired, once for each move or beat."""
        if item.id not in self.signed:
            self.signed.add(item.id)
            self.fired[item.id] = self.fired.get(item.id, 0) + 1
            self.tell("fire", item.name, item=item.id, square=self.knight if square is None else square)

    def credit(self, perk: str) -> None:
        for item in self.hand.granting.get(perk, ()):
            self.sign(item)


def nth_roll(seed: int, purpose: str, count: int) -> float:
    return (mix(_key(seed, purpose) ^ count) >> 10) / 2**53


@lru_cache(maxsize=1024)
def _key(seed: int, purpose: str) -> int:
    return fold(seed, crc32(purpose.encode()))

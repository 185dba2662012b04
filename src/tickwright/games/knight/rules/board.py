"""One run's whole state, and the plainest things that can be done to it."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import TypeVar

from tickwright.games.knight.dials import Dials
from tickwright.games.knight.rules.dice import BATCH, batch_of
from tickwright.games.knight.rules.grid import SIDE, SQUARES
from tickwright.games.knight.rules.hand import Hand
from tickwright.games.knight.rules.hooks import LUCK, Hooks
from tickwright.games.knight.rules.pace import Pace, pace_of
from tickwright.games.knight.rules.pieces import (
    BY_SQUARE,
    FOES,
    FRIENDS,
    KING,
    SKULL,
    Capture,
    Flight,
    Piece,
    Spot,
)
from tickwright.kit import Event

Thing = TypeVar("Thing")
NOBODY = 0
NOWHERE = -1
NEVER = 2**53
KNIGHT_FORM = "knight"


class Item(Hooks["Board", "Item"]):
    """What every entry in `content/items/` is. It overrides the hooks that it needs."""


@dataclass(slots=True, eq=False)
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
    is_halted: bool = False
    """The King has just fallen, at `last_beat_at`, and the player has yet to retire or go on."""
    is_practice: bool = False

    knight: int = 0
    left: int = 0
    form: str = KNIGHT_FORM
    form_moves: int = 0
    lives: int = 0
    most_lives: int = 0
    is_still: bool = True
    blocked: int = NOBODY
    """The pawn that marched into the knight on the last beat."""
    vacated: list[int] = field(default_factory=lambda: [NOBODY] * len(SQUARES))
    """By square, the pawn that left it on the last beat."""

    far: int = NOWHERE
    """The other end of a strike in flight. `knight` stays the square that it set out from."""
    is_outbound: bool = False
    leg_began: int = 0
    bounce_until: int = 0
    """When the present leg ends."""
    aimed_at: int = NOBODY
    hits: int = 0
    """Since the knight left the ground."""
    buffered: str = ""

    braced: int = NOBODY
    """Only `first_revision/rally.py` sets this and the next two."""
    rallied: int = NOBODY
    rally_hits: int = 0

    beat: int = 0
    last_beat_at: int = 0
    next_beat_at: int = 0
    next_spawn_at: int = 0
    """Of the stream, when there are no chunks."""
    next_entry_at: int = NEVER
    """When the next pawn is due, from the chunk's plan or from the stream."""
    chunk_began: int = 0
    moves_this_beat: int = 0
    chunk: int = 0
    chunk_beat: int = 0
    plan: list[tuple[str, int, str]] = field(default_factory=list)
    """The kind, health and colour of each piece that this chunk has yet to send."""
    planned: int = 0
    colours: list[str] = field(default_factory=list)
    has_king_come: bool = False
    king_phase: int = 0
    beats_at_one_life: int = 0
    both_colours_until: int = -1

    score: int = 0
    captured: int = 0
    own_captures: int = 0
    effect_captures: int = 0
    """Since the beat."""
    moves: int = 0
    bounces: int = 0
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
    is_drafting: bool = True
    offered: list[str] = field(default_factory=list)
    bundles: list[str] = field(default_factory=list)
    """The archetypes picked so far, of those `offered`. `picked` has their items."""
    picked: list[str] = field(default_factory=list)
    drafted: list[str] = field(default_factory=list)
    pool: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    held: list[str] = field(default_factory=list)
    charges: dict[str, int] = field(default_factory=dict)
    notes: dict[str, int] = field(default_factory=dict)
    """One more number for each item, to mean what it likes."""
    fired: dict[str, int] = field(default_factory=dict)

    is_edited: bool = False
    """A designer has used a tool on this run."""
    edits: dict[str, float] = field(default_factory=dict)
    """The dials that a designer has turned in this run."""
    rolls: dict[str, int] = field(default_factory=dict)
    last_id: int = NOBODY
    pieces: dict[int, Piece] = field(default_factory=dict)
    spots: list[Spot] = field(default_factory=list)
    flights: list[Flight] = field(default_factory=list)

    # The rest is not saved. It follows from what is, or lasts for one move or beat.
    is_first_revision: bool = field(init=False)
    at: list[Piece | None] = field(init=False)
    foes_by_id: dict[int, Piece] = field(init=False)
    friends_by_id: dict[int, Piece] = field(init=False)
    spots_at: list[tuple[Spot, ...]] = field(init=False)
    hand: Hand[Item] = field(init=False)
    pace: Pace = field(init=False)
    unsettled: deque[Capture] = field(init=False)
    is_heard: bool = field(init=False)
    """Whether anyone will read the events. The commonest are not even worded if nobody will."""
    events: list[Event] = field(init=False)
    signed: set[str] = field(init=False)
    track: list[int] = field(init=False)
    """The squares that the move under way drives over."""

    def __post_init__(self) -> None:
        self.is_first_revision = self.dials.revision == 1
        self.set_pieces(self.pieces.values())
        self.spots_at = [()] * len(SQUARES)
        for spot in self.spots:
            self.spots_at[spot.square] += (spot,)
        self.follow_dials()
        self.unsettled, self.is_heard, self.events, self.signed, self.track = deque(), True, [], set(), []

    def follow_dials(self) -> None:
        self.hand = reduce(Hand.with_item, (self.catalogue[name] for name in self.held), Hand())
        self.pace = pace_of(self.dials, self.chunk)

    def set_pieces(self, pieces: Iterable[Piece]) -> None:
        self.pieces, self.foes_by_id, self.friends_by_id, self.at = {}, {}, {}, [None] * len(SQUARES)
        for piece in pieces:
            self._add(piece)

    @property
    def duration_ms(self) -> int:
        until = self.last_beat_at if self.is_halted else self.now
        return 0 if self.began is None else until - self.began

    def resume(self) -> None:
        """The time spent halted does not count."""
        self.began, self.is_halted = self.now - self.duration_ms, False

    @property
    def is_away(self) -> bool:
        return self.far != NOWHERE

    @property
    def is_dozing(self) -> bool:
        """The player has long been away, so nothing helps on the beat and no carrier enters."""
        return 0 < self.dials.knight.dozes_after < self.beat - self.pressed_on

    @property
    def has_both_colours(self) -> bool:
        """Every square counts as light and as dark."""
        return self.beat <= self.both_colours_until

    def foes(self) -> list[Piece]:
        return list(self.foes_by_id.values())

    def foe_at(self, square: int | None) -> Piece | None:
        piece = None if square is None else self.at[square]
        return piece if piece is not None and piece.kind in FOES else None

    def foes_on(self, squares: Iterable[int]) -> list[Piece]:
        if squares is SQUARES:
            return sorted(self.foes_by_id.values(), key=BY_SQUARE)
        at, foes = self.at, []
        for square in squares:
            if (piece := at[square]) is not None and piece.kind in FOES:
                foes.append(piece)
        return foes

    def is_free(self, square: int) -> bool:
        """For anything but a marching pawn, which may step in while the knight is away."""
        return self.at[square] is None and square != self.knight and square != self.far

    def is_claimed(self, square: int) -> bool:
        """The knight cannot land on a pawn that a hit in flight will take."""
        piece = self.at[square]
        return piece is not None and piece.incoming >= piece.health > 0 and not self.is_first_revision

    def pawn_above(self) -> Piece | None:
        piece = self.at[self.knight - SIDE] if self.knight >= SIDE else None
        return piece if piece is not None and piece.kind in FOES else None

    def king(self) -> Piece | None:
        if not self.has_king_come or self.has_won:
            return None
        return next((piece for piece in self.foes_by_id.values() if piece.kind == KING), None)

    def has_skull(self, square: int) -> bool:
        return (piece := self.at[square]) is not None and piece.kind == SKULL

    def has(self, piece: Piece) -> bool:
        return piece.id in self.pieces

    def put(self, kind: str, square: int, health: int = 1) -> Piece:
        assert self.at[square] is None
        assert square != self.knight
        self.last_id += 1
        piece = Piece(self.last_id, kind, square, health, health, self.now)
        self._add(piece)
        return piece

    def _add(self, piece: Piece) -> None:
        self.pieces[piece.id] = self.at[piece.square] = piece
        if piece.kind in FOES:
            self.foes_by_id[piece.id] = piece
        elif piece.kind in FRIENDS:
            self.friends_by_id[piece.id] = piece

    def shift(self, piece: Piece, to: int) -> None:
        assert self.at[to] is None
        assert to != self.knight or self.far != NOWHERE
        self.at[piece.square], self.at[to], piece.square = None, piece, to

    def remove(self, piece: Piece) -> None:
        del self.pieces[piece.id]
        if piece.kind in FOES:
            del self.foes_by_id[piece.id]
        elif piece.kind in FRIENDS:
            del self.friends_by_id[piece.id]
        self.at[piece.square] = None

    def lay(self, owner: Item, square: int, beats: int) -> None:
        """Put a spot down for this many marches, in place of any like it."""
        for spot in self.spots_at[square]:
            if spot.owner == owner.id:
                self.lift(spot)
        self.spots.append(spot := Spot(owner.id, square, self.beat + beats))
        self.spots_at[square] += (spot,)

    def lift(self, spot: Spot) -> None:
        self.spots.remove(spot)
        here = self.spots_at[spot.square]
        self.spots_at[spot.square] = tuple(each for each in here if each is not spot) if len(here) > 1 else ()

    def spots_of(self, owner: Item) -> list[Spot]:
        name = owner.id
        return [spot for spot in self.spots if spot.owner == name]

    def roll(self, purpose: str) -> float:
        """Each purpose counts its own rolls, so that an item's dice move no other's."""
        self.rolls[purpose] = count = self.rolls.get(purpose, 0) + 1
        return batch_of(self.seed, purpose, count // BATCH)[count % BATCH]

    def pick(self, purpose: str, things: Sequence[Thing]) -> Thing:
        return things[int(self.roll(purpose) * len(things))]

    def one_in(self, purpose: str, count: float) -> bool:
        rolled, luck = self.roll(purpose), self.hand.perks[LUCK]
        if not luck:
            return rolled * count < 1
        lucky = max(count - luck, min(count, 2))
        if rolled * lucky < 1 <= rolled * count:
            self.credit(LUCK)
        return rolled * lucky < 1

    def tell(self, kind: str, text: str, /, **facts: object) -> None:
        if self.is_heard:
            self.events.append({"t": self.time, "type": kind, "text": text, **facts})

    def sign(self, item: Item, square: int | None = None) -> None:
        """Show that an item has fired, once for each move or beat."""
        if (name := item.id) not in self.signed:
            self.signed.add(name)
            self.fired[name] = self.fired.get(name, 0) + 1
            if self.is_heard:
                self.tell("fire", item.name, item=name, square=self.knight if square is None else square)

    def credit(self, perk: str) -> None:
        for item in self.hand.granting.get(perk, ()):
            self.sign(item)

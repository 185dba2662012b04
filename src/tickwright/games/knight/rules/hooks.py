"""All that the rules ask of an item. An instance holds only its dials: what it remembers is on the board."""

from typing import ClassVar, Generic, TypeVar

from tickwright.games.knight.rules.pieces import Capture, Piece, Spot

CHAIN, LUCK, WRAP, STAGGER_BEATS, COMBO_MS = "chain", "luck", "wrap", "stagger beats", "combo ms"
BEATS_OFF, CAPTURES_OFF, EFFECTS_COUNT = "beats off", "captures off", "effects count"
REBOUNDS = "rebounds"
JACKPOT_ONE_IN, SPECIALS_PERCENT, TRANSFORM_MOVES = "jackpot one in", "specials percent", "transform moves"
Perks = dict[str, int]
"""Numbers that the rules, or other items, add up over all that is held."""
Board = TypeVar("Board")
Item = TypeVar("Item")


class Hooks(Generic[Board, Item]):
    """The base of `Item`. A board holds items and each hook takes a board, so `board.py` names both."""

    id: ClassVar[str]
    name: ClassVar[str]
    icon: ClassVar[str]
    tags: ClassVar[tuple[str, ...]]
    text: ClassVar[str]
    also: ClassVar[tuple[str, str] | None] = None
    """A dial, and a sentence that the card has while that is not 0."""
    is_showy: ClassVar[bool]
    """Its effect is big and plain enough to be a first drop."""
    ground: ClassVar[str] = ""
    """What its spots look like."""
    is_loot: ClassVar[bool] = False
    """A thief takes its spots."""
    makes: ClassVar[frozenset[str]] = frozenset()
    uses: ClassVar[frozenset[str]] = frozenset()
    """It does nothing until another item `makes` one of these. `content/items/links.py` lists them."""
    weight: int

    def perks(self) -> Perks:
        return {}

    def charge(self, board: Board) -> tuple[int, int] | None:
        """How far it has come toward firing, and how far it must."""
        return None

    def stock(self, board: Board) -> int | None:
        """What it has in store, such as charges."""
        return None

    def watching(self, board: Board) -> Piece | None:
        """The pawn that it shows itself over."""
        return None

    def bonus(self, board: Board, pawn: Piece, how: str) -> int:
        """Damage to add. Like `factor`, it changes nothing, since previews ask too."""
        return 0

    def factor(self, board: Board, pawn: Piece, how: str) -> int:
        return 1

    def score_factor(self, board: Board, capture: Capture) -> int:
        return 1

    def excuses(self, board: Board, cause: str) -> bool:
        """Whether it makes a whole mishap free. This is asked before `absorbs`."""
        return False

    def absorbs(self, board: Board, cause: str) -> bool:
        """Whether it takes the place of one life."""
        return False

    def revives(self, board: Board) -> bool:
        return False

    def catches(self, board: Board) -> bool:
        """Whether an item that is leaving the board is taken anyway."""
        return False

    def bridge(self, board: Board) -> Piece | None:
        """A piece to hop on, when a Chain has nowhere to go."""
        return None

    def bars(self, board: Board, spot: Spot, piece: Piece) -> bool:
        """A pawn or skull is about to march onto its spot. Whether that stays back."""
        return False

    def on_gained(self, board: Board) -> None: ...

    def on_item(self, board: Board) -> None:
        """Any item was taken, this one included."""

    def on_beat(self, board: Board) -> None:
        """Before the pawns march."""

    def on_spawn(self, board: Board, pawn: Piece) -> None:
        """It must put nothing on the top row, where more pawns may be about to enter."""

    def on_march(self, board: Board, pawn: Piece) -> None: ...

    def on_move(self, board: Board) -> None:
        """The knight has come from `board.left`."""

    def on_strike(self, board: Board, pawn: Piece) -> None:
        """The pawn has survived it."""

    def on_damage(self, board: Board, pawn: Piece, amount: int, how: str, source: Item | None) -> None: ...

    def on_capture(self, board: Board, capture: Capture) -> None: ...

    def on_hurt(self, board: Board, square: int) -> None: ...

    def on_picked(self, board: Board, spot: Spot) -> None:
        """The knight has landed on its spot."""

    def on_faded(self, board: Board, spot: Spot) -> None: ...

    def on_coin(self, board: Board, square: int) -> None:
        """A coin was taken or has expired."""

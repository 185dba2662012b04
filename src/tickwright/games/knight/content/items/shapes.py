"""Items that let the knight move as another piece."""

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.counters import Counter, EveryNthCapture
from tickwright.games.knight.content.items.entry import RARE, beats, captures, item, moves
from tickwright.games.knight.rules import forms
from tickwright.games.knight.rules.board import KNIGHT_FORM, Board, Item
from tickwright.games.knight.rules.hooks import TRANSFORM_MOVES, Perks
from tickwright.games.knight.rules.pieces import SKULL, Piece, Spot


class Shape(Counter):
    """It changes the knight when it is taken, and again when it has charged and no other form is on."""

    makes = frozenset({links.FORMS})
    form = KNIGHT_FORM

    def on_gained(self, board: Board) -> None:
        self.fire(board)

    def can_fire(self, board: Board) -> bool:
        return board.form == KNIGHT_FORM

    def fire(self, board: Board) -> None:
        forms.transform(board, self.form, self)


class EveryNMoves(Shape):
    def on_move(self, board: Board) -> None:
        self.advance(board)


@item("👑", tags.TRANSFORMATION, weight=RARE, is_showy=True)
class Crown(EveryNMoves):
    text = "Transform into a queen now, and every {every:move}."
    form = forms.QUEEN
    every: int = moves(30, "The best form is the rarest.", "designed")


@item("🏰", tags.TRANSFORMATION, weight=RARE)
class Castle(EveryNMoves):
    text = "Transform into a rook now, and every {every:move}."
    form = forms.ROOK
    every: int = moves(20, "Weaker than a queen, so sooner.", "designed")


@item("🃏", tags.TRANSFORMATION, tags.PARITY)
class Fool(Shape, EveryNthCapture):
    text = "Transform into a bishop now, and every {every:nth} capture."
    form = forms.BISHOP
    every: int = captures(25, "It keeps to one colour, so it must not come often.", "designed")


@item("🐸", tags.TRANSFORMATION)
class Frog(Shape, EveryNthCapture):
    text = "Transform into a frog now, and every {every:nth} capture. It moves to any square within 2."
    form = forms.FROG
    every: int = captures(25, "As often as Fool.")


@item("🚜", tags.TRANSFORMATION, tags.TRAIL, tags.BOARD)
class Tractor(Shape, EveryNthCapture):
    text = (
        "Drive for {drives:move} now, and every {every:nth} capture, taking every pawn along a row or "
        "column. For {lasts:beat}, pawns that enter the track turn slimy and march every other beat."
    )
    form = forms.TRACTOR
    ground = "furrow"
    every: int = captures(30, "One drive can take a whole row.", "designed")
    drives: int = moves(3, "Out, across and back.", "designed")
    lasts: int = beats(6, "The next rows march through it.")

    def fire(self, board: Board) -> None:
        forms.transform(board, self.form, self, self.drives)

    def on_move(self, board: Board) -> None:
        for square in board.track:
            board.lay(self, square, self.lasts)

    def bars(self, board: Board, spot: Spot, piece: Piece) -> bool:
        if piece.kind != SKULL and not piece.is_slimy:
            piece.is_slimy = True
            board.sign(self, spot.square)
        return False


@item("🦄", tags.TRANSFORMATION)
class Unicorn(Item):
    uses = frozenset({links.FORMS})
    text = "Lengthen each Transform by {longer:move}."
    longer: int = moves(5, "Half as long again.", "designed")

    def perks(self) -> Perks:
        return {TRANSFORM_MOVES: self.longer}

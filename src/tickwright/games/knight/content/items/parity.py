"""Items that care about the colour of a square."""

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.counters import Chance, EveryNBeats
from tickwright.games.knight.content.items.entry import beats, captures, item, odds, squares
from tickwright.games.knight.content.items.ground import Flame
from tickwright.games.knight.rules import grid
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.control import all_flee
from tickwright.games.knight.rules.damage import blast
from tickwright.games.knight.rules.drops import add_to_tray
from tickwright.games.knight.rules.grid import SQUARES
from tickwright.games.knight.rules.pieces import Capture


def counts_as(board: Board, square: int, *, light: bool) -> bool:
    return grid.is_light(square) == light or board.has_both_colours


@item("🌑", tags.PARITY, tags.ECONOMY)
class NewMoon(Item):
    makes = frozenset({links.SQUARE_COLOUR})
    text = "Add {gain} to the tray when you capture on a dark square."
    gain: int = captures(1, "A knight lands on dark at every other move.", "designed")

    def on_capture(self, board: Board, capture: Capture) -> None:
        if capture.by_knight and counts_as(board, capture.square, light=False):
            board.sign(self, capture.square)
            add_to_tray(board, self.gain)


@item("☀️", tags.PARITY, tags.BOARD)
class Sun(Flame, Chance):
    makes = frozenset({links.SQUARE_COLOUR})
    text = (
        "Leave a flame for {lasts:beat} on 1 in {one_in} of your captures on light squares. It damages a "
        "pawn that marches into it, and keeps it back."
    )
    one_in: int = odds(3, "Half as many flames as Fire.", "designed")
    lasts: int = beats(8, "As long as Fire's.")

    def on_capture(self, board: Board, capture: Capture) -> None:
        if capture.by_knight and counts_as(board, capture.square, light=True) and self.is_lucky(board):
            board.lay(self, capture.square, self.lasts)
            board.sign(self, capture.square)


@item("🏁", tags.PARITY, tags.AREA, tags.BEAT)
class ChequeredFlag(EveryNBeats):
    makes = frozenset({links.SQUARE_COLOUR})
    text = "Damage the pawns on light squares, and make those on dark Flee {rows:row}, every {every:beat}."
    every: int = beats(8, "It touches every pawn.", "designed")
    rows: int = squares(1, "One beat won back.")

    def can_fire(self, board: Board) -> bool:
        return bool(board.foes())

    def fire(self, board: Board) -> None:
        on_dark = [pawn for pawn in board.foes() if counts_as(board, pawn.square, light=False)]
        blast(board, SQUARES if board.has_both_colours else grid.LIGHT_SQUARES, self)
        all_flee(board, on_dark, self.rows)

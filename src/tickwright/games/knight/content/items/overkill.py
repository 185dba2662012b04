"""Items that spend the damage which a capture did not need."""

from typing import ClassVar

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.counters import Chance
from tickwright.games.knight.content.items.entry import RARE, extra, health, item, odds, squares
from tickwright.games.knight.rules import grid
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.choosing import until_a_skull
from tickwright.games.knight.rules.damage import shoot, sweep, wound
from tickwright.games.knight.rules.pieces import AREA, HIT, Capture, Piece
from tickwright.kit import dial


class Spill(Item):
    uses = frozenset({links.OVERKILL})
    steps: ClassVar[tuple[grid.Step, ...]]
    edge = 0

    def on_capture(self, board: Board, capture: Capture) -> None:
        amount = capture.overkill + self.edge * capture.by_knight
        if amount and board.foes_on(reached := grid.reached(capture.square, self.steps)):
            for pawn in sweep(board, reached, self):
                wound(board, pawn, amount, HIT, self)


@item("🎳", tags.OVERKILL)
class Bowling(Item):
    uses = frozenset({links.OVERKILL})
    text = "Pass Overkill to the next pawn up the column, within {reach:square}."
    reach: int = squares(7, "A column is seldom packed.")
    edge: int = extra(1, "health", "So that it works before there is Overkill.")
    also = ("edge", "Your own captures have {edge} more for this.")

    def on_capture(self, board: Board, capture: Capture) -> None:
        amount = capture.overkill + self.edge * capture.by_knight
        lane = until_a_skull(board, grid.ray(capture.square, 0, -1)[: self.reach]) if amount else []
        for pawn in board.foes_on(lane)[:1]:
            shoot(board, pawn.square, self, capture.square)
            wound(board, pawn, amount, AREA, self)


@item("🍉", tags.OVERKILL, tags.AREA, weight=RARE)
class Watermelon(Spill):
    text = "Hit the 8 squares around a capture with its Overkill."
    steps = grid.LINES + grid.DIAGONALS


@item("🪓", tags.OVERKILL, tags.AREA)
class Axe(Spill):
    text = "Hit the squares left and right of a capture with its Overkill."
    steps = ((-1, 0), (1, 0))
    edge: int = extra(1, "health", "So that it works before there is Overkill.")
    also = ("edge", "Your own captures have {edge} more for this.")


@item("🔋", tags.OVERKILL, tags.STRIKE)
class Battery(Chance):
    uses = frozenset({links.OVERKILL})
    text = "Store up to {holds} Overkill, and release it on 1 in {one_in} strikes that a tank survives."
    holds: int = health(30, "Worth saving for the King, and no more than a few blows of his.")
    one_in: int = odds(2, "Strikes grow rare once there is Overkill to store.")
    reach: int = dial(2, 1, 8, unit="squares", why="One tank cannot use it all.", source="tuned", absent=1)
    trickle: int = extra(1, "health", "Overkill is scarce while strikes are common.")
    also = ("trickle", "Each capture stores {trickle} more, and it arcs to all within {reach:square}.")

    def stock(self, board: Board) -> int | None:
        return board.notes.get(self.id, 0)

    def on_capture(self, board: Board, capture: Capture) -> None:
        board.notes[self.id] = min(board.notes.get(self.id, 0) + capture.overkill + self.trickle, self.holds)

    def on_strike(self, board: Board, pawn: Piece) -> None:
        if board.notes.get(self.id) and self.is_lucky(board):
            shoot(board, pawn.square, self)
            stored = board.notes.pop(self.id)
            for each in sweep(board, grid.within(pawn.square, self.reach), self) if self.trickle else [pawn]:
                wound(board, each, stored, AREA, self)

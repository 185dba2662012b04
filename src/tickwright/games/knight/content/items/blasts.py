"""Items that damage several squares at once."""

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.counters import EveryNthCapture
from tickwright.games.knight.content.items.entry import COMMON, captures, extra, item, squares, times
from tickwright.games.knight.rules import grid
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.cascade import combo_now
from tickwright.games.knight.rules.choosing import closest
from tickwright.games.knight.rules.damage import blast, shoot, wound
from tickwright.games.knight.rules.grid import AROUND, LAST, column_of, row_of
from tickwright.games.knight.rules.pieces import AREA, Capture, Piece


@item("💥", tags.AREA, weight=COMMON, is_showy=True)
class Boom(EveryNthCapture):
    text = "Explode every {every:nth} capture, to damage each pawn within {reach:square} of you."
    every: int = captures(4, "Often enough to aim for.", "tuned")
    reach: int = squares(2, "The 8 around are mostly empty early in a run.")

    def fire(self, board: Board) -> None:
        blast(board, grid.within(board.knight, self.reach), self)


@item("🧨", tags.AREA, tags.ECONOMY, is_showy=True)
class Dynamite(Item):
    text = (
        "Explode when you take an item, for {power:times} damage to each pawn within {reach:square} of you."
    )
    power: int = times(3, "Items are rare, so it takes all that it touches.")
    reach: int = squares(3, "Most of the board, from the middle.")

    def on_item(self, board: Board) -> None:
        blast(board, grid.within(board.knight, self.reach), self, self.power)


@item("💨", tags.COMBO, tags.AREA)
class Dash(Item):
    makes = frozenset({links.COMBOS})
    text = "Damage the 8 squares around your next capture, after every {after:capture} in one Combo."
    after: int = captures(3, "The shortest run that feels like one.", "designed")

    def charge(self, board: Board) -> tuple[int, int] | None:
        return self._kept(board, combo_now(board)), self.after

    def on_capture(self, board: Board, capture: Capture) -> None:
        earlier = self._kept(board, board.combo - 1)
        board.charges[self.id] = earlier + 1
        if capture.by_knight and earlier >= self.after:
            board.charges[self.id] = 0
            blast(board, AROUND[capture.square], self)

    def _kept(self, board: Board, combo: int) -> int:
        """A full charge outlasts its Combo."""
        charge = board.charges.get(self.id, 0)
        return self.after if charge >= self.after else min(charge, combo)


@item("🚪", tags.WRAP)
class Door(Item):
    text = "Damage the mirrored square on the far edge when a pawn is captured on an edge."
    reach: int = extra(1, "squares", "That one square is mostly empty.")
    also = ("reach", "It reaches those within {reach:square} of it too.")

    def on_capture(self, board: Board, capture: Capture) -> None:
        column, row = column_of(capture.square), row_of(capture.square)
        mirrored = [grid.square_at(LAST - column, row)] * (column in (0, LAST))
        mirrored += [grid.square_at(column, LAST - row)] * (row in (0, LAST))
        if self.reach:
            mirrored = sorted({near for square in mirrored for near in grid.within(square, self.reach)})
        if board.foes_on(mirrored):
            blast(board, mirrored, self)


@item("🪞", tags.WRAP, tags.DAMAGE)
class Mirror(Item):
    text = "Repeat any damage in an edge column on the nearest pawn in the opposite column."

    def on_damage(self, board: Board, pawn: Piece, amount: int, how: str, source: Item | None) -> None:
        column, row = column_of(pawn.square), row_of(pawn.square)
        if column in (0, LAST) and source is not self:
            opposite = [each for each in board.foes_on(grid.column(LAST - column)) if not each.is_doomed]
            if twin := closest(opposite, grid.square_at(LAST - column, row)):
                shoot(board, twin.square, self, pawn.square)
                wound(board, twin, amount, AREA, self)

"""Items that leave something on the board for pawns to march into."""

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.counters import EveryNBeats, EveryNthCapture
from tickwright.games.knight.content.items.entry import (
    COMMON,
    beats,
    captures,
    count,
    extra,
    item,
    squares,
    times,
)
from tickwright.games.knight.dials.waves import MOLE
from tickwright.games.knight.rules import grid
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.choosing import lowest, movable, until_a_skull
from tickwright.games.knight.rules.control import stagger
from tickwright.games.knight.rules.damage import blast, capture_outright, damage, destroy, hit
from tickwright.games.knight.rules.grid import LAST, SIDE, column_of, row_of
from tickwright.games.knight.rules.pieces import AREA, BY_SQUARE, SKULL, Piece, Spot
from tickwright.kit import dial


class Flame(Item):
    ground = "flame"
    lasts: int

    def bars(self, board: Board, spot: Spot, piece: Piece) -> bool:
        if piece.kind == SKULL:
            board.sign(self, spot.square)
            destroy(board, piece)
        elif piece.colour != MOLE:
            damage(board, piece, AREA, self)
        return piece.colour != MOLE


class Laid(EveryNBeats):
    """It puts a spot in the path of the lowest pawn that has one, and waits for such a pawn."""

    lasts: int

    def rows(self) -> range:
        return range(1, SIDE)

    def place(self, board: Board) -> int | None:
        taken, rows = {spot.square for spot in board.spots}, self.rows()
        for pawn in sorted(movable(board), key=BY_SQUARE, reverse=True):
            if taken.isdisjoint(path := grid.ray(pawn.square, 0, 1)):
                for square in reversed(path):
                    if row_of(square) in rows and board.is_free(square):
                        return square
        return None

    def can_fire(self, board: Board) -> bool:
        return self.place(board) is not None

    def fire(self, board: Board) -> None:
        if (square := self.place(board)) is not None:
            board.lay(self, square, self.lasts)
            board.sign(self, square)


@item("🔥", tags.TRAIL, tags.BOARD, is_showy=True)
class Fire(Flame, EveryNthCapture):
    text = (
        "Leave a flame behind you for {lasts:beat}, every {every:nth} capture. It damages a pawn that "
        "marches into it, and keeps it back."
    )
    every: int = captures(2, "A trail, and no carpet. Any rarer, it saves next to nothing.", "tuned")
    lasts: int = beats(8, "Long enough for a new pawn to reach it.")

    def fire(self, board: Board) -> None:
        board.lay(self, board.left, self.lasts)
        board.sign(self, board.left)


@item("🧱", tags.BOARD, tags.TEMPO, weight=COMMON, is_showy=True)
class Wall(EveryNBeats):
    text = (
        "Raise a wall {width:square} wide on the lowest row. It holds pawns back for {lasts:beat}, and "
        "returns {every:beat} later."
    )
    ground = "wall"
    every: int = beats(6, "It is down for long enough to be missed.", "tuned")
    lasts: int = beats(8, "Time to clear the other side, and to come back.", "tuned")
    width: int = squares(4, "Half of the board.")

    def on_gained(self, board: Board) -> None:
        self._raise(board, self.lasts)

    def on_beat(self, board: Board) -> None:
        if not board.spots_of(self):
            self.advance(board)

    def fire(self, board: Board) -> None:
        # It returns just before a march, which is the first of those that it holds.
        self._raise(board, self.lasts - 1)

    def _raise(self, board: Board, marches: int) -> None:
        threat = lowest(pawn for pawn in board.foes() if row_of(pawn.square) < LAST)
        middle = column_of(board.knight if threat is None else threat.square)
        first = min(max(middle - self.width // 2, 0), SIDE - self.width)
        for square in grid.row(LAST)[first : first + self.width]:
            board.lay(self, square, marches)
        board.sign(self, grid.square_at(middle, LAST))

    def bars(self, board: Board, spot: Spot, piece: Piece) -> bool:
        if is_held := piece.colour != MOLE and piece.kind != SKULL:
            board.sign(self, spot.square)
        return is_held


@item("🕳️", tags.BOARD, tags.BEAT)
class Hole(Laid):
    text = (
        "Open a hole in a pawn's path every {every:beat}. It lasts {lasts:beat}, and captures the first pawn"
        " to march in."
    )
    ground = "hole"
    every: int = beats(10, "No health is too much for it.", "tuned")
    lasts: int = beats(16, "If its pawn falls first, another may come.")

    def bars(self, board: Board, spot: Spot, piece: Piece) -> bool:
        if piece.kind != SKULL:
            board.lift(spot)
            capture_outright(board, piece, self)
        return False


@item("🪤", tags.BOARD, tags.BEAT)
class MouseTrap(Laid):
    text = (
        "Set a trap in rows {first_row} to {last_row} every {every:beat}. It lasts {lasts:beat}, and deals "
        "{power:times} damage to the first pawn to march in."
    )
    ground = "trap"
    every: int = beats(8, "A few in each chunk.", "designed")
    lasts: int = beats(16, "If its pawn falls first, another may come.")
    power: int = times(2, "It is meant for tanks.", "designed")
    first_row: int = dial(4, 1, LAST, unit="row", why="Past the middle, where a pawn begins to matter.")
    last_row: int = dial(6, 1, LAST, unit="row", why="A survivor can still be reached.")

    def rows(self) -> range:
        return range(min(self.first_row, self.last_row), max(self.first_row, self.last_row) + 1)

    def bars(self, board: Board, spot: Spot, piece: Piece) -> bool:
        if piece.kind != SKULL:
            board.lift(spot)
            damage(board, piece, AREA, self, self.power)
        return False


@item("🌵", tags.BOARD, tags.PROJECTILE, tags.RANGED)
class Cactus(Laid):
    makes = frozenset({links.HITS})
    text = (
        "Plant a cactus every {every:beat}. It lasts {lasts:beat}, blocks one pawn, and bursts into 8 "
        "needles that each hit a pawn in line."
    )
    ground = "cactus"
    every: int = beats(16, "About once a chunk.", "designed")
    lasts: int = beats(16, "It stands until the next is due.")

    def rows(self) -> range:
        return range(2, LAST - 1)

    def bars(self, board: Board, spot: Spot, piece: Piece) -> bool:
        if piece.kind == SKULL:
            return False
        board.lift(spot)
        for step in grid.LINES + grid.DIAGONALS:
            for pawn in board.foes_on(until_a_skull(board, grid.ray(spot.square, *step)))[:1]:
                hit(board, pawn, self, origin=spot.square)
        return True


@item("👣", tags.TRAIL, tags.TEMPO)
class Footprints(Item):
    text = "Stagger a pawn that enters a square you left in the last {lasts:beat}."
    ground = "footprints"
    lasts: int = beats(2, "Only a fresh trail.", "designed")
    power: int = extra(1, "×", "A stagger alone only puts it off.")
    also = ("power", "It takes {power:times} damage.")

    def on_move(self, board: Board) -> None:
        board.lay(self, board.left, self.lasts)

    def bars(self, board: Board, spot: Spot, piece: Piece) -> bool:
        if piece.kind != SKULL:
            board.sign(self, spot.square)
            stagger(board, piece)
            if self.power:
                damage(board, piece, AREA, self, self.power)
        return False


@item("🎨", tags.TRAIL, tags.AREA)
class Palette(Item):
    text = (
        "Paint the squares you leave, for {lasts:beat}. At {needs} painted, they damage the pawns on and "
        "beside them, and clear."
    )
    ground = "paint"
    lasts: int = beats(8, "A move a beat just keeps up.", "designed")
    needs: int = count(8, "It rewards roaming.", "designed")

    def charge(self, board: Board) -> tuple[int, int] | None:
        return len(board.spots_of(self)), self.needs

    def on_move(self, board: Board) -> None:
        board.lay(self, board.left, self.lasts)
        if len(painted := board.spots_of(self)) >= self.needs:
            for spot in painted:
                board.lift(spot)
            splashed = {near for spot in painted for near in grid.reached(spot.square, ((0, 0), *grid.LINES))}
            blast(board, sorted(splashed), self)

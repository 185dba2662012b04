"""Items for a knight that holds its ground."""

from tickwright.games.knight.content.items import tags
from tickwright.games.knight.content.items.counters import EveryNBeats
from tickwright.games.knight.content.items.entry import beats, captures, item, times
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.choosing import lowest, unclaimed
from tickwright.games.knight.rules.control import can_freeze, freeze, stagger
from tickwright.games.knight.rules.damage import blast, capture_outright, shoot
from tickwright.games.knight.rules.drops import add_to_tray
from tickwright.games.knight.rules.grid import AROUND, column_of
from tickwright.games.knight.rules.knight import capturable_from
from tickwright.games.knight.rules.pieces import Piece


@item("🗿", tags.GUARD, tags.AREA, tags.BEAT)
class Moai(Item):
    text = "Deal {power:times} damage to the 8 squares around you on each beat that you are Still."
    power: int = times(1, "Three columns are held by standing.", "designed")

    def on_beat(self, board: Board) -> None:
        if board.is_still and board.foes_on(AROUND[board.knight]):
            blast(board, AROUND[board.knight], self, self.power)


@item("⚓", tags.GUARD, tags.TEMPO)
class Anchor(Item):
    text = "Leave the lowest pawn Frozen for {lasts:beat} on each beat that you are Still."
    lasts: int = beats(3, "Time to go and take it. At 1, it marches again as soon as you set out.", "tuned")

    def on_beat(self, board: Board) -> None:
        if board.is_still and (pawn := lowest(filter(can_freeze, unclaimed(board)))):
            shoot(board, pawn.square, self)
            freeze(board, pawn, beats=self.lasts)


@item("🧘", tags.GUARD, tags.ECONOMY)
class Meditation(EveryNBeats):
    text = "Add {gain} to the tray every {every:beat} that you are Still."
    every: int = beats(4, "The length of a rest.", "designed")
    gain: int = captures(1, "Slower than fighting.", "designed")

    def on_beat(self, board: Board) -> None:
        if board.is_still:
            self.advance(board)

    def fire(self, board: Board) -> None:
        add_to_tray(board, self.gain)


@item("🛑", tags.GUARD, tags.TEMPO)
class StopSign(Item):
    text = "Stagger the first pawn to enter a square of your column each beat."

    def on_march(self, board: Board, pawn: Piece) -> None:
        if column_of(pawn.square) == column_of(board.knight) and board.notes.get(self.id) != board.beat:
            board.notes[self.id] = board.beat
            shoot(board, pawn.square, self)
            stagger(board, pawn)

    def on_spawn(self, board: Board, pawn: Piece) -> None:
        self.on_march(board, pawn)


@item("🕹️", tags.GUARD, tags.AUTO)
class Joystick(Item):
    text = (
        "Capture the lowest pawn that a knight's move would take, without moving, on each beat that you are "
        "Still."
    )

    def on_beat(self, board: Board) -> None:
        if board.is_still and (pawn := lowest(capturable_from(board, board.knight))):
            shoot(board, pawn.square, self)
            capture_outright(board, pawn, self)

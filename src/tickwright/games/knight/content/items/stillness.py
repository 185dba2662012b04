"""Items for a knight that holds its ground."""

from collections.abc import Sequence

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.counters import EveryNBeats
from tickwright.games.knight.content.items.entry import beats, captures, extra, item, times
from tickwright.games.knight.dials.waves import DUELLIST
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.choosing import closest, hittable, lowest, unclaimed
from tickwright.games.knight.rules.control import can_freeze, delay, freeze, stagger
from tickwright.games.knight.rules.damage import blast, capture_outright, damage, hit, shoot
from tickwright.games.knight.rules.drops import add_to_tray
from tickwright.games.knight.rules.grid import column_of, near
from tickwright.games.knight.rules.knight import capturable_from
from tickwright.games.knight.rules.pieces import AREA, Piece


@item("🗿", tags.GUARD, tags.AREA, tags.BEAT)
class Moai(Item):
    text = "Deal {power:times} damage to the pawns around you on each beat that you are Still."
    power: int = times(2, "Standing costs two or three moves.", "tuned")
    reach: int = extra(2, "squares", "The 8 around are mostly empty.")
    also = ("reach", "It reaches {reach:square}.")

    def watching(self, board: Board) -> Piece | None:
        return lowest(each for each in board.foes_on(self._ground(board)) if each.colour != DUELLIST)

    def on_beat(self, board: Board) -> None:
        if board.foes_on(squares := self._ground(board)):
            blast(board, squares, self, self.power)

    def _ground(self, board: Board) -> Sequence[int]:
        return near(board.knight, self.reach) if board.is_still else ()


@item("⚓", tags.GUARD, tags.TEMPO)
class Anchor(Item):
    makes = frozenset({links.FROZEN})
    text = "Leave the lowest pawn Frozen for {lasts:beat} on each beat that you are Still."
    lasts: int = beats(3, "Time to go and take it. At 1, it marches again as soon as you set out.", "tuned")
    power: int = extra(1, "×", "Standing costs two or three moves.")
    also = ("power", "It takes {power:times} damage.")

    def on_beat(self, board: Board) -> None:
        if board.is_still and (pawn := lowest(filter(can_freeze, unclaimed(board)))):
            shoot(board, pawn.square, self)
            freeze(board, pawn, beats=self.lasts)
            if self.power:
                damage(board, pawn, AREA, self, self.power)


@item("🧘", tags.GUARD, tags.ECONOMY)
class Meditation(EveryNBeats):
    text = "Add {gain} to the tray every {every:beat} that you are Still."
    every: int = beats(4, "The length of a rest.", "designed")
    gain: int = captures(5, "About what fighting for those beats would add.", "tuned")

    def on_beat(self, board: Board) -> None:
        if board.is_still:
            self.advance(board)

    def fire(self, board: Board) -> None:
        add_to_tray(board, self.gain)


@item("🛑", tags.GUARD, tags.TEMPO)
class StopSign(Item):
    text = "Stagger the first pawn to enter a square of your column each beat."
    stays: int = extra(3, "beats", "One step lost is soon made up.")
    also = ("stays", "It stays for {stays:beat}.")

    def on_march(self, board: Board, pawn: Piece) -> None:
        if column_of(pawn.square) == column_of(board.knight) and board.notes.get(self.id) != board.beat:
            board.notes[self.id] = board.beat
            shoot(board, pawn.square, self)
            stagger(board, pawn)
            delay(pawn, self.stays)

    def on_spawn(self, board: Board, pawn: Piece) -> None:
        self.on_march(board, pawn)


@item("🕹️", tags.GUARD, tags.AUTO)
class Joystick(Item):
    text = (
        "Capture the lowest pawn that a knight's move would take, without moving, on each beat that you are "
        "Still."
    )
    power: int = extra(2, "×", "A player who has a pawn in reach seldom stands.")
    also = ("power", "With none in reach, hit the closest for {power:times} damage.")

    def watching(self, board: Board) -> Piece | None:
        in_reach = capturable_from(board, board.knight) if board.is_still else ()
        return lowest(each for each in in_reach if each.colour != DUELLIST)

    def on_beat(self, board: Board) -> None:
        if pawn := self.watching(board):
            shoot(board, pawn.square, self)
            capture_outright(board, pawn, self)
        elif self.power and board.is_still and (pawn := closest(hittable(board), board.knight)):
            hit(board, pawn, self, self.power)

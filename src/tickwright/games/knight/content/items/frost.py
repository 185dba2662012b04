"""Items that freeze pawns, and those that profit by it."""

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.counters import Aimed, Chance, EveryNBeats, EveryNthCapture
from tickwright.games.knight.content.items.entry import (
    COMMON,
    beats,
    captures,
    extra,
    item,
    lives,
    ms,
    odds,
    times,
)
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.choosing import closest, healthiest, hittable, unclaimed
from tickwright.games.knight.rules.control import can_freeze, freeze
from tickwright.games.knight.rules.damage import blast, hit, shoot, sweep
from tickwright.games.knight.rules.grid import AROUND, SQUARES, near
from tickwright.games.knight.rules.lives import heal
from tickwright.games.knight.rules.pieces import Capture, Piece


def _freezable(board: Board) -> list[Piece]:
    return [pawn for pawn in unclaimed(board) if can_freeze(pawn)]


@item("❄️", tags.TEMPO, tags.SHATTER, tags.BEAT, is_showy=True)
class Snow(EveryNBeats):
    makes = frozenset({links.FROZEN})
    text = "Leave every pawn Frozen for {lasts:s}, every {every:beat}."
    every: int = beats(12, "Twice in a spike.", "designed")
    lasts: int = ms(2000, "Worth more beats as the pulse quickens.", "designed")

    def can_fire(self, board: Board) -> bool:
        return bool(_freezable(board))

    def fire(self, board: Board) -> None:
        for pawn in sweep(board, SQUARES, self):
            freeze(board, pawn, ms=self.lasts)


@item("⏳", tags.TEMPO, tags.SHATTER, tags.ECONOMY)
class Hourglass(Item):
    makes = frozenset({links.FROZEN})
    text = "Leave every pawn Frozen for {lasts:beat} when you take an item."
    lasts: int = beats(4, "Time to get back from fetching it.")

    def on_item(self, board: Board) -> None:
        for pawn in sweep(board, SQUARES, self):
            freeze(board, pawn, beats=self.lasts)


@item("🔫", tags.TEMPO, tags.SHATTER, weight=COMMON)
class WaterGun(Aimed, EveryNthCapture):
    makes = frozenset({links.FROZEN})
    text = "Leave the healthiest pawn Frozen for as many beats as its health, every {every:nth} capture."
    every: int = captures(2, "It only buys time, so it fires often.")

    def target(self, board: Board) -> Piece | None:
        return healthiest(pawn for pawn in _freezable(board) if not pawn.is_frozen(board.now))

    def fire_at(self, board: Board, pawn: Piece) -> None:
        shoot(board, pawn.square, self)
        freeze(board, pawn, beats=pawn.health)


@item("🧊", tags.SHATTER, tags.DAMAGE)
class IceCube(Item):
    makes = frozenset({links.OVERKILL})
    uses = frozenset({links.FROZEN})
    text = "Deal {power:times} damage to Frozen pawns."
    power: int = times(2, "Ice is brittle.", "designed")

    def factor(self, board: Board, pawn: Piece, how: str) -> int:
        return self.power if pawn.is_frozen(board.now) else 1


@item("⛏️", tags.SHATTER, tags.AREA)
class Pick(Item):
    uses = frozenset({links.FROZEN})
    text = "Damage the pawns around a Frozen pawn when it is captured."
    reach: int = extra(2, "squares", "The 8 around are mostly empty.")
    also = ("reach", "It reaches {reach:square}.")

    def on_capture(self, board: Board, capture: Capture) -> None:
        if capture.was_frozen:
            blast(board, near(capture.square, self.reach), self)


@item("🥶", tags.SHATTER, tags.TEMPO)
class ColdFace(Item):
    uses = frozenset({links.FROZEN})
    text = "Leave the pawns on the 8 squares around Frozen for {lasts:s} when a Frozen pawn is captured."
    lasts: int = ms(4000, "Long enough to take the next, and spread it.", "tuned")
    power: int = extra(1, "×", "Pawns are seldom beside a Frozen one.")
    also = ("power", "Hit the pawn nearest to it for {power:times} damage.")

    def on_capture(self, board: Board, capture: Capture) -> None:
        if capture.was_frozen:
            for pawn in sweep(board, AROUND[capture.square], self):
                freeze(board, pawn, ms=self.lasts)
            if self.power and (nearest := closest(hittable(board), capture.square)):
                hit(board, nearest, self, self.power, capture.square)


@item("🍧", tags.SHATTER, tags.TANK)
class ShavedIce(Chance):
    uses = frozenset({links.FROZEN})
    text = "Heal {gain:life} on 1 in {one_in} captures of Frozen pawns."
    gain: int = lives(1, "A small treat.", "designed")
    one_in: int = odds(6, "About once for each snowfall.", "designed")
    rests: int = extra(24, "beats", "Or a frozen board would heal any leak.")
    also = ("rests", "It then rests for {rests:beat}.")

    def on_capture(self, board: Board, capture: Capture) -> None:
        if capture.was_frozen and board.beat >= board.notes.get(self.id, 0) and self.is_lucky(board):
            if self.rests and board.lives < board.most_lives:
                board.notes[self.id] = board.beat + self.rests
            heal(board, self.gain, self)

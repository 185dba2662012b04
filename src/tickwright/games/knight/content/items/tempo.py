"""Items that make more of each move."""

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.counters import EveryNthCapture
from tickwright.games.knight.content.items.entry import COMMON, captures, count, extra, item, moves, ms
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.choosing import harmable, lowest, movable
from tickwright.games.knight.rules.control import stagger
from tickwright.games.knight.rules.damage import shoot
from tickwright.games.knight.rules.hooks import CHAIN, COMBO_MS, WRAP, Perks
from tickwright.games.knight.rules.knight import travel, would_capture
from tickwright.games.knight.rules.pieces import Capture
from tickwright.games.knight.rules.routes import routes_from_knight


@item("🔗", tags.AUTO, tags.COMBO, weight=COMMON)
class Link(Item):
    text = "Gain +{hops} Chain."
    hops: int = count(1, "One free capture, when they line up.", "designed")

    def perks(self) -> Perks:
        return {CHAIN: self.hops}


@item("⛓️", tags.AUTO, tags.COMBO, weight=COMMON)
class Chains(Item):
    text = "Gain +{hops} Chain."
    hops: int = count(2, "It comes into its own on a full board.", "designed")

    def perks(self) -> Perks:
        return {CHAIN: self.hops}


@item("⏱️", tags.COMBO)
class Stopwatch(Item):
    uses = frozenset({links.COMBOS})
    text = "Allow {longer:s} more between the captures of a Combo."
    longer: int = ms(1000, "One more hop between captures.", "designed")
    per: int = extra(5, "captures", "A Combo seldom lapses by so little.")
    also = ("per", "Every {per:nth} capture in one staggers the lowest pawn.")

    def on_capture(self, board: Board, capture: Capture) -> None:
        if self.per and board.combo % self.per == 0 and (pawn := lowest(movable(board))):
            shoot(board, pawn.square, self)
            stagger(board, pawn)

    def perks(self) -> Perks:
        return {COMBO_MS: self.longer}


@item("🌀", tags.WRAP)
class Cyclone(Item):
    text = "Wrap your moves around all 4 edges."

    def perks(self) -> Perks:
        return {WRAP: 1}


@item("🤖", tags.AUTO)
class Robot(EveryNthCapture):
    text = "Make up to {hops:move} for you, to capture the lowest pawns in reach, every {every:nth} capture."
    every: int = captures(20, "It takes the knight out of your hands, so seldom.", "designed")
    hops: int = moves(4, "Enough to reach almost any pawn.", "designed")

    def can_fire(self, board: Board) -> bool:
        return not board.is_away and bool(self._route(board, self.hops))

    def fire(self, board: Board) -> None:
        # It looks again after each move, which may have changed its form or its damage.
        for left in range(self.hops, 0, -1):
            if not (route := self._route(board, left)):
                return
            travel(board, route[0])

    def _route(self, board: Board, hops: int) -> list[int]:
        pawns = [pawn for pawn in harmable(board) if would_capture(board, pawn)]
        if not (wanted := lowest(pawns)):
            return []
        routes = routes_from_knight(board, hops, [wanted.square])
        pawn = lowest(each for each in pawns if each.square in routes)
        return routes[pawn.square] if pawn else []

"""Items that bring score, or more items."""

from tickwright.games.knight.content.items import links, tags
from tickwright.games.knight.content.items.counters import Chance
from tickwright.games.knight.content.items.entry import beats, extra, item, odds, times
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.damage import blast, capture_outright, shoot
from tickwright.games.knight.rules.drops import add_to_tray, send_carrier
from tickwright.games.knight.rules.grid import AROUND, KNIGHTS_MOVES, SIDE, row_of, within
from tickwright.games.knight.rules.pieces import CARRIER, DECOY, Capture, Piece, Spot


class Loot(Chance):
    """It drops a knight's move from a capture."""

    is_loot = True
    lasts: int

    def on_capture(self, board: Board, capture: Capture) -> None:
        if capture.by_knight and self.is_lucky(board):
            free = [square for square in KNIGHTS_MOVES[capture.square] if board.is_free(square)]
            if free:
                board.lay(self, square := board.pick(self.id, free), self.lasts)
                board.sign(self, square)


@item("🪙", tags.ECONOMY)
class Coin(Loot):
    makes = frozenset({links.COINS})
    text = (
        "Drop a coin for {lasts:beat} on 1 in {one_in} of your captures. Land on it for {power:times} score "
        "for {pays:beat}."
    )
    ground = "coin"
    one_in: int = odds(12, "A detour to weigh now and then.", "designed")
    lasts: int = beats(10, "It can wait for a quiet moment.", "designed")
    power: int = times(3, "Worth the risk of an escape.", "designed")
    pays: int = beats(8, "Best taken just before a spike.", "designed")
    rests: int = extra(40, "beats", "Or, late in a run, the score is nearly always tripled.")
    gain: int = extra(8, "captures", "Score alone does not repay the detour.")
    also = ("rests", "It adds {gain} to the tray, and no more drop for {rests:beat} after it has paid.")

    def is_lucky(self, board: Board) -> bool:
        is_resting = self.rests and self.id in board.notes and board.beat < board.notes[self.id] + self.rests
        return not is_resting and super().is_lucky(board)

    def stock(self, board: Board) -> int | None:
        return max(board.notes.get(self.id, 0) - board.beat, 0)

    def score_factor(self, board: Board, capture: Capture) -> int:
        return self.power if self.stock(board) else 1

    def on_picked(self, board: Board, spot: Spot) -> None:
        board.lift(spot)
        board.notes[self.id] = board.beat + self.pays
        board.sign(self, spot.square)
        add_to_tray(board, self.gain)
        self.on_faded(board, spot)

    def on_faded(self, board: Board, spot: Spot) -> None:
        for each in board.hand.on_coin:
            each.on_coin(board, spot.square)


@item("💰", tags.ECONOMY, tags.AREA)
class MoneyBag(Item):
    uses = frozenset({links.COINS})
    text = "Deal {power:times} damage to the 8 squares around a coin when it is taken or expires."
    power: int = times(2, "Coins are rare.")
    reach: int = extra(2, "squares", "So that it works without Coin.")
    also = ("reach", "A captured carrier does the same, within {reach:square}.")

    def on_capture(self, board: Board, capture: Capture) -> None:
        if self.reach and capture.pawn.kind == CARRIER:
            blast(board, within(capture.square, self.reach), self, self.power)

    def on_coin(self, board: Board, square: int) -> None:
        blast(board, AROUND[square], self, self.power)


@item("💎", tags.ECONOMY)
class Gem(Loot):
    text = (
        "Drop a gem for {lasts:beat} on 1 in {one_in} of your captures. Land on it to send a carrier at once."
    )
    ground = "gem"
    one_in: int = odds(20, "About as often as a tray fills, in mid run.", "designed")
    lasts: int = beats(10, "As long as a coin.")

    def on_picked(self, board: Board, spot: Spot) -> None:
        board.lift(spot)
        board.sign(self, spot.square)
        send_carrier(board)


@item("☕", tags.ECONOMY, tags.COMBO)
class Coffee(Item):
    makes = frozenset({links.COMBOS})
    text = "Count each capture that extends a Combo as {power} toward the tray."
    power: int = times(2, "Speed is paid in items.", "designed")

    def on_capture(self, board: Board, capture: Capture) -> None:
        if board.combo > 1 and capture.pawn.kind != DECOY:
            board.sign(self, capture.square)
            add_to_tray(board, self.power - 1)


@item("🐢", tags.ECONOMY, tags.TEMPO)
class Turtle(Item):
    text = "Make carriers march every other beat."
    gain: int = extra(3, "captures", "A slow carrier alone only brings its item later.")
    also = ("gain", "Capturing one adds {gain} to the tray.")

    def on_capture(self, board: Board, capture: Capture) -> None:
        if self.gain and capture.pawn.kind == CARRIER:
            board.sign(self, capture.square)
            add_to_tray(board, self.gain)

    def on_beat(self, board: Board) -> None:
        for carrier in [pawn for pawn in board.foes() if pawn.kind == CARRIER and not pawn.is_slimy]:
            carrier.is_slimy = True
            board.sign(self, carrier.square)


@item("🧺", tags.ECONOMY)
class Basket(Item):
    text = "Catch every item that escapes."
    rows: int = extra(6, "rows", "A good player lets few carriers escape.")
    also = ("rows", "Capture each carrier that comes into the lowest {rows:row}.")

    def on_march(self, board: Board, pawn: Piece) -> None:
        if pawn.kind == CARRIER and row_of(pawn.square) >= SIDE - self.rows:
            shoot(board, board.knight, self, pawn.square)
            capture_outright(board, pawn, self)

    def catches(self, board: Board) -> bool:
        board.sign(self)
        return True

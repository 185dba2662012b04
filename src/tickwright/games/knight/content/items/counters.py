"""Items that charge up and fire. One that has nothing to fire at keeps its charge until it has."""

from tickwright.games.knight.content.items import links
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.hooks import BEATS_OFF, CAPTURES_OFF, EFFECTS_COUNT, JACKPOT_ONE_IN
from tickwright.games.knight.rules.pieces import Capture, Piece


class Counter(Item):
    every: int
    shortened_by = ""

    def fire(self, board: Board) -> None:
        raise NotImplementedError

    def can_fire(self, board: Board) -> bool:
        return True

    def charge(self, board: Board) -> tuple[int, int] | None:
        period = max(self.every - board.hand.perks[self.shortened_by], 1)
        return min(board.charges.get(self.id, 0), period), period

    def advance(self, board: Board) -> None:
        name, charges = self.id, board.charges
        charges[name] = charge = charges.get(name, 0) + 1
        if charge + board.hand.perks[self.shortened_by] >= self.every:
            self.discharge(board)

    def discharge(self, board: Board) -> None:
        if self.can_fire(board):
            self.use_charge(board)
            self.fire(board)
            board.sign(self)

    def use_charge(self, board: Board) -> None:
        if board.charges[self.id] < self.every:
            board.credit(self.shortened_by)
        if (jackpot := board.hand.perks[JACKPOT_ONE_IN]) and board.one_in("jackpot", jackpot):
            board.credit(JACKPOT_ONE_IN)
        else:
            board.charges[self.id] = 0


class EveryNthCapture(Counter):
    makes = frozenset({links.CAPTURE_COUNTERS})
    shortened_by = CAPTURES_OFF

    def on_capture(self, board: Board, capture: Capture) -> None:
        if capture.by_knight:
            self.advance(board)
        elif board.hand.perks[EFFECTS_COUNT] >= board.effect_captures:
            board.credit(EFFECTS_COUNT)
            self.advance(board)


class EveryNBeats(Counter):
    makes = frozenset({links.BEAT_COUNTERS})
    shortened_by = BEATS_OFF

    def on_beat(self, board: Board) -> None:
        self.advance(board)


class Aimed(Counter):
    """It chooses one pawn."""

    def target(self, board: Board) -> Piece | None:
        raise NotImplementedError

    def fire_at(self, board: Board, pawn: Piece) -> None:
        raise NotImplementedError

    def discharge(self, board: Board) -> None:
        if pawn := self.target(board):
            self.use_charge(board)
            self.fire_at(board, pawn)
            board.sign(self)


class Chance(Item):
    makes = frozenset({links.ODDS})
    one_in: int

    def is_lucky(self, board: Board) -> bool:
        return board.one_in(self.id, self.one_in)

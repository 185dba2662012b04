"""Items that charge up and fire. One that has nothing to fire at keeps its charge until it has."""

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

    def period(self, board: Board) -> int:
        period = self.every - board.perk(self.shortened_by)
        return period if period > 1 else 1

    def charge(self, board: Board) -> tuple[int, int] | None:
        return min(board.charges.get(self.id, 0), self.period(board)), self.period(board)

    def advance(self, board: Board) -> None:
        board.charges[self.id] = charge = board.charges.get(self.id, 0) + 1
        if charge >= self.period(board) and self.can_fire(board):
            if charge < self.every:
                board.credit(self.shortened_by)
            if (jackpot := board.perk(JACKPOT_ONE_IN)) and board.one_in("jackpot", jackpot):
                board.credit(JACKPOT_ONE_IN)
            else:
                board.charges[self.id] = 0
            self.fire(board)
            board.sign(self)


class EveryNthCapture(Counter):
    shortened_by = CAPTURES_OFF

    def on_capture(self, board: Board, capture: Capture) -> None:
        if capture.by_knight:
            self.advance(board)
        elif board.perk(EFFECTS_COUNT):
            board.credit(EFFECTS_COUNT)
            self.advance(board)


class EveryNBeats(Counter):
    shortened_by = BEATS_OFF

    def on_beat(self, board: Board) -> None:
        self.advance(board)


class Aimed(Counter):
    """It chooses one pawn."""

    def target(self, board: Board) -> Piece | None:
        raise NotImplementedError

    def fire_at(self, board: Board, pawn: Piece) -> None:
        raise NotImplementedError

    def can_fire(self, board: Board) -> bool:
        return self.target(board) is not None

    def fire(self, board: Board) -> None:
        if pawn := self.target(board):
            self.fire_at(board, pawn)


class Chance(Item):
    one_in: int

    def is_lucky(self, board: Board) -> bool:
        return board.one_in(self.id, self.one_in)

"""The King's health, which comes in phases. Each makes more of one way to wound him."""

from typing import NamedTuple

from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.grid import column_of, row
from tickwright.games.knight.rules.pieces import AREA, HIT, LANDING, STRIKE, Piece

TOLL = "toll"
"""How he is wounded when one of his pawns is captured."""


class Phase(NamedTuple):
    name: str
    text: str
    weak_to: tuple[str, ...]


COURT = Phase("Court", "He calls guards. Captured pawns deal him {weakness:times} damage.", (TOLL,))
DUEL = Phase("Duel", "He stands his ground. Your strikes deal {weakness:times} damage.", (STRIKE, LANDING))
FLIGHT = Phase("Flight", "He runs for the edge. Items deal {weakness:times} damage.", (HIT, AREA))
PHASES = (COURT, DUEL, FLIGHT)


def phase_of(board: Board) -> Phase:
    return PHASES[board.king_phase]


def is_last(board: Board) -> bool:
    return board.king_phase + 1 >= board.dials.king.phases


def weakness(board: Board, how: str) -> int:
    return board.dials.king.weakness if how in phase_of(board).weak_to else 1


def felt(board: Board, amount: int) -> int:
    return min(amount, board.dials.king.most_a_blow or amount)


def begin_next(board: Board, king: Piece) -> None:
    """He is thrown back to the top, and rises with full health. Damage to spare is lost."""
    board.king_phase += 1
    board.score += king.full
    origin, king.health = king.square, king.full
    if free := [square for square in row(0) if board.is_free(square)]:
        board.shift(king, min(free, key=lambda square: abs(square - column_of(origin))))
    facts = {"id": king.id, "origin": origin, "square": king.square, "points": king.full}
    board.tell("phase", f"The King falls back. {phase_of(board).name}.", mark=True, **facts)


def take_toll(board: Board, king: Piece, origin: int) -> None:
    """It never deals the last blow, which should be seen to land."""
    amount = board.dials.king.toll * weakness(board, TOLL)
    if amount >= king.health and not is_last(board):
        begin_next(board, king)
    elif amount := min(amount, king.health - 1):
        king.health -= amount
        board.tell(
            "toll", f"The King loses {amount}.", id=king.id, origin=origin, square=king.square, amount=amount
        )

"""A strike landed at once, and the action `strike` hit the blocked pawn in time with the beat."""

from tickwright.games.knight.rules.board import NOBODY, Board
from tickwright.games.knight.rules.damage import damage
from tickwright.games.knight.rules.knight import follow_up
from tickwright.games.knight.rules.pieces import STRIKE, Piece
from tickwright.games.knight.rules.strikes import after_a_blow

RALLY = "strike"


def strike(board: Board, pawn: Piece) -> None:
    board.is_still = False
    board.tell("strike", "A strike.", id=pawn.id, origin=board.knight, square=pawn.square)
    damage(board, pawn, STRIKE, None)
    board.rally_hits = board.rally_hits + 1 if board.rallied == pawn.id else 1
    board.rallied = pawn.id
    after_a_blow(board, pawn)


def strike_and_recoil(board: Board, tank: Piece) -> None:
    board.bounce_until = board.now + board.dials.strike.bounce_ms
    strike(board, tank)


def windows(board: Board) -> list[tuple[int, int]]:
    """The first and last moments of each chance to strike: the last beat's, and the next one's."""
    pawn, timing = board.pawn_above(), board.dials.strike
    if pawn is None or board.began is None or not board.is_first_revision:
        return []
    if board.dials.turns.enabled:
        return [(board.now, board.now)]
    late = [(board.last_beat_at, board.last_beat_at + timing.late_ms)] * (board.blocked == pawn.id)
    early = [(board.next_beat_at - timing.early_ms, board.next_beat_at)] * (board.braced != pawn.id)
    return late + early


def can_rally(board: Board) -> bool:
    return board.is_first_revision and any(first <= board.now <= last for first, last in windows(board))


def rally(board: Board) -> None:
    """An early press is held until the beat."""
    pawn = board.pawn_above()
    assert pawn is not None
    is_late = board.blocked == pawn.id and board.now <= board.last_beat_at + board.dials.strike.late_ms
    if is_late or board.dials.turns.enabled:
        board.blocked = NOBODY
        strike(board, pawn)
        follow_up(board)
    else:
        board.braced = pawn.id


def release(board: Board) -> None:
    """On the beat, once the pawns have marched."""
    braced, board.braced = board.braced, NOBODY
    if braced and (pawn := board.pawn_above()) and pawn.id == braced:
        board.blocked = NOBODY
        strike(board, pawn)
        follow_up(board)

"""What a press does, at once or when the knight has landed."""

from collections.abc import Collection

from tickwright.games.knight.rules import strikes
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.first_revision import rally
from tickwright.games.knight.rules.forms import moves_from, spend_a_move
from tickwright.games.knight.rules.grid import SQUARES, column_of, row_of
from tickwright.games.knight.rules.knight import follow_up, travel
from tickwright.games.knight.rules.pieces import KING

PASS = "wait"
MOVES = [f"move {column_of(square)} {row_of(square)}" for square in SQUARES]
SQUARE_OF = {action: square for square, action in enumerate(MOVES)}


def open_squares(board: Board) -> Collection[int]:
    """In flight, from either square that the knight may land on."""
    squares = moves_from(board, board.knight)
    if board.is_away:
        return squares | moves_from(board, board.far)
    return [to for to in squares if not board.is_claimed(to)] if board.flights else squares


def can_press(board: Board, action: str) -> bool:
    if action in SQUARE_OF:
        return SQUARE_OF[action] in open_squares(board)
    return rally.can_rally(board) if action == rally.RALLY else action == PASS and board.dials.turns.enabled


def carry_out(board: Board, action: str) -> None:
    if action == PASS:
        return
    if board.is_heard and board.is_dozing:
        board.tell("wake", "The knight wakes.", square=board.knight)
    board.pressed_on = board.beat
    if action == rally.RALLY:
        rally.rally(board)
    elif board.now < board.bounce_until and not board.dials.turns.enabled:
        board.buffered = action
    else:
        _move(board, SQUARE_OF[action])


def _move(board: Board, to: int) -> None:
    board.moves += 1
    tank = seen = strikes.seen_on(board, to) if board.vacated[to] else None
    if seen is None or seen.kind != KING:
        if seen is not None:
            strikes.pull_back(board, seen, to)
        tank = travel(board, to)
    elif board.form_moves:
        # To pull the King back would stop him for ever, so the strike follows him.
        spend_a_move(board)
    if tank is not None:
        (rally.strike_and_recoil if board.is_first_revision else strikes.launch)(board, tank)
    if board.unsettled:
        follow_up(board)

"""Where the knight can go, in its own form or another."""

from functools import cache

from tickwright.games.knight.rules.board import KNIGHT_FORM, Board, Item
from tickwright.games.knight.rules.grid import DIAGONALS, LEAPS, LINES, SIDE, Step, stepped, wrapped
from tickwright.games.knight.rules.hooks import TRANSFORM_MOVES, WRAP
from tickwright.games.knight.rules.pieces import FOES, KING, Piece

QUEEN, ROOK, BISHOP, FROG, TRACTOR = "queen", "rook", "bishop", "frog", "tractor"
FROG_LEAPS = tuple((across, down) for down in range(-2, 3) for across in range(-2, 3) if across or down)
JUMPERS = {KNIGHT_FORM: LEAPS, FROG: FROG_LEAPS}
SLIDERS = {QUEEN: LINES + DIAGONALS, ROOK: LINES, BISHOP: DIAGONALS, TRACTOR: LINES}
Moves = dict[int, Step]
"""Each square that can be reached, and the way to it, which may be over an edge."""


def moves_from(board: Board, square: int) -> Moves:
    wraps = board.hand.perks[WRAP] > 0
    if board.form in JUMPERS:
        return jumps(board.form, square, wraps)
    moves: Moves = {}
    at, drives = board.at, board.form == TRACTOR
    for ray in rays_from(board.form, square, wraps):
        for to, step, is_over_an_edge in ray:
            if not (is_over_an_edge and to in moves):
                moves[to] = step
            if (piece := at[to]) is not None and (not drives or stops_a_slide(board, piece)):
                break
    return moves


@cache
def open_moves(form: str, square: int) -> list[int]:
    """On an empty board with edges."""
    if form in JUMPERS:
        return list(jumps(form, square, False))
    return [to for ray in rays_from(form, square, False) for to, _, _ in ray]


@cache
def rays_from(form: str, square: int, wraps: bool) -> list[list[tuple[int, Step, bool]]]:
    rays = []
    for across, down in SLIDERS[form]:
        steps = [(across * far, down * far) for far in range(1, SIDE)]
        ray = [(wrapped(square, *step), step, stepped(square, *step) is None) for step in steps]
        rays.append([(to, step, is_over) for to, step, is_over in ray if wraps or not is_over])
    return rays


@cache
def jumps(form: str, square: int, wraps: bool) -> Moves:
    steps = [step for step in JUMPERS[form] if wraps or stepped(square, *step) is not None]
    return {wrapped(square, *step): step for step in steps}


def transform(board: Board, form: str, source: Item, moves: int | None = None) -> None:
    board.form = form
    board.form_moves = (moves or board.dials.knight.transform_moves) + board.hand.perks[TRANSFORM_MOVES]
    board.sign(source)
    board.credit(TRANSFORM_MOVES)
    board.tell("transform", f"Moving as a {form}.", form=form, square=board.knight)


def spend_a_move(board: Board) -> None:
    board.form_moves -= 1
    if not board.form_moves:
        board.form = KNIGHT_FORM
        board.tell("transform", "A knight again.", form=KNIGHT_FORM, square=board.knight)


def stops_a_slide(board: Board, piece: Piece) -> bool:
    return not (board.form == TRACTOR and piece.kind in FOES and piece.kind != KING)

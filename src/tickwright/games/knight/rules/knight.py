"""The knight's moves and Chains. All of a move is decided when it is pressed."""

from tickwright.games.knight.rules import king_phases
from tickwright.games.knight.rules.board import KNIGHT_FORM, NOBODY, NOWHERE, Board
from tickwright.games.knight.rules.cascade import settle
from tickwright.games.knight.rules.choosing import lowest
from tickwright.games.knight.rules.damage import capture_outright, damage, damage_to, destroy
from tickwright.games.knight.rules.forms import TRACTOR, jumps, moves_from, spend_a_move
from tickwright.games.knight.rules.grid import KNIGHTS_MOVES, Step, stepped, wrapped
from tickwright.games.knight.rules.hooks import CHAIN, WRAP
from tickwright.games.knight.rules.lives import SKULL_LANDING, lose_life
from tickwright.games.knight.rules.pieces import FOES, FRIENDS, KING, LANDING, SKULL, STRIKE, Piece


def travel(board: Board, to: int) -> Piece | None:
    """One move of the knight's present form. A tank that would survive it is given back, to be struck."""
    was_transformed = board.form_moves > 0
    if board.hand.perks[WRAP] and stepped(board.knight, *moves_from(board, board.knight)[to]) is None:
        board.credit(WRAP)
    tank = _drive(board, moves_from(board, board.knight)[to]) if board.form == TRACTOR else hop(board, to)
    if was_transformed and not board.ending:
        spend_a_move(board)
    return tank


def follow_up(board: Board) -> None:
    """After a landing: what its captures set off, and then the Chain."""
    if board.unsettled:
        before = board.own_captures
        settle(board)
        if board.own_captures > before and board.hand.perks[CHAIN] and board.far == NOWHERE:
            _chain(board)


def hop(board: Board, to: int) -> Piece | None:
    """Land on a square, unless a tank there would survive it."""
    board.is_still = False
    piece = board.at[to]
    if piece is not None and piece.kind in FOES:
        if not would_capture(board, piece):
            return piece
        damage(board, piece, _melee(piece), None)
    elif piece is not None and piece.kind == SKULL:
        destroy(board, piece)
    arrive(board, to)
    if piece is not None and piece.kind == SKULL:
        lose_life(board, SKULL_LANDING, to)
    return None


def would_capture(board: Board, pawn: Piece) -> bool:
    if pawn.kind == KING:
        return king_phases.is_last(board) and damage_to(board, pawn, _melee(pawn)) >= pawn.health
    return pawn.health <= board.dials.knight.damage or damage_to(board, pawn, _melee(pawn)) >= pawn.health


def capturable_from(board: Board, square: int) -> list[Piece]:
    """The pawns a knight's move away that a hop would capture."""
    near = board.foes_on(jumps(KNIGHT_FORM, square, board.hand.perks[WRAP] > 0))
    return [pawn for pawn in near if not pawn.is_doomed and would_capture(board, pawn)]


def _melee(pawn: Piece) -> str:
    return STRIKE if pawn.health > 1 else LANDING


def arrive(board: Board, to: int) -> None:
    friend = board.at[to]
    board.left, board.knight = board.knight, to
    if friend is not None:
        # They change places, so that a friend never hems the knight in.
        assert friend.kind in FRIENDS
        board.shift(friend, board.left)
    board.blocked = board.braced = board.rallied = NOBODY
    if board.is_heard:
        board.tell("move", "A move.", origin=board.left, square=to)
    for spot in board.spots_at[to]:
        board.catalogue[spot.owner].on_picked(board, spot)
    for item in board.hand.on_move:
        item.on_move(board)


def _drive(board: Board, step: Step) -> Piece | None:
    length = abs(sum(step))
    path = [wrapped(board.knight, *(each // length * far for each in step)) for far in range(1, length + 1)]
    board.track = path
    for pawn in board.foes_on(path):
        if pawn.kind != KING:
            capture_outright(board, pawn, None)
    tank = hop(board, path[-1])
    board.track = []
    return tank


def _chain(board: Board) -> None:
    may_bridge = True
    for _ in range(board.hand.perks[CHAIN]):
        pawns = capturable_from(board, board.knight)
        if may_bridge and not board.ending and not pawns:
            may_bridge = False
            if decoy := next(filter(None, (item.bridge(board) for item in board.hand.bridge)), None):
                hop(board, decoy.square)
                settle(board)
                pawns = capturable_from(board, board.knight)
        if board.ending or not (pawn := lowest(pawns)):
            return
        board.credit(CHAIN)
        if pawn.square not in KNIGHTS_MOVES[board.knight]:
            board.credit(WRAP)
        hop(board, pawn.square)
        settle(board)

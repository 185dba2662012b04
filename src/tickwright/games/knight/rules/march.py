"""One step of every pawn and skull, the lowest first."""

from tickwright.games.knight.dials.waves import DUELLIST, HEAVY, THIEF
from tickwright.games.knight.rules import allies, king
from tickwright.games.knight.rules.board import NOBODY, NOWHERE, Board
from tickwright.games.knight.rules.drops import take
from tickwright.games.knight.rules.grid import AROUND, SIDE, SQUARES
from tickwright.games.knight.rules.lives import ESCAPE, lose_life
from tickwright.games.knight.rules.pieces import (
    ALLY,
    BY_SQUARE,
    CARRIER,
    FRIENDS,
    KING,
    LIFE,
    PAWN,
    SKULL,
    Piece,
)

SQUARE_COUNT = len(SQUARES)


def march(board: Board) -> None:
    above, beat, now = board.pawn_above(), board.beat, board.now
    was_held = above is not None and not will_march(above, beat, now) and not board.is_first_revision
    is_early = board.far != NOWHERE and now - board.leg_began <= board.dials.strike.early_ms
    awaited, pieces = board.aimed_at if is_early else NOBODY, board.pieces
    vacated = board.vacated = [NOBODY] * SQUARE_COUNT
    for piece in sorted(pieces.values(), key=BY_SQUARE, reverse=True):
        if piece.kind in FRIENDS or piece.id not in pieces or board.ending:
            continue
        square = piece.square
        if piece.kind == KING:
            king.step(board, piece)
            if piece.id == awaited and not board.ending:
                # To hold him as a pawn is held would stop him for ever, so the strike follows him.
                board.far = piece.square
        elif not will_march(piece, beat, now):
            piece.staggered -= piece.staggered > 0
            piece.frozen_beats -= piece.frozen_beats > 0
            piece.skips_a_step = False
        elif piece.id != awaited and step(board, piece) and piece.is_fast and will_march(piece, beat, now):
            above = piece if piece is board.pawn_above() else above
            step(board, piece)
        if piece.square != square:
            vacated[square] = piece.id
    is_blocked = above is not None and above is board.pawn_above() and not was_held
    board.blocked = above.id if above is not None and is_blocked else NOBODY
    if board.blocked and board.is_heard and not board.ending:
        board.tell("block", "The knight blocks a pawn.", id=board.blocked, square=board.knight - SIDE)


def will_march(piece: Piece, beat: int, now: int) -> bool:
    is_held = piece.staggered or piece.skips_a_step or piece.frozen_beats or now < piece.frozen_until
    return not (is_held or (piece.is_slimy and beat % 2 == 1))


def step(board: Board, piece: Piece) -> bool:
    """Whether it moved, and is still on the board."""
    to = piece.square + SIDE
    if to >= SQUARE_COUNT:
        _escape(board, piece)
        return False
    if (ahead := board.at[to]) is not None:
        if ahead.kind == ALLY:
            allies.meet(board, ahead, piece)
        if board.at[to] or not board.has(piece):
            return False
    # A skull waits, so that no strike ends on one.
    if (to == board.knight or to == board.far) and (not board.is_away or piece.kind == SKULL):
        return False
    if piece.colour == DUELLIST:
        board.shift(piece, to)
        return True
    for spot in board.spots_at[to]:
        if board.catalogue[spot.owner].bars(board, spot, piece) or not board.has(piece):
            return False
    board.shift(piece, to)
    if piece.kind == SKULL:
        return True
    if piece.colour == THIEF:
        _steal(board, piece)
    for item in board.hand.on_march:
        item.on_march(board, piece)
    return piece.id in board.pieces


def _steal(board: Board, thief: Piece) -> None:
    """Capturing the thief wins an item back."""
    near = [thief.square, *AROUND[thief.square]]
    for spot in [spot for spot in board.spots if spot.square in near and board.catalogue[spot.owner].is_loot]:
        board.lift(spot)
        board.tell("steal", "A thief takes the loot.", id=thief.id, square=spot.square)
    for carrier in board.foes_on(near):
        if carrier.kind == CARRIER and not thief.cargo:
            thief.cargo = carrier.cargo
            board.remove(carrier)
            board.tell("steal", "A thief robs a carrier.", id=thief.id, square=carrier.square)


def _escape(board: Board, piece: Piece) -> None:
    board.remove(piece)
    if piece.kind == SKULL and not board.is_heard:
        return
    if piece.kind != PAWN:
        board.tell("leave", f"A {piece.kind} leaves.", id=piece.id, square=piece.square, kind=piece.kind)
    else:
        board.tell("escape", "A pawn escapes.", id=piece.id, square=piece.square, beat=board.beat)
        lives = board.dials.colours.heavy_lives if piece.colour == HEAVY else 1
        lose_life(board, ESCAPE, piece.square, lives, is_sure=piece.colour == DUELLIST)
    if (
        piece.cargo not in ("", LIFE)
        and not board.ending
        and any(item.catches(board) for item in board.hand.catches)
    ):
        take(board, piece.cargo, piece.square)

"""The expert's search, and the tables that the bots steer by."""

from collections.abc import Iterable, Mapping
from functools import cache
from operator import itemgetter

from tickwright.games.knight.bots.weights import Weights
from tickwright.games.knight.rules import presses, strikes
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.first_revision import rally
from tickwright.games.knight.rules.forms import JUMPERS, jumps, moves_from, open_moves
from tickwright.games.knight.rules.grid import SIDE, SQUARES
from tickwright.games.knight.rules.hooks import WRAP
from tickwright.games.knight.rules.knight import would_capture
from tickwright.games.knight.rules.march import will_march
from tickwright.games.knight.rules.pieces import KING, Piece

OUT_OF_REACH = 6
"""Hops to a bishop's other colour: as far as a knight ever is."""
_OFF_THE_BOARD = len(SQUARES)
_ROUNDING = 1e-9
_WORTH = itemgetter(0)


@cache
def hops_to(form: str, square: int) -> list[int]:
    """From each square of an empty board."""
    hops, edge = {square: 0}, [square]
    for here in edge:
        for to in open_moves(form, here):
            if to not in hops:
                hops[to] = hops[here] + 1
                edge.append(to)
    # To stand there is no way to take what is about to arrive.
    return [hops.get(each, OUT_OF_REACH) or 2 for each in SQUARES]


def marches_before(board: Board, pace_ms: int, press: int) -> int:
    """How often the pawns will have marched by a later press. The next is press 1."""
    if board.dials.turns.enabled:
        return (board.moves_this_beat + press) // board.dials.turns.moves_a_beat
    return (board.now - board.last_beat_at + press * pace_ms) // (board.next_beat_at - board.last_beat_at)


def first_hop(board: Board, pawn: Piece, marches: list[int]) -> int | None:
    """Toward the soonest meeting with a pawn. It is the knight's own square if waiting is the way."""
    safe = [to for to in presses.open_squares(board) if not board.has_skull(to)]
    for press, marched in enumerate(marches, start=1):
        square = _square_after(board, pawn, marched)
        if square not in SQUARES:
            break
        hops = hops_to(board.form, square)
        in_its_way = range(pawn.square, square + 1, SIDE)
        stands = [each for each in (board.knight, *safe) if each not in in_its_way and hops[each] <= press]
        if stands:
            return min(stands, key=hops.__getitem__)
    return None


def best_press(board: Board, pawns: list[Piece], pace_ms: int, weights: Weights) -> str | None:
    """The move, or the wait, that takes most now and at the next press, and ends nearest the urgent pawns."""
    if board.flights:
        pawns = [pawn for pawn in pawns if not pawn.is_doomed]
    now = _loot(board, weights) if board.hand.on_picked else {}
    if not pawns and not now:
        return None
    if (above := board.pawn_above()) and not above.is_doomed and rally.can_rally(board):
        return rally.RALLY
    later, prizes, by_row, marches = now.copy(), [], weights.by_row, marches_before(board, pace_ms, 1)
    for pawn in pawns:
        more = weights.cargo if pawn.cargo else weights.king if pawn.kind == KING else 0.0
        now[pawn.square] = worth = by_row[pawn.square // SIDE] + more
        later[_square_after(board, pawn, marches) if marches else pawn.square] = worth
        prizes.append((worth, pawn))
    pulls, most_pull = _pulls(board, prizes, marches_before(board, pace_ms, 2), weights)
    stands, next_worth = _stands(board, later)
    if board.now - board.last_beat_at <= board.dials.strike.pull_back_ms:
        vacated = board.vacated
        for to in stands:
            if vacated[to] and (seen := strikes.seen_on(board, to)) and seen.square in now:
                now[to] = now[seen.square]
    if above is not None and above.square in now and wait_for_a_bounce(board, above, pace_ms) is not None:
        for tank in board.foes_on(stands):
            if tank.square in now and not would_capture(board, tank):
                now[tank.square] += weights.bounce * now[above.square]
    best, best_value, by_hops, next_move = board.knight, -1.0, weights.by_hops, weights.next_move
    for to in stands:
        value = next_move * next_worth[to]
        if to in now:
            value += now[to]
        if value + most_pull < best_value:
            continue
        for square, pull, hops in pulls:
            if square != to:
                value += pull * by_hops[hops[to]]
        if value > best_value and (board.at[to] is None or not (board.has_skull(to) or board.is_claimed(to))):
            best, best_value = to, value
    return None if best == board.knight else presses.MOVES[best]


def wait_for_a_bounce(board: Board, above: Piece, pace_ms: int) -> int | None:
    """How long until a strike would let in the pawn above, if that is before the next press."""
    if board.is_first_revision or above.kind == KING:
        return None
    if strikes.would_step_in(board):
        return 0
    wait_ms = board.next_beat_at - board.now
    is_soon = wait_ms <= pace_ms and not board.dials.turns.enabled
    return wait_ms if is_soon and will_march(above, board.beat + 1, board.next_beat_at) else None


def _loot(board: Board, weights: Weights) -> dict[int, float]:
    return {spot.square: weights.loot for spot in board.spots if board.catalogue[spot.owner].is_loot}


def _pulls(
    board: Board, prizes: list[tuple[float, Piece]], marches: int, weights: Weights
) -> tuple[list[tuple[int, float, list[int]]], float]:
    """Each urgent pawn's square, pull, and hops to where it will be. Then more than they can add up to."""
    if len(prizes) > 1:
        prizes.sort(key=_WORTH, reverse=True)
    pulls, total, most, form = [], 0.0, weights.pulling, board.form
    for worth, pawn in prizes[:most]:
        square = _square_after(board, pawn, marches) if marches else pawn.square
        if square < _OFF_THE_BOARD:
            pulls.append((pawn.square, worth / most, hops_to(form, square)))
            total += worth
    return pulls, total / most * weights.strongest_pull + _ROUNDING


def _stands(board: Board, prizes: dict[int, float]) -> tuple[Iterable[int], list[float]]:
    """Where the knight can stand after this press, and by square the best prize a move further on."""
    if board.form in JUMPERS:
        stands, leading_to = _two_jumps(board.form, board.knight, board.hand.perks[WRAP] > 0)
    else:
        stands = [board.knight, *moves_from(board, board.knight)]
        # A way there is also a way back, and there are fewer prizes than moves.
        leading_to = {square: moves_from(board, square) for square in prizes if square < _OFF_THE_BOARD}
    best = [0.0] * _OFF_THE_BOARD
    for square, worth in prizes.items():
        if square in leading_to:
            for stand in leading_to[square]:
                if worth > best[stand]:
                    best[stand] = worth
    return stands, best


@cache
def _two_jumps(form: str, knight: int, wraps: bool) -> tuple[list[int], Mapping[int, Iterable[int]]]:
    """The stands, and for each square a jump from any of them, which."""
    stands = [knight, *jumps(form, knight, wraps)]
    leading_to: dict[int, list[int]] = {}
    for stand in stands:
        for to in jumps(form, stand, wraps):
            leading_to.setdefault(to, []).append(stand)
    return stands, leading_to


def _square_after(board: Board, pawn: Piece, beats: int) -> int:
    if not (pawn.staggered or pawn.frozen_beats or pawn.is_slimy or pawn.frozen_until > board.now):
        return pawn.square + SIDE * beats
    square, beat_ms = pawn.square, board.next_beat_at - board.last_beat_at
    for ahead in range(pawn.staggered, beats):
        is_frozen = ahead < pawn.frozen_beats or board.next_beat_at + ahead * beat_ms < pawn.frozen_until
        if not (is_frozen or (pawn.is_slimy and (board.beat + ahead) % 2 == 0)):
            square += SIDE
    return square

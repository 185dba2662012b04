"""A strike's flight, the bounce, and the graces that let a player hit what they see."""

from tickwright.games.knight.rules import march
from tickwright.games.knight.rules.board import NOBODY, NOWHERE, Board
from tickwright.games.knight.rules.cascade import settle
from tickwright.games.knight.rules.control import stagger
from tickwright.games.knight.rules.damage import damage
from tickwright.games.knight.rules.hooks import REBOUNDS
from tickwright.games.knight.rules.knight import arrive, follow_up
from tickwright.games.knight.rules.pieces import FOES, KING, STRIKE, Piece


def seen_on(board: Board, square: int) -> Piece | None:
    """The pawn that has only just left this empty square. A game of turns has no lag to make up for."""
    if not (left := board.vacated[square]) or board.at[square] is not None:
        return None
    window = board.dials.strike.pull_back_ms
    if not window or board.now - board.last_beat_at > window or board.dials.turns.enabled:
        return None
    pawn = board.foes_by_id.get(left)
    return pawn if pawn is not None and not pawn.is_doomed else None


def pull_back(board: Board, pawn: Piece, square: int) -> None:
    board.tell("grace", "The pawn is pulled back.", id=pawn.id, origin=pawn.square, square=square)
    board.shift(pawn, square)


def would_step_in(board: Board) -> Piece | None:
    """The pawn that the last beat blocked, if a strike now would let it in."""
    pawn = board.pawn_above() if board.blocked else None
    if pawn is None or pawn.id != board.blocked or pawn.kind == KING:
        return None
    is_in_time = board.dials.turns.enabled or board.now - board.last_beat_at <= board.dials.strike.late_ms
    return pawn if is_in_time and march.will_march(pawn, board.beat, board.now) else None


def chances_to_bounce(board: Board) -> list[tuple[int, int]]:
    """The first and last moments at which a strike would let in the pawn above."""
    pawn, timing = board.pawn_above(), board.dials.strike
    if pawn is None or pawn.kind == KING or board.began is None or board.is_first_revision or board.is_away:
        return []
    if board.dials.turns.enabled:
        return [(board.now, board.now)] if would_step_in(board) else []
    late = [(board.last_beat_at, board.last_beat_at + timing.late_ms)] if would_step_in(board) else []
    is_coming = march.will_march(pawn, board.beat + 1, board.next_beat_at)
    return late + [(board.next_beat_at - timing.early_ms, board.next_beat_at)] * is_coming


def launch(board: Board, tank: Piece) -> None:
    waiting = would_step_in(board)
    board.is_still, board.far, board.hits = False, tank.square, 0
    _begin_leg(board, is_outbound=True)
    if waiting is not None and waiting is not tank:
        board.blocked = NOBODY
        march.step(board, waiting)


def end_leg(board: Board) -> None:
    """The knight lands on the first square where it captures or finds nobody."""
    square = board.far if board.is_outbound else board.knight
    pawn = board.at[square]
    if pawn is not None:
        assert pawn.kind in FOES
        _hit(board, pawn)
        if board.has(pawn):
            settle(board)
            if not board.ending:
                _begin_leg(board, is_outbound=not board.is_outbound)
            return
    elif not board.is_outbound and board.hits <= board.hand.perks[REBOUNDS] and board.foe_at(board.far):
        board.credit(REBOUNDS)
        _begin_leg(board, is_outbound=True)
        return
    board.far, board.hits = NOWHERE, 0
    if square != board.knight:
        arrive(board, square)
    elif board.is_heard:
        board.tell("land", "The knight lands.", square=square)
    follow_up(board)


def _begin_leg(board: Board, *, is_outbound: bool) -> None:
    origin, to = (board.knight, board.far) if is_outbound else (board.far, board.knight)
    leg_ms = 0 if board.dials.turns.enabled else board.dials.strike.bounce_ms
    board.is_outbound, board.leg_began, board.bounce_until = is_outbound, board.now, board.now + leg_ms
    board.aimed_at = NOBODY if (pawn := board.at[to]) is None else pawn.id
    if board.is_heard:
        board.tell("leg", "The knight flies.", origin=origin, square=to, ms=leg_ms)


def _hit(board: Board, pawn: Piece) -> None:
    if board.hits == 1 and not board.is_outbound:
        board.bounces += 1
        board.tell("bounce", "A bounce.", square=pawn.square)
    board.tell("strike", "A strike.", id=pawn.id, square=pawn.square, hits=board.hits + 1)
    damage(board, pawn, STRIKE, None)
    board.hits += 1
    after_a_blow(board, pawn)


def after_a_blow(board: Board, pawn: Piece) -> None:
    if board.has(pawn):
        stagger(board, pawn)
    for item in board.hand.on_strike:
        if board.has(pawn):
            item.on_strike(board, pawn)

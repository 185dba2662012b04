"""Time: the beat, the pawns' own timer, and a strike's legs."""

from tickwright.games.knight.rules import allies, director, drops, king, practice, presses, stream, strikes
from tickwright.games.knight.rules.board import NEVER, NOBODY, NOWHERE, Board
from tickwright.games.knight.rules.cascade import settle
from tickwright.games.knight.rules.damage import land_flights
from tickwright.games.knight.rules.first_revision import entering, rally
from tickwright.games.knight.rules.march import march
from tickwright.games.knight.rules.pieces import FRIENDS


def start(board: Board) -> None:
    board.began = board.last_beat_at = board.now
    board.tell("start", "The pawns set out.")
    if board.is_practice:
        practice.keep_staged(board)
    elif board.dials.chunks.enabled:
        director.begin_chunk(board, board.chunk)
        _direct(board)
    board.next_beat_at = board.now + _beat_ms(board)
    board.next_spawn_at = board.now + board.dials.stream.first_pawn_ms
    if not (board.dials.chunks.enabled or board.is_practice):
        board.next_entry_at = board.next_spawn_at


def press(board: Board, action: str) -> None:
    board.signed.clear()
    presses.carry_out(board, action)
    while board.far != NOWHERE and board.bounce_until <= board.now and not board.is_halted:
        board.signed.clear()
        strikes.end_leg(board)
    if board.is_halted:
        rout(board)
    elif (turns := board.dials.turns).enabled:
        board.moves_this_beat += 1
        left = max(turns.moves_a_beat - board.moves_this_beat, 0)
        run_until(
            board, board.next_beat_at - (board.next_beat_at - board.last_beat_at) * left // turns.moves_a_beat
        )


def next_due(board: Board) -> int:
    due = board.next_beat_at if board.next_beat_at < board.next_entry_at else board.next_entry_at
    return (
        board.bounce_until if (board.far != NOWHERE or board.buffered) and board.bounce_until < due else due
    )


def run_until(board: Board, moment: int) -> None:
    """Of things that are due together, a leg ends first, and a pawn enters last."""
    has_turns = board.dials.turns.enabled
    while not (board.ending or board.is_halted):
        due = next_due(board)
        board.now = moment if due >= moment else due if due > board.now else board.now
        if not has_turns:
            board.time = board.now
        if due > moment:
            return
        board.signed.clear()
        if due == board.bounce_until and board.far != NOWHERE:
            strikes.end_leg(board)
        elif due == board.bounce_until and board.buffered:
            action, board.buffered = board.buffered, ""
            if presses.can_press(board, action):
                press(board, action)
        elif due == board.next_beat_at:
            _beat(board)
        elif board.dials.chunks.enabled:
            director.let_one_in(board)
        else:
            stream.send_a_pawn(board)
            board.next_entry_at = board.next_spawn_at
        if board.is_halted:
            rout(board)


def go_on(board: Board) -> None:
    """After the King, with the next chunk on the next beat."""
    board.resume()
    board.last_beat_at, board.moves_this_beat = board.now, 0
    board.chunk_beat = board.pace.beats + board.pace.rest_beats
    board.next_beat_at = board.now + _beat_ms(board)
    board.next_entry_at = NEVER if board.dials.chunks.enabled else board.next_beat_at
    board.tell("go_on", "More pawns set out.", mark=True)


def rout(board: Board) -> None:
    """The King's army leaves with him. It scores nothing."""
    board.far, board.bounce_until, board.buffered, board.blocked = NOWHERE, board.now, "", NOBODY
    board.flights, board.plan = [], []
    for piece in [piece for piece in board.pieces.values() if piece.kind not in FRIENDS]:
        board.remove(piece)
        board.tell("rout", f"A {piece.kind} flees.", id=piece.id, square=piece.square)


def _beat(board: Board) -> None:
    was_dozing = board.is_heard and board.is_dozing
    board.beat += 1
    board.last_beat_at, board.moves_this_beat, board.effect_captures = board.now, 0, 0
    if board.is_heard:
        board.tell("beat", f"Beat {board.beat}.", beat=board.beat)
        if board.is_dozing and not was_dozing:
            board.tell("doze", "The knight dozes, and its items with it.", square=board.knight, mark=True)
    for phase in PHASES:
        phase(board)
        if board.unsettled:
            settle(board)
        if board.ending or board.is_halted:
            break
    board.next_beat_at = board.now + _beat_ms(board)


def _beat_ms(board: Board) -> int:
    return board.pace.beat_ms if board.dials.chunks.enabled else stream.stream_beat_ms(board)


def _run_items(board: Board) -> None:
    if board.hand.on_beat and not board.is_dozing:
        for item in board.hand.on_beat:
            item.on_beat(board)
    board.is_still = board.far == NOWHERE


def _fade_spots(board: Board) -> None:
    if board.spots and (faded := [spot for spot in board.spots if spot.last_beat <= board.beat]):
        for spot in faded:
            board.lift(spot)
        for spot in faded:
            board.catalogue[spot.owner].on_faded(board, spot)


def _bring_in(board: Board) -> None:
    if board.is_practice:
        practice.keep_staged(board)
        return
    king.hold_court(board)
    if board.carriers_owed:
        drops.admit_carriers(board)
    drops.chance_a_rescue(board)
    if board.dials.chunks.enabled:
        _direct(board)


def _direct(board: Board) -> None:
    director.count_the_beat(board)
    if board.is_first_revision:
        entering.pay_on_the_beat(board)


PHASES = (land_flights, _run_items, allies.climb, march, _fade_spots, rally.release, _bring_in)
"""The order of a beat."""

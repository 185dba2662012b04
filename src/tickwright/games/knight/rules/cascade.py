"""What follows from captures: first come, first served, and for each the items in the order taken.

It always ends. Each step uses up a pawn, and the only pawns that a step can add are carriers, of which
there is one for each item at most.
"""

from tickwright.games.knight.rules import king_phases
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.drops import add_to_tray, take
from tickwright.games.knight.rules.hooks import COMBO_MS
from tickwright.games.knight.rules.pieces import DECOY, KING, Capture


def settle(board: Board) -> None:
    while board.unsettled:
        capture = board.unsettled.popleft()
        _count(board, capture)
        if board.ending:
            # It fell before the knight did, so it scores, but it sets nothing off.
            continue
        add_to_tray(board, capture.pawn.kind != DECOY)
        for item in board.hand.on_capture:
            item.on_capture(board, capture)
        if capture.pawn.cargo:
            take(board, capture.pawn.cargo, capture.square)


def combo_now(board: Board) -> int:
    return board.combo if board.now <= board.combo_until else 0


def _count(board: Board, capture: Capture) -> None:
    pawn = capture.pawn
    points = 0 if pawn.kind == DECOY else pawn.full
    for item in board.hand.score_factor:
        if points and (times := item.score_factor(board, capture)) != 1:
            points *= times
            board.sign(item, pawn.square)
    board.score += points
    board.effect_captures += not capture.by_knight
    _extend_combo(board)
    if board.is_heard:
        facts = {"id": pawn.id, "square": pawn.square, "kind": pawn.kind, "by_knight": capture.by_knight}
        board.tell("capture", f"Captured, for {points}.", points=points, combo=board.combo, **facts)
    if pawn.kind == KING:
        board.has_won = True
        if not (board.is_first_revision or board.ending):
            board.is_halted, board.last_beat_at = True, board.now
        board.tell("win", "The King is taken.", square=pawn.square, mark=True)
    if pawn.kind != DECOY:
        board.captured += 1
        board.own_captures += capture.by_knight
        if board.has_king_come and (king := board.king()):
            king_phases.take_toll(board, king, capture.square)


def _extend_combo(board: Board) -> None:
    combo, longer = combo_now(board), board.hand.perks[COMBO_MS]
    if combo and board.now > board.combo_until - longer:
        board.credit(COMBO_MS)
    board.combo = combo + 1
    if board.combo > board.best_combo:
        board.best_combo = board.combo
    board.combo_until = board.now + board.dials.knight.combo_ms + longer

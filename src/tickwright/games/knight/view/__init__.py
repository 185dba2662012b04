"""What the player sees. It answers every press in advance, so that the browser needs no rules."""

from tickwright.games.knight.dials.waves import HEAVY
from tickwright.games.knight.rules import drops, king, routes, strikes
from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.cascade import combo_now
from tickwright.games.knight.rules.first_revision import rally
from tickwright.games.knight.rules.grid import LAST, row_of
from tickwright.games.knight.rules.knight import would_capture
from tickwright.games.knight.rules.lives import ENDINGS
from tickwright.games.knight.rules.march import will_march
from tickwright.games.knight.rules.pieces import FOES, KING, PAWN, Piece
from tickwright.games.knight.setup import Setup
from tickwright.games.knight.view import cards
from tickwright.games.knight.view.chunks import chunk_now, chunk_table
from tickwright.games.knight.view.drafting import draft_of
from tickwright.games.knight.view.mastery import mastery
from tickwright.games.knight.view.move_table import move_table
from tickwright.kit import Fields


def view_of(board: Board, setup: Setup) -> Fields:
    dials = board.dials
    has_chunks = dials.chunks.enabled and not board.is_practice
    goals = [pawn.square for pawn in board.foes() if routes.is_worth_a_route(pawn)]
    ways = routes.routes_from_knight(board, dials.knight.route_hops, goals)
    best = max(setup.best, 0 if board.is_edited else board.score)
    return {
        "time": board.time,
        "now": board.now,
        "phase": _phase(board),
        "turns": {"moves_a_beat": dials.turns.moves_a_beat, "made": board.moves_this_beat}
        if dials.turns.enabled
        else None,
        "runs": setup.runs,
        "best": best,
        "is_record": best > setup.best,
        "mastery": mastery(dials, best),
        "score": board.score,
        "lives": board.lives,
        "most_lives": board.most_lives,
        "captured": board.captured,
        "duration_ms": board.duration_ms,
        "has_won": board.has_won,
        "ending": {"cause": board.ending, "text": ENDINGS[board.ending]} if board.ending else None,
        "knight": _knight(board),
        "beat": {"number": board.beat, "last": board.last_beat_at, "next": board.next_beat_at},
        "chunk": chunk_now(board) if has_chunks else None,
        "chunks": chunk_table(dials) if has_chunks else [],
        "bounces": board.bounces,
        "practice": {"bounces": dials.practice.bounces} if board.is_practice else None,
        "has_tools": not (board.is_first_revision or board.is_practice),
        "is_drafted": bool(board.drafted),
        "edits": dict(board.edits),
        "king_text": cards.king_text(dials),
        "king_phase": board.king_phase,
        "king_phases": cards.phases(dials),
        "king_in": king.pawns_to_go(board)
        if dials.king.enabled and not (board.has_king_come or board.is_practice)
        else None,
        "tray": {
            "count": board.tray,
            "size": drops.tray_size(board),
            "left": drops.count_left_to_drop(board),
        },
        "combo": {"count": combo_now(board), "until": board.combo_until, "best": board.best_combo},
        "both_colours": board.has_both_colours,
        "pieces": [_piece(board, piece, ways) for piece in board.pieces.values()],
        "spots": [
            {"item": each.owner, "look": board.catalogue[each.owner].ground, "square": each.square}
            | {"beats": each.last_beat - board.beat}
            for each in board.spots
        ],
        "flights": [
            {"item": each.owner, "id": each.pawn} for each in board.flights if each.pawn in board.pieces
        ],
        "items": [_held(board, name) for name in board.held],
        **move_table(board),
        "cards": _cards(board),
        "keywords": cards.keywords(dials),
        "colours": cards.colours(dials),
        "draft": draft_of(board, setup) if board.began is None else None,
    }


def _phase(board: Board) -> str:
    return (
        "over"
        if board.ending
        else "ready"
        if board.began is None
        else "won"
        if board.is_halted
        else "playing"
    )


def _cards(board: Board) -> Fields:
    """Once play begins, those that have been seen, in that order: then a new one is all that is sent."""
    every = cards.cards(board.dials)
    if board.began is None:
        return every
    seen = [*board.dropped, *board.held, *(piece.cargo for piece in board.pieces.values())]
    return {name: every[name] for name in seen if name in every}


def _knight(board: Board) -> Fields:
    return {
        "square": board.knight,
        "form": board.form,
        "form_moves": board.form_moves,
        "is_still": board.is_still,
        "is_dozing": board.is_dozing,
        "bounce_ms": board.dials.strike.bounce_ms,
        "bounce_until": board.bounce_until,
        "is_buffered": bool(board.buffered),
        "far": board.far if board.is_away else None,
        "is_outbound": board.is_outbound,
        "grace_until": board.last_beat_at + board.dials.strike.pull_back_ms,
        "chances": [list(window) for window in strikes.chances_to_bounce(board)],
        "rally": [list(window) for window in rally.windows(board)],
    }


def _piece(board: Board, piece: Piece, ways: routes.Routes) -> Fields:
    shown: Fields = {"id": piece.id, "kind": piece.kind, "square": piece.square, "health": piece.health}
    if piece.kind not in FOES:
        return shown
    verdict, route = routes.answer_to(board, piece, ways)
    return shown | {
        "full": piece.full,
        "colour": piece.colour,
        "special": piece.special,
        "cargo": piece.cargo,
        "is_staggered": piece.staggered > 0,
        "is_frozen": piece.is_frozen(board.now),
        "is_slimy": piece.is_slimy,
        "is_fast": piece.is_fast,
        "is_leaving": _is_leaving(board, piece),
        "costs": board.dials.colours.heavy_lives
        if piece.colour == HEAVY
        else int(piece.kind in (PAWN, KING)),
        "seen_on": _seen_on(board, piece),
        "would_fall": would_capture(board, piece),
        "verdict": verdict,
        "route": route,
    }


def _seen_on(board: Board, pawn: Piece) -> int | None:
    """The square that it has just left, if it can still be hit there."""
    square = board.vacated.index(pawn.id) if pawn.id in board.vacated else None
    return square if square is not None and strikes.seen_on(board, square) is pawn else None


def _is_leaving(board: Board, piece: Piece) -> bool:
    row, beat = row_of(piece.square), board.beat + 1
    if piece.kind == KING:
        return row == LAST and king.descends_on(board, beat)
    return row >= LAST - piece.is_fast and will_march(piece, beat, board.next_beat_at)


def _held(board: Board, name: str) -> Fields:
    item = board.catalogue[name]
    charge, watched = item.charge(board), item.watching(board)
    return {
        "id": name,
        "charge": None if charge is None else list(charge),
        "stock": item.stock(board),
        "watching": None if watched is None else watched.id,
        "fired": board.fired.get(name, 0),
    }

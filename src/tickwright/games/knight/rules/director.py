"""Who enters, and when."""

from collections.abc import Iterator
from statistics import fmean

from tickwright.games.knight.dials import Dials
from tickwright.games.knight.dials.waves import DEALT_COLOURS, DUELLIST, mood_of
from tickwright.games.knight.rules.board import NEVER, Board
from tickwright.games.knight.rules.dice import rolls_of
from tickwright.games.knight.rules.pace import Pace, pace_of
from tickwright.games.knight.rules.pieces import PAWN, SKULL


def open_squares(board: Board) -> list[int]:
    """Where something can enter."""
    at, knight, far = board.at, board.knight, board.far
    return [square for square in board.pace.entrances if at[square] is None and knight != square != far]


def spawn(board: Board, kind: str, square: int, health: int = 1, colour: str = "") -> None:
    piece = board.put(kind, square, health)
    piece.colour = colour
    if board.is_heard:
        if kind == SKULL:
            board.tell("skull", "A skull enters.", id=piece.id, square=square)
        else:
            board.tell("spawn", "A pawn enters.", id=piece.id, square=square, health=health)
    if kind != SKULL and colour != DUELLIST:
        for item in board.hand.on_spawn:
            item.on_spawn(board, piece)


def colours_of(board: Board) -> list[str]:
    """Those that this run brings, besides duellists."""
    rolls = rolls_of(board.seed, "colours")
    brought = sorted(DEALT_COLOURS, key=lambda colour: next(rolls))[: board.dials.colours.a_run]
    return [colour for colour in DEALT_COLOURS if colour in brought]


def begin_chunk(board: Board, chunk: int) -> None:
    """What the last chunk left unpaid is dropped."""
    board.chunk, board.chunk_beat, board.pace = chunk, 0, pace_of(board.dials, chunk)
    # Dice of its own, so that each chunk's plan is the same whatever was played before.
    rolls = rolls_of(board.seed, f"plan {chunk}")
    plan = [
        *_with_duellists(board, _pawns(board, rolls)),
        *[(SKULL, 1, "")] * _skulls(board.dials, board.pace),
    ]
    board.plan = sorted(plan, key=lambda entry: next(rolls))
    board.planned, board.chunk_began = len(plan), board.now
    board.next_entry_at = NEVER if board.is_first_revision else _next_entry(board)
    board.tell("chunk", f"Chunk {chunk}: {mood_of(chunk)}.", chunk=chunk, mood=mood_of(chunk), mark=True)


def count_the_beat(board: Board) -> None:
    if board.chunk_beat >= board.pace.beats + board.pace.rest_beats:
        begin_chunk(board, board.chunk + 1)
    board.chunk_beat += 1
    if board.chunk_beat > board.pace.beats:
        board.next_entry_at = NEVER


def usual_gap_ms(dials: Dials, chunk: int) -> int:
    """Between entries, on average. A run's own gap would tell how many are to come."""
    pace = pace_of(dials, chunk)
    pawns = dials.chunks.health_a_point * pace.difficulty / fmean(dials.menus.of(chunk))
    return round(pace.beats * pace.beat_ms / (pawns + _skulls(dials, pace)))


def let_one_in(board: Board) -> None:
    """If the top row is full it waits for the march, and those behind it then catch up."""
    if send_until(board, max(len(board.plan) - 1, 0)):
        board.next_entry_at = max(_next_entry(board), board.now)
    else:
        board.next_entry_at = board.next_beat_at


def send_until(board: Board, still_to_come: int) -> bool:
    """Whether there was room for them all."""
    squares = open_squares(board) if len(board.plan) > still_to_come else []
    while squares and len(board.plan) > still_to_come:
        kind, health, colour = board.plan.pop()
        squares.remove(square := board.pick("column", squares))
        spawn(board, kind, square, health, colour)
    return len(board.plan) <= still_to_come


def _next_entry(board: Board) -> int:
    if not board.plan:
        return NEVER
    pace, sent = board.pace, board.planned - len(board.plan)
    span, first = pace.beats * pace.beat_ms, board.dials.chunks.first_entry_ms
    return board.chunk_began + min(first, span // board.planned // 2) + sent * span // board.planned


def _pawns(board: Board, rolls: Iterator[float]) -> list[tuple[str, int, str]]:
    chunks, share = board.dials.chunks, board.dials.colours.share
    swing = 1 + chunks.swing * (2 * next(rolls) - 1)
    left = _rounded(chunks.health_a_point * board.pace.difficulty * swing)
    menu, colours = board.dials.menus.of(board.chunk), board.dials.colours.of(board.chunk, board.colours)
    pawns = []
    while left > 0:
        health = menu[int(next(rolls) * len(menu))]
        colour = colours[int(next(rolls) * len(colours))] if colours and next(rolls) < share else ""
        pawns.append((PAWN, health if health < left else left, colour))
        left -= health
    return pawns


def _with_duellists(board: Board, pawns: list[tuple[str, int, str]]) -> list[tuple[str, int, str]]:
    """They take the places of the weakest, so that the chunk's health is the same."""
    dials = board.dials.colours
    if not dials.duellist_every or board.chunk < dials.duellist:
        return pawns
    count, weakest_first = board.pace.beats // dials.duellist_every, sorted(pawns, key=lambda entry: entry[1])
    return [(kind, health, DUELLIST) for kind, health, _ in weakest_first[:count]] + weakest_first[count:]


def _skulls(dials: Dials, pace: Pace) -> int:
    chunks, points = dials.chunks, pace.difficulty
    return _rounded(chunks.skulls_a_point * points) if points >= chunks.skulls_from else 0


def _rounded(number: float) -> int:
    return int(number + 0.5)

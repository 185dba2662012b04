"""Who enters, and when: chunks in threes, of calm, rising and spike."""

from tickwright.games.knight.dials.waves import MOODS, mood_of
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.grid import row
from tickwright.games.knight.rules.pieces import PAWN, SKULL

TOP = row(0)


def difficulty(board: Board) -> float:
    table, chunk, growth = board.dials.difficulties, board.chunk, 1.0
    while chunk > len(table):
        chunk, growth = chunk - len(MOODS), growth * board.dials.chunks.growth
    return min(table[chunk - 1] * growth, board.dials.chunks.most_difficulty)


def chunk_beats(board: Board) -> int:
    return _repeating(board.dials.lengths, board.chunk)


def rest_beats(board: Board) -> int:
    return board.dials.chunks.rest if mood_of(board.chunk) == MOODS[-1] else 0


def chunk_beat_ms(board: Board) -> int:
    return max(_repeating(board.dials.beat_times, board.chunk), board.dials.chunks.shortest_beat_ms)


def open_squares(board: Board) -> list[int]:
    """Where something can enter."""
    dials = board.dials
    is_narrow = dials.chunks.enabled and difficulty(board) < dials.chunks.edges_from
    at, knight = board.at, board.knight
    return [square for square in (TOP[1:-1] if is_narrow else TOP) if at[square] is None and square != knight]


def spawn(board: Board, kind: str, square: int, health: int = 1, colour: str = "") -> None:
    piece = board.put(kind, square, health)
    piece.colour = colour
    if kind == SKULL:
        board.tell("skull", "A skull enters.", id=piece.id, square=square)
        return
    board.tell("spawn", "A pawn enters.", id=piece.id, square=square, health=health)
    for item in board.holding(Item.on_spawn):
        item.on_spawn(board, piece)


def begin_chunk(board: Board, chunk: int) -> None:
    """What the last chunk left unpaid is dropped."""
    board.chunk, board.chunk_beat = chunk, 0
    plan = [*_pawns(board), *[(SKULL, 1, "")] * _skulls(board)]
    # Dice of its own, so that each chunk's plan is the same whatever was played before.
    board.plan = sorted(plan, key=lambda entry: board.roll(f"plan {chunk}"))
    board.planned = len(plan)
    del board.rolls[f"plan {chunk}"]
    board.tell("chunk", f"Chunk {chunk}: {mood_of(chunk)}.", chunk=chunk, mood=mood_of(chunk), mark=True)


def direct(board: Board) -> None:
    """On each beat, pay the plan out evenly. A piece that finds the top row full waits."""
    if board.chunk_beat >= chunk_beats(board) + rest_beats(board):
        begin_chunk(board, board.chunk + 1)
    board.chunk_beat += 1
    if board.chunk_beat > (beats := chunk_beats(board)):
        return
    still_to_come = board.planned * (beats - board.chunk_beat) // beats
    while len(board.plan) > still_to_come and (squares := open_squares(board)):
        kind, health, colour = board.plan.pop()
        spawn(board, kind, board.pick("column", squares), health, colour)


def _pawns(board: Board) -> list[tuple[str, int, str]]:
    chunks, dice = board.dials.chunks, f"plan {board.chunk}"
    swing = 1 + chunks.swing * (2 * board.roll(dice) - 1)
    left = _rounded(chunks.health_a_point * difficulty(board) * swing)
    menu, colours = board.dials.menus.of(board.chunk), board.dials.colours.of(board.chunk)
    pawns = []
    while left > 0:
        health = min(board.pick(dice, menu), left)
        is_coloured = colours and board.roll(dice) < board.dials.colours.share
        pawns.append((PAWN, health, board.pick(dice, colours) if is_coloured else ""))
        left -= health
    return pawns


def _skulls(board: Board) -> int:
    chunks, points = board.dials.chunks, difficulty(board)
    return _rounded(chunks.skulls_a_point * points) if points >= chunks.skulls_from else 0


def _repeating(table: list[int], chunk: int) -> int:
    """Past its end, a table repeats its last three."""
    return table[chunk - 1 if chunk <= len(table) else (chunk - 1 - len(table)) % len(MOODS) - len(MOODS)]


def _rounded(number: float) -> int:
    return int(number + 0.5)

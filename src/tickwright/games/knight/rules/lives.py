"""Losing and gaining lives, and the end of a run."""

from tickwright.games.knight.rules.board import NOBODY, Board
from tickwright.games.knight.rules.item import Item

ESCAPE, SKULL_LANDING, KINGS_ESCAPE, RETIRED = "escape", "skull", "king", "retired"
ENDINGS = {
    ESCAPE: "a pawn got past",
    SKULL_LANDING: "landed on a skull",
    KINGS_ESCAPE: "the King got past",
    RETIRED: "retired, with the King taken",
}


def lose_life(board: Board, cause: str, square: int) -> None:
    if board.ending:
        return
    for item in board.holding(Item.absorbs):
        if item.absorbs(board, cause):
            board.sign(item, square)
            board.tell("absorb", f"{item.name} saves a life.", item=item.id, square=square)
            return
    board.lives -= 1
    board.lives_lost += 1
    board.tell("hurt", f"A life is lost: {ENDINGS[cause]}.", square=square, cause=cause, mark=True)
    if board.lives == 0 and not any(item.revives(board) for item in board.holding(Item.revives)):
        end(board, cause)
        return
    for item in board.holding(Item.on_hurt):
        item.on_hurt(board, square)


def heal(board: Board, lives: int, source: Item | None = None) -> None:
    if (gained := min(lives, board.most_lives - board.lives)) > 0 and not board.ending:
        board.lives += gained
        if source is not None:
            board.sign(source)
        board.tell("heal", f"Healed {gained}.", amount=gained, square=board.knight)


def end(board: Board, cause: str) -> None:
    """A strike that is still to come goes with it."""
    if not board.ending:
        board.ending, board.buffered, board.braced = cause, "", NOBODY
        board.tell("end", f"The run is over: {ENDINGS[cause]}.", cause=cause, mark=True)

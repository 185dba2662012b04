"""Losing and gaining lives, and the end of a run."""

from tickwright.games.knight.rules.board import NOBODY, NOWHERE, Board, Item

ESCAPE, SKULL_LANDING, KINGS_ESCAPE, RETIRED = "escape", "skull", "king", "retired"
PRACTISED = "practised"
ENDINGS = {
    ESCAPE: "a pawn got past",
    SKULL_LANDING: "landed on a skull",
    KINGS_ESCAPE: "the King got past",
    RETIRED: "retired, with the King taken",
    PRACTISED: "the practice is done",
}


def lose_life(board: Board, cause: str, square: int, lives: int = 1, *, is_sure: bool = False) -> None:
    """No item can excuse or absorb a sure loss."""
    if board.is_practice:
        return
    for item in () if is_sure else board.hand.excuses:
        if not board.ending and item.excuses(board, cause):
            _show_saved(board, item, square)
            return
    for _ in range(lives):
        if board.ending or _lose_one(board, cause, square, is_sure=is_sure):
            return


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
        board.far = NOWHERE
        if board.is_halted:
            board.resume()
        board.tell("end", f"The run is over: {ENDINGS[cause]}.", cause=cause, mark=True)


def _lose_one(board: Board, cause: str, square: int, *, is_sure: bool) -> bool:
    """Whether it was the last. A knight who is revived owes no more for the same pawn."""
    for item in () if is_sure else board.hand.absorbs:
        if item.absorbs(board, cause):
            _show_saved(board, item, square)
            return False
    board.lives -= 1
    board.lives_lost += 1
    board.tell("hurt", f"A life is lost: {ENDINGS[cause]}.", square=square, cause=cause, mark=True)
    was_the_last = board.lives == 0
    if was_the_last and not any(item.revives(board) for item in board.hand.revives):
        end(board, cause)
    else:
        for item in board.hand.on_hurt:
            item.on_hurt(board, square)
    return was_the_last


def _show_saved(board: Board, item: Item, square: int) -> None:
    board.sign(item, square)
    board.tell("absorb", f"{item.name} saves a life.", item=item.id, square=square)

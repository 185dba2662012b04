"""The tray, carriers and the taking of items."""

from functools import lru_cache
from itertools import filterfalse

from tickwright.games.knight.dials import Dials
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.dice import least_of
from tickwright.games.knight.rules.director import open_squares
from tickwright.games.knight.rules.lives import heal
from tickwright.games.knight.rules.pieces import CARRIER, LIFE


def tray_size(board: Board) -> int:
    tray, filled = board.dials.tray, board.trays_filled
    if filled <= tray.single_steps:
        return tray.first + filled
    return tray.first + tray.single_steps + (filled - tray.single_steps) * tray.step


def add_to_tray(board: Board, count: int) -> None:
    board.tray += count
    while board.tray >= (size := tray_size(board)):
        board.tray -= size
        board.trays_filled += 1
        send_carrier(board)


def send_carrier(board: Board) -> None:
    board.carriers_owed += 1
    admit_carriers(board)


def admit_carriers(board: Board) -> None:
    """They wait while the top row is full, or the knight dozes."""
    while board.carriers_owed and not board.is_dozing and open_squares(board):
        board.carriers_owed -= 1
        if item := _next_drop(board):
            board.dropped.append(item.id)
            _enter(board, item.id, f"A carrier brings {item.name}.")


def chance_a_rescue(board: Board) -> None:
    rescue = board.dials.rescue
    board.beats_at_one_life = board.beats_at_one_life + 1 if board.lives == 1 < board.most_lives else 0
    is_due = rescue.enabled and board.beats_at_one_life >= rescue.after and not board.is_dozing
    if is_due and open_squares(board) and board.one_in("rescue", rescue.one_in):
        board.beats_at_one_life = 0
        _enter(board, LIFE, "A carrier brings a life.")


def take(board: Board, cargo: str, square: int) -> None:
    if cargo == LIFE:
        heal(board, 1)
        return
    item = board.catalogue[cargo]
    board.tell("take", f"Took {item.name}.", item=cargo, square=square, mark=True)
    hold(board, item)
    for each in board.hand.on_item:
        each.on_item(board)


def hold(board: Board, item: Item) -> None:
    board.held.append(item.id)
    board.hand = board.hand.with_item(item)
    item.on_gained(board)


def count_left_to_drop(board: Board) -> int:
    return len(set(board.pool).difference(board.dropped))


def _next_drop(board: Board) -> Item | None:
    """One that does nothing alone waits until its partner has dropped."""
    line = _line(board.seed, board.dials, tuple(board.pool))
    left = [*filterfalse(set(board.dropped).__contains__, line)]
    if not left:
        return None
    if board.drops < board.dials.tray.showy_drops:
        left = [name for name in left if board.catalogue[name].is_showy] or left
    if not board.is_first_revision and board.catalogue[left[0]].uses:
        made = {thing for name in board.dropped for thing in board.catalogue[name].makes}
        left = [
            name for name in left if not (needs := board.catalogue[name].uses) or made.intersection(needs)
        ] or left
    board.drops += 1
    return board.catalogue[left[0]]


@lru_cache(maxsize=512)
def _line(seed: int, dials: Dials, pool: tuple[str, ...]) -> list[str]:
    """Each item has the best of as many tickets as its weight. So a ban moves no other in the line."""
    return sorted(pool, key=lambda name: least_of(seed, f"drop {name}", dials.item[name].weight))


def _enter(board: Board, cargo: str, text: str) -> None:
    carrier = board.put(CARRIER, board.pick("carrier", open_squares(board)))
    carrier.cargo = cargo
    board.tell("drop", text, id=carrier.id, square=carrier.square, item=cargo)

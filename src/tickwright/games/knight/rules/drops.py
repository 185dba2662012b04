"""The tray, carriers and the taking of items."""

from functools import lru_cache

from tickwright.games.knight.rules.board import Board, Item, nth_roll
from tickwright.games.knight.rules.director import open_squares
from tickwright.games.knight.rules.hand import Hand
from tickwright.games.knight.rules.lives import heal
from tickwright.games.knight.rules.pieces import CARRIER, LIFE


def tray_size(board: Board) -> int:
    tray, filled = board.dials.tray, board.trays_filled
    return tray.first + min(filled, tray.single_steps) + max(filled - tray.single_steps, 0) * tray.step


def add_to_tray(board: Board, count: int) -> None:
    board.tray += count
    while board.tray >= tray_size(board):
        board.tray -= tray_size(board)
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
    for each in board.holding(Item.on_item):
        each.on_item(board)


def hold(board: Board, item: Item) -> None:
    board.held.append(item.id)
    board.hand = Hand([*board.hand.items, item])
    item.on_gained(board)


def left_to_drop(board: Board) -> list[Item]:
    dropped = set(board.dropped)
    return [board.catalogue[name] for name in board.pool if name not in dropped]


def _next_drop(board: Board) -> Item | None:
    if not (items := left_to_drop(board)):
        return None
    if board.drops < board.dials.tray.showy_drops:
        items = [item for item in items if item.is_showy] or items
    board.drops += 1
    return min(items, key=lambda item: _place_in_line(board.seed, item.id, item.weight))


@lru_cache(maxsize=1024)
def _place_in_line(seed: int, item: str, weight: int) -> float:
    """The best of as many tickets as its weight. Banning one item then moves no other in the line."""
    return min(nth_roll(seed, f"drop {item}", ticket) for ticket in range(weight))


def _enter(board: Board, cargo: str, text: str) -> None:
    carrier = board.put(CARRIER, board.pick("carrier", open_squares(board)))
    carrier.cargo = cargo
    board.tell("drop", text, id=carrier.id, square=carrier.square, item=cargo)

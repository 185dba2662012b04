"""Hurting pawns. A captured pawn leaves the board at once, and `cascade.settle` does the rest."""

from collections.abc import Sequence

from tickwright.games.knight.dials.waves import ARMOURED, DUELLIST, SKITTISH
from tickwright.games.knight.rules import king_phases
from tickwright.games.knight.rules.board import Board, Item
from tickwright.games.knight.rules.pieces import AREA, HIT, KING, Capture, Flight, Piece


def damage_to(board: Board, pawn: Piece, how: str, *, is_dealt: bool = False) -> int:
    """The knight's damage, which effects deal too. Bonuses are added first, and then it is multiplied."""
    if pawn.colour and is_immune(pawn, how):
        return 0
    amount = board.dials.knight.damage
    for item in board.hand.bonus:
        if extra := item.bonus(board, pawn, how):
            amount += extra
            if is_dealt:
                board.sign(item, pawn.square)
    for item in board.hand.factor:
        if (times := item.factor(board, pawn, how)) != 1:
            amount *= times
            if is_dealt:
                board.sign(item, pawn.square)
    return king_phases.felt(board, amount * king_phases.weakness(board, how)) if pawn.kind == KING else amount


def is_immune(pawn: Piece, how: str) -> bool:
    return (how == HIT and pawn.colour == ARMOURED) or (how in (HIT, AREA) and pawn.colour == DUELLIST)


def wound(board: Board, pawn: Piece, amount: int, how: str, source: Item | None) -> None:
    """Deal exactly this much. With no source it is the knight's own doing."""
    if pawn.id not in board.pieces:
        return
    if source is not None:
        board.sign(source, pawn.square)
    if pawn.colour and is_immune(pawn, how):
        _shrug(board, pawn)
        return
    if pawn.kind == KING:
        amount = king_phases.felt(board, amount)
    if amount < pawn.health:
        pawn.health -= amount
        pawn.is_fast |= how == HIT and pawn.colour == SKITTISH
        if board.is_heard:
            board.tell("damage", f"{amount} damage.", id=pawn.id, square=pawn.square, amount=amount)
    elif pawn.kind == KING and not king_phases.is_last(board):
        king_phases.begin_next(board, pawn)
    else:
        take_off(board, pawn, source, amount - pawn.health)
    for item in board.hand.on_damage:
        item.on_damage(board, pawn, amount, how, source)


def damage(board: Board, pawn: Piece, how: str, source: Item | None, power: int = 1) -> None:
    if pawn.id in board.pieces:
        wound(board, pawn, power * damage_to(board, pawn, how, is_dealt=True), how, source)


def hit(board: Board, pawn: Piece, source: Item, power: int = 1, origin: int | None = None) -> None:
    shoot(board, pawn.square, source, origin)
    damage(board, pawn, HIT, source, power)


def blast(board: Board, squares: Sequence[int], source: Item, power: int = 1, how: str = AREA) -> None:
    for pawn in sweep(board, squares, source):
        damage(board, pawn, how, source, power)


def sweep(board: Board, squares: Sequence[int], source: Item) -> list[Piece]:
    """Show an effect over these squares, and give the pawns on them."""
    board.sign(source)
    if board.is_heard:
        board.tell("blast", source.name, item=source.id, squares=list(squares))
    return board.foes_on(squares)


def shoot(board: Board, square: int, source: Item, origin: int | None = None) -> None:
    """Show an effect going to a square, by default from the knight."""
    board.sign(source, square)
    if board.is_heard:
        origin = board.knight if origin is None else origin
        board.tell("shot", source.name, item=source.id, origin=origin, square=square)


def capture_outright(board: Board, pawn: Piece, source: Item | None) -> None:
    """Whatever its health. The King is only damaged."""
    if pawn.kind == KING:
        damage(board, pawn, AREA, source)
    elif pawn.colour == DUELLIST and source is not None:
        _shrug(board, pawn)
    elif board.has(pawn):
        if source is not None:
            board.sign(source, pawn.square)
        take_off(board, pawn, source, 0)


def launch(board: Board, pawn: Piece, source: Item, beats: int, power: int = 1) -> None:
    amount = power * damage_to(board, pawn, HIT)
    pawn.incoming += amount
    board.flights.append(Flight(source.id, pawn.id, amount, board.beat + beats))
    board.sign(source, pawn.square)


def land_flights(board: Board) -> None:
    if not board.flights:
        return
    board.flights = [flight for flight in board.flights if flight.pawn in board.pieces]
    for flight in [flight for flight in board.flights if flight.beat <= board.beat]:
        board.flights.remove(flight)
        if pawn := board.pieces.get(flight.pawn):
            pawn.incoming -= flight.amount
            shoot(board, pawn.square, board.catalogue[flight.owner], pawn.square)
            wound(board, pawn, flight.amount, HIT, board.catalogue[flight.owner])


def destroy(board: Board, piece: Piece) -> None:
    """For what is not captured: a skull or a friend."""
    board.remove(piece)
    board.tell("destroy", f"The {piece.kind} is gone.", id=piece.id, square=piece.square, kind=piece.kind)


def _shrug(board: Board, pawn: Piece) -> None:
    words = "Armour turns a hit." if pawn.colour == ARMOURED else "A duellist parries."
    board.tell("shrug", words, id=pawn.id, square=pawn.square)


def take_off(board: Board, pawn: Piece, source: Item | None, overkill: int) -> None:
    board.remove(pawn)
    board.unsettled.append(Capture(pawn, pawn.square, source is None, overkill, pawn.is_frozen(board.now)))

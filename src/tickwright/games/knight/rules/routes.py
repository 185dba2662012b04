"""Ways across the board, and what "deal with that pawn" comes to."""

from collections.abc import Collection

from tickwright.games.knight.rules.board import Board
from tickwright.games.knight.rules.forms import moves_from
from tickwright.games.knight.rules.grid import LAST, SIDE, SQUARES, row_of
from tickwright.games.knight.rules.knight import would_capture
from tickwright.games.knight.rules.pieces import FOES, SKULL, Piece

Routes = dict[int, list[int]]
URGENT_ROW = LAST - 1


def routes_from_knight(board: Board, most_hops: int, goals: Collection[int] = SQUARES) -> Routes:
    """A shortest way to each square that lands on no skull, and passes no pawn that would bounce it.

    It looks no further than the hop on which the last of the goals is reached, and always one hop.
    """
    routes: Routes = {board.knight: []}
    edge = [board.knight]
    for _ in range(most_hops):
        beyond = []
        for square in edge:
            for to in moves_from(board, square):
                if to not in routes and not (
                    (piece := board.at[to]) and (piece.kind == SKULL or board.is_claimed(to))
                ):
                    routes[to] = [*routes[square], to]
                    if not (piece and piece.kind in FOES) or would_capture(board, piece):
                        beyond.append(to)
        if all(goal in routes for goal in goals):
            break
        edge = beyond
    return routes


def is_worth_a_route(pawn: Piece) -> bool:
    return row_of(pawn.square) >= URGENT_ROW or bool(pawn.cargo)


def answer_to(board: Board, pawn: Piece, routes: Routes) -> tuple[str, list[int]]:
    """A verdict, and the hops that go with it."""
    route = routes.get(pawn.square, [])
    if board.is_claimed(pawn.square):
        return "claimed", []
    if len(route) == 1:
        return "capture" if would_capture(board, pawn) else "strike", route
    in_its_way = [square for square in (pawn.square + SIDE, pawn.square + 2 * SIDE) if square in SQUARES]
    for square in in_its_way:
        if len(routes.get(square, ())) == 1 and board.at[square] is None:
            return "intercept", [square]
    if board.knight in in_its_way:
        return "hold", []
    if route and is_worth_a_route(pawn):
        return "route", route
    return "none", []

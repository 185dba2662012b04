"""The 64 squares, numbered along the rows from the top left."""

from functools import cache

SIDE = 8
SQUARES = range(SIDE * SIDE)
LAST = SIDE - 1
Step = tuple[int, int]

LINES: tuple[Step, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
DIAGONALS: tuple[Step, ...] = ((1, -1), (1, 1), (-1, 1), (-1, -1))
LEAPS: tuple[Step, ...] = ((1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2))


def square_at(column: int, row: int) -> int:
    return row * SIDE + column


def column_of(square: int) -> int:
    return square % SIDE


def row_of(square: int) -> int:
    return square // SIDE


@cache
def stepped(square: int, across: int, down: int) -> int | None:
    column, row = column_of(square) + across, row_of(square) + down
    return square_at(column, row) if 0 <= column < SIDE and 0 <= row < SIDE else None


def wrapped(square: int, across: int, down: int) -> int:
    return square_at((column_of(square) + across) % SIDE, (row_of(square) + down) % SIDE)


@cache
def reached(square: int, steps: tuple[Step, ...]) -> tuple[int, ...]:
    return tuple(to for step in steps if (to := stepped(square, *step)) is not None)


@cache
def ray(square: int, across: int, down: int) -> tuple[int, ...]:
    """From beside the square to the edge."""
    return reached(square, tuple((across * far, down * far) for far in range(1, SIDE)))


@cache
def row(number: int) -> range:
    return range(number * SIDE, (number + 1) * SIDE)


def column(number: int) -> range:
    return range(number, len(SQUARES), SIDE)


@cache
def distance(first: int, second: int) -> int:
    """In a king's steps."""
    return max(abs(column_of(first) - column_of(second)), abs(row_of(first) - row_of(second)))


@cache
def toward(square: int, goal: int) -> int:
    """One king's step."""
    return min(AROUND[square], key=lambda to: distance(to, goal))


@cache
def within(square: int, radius: int) -> tuple[int, ...]:
    return tuple(other for other in SQUARES if distance(square, other) <= radius)


def near(square: int, reach: int) -> tuple[int, ...]:
    """Those within reach, or with a reach of 0 the 8 around."""
    return within(square, reach) if reach else AROUND[square]


@cache
def is_light(square: int) -> bool:
    return (column_of(square) + row_of(square)) % 2 == 0


LIGHT_SQUARES = tuple(filter(is_light, SQUARES))
AROUND = [reached(square, LINES + DIAGONALS) for square in SQUARES]
KNIGHTS_MOVES = [reached(square, LEAPS) for square in SQUARES]

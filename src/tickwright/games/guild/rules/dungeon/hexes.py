"""Hexagons in axial coordinates, and the shape that a level's rooms make."""

from heapq import heappop, heappush

from tickwright.games.guild.rules.dice import Luck, die

Hex = tuple[int, int]
SIDES = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
# Of a pointy hex with sides of 1,000. A flat map is the same one turned a quarter, so it is as square.
HALF_WIDTH, ROW_HEIGHT, HEIGHT = 866, 1500, 2000


def beside(cell: Hex) -> list[Hex]:
    return [(cell[0] + q, cell[1] + r) for q, r in SIDES]


def apart(a: Hex, b: Hex) -> int:
    q, r = a[0] - b[0], a[1] - b[1]
    return max(abs(q), abs(r), abs(q + r))


def centre(cell: Hex) -> tuple[int, int]:
    return (2 * cell[0] + cell[1]) * HALF_WIDTH, cell[1] * ROW_HEIGHT


def aspect(cells: list[Hex]) -> float:
    """The longer side of their box on the screen, over the shorter."""
    across, down = [centre(cell)[0] for cell in cells], [centre(cell)[1] for cell in cells]
    width, height = max(across) - min(across) + 2 * HALF_WIDTH, max(down) - min(down) + HEIGHT
    return max(width, height) / min(width, height)


def grown(key: int, count: int, raggedness: float) -> list[Hex]:
    """Connected cells, taken nearest a square's middle first, give or take `raggedness` rows."""
    cells: list[Hex] = []
    seen, edge = {(0, 0)}, [(0.0, (0, 0))]
    while len(cells) < count:
        cells.append(heappop(edge)[1])
        for cell in beside(cells[-1]):
            if cell not in seen:
                seen.add(cell)
                x, y = centre(cell)
                jitter = raggedness * ROW_HEIGHT * die(key, Luck.ROOM, len(seen))
                heappush(edge, (max(abs(x), abs(y)) + jitter, cell))
    return cells


def border(cells: list[Hex]) -> set[Hex]:
    """The cells that touch the outside. A hole within the map is not the outside."""
    rooms, reach = set(cells), max(apart(cell, (0, 0)) for cell in cells) + 1
    outside, touching = [(reach, 0)], set()
    seen = set(outside)
    for here in outside:
        for cell in beside(here):
            if cell in rooms:
                touching.add(cell)
            elif cell not in seen and apart(cell, (0, 0)) <= reach:
                seen.add(cell)
                outside.append(cell)
    return touching

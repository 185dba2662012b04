"""Making the land: height, wetness, warrens and roads."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.compiler.structs import Array
from tickwright.games.warren.content.frames import Frame
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import luck
from tickwright.games.warren.rules.base.grid import CELLS, FIRST, LAST, NOWHERE, STRIDE, cell_at, distance
from tickwright.games.warren.rules.base.maths import rounded
from tickwright.games.warren.rules.base.memo import Field, Grid
from tickwright.games.warren.rules.base.names import FOREST, LAKE, MOUNTAIN, NOBODY, OPEN, ROAD
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.land import ground
from tickwright.games.warren.rules.land.paths import CLOSED, downhill, flood
from tickwright.kit import fold, roll

SITE_TRIES = 400
# Some dial settings leave no room for the warrens. So that a map always comes, their spacing then shrinks,
# and if that is not enough the mountains, lakes and forest do.
REROLLS_A_SPACING = 40
REROLLS_UNTAMED = 400
OFF_MAP = 2.0


@rule
def make_map(world: World, dials: Dials, frame: Frame) -> None:
    attempt = 0
    while True:
        seed = fold(world.seed, attempt)
        spacing = max(1, dials.land.warren_spacing - attempt // REROLLS_A_SPACING)
        shape_ground(world, dials, frame, seed, min(1.0, REROLLS_UNTAMED / (attempt + 1)))
        ground.price_ground(world, dials)
        if place_warrens(world, dials, frame, seed, spacing) and is_connected(world, dials):
            break
        attempt += 1
    link_warrens(world, dials, frame, seed)
    for cell in range(CELLS):
        if ground.warren_at(world, cell) == NOBODY:
            world.places[cell] = world.ground[cell]


@rule
def shape_ground(world: World, dials: Dials, frame: Frame, seed: int, wildness: float) -> None:
    land, level = dials.land, Grid().cells
    value_noise(level, dials, fold(seed, luck.WETNESS))
    forest_line = quantile(dials, level, 1 - wildness * (land.forest_base + land.forest_span * frame.cover))
    for cell in range(CELLS):
        world.ground[cell] = FOREST if level[cell] >= forest_line else OPEN
    value_noise(level, dials, fold(seed, luck.HEIGHT))
    mountains = wildness * (land.mountain_base + land.mountain_span * frame.relief)
    mountain_line = quantile(dials, level, 1 - mountains)
    water_line = quantile(dials, level, wildness * (land.lake_base + land.lake_span * frame.water))
    for cell in range(CELLS):
        if level[cell] >= mountain_line:
            world.ground[cell] = MOUNTAIN
        elif level[cell] < water_line:
            world.ground[cell] = LAKE
        world.places[cell] = world.ground[cell]
        world.altitude[cell] = int(min(level[cell], 0.99) * 100)


@rule
def value_noise(level: Array[float], dials: Dials, seed: int) -> None:
    """Fill a grid with three octaves, in [0, 1)."""
    land = dials.land
    for cell in range(CELLS):
        level[cell] = OFF_MAP
    for y in range(land.height):
        for x in range(land.width):
            level[cell_at(x, y)] = 0.0
    total = land.coarse_weight + land.middle_weight + land.fine_weight
    add_octave(level, dials, fold(seed, 0), land.coarse_cell, land.coarse_weight / total)
    add_octave(level, dials, fold(seed, 1), land.middle_cell, land.middle_weight / total)
    add_octave(level, dials, fold(seed, 2), land.fine_cell, land.fine_weight / total)


@rule
def add_octave(level: Array[float], dials: Dials, seed: int, size: float, weight: float) -> None:
    """Random values on a lattice, blended along its rows and then between them."""
    land, lattice, lines = dials.land, Grid().cells, Grid().cells
    rows = int(land.height / size) + 2
    for row in range(rows):
        for column in range(int(land.width / size) + 2):
            lattice[row * STRIDE + column] = roll(seed, 0, 0, row, column)
    for x in range(land.width):
        column = int(x / size)
        across = smooth(x / size - column)
        for start in range(0, rows * STRIDE, STRIDE):
            lines[start + x] = blend(lattice[start + column], lattice[start + column + 1], across)
    for y in range(land.height):
        row = int(y / size)
        down = smooth(y / size - row)
        for x in range(land.width):
            above = row * STRIDE + x
            level[cell_at(x, y)] += weight * blend(lines[above], lines[above + STRIDE], down)


@rule
def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


@rule
def blend(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


@rule
def quantile(dials: Dials, level: Array[float], share: float) -> float:
    """A level that this share of the map lies below, found by halving."""
    wanted = rounded(share * dials.land.width * dials.land.height)
    low, high = 0.0, 1.0
    for _ in range(40):
        middle, below = (low + high) / 2, 0
        for cell in range(FIRST, LAST):
            below += level[cell] < middle
        if below == wanted:
            return middle
        if below < wanted:
            low = middle
        else:
            high = middle
    return high


@rule
def place_warrens(world: World, dials: Dials, frame: Frame, seed: int, spacing: int) -> bool:
    land, margin = dials.land, dials.land.warren_margin
    wanted = rounded(land.warrens_base + land.warrens_span * frame.warrens)
    first_kind = roll(seed, luck.WARREN_KIND, 0, 0, 0)
    world.warren_count = 0
    for attempt in range(SITE_TRIES):
        x = margin + int(roll(seed, luck.WARREN_SITE, attempt, 0, 0) * (land.width - 2 * margin))
        y = margin + int(roll(seed, luck.WARREN_SITE, attempt, 1, 0) * (land.height - 2 * margin))
        cell, placed = cell_at(x, y), world.warren_count
        if world.ground[cell] != OPEN:
            continue
        if placed > 0 and distance(cell, world.warrens[ground.nearest_warren(world, cell)].cell) < spacing:
            continue
        depth = int(roll(seed, luck.WARREN_DEPTH, placed, 0, 0) * 3)
        ground.add_warren(world, cell, ground.warren_kind(dials, first_kind, placed), depth)
        if world.warren_count == wanted:
            return True
    return False


@rule
def is_connected(world: World, dials: Dials) -> bool:
    """Whether hunters can walk from an edge to every warren. The troop can go wherever they can."""
    field = Field()
    flood(field, world.memo.hunter_steps, world.warrens[0].cell, NOWHERE)
    for number in range(world.warren_count):
        if field.costs[world.warrens[number].cell] >= CLOSED:
            return False
    nearest_edge = CLOSED
    for x in range(dials.land.width):
        top, bottom = cell_at(x, 0), cell_at(x, dials.land.height - 1)
        nearest_edge = min(nearest_edge, min(field.costs[top], field.costs[bottom]))
    return nearest_edge < CLOSED


@rule
def link_warrens(world: World, dials: Dials, frame: Frame, seed: int) -> None:
    """Prim's spanning tree. As each warren joins, its other pairs with the tree get their chance."""
    joined = 1
    for _ in range(world.warren_count - 1):
        anchor, newcomer = shortest_link(world, joined)
        for other in range(world.warren_count):
            is_extra = roll(seed, luck.LINK, newcomer, other, 0) < dials.land.extra_links * frame.roads
            is_link = other == anchor or (joined >> other & 1 == 1 and is_extra)
            paving = dials.land.road_base + dials.land.road_span * frame.roads
            if is_link and roll(seed, luck.PAVING, newcomer, other, 0) < paving:
                pave(world, dials, world.warrens[newcomer].cell, world.warrens[other].cell)
        joined |= 1 << newcomer


@rule
def shortest_link(world: World, joined: int) -> tuple[int, int]:
    """The nearest pair with one warren in the bit set `joined` and one out of it."""
    anchor, newcomer, least = 0, 0, CELLS
    for inside in range(world.warren_count):
        for outside in range(world.warren_count):
            length = distance(world.warrens[inside].cell, world.warrens[outside].cell)
            if joined >> inside & 1 == 1 and joined >> outside & 1 == 0 and length < least:
                anchor, newcomer, least = inside, outside, length
    return anchor, newcomer


@rule
def pave(world: World, dials: Dials, start: int, end: int) -> None:
    """A road takes the cheapest dry way, so it skirts lakes and joins the roads already there."""
    field = Field()
    flood(field, world.memo.hunter_steps, end, start)
    cell = start
    while cell != end:
        cell = downhill(field, cell)
        if ground.warren_at(world, cell) == NOBODY:
            world.ground[cell] = ROAD
            world.memo.hunter_steps.costs[cell] = dials.ground.road_cost

"""The hunters' turn: sense, choose and walk."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import journal
from tickwright.games.warren.rules.base.grid import CELL_BITS, CELL_MASK, CELLS, NOWHERE, distance
from tickwright.games.warren.rules.base.journal import note
from tickwright.games.warren.rules.base.world import Hunter, World
from tickwright.games.warren.rules.hunters.roster import is_truce, traits
from tickwright.games.warren.rules.hunters.search import choose_targets
from tickwright.games.warren.rules.hunters.tracks import freshest_print
from tickwright.games.warren.rules.land.ground import nearest_land
from tickwright.games.warren.rules.land.paths import HUNTERS, downhill, field_between
from tickwright.games.warren.rules.pursuit.sensing import sense
from tickwright.games.warren.rules.troop.fights import contact_range, is_cornered, is_enough, meets_rearguard

UNCHECKED = -1


@rule
def hunt(world: World, dials: Dials) -> None:
    sense(world, dials)
    pursue(world, dials)


@rule
def pursue(world: World, dials: Dials) -> None:
    if is_truce(world, dials):
        withdraw(world, dials)
        return
    choose_targets(world, dials)
    is_mustering = is_cornered(world, dials)
    must_wait = is_mustering and not is_enough(world, dials, dials.siege.muster_range)
    halt_at = dials.siege.range if must_wait else contact_range(world, dials)
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        if hunter.alive:
            if is_mustering:
                hunter.target = world.troop.cell
                hunter.on_trail = False
            walk(world, dials, hunter, halt_at)


@rule
def walk(world: World, dials: Dials, hunter: Hunter, halt_at: int) -> None:
    """Spend a tick's move points, stopping short at `halt_at` cells from the troop or at a rearguard."""
    hunter.points += traits(dials, hunter.kind).move_points
    while distance(hunter.cell, world.troop.cell) > halt_at and not meets_rearguard(world, dials, hunter):
        if hunter.points <= 0:
            break
        step = next_step(world, dials, hunter)
        if step == hunter.cell or world.memo.hunter_steps.costs[step] > hunter.points:
            break
        hunter.points -= world.memo.hunter_steps.costs[step]
        hunter.cell = step
    hunter.points = min(hunter.points, dials.hunter.bank)


@rule
def next_step(world: World, dials: Dials, hunter: Hunter) -> int:
    if hunter.on_trail:
        onward = freshest_print(world, dials, hunter, 1)
        if onward != NOWHERE:
            return onward
    field = field_between(world, HUNTERS, nearest_land(world, hunter.target), hunter.cell)
    return downhill(field, hunter.cell)


@rule
def withdraw(world: World, dials: Dials) -> None:
    if world.tick == dials.night.ticks - dials.night.truce + 1:
        note(world, journal.TRUCE, world.troop.cell, 0, 0)
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        if hunter.alive:
            hunter.target = nearest_edge(world, hunter.cell)
            hunter.on_trail = False
            walk(world, dials, hunter, UNCHECKED)


@rule
def nearest_edge(world: World, cell: int) -> int:
    """Edges are listed in the order of their cells, so of equals this gives the first."""
    least = CELLS << CELL_BITS
    for index in range(world.memo.edge_count):
        edge = world.memo.edges[index]
        least = min(least, distance(cell, edge) << CELL_BITS | edge)
    return least & CELL_MASK

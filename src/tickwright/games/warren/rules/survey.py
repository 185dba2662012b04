"""What going to each cell would mean, for the chip under the pointer."""

from typing import Annotated

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.compiler.structs import Array, Struct
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.grid import CELLS, FIRST, LAST, NOWHERE, STEPS
from tickwright.games.warren.rules.ground import nearest_land
from tickwright.games.warren.rules.hunters import NEVER, hunter_within, traits
from tickwright.games.warren.rules.names import MOUNTAIN
from tickwright.games.warren.rules.paths import CLOSED, HUNTERS, downhill, field_from, ticks_to_pay
from tickwright.games.warren.rules.travel import plan_routes, ticks_on_route
from tickwright.games.warren.rules.world import World

UNREACHABLE, SAFER, AS_SAFE, RISKY, THEY_ARE_FIRST = range(5)


class Survey(Struct):
    ours: Annotated[Array[int], CELLS]
    """The ticks that the troop would take."""
    theirs: Annotated[Array[int], CELLS]
    previous: Annotated[Array[int], CELLS]
    """The cell before this one on the troop's route."""
    verdicts: Annotated[Array[int], CELLS]


@rule
def take_survey(world: World, dials: Dials, survey: Survey) -> None:
    time_hunters(world, dials, survey)
    plan_routes(world, dials, NOWHERE)
    for cell in range(FIRST, LAST):
        if world.memo.route.costs[cell] < CLOSED:
            survey.previous[cell] = downhill(world.memo.route, cell)
            survey.ours[cell] = 0 if cell == world.troop.cell else ticks_on_route(world, dials, cell)
            survey.verdicts[cell] = verdict(world, dials, survey, cell)


@rule
def time_hunters(world: World, dials: Dials, survey: Survey) -> None:
    for cell in range(CELLS):
        survey.theirs[cell] = NEVER
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        if not hunter.alive:
            continue
        field, pace = field_from(world, HUNTERS, hunter.cell), traits(dials, hunter.kind).move_points
        for cell in range(FIRST, LAST):
            cost = field.costs[cell]
            if cost >= CLOSED:
                # A troop in the shallows is caught from the bank.
                for step in STEPS:
                    cost = min(cost, field.costs[cell + step])
                if dials.fight.wading and world.ground[cell] != MOUNTAIN:
                    cost = min(cost, field.costs[nearest_land(world, cell)])
            if cost < CLOSED:
                survey.theirs[cell] = min(survey.theirs[cell], ticks_to_pay(float(cost), pace))


@rule
def verdict(world: World, dials: Dials, survey: Survey, goal: int) -> int:
    """Compare the lead that the troop would have on arriving with the lead that it has here."""
    lead, here = survey.theirs[goal] - survey.ours[goal], world.troop.cell
    if lead <= 0:
        return THEY_ARE_FIRST
    cell = goal
    while cell != here:
        if hunter_within(world, cell, dials.fight.contact):
            return RISKY
        cell = downhill(world.memo.route, cell)
    gain = min(lead, dials.advice.horizon) - min(survey.theirs[here], dials.advice.horizon)
    if gain > dials.advice.slack:
        return SAFER
    return RISKY if gain < -dials.advice.slack else AS_SAFE

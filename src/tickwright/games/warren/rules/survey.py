"""What going to each cell would mean, for the chip under the pointer."""

from typing import Annotated

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.compiler.structs import Array, Struct
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.grid import CELLS, FIRST, LAST, NOWHERE, STEPS
from tickwright.games.warren.rules.base.memo import Field
from tickwright.games.warren.rules.base.names import MOUNTAIN
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.hunters.roster import NEVER, hunter_within, traits
from tickwright.games.warren.rules.land.ground import nearest_land
from tickwright.games.warren.rules.land.paths import CLOSED, HUNTERS, downhill, field_from, ticks_to_pay
from tickwright.games.warren.rules.troop.travel import price_routes, ticks_to_march

UNREACHABLE, SAFER, AS_SAFE, RISKY, THEY_ARE_FIRST = range(5)


class Survey(Struct):
    ours: Annotated[Array[int], CELLS, "h"]
    """The ticks that the troop would take."""
    theirs: Annotated[Array[int], CELLS, "h"]
    previous: Annotated[Array[int], CELLS, "h"]
    """The cell before this one on the troop's route."""
    verdicts: Annotated[Array[int], CELLS, "b"]
    in_contact: Annotated[Array[int], CELLS, "b"]


@rule
def take_survey(world: World, dials: Dials, survey: Survey) -> None:
    prices = Field()
    time_hunters(world, dials, survey)
    price_routes(world, dials, prices, NOWHERE)
    for cell in range(FIRST, LAST):
        if prices.costs[cell] < CLOSED:
            survey.previous[cell] = downhill(prices, cell)
            survey.in_contact[cell] = hunter_within(world, cell, dials.fight.contact)
    for cell in range(FIRST, LAST):
        if prices.costs[cell] < CLOSED:
            follow_route(world, dials, survey, cell)


@rule
def follow_route(world: World, dials: Dials, survey: Survey, goal: int) -> None:
    cell, cost, contacts = goal, 0, 0
    while cell != world.troop.cell:
        cost += world.memo.troop_steps.costs[cell]
        contacts += survey.in_contact[cell]
        cell = survey.previous[cell]
    survey.ours[goal] = 0 if goal == world.troop.cell else ticks_to_march(world, dials, cost)
    survey.verdicts[goal] = verdict(world, dials, survey, goal, contacts > 0)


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
def verdict(world: World, dials: Dials, survey: Survey, goal: int, meets_hunter: bool) -> int:
    """Compare the lead that the troop would have on arriving with the lead that it has here."""
    lead, here = survey.theirs[goal] - survey.ours[goal], world.troop.cell
    if lead <= 0:
        return THEY_ARE_FIRST
    if meets_hunter:
        return RISKY
    gain = min(lead, dials.advice.horizon) - min(survey.theirs[here], dials.advice.horizon)
    if gain > dials.advice.slack:
        return SAFER
    return RISKY if gain < -dials.advice.slack else AS_SAFE

"""What going to each cell would mean, for the chip under the pointer.

A journey is judged by the worst that the hunters could do, since the player cannot know where they will turn.
"""

from typing import Annotated

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.compiler.structs import Array, Struct
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.advice.arrivals import (
    Arrivals,
    least_within,
    strength_next_turn,
    ticks_for_one,
    ticks_for_pack,
    ticks_to_storm,
    time_hunters,
)
from tickwright.games.warren.rules.base.grid import CELLS, FIRST, LAST, NOWHERE
from tickwright.games.warren.rules.base.memo import Field
from tickwright.games.warren.rules.base.names import FIRST_WARREN, HOLDING, MOVING, SHELTERED, SWEEPER
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.hunters.estimate import supposed_size
from tickwright.games.warren.rules.hunters.roster import NEVER, strength_tonight
from tickwright.games.warren.rules.land.paths import CLOSED, downhill
from tickwright.games.warren.rules.troop.fights import fights_at_any_odds
from tickwright.games.warren.rules.troop.travel import head_start, price_routes, ticks_to_march
from tickwright.games.warren.rules.troop.water import wading_range

UNREACHABLE, SAFER, AS_SAFE, RISKY, THEY_ARE_FIRST = range(5)


class Survey(Struct):
    ours: Annotated[Array[int], CELLS, "h"]
    """The ticks that the troop would take."""
    theirs: Annotated[Array[int], CELLS, "h"]
    """The ticks that one hunter would."""
    packs: Annotated[Array[int], CELLS, "h"]
    """The ticks until hunters would fight a troop that stopped there: in a warren, that takes a pack."""
    previous: Annotated[Array[int], CELLS, "h"]
    """The cell before this one on the troop's route."""
    dangers: Annotated[Array[int], CELLS, "h"]
    """The first cell on the way there at which the troop could be caught, or NOWHERE."""
    verdicts: Annotated[Array[int], CELLS, "b"]
    is_cut_off: Annotated[Array[int], CELLS, "b"]
    """Whether the troop could be caught on the cell before this one."""


@rule
def take_survey(world: World, dials: Dials, survey: Survey) -> None:
    prices, arrivals, here = Field(), Arrivals(), world.troop.cell
    price_routes(world, dials, prices, NOWHERE)
    time_hunters(world, dials, arrivals, 0.0)
    time_cell(world, dials, survey, arrivals, here, 0.0)
    if not fights_at_any_odds(dials, stance_at(world, here)):
        survey.packs[here] = max(survey.packs[here], ticks_to_storm(world, dials))
    if world.troop.stance != MOVING and head_start(world, dials) > 0:
        time_hunters(world, dials, arrivals, head_start(world, dials))
    for cell in range(FIRST, LAST):
        if prices.costs[cell] < CLOSED:
            survey.previous[cell] = downhill(prices, cell)
        else:
            survey.theirs[cell] = survey.packs[cell] = NEVER
    for cell in range(FIRST, LAST):
        if prices.costs[cell] < CLOSED and cell != here:
            survey.ours[cell] = ticks_to_march(world, dials, cost_of_route(world, survey, cell))
            time_cell(world, dials, survey, arrivals, cell, least_to_fight(world, dials))
    for cell in range(FIRST, LAST):
        if survey.ours[cell] > 0:
            before, ticks = survey.previous[cell], survey.ours[cell] - 1
            survey.is_cut_off[cell] = could_be_caught(world, dials, survey, arrivals, before, ticks, MOVING)
    for cell in range(FIRST, LAST):
        if prices.costs[cell] < CLOSED:
            survey.dangers[cell] = first_danger(world, dials, survey, arrivals, cell)
            survey.verdicts[cell] = verdict(world, dials, survey, cell)


@rule
def stance_at(world: World, cell: int) -> int:
    return HOLDING if world.places[cell] < FIRST_WARREN else SHELTERED


@rule
def least_to_fight(world: World, dials: Dials) -> float:
    """Attunement fades on the way, so it is left out."""
    return dials.siege.muster_margin * min(float(world.troop.size), supposed_size(world, dials))


@rule
def time_cell(
    world: World, dials: Dials, survey: Survey, arrivals: Arrivals, cell: int, needed: float
) -> None:
    survey.theirs[cell] = ticks_for_one(world, dials, arrivals, cell)
    survey.packs[cell] = min(survey.theirs[cell], least_within(arrivals.standing, cell, dials.fight.contact))
    if not fights_at_any_odds(dials, stance_at(world, cell)):
        survey.packs[cell] = max(survey.packs[cell], ticks_for_pack(arrivals, cell, needed))


@rule
def cost_of_route(world: World, survey: Survey, goal: int) -> int:
    cell, cost, here = goal, 0, world.troop.cell
    while cell != here:
        cost += world.memo.troop_steps.costs[cell]
        cell = survey.previous[cell]
    return cost


@rule
def first_danger(world: World, dials: Dials, survey: Survey, arrivals: Arrivals, goal: int) -> int:
    cell, danger, ticks, here = goal, NOWHERE, survey.ours[goal], world.troop.cell
    if ticks > 0 and could_be_caught(world, dials, survey, arrivals, goal, ticks, stance_at(world, goal)):
        danger = goal
    while cell != here:
        if survey.is_cut_off[cell]:
            danger = survey.previous[cell]
        cell = survey.previous[cell]
    return danger


@rule
def could_be_caught(
    world: World, dials: Dials, survey: Survey, arrivals: Arrivals, cell: int, ticks: int, stance: int
) -> bool:
    """On a cell that the troop is still on when hunters have had so many more turns."""
    before_truce = dials.night.ticks - dials.night.truce - world.tick
    if max(1, survey.ours[cell]) > before_truce:
        return False
    ticks, wading = min(ticks, before_truce), wading_range(world, dials, cell, ticks)
    if (
        least_within(arrivals.standing, cell, max(wading, 0 if stance == MOVING else dials.fight.contact))
        > ticks
    ):
        return False
    if fights_at_any_odds(dials, stance):
        return True
    # Hunters who are yet to arrive are unseen, so each counts as a sweeper that is already there.
    coming = (
        world.tick + ticks - 1
    ) // dials.hunter.reinforce_every - world.tick // dials.hunter.reinforce_every
    needed = least_to_fight(world, dials) - max(0, coming) * strength_tonight(world, dials, SWEEPER)
    if ticks > 1:
        return ticks_for_pack(arrivals, cell, needed) <= ticks
    reach = max(wading, dials.fight.join_range)
    return strength_next_turn(world, dials, cell, reach, arrivals.head_start) >= needed


@rule
def verdict(world: World, dials: Dials, survey: Survey, goal: int) -> int:
    """If the way is clear, compare the time that the troop would have on arriving with what it has here."""
    lead, here = survey.packs[goal] - survey.ours[goal], world.troop.cell
    if survey.dangers[goal] != NOWHERE:
        return THEY_ARE_FIRST if survey.ours[survey.dangers[goal]] <= dials.advice.soon else RISKY
    if lead <= 0:
        return RISKY
    gain = min(lead, dials.advice.horizon) - min(survey.packs[here], dials.advice.horizon)
    if gain >= max(1, dials.advice.slack):
        return SAFER
    return RISKY if gain < -dials.advice.slack else AS_SAFE

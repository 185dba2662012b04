"""The rule bots' minds. They read only what the player's view shows."""

from dataclasses import dataclass

from tickwright.games.warren.compiler.jit import Frozen, rule
from tickwright.games.warren.content.gifts import GIFTS
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.dials.bots import Hybrid
from tickwright.games.warren.rules.base import luck, names
from tickwright.games.warren.rules.base.grid import CELLS, FIRST, LAST, NOWHERE, distance
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.hunters.roster import hunter_within, soonest_hunter, strength_within
from tickwright.games.warren.rules.land.paths import CLOSED, TROOP, cost_to_origin, field_from, ticks_to_pay
from tickwright.games.warren.rules.tick import obey
from tickwright.games.warren.rules.troop.cover import is_overlooked
from tickwright.games.warren.rules.troop.fights import can_attack
from tickwright.games.warren.rules.troop.spends import ALLOWED, obstacle
from tickwright.games.warren.rules.troop.stats import attack_strength, defence, knows_belief, speed
from tickwright.games.warren.rules.troop.travel import points_at_start
from tickwright.kit import roll

OFF = -1

FAVOURITES_FIRST = tuple(gift.number for gift in GIFTS.values())


@dataclass(frozen=True)
class Tactic(Hybrid, Frozen):
    """All that any rule bot can do, as compiled code reads it. With no rule set, it stays."""

    move_every: int = OFF
    move_at_size: int = OFF
    move_within: int = OFF
    fear_margin: float = OFF
    attack_margin: float = OFF
    whim: float = 0.0


@rule
def play_on(world: World, dials: Dials, tactic: Tactic, dice: int, until: int) -> None:
    while world.phase < names.FALLEN and world.time < until:
        obey(world, dials, decide(world, dials, tactic, dice))


@rule
def decide(world: World, dials: Dials, tactic: Tactic, dice: int) -> int:
    if world.phase != names.NIGHT:
        return names.TAKE + favourite_offer(world)
    is_hybrid = tactic.fear_margin != OFF
    if world.troop.stance == names.MOVING and not is_hybrid:
        return names.STAY
    if tactic.whim > 0:
        return act_on_a_whim(world, dials, tactic, dice)
    prey = weakest_in_reach(world, dials) if tactic.attack_margin != OFF else names.NOBODY
    if (
        prey != names.NOBODY
        and attack_strength(world, dials) >= tactic.attack_margin * world.hunters[prey].strength
    ):
        return names.ATTACK + prey
    if world.troop.stance == names.MOVING:
        return names.SEND_DECOY if tactic.decoys and needs_decoy(world, dials) else names.STAY
    if world.troop.stance == names.HOLDING and (tactic.hides or tactic.digs):
        return lie_low(world, dials, tactic)
    return (
        run(world, dials, tactic, tactic.worth_running) if wants_to_run(world, dials, tactic) else names.STAY
    )


@rule
def run(world: World, dials: Dials, tactic: Tactic, bar: float) -> int:
    """Go to the best place that scores above the bar, or stay if there is none."""
    order = names.STAY
    for number in range(world.warren_count):
        if world.warrens[number].cell != world.troop.cell:
            score = rate(world, dials, tactic, number)
            if score > bar:
                order, bar = names.GO + world.warrens[number].cell, score
    cell = hideout(world, dials, tactic, NOWHERE) if tactic.hides else NOWHERE
    if cell != NOWHERE:
        theirs = min(soonest_hunter(world, dials, cell), tactic.lead_cap)
        cost = field_from(world, TROOP, world.troop.cell).costs[cell]
        if theirs - toil(world, dials, tactic, cost) + tactic.hide_bonus > bar:
            return names.GO + cell
    return order


@rule
def lie_low(world: World, dials: Dials, tactic: Tactic) -> int:
    """In the open: keep to cover while a hunter is about, then dig in or find a warren."""
    if world.troop.cover > 0 and hunter_within(world, world.troop.cell, tactic.lie_within):
        return names.STAY
    if tactic.digs and obstacle(world, dials, names.DIG) == ALLOWED:
        return names.DIG
    return run(world, dials, tactic, -float(CLOSED))


@rule
def needs_decoy(world: World, dials: Dials) -> bool:
    is_spare = world.troop.reserve >= dials.decoy.cost
    return world.troop.watched > 0 and is_spare and obstacle(world, dials, names.SEND_DECOY) == ALLOWED


@rule
def favourite_offer(world: World) -> int:
    for gift in FAVOURITES_FIRST:
        if world.offers[gift]:
            return gift
    return names.NOBODY


@rule
def weakest_in_reach(world: World, dials: Dials) -> int:
    weakest = names.NOBODY
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        if can_attack(world, dials, hunter) and (
            weakest == names.NOBODY or hunter.strength < world.hunters[weakest].strength
        ):
            weakest = number
    return weakest


@rule
def act_on_a_whim(world: World, dials: Dials, tactic: Tactic, dice: int) -> int:
    whim = roll(dice, luck.WHIM, world.time, 0, 0)
    goal = world.warrens[int(roll(dice, luck.WHIM, world.time, 1, 0) * world.warren_count)].cell
    if whim < tactic.whim and goal != world.troop.cell:
        return names.GO + goal
    prey = weakest_in_reach(world, dials)
    return names.ATTACK + prey if whim > 1 - tactic.whim and prey != names.NOBODY else names.STAY


@rule
def wants_to_run(world: World, dials: Dials, tactic: Tactic) -> bool:
    troop = world.troop
    if tactic.move_every != OFF:
        return troop.stopped_for >= tactic.move_every
    if tactic.move_at_size != OFF:
        return troop.size >= tactic.move_at_size and troop.stopped_for > 0
    if tactic.move_within == OFF or soonest_hunter(world, dials, troop.cell) > tactic.move_within:
        return False
    if knows_belief(world, dials) and world.belief[troop.cell] < tactic.calm_belief:
        return False
    threat = strength_within(world, troop.cell, tactic.move_within + tactic.fear_beyond)
    return tactic.fear_margin == OFF or tactic.fear_margin * threat > defence(world, dials)


@rule
def rate(world: World, dials: Dials, tactic: Tactic, number: int) -> float:
    """A warren's score as a destination."""
    warren = world.warrens[number]
    theirs = min(soonest_hunter(world, dials, warren.cell), tactic.lead_cap)
    field = field_from(world, TROOP, warren.cell)
    cost = cost_to_origin(field, world.memo.troop_steps, world.troop.cell, warren.cell)
    score = theirs - toil(world, dials, tactic, cost)
    score += (tactic.deep_bonus, 0.0, -tactic.shallow_penalty)[warren.depth]
    score += tactic.scout_bonus * (warren.kind == names.SCOUT)
    if knows_belief(world, dials):
        score -= tactic.belief_penalty * world.belief[warren.cell]
    return score


@rule
def toil(world: World, dials: Dials, tactic: Tactic, cost: int) -> float:
    """What a journey of so many move points takes off a score."""
    ticks = ticks_to_pay(float(cost - points_at_start(world, dials)), float(speed(world, dials)))
    return tactic.travel_weight * ticks


@rule
def hideout(world: World, dials: Dials, tactic: Tactic, taken: int) -> int:
    """The unwatched forest that is far from hunters and near to us, and no neighbour of `taken`."""
    best, bar = NOWHERE, -float(CLOSED)
    sight = dials.numbered.hunters[names.SWEEPER].sight
    for cell in range(FIRST, LAST):
        if world.places[cell] != names.FOREST or not 0 < distance(cell, world.troop.cell) <= sight:
            continue
        cost = field_from(world, TROOP, world.troop.cell).costs[cell]
        if cost < CLOSED and (taken == NOWHERE or distance(cell, taken) >= dials.dig.spacing):
            score = gap_to_hunters(world, cell) - toil(world, dials, tactic, cost)
            if score > bar and not is_overlooked(world, dials, cell):
                best, bar = cell, score
    return best


@rule
def gap_to_hunters(world: World, cell: int) -> int:
    gap = CELLS
    for number in range(world.hunter_count):
        if world.hunters[number].alive:
            gap = min(gap, distance(world.hunters[number].cell, cell))
    return gap

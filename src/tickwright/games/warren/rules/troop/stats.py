"""What the troop is: its strength, speed and growth."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import journal
from tickwright.games.warren.rules.base.journal import note
from tickwright.games.warren.rules.base.names import (
    BROOD,
    COMBAT,
    DEFENSE,
    FIRST_BIRTHRIGHT,
    LEGS,
    NOBODY,
    NURSERY,
    SCOUT,
    SHELTERED,
    TEETH,
    WALLS,
    WARREN_KIND_COUNT,
)
from tickwright.games.warren.rules.base.world import Warren, World
from tickwright.games.warren.rules.land.ground import warren_at


@rule
def home(world: World) -> Warren:
    """The warren that a sheltered troop is in."""
    return world.warrens[warren_at(world, world.troop.cell)]


@rule
def home_kind(world: World) -> int:
    return home(world).kind if world.troop.stance == SHELTERED else NOBODY


@rule
def affinity(world: World, kind: int) -> float:
    return 1.0 if home_kind(world) == kind else world.troop.attunement[kind]


@rule
def strength_a_person(world: World, dials: Dials) -> float:
    return 1 + dials.warren.combat_bonus * affinity(world, COMBAT)


@rule
def attack_strength(world: World, dials: Dials) -> float:
    teeth = dials.boon.teeth if world.troop.boons[TEETH] > 0 else 1.0
    return world.troop.size * strength_a_person(world, dials) * dials.fight.attack * teeth


@rule
def defence(world: World, dials: Dials) -> float:
    return defence_of(world, dials, float(world.troop.size))


@rule
def defence_of(world: World, dials: Dials, size: float) -> float:
    """What so many would have, in the troop's place."""
    strength = size * strength_a_person(world, dials)
    if world.troop.stance != SHELTERED:
        return strength
    fortify = 1.0 if home_kind(world) == SCOUT else dials.fight.fortify
    walls = dials.boon.walls if world.troop.boons[WALLS] > 0 else 1.0
    return strength * fortify * (1 + dials.warren.defense_bonus * affinity(world, DEFENSE)) * walls


@rule
def speed(world: World, dials: Dials) -> int:
    return dials.troop.move_points + (dials.boon.legs if world.troop.boons[LEGS] > 0 else 0)


@rule
def knows_belief(world: World, dials: Dials) -> bool:
    is_attuned = world.troop.attunement[SCOUT] > dials.attunement.shows_belief
    return home_kind(world) == SCOUT or is_attuned or world.troop.scouting > 0


@rule
def growth_rate(dials: Dials, warren: Warren, settled: int) -> int:
    steps = int(settled >= dials.growth.second_at) + int(settled >= dials.growth.third_at)
    nursery = dials.warren.nursery_growth if warren.kind == NURSERY else 0
    return dials.growth.base + dials.growth.step * steps + nursery


@rule
def is_starved(world: World, dials: Dials) -> bool:
    return world.troop.besieged and dials.siege.enabled


@rule
def add_people(world: World, born: int) -> None:
    world.troop.size += born
    world.tally.born += born
    world.tally.peak = max(world.tally.peak, world.troop.size)


@rule
def grow(world: World, dials: Dials) -> None:
    troop, warren = world.troop, home(world)
    rate = growth_rate(dials, warren, warren.settled)
    if not is_starved(world, dials):
        broods = troop.boons[BROOD] > 0 and world.tick % dials.boon.brood_every == 0
        add_people(world, rate + (dials.boon.brood_growth if broods else 0))
    warren.settled += 1
    warren.ticks += 1
    if growth_rate(dials, warren, warren.settled) > rate:
        note(world, journal.GROWTH, troop.cell, 0, growth_rate(dials, warren, warren.settled))


@rule
def attune(world: World, dials: Dials) -> None:
    troop = world.troop
    for kind in range(WARREN_KIND_COUNT):
        if kind == home_kind(world):
            troop.attunement[kind] = min(1.0, troop.attunement[kind] + dials.attunement.gain)
        else:
            is_born = kind != NURSERY and troop.heirlooms[FIRST_BIRTHRIGHT + kind] > 0
            floor = dials.family.born_attunement if is_born else 0.0
            troop.attunement[kind] = max(floor, troop.attunement[kind] * dials.attunement.decay)

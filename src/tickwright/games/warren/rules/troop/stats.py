"""What the troop is: its strength, speed and growth."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import journal, names
from tickwright.games.warren.rules.base.journal import note
from tickwright.games.warren.rules.base.world import Warren, World
from tickwright.games.warren.rules.land.ground import warren_at


@rule
def home(world: World) -> Warren:
    """The warren that a sheltered troop is in."""
    return world.warrens[warren_at(world, world.troop.cell)]


@rule
def home_kind(world: World) -> int:
    return home(world).kind if world.troop.stance == names.SHELTERED else names.NOBODY


@rule
def is_committed(world: World, dials: Dials) -> bool:
    """Until it arrives, it can only go on, or send a decoy or a rearguard."""
    return world.troop.stance == names.MOVING and dials.route.commitment


@rule
def affinity(world: World, kind: int) -> float:
    return 1.0 if home_kind(world) == kind else world.troop.attunement[kind]


@rule
def strength_a_person(world: World, dials: Dials) -> float:
    strength = 1.0
    for kind in names.STRONG_KINDS:
        strength += dials.numbered.warrens[kind].strength * affinity(world, kind)
    return strength


@rule
def attack_strength(world: World, dials: Dials) -> float:
    strength = world.troop.size * strength_a_person(world, dials) * dials.fight.attack
    for boon in names.ATTACK_BOONS:
        strength *= dials.numbered.gifts[boon].attack if world.troop.boons[boon] > 0 else 1.0
    return strength


@rule
def defence(world: World, dials: Dials) -> float:
    return defence_of(world, dials, float(world.troop.size))


@rule
def defence_of(world: World, dials: Dials, size: float) -> float:
    """What so many would have, in the troop's place."""
    strength = size * strength_a_person(world, dials)
    if world.troop.stance != names.SHELTERED:
        return strength
    strength *= dials.fight.fortify if dials.numbered.warrens[home(world).kind].is_fortified else 1.0
    for kind in names.DEFENDED_KINDS:
        strength *= 1 + dials.numbered.warrens[kind].defence * affinity(world, kind)
    for boon in names.DEFENCE_BOONS:
        strength *= dials.numbered.gifts[boon].defence if world.troop.boons[boon] > 0 else 1.0
    return strength


@rule
def speed(world: World, dials: Dials) -> int:
    points = dials.troop.move_points
    for boon in names.SPEED_BOONS:
        points += dials.numbered.gifts[boon].move_points if world.troop.boons[boon] > 0 else 0
    return points


@rule
def knows_belief(world: World, dials: Dials) -> bool:
    is_attuned = world.troop.attunement[names.SCOUT] > dials.attunement.shows_belief
    return home_kind(world) == names.SCOUT or is_attuned or world.troop.scouting > 0


@rule
def growth_rate(dials: Dials, warren: Warren, settled: int) -> int:
    steps = int(settled >= dials.growth.second_at) + int(settled >= dials.growth.third_at)
    return dials.growth.base + dials.growth.step * steps + dials.numbered.warrens[warren.kind].growth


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
        add_people(world, rate)
        for boon in names.GROWTH_BOONS:
            gift = dials.numbered.gifts[boon]
            if troop.boons[boon] > 0 and world.tick % gift.growth_every == 0:
                add_people(world, gift.growth)
    warren.settled += 1
    warren.ticks += 1


@rule
def announce_growth(world: World, dials: Dials) -> None:
    """At the end of a tick, when it is known whether a siege has stopped it."""
    if world.troop.stance == names.SHELTERED and world.troop.stopped_for > 0 and not is_starved(world, dials):
        warren = home(world)
        rate = growth_rate(dials, warren, warren.settled)
        if rate > growth_rate(dials, warren, warren.settled - 1):
            note(world, journal.GROWTH, world.troop.cell, 0, rate)


@rule
def attune(world: World, dials: Dials) -> None:
    troop = world.troop
    for kind in range(names.WARREN_KIND_COUNT):
        if kind == home_kind(world):
            troop.attunement[kind] = min(1.0, troop.attunement[kind] + dials.attunement.gain)
        else:
            troop.attunement[kind] *= dials.attunement.decay
    for gift in names.BIRTHRIGHT_NUMBERS:
        kind = dials.numbered.gifts[gift].born_to
        if troop.heirlooms[gift] and kind != home_kind(world):
            troop.attunement[kind] = max(dials.family.born_attunement, troop.attunement[kind])

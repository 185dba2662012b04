"""One tick, in order."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.days import dawn, take
from tickwright.games.warren.rules.hunters.roster import reinforce
from tickwright.games.warren.rules.pursuit.hunt import hunt
from tickwright.games.warren.rules.troop import fights
from tickwright.games.warren.rules.troop.cover import use_cover
from tickwright.games.warren.rules.troop.spends import age_spends, run_decoy, spend
from tickwright.games.warren.rules.troop.stats import add_people, announce_growth, attune, grow
from tickwright.games.warren.rules.troop.travel import dodge, march, set_out, stop
from tickwright.games.warren.rules.troop.water import use_water


@rule
def obey(world: World, dials: Dials, order: int) -> None:
    """Carry out a legal order. Only taking a boon or an heirloom costs no time."""
    world.orders[world.order_count] = order
    world.order_count += 1
    if order >= names.TAKE:
        take(world, dials, order - names.TAKE)
    else:
        tick(world, dials, order)


@rule
def tick(world: World, dials: Dials, order: int) -> None:
    world.tick += 1
    world.time += 1
    act(world, dials, order)
    if world.phase == names.FALLEN:
        return
    if world.troop.stance == names.MOVING and not names.GO <= order < names.HOLD:
        dodge(world, dials)
    grow_or_move(world, dials)
    fights.resolve_contact(world, dials, fights.AFTER_TROOP)
    if world.phase == names.FALLEN:
        return
    hunt(world, dials)
    fights.resolve_contact(world, dials, fights.AFTER_HUNTERS)
    if world.phase == names.FALLEN:
        return
    fights.judge_siege(world, dials)
    announce_growth(world, dials)
    age_spends(world)
    use_cover(world)
    use_water(world, dials)
    reinforce(world, dials)
    if world.tick == dials.night.ticks:
        dawn(world, dials)


@rule
def act(world: World, dials: Dials, order: int) -> None:
    target = order % names.OBJECTS
    verb = order - target
    if verb == names.GO:
        set_out(world, dials, target)
    elif verb == names.HOLD:
        stop(world, dials)
    elif verb == names.ATTACK:
        fights.attack(world, dials, world.hunters[target])
    elif verb != names.STAY:
        spend(world, dials, verb)
    elif world.troop.stance != names.MOVING:
        world.tally.stays += 1


@rule
def grow_or_move(world: World, dials: Dials) -> None:
    if world.troop.stance == names.MOVING:
        march(world, dials)
    else:
        world.troop.stopped_for += 1
        if world.troop.stance == names.SHELTERED:
            grow(world, dials)
        else:
            world.tally.holding_ticks += 1
            if world.troop.cover > 0:
                add_people(world, dials.cover.growth)
    attune(world, dials)
    if world.decoy.ticks_left > 0:
        run_decoy(world, dials)

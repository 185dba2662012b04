"""Contact, attacks, caught decoys, rearguards and sieges."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import journal, luck
from tickwright.games.warren.rules.base.grid import NOWHERE
from tickwright.games.warren.rules.base.journal import note, note_rolls
from tickwright.games.warren.rules.base.maths import rounded
from tickwright.games.warren.rules.base.names import FALLEN, HOLDING, MOVING, SHELTERED
from tickwright.games.warren.rules.base.revisions import is_first_revision
from tickwright.games.warren.rules.base.world import Hunter, World
from tickwright.games.warren.rules.hunters import roster
from tickwright.games.warren.rules.hunters.belief import collapse, is_located, normalise
from tickwright.games.warren.rules.hunters.estimate import count_heads, supposed_size
from tickwright.games.warren.rules.troop.stats import attack_strength, defence, defence_of, is_committed
from tickwright.games.warren.rules.troop.water import wading_range

# The fights that one tick can hold, each with its own dice.
IN_ATTACK, AFTER_TROOP, AFTER_HUNTERS, AT_REARGUARD = range(4)


@rule
def roll_fight(world: World, dials: Dials, fight: int, ours: float, theirs: float) -> tuple[float, float]:
    our_luck = 1 + dials.fight.luck * (2 * luck.chance(world, luck.OUR_ROLL, fight) - 1)
    their_luck = 1 + dials.fight.luck * (2 * luck.chance(world, luck.THEIR_ROLL, fight) - 1)
    return ours * our_luck, theirs * their_luck


@rule
def bury(world: World, dials: Dials, ours: float, theirs_rolled: float) -> int:
    """The dead of a fight that is won. It breaks cover, and the hunters see how many came through it."""
    a_person = ours / world.troop.size
    dead = min(world.troop.size - 1, rounded(dials.fight.losses * theirs_rolled / a_person))
    world.troop.size -= dead
    world.tally.lost += dead
    world.troop.cover = 0
    count_heads(world)
    return dead


@rule
def can_attack(world: World, dials: Dials, hunter: Hunter) -> bool:
    is_free = dials.troop.can_attack and not is_committed(world, dials)
    return is_free and roster.is_within(hunter, world.troop.cell, dials.fight.attack_range)


@rule
def attack(world: World, dials: Dials, hunter: Hunter) -> None:
    strength = attack_strength(world, dials)
    ours, theirs = roll_fight(world, dials, IN_ATTACK, strength, hunter.strength)
    world.tally.attacks += 1
    if ours >= theirs:
        dead = bury(world, dials, strength, theirs)
        roster.kill(world, dials, hunter)
        note(world, journal.ATTACK_WON, hunter.cell, hunter.kind, dead)
    else:
        world.phase = FALLEN
        note(world, journal.FALL, hunter.cell, 1, 1)
    note_rolls(world, ours, theirs)
    collapse(world, hunter.cell if is_first_revision(dials) else world.troop.cell)


@rule
def contact_range(world: World, dials: Dials) -> int:
    reach = 0 if world.troop.stance == MOVING else dials.fight.contact
    if world.troop.cover > 0:
        reach = dials.cover.found_at
    return max(reach, wading_range(world, dials, world.troop.cell, 0))


@rule
def pack_range(world: World, dials: Dials) -> int:
    """On contact, all this near fight as one."""
    return max(dials.fight.join_range, wading_range(world, dials, world.troop.cell, 0))


@rule
def strength_to_storm(world: World, dials: Dials) -> float:
    return dials.siege.muster_margin * defence_of(world, dials, supposed_size(world, dials))


@rule
def is_cornered(world: World, dials: Dials) -> bool:
    """Located in a warren, which is when hunters muster."""
    return world.troop.stance == SHELTERED and is_located(world, dials)


@rule
def is_enough(world: World, dials: Dials, reach: int) -> bool:
    """Whether the hunters within reach dare to take the troop on."""
    return roster.strength_within(world, world.troop.cell, reach) >= strength_to_storm(world, dials)


@rule
def fights_at_any_odds(dials: Dials, stance: int) -> bool:
    return stance == HOLDING or (stance == MOVING and is_first_revision(dials))


@rule
def dares_to_fight(world: World, dials: Dials) -> bool:
    return fights_at_any_odds(dials, world.troop.stance) or is_enough(world, dials, pack_range(world, dials))


@rule
def resolve_contact(world: World, dials: Dials, fight: int) -> None:
    if roster.is_truce(world, dials):
        return
    if world.rearguard.cell != NOWHERE:
        resolve_rearguard(world, dials)
    if world.decoy.ticks_left > 0 and not is_first_revision(dials):
        catch_decoy(world, dials)
    if roster.hunter_within(world, world.troop.cell, contact_range(world, dials)):
        if dares_to_fight(world, dials):
            defend(world, dials, fight)
        collapse(world, world.troop.cell)


@rule
def defend(world: World, dials: Dials, fight: int) -> None:
    cell, strength = world.troop.cell, defence(world, dials)
    reach = pack_range(world, dials)
    ours, theirs = roll_fight(world, dials, fight, strength, roster.strength_within(world, cell, reach))
    pack = 0
    for number in range(world.hunter_count):
        if roster.is_within(world.hunters[number], cell, reach):
            pack += 1
            if ours >= theirs:
                roster.kill(world, dials, world.hunters[number])
    if ours >= theirs:
        dead = bury(world, dials, strength, theirs)
        note(world, journal.DEFENCE_WON, cell, pack, dead)
    else:
        world.phase = FALLEN
        note(world, journal.FALL, cell, pack, 0)
    note_rolls(world, ours, theirs)


@rule
def catch_decoy(world: World, dials: Dials) -> None:
    decoy = world.decoy
    if roster.hunter_within(world, decoy.cell, dials.fight.contact):
        decoy.ticks_left = 0
        world.belief[decoy.cell] *= dials.decoy.unmasked
        normalise(world, dials)
        note(world, journal.DECOY_CAUGHT, decoy.cell, 0, 0)


@rule
def meets_rearguard(world: World, dials: Dials, hunter: Hunter) -> bool:
    is_posted = world.rearguard.cell != NOWHERE and not roster.is_truce(world, dials)
    return is_posted and roster.is_within(hunter, world.rearguard.cell, dials.fight.contact)


@rule
def resolve_rearguard(world: World, dials: Dials) -> None:
    post = world.rearguard
    for number in range(world.hunter_count):
        hunter = world.hunters[number]
        if meets_rearguard(world, dials, hunter):
            ours, theirs = roll_fight(world, dials, AT_REARGUARD, post.strength, hunter.strength)
            if ours >= theirs:
                roster.kill(world, dials, hunter)
            else:
                hunter.points -= dials.rearguard.delay
            note(world, journal.REARGUARD_FIGHT, post.cell, hunter.kind, 0)
            note_rolls(world, ours, theirs)
            collapse(world, post.cell)
            post.cell = NOWHERE


@rule
def judge_siege(world: World, dials: Dials) -> None:
    troop, located = world.troop, is_located(world, dials)
    besieged = is_cornered(world, dials) and roster.hunter_within(world, troop.cell, dials.siege.range)
    is_news = not roster.is_truce(world, dials)
    if located != (troop.watched > 0) and is_news:
        note(world, journal.LOCATED if located else journal.LOST, troop.cell, 0, 0)
    if besieged != troop.besieged and is_news:
        note(world, journal.SIEGE if besieged else journal.SIEGE_LIFTED, troop.cell, 0, 0)
    troop.watched = troop.watched + 1 if located else 0
    troop.besieged = besieged

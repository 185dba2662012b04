"""Between the nights: birth, dusk and dawn."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.content.frames import Frame
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base import journal, luck, names
from tickwright.games.warren.rules.base.grid import CELLS, NOWHERE
from tickwright.games.warren.rules.base.journal import note
from tickwright.games.warren.rules.base.maths import rounded
from tickwright.games.warren.rules.base.revisions import is_first_revision
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.hunters.belief import expect_habits
from tickwright.games.warren.rules.hunters.estimate import guess_at_dusk
from tickwright.games.warren.rules.hunters.roster import enter
from tickwright.games.warren.rules.land.ground import chart, nearest_warren
from tickwright.games.warren.rules.land.mapmaking import make_map
from tickwright.games.warren.rules.troop.boons import grant, offer_boons, withdraw_useless_heirlooms
from tickwright.games.warren.rules.troop.travel import stop
from tickwright.kit import roll


@rule
def begin(world: World, dials: Dials, frame: Frame) -> None:
    """Start a world that holds only its seed and what the setup brings."""
    troop = world.troop
    make_map(world, dials, frame)
    chart(world, dials)
    home = int(roll(world.seed, luck.HOME, 0, 0, 0) * world.warren_count)
    troop.cell = troop.goal = world.warrens[home].cell
    world.tally.peak = troop.size
    for boon in names.BOON_NUMBERS:
        brought, troop.boons[boon] = troop.boons[boon], 0
        for _ in range(brought):
            grant(world, dials, boon)
    for heirloom in range(names.HEIRLOOM_COUNT):
        if troop.heirlooms[heirloom]:
            grant(world, dials, heirloom)
    if not is_first_revision(dials):
        withdraw_useless_heirlooms(world, dials)
    expect_habits(world, dials)
    if world.picks == 0:
        dusk(world, dials)


@rule
def take(world: World, dials: Dials, gift: int) -> None:
    """Take an offered boon or heirloom. After the last pick, night falls."""
    is_heirloom = world.phase == names.INHERITING
    world.offers[gift] = 0
    world.picks -= 1
    world.troop.heirlooms[gift] |= is_heirloom
    grant(world, dials, gift)
    note(world, journal.INHERITED if is_heirloom else journal.BOON_TAKEN, world.troop.cell, gift, 0)
    if world.picks == 0:
        dusk(world, dials)


@rule
def dusk(world: World, dials: Dials) -> None:
    if world.phase == names.DAWN:
        world.night += 1
    world.phase = names.NIGHT
    world.tick = 0
    for gift in range(names.HEIRLOOM_COUNT):
        world.offers[gift] = 0
    for cell in range(CELLS):
        world.footprints[cell] = 0
    world.steps = 0
    for number in range(world.hunter_count):
        world.hunters[number].alive = False
    world.hunter_count = dials.hunter.first_night + dials.hunter.more_a_night * (world.night - 1)
    for number in range(world.hunter_count):
        enter(world, dials, number)
    expect_habits(world, dials)
    guess_at_dusk(world, dials)
    note(world, journal.DUSK, world.troop.cell, world.night, world.hunter_count)


@rule
def dawn(world: World, dials: Dials) -> None:
    troop = world.troop
    world.tally.dawns += 1
    if troop.stance != names.SHELTERED:
        note(world, journal.SCRAMBLE, troop.cell, 0, 0)
        troop.cell = world.warrens[nearest_warren(world, troop.cell)].cell
        stop(world, dials)
    troop.watched = troop.scouting = troop.cover = troop.cover_used = troop.wet = world.decoy.ticks_left = 0
    troop.besieged = False
    world.rearguard.cell = NOWHERE
    if world.night >= dials.night.dawns:
        world.phase = names.OUTLASTED
        note(world, journal.LAST_DAWN, troop.cell, 0, 0)
        return
    asleep = max(0, troop.size - max(dials.dawn.wake_least, rounded(troop.size * dials.dawn.wake_share)))
    kept = rounded(asleep * dials.dawn.reserve_share)
    troop.size -= asleep
    troop.reserve += kept
    world.tally.scattered += asleep - kept
    note(world, journal.DAYBREAK, troop.cell, troop.size, kept)
    world.phase = names.DAWN
    offer_boons(world, dials)
    if world.picks == 0:
        dusk(world, dials)

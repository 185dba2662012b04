"""The next tick if the troop lets it pass, as far as the troop could tell.

It plays the rules that roll no dice on a copy of the world, with what is plain to see for the belief.
"""

from typing import Annotated

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.compiler.structs import Array, Struct
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.advice.arrivals import strength_next_turn
from tickwright.games.warren.rules.base.grid import NOWHERE
from tickwright.games.warren.rules.base.memo import Grid
from tickwright.games.warren.rules.base.names import MOVING, SEES, SHELTERED
from tickwright.games.warren.rules.base.world import MAX_HUNTERS, World
from tickwright.games.warren.rules.hunters import roster
from tickwright.games.warren.rules.hunters.belief import clear_belief, collapse
from tickwright.games.warren.rules.hunters.estimate import allow_for_growth, least_supposed_size
from tickwright.games.warren.rules.hunters.tracks import sniff
from tickwright.games.warren.rules.pursuit.hearing import chance_to_hear, quietness
from tickwright.games.warren.rules.pursuit.hunt import pursue, walk
from tickwright.games.warren.rules.pursuit.sensing import follow_up, look
from tickwright.games.warren.rules.tick import grow_or_move
from tickwright.games.warren.rules.troop import fights
from tickwright.games.warren.rules.troop.noise import noise_to
from tickwright.games.warren.rules.troop.stats import defence, defence_of
from tickwright.games.warren.rules.troop.travel import dodge

SEARCHES, TRAILS, LURED, CHASES, MUSTERS, STRIKES, LEAVES = range(7)
INTENTS = ("searches", "trails", "lured", "chases", "musters", "strikes", "leaves")
NO_FIGHT, POSSIBLE, EXPECTED = range(3)
THREATS = (None, "possible", "expected")


class Forecast(Struct):
    gain: int
    heard: float
    """The chance that any hunter hears the troop."""
    is_found: bool
    threat: int
    pack: float
    """The strength that is expected to fight or, if a fight is only possible, the most that could."""
    defence: float
    intents: Annotated[Array[int], MAX_HUNTERS, "b"]
    ends: Annotated[Array[int], MAX_HUNTERS, "h"]
    """Where each hunter that is not searching will stand."""


@rule
def foresee(copy: World, dials: Dials, forecast: Forecast) -> None:
    troop, size = copy.troop, copy.troop.size
    copy.tick += 1
    if troop.stance == MOVING:
        dodge(copy, dials)
    grow_or_move(copy, dials)
    allow_for_growth(copy, dials)
    forecast.gain, forecast.defence = troop.size - size, defence(copy, dials)
    known, unheard = look(copy, dials), 1.0
    for number in range(copy.hunter_count):
        hunter = copy.hunters[number]
        hunter.target = NOWHERE
        if hunter.alive:
            quiet = quietness(dials, hunter.kind, noise_to(copy, dials, hunter.kind))
            unheard *= 1 - chance_to_hear(copy, hunter.cell, troop.cell, quiet)
            forecast.is_found |= hunter.sense == SEES
    forecast.heard = 1 - unheard
    if roster.is_truce(copy, dials):
        pursue(copy, dials)
        note_moves(copy, forecast, LEAVES)
        return
    weigh_worst_case(copy, dials, forecast)
    if known == NOWHERE and troop.stance == SHELTERED and troop.watched > 0:
        known = troop.cell
    if known == NOWHERE:
        follow_trails(copy, dials, forecast)
    else:
        close_in(copy, dials, forecast, known)


@rule
def note_moves(copy: World, forecast: Forecast, intent: int) -> None:
    for number in range(copy.hunter_count):
        forecast.intents[number], forecast.ends[number] = intent, copy.hunters[number].cell


@rule
def follow_trails(copy: World, dials: Dials, forecast: Forecast) -> None:
    clear_belief(copy)
    for number in range(copy.hunter_count):
        hunter = copy.hunters[number]
        if hunter.alive and roster.traits(dials, hunter.kind).follows_tracks:
            sniff(copy, dials, hunter, False)
            if hunter.on_trail:
                walk(copy, dials, hunter, fights.contact_range(copy, dials))
                forecast.intents[number], forecast.ends[number] = TRAILS, hunter.cell


@rule
def close_in(copy: World, dials: Dials, forecast: Forecast, known: int) -> None:
    here = copy.troop.cell
    collapse(copy, known)
    follow_up(copy, dials, known, Grid())
    pursue(copy, dials)
    note_moves(
        copy, forecast, LURED if known != here else MUSTERS if fights.is_cornered(copy, dials) else CHASES
    )
    is_in_contact = roster.hunter_within(copy, here, fights.contact_range(copy, dials))
    if is_in_contact and fights.dares_to_fight(copy, dials):
        reach = fights.pack_range(copy, dials)
        forecast.threat, forecast.pack = EXPECTED, roster.strength_within(copy, here, reach)
        for number in range(copy.hunter_count):
            if roster.is_within(copy.hunters[number], here, reach):
                forecast.intents[number] = STRIKES


@rule
def weigh_worst_case(copy: World, dials: Dials, forecast: Forecast) -> None:
    here = copy.troop.cell
    if strength_next_turn(copy, dials, here, fights.contact_range(copy, dials), 0.0) > 0:
        pack = strength_next_turn(copy, dials, here, fights.pack_range(copy, dials), 0.0)
        needed = dials.siege.muster_margin * defence_of(copy, dials, least_supposed_size(copy, dials))
        if pack >= needed or fights.fights_at_any_odds(dials, copy.troop.stance):
            forecast.threat, forecast.pack = POSSIBLE, pack

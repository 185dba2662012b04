"""The numbers that a player weighs before choosing to stay or run."""

from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.names import GROWTH_BOONS, SHELTERED, SWEEPER
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.hunters.roster import strength_tonight, strength_within
from tickwright.games.warren.rules.troop import stats
from tickwright.games.warren.rules.troop.fights import strength_to_storm
from tickwright.games.warren.rules.troop.travel import head_start
from tickwright.games.warren.view.odds import chance_to_win
from tickwright.kit import Fields


def panel(world: World, dials: Dials) -> Fields:
    defence, sweeper = stats.defence(world, dials), strength_tonight(world, dials, SWEEPER)
    beaten = int(defence / sweeper)
    return {
        "attack": round(stats.attack_strength(world, dials), 1),
        "defence": round(defence, 1),
        "sweeper": round(sweeper, 1),
        "beats": [
            {"sweepers": count, "odds": chance_to_win(defence, count * sweeper, dials.fight.luck)}
            for count in (beaten, beaten + 1)
            if count > 0
        ],
        "growth": _growth(world, dials),
        "muster": _muster(world, dials),
        "estimate": round(world.estimate) if dials.estimate.enabled else None,
        "head_start": round(head_start(world, dials), 1),
    }


def _growth(world: World, dials: Dials) -> Fields | None:
    if world.troop.cover > 0 and dials.cover.growth:
        steady = {"starved": False, "brood_every": None, "next": None, "next_in": None}
        return {"now": dials.cover.growth, **steady}
    if world.troop.stance != SHELTERED:
        return None
    warren = stats.home(world)
    broods = [dials.numbered.gifts[boon] for boon in GROWTH_BOONS if world.troop.boons[boon]]
    steps = sorted(at for at in (dials.growth.second_at, dials.growth.third_at) if at > warren.settled)
    return {
        "now": 0 if stats.is_starved(world, dials) else stats.growth_rate(dials, warren, warren.settled),
        "starved": stats.is_starved(world, dials),
        "brood_every": min((gift.growth_every for gift in broods), default=None),
        "next": stats.growth_rate(dials, warren, steps[0]) if steps else None,
        "next_in": steps[0] - warren.settled if steps else None,
    }


def _muster(world: World, dials: Dials) -> Fields | None:
    if world.troop.stance != SHELTERED or world.troop.watched == 0:
        return None
    return {
        "gathered": round(strength_within(world, world.troop.cell, dials.siege.muster_range), 1),
        "needed": round(strength_to_storm(world, dials), 1),
    }

"""What each boon, spend, warren and hunter does, in words made from the dials."""

from weakref import finalize

from tickwright.core.game import Fields
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.names import DEPTHS, GROUNDS, MOUNTAIN
from tickwright.games.warren.rules.land.ground import entry_cost, ground_noise
from tickwright.games.warren.rules.troop.spends import depth_to_dig
from tickwright.games.warren.view.story import counted


def percent(factor: float) -> str:
    """A factor as a signed change: 1.2 is "+20%"."""
    return f"{(factor - 1) * 100:+.0f}%".replace("-", "−")


# By identity, since hashing all the dials would take a good part of the time that this saves.
_WRITTEN: dict[int, dict[str, dict[str, str]]] = {}


def cards(dials: Dials) -> Fields:
    if id(dials) not in _WRITTEN:
        _WRITTEN[id(dials)] = _written(dials)
        finalize(dials, _WRITTEN.pop, id(dials), None)
    return {group: texts.copy() for group, texts in _WRITTEN[id(dials)].items()}


def _written(dials: Dials) -> dict[str, dict[str, str]]:
    return {
        "gifts": _gifts(dials),
        "spends": _spends(dials),
        "warrens": _warrens(dials),
        "hunters": _hunters(dials),
        "ground": _ground(dials),
        "extras": _extras(dials),
    }


def _extras(dials: Dials) -> dict[str, str]:
    """The rules that `classic` does without."""
    cover, extras = dials.cover, {}
    if dials.estimate.enabled:
        extras["their guess"] = (
            "Hunters guess your number from what they hear, and storm a warren by that guess. "
            "Seen in the open or met in a fight, you are counted."
        )
    if cover.enabled:
        found = f"comes within {cover.found_at}" if cover.found_at else "steps on you"
        growth = f" You grow by {cover.growth} a tick." if cover.growth else ""
        extras["cover"] = (
            f"Stop in forest unseen, and you lie in cover for up to {counted(cover.ticks, 'tick')}: "
            f"noise ×{cover.noise:g}, and found only if a hunter {found}.{growth} "
            "A fight breaks cover, and only a warren restores it."
        )
    if dials.fight.wading:
        extras["wading"] = "On a lake or an island, even on the move, you are caught from the nearest bank."
    if dials.hunter.entry_gap:
        extras["arrivals"] = (
            f"No hunter arrives nearer to you than {counted(dials.hunter.entry_gap, 'cell')}."
        )
    if dials.dawn.reserve_share < 1:
        extras["reserve"] = f"At dawn, {dials.dawn.reserve_share:.0%} of those who sleep join the reserve."
    return extras


def _gifts(dials: Dials) -> dict[str, str]:
    boon, warren, born = dials.boon, dials.warren, dials.family.born_attunement
    picture = ", and their belief always in view" if born > dials.attunement.shows_belief else ""
    return {
        "hush": f"Noise {percent(boon.hush)}, everywhere.",
        "brood": f"+{boon.brood_growth} growth every {counted(boon.brood_every, 'tick')} in a warren.",
        "walls": f"Defence {percent(boon.walls)} in a warren.",
        "deepen": f"This warren becomes deep: noise ×{warren.deep_noise:g}.",
        "teeth": f"Attack {percent(boon.teeth)}.",
        "legs": f"+{counted(boon.legs, 'move point')} a tick, on top of {dials.troop.move_points}.",
        "scatter": f"At dusk, hunters give your habits {boon.scatter:.0%} of their usual weight.",
        "dig": f"A new warren opens {boon.dig_nearest} to {boon.dig_farthest} cells away.",
        "combat": f"Born attuned: strength at least {percent(1 + warren.combat_bonus * born)}, for life.",
        "defense": f"Born attuned: defence {percent(1 + warren.defense_bonus * born)} in any warren.",
        "scout": f"Born attuned: noise {percent(1 - warren.scout_hush * born)} in the open{picture}.",
    }


def _spends(dials: Dials) -> dict[str, str]:
    return {
        "decoy": f"Runs for {counted(dials.decoy.ticks, 'tick')} toward the warren they would reach last, "
        f"at noise ×{dials.decoy.noise:g}.",
        "rearguard": "Holds this square against the first hunter to come: kills it, or costs it "
        f"{dials.rearguard.delay:g} move points. The noise draws the rest.",
        "scout": f"Shows where the hunters think you are, for {counted(dials.scout.ticks, 'tick')}.",
        "dig": f"Digs a {DEPTHS[depth_to_dig(dials)]} warren where you hold, "
        f"{dials.dig.spacing} or more from any other.",
    }


def _warrens(dials: Dials) -> dict[str, str]:
    warren = dials.warren
    return {
        "combat": f"Strength {percent(1 + warren.combat_bonus)}. Noise {percent(warren.combat_noise)}.",
        "defense": f"Defence {percent(1 + warren.defense_bonus)}. "
        f"Leaving costs {counted(warren.defense_exit, 'move point')}.",
        "scout": f"Shows their belief. Noise {percent(1 - warren.scout_hush)} on leaving. Not fortified.",
        "nursery": f"Growth +{warren.nursery_growth} a tick. Noise {percent(warren.nursery_noise)}.",
    }


def _hunters(dials: Dials) -> dict[str, str]:
    return {
        "sweeper": f"Sees {dials.sweeper.sight} cells, and searches its own strip of the map.",
        "tracker": f"Sees {dials.tracker.sight}, and follows tracks up to {dials.tracks.last} ticks old.",
        "listener": f"Sees {dials.listener.sight}, but hears ×{dials.listener.hearing:g}, even in forest.",
        "hound": f"Sees {dials.hound.sight}, and runs at {dials.hound.move_points:g} move points a tick. "
        f"Strength ×{dials.hound.strength:g}, from night {dials.hound.from_night}.",
    }


def _ground(dials: Dials) -> dict[str, str]:
    notes = {
        "forest": " Stop here unseen for cover." if dials.cover.enabled else " Hard to see into.",
        "lake": " Hunters strike from the nearest bank." if dials.fight.wading else " Hunters cannot enter.",
    }
    passable = {
        name: f"Costs {counted(entry_cost(dials, ground), 'move point')}. "
        f"Noise ×{ground_noise(dials, ground):g}.{notes.get(name, '')}"
        for ground, name in enumerate(GROUNDS)
        if ground != MOUNTAIN
    }
    return passable | {"mountain": "Closed to all, and blocks sight."}

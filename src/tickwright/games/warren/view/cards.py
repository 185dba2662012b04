"""What each boon, spend, warren and hunter does, in words made from the dials."""

from collections.abc import Mapping
from weakref import finalize

from tickwright.games.warren.content.entry import Numbered, counted
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.names import DEPTHS, GROUNDS, MOUNTAIN
from tickwright.games.warren.rules.base.revisions import is_first_revision
from tickwright.games.warren.rules.land.ground import entry_cost, ground_noise
from tickwright.games.warren.rules.troop.spends import depth_to_dig
from tickwright.kit import Fields

# By identity, since hashing all the dials would take a good part of the time that this saves.
_WRITTEN: dict[int, dict[str, dict[str, str]]] = {}


def cards(dials: Dials) -> Fields:
    if id(dials) not in _WRITTEN:
        _WRITTEN[id(dials)] = _written(dials)
        finalize(dials, _WRITTEN.pop, id(dials), None)
    return {group: texts.copy() for group, texts in _WRITTEN[id(dials)].items()}


def _written(dials: Dials) -> dict[str, dict[str, str]]:
    return {
        "gifts": _cards(dials.boon, dials),
        "spends": _spends(dials),
        "warrens": _cards(dials.warren_kinds, dials),
        "hunters": _cards(dials.hunter_kinds, dials),
        "ground": _ground(dials),
        "basics": _basics(dials),
        "extras": extra_rules(dials),
    }


def _basics(dials: Dials) -> dict[str, str]:
    chase = (
        "Any hunter that reaches your square attacks."
        if is_first_revision(dials)
        else f"Hunters who reach you attack only with {dials.siege.muster_margin:.0%} of your strength."
    )
    orders = (
        "Once you set out there is no turning back. You can only go on, or send a decoy or a rearguard."
        if dials.route.commitment
        else "You can stop, turn or attack on the way."
    )
    gap = dials.hunter.entry_gap
    return {
        "journeys": f"{orders} {chase}",
        "arrivals": f"Another hunter comes every {counted(dials.hunter.reinforce_every, 'tick')}"
        + (f", never nearer to you than {counted(gap, 'cell')}." if gap else "."),
    }


def extra_rules(dials: Dials) -> dict[str, str]:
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
    if dials.dawn.reserve_share < 1:
        extras["reserve"] = f"At dawn, {dials.dawn.reserve_share:.0%} of those who sleep join the reserve."
    return extras


def _spends(dials: Dials) -> dict[str, str]:
    decoy = (
        f"at the troop's noise ×{dials.decoy.noise:g}."
        if is_first_revision(dials)
        else f"at its own people's noise ×{dials.decoy.noise:g}. Hunters chase it, and may catch it."
    )
    return {
        "decoy": f"Runs for {counted(dials.decoy.ticks, 'tick')} toward the warren they would reach last, "
        + decoy,
        "rearguard": "Holds this square against the first hunter to come: kills it, or costs it "
        f"{dials.rearguard.delay:g} move points. The noise draws the rest.",
        "scout": f"Shows where the hunters think you are, for {counted(dials.scout.ticks, 'tick')}.",
        "dig": f"Digs a {DEPTHS[depth_to_dig(dials)]} warren where you hold, "
        f"{dials.dig.spacing} or more from any other.",
    }


def _cards(table: Mapping[str, Numbered], dials: Dials) -> dict[str, str]:
    return {name: entry.card(dials) for name, entry in table.items()}


def _ground(dials: Dials) -> dict[str, str]:
    after = dials.fight.wading_after
    wading = f" After {counted(after, 'tick')} in water in a night, they" if after else " They"
    notes = {
        "forest": " Stop here unseen for cover." if dials.cover.enabled else " Hard to see into.",
        "lake": " Hunters cannot enter." + f"{wading} strike from the nearest bank." * dials.fight.wading,
    }
    passable = {
        name: f"Costs {counted(entry_cost(dials, ground), 'move point')}. "
        f"Noise ×{ground_noise(dials, ground):g}.{notes.get(name, '')}"
        for ground, name in enumerate(GROUNDS)
        if ground != MOUNTAIN
    }
    return passable | {"mountain": "Closed to all, and blocks sight."}

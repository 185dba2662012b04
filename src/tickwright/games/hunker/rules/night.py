"""From bedtime to the Director's question: the siege if one comes, then supper, the fire and the plot."""

from math import ceil

from tickwright.games.hunker.content.days import Hazard
from tickwright.games.hunker.rules import farm, fighting, gear, hours, larder, siege
from tickwright.games.hunker.rules.body import dress_wounds
from tickwright.games.hunker.rules.grid import steps
from tickwright.games.hunker.rules.winter import Bedtime, Luck, Thing, Winter, listed
from tickwright.games.hunker.rules.wording import one

THAW = "the thaw"
DIRECTOR = "director"


def fuel_needed(winter: Winter) -> int:
    """The most that tonight can burn. What a siege does not in fact add stays in the hearth."""
    may_fall = winter.plan.raiders and winter.dials.revision >= 2
    return _heating(winter) + _draught(winter, 0 if may_fall else winter.stores["walls"])


def siege_fuel(winter: Winter) -> int:
    """The part of that which burns only if the walls fall."""
    return fuel_needed(winter) - _heating(winter) - _draught(winter, winter.stores["walls"])


def fuel_short(winter: Winter) -> int:
    return max(fuel_needed(winter) - winter.stores["fire"], 0)


def supper_left(winter: Winter) -> int:
    return winter.bedtime.unfed if winter.bedtime else larder.supper(winter)


def _heating(winter: Winter) -> int:
    if winter.bedtime:
        return winter.bedtime.heating
    saved = gear.bonus(winter, "comfort") + winter.dials.gear.supper_fuel * larder.is_supper_hot(winter)
    return max(ceil(hours.cold(winter) / winter.dials.body.cold_a_fuel) - saved, 1)


def _draught(winter: Winter, walls: int) -> int:
    gap = winter.dials.body.sound_walls - walls + wall_harm(winter)
    return ceil(gap / winter.dials.body.walls_a_draught) if gap > 0 else 0


def sleep(winter: Winter) -> None:
    winter.time += 1
    winter.later = None
    if winter.plan.raiders and winter.dials.revision >= 2:
        winter.bedtime = Bedtime(_heating(winter), larder.eat(winter, larder.supper(winter)))
    siege.begin(winter)
    if not winter.siege_turns:
        _pass(winter)
    elif winter.dials.revision == 1:
        winter.last_siege = winter.day


def besiege(winter: Winter) -> None:
    """After each turn of a siege."""
    if siege.has_lifted(winter):
        _pass(winter)


def catch_percent(winter: Winter, trap: Thing) -> int:
    """Game is wary of a spot with several traps, so only the oldest there catches any."""
    effects, dials = trap.design.effects, winter.dials.gear
    if trap.tile is None or "trap" not in effects:
        return 0
    placed = [(each, steps(each.tile, trap.tile)) for each in winter.things if each.tile is not None]
    rivals = (each for each, away in placed if away <= dials.trap_spacing and "trap" in each.design.effects)
    if next(rivals) is not trap:
        return 0
    bait = max(each.design.effects.get("lure", 0) for each, away in placed if away <= dials.lure_range)
    return min((effects["trap"] + bait) * dials.catch_percent, 100)


def _pass(winter: Winter) -> None:
    body, needed = winter.dials.body, _heating(winter) + _draught(winter, winter.stores["walls"])
    if lost := -winter.add("walls", -wall_harm(winter)):
        text = f"The {winter.plan.event} tears off {lost} of the walls."
        winter.tell("batter", text, part="walls", amount=lost)
    winter.burned = -winter.add("fire", -needed)
    unheated, wanted = needed - winter.burned, larder.supper(winter)
    unfed, winter.bedtime = larder.eat(winter, supper_left(winter)), None
    winter.tell("night", f"You eat {wanted - unfed} food, and the fire burns {winter.burned} fuel.")
    hunger = (unfed * body.hunger_harm, "hunger", f"You are {unfed} food short.")
    cold = (unheated * body.cold_harm, "cold", f"The fire dies, {unheated} fuel short.")
    # A death is named for the greater lack.
    (harm, cause, text), greater = sorted([hunger, cold])
    winter.hurt(min(harm, winter.stores["health"] - 1), cause, text)
    winter.hurt(*greater)
    if winter.ending:
        return
    if unfed or unheated:
        winter.remember("hungry" if unfed else "frozen")
    elif not winter.stores["thrift"]:
        winter.add("health", body.healing)
        if rested := winter.add("health", gear.bonus(winter, "comfort")):
            gear.credit(winter, gear.best(winter, "comfort"), "rested", rested)
    dress_wounds(winter)
    winter.stores["warmth"] = winter.dials.table.entries["warmth"].most * winter.burned // needed
    winter.stores["thrift"] = winter.chill = 0
    larder.rot(winter)
    farm.grow(winter, is_warm=not unheated)
    _check_traps(winter)
    gear.credit(winter, gear.best(winter, "insulation"), "warmed")
    gear.credit(winter, gear.best(winter, "comfort"), "spared", gear.bonus(winter, "comfort"))
    gear.use(winter, "insulation", "keeping", "light", "footing", "stealth", "comfort")
    winter.count("nights")
    if winter.day >= winter.dials.season.days and not winter.is_endless:
        winter.ending = THAW
        winter.tell("thaw", "Water runs from the eaves. It is the thaw.", mark=True)
    else:
        winter.asking = DIRECTOR


def wall_harm(winter: Winter) -> int:
    event = winter.dials.events.get(winter.plan.event)
    return event.harm if isinstance(event, Hazard) else 0


def _check_traps(winter: Winter) -> None:
    chances = [(trap, catch_percent(winter, trap)) for trap in winter.things]
    game = [kind for kind in winter.dials.foes if kind not in winter.dials.raiders]
    for trap, percent in chances:
        if percent and 100 * winter.die(Luck.CATCH, trap.tile or 0) < percent:
            kind = game[int(winter.die(Luck.CATCH, trap.tile or 0, 1) * len(game))]
            gains = fighting.take_spoils(winter, kind, is_poisoned="poison" in trap.design.effects)
            text = f"{trap.design.name} caught {one(kind)}: {listed(gains) or 'no room'}."
            winter.tell("catch", text, gains=gains)
            gear.credit(winter, trap, "caught")
            gear.wear(winter, trap, winter.dials.gear.spring_wear)

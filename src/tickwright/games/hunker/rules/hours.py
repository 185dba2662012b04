"""Daylight and cold."""

from tickwright.games.hunker.rules import body, gear
from tickwright.games.hunker.rules.grid import steps
from tickwright.games.hunker.rules.winter import Foe, Winter


def day_turns(winter: Winter) -> int:
    season = winter.dials.season
    return (season.hours + gear.bonus(winter, "light")) * season.turns_an_hour


def hours_left(winter: Winter) -> int:
    """For work inside, which goes on into the evening."""
    season = winter.dials.season
    return max((day_turns(winter) - winter.turn) // season.turns_an_hour + season.evening, 0)


def is_dark(winter: Winter) -> bool:
    return winter.siege_turns > 0 or winter.turn >= day_turns(winter)


def cold(winter: Winter) -> int:
    """What the player feels of the season and the weather."""
    season = winter.dials.season
    bare = season.cold + int((winter.day - 1) * season.deepening * winter.severity) + winter.weather.cold
    felt = bare - gear.bonus(winter, "insulation")
    return felt if felt > 1 else 1


def chill_of(winter: Winter, turns: int) -> int:
    """Of this many turns outside, from now. A siege is fought too hard for the dark to add to it."""
    chill = turns * cold(winter)
    if not winter.siege_turns and (past_dusk := winter.turn + turns - day_turns(winter)) > 0:
        chill += min(past_dusk, turns) * winter.dials.body.dark_cold
    return chill


def sight(winter: Winter) -> int:
    reach = winter.weather.sight
    if is_dark(winter):
        reach = min(reach, winter.dials.body.dark_sight)
    return reach + gear.bonus(winter, "light")


def is_seen(winter: Winter, foe: Foe) -> bool:
    """Raiders and whatever is about to strike are always shown, so that no blow is a surprise."""
    return foe.is_raider or foe.is_tracked or bool(foe.marks) or steps(foe.tile, winter.tile) <= sight(winter)


def seen_foes(winter: Winter) -> list[Foe]:
    return [foe for foe in winter.foes if is_seen(winter, foe)]


def pass_outside(winter: Winter, turns: int) -> None:
    is_dusk = not winter.siege_turns and winter.turn < day_turns(winter) <= winter.turn + turns
    lost, winter.chill = divmod(winter.chill + chill_of(winter, turns), winter.dials.body.chill_a_warmth)
    winter.turn += turns
    winter.time += turns
    if is_dusk:
        winter.tell("dusk", "The sun is down, and the cold closes in.")
    if lost:
        body.lose_warmth(winter, lost)


def pass_inside(winter: Winter, hours: int) -> None:
    turns = hours * winter.dials.season.turns_an_hour
    winter.turn += turns
    winter.time += turns
    if winter.stores["fire"]:
        winter.add("warmth", hours * winter.dials.body.warmth_an_hour)

"""How a siege begins and ends. `foes.py` plays its turns."""

from math import inf

from tickwright.games.hunker.rules import gear, land
from tickwright.games.hunker.rules.grid import DOOR, ROOM_MAT
from tickwright.games.hunker.rules.winter import Winter

MOST_STEPS_UP = 20
"""By then the limit is far past any band, and an endless winter must not overflow it."""


def threat_after(winter: Winter, day: int) -> float:
    """What the Director is given for the day after this one."""
    return winter.dials.director.threat + winter.dials.director.rise * day * winter.severity


def is_first(winter: Winter, day: int) -> bool:
    """Whether a siege on this day is the gentle one. A run that starts later in the winter has none."""
    dials = winter.dials
    latest = max(dials.siege.first_day, dials.siege.longest_peace)
    return dials.revision >= 2 and not winter.last_siege and day <= latest and day < dials.season.days


def most_threat(winter: Winter, day: int) -> float:
    """Of a band on this day. After a gentle first siege, each may outdo the last only so far."""
    dials, sieges = winter.dials.siege, winter.tally.get("sieges", 0)
    if is_first(winter, day):
        return dials.first_threat
    was_taught = any(deed["kind"] == "lesson" for deed in winter.deeds)
    return dials.first_threat * dials.growth ** min(sieges, MOST_STEPS_UP) if was_taught else inf


def begin(winter: Winter) -> None:
    """Nothing begins if no raider comes."""
    winter.clear_foes()
    for kind in winter.plan.raiders:
        land.arrive(winter, kind, quarter=winter.plan.quarter)
    if not winter.foes:
        return
    dials = winter.dials.siege
    winter.siege_turns = min(dials.turns, dials.first_turns) if is_first(winter, winter.day) else dials.turns
    winter.tell("siege", f"They come from the {winter.plan.quarter}.", mark=True)
    if alarms := [thing for thing, _ in gear.placed(winter, "alarm")]:
        alarm = max(alarms, key=lambda thing: thing.design.effects["alarm"])
        for foe in winter.foes:
            foe.dazed = gear.strength(winter, alarm, "alarm")
        winter.tell("alarm", f"{alarm.design.name} wakes you early.", thing=alarm.id, tile=alarm.tile)
        gear.credit(winter, alarm, "woke")
        gear.wear(winter, alarm, winter.dials.gear.spring_wear)


def is_stalled(winter: Winter) -> bool:
    """Raiders do not leave an open, empty cabin. Or a siege could be waited out in the trees."""
    return winter.dials.revision >= 2 and not (winter.is_inside or winter.stores["walls"])


def has_lifted(winter: Winter) -> bool:
    """Counts a turn."""
    winter.siege_turns -= not is_stalled(winter)
    if winter.siege_turns and winter.foes:
        return False
    is_routed = not winter.foes
    winter.tell("relief", "The last of them is down." if is_routed else "They give up, and slink away.")
    winter.remember("siege", raiders=list(winter.plan.raiders), is_routed=is_routed)
    winter.count("sieges")
    if is_first(winter, winter.day):
        lesson = _lesson(winter)
        winter.tell("lesson", lesson)
        winter.remember("lesson", text=lesson)
    winter.clear_foes()
    winter.siege_turns, winter.last_siege, winter.tile, winter.room = 0, winter.day, DOOR, ROOM_MAT
    return True


def _lesson(winter: Winter) -> str:
    dials, soonest = winter.dials, winter.day + winter.dials.siege.shortest_peace
    income = sum(threat_after(winter, day) for day in range(winter.day, soonest))
    threat = winter.muster + income * dials.director.muster_percent / 100
    threat = min(threat, dials.siege.first_threat * dials.siege.growth)
    times = round(threat / max(sum(winter.raider(kind).threat for kind in winter.plan.raiders), 1))
    strength = f"about {times} times as strong" if times > 1 else "no weaker"
    return (
        f"Those were scouts. The next band can come on night {soonest}. It will be {strength}, and stay "
        f"{dials.siege.turns} turns. Raise the walls, and make a weapon, a trap or a ward to thin it."
    )

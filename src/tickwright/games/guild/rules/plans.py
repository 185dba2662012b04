"""What a band sets out to do next: rest, open a door, or take the stairs."""

from tickwright.games.guild.rules import horde, paths
from tickwright.games.guild.rules.delve import Band, Delve
from tickwright.games.guild.rules.people import FULL, PANICKED, Hero

REST, DOOR, STAIRS = "rest", "door", "stairs"


def make(delve: Delve, band: Band, members: list[Hero], here: int) -> None:
    door = _nearest_door(delve, band, here)
    band.beyond, band.since = -1, -1
    if shaken := next((hero for hero in members if hero.status == PANICKED), None):
        band.plan, band.room = REST, paths.nearest_camp(delve, shaken.room)[0]
        band.why = f"Going to camp, since {shaken.name} has panicked."
    elif not band.has_rested and (why := _need_of_rest(delve, members, door)):
        band.plan, band.room, band.why = REST, _camp_near(delve, here), f"Resting, since {why}."
    elif door:
        band.plan, (band.room, band.beyond) = DOOR, door
        band.why = "Making for the nearest door that nobody has opened."
    else:
        band.plan, band.room, band.why = STAIRS, delve.exit, "Making for the stairs, with every room seen."


def is_boss_door(delve: Delve, beyond: int) -> bool:
    return beyond == delve.exit and horde.boss_here(delve) is not None


def can_open(delve: Delve, room: int, beyond: int) -> bool:
    lock = paths.shut_lock(delve, room, beyond)
    return lock is None or lock.has_key or delve.used.get("picklock", 0) < delve.modifiers["picklock"]


def _nearest_door(delve: Delve, band: Band, here: int) -> tuple[int, int] | None:
    """Another band's door only if there is no other, and the exit's last of all."""
    rooms, taken = delve.rooms, [other.beyond for other in delve.bands if other is not band]
    shared = last = None
    for room in paths.toward(delve, here):
        for beyond in rooms[room].ways:
            if rooms[beyond].is_explored or not can_open(delve, room, beyond):
                continue
            if beyond == delve.exit:
                # The same door for every band, or each would wait for the other at its own.
                last = min(last or (room, beyond), (room, beyond))
            elif beyond not in taken:
                return room, beyond
            else:
                shared = shared or (room, beyond)
    return shared or _unsearched(delve, here) or last


def _unsearched(delve: Delve, here: int) -> tuple[int, int] | None:
    """A room from which they were driven, and which may hold the key that they need."""
    keys = [lock.key_room for lock in delve.locks if not (lock.has_key or lock.is_open)]
    return next(
        ((room, room) for room in paths.toward(delve, here) if room in keys or delve.rooms[room].finds), None
    )


def _need_of_rest(delve: Delve, members: list[Hero], door: tuple[int, int] | None) -> str:
    tired = delve.dials.travel.tired_below
    if door and is_boss_door(delve, door[1]):
        return "something large is breathing behind the last door"
    for hero in members:
        if hero.health < tired * hero.sheet.health:
            return f"{hero.name} is badly hurt"
        if hero.resolve < tired * FULL:
            return f"{hero.name} is near to panic"
        if hero.lamp < delve.dials.needs.lamp_low and delve.stores["oil"]:
            return f"{hero.name}'s lamp is low"
    return ""


def _camp_near(delve: Delve, here: int) -> int:
    travel = delve.dials.travel
    camp, steps = paths.nearest_camp(delve, here)
    oil = max(travel.camp_oil - round(delve.modifiers["tinder"]), 0) * delve.has_opened("needs")
    if steps <= travel.camp_range or oil > delve.stores["oil"] or delve.rooms[here].monsters:
        return camp
    delve.stock("oil", -oil)
    delve.count("oil_burned", oil)
    delve.count("camps")
    delve.rooms[here].is_camp = True
    delve.tell("camp", "They make camp.", room=here)
    return here

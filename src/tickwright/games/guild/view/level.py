"""The map, as far as the fog allows, and its battles."""

from tickwright.games.guild.rules import paths, riddles
from tickwright.games.guild.rules.delve import Delve
from tickwright.kit import Fields


def rooms(delve: Delve, *, reveal: bool) -> list[Fields]:
    """Explored rooms, and the blank outlines of those behind their doors."""
    shown = []
    for number, room in enumerate(delve.rooms):
        outline = {"id": number, "cell": list(room.cell), "is_explored": room.is_explored}
        if room.is_explored or reveal:
            marks = {
                "entrance": number == delve.entrance,
                "exit": number == delve.exit,
                "camp": room.is_camp,
                "lair": room.is_lair,
                "lost_camp": number in delve.lost_camps and not room.is_camp,
            }
            mark = next(
                (
                    riddles.form_of(each)
                    for each in delve.riddles
                    if each.room == number and each.depth == delve.depth and not delve.is_detour
                ),
                None,
            )
            pack = [monster.kind for monster in room.monsters]
            has = [name for name, is_so in marks.items() if is_so]
            shown.append(outline | {"ways": list(room.ways), "monsters": pack, "has": has, "mark": mark})
        elif any(delve.rooms[other].is_explored for other in room.ways):
            shown.append(outline | {"ways": [], "monsters": [], "has": [], "mark": None})
    return shown


def locks(delve: Delve, *, reveal: bool) -> list[Fields]:
    """Each of which the door has been seen or the key found. `trail` runs from the key to the lock."""
    shown = []
    for number, lock in enumerate(delve.locks):
        near = [end for end in lock.door if delve.rooms[end].is_explored]
        if near or lock.has_key or reveal:
            trails = [paths.trail(delve, lock.key_room, end) for end in near] if lock.has_key else []
            shown.append(
                {
                    "id": number,
                    "door": list(lock.door) if near or reveal else None,
                    "key_room": lock.key_room if lock.has_key or reveal else None,
                    "has_key": lock.has_key,
                    "is_open": lock.is_open,
                    "trail": min(trails, key=len, default=[]),
                }
            )
    return shown


def trails(delve: Delve) -> Fields:
    """`home` gives each explored room the next on the way to the entrance. `run` waits for the exit."""
    home = paths.toward(delve, delve.entrance)
    return {
        "home": {str(room): after for room, (after, _) in home.items()},
        "run": paths.trail(delve, delve.exit, delve.entrance)[::-1] if delve.exit in home else [],
    }


def battles(delve: Delve) -> list[Fields]:
    wait = delve.dials.combat.reinforcing + delve.modifiers["hush"]
    return [
        {
            "room": battle.room,
            "began": battle.began,
            "call": round(battle.call / wait, 2),
            "monsters": [
                {
                    "id": monster.id,
                    "kind": monster.kind,
                    "health": monster.health,
                    "most_health": monster.most_health,
                    "damage": round(monster.damage),
                    "dodge": round(100 * monster.dodge),
                    "is_stunned": monster.stunned_until > delve.time,
                }
                for monster in delve.rooms[battle.room].monsters
            ],
        }
        for battle in delve.battles
    ]

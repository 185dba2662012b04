"""The two things that the player can do to a foe from afar: throw, and make a noise."""

from tickwright.games.hunker.rules import fighting, gear, hours
from tickwright.games.hunker.rules.grid import CABIN, steps
from tickwright.games.hunker.rules.winter import Foe, Winter
from tickwright.kit import IllegalAction


def targets(winter: Winter) -> list[Foe]:
    if winter.is_inside or not (furthest := gear.bonus(winter, "throwing")):
        return []
    return [foe for foe in hours.seen_foes(winter) if steps(foe.tile, winter.tile) <= furthest]


def throw_damage(winter: Winter) -> int:
    weapon = gear.best(winter, "throwing")
    return winter.dials.gear.throw_damage + gear.strength(winter, weapon, "damage") if weapon else 0


def throw(winter: Winter, tile: int) -> None:
    weapon, foe = gear.best(winter, "throwing"), winter.foe_at(tile)
    if weapon is None or foe is None or foe not in targets(winter):
        raise IllegalAction("to throw, you need something made for it, and a foe within its range, outside.")
    text = f"You let fly at the {foe.kind} with {weapon.design.name}."
    winter.tell("throw", text, foe=foe.id, tile=tile, start=winter.tile)
    fighting.wound(winter, foe, throw_damage(winter), weapon)
    gear.use(winter, "throwing", *fighting.taint_from_pack(winter, foe))


def hearers(winter: Winter) -> list[Foe]:
    """Those that a noise would daze."""
    if not gear.bonus(winter, "noise"):
        return []
    sources, furthest = CABIN if winter.is_inside else [winter.tile], winter.dials.gear.noise_range
    return [
        foe
        for foe in hours.seen_foes(winter)
        if foe.id not in winter.startled and min(steps(foe.tile, tile) for tile in sources) <= furthest
    ]


def sound(winter: Winter) -> None:
    horn, foes = gear.best(winter, "noise"), hearers(winter)
    if horn is None or not foes:
        raise IllegalAction("you need something that makes a noise, and a foe nearby that has not heard it.")
    for foe in foes:
        foe.marks, foe.dazed = [], max(foe.dazed, gear.strength(winter, horn, "noise"))
        foe.is_tracked = True
        winter.startled.append(foe.id)
    winter.tell("noise", f"You sound {horn.design.name}, and they cower.", thing=horn.id, tile=winter.tile)
    gear.credit(winter, horn, "startled", len(foes))
    gear.wear(winter, horn)

"""The two things that the player can do to a foe from afar: throw, and make a noise."""

from tickwright.games.hunker.rules import fighting, gear, hours
from tickwright.games.hunker.rules.grid import CABIN, steps
from tickwright.games.hunker.rules.winter import Foe, Thing, Winter
from tickwright.kit import IllegalAction


def targets(winter: Winter) -> list[Foe]:
    if winter.is_inside or not (furthest := gear.bonus(winter, "throwing")):
        return []
    return [foe for foe in hours.seen_foes(winter) if steps(foe.tile, winter.tile) <= furthest]


def _weapon(winter: Winter, foe: Foe) -> Thing:
    """The hardest-hitting of those that reach it."""
    away = steps(foe.tile, winter.tile)
    reaching = [each for each in gear.pack(winter) if gear.strength(winter, each, "throwing") >= away]
    return max(reaching, key=lambda each: gear.strength(winter, each, "damage"))


def throw_damage(winter: Winter, foe: Foe) -> int:
    """Nothing, if it is out of range."""
    if foe not in targets(winter):
        return 0
    return winter.dials.gear.throw_damage + gear.strength(winter, _weapon(winter, foe), "damage")


def throw(winter: Winter, tile: int) -> None:
    foe = winter.foe_at(tile)
    if foe is None or foe not in targets(winter):
        raise IllegalAction("to throw, you need something made for it, and a foe within its range, outside.")
    weapon = _weapon(winter, foe)
    text = f"You let fly at the {foe.kind} with {weapon.design.name}."
    winter.tell("throw", text, foe=foe.id, tile=tile, start=winter.tile)
    fighting.wound(winter, foe, throw_damage(winter, foe), weapon)
    taints = [each for each in fighting.taint_from_pack(winter, foe) if gear.best(winter, each) is not weapon]
    gear.wear(winter, weapon)
    gear.use(winter, *taints)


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

"""The player has no standing attack: a step toward a foe is a lunge, and a step into one is a shove."""

from tickwright.games.hunker.rules import gear, hours
from tickwright.games.hunker.rules.grid import ICE, NEXT, line
from tickwright.games.hunker.rules.winter import Foe, Thing, Winter, listed

SPOILS = ("food", "hide", "bone")
TAINTS = {"flame": "catches fire", "poison": "is poisoned"}


def lunge_target(winter: Winter, tile: int, way: str) -> Foe | None:
    """What a step that ends on this tile would hit."""
    lane = line(tile, way, 1 + gear.bonus(winter, "reach"))
    for away, each in enumerate(lane, start=1):
        if foe := winter.foe_at(each):
            return foe if hours.is_seen(winter, foe) and not any(map(winter.is_solid, lane[:away])) else None
    return None


def lunge_damage(winter: Winter) -> int:
    return winter.dials.outdoors.damage + gear.bonus(winter, "damage")


def lunge(winter: Winter, foe: Foe, way: str) -> None:
    weapon = gear.best(winter, "damage") or gear.best(winter, "reach")
    damage, throw = lunge_damage(winter), gear.bonus(winter, "push")
    armed = f" with {weapon.design.name}" if weapon else ""
    winter.tell("lunge", f"You lunge at the {foe.kind}{armed}.", foe=foe.id, tile=foe.tile, way=way)
    wound(winter, foe, damage, weapon)
    taints = taint_from_pack(winter, foe)
    if foe.health > 0 and throw:
        _throw(winter, foe, way, throw)
    gear.use(winter, "damage", "reach", "push", *taints)


def taint_from_pack(winter: Winter, foe: Foe) -> list[str]:
    """After a hit. Gives the effects that took hold."""
    return [each for each in TAINTS if (by := gear.best(winter, each)) and _taint(winter, foe, by, each)]


def taint(winter: Winter, foe: Foe, by: Thing) -> None:
    for effect in TAINTS:
        _taint(winter, foe, by, effect)


def _taint(winter: Winter, foe: Foe, by: Thing, effect: str) -> bool:
    turns, left = gear.strength(winter, by, effect), winter.burning if effect == "flame" else winter.poisoned
    if foe.health <= 0 or turns <= left.get(foe.id, 0):
        return False
    left[foe.id] = turns
    winter.tell(effect, f"The {foe.kind} {TAINTS[effect]}.", foe=foe.id, tile=foe.tile, thing=by.id)
    gear.credit(winter, by, "burned" if effect == "flame" else "poisoned")
    return True


def shove(winter: Winter, foe: Foe, way: str) -> None:
    stands = winter.beast(foe.kind).is_unmovable
    text = f"The {foe.kind} does not budge." if stands else f"You shove the {foe.kind}."
    winter.tell("shove", text, foe=foe.id, tile=foe.tile, way=way)
    _throw(winter, foe, way, 1 + gear.bonus(winter, "push"))
    gear.use(winter, "push")


def wound(winter: Winter, foe: Foe, amount: int, by: Thing | None = None, how: str = "") -> None:
    foe.health -= amount
    foe.is_tracked = True
    winter.tell("wound", f"The {foe.kind} takes {amount}{how}.", foe=foe.id, tile=foe.tile, amount=amount)
    if foe.health <= 0:
        winter.foes.remove(foe)
        spoils = take_spoils(winter, foe.kind, is_poisoned=foe.id in winter.poisoned)
        fate = winter.beast(foe.kind).fate
        text = f"The {foe.kind} {fate}" + (f": {listed(spoils)}." if spoils else ".")
        winter.tell("kill", text, foe=foe.id, kind=foe.kind, tile=foe.tile, gains=spoils)
        winter.count("kills")
        gear.credit(winter, by, "felled")


def take_spoils(winter: Winter, kind: str, *, is_poisoned: bool) -> dict[str, int]:
    fit = [name for name in SPOILS if not (is_poisoned and name == "food")]
    taken = {name: winter.add(name, getattr(winter.beast(kind), name)) for name in fit}
    return {name: amount for name, amount in taken.items() if amount}


def enter(winter: Winter, foe: Foe, tile: int) -> bool:
    """Put a foe on a tile, and say whether it can go on."""
    foe.tile = tile
    trap = winter.thing_at(tile)
    if trap is None or "trap" not in trap.design.effects:
        return True
    winter.tell("trap", f"{trap.design.name} springs on the {foe.kind}.", thing=trap.id, tile=tile)
    foe.marks, foe.dazed = [], trap.design.effects["trap"]
    gear.credit(winter, trap, "sprung")
    wound(winter, foe, gear.strength(winter, trap, "trap") + gear.strength(winter, trap, "damage"), trap)
    taint(winter, foe, trap)
    gear.wear(winter, trap, winter.dials.gear.spring_wear)
    return False


def _throw(winter: Winter, foe: Foe, way: str, tiles: int) -> None:
    if winter.beast(foe.kind).is_unmovable:
        return
    foe.marks, foe.dazed = [], max(foe.dazed, 1)
    while tiles > 0:
        ahead = NEXT[foe.tile].get(way)
        other = None if ahead is None else winter.foe_at(ahead)
        if ahead is None or other or winter.is_solid(ahead):
            for each in (foe, other) if other else (foe,):
                wound(winter, each, winter.dials.outdoors.collision)
            return
        if not enter(winter, foe, ahead):
            return
        tiles -= winter.ground[ahead] != ICE

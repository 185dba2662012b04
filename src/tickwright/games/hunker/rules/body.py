"""What the player's things do against harm: armour, dressings and carried heat."""

from tickwright.games.hunker.rules import gear
from tickwright.games.hunker.rules.winter import Thing, Winter


def blow(winter: Winter, damage: int) -> int:
    """What a foe's blow would take."""
    return min(max(damage - gear.bonus(winter, "armour"), winter.dials.gear.least_blow), damage)


def take_blow(winter: Winter, damage: int, cause: str, text: str) -> None:
    """`text` may name the `{amount}`."""
    taken, armour = blow(winter, damage), gear.best(winter, "armour")
    winter.hurt(taken, cause, text.format(amount=taken))
    if armour and taken < damage and not winter.ending:
        winter.tell("armour", f"{armour.design.name} stops {damage - taken}.", thing=armour.id)
        gear.credit(winter, armour, "stopped", damage - taken)
        gear.wear(winter, armour)


def dress_wounds(winter: Winter) -> None:
    lack = winter.dials.gear.dressed_at + 1 - winter.stores["health"]
    while lack > 0 and not winter.ending and (salve := gear.best(winter, "healing")):
        if not (mended := winter.add("health", min(lack, salve.uses))):
            return
        lack -= mended
        winter.tell("dressed", f"{salve.design.name} mends {mended} health.", thing=salve.id, amount=mended)
        gear.credit(winter, salve, "mended", mended)
        gear.wear(winter, salve, mended)


def spare_warmth(winter: Winter) -> int:
    return sum(thing.uses * _warmth_of(winter, thing) for thing in gear.pack(winter))


def lose_warmth(winter: Winter, lost: int) -> None:
    """A warmer is used before a dish, which is tomorrow's supper too."""
    lack = lost + winter.add("warmth", -lost)
    while lack > 0 and (warmer := gear.best(winter, "heat") or gear.best(winter, "nutrition")):
        if not (given := _warmth_of(winter, warmer)):
            break
        winter.add("warmth", max(given - lack, 0))
        lack -= given
        winter.tell("heat", f"{warmer.design.name} gives back {given} warmth.", thing=warmer.id)
        gear.credit(winter, warmer, "heated", given)
        gear.wear(winter, warmer)
    winter.hurt(lack, "cold", "The cold bites to the bone.")


def _warmth_of(winter: Winter, thing: Thing) -> int:
    """What one use gives back."""
    is_dish = "nutrition" in thing.design.effects
    return winter.dials.gear.bite_warmth if is_dish else gear.strength(winter, thing, "heat")

"""What invented things do from the pack, and how they wear. Of two with one effect, the better counts."""

from dataclasses import replace

from tickwright.games.hunker.content.effects import CONSUMED
from tickwright.games.hunker.rules.winter import Thing, Winter
from tickwright.kit.llm import Design


def make(winter: Winter, design: Design, *, is_flawed: bool) -> Thing:
    gear = winter.dials.gear
    thing = Thing(winter.new_id(), design, 0, 0)
    uses = gear.uses + sum(strength(winter, thing, effect) for effect in ("durability", "barrier"))
    for effect in CONSUMED.keys() & design.effects:
        # Its uses are its portions. With scrap, it could be used up and then salvaged too.
        uses, thing.design = strength(winter, thing, effect), replace(design, scrap={})
    thing.uses = thing.most_uses = max(uses * gear.flawed_percent // 100, 1) if is_flawed else uses
    winter.things.append(thing)
    return thing


def pack(winter: Winter) -> list[Thing]:
    return [thing for thing in winter.things if thing.tile is None]


def strength(winter: Winter, thing: Thing, effect: str) -> int:
    """The number on its card, or 0 if it lacks the effect."""
    level = thing.design.effects.get(effect, 0)
    return level and winter.dials.strength(effect, level)


def best(winter: Winter, effect: str) -> Thing | None:
    found, level = None, 0
    for thing in winter.things:
        if effect in (effects := thing.design.effects) and thing.tile is None and effects[effect] > level:
            found, level = thing, effects[effect]
    return found


def bonus(winter: Winter, effect: str) -> int:
    """The strength of the `best`, written out because nearly every rule asks for it."""
    level = 0
    for thing in winter.things:
        if effect in (effects := thing.design.effects) and thing.tile is None and effects[effect] > level:
            level = effects[effect]
    return level and winter.dials.strength(effect, level)


def placed(winter: Winter, effect: str) -> list[tuple[Thing, int]]:
    """Those on the ground that have it, each with its tile."""
    return [
        (each, each.tile) for each in winter.things if each.tile is not None and effect in each.design.effects
    ]


def use(winter: Winter, *effects: str) -> None:
    """Wear, once each, the things that gave these effects."""
    held = {effect for thing in winter.things for effect in thing.design.effects}
    used = {thing.id: thing for effect in effects if effect in held and (thing := best(winter, effect))}
    for thing in used.values():
        wear(winter, thing)


def wear(winter: Winter, thing: Thing, amount: int = 1) -> None:
    thing.uses -= amount
    if thing.uses <= 0:
        winter.things.remove(thing)
        winter.tell("broken", f"{thing.design.name} is worn out.", thing=thing.id, tile=thing.tile)


def credit(winter: Winter, thing: Thing | None, feat: str, amount: int = 1) -> None:
    """Count, for the ending, what a thing did, and note the day on which it first did so."""
    if thing is None:
        return
    if (key := f"{thing.id} {feat}") not in winter.feats:
        winter.remember(feat, thing=thing.id, name=thing.design.name)
    winter.feats[key] = winter.feats.get(key, 0) + amount

"""A piece of gear: how it is rolled, what its name says, and what a hero thinks of it."""

from functools import lru_cache

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.modifiers import ATTRIBUTES
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules import first_gear
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import GRAIN, Luck, dice, pick
from tickwright.games.guild.rules.people import Hero, Item, Stats

FAMILIES, METALS = CONTENT.gear.families, CONTENT.gear.metals


def forged(delve: Delve, which: int, *, steps_up: int = 0) -> Item:
    """`which` tells apart the pieces of one level."""
    if delve.is_first_revision:
        return first_gear.forged(delve, which, steps_up)
    dials, finds = delve.dials, delve.dials.finds
    kind, adjective, metal, word, epithet, curse = [n * GRAIN for n in dice(delve.key, Luck.GEAR, 6, which)]
    name = pick(_things(dials), kind)
    thing, step = dials.gear.things[name], (delve.depth - 1) / finds.levels_a_step
    family = FAMILIES[thing.family]
    rung = int(step + finds.adjective_spread * adjective + delve.modifiers["polish"]) + steps_up
    item = Item(delve.new_id(), rung, min(int(step + metal), len(METALS) - 1), "", thing.family, thing=name)
    if not family.has_metal:
        item.adjective, item.metal = rung + item.metal, 0
    item.adjective = min(item.adjective, len(family.adjectives) - 1)
    if family.has_gem:
        item.gem = pick([*dials.gear.gems], word)
    elif word < (share := dials.wardrobe.pattern_share) and (patterns := _patterns(dials, thing.family)):
        item.pattern = pick(patterns, word / share)
    if epithet < (share := dials.wardrobe.epithet_share) and dials.gear.epithets:
        item.epithet = pick([*dials.gear.epithets], epithet / share)
    item.is_cursed = delve.has_opened("dread") and curse < finds.cursed_share
    return item


@lru_cache(maxsize=8)
def _things(dials: Dials) -> list[str]:
    return [*dials.gear.things]


@lru_cache(maxsize=64)
def _patterns(dials: Dials, family: str) -> list[str]:
    return [name for name, pattern in dials.gear.patterns.items() if pattern.family == family]


def stats(delve: Delve, item: Item) -> Stats:
    """A piece's words never change, so they are read once."""
    if found := delve.gear_stats.get(item.id):
        return found
    found = delve.gear_stats[item.id] = _read(delve.dials, item)
    return found


def forget_unheld(delve: Delve) -> None:
    held = {item.id for hero in delve.heroes for item in hero.gear.values()} | {
        item.id for item in delve.spare
    }
    delve.gear_stats = {number: each for number, each in delve.gear_stats.items() if number in held}


def _read(dials: Dials, item: Item) -> Stats:
    if not item.thing:
        slot = CONTENT.first_gear.families[item.family].slot
        return Stats(first_gear.name_of(item), slot, first_gear.power_of(dials, item))
    gear, family = dials.gear, FAMILIES[item.family]
    thing, metal = gear.things[item.thing], METALS[item.metal] if family.has_metal else ""
    power = item.adjective + (item.metal + 2 if metal else dials.wardrobe.cloth_start)
    power += dials.finds.cursed_power * item.is_cursed
    raised = [gear.gems[item.gem]] if item.gem else [*thing.raises]
    if item.pattern:
        raised.append(gear.patterns[item.pattern].raises)
    each, left = divmod(power, len(raised))
    bonuses: dict[str, float] = {}
    for place, attribute in enumerate(raised):
        if share := each + (place < left):
            bonuses[attribute] = bonuses.get(attribute, 0.0) + share * dials.wardrobe.points
    adjective, curse = family.adjectives[item.adjective], "Cursed" * item.is_cursed
    name = " ".join(filter(None, (curse, adjective, item.pattern, metal, item.gem, item.thing, item.epithet)))
    return Stats(name, thing.slot, power, (*bonuses.items(),), gear.epithets.get(item.epithet, ""))


def worn(delve: Delve, hero: Hero, style: str) -> tuple[dict[str, float], dict[str, float]]:
    """What a hero's gear adds to each attribute, and what it multiplies it by."""
    bonuses = dict.fromkeys(ATTRIBUTES, 0.0)
    if delve.is_first_revision:
        return bonuses, first_gear.factors(delve.dials, hero, style)
    factors = dict.fromkeys(ATTRIBUTES, 1.0)
    # In order, since a sum of floats depends on it and a loaded hero's gear may be in another.
    for slot in sorted(hero.gear):
        piece = delve.gear_stats.get(hero.gear[slot].id) or stats(delve, hero.gear[slot])
        for attribute, points in piece.bonuses:
            bonuses[attribute] += points
        if piece.multiplies:
            factors[piece.multiplies] *= delve.dials.wardrobe.epithet
    return bonuses, factors


def worth(delve: Delve, hero: Hero, item: Item, bare: dict[str, float]) -> float:
    """By the hero's priorities. `bare` is its attributes with no gear."""
    if not item.thing:
        return first_gear.worth(delve.dials, hero, item)
    piece = delve.gear_stats.get(item.id) or stats(delve, item)
    tastes, total = _tastes(delve.dials, *hero.bar.items()), 0.0
    for attribute, points in piece.bonuses:
        total += tastes[attribute] * points
    if piece.multiplies:
        total += tastes[piece.multiplies] * bare[piece.multiplies] * (delve.dials.wardrobe.epithet - 1.0)
    return total


@lru_cache(maxsize=256)
def _tastes(dials: Dials, *class_notches: tuple[str, int]) -> dict[str, float]:
    """How much a hero with this bar likes a point of each attribute."""
    bar, tastes = dict(class_notches), dict.fromkeys(ATTRIBUTES, 0.0)
    for name, own in dials.classes.items():
        for attribute in ATTRIBUTES if name in bar else ():
            tastes[attribute] += bar[name] * (getattr(own.grows, attribute, 0.0) + dials.party.growth)
    return tastes

"""A hero's numbers. Modifiers multiply, and each has a name, so that a tooltip can list them."""

from math import prod

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.modifiers import ATTRIBUTES, FACTORS, NEUTRAL
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.people import Hero, Item, Sheet

Factors = list[tuple[str, float]]


def influences(delve: Delve) -> list[tuple[str, dict[str, float]]]:
    """Each worn relic, boon and curse, with the modifiers that it moves."""
    relics = delve.dials.relics
    found = [(CONTENT.relics[name].name, vars(relics[name])) for name in relics if delve.relics.get(name)]
    for name, gifts in delve.dials.hauntings.items():
        ghost = CONTENT.hauntings[name]
        found += [(f"Boon of {ghost.name}", vars(gifts.boon))] * delve.boons.get(name, 0)
        found += [(f"Curse of {ghost.name}", vars(gifts.curse))] * (name in delve.curses)
    return found


def reset_modifiers(delve: Delve) -> None:
    modifiers = dict(NEUTRAL)
    for _, changes in influences(delve):
        for modifier, value in changes.items():
            modifiers[modifier] = (
                modifiers[modifier] * value if modifier in FACTORS else modifiers[modifier] + value
            )
    delve.modifiers = modifiers
    for hero in delve.heroes:
        refresh(delve, hero)


def power_of(delve: Delve, item: Item) -> int:
    return item.adjective + item.metal + 1 + delve.dials.finds.cursed_power * item.is_cursed


def style_of(hero: Hero) -> str:
    return CONTENT.classes[max(hero.ranks, key=lambda name: (hero.ranks[name], name))].style


def fit_of(delve: Delve, item: Item, style: str) -> float:
    return 1.0 if CONTENT.gear.families[item.family].style in (None, style) else delve.dials.finds.wrong_style


def bases(delve: Delve, hero: Hero) -> dict[str, float]:
    party = delve.dials.party
    points = dict.fromkeys(ATTRIBUTES, party.attribute + party.growth * (hero.level - 1))
    for name in delve.dials.classes:
        if rank := hero.ranks.get(name):
            for attribute, gain in vars(delve.dials.classes[name].grows).items():
                points[attribute] += gain * rank
    return points


def gear_factors(delve: Delve, hero: Hero) -> dict[str, float]:
    factors, style, each = dict.fromkeys(ATTRIBUTES, 1.0), style_of(hero), delve.dials.finds.gear_power
    for slot in delve.dials.gear.slots:
        if item := hero.gear.get(slot):
            factors[CONTENT.gear.gems[item.gem]] += each * power_of(delve, item) * fit_of(delve, item, style)
    return factors


def wants(delve: Delve, hero: Hero) -> Factors:
    """Too little weakens every attribute."""
    needs = delve.dials.needs
    levels = (("Hungry", hero.fed), ("Thirsty", hero.watered))
    return [(name, needs.want) for name, level in levels if level < needs.set_point - needs.comfort]


def surfeits(delve: Delve, hero: Hero) -> Factors:
    """Too much slows."""
    needs = delve.dials.needs
    levels = (("Stuffed", hero.fed), ("Waterlogged", hero.watered))
    return [(name, needs.surfeit) for name, level in levels if level > needs.set_point + needs.comfort]


def refresh(delve: Delve, hero: Hero) -> None:
    party, combat, modifiers = delve.dials.party, delve.dials.combat, delve.modifiers
    geared, want = gear_factors(delve, hero), _product(wants(delve, hero))
    points = {name: base * geared[name] * want * modifiers[name] for name, base in bases(delve, hero).items()}
    sheet = Sheet(points, style=style_of(hero), cursed=sum(item.is_cursed for item in hero.gear.values()))
    sheet.health = max(round(blend(delve, points, "constitution") * party.health * modifiers["health"]), 1)
    sheet.speed = blend(delve, points, "strength") * modifiers["speed"] * _product(surfeits(delve, hero))
    sheet.turn = max(combat.slowest * combat.speed_pivot / (combat.speed_pivot + sheet.speed), 1.0)
    nimbleness = combat.nimble_share * points["dexterity"] / (points["dexterity"] + combat.nimble_pivot)
    sheet.tiring = combat.tiring * (1 - nimbleness) * modifiers["tiring"]
    sheet.damage = max(points.values()) * party.jab * modifiers[sheet.style]
    for name in delve.dials.classes:
        if rank := hero.ranks.get(name):
            kind, share = CONTENT.classes[name], rank / hero.level
            skill = delve.dials.classes[name].power * (party.dabbling + (1 - party.dabbling) * share)
            force = points[kind.attribute] * skill
            if kind.art == "heal":
                sheet.healing = force * modifiers["healing"]
            elif kind.art == "encourage":
                sheet.singing = skill * share
            elif (damage := force * (1 + party.rank_power * rank) * modifiers[kind.style]) > sheet.damage:
                sheet.attack, sheet.damage, sheet.style = kind.art, damage, kind.style
            if kind.art == "guard":
                sheet.guarding = share
    # The share of health stays, so that to swap a relic neither heals nor kills.
    if hero.health and sheet.health != hero.sheet.health:
        hero.health = max(hero.health * sheet.health // hero.sheet.health, 1)
    hero.sheet = sheet


def blend(delve: Delve, points: dict[str, float], main: str) -> float:
    parts = delve.dials.party.main_parts
    return (parts * points[main] + points["spirit"]) / (parts + 1)


def _product(factors: Factors) -> float:
    return prod(factor for _, factor in factors)

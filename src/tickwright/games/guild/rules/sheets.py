"""A hero's numbers. Modifiers multiply, and each has a name, so that a tooltip can list them."""

from functools import lru_cache
from operator import itemgetter

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.modifiers import ATTRIBUTES, FACTORS, NEUTRAL
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules import gear, influences
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.people import Art, Build, Hero, Sheet, Training

Factors = list[tuple[str, float]]
ON_SHEET = (
    *ATTRIBUTES,
    "health",
    "speed",
    "tiring",
    "melee",
    "ranged",
    "caster",
    "healing",
    "damage",
    "misses",
)
"""The modifiers that `readjust` reads."""
_on_sheet = itemgetter(*ON_SHEET)


def reset_modifiers(delve: Delve) -> None:
    before, modifiers = delve.modifiers or NEUTRAL, NEUTRAL.copy()
    for _, changes in influences.of(delve):
        for modifier, value in changes.items():
            if modifier in FACTORS:
                modifiers[modifier] *= value
            else:
                modifiers[modifier] += value
    delve.modifiers = modifiers
    if _on_sheet(modifiers) != _on_sheet(before):
        for hero in delve.heroes:
            readjust(delve, hero)


def training(delve: Delve, hero: Hero) -> Training:
    return _training(delve.dials, hero.level, *hero.ranks.items())


@lru_cache(maxsize=2048)
def _training(dials: Dials, level: int, *class_ranks: tuple[str, int]) -> Training:
    party, ranks, arts = dials.party, dict(class_ranks), []
    bases = dict.fromkeys(ATTRIBUTES, party.attribute + party.growth * (level - 1))
    for name, own in dials.classes.items():
        if rank := ranks.get(name):
            for attribute, gain in vars(own.grows).items():
                bases[attribute] += gain * rank
            kind, share = CONTENT.classes[name], rank / level
            skill = own.power * (party.dabbling + (1 - party.dabbling) * share)
            arts.append(Art(kind.art, kind.style, kind.attribute, share, skill, 1 + party.rank_power * rank))
    main = max(ranks, key=lambda name: (ranks[name], name))
    return Training(bases, CONTENT.classes[main].style, arts)


def wants(delve: Delve, hero: Hero) -> Factors:
    """Too little weakens every attribute."""
    needs, found = delve.dials.needs, []
    if hero.fed < needs.set_point - needs.comfort:
        found.append(("Hungry", needs.want))
    if hero.watered < needs.set_point - needs.comfort:
        found.append(("Thirsty", needs.want))
    return found


def surfeits(delve: Delve, hero: Hero) -> Factors:
    """Too much slows."""
    needs, found = delve.dials.needs, []
    if hero.fed > needs.set_point + needs.comfort:
        found.append(("Stuffed", needs.surfeit))
    if hero.watered > needs.set_point + needs.comfort:
        found.append(("Waterlogged", needs.surfeit))
    return found


def refresh(delve: Delve, hero: Hero) -> None:
    """After any change to a hero."""
    delve.builds.pop(hero.id, None)
    readjust(delve, hero)


def retrain(delve: Delve, hero: Hero) -> None:
    """After a change of ranks alone. Gear is worth the same for as long as the hero's style is."""
    trained, build = training(delve, hero), delve.builds.pop(hero.id, None)
    if build and build[0].style == trained.style:
        delve.builds[hero.id] = trained, build[1], build[2], build[3]
    readjust(delve, hero)


def readjust(delve: Delve, hero: Hero) -> None:
    """After a change that leaves its ranks and gear as they were."""
    party, combat, modifiers = delve.dials.party, delve.dials.combat, delve.modifiers
    trained, bonuses, factors, cursed = build_of(delve, hero)
    points, want, surfeit = {}, 1.0, 1.0
    for _, factor in wants(delve, hero):
        want *= factor
    for _, factor in surfeits(delve, hero):
        surfeit *= factor
    for name, base in trained.bases.items():
        points[name] = (base + bonuses[name]) * factors[name] * want * modifiers[name]
    sheet = Sheet(points)
    sheet.cursed = cursed
    sheet.health = round(blend(delve, points, "constitution") * party.health * modifiers["health"]) or 1
    sheet.speed = blend(delve, points, "strength") * modifiers["speed"] * surfeit
    turn = combat.slowest * combat.speed_pivot / (combat.speed_pivot + sheet.speed)
    sheet.turn = turn if turn > 1.0 else 1.0
    nimbleness = combat.nimble_share * points["dexterity"] / (points["dexterity"] + combat.nimble_pivot)
    sheet.tiring = combat.tiring * (1.0 - nimbleness) * modifiers["tiring"]
    sheet.misses = (
        combat.miss * combat.miss_pivot / (combat.miss_pivot + points["dexterity"]) * modifiers["misses"]
    )
    sheet.style, sheet.damage = trained.style, max(points.values()) * party.jab * modifiers[trained.style]
    for art in trained.arts:
        force = points[art.attribute] * art.skill
        if art.name == "heal":
            sheet.healing = force * modifiers["healing"]
        elif art.name == "encourage":
            sheet.singing = art.skill * art.share
        elif (damage := force * art.practice * modifiers[art.style]) > sheet.damage:
            sheet.attack, sheet.damage, sheet.style = art.name, damage, art.style
        if art.name == "guard":
            sheet.guarding = art.share
    sheet.damage *= modifiers["damage"]
    # The share of health stays, so that to swap a relic neither heals nor kills.
    if hero.health and sheet.health != hero.sheet.health:
        hero.health = hero.health * sheet.health // hero.sheet.health or 1
    hero.sheet = sheet


def build_of(delve: Delve, hero: Hero) -> Build:
    if build := delve.builds.get(hero.id):
        return build
    trained, cursed = training(delve, hero), 0
    for item in hero.gear.values():
        if item.is_cursed:
            cursed += 1
    bonuses, factors = gear.worn(delve, hero, trained.style)
    for _, changes in influences.of_traits(delve, hero):
        for attribute, factor in changes.items():
            factors[attribute] *= factor
    build = delve.builds[hero.id] = trained, bonuses, factors, cursed
    return build


def blend(delve: Delve, points: dict[str, float], main: str) -> float:
    parts = delve.dials.party.main_parts
    return (parts * points[main] + points["spirit"]) / (parts + 1)

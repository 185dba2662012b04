"""Harm to a hero: falling, rescue and death."""

from math import inf

from tickwright.games.guild.rules import equipment, moods, stories
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.people import FALLEN, WELL, Hero

LOST = "the party was lost"


def hurt(delve: Delve, hero: Hero, amount: int, cause: str) -> None:
    amount = amount if amount < hero.health else hero.health
    hero.health -= amount
    delve.count("damage_taken", amount)
    moods.frighten(
        delve, hero, delve.dials.moods.shock * delve.modifiers["shock"] * amount / hero.sheet.health
    )
    if hero.health == 0 and hero.status != FALLEN:
        _fall(delve, hero, cause)


def heal(delve: Delve, hero: Hero, amount: float) -> int:
    if hero.status == FALLEN and not delve.is_first_revision:
        return 0
    lacking = hero.sheet.health - hero.health
    healed = round(amount) if amount < lacking else lacking
    hero.health += healed
    delve.count("healed", healed)
    return healed


def most_wounded(heroes: list[Hero]) -> Hero:
    worst, least = heroes[0], inf
    for hero in heroes:
        if (share := hero.health / hero.sheet.health) < least:
            worst, least = hero, share
    return worst


def rescue(delve: Delve, hero: Hero, by: Hero) -> None:
    dials = delve.dials.moods
    _stand(delve, hero)
    if stories.are_friends(hero, by):
        hero.health = max(round(hero.sheet.health * delve.dials.stories.friendly_rescue), 1)
        delve.explain(hero, f"Was helped up by {by.name}, and there is no shame in that between friends.")
    else:
        moods.esteem(delve, hero, -dials.dent, -dials.dent * dials.second_dent)
        delve.explain(hero, f"Was helped up by {by.name}, which dented its Pride.")
    delve.explain(by, f"Helped {hero.name} up.")
    delve.record("rescue", f"{by.name} helps {hero.name} up.", hero=hero.id, by=by.id)
    delve.count("rescues")
    stories.did(by, "rescues", hero, delve.dials.stories.rescue_bond)
    stories.scar(delve, hero)


def holds_on_until(delve: Delve, hero: Hero) -> int:
    return hero.fell_at + round(delve.dials.combat.bleeding * delve.modifiers["bleeding"])


def die(delve: Delve, hero: Hero) -> None:
    delve.heroes.remove(hero)
    delve.builds.pop(hero.id, None)
    delve.record("death", f"{hero.name} has joined the ghosts.", hero=hero.id, mark=True, asks=True)
    delve.count("deaths")
    stories.mourn(delve, hero)
    for slot in sorted(hero.gear):
        item = hero.gear[slot]
        item.is_allotted, item.attachment = False, 0
        equipment.offer(delve, item)
    for band in delve.bands:
        band.plan = ""
    _end_if_lost(delve)


def _stand(delve: Delve, hero: Hero) -> None:
    hero.status = WELL
    hero.health = max(round(hero.sheet.health * delve.dials.combat.rescued_share), 1)
    hero.dodge = delve.dials.combat.dodge


def _fall(delve: Delve, hero: Hero, cause: str) -> None:
    if (used := delve.used.get("second_wind", 0)) < delve.modifiers["second_wind"]:
        delve.used["second_wind"] = used + 1
        delve.count("second_winds")
        _stand(delve, hero)
        delve.record("second_wind", f"{hero.name} falls, and gets straight up.", hero=hero.id)
        return
    hero.status, hero.fell_at = FALLEN, delve.time
    delve.explain(hero, f"Fell to {cause}, and needs a friend.")
    delve.record("fall", f"{hero.name} falls to {stories.spoken(cause)}.", hero=hero.id)
    delve.count("falls")
    _note_fall(delve, hero, cause)
    stories.fall(hero, cause)
    for friend in delve.heroes:
        if friend.room == hero.room:
            moods.frighten(delve, friend, delve.dials.moods.fright)
    _end_if_lost(delve)


def _note_fall(delve: Delve, hero: Hero, cause: str) -> None:
    delve.falls[cause] = delve.falls.get(cause, 0) + 1
    known = {name for friend in delve.heroes if friend.band == hero.band for name in friend.ranks}
    for name in delve.classes:
        if name not in known:
            delve.falls_without[name] = delve.falls_without.get(name, 0) + 1
    if (count := sum(delve.falls.values())) == delve.dials.combat.alarming_falls:
        text = f"That is {count} falls on this level. Other relics or priorities may help."
        delve.record("struggle", text, hero=hero.id, asks=True)


def _end_if_lost(delve: Delve) -> None:
    if not delve.ending and all(hero.status == FALLEN for hero in delve.heroes):
        delve.ending = LOST
        delve.record("lost", f"The last lamp goes out, on level {delve.depth}.", mark=True)

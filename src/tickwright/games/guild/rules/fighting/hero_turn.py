"""A hero's turn in a battle."""

from functools import cache
from math import inf

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import moods, stories, wounds
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.fighting import attacks, blows
from tickwright.games.guild.rules.people import FALLEN, FULL, WELL, Hero, Monster, Sheet


def take_turn(delve: Delve, hero: Hero, monsters: list[Monster], is_calm: bool) -> None:
    """`is_calm` until the monsters lose their tempers."""
    sheet = hero.sheet
    if sheet.healing > 0.0 or sheet.singing > 0.0:
        friends = []
        for friend in delve.heroes:
            # Angry monsters let nobody near the fallen, or two Menders could raise each other for ever.
            if friend.room == hero.room and (is_calm or friend.health):
                friends.append(friend)
        if (sheet.healing and _mend(delve, hero, friends)) or (
            sheet.singing and _cheer(delve, hero, friends)
        ):
            return
    if sheet.attack == "cast":
        _cast(delve, hero, sheet, monsters)
        return
    monster = _target(delve, hero, monsters)
    if attacks.lands(delve, hero.id, sheet.misses, monster, _tiring(delve, sheet, monster)):
        blows.hit(delve, hero, monster, _damage(delve, hero), monsters)


def _mend(delve: Delve, hero: Hero, friends: list[Hero]) -> bool:
    worst = wounds.most_wounded(friends)
    if worst.status == FALLEN:
        wounds.rescue(delve, worst, hero)
    elif worst.health < worst.sheet.health * delve.dials.combat.heal_below:
        amount = hero.sheet.healing * moods.imagination(delve, hero)
        attacks.show(delve, "heal", hero.id, worst.id, wounds.heal(delve, worst, amount))
        for friend in friends if delve.modifiers["comfort"] else ():
            if friend is not worst and (
                healed := wounds.heal(delve, friend, amount * delve.modifiers["comfort"])
            ):
                attacks.show(delve, "heal", hero.id, friend.id, healed, "Comfort")
        stories.did(hero, "mends", worst)
        delve.explain(hero, f"Healing {worst.name}, the most wounded here.")
    else:
        return False
    return True


def _cheer(delve: Delve, hero: Hero, friends: list[Hero]) -> bool:
    dials = delve.dials.moods
    worst, nearest = hero, -inf
    for friend in friends:
        if friend.status != FALLEN and friend.dread - friend.resolve > nearest:
            worst, nearest = friend, friend.dread - friend.resolve
    if worst.dread <= dials.edge or worst.resolve > worst.dread + dials.cheer:
        return False
    points = dials.cheer * hero.sheet.singing * delve.modifiers["cheer"]
    moods.encourage(delve, worst, points)
    delve.count("cheered")
    stories.did(hero, "cheers", worst)
    attacks.show(delve, "cheer", hero.id, worst.id, round(points))
    delve.explain(hero, f"Encouraging {worst.name}, the nearest to panic.")
    return True


def _cast(delve: Delve, hero: Hero, sheet: Sheet, monsters: list[Monster]) -> None:
    damage = _damage(delve, hero)
    delve.explain(hero, "Casting at every monster here, with what Dread lends to imagination.")
    stories.did(hero, "spells")
    for monster in monsters.copy():
        tiring = _tiring(delve, sheet, monster)
        if (
            monster.health > 0
            and hero.status == WELL
            and attacks.lands(delve, hero.id, sheet.misses, monster, tiring)
        ):
            blows.hit(delve, hero, monster, damage, monsters)


def _damage(delve: Delve, hero: Hero) -> float:
    modifiers, hurt_below = delve.modifiers, delve.dials.horde.hurt_below
    song, more, avenged = 0.0, 1.0 + modifiers["nightmare"] * hero.dread / FULL, 0.0
    for friend in delve.heroes:
        if friend.room == hero.room:
            sheet = friend.sheet
            if sheet.singing > song and friend.status == WELL:
                song = sheet.singing
            if friend.health < sheet.health * hurt_below:
                if friend is hero:
                    more += modifiers["desperate"]
                else:
                    avenged = modifiers["vengeance"]
    more += avenged + modifiers["goodwill"] * len(delve.boons)
    damage = hero.sheet.damage * (1.0 + delve.dials.combat.song * song * modifiers["song"]) * more
    return damage * moods.imagination(delve, hero) if hero.sheet.style == "caster" else damage


def _tiring(delve: Delve, sheet: Sheet, monster: Monster) -> float | None:
    combat = delve.dials.combat
    if sheet.attack == "sneak":
        return None
    if sheet.attack == "shoot":
        return combat.monster_tiring * combat.shot_tiring
    if "flits" in monster.knacks:
        return combat.monster_tiring * (1.0 - monster.knacks["flits"])
    return combat.monster_tiring


def _target(delve: Delve, hero: Hero, monsters: list[Monster]) -> Monster:
    style = hero.sheet.style
    for chosen in monsters:
        if chosen.id == hero.target:
            break
    else:
        chosen = monsters[0]
        if len(monsters) > 1:
            threats, unlike = [], delve.dials.combat.unlike_threat
            for monster in monsters:
                threats.append(1.0 if monster.style == style else unlike)
            chosen = attacks.drawn(delve, hero.id, monsters, threats)
        hero.target = chosen.id
    delve.explain(hero, _why_fighting(chosen.kind, style))
    return chosen


@cache
def _why_fighting(kind: str, style: str) -> str:
    breed = CONTENT.monsters[kind]
    why = f"since {style} draws {style}" if breed.style == style else "by chance, though it is not its like"
    return f"Fighting the {breed.name.removeprefix('The ')}, {why}."

"""A hero's turn in a battle."""

from functools import cache
from math import inf

from tickwright.games.guild.content import CONTENT, MONSTER_NAMES
from tickwright.games.guild.rules import attacks, moods, priorities, wounds
from tickwright.games.guild.rules.copying import shallow_copy
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import Luck, die
from tickwright.games.guild.rules.people import FALLEN, WELL, Hero, Monster, Sheet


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
    if attacks.lands(delve, hero.id, monster, _tiring(delve, sheet, monster)):
        _hit(delve, hero, monster, _damage(delve, hero), monsters)


def _mend(delve: Delve, hero: Hero, friends: list[Hero]) -> bool:
    worst = wounds.most_wounded(friends)
    if worst.status == FALLEN:
        wounds.rescue(delve, worst, hero)
    elif worst.health < worst.sheet.health * delve.dials.combat.heal_below:
        healed = wounds.heal(delve, worst, hero.sheet.healing * moods.imagination(delve, hero))
        attacks.show(delve, "heal", hero.id, worst.id, healed)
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
    attacks.show(delve, "cheer", hero.id, worst.id, round(points))
    delve.explain(hero, f"Encouraging {worst.name}, the nearest to panic.")
    return True


def _cast(delve: Delve, hero: Hero, sheet: Sheet, monsters: list[Monster]) -> None:
    damage = _damage(delve, hero)
    delve.explain(hero, "Casting at every monster here, with what Dread lends to imagination.")
    for monster in monsters.copy():
        tiring = _tiring(delve, sheet, monster)
        if monster.health > 0 and hero.status == WELL and attacks.lands(delve, hero.id, monster, tiring):
            _hit(delve, hero, monster, damage, monsters)


def _damage(delve: Delve, hero: Hero) -> float:
    song = 0.0
    for friend in delve.heroes:
        if friend.sheet.singing > song and friend.room == hero.room and friend.status == WELL:
            song = friend.sheet.singing
    damage = hero.sheet.damage * (1.0 + delve.dials.combat.song * song)
    return damage * moods.imagination(delve, hero) if hero.sheet.style == "caster" else damage


def _tiring(delve: Delve, sheet: Sheet, monster: Monster) -> float:
    combat = delve.dials.combat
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


def _hit(delve: Delve, hero: Hero, monster: Monster, damage: float, monsters: list[Monster]) -> None:
    sheet, modifiers, knacks = hero.sheet, delve.modifiers, monster.knacks
    if (defence := "warded" if sheet.style == "caster" else "plated") in knacks:
        damage *= 1.0 - knacks[defence]
    if sheet.guarding > 0.0 and monster.stunned_until <= delve.time:
        combat = delve.dials.combat
        if die(delve.key, Luck.KNACK, hero.id, delve.time) < combat.bash_chance * sheet.guarding:
            attacks.stun(delve, monster, combat.bash_ticks)
    if modifiers["leech"] > 0.0:
        dealt = damage if damage < monster.health else monster.health
        wounds.heal(delve, hero, dealt * modifiers["leech"])
    other = None
    if modifiers["cleave"] > 0.0 and len(monsters) > 1:
        other = monsters[1] if monsters[0] is monster else monsters[0]
    wound(delve, hero, monster, damage)
    if other:
        wound(delve, hero, other, damage * modifiers["cleave"])
    if "bristles" in knacks and sheet.style == "melee" and hero.status != FALLEN:
        _prick(delve, hero, monster, knacks["bristles"])


def wound(delve: Delve, hero: Hero, monster: Monster, damage: float) -> None:
    amount = (round(damage) or 1) if damage < monster.health else monster.health
    monster.health -= amount
    delve.count("damage_dealt", amount)
    if delve.is_watched:
        attacks.show(delve, "hit", hero.id, monster.id, amount)
    if monster.health == 0:
        _fell(delve, hero.room, monster)


def _fell(delve: Delve, room: int, monster: Monster) -> None:
    monsters, knacks, breed = delve.rooms[room].monsters, monster.knacks, CONTENT.monsters[monster.kind]
    monsters.remove(monster)
    delve.count("kills")
    if breed.is_boss:
        delve.count("bosses")
        delve.record("boss", f"{breed.name} is laid to rest.", monster=monster.id, mark=True)
        delve.progress()
    else:
        delve.tell("kill", f"The {breed.name} is gone.", monster=monster.id, room=room)
    if "splits" in knacks:
        health = max(round(monster.most_health * knacks["splits"]), 1)
        for _ in range(min(2, delve.dials.horde.most_in_a_room - len(monsters))):
            half = shallow_copy(monster)
            half.id, half.knacks, half.lessons = delve.new_id(), {}, 0
            half.health = half.most_health = health
            monsters.append(half)
    for hero in delve.heroes.copy() if "bursts" in knacks else ():
        if hero.room == room and hero.status == WELL:
            _prick(delve, hero, monster, knacks["bursts"])
    priorities.learn(delve, monster.lessons, room)


def _prick(delve: Delve, hero: Hero, monster: Monster, share: float) -> None:
    """Harm that cannot be dodged."""
    amount = round(monster.damage * share * delve.modifiers["wounds"]) or 1
    attacks.show(delve, "hit", monster.id, hero.id, amount)
    wounds.hurt(delve, hero, amount, MONSTER_NAMES[monster.kind])

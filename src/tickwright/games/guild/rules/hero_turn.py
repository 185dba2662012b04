"""A hero's turn in a battle."""

from dataclasses import replace

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import attacks, moods, priorities, wounds
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import Luck
from tickwright.games.guild.rules.people import FALLEN, WELL, Hero, Monster


def take_turn(delve: Delve, hero: Hero, friends: list[Hero], monsters: list[Monster]) -> None:
    """`friends` is everyone in the room who can be helped, standing or not."""
    sheet = hero.sheet
    if not (
        (sheet.healing and _mend(delve, hero, friends)) or (sheet.singing and _cheer(delve, hero, friends))
    ):
        _attack(delve, hero, friends, monsters)


def _mend(delve: Delve, hero: Hero, friends: list[Hero]) -> bool:
    worst = min(friends, key=lambda friend: friend.health / friend.sheet.health)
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
    worst = max(
        (each for each in friends if each.status != FALLEN), key=lambda each: each.dread - each.resolve
    )
    if worst.dread <= dials.edge or worst.resolve > worst.dread + dials.cheer:
        return False
    points = dials.cheer * hero.sheet.singing * delve.modifiers["cheer"]
    moods.encourage(delve, worst, points)
    delve.count("cheered")
    attacks.show(delve, "cheer", hero.id, worst.id, round(points))
    delve.explain(hero, f"Encouraging {worst.name}, the nearest to panic.")
    return True


def _attack(delve: Delve, hero: Hero, friends: list[Hero], monsters: list[Monster]) -> None:
    sheet, combat = hero.sheet, delve.dials.combat
    song = max([friend.sheet.singing for friend in friends if friend.status == WELL])
    damage = sheet.damage * (1 + combat.song * song)
    if sheet.style == "caster":
        damage *= moods.imagination(delve, hero)
    if sheet.attack == "cast":
        delve.explain(hero, "Casting at every monster here, with what Dread lends to imagination.")
    for monster in list(monsters) if sheet.attack == "cast" else [_target(delve, hero, monsters)]:
        tiring = combat.monster_tiring
        tiring *= combat.shot_tiring if sheet.attack == "shoot" else 1 - monster.knacks.get("flits", 0.0)
        if monster.health > 0 and hero.status == WELL and attacks.lands(delve, hero.id, monster, tiring):
            _hit(delve, hero, monster, damage, monsters)


def _target(delve: Delve, hero: Hero, monsters: list[Monster]) -> Monster:
    style = hero.sheet.style
    for chosen in monsters:
        if chosen.id == hero.target:
            break
    else:
        threats = [attacks.threat(delve, style, each.style) for each in monsters]
        chosen = attacks.drawn(delve, hero.id, monsters, threats)
        hero.target = chosen.id
    why = f"since {style} draws {style}" if chosen.style == style else "by chance, though it is not its like"
    delve.explain(hero, f"Fighting the {CONTENT.monsters[chosen.kind].name.removeprefix('The ')}, {why}.")
    return chosen


def _hit(delve: Delve, hero: Hero, monster: Monster, damage: float, monsters: list[Monster]) -> None:
    sheet, combat, modifiers, knacks = hero.sheet, delve.dials.combat, delve.modifiers, monster.knacks
    damage *= 1 - knacks.get("warded" if sheet.style == "caster" else "plated", 0.0)
    if sheet.guarding and delve.die(Luck.KNACK, hero.id, delve.time) < combat.bash_chance * sheet.guarding:
        attacks.stun(delve, monster, combat.bash_ticks)
    if modifiers["leech"]:
        wounds.heal(delve, hero, min(damage, monster.health) * modifiers["leech"])
    other = next((each for each in monsters if each is not monster), None) if modifiers["cleave"] else None
    wound(delve, hero, monster, damage)
    if other:
        wound(delve, hero, other, damage * modifiers["cleave"])
    if "bristles" in knacks and sheet.style == "melee" and hero.status != FALLEN:
        _prick(delve, hero, monster, knacks["bristles"])


def wound(delve: Delve, hero: Hero, monster: Monster, damage: float) -> None:
    amount = min(max(round(damage), 1), monster.health)
    monster.health -= amount
    delve.count("damage_dealt", amount)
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
            half = replace(
                monster, id=delve.new_id(), knacks={}, health=health, most_health=health, lessons=0
            )
            monsters.append(half)
    for hero in list(delve.heroes) if "bursts" in knacks else ():
        if hero.room == room and hero.status == WELL:
            _prick(delve, hero, monster, knacks["bursts"])
    priorities.learn(delve, monster.lessons, room)


def _prick(delve: Delve, hero: Hero, monster: Monster, share: float) -> None:
    """Harm that cannot be dodged."""
    amount = max(round(monster.damage * share * delve.modifiers["wounds"]), 1)
    attacks.show(delve, "hit", monster.id, hero.id, amount)
    wounds.hurt(delve, hero, amount, CONTENT.monsters[monster.kind].name)

"""A hero's blow that has landed, and the fall of a monster."""

from tickwright.games.guild.content import BOSSES, CONTENT, MONSTER_NAMES
from tickwright.games.guild.rules import priorities, stories, wounds
from tickwright.games.guild.rules.copying import shallow_copy
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import Luck, die
from tickwright.games.guild.rules.fighting import attacks
from tickwright.games.guild.rules.people import FALLEN, WELL, Hero, Monster


def hit(delve: Delve, hero: Hero, monster: Monster, damage: float, monsters: list[Monster]) -> None:
    sheet, modifiers, knacks, rule = hero.sheet, delve.modifiers, monster.knacks, ""
    if (defence := "warded" if sheet.style == "caster" else "plated") in knacks:
        damage *= 1.0 - knacks[defence] * max(1.0 - modifiers["pierce"], 0.0)
    if monster.health == monster.most_health and modifiers["opener"]:
        damage, rule = damage * (1.0 + modifiers["opener"]), "First blood"
    if monster.stunned_until > delve.time:
        if modifiers["bully"]:
            damage, rule = damage * (1.0 + modifiers["bully"]), "Beating"
    elif sheet.guarding > 0.0 or modifiers["stagger"]:
        _try_to_stun(delve, hero, monster)
    if monster.kind in BOSSES:
        damage *= 1.0 + modifiers["giant"]
    elif 0.0 < monster.health - damage < monster.most_health * modifiers["finisher"]:
        damage, rule = monster.health, "Finish"
    if sheet.attack == "hush" and not monster.is_hushed:
        monster.damage, monster.is_hushed = monster.damage * delve.dials.combat.hushing, True
        rule = "Hushed"
    if modifiers["leech"] > 0.0:
        dealt = damage if damage < monster.health else monster.health
        wounds.heal(delve, hero, dealt * modifiers["leech"])
    other = None
    if modifiers["cleave"] > 0.0 and len(monsters) > 1:
        other = monsters[1] if monsters[0] is monster else monsters[0]
    wound(delve, hero, monster, damage, rule)
    if other and other.health:
        wound(delve, hero, other, damage * modifiers["cleave"], "Cleave")
    if "bristles" in knacks and sheet.style == "melee" and hero.status != FALLEN:
        _prick(delve, hero, monster, knacks["bristles"])


def _try_to_stun(delve: Delve, hero: Hero, monster: Monster) -> None:
    combat, guarding, stagger = delve.dials.combat, hero.sheet.guarding, delve.modifiers["stagger"]
    if guarding > 0.0 and die(delve.key, Luck.KNACK, hero.id, delve.time) < combat.bash_chance * guarding:
        attacks.stun(delve, hero.id, monster, combat.bash_ticks)
    elif (
        stagger
        and monster.kind not in BOSSES
        and die(delve.key, Luck.STAGGER, hero.id + monster.id * 2**14, delve.time) < stagger
    ):
        attacks.stun(delve, hero.id, monster, combat.bash_ticks, "Stagger")


def wound(delve: Delve, hero: Hero, monster: Monster, damage: float, rule: str = "") -> None:
    amount = (round(damage) or 1) if damage < monster.health else monster.health
    monster.health -= amount
    delve.count("damage_dealt", amount)
    if delve.is_watched:
        attacks.show(delve, "hit", hero.id, monster.id, amount, rule)
    if monster.health == 0:
        _fell(delve, hero, monster)


def _fell(delve: Delve, slayer: Hero, monster: Monster) -> None:
    room = slayer.room
    monsters, knacks = delve.rooms[room].monsters, monster.knacks
    monsters.remove(monster)
    delve.count("kills")
    stories.did(slayer, "kills")
    if monster.kind in BOSSES:
        _lay_to_rest(delve, slayer, monster)
    elif delve.is_watched:
        delve.tell("kill", f"The {MONSTER_NAMES[monster.kind]} is gone.", monster=monster.id, room=room)
    if monsters and (burst := delve.modifiers["burst"]):
        for other in monsters.copy():
            if other.health:
                wound(delve, slayer, other, monster.most_health * burst, "Burst")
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


def _lay_to_rest(delve: Delve, slayer: Hero, boss: Monster) -> None:
    name = CONTENT.monsters[boss.kind].name
    delve.count("bosses")
    stories.did(slayer, "bosses")
    stories.remember(delve, slayer, f"{slayer.name} laid {stories.spoken(name)} to rest.")
    delve.record("boss", f"{name} is laid to rest.", monster=boss.id, mark=True)
    delve.progress()


def _prick(delve: Delve, hero: Hero, monster: Monster, share: float) -> None:
    """Harm that cannot be dodged."""
    amount = round(monster.damage * share * attacks.softening(delve, monster, hero)) or 1
    attacks.show(delve, "hit", monster.id, hero.id, amount)
    wounds.hurt(delve, hero, amount, MONSTER_NAMES[monster.kind])

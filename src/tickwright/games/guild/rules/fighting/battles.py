"""Each room's own battle: how it starts, who acts, who comes to help, and how it ends."""

from tickwright.games.guild.content import CONTENT, MONSTER_NAMES
from tickwright.games.guild.rules import discoveries, horde, moods, paths, wounds
from tickwright.games.guild.rules.delve import Battle, Delve
from tickwright.games.guild.rules.dice import Luck, die
from tickwright.games.guild.rules.fighting import attacks, hero_turn, monster_turn
from tickwright.games.guild.rules.people import WELL, Hero, Monster


def join(delve: Delve, hero: Hero, head_start: float) -> None:
    """`head_start` is in ticks, and is negative if the monsters are ready and waiting."""
    combat = delve.dials.combat
    delay = combat.first_shot if hero.sheet.attack == "shoot" else hero.sheet.turn * combat.first_turn
    hero_lag, monster_lag = (-head_start, 0) if head_start < 0 else (0, head_start)
    hero.ready, hero.dodge = float(delve.time + delay) + hero_lag, combat.dodge
    if delve.has_battle(hero.room):
        return
    monsters, names = delve.rooms[hero.room].monsters, []
    delve.battles.append(Battle(hero.room, delve.time))
    for monster in monsters:
        monster.ready = delve.time + monster.turn * combat.first_turn + monster_lag
        monster.dodge = combat.dodge
        attacks.stun(delve, hero.id, monster, delve.modifiers["dazzle"], "Dazzle")
        names.append(MONSTER_NAMES[monster.kind])
    delve.tell("battle", f"{hero.name} meets: {', '.join(names)}.", room=hero.room)
    delve.count("fights")


def fight(delve: Delve, ready: list[Hero], now: float) -> None:
    """A tick of each battle. Only the heroes in `ready` can have a turn."""
    # A fighter's next turn is counted from when this one fell due, which may be part of a tick ago.
    last, echo = now - 1.0, delve.modifiers["echo"]
    for battle in delve.battles.copy():
        if delve.ending:
            return
        room = battle.room
        monsters = delve.rooms[room].monsters
        for hero in ready:
            if hero.room == room and hero.ready <= now and hero.status == WELL and monsters:
                hero.ready = (hero.ready if hero.ready > last else last) + hero.sheet.turn
                is_calm = delve.time - battle.began <= delve.dials.combat.patience
                hero_turn.take_turn(delve, hero, monsters, is_calm)
                if echo and monsters and die(delve.key, Luck.ECHO, hero.id, delve.time) < echo:
                    hero.ready = now + 1.0
                    attacks.show(delve, "cheer", hero.id, hero.id, 0, "Again")
        for monster in monsters:
            if monster.ready <= now:
                _monsters_act(delve, battle, monsters, now)
                break
        if not monsters:
            _win(delve, battle)
            continue
        for hero in delve.heroes:
            if hero.room == room and hero.status == WELL:
                _call_for_help(delve, battle, monsters)
                break
        else:
            _end(delve, battle)
            delve.tell("rout", "Nobody is left standing in the room.", room=room)


def _monsters_act(delve: Delve, battle: Battle, monsters: list[Monster], now: float) -> None:
    combat, last = delve.dials.combat, now - 1.0
    overdue = delve.time - battle.began - combat.patience
    temper = 1 + combat.temper * overdue if overdue > 0 else 1.0
    temper += delve.boldness
    for monster in monsters.copy():
        if monster.ready <= now and monster.health > 0 and (standing := _standing(delve, battle.room)):
            monster.ready = (monster.ready if monster.ready > last else last) + monster.turn
            monster_turn.take_turn(delve, monster, standing, monsters, temper)


def _standing(delve: Delve, room: int) -> list[Hero]:
    standing = []
    for hero in delve.heroes:
        if hero.room == room and hero.status == WELL:
            standing.append(hero)
    return standing


def _call_for_help(delve: Delve, battle: Battle, monsters: list[Monster]) -> None:
    loudest = 0.0
    for monster in monsters:
        if "howls" in monster.knacks:
            loudest = max(loudest, monster.knacks["howls"])
        elif loudest < 1.0:
            loudest = 1.0
    battle.call += loudest
    if battle.call >= delve.modifiers["hush"] + delve.dials.combat.reinforcing:
        battle.call = 0.0
        _reinforce(delve, battle.room)


def _reinforce(delve: Delve, room: int) -> None:
    """From the nearest of the infested rooms joined to this one. A camp's last guard and a boss stay put."""
    rooms, joined = delve.rooms, [room]
    if len(rooms[room].monsters) >= delve.dials.horde.most_in_a_room:
        return
    for here in joined:
        for other in rooms[here].ways:
            pack = rooms[other].monsters
            if not pack or other in joined or delve.has_battle(other) or paths.shut_lock(delve, here, other):
                continue
            if len(pack) > rooms[other].is_lair and not CONTENT.monsters[pack[-1].kind].is_boss:
                monster = pack.pop()
                monster.ready = float(delve.time + monster.turn)
                rooms[room].monsters.append(monster)
                name = MONSTER_NAMES[monster.kind]
                delve.tell("reinforce", f"{name} comes to join in.", room=room, monster=monster.id)
                return
            joined.append(other)


def _end(delve: Delve, battle: Battle) -> None:
    delve.battles.remove(battle)
    delve.note("battle_ticks", delve.time - battle.began)
    if battle.room == delve.exit and horde.boss_here(delve):
        delve.note("boss_ticks", delve.time - battle.began)


def _win(delve: Delve, battle: Battle) -> None:
    room, dials, modifiers = battle.room, delve.dials.moods, delve.modifiers
    _end(delve, battle)
    delve.tell("win", "The room is quiet again.", room=room)
    delve.stock("food", round(modifiers["forage"]))
    delve.stock("water", round(modifiers["dew"]))
    for hero in delve.heroes:
        if hero.room != room:
            continue
        delve.bands[hero.band].plan = ""
        if hero.status == WELL:
            hero.ready = delve.time + 1.0
            if modifiers["supper"] and (
                healed := wounds.heal(delve, hero, hero.sheet.health * modifiers["supper"])
            ):
                attacks.show(delve, "heal", hero.id, hero.id, healed, "Supper")
            moods.esteem(delve, hero, dials.win * modifiers["pride"], dials.win * modifiers["confidence"])
            moods.frighten(delve, hero, -dials.relief)
    if delve.rooms[room].is_lair:
        delve.rooms[room].is_lair = False
        delve.record("lair", "A monsters' camp is broken up.", room=room)
    discoveries.search(delve, room)

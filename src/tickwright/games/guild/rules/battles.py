"""Each room's own battle: how it starts, who acts, who comes to help, and how it ends."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import attacks, discoveries, hero_turn, monster_turn, moods, paths
from tickwright.games.guild.rules.delve import Battle, Delve
from tickwright.games.guild.rules.people import WELL, Hero


def join(delve: Delve, hero: Hero, head_start: float) -> None:
    """`head_start` is in ticks, and is negative if the monsters are ready and waiting."""
    combat = delve.dials.combat
    delay = combat.first_shot if hero.sheet.attack == "shoot" else hero.sheet.turn * combat.first_turn
    hero.ready, hero.dodge = delve.time + delay - min(head_start, 0), combat.dodge
    if any(battle.room == hero.room for battle in delve.battles):
        return
    monsters = delve.rooms[hero.room].monsters
    delve.battles.append(Battle(hero.room, delve.time))
    for monster in monsters:
        monster.ready = delve.time + monster.turn * combat.first_turn + max(head_start, 0)
        monster.dodge = combat.dodge
        attacks.stun(delve, monster, delve.modifiers["dazzle"])
    names = ", ".join(CONTENT.monsters[monster.kind].name for monster in monsters)
    delve.tell("battle", f"{hero.name} meets: {names}.", room=hero.room)
    delve.count("fights")


def temper(delve: Delve, battle: Battle) -> float:
    """What the length of a battle multiplies its monsters' damage by."""
    combat = delve.dials.combat
    return 1 + combat.temper * max(delve.time - battle.began - combat.patience, 0)


def fight(delve: Delve, ticks: int) -> None:
    for battle in list(delve.battles):
        if not delve.ending:
            _round(delve, battle)


def _round(delve: Delve, battle: Battle) -> None:
    now, monsters = delve.time, delve.rooms[battle.room].monsters
    here = [hero for hero in delve.heroes if hero.room == battle.room]
    for hero in here:
        if hero.ready <= now and hero.status == WELL and monsters:
            hero.ready = max(hero.ready, now - 1) + hero.sheet.turn
            # Angry monsters let nobody near the fallen, or two Menders could raise each other for ever.
            is_calm = temper(delve, battle) == 1
            hero_turn.take_turn(delve, hero, [each for each in here if is_calm or each.health], monsters)
    for monster in [each for each in monsters if each.ready <= now]:
        if monster.health > 0 and (standing := [hero for hero in here if hero.status == WELL]):
            monster.ready = max(monster.ready, now - 1) + monster.turn
            monster_turn.take_turn(delve, monster, standing, monsters, temper(delve, battle))
    if not monsters:
        delve.battles.remove(battle)
        _win(delve, battle.room, here)
    elif WELL not in [hero.status for hero in here]:
        delve.battles.remove(battle)
        delve.tell("rout", "Nobody is left standing in the room.", room=battle.room)
    else:
        battle.call += max([monster.knacks.get("howls", 1.0) for monster in monsters])
        if battle.call >= delve.dials.combat.reinforcing + delve.modifiers["hush"]:
            battle.call = 0.0
            _reinforce(delve, battle.room)


def _reinforce(delve: Delve, room: int) -> None:
    """From the nearest of the infested rooms joined to this one. A camp's last guard and a boss stay put."""
    rooms, joined = delve.rooms, [room]
    if len(rooms[room].monsters) >= delve.dials.horde.most_in_a_room:
        return
    busy = {battle.room for battle in delve.battles}
    for here in joined:
        for other in rooms[here].ways:
            pack = rooms[other].monsters
            if other in joined or other in busy or not pack or paths.shut_lock(delve, here, other):
                continue
            if len(pack) > rooms[other].is_lair and not CONTENT.monsters[pack[-1].kind].is_boss:
                monster = pack.pop()
                monster.ready = delve.time + monster.turn
                rooms[room].monsters.append(monster)
                name = CONTENT.monsters[monster.kind].name
                delve.tell("reinforce", f"{name} comes to join in.", room=room, monster=monster.id)
                return
            joined.append(other)


def _win(delve: Delve, room: int, heroes: list[Hero]) -> None:
    dials, modifiers = delve.dials.moods, delve.modifiers
    delve.tell("win", "The room is quiet again.", room=room)
    delve.stock("food", round(modifiers["forage"]))
    for hero in heroes:
        delve.bands[hero.band].plan = ""
        if hero.status == WELL:
            hero.ready = delve.time + 1
            moods.esteem(delve, hero, dials.win * modifiers["pride"], dials.win * modifiers["confidence"])
            moods.frighten(delve, hero, -dials.relief)
    if delve.rooms[room].is_lair:
        delve.rooms[room].is_lair = False
        delve.record("lair", "A monsters' camp is broken up.", room=room)
    discoveries.search(delve, room)

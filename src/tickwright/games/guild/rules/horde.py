"""Making monsters, and their spread from their camps."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import paths
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import Luck, pick, shuffled
from tickwright.games.guild.rules.people import Monster


def kinds_here(delve: Delve) -> list[str]:
    depths = {name: delve.dials.monsters[name].depth for name in _of_rank(delve, is_boss=False)}
    by_depth = sorted(depths, key=depths.__getitem__)
    met = [name for name in by_depth if depths[name] <= delve.depth] or by_depth[:1]
    return met[-delve.dials.horde.kinds_a_level :]


def boss_here(delve: Delve) -> str | None:
    act, into = divmod(delve.depth, delve.dials.horde.levels_a_boss)
    bosses = sorted(_of_rank(delve, is_boss=True), key=lambda name: delve.dials.monsters[name].depth)
    return None if into else bosses[(act - 1) % len(bosses)]


def spawn(delve: Delve, kind: str) -> Monster:
    horde, own, breed = delve.dials.horde, delve.dials.monsters[kind], CONTENT.monsters[kind]
    down = delve.depth - 1
    health = horde.health * own.health * (1 + down * (horde.health_rise + down * horde.health_curve))
    return Monster(
        id=delve.new_id(),
        kind=kind,
        style=breed.style,
        knacks={name: getattr(delve.dials.knacks, name) for name in breed.knacks},
        health=max(round(health), 1),
        most_health=max(round(health), 1),
        damage=horde.damage * own.damage * (1 + down * (horde.damage_rise + down * horde.damage_curve)),
        turn=horde.turn / own.pace,
        dodge=delve.dials.combat.dodge,
        lessons=horde.boss_lessons if breed.is_boss else 1,
    )


def populate(delve: Delve) -> None:
    """The camps, and a start on their spread. No pack waits next to the entrance's camp."""
    horde, rooms = delve.dials.horde, delve.rooms
    near = (delve.entrance, delve.exit, *rooms[delve.entrance].ways)
    far = shuffled((room for room in range(len(rooms)) if room not in near), delve.key, Luck.LAIR)
    kinds = kinds_here(delve)
    for place, room in enumerate(far[: max(round(len(rooms) * horde.infested_share), 1)]):
        rooms[room].is_lair = place < -(-len(rooms) // horde.rooms_a_camp)
        _infest(delve, room, kinds, extra=horde.camp_guards * rooms[room].is_lair)
    if boss := boss_here(delve):
        rooms[delve.exit].monsters = [spawn(delve, boss)]
        rooms[delve.exit].finds += ["relic"] * delve.has_opened("relics")


def spread(delve: Delve, ticks: int) -> None:
    """One room at a time: a free one next to those that a camp is joined to."""
    delve.spreading += ticks * delve.modifiers["spread"]
    if delve.spreading < delve.dials.horde.spreading:
        return
    delve.spreading, delve.spreads = 0.0, delve.spreads + 1
    rooms, occupied = delve.rooms, {hero.room for hero in delve.heroes}
    joined, free = [at for at, room in enumerate(rooms) if room.is_lair], []
    for room in joined:
        for other in rooms[room].ways:
            if other in joined or other in occupied or paths.shut_lock(delve, room, other):
                continue
            if rooms[other].monsters:
                joined.append(other)
            elif not rooms[other].is_camp:
                free.append(other)
    if free:
        room = pick(free, delve.die(Luck.SPREAD, delve.spreads))
        _infest(delve, room, kinds_here(delve))
        if rooms[room].is_explored:
            delve.tell("infest", "Something has crept back into a cleared room.", room=room)


def _infest(delve: Delve, room: int, kinds: list[str], *, extra: int = 0) -> None:
    horde, which = delve.dials.horde, room + len(delve.rooms) * delve.spreads
    more = int(delve.die(Luck.PACK, which) * (1 + delve.depth / horde.levels_a_monster))
    size = min(horde.smallest_pack + more + extra, horde.most_in_a_room)
    delve.rooms[room].monsters = [
        spawn(delve, pick(kinds, delve.die(Luck.PACK, which, 1 + place))) for place in range(size)
    ]


def _of_rank(delve: Delve, *, is_boss: bool) -> list[str]:
    return [name for name in delve.dials.monsters if CONTENT.monsters[name].is_boss == is_boss]

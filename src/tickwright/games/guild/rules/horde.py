"""Making monsters, and their spread from their camps."""

from functools import lru_cache

from tickwright.games.guild.content import BOSSES, CONTENT
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules import paths
from tickwright.games.guild.rules.copying import shallow_copy
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import Luck, die, pick, shuffled
from tickwright.games.guild.rules.people import Monster


def kinds_here(delve: Delve) -> list[str]:
    return _kinds(delve.dials, delve.depth)


@lru_cache(maxsize=64)
def _kinds(dials: Dials, depth: int) -> list[str]:
    kinds = _by_depth(dials, is_boss=False)
    met = [name for first, name in kinds if first <= depth] or [kinds[0][1]]
    return met[-dials.horde.kinds_a_level :]


def boss_here(delve: Delve) -> str | None:
    act, into = divmod(delve.depth, delve.dials.horde.levels_a_boss)
    return None if into or delve.is_detour else _boss_of(delve.dials, act)


def next_boss(delve: Delve) -> tuple[int, Monster] | None:
    """Its level, and how it will be met."""
    dials = delve.dials
    is_here = boss_here(delve) and any(each.kind in BOSSES for each in delve.rooms[delve.exit].monsters)
    act = delve.depth // dials.horde.levels_a_boss + (not is_here)
    depth = act * dials.horde.levels_a_boss
    if depth > max(dials.dungeon.levels, delve.depth):
        return None
    return depth, _fresh(dials, _boss_of(dials, act), depth, 1.0)


def _boss_of(dials: Dials, act: int) -> str:
    bosses = _by_depth(dials, is_boss=True)
    return bosses[(act - 1) % len(bosses)][1]


def spawn(delve: Delve, kind: str) -> Monster:
    strength = delve.dials.detours.strength if delve.is_detour else 1.0
    monster = shallow_copy(_fresh(delve.dials, kind, delve.depth, strength))
    monster.id, monster.knacks = delve.new_id(), monster.knacks.copy()
    return monster


@lru_cache(maxsize=512)
def _fresh(dials: Dials, kind: str, depth: int, strength: float) -> Monster:
    horde, own, breed, down = dials.horde, dials.monsters[kind], CONTENT.monsters[kind], depth - 1
    health = horde.health * own.health * (1 + down * (horde.health_rise + down * horde.health_curve))
    damage = horde.damage * own.damage * (1 + down * (horde.damage_rise + down * horde.damage_curve))
    health, damage = health * strength, damage * strength
    if depth >= dials.opens.bands and not breed.is_boss:
        health *= horde.against_bands
    # Not a power, whose last digit may differ between machines.
    for _ in range(min(depth, horde.last_growth) - 1):
        health, damage = health * horde.health_growth, damage * horde.damage_growth
    return Monster(
        id=0,
        kind=kind,
        style=breed.style,
        knacks={name: getattr(dials.knacks, name) for name in breed.knacks},
        health=max(round(health), 1),
        most_health=max(round(health), 1),
        damage=damage,
        turn=horde.turn / own.pace,
        dodge=dials.combat.dodge,
        lessons=horde.boss_lessons if breed.is_boss else 1,
        misses=dials.combat.monster_miss / own.pace,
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
        rooms[delve.exit].finds += ["relic"] * delve.dials.finds.boss_relics * delve.has_opened("relics")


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
            elif not (rooms[other].is_camp and (delve.is_first_revision or other == delve.entrance)):
                free.append(other)
    if free:
        room = pick(free, delve.die(Luck.SPREAD, delve.spreads))
        _infest(delve, room, kinds_here(delve))
        if rooms[room].is_camp:
            _take_camp(delve, room)
        elif rooms[room].is_explored:
            delve.tell("infest", "Something has crept back into a cleared room.", room=room)


def _take_camp(delve: Delve, room: int) -> None:
    delve.rooms[room].is_camp = False
    delve.note("camps_lost")
    delve.lost_camps.append(room)
    delve.record("camp_lost", "Monsters have taken a camp that was left empty.", room=room)
    for band in delve.bands:
        if band.room == room:
            band.plan = ""


def _infest(delve: Delve, room: int, kinds: list[str], *, extra: int = 0) -> None:
    horde, which = delve.dials.horde, room + len(delve.rooms) * delve.spreads
    more = int(delve.die(Luck.PACK, which) * (1 + delve.depth / horde.levels_a_monster))
    size = min(horde.smallest_pack + more + extra, horde.most_in_a_room)
    delve.rooms[room].monsters = [
        spawn(delve, pick(kinds, die(delve.key, Luck.PACK, which, 1 + place))) for place in range(size)
    ]


@lru_cache(maxsize=16)
def _by_depth(dials: Dials, *, is_boss: bool) -> list[tuple[int, str]]:
    """The kinds of one rank, each after the depth at which it is first met."""
    kinds = [
        (own.depth, name) for name, own in dials.monsters.items() if CONTENT.monsters[name].is_boss == is_boss
    ]
    return sorted(kinds, key=lambda kind: kind[0])

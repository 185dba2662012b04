"""Rooms, doors, locks, the two ends, and then keys."""

from dataclasses import dataclass
from itertools import count

from tickwright.core.dials import dial
from tickwright.core.dice import fold
from tickwright.games.guild.dice import Luck, die, level_key, pick, shuffled
from tickwright.games.guild.dungeon import doors, hexes
from tickwright.games.guild.dungeon.doors import Door
from tickwright.games.guild.dungeon.hexes import Hex

STRICT_TRIES = 20
"""After these, a map need not be square, since at some sizes none can be."""


@dataclass(frozen=True)
class Architecture:
    levels: int = dial(20, 1, 9999, unit="levels", why="An evening, at about five minutes each.")
    first_rooms: int = dial(9, 4, 200, unit="rooms", why="The first level ends before a newcomer tires.")
    more_rooms: int = dial(2, 0, 20, unit="rooms a level", why="Each level is a little more of a journey.")
    most_rooms: int = dial(60, 4, 200, unit="rooms", why="A map must fit a phone.")
    raggedness: float = dial(1.6, 0.0, 9.0, unit="rows", why="Bays and spurs make a map worth looking at.")
    most_aspect: float = dial(1.3, 1.0, 9.0, unit="ratio", why="Close to square, to suit any screen.")
    loop_share: float = dial(0.15, 0.0, 1.0, unit="share", why="A few loops save walking back.")
    rooms_a_lock: int = dial(7, 2, 999, unit="rooms", why="Each lock is a small story, and too many a chore.")

    def rooms_at(self, depth: int) -> int:
        return min(self.first_rooms + self.more_rooms * (depth - 1), self.most_rooms)


@dataclass(frozen=True)
class FloorPlan:
    cells: list[Hex]
    doors: list[Door]
    entrance: int
    exit: int
    keys: dict[Door, int]
    """Each lock, with the room of its key."""
    removed: list[Door]
    """Locks whose keys had no legal room."""


def build(seed: int, depth: int, dials: Architecture) -> FloorPlan:
    rooms = dials.rooms_at(depth)
    for attempt in count():
        key = fold(level_key(seed, depth), attempt)
        cells = hexes.grown(key, rooms, dials.raggedness)
        if attempt < STRICT_TRIES and hexes.aspect(cells) > dials.most_aspect:
            continue
        hung = doors.hung(key, cells, dials.loop_share)
        ways = doors.ways_of(rooms, hung)
        locks = shuffled(doors.bridges(ways), key, Luck.LOCK)[: rooms // dials.rooms_a_lock]
        border = hexes.border(cells)
        ends = [pair for pair in doors.furthest_pairs(rooms, hung, locks) if cells[pair[0]] in border]
        if ends:
            # A lock just inside the entrance has no room for its key, so the other end may serve better.
            tried = [(_keys(key, ways, locks, *pair), pair) for pair in ends]
            keys, (entrance, exit_) = max(tried, key=lambda each: len(each[0]))
            return FloorPlan(cells, hung, entrance, exit_, keys, [at for at in locks if at not in keys])
    raise AssertionError("count() has no end")


def _keys(key: int, ways: list[list[int]], locks: list[Door], entrance: int, exit_: int) -> dict[Door, int]:
    """Each wave reaches what it can, and hides there the keys of the locks that it met."""
    keys: dict[Door, int] = {}
    shut, reached, newest = set(locks), [entrance], [entrance]
    while shut:
        for room in newest:
            for other in ways[room]:
                if other not in reached and (min(room, other), max(room, other)) not in shut:
                    reached.append(other)
                    newest.append(other)
        met = [each for each in locks if each in shut and (each[0] in reached or each[1] in reached)]
        for lock in met:
            legal = [
                room
                for room in reached
                if room not in (entrance, exit_, *keys.values())
                and not any(room in ways[end] for end in lock)
            ]
            if legal:
                fresh = [room for room in legal if room in newest]
                keys[lock] = pick(fresh or legal, die(key, Luck.KEY, *lock))
        # A lock with no legal room waits, for as long as other keys open more.
        opened = [lock for lock in met if lock in keys] or met[:1]
        shut -= set(opened)
        newest = [end for lock in opened for end in lock if end not in reached]
        reached += newest
    return keys

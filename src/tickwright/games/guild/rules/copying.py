"""Copies of a game, quick enough for a search to take thousands."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from tickwright.games.guild.rules.delve import Delve, Room
from tickwright.games.guild.rules.people import Hero

Record = TypeVar("Record")


def copy_of(delve: Delve) -> Delve:
    """It shares only what never changes in place: the dials, the sheets, the parcel and the departed."""
    twin = _with_own_containers(delve)
    twin.rooms = [_room(room) for room in delve.rooms]
    twin.heroes = [_hero(hero) for hero in delve.heroes]
    twin.riddles = [_with_own_containers(riddle) for riddle in delve.riddles]
    twin.locks, twin.bands = _copies(delve.locks), _copies(delve.bands)
    twin.battles, twin.spare = _copies(delve.battles), _copies(delve.spare)
    twin.routes = {}
    return twin


def shallow_copy(record: Record) -> Record:
    """Of a dataclass. `copy.copy` takes several times as long."""
    kind: type = type(record)
    twin: Record = kind(*_reader(kind)(record))
    return twin


def _room(room: Room) -> Room:
    twin = shallow_copy(room)
    twin.ways, twin.finds = room.ways.copy(), room.finds.copy()
    twin.monsters = _copies(room.monsters)
    for monster in twin.monsters:
        monster.knacks = monster.knacks.copy()
    return twin


def _hero(hero: Hero) -> Hero:
    twin = _with_own_containers(hero)
    twin.gear = {slot: shallow_copy(item) for slot, item in hero.gear.items()}
    twin.story = hero.story and _with_own_containers(hero.story)
    return twin


def _copies(records: list[Record]) -> list[Record]:
    return list(map(shallow_copy, records))


def _with_own_containers(record: Record) -> Record:
    kind: type = type(record)
    twin: Record = kind(
        *[each.copy() if type(each) in (list, dict) else each for each in _reader(kind)(record)]
    )
    return twin


@cache
def _reader(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(field.name for field in fields(kind)))

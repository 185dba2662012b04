"""Everything that moves a modifier, by name: relics and their builds, boons, curses, the house and traits."""

from functools import lru_cache

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.people import Hero

Influence = tuple[str, dict[str, float]]


def of(delve: Delve) -> list[Influence]:
    """Those that hold for the whole party."""
    dials, relics, found = delve.dials, delve.relics, []
    all_relics, hauntings = _named(dials)
    for name, relic in all_relics:
        if relics.get(name):
            found.append(relic)
    for name, boon, curse in hauntings:
        if name in delve.boons:
            found += [boon] * delve.boons[name]
        if name in delve.curses:
            found.append(curse)
    for name, count in worn_by_build(delve).items():
        for least, changes in tiers(dials, name):
            if count >= least:
                found.append((f"{CONTENT.builds[name].name} ({least})", changes))
    if delve.house:
        found.append((CONTENT.houses[delve.house].name, vars(dials.houses[delve.house].changes)))
    return found


def of_traits(delve: Delve, hero: Hero) -> list[Influence]:
    traits = hero.story.traits if hero.story else ()
    return [(CONTENT.traits[name].name, vars(delve.dials.traits[name].changes)) for name in traits]


def worn_by_build(delve: Delve) -> dict[str, int]:
    counts = dict.fromkeys(delve.dials.builds, 0)
    for name, is_worn in delve.relics.items():
        if is_worn and (build := CONTENT.relics[name].build) in counts:
            counts[build] += 1
    return counts


@lru_cache(maxsize=64)
def tiers(dials: Dials, build: str) -> list[tuple[int, dict[str, float]]]:
    """How many of its relics must be worn for each of its bonuses."""
    own, finds = dials.builds[build], dials.finds
    return [(finds.build_first, vars(own.first)), (finds.build_second, vars(own.second))]


@lru_cache(maxsize=8)
def _named(dials: Dials) -> tuple[list[tuple[str, Influence]], list[tuple[str, Influence, Influence]]]:
    relics = [(name, (CONTENT.relics[name].name, vars(each))) for name, each in dials.relics.items()]
    hauntings = []
    for name, each in dials.hauntings.items():
        ghost = CONTENT.hauntings[name].name
        hauntings.append(
            (name, (f"Boon of {ghost}", vars(each.boon)), (f"Curse of {ghost}", vars(each.curse)))
        )
    return relics, hauntings

"""For a game that starts deep: about the ranks and gear that the way down would have given."""

from tickwright.games.guild.rules import priorities, sheets, wardrobe
from tickwright.games.guild.rules.delve import Delve

GIFTS = 20_000
"""Keeps these pieces' dice apart from those of the level's own."""


def catch_up(delve: Delve) -> None:
    dials, earned, pieces = delve.dials, 0.0, 0
    for depth in range(1, delve.depth):
        rooms = dials.dungeon.rooms_at(depth)
        pack = dials.horde.smallest_pack + depth / dials.horde.levels_a_monster / 2
        earned += depth * rooms * dials.horde.infested_share * pack
        pieces += rooms // dials.finds.rooms_a_gear
    for hero in delve.heroes:
        hero.experience = earned
        while hero.experience >= (needed := priorities.lesson(delve, hero.level)):
            hero.experience -= needed
            priorities.train(delve, hero)
        sheets.refresh(delve, hero)
    for piece in range(min(pieces, len(delve.heroes) * len(wardrobe.GEAR.slots))):
        wardrobe.offer(delve, wardrobe.forged(delve, GIFTS + piece))

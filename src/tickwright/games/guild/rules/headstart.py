"""For a game that starts deep: about the ranks and gear that the way down would have given."""

from tickwright.games.guild.content.gear import SLOTS
from tickwright.games.guild.rules import equipment, gear, priorities, sheets
from tickwright.games.guild.rules.delve import Delve
from tickwright.kit import BadInput

GIFTS = 20_000
"""Keeps these pieces' dice apart from those of the level's own."""
MOST_COUNTED = 1_000_000
"""Levels that are counted one by one. It is a limit on time, and no part of the balance."""


def catch_up(delve: Delve) -> None:
    dials, earned, pieces = delve.dials, 0.0, 0
    for depth in range(1, delve.depth):
        rooms = dials.dungeon.rooms_at(depth)
        pack = dials.horde.smallest_pack + depth / dials.horde.levels_a_monster / 2
        earned += depth * rooms * dials.horde.infested_share * pack
        pieces += rooms // dials.finds.rooms_a_gear
    # They all start at one level.
    gained, left = _levels_for(delve, delve.heroes[0].level, earned)
    for hero in delve.heroes:
        hero.experience = left
        priorities.train_newcomer(delve, hero, gained)
        sheets.refresh(delve, hero)
    for piece in range(min(pieces, len(delve.heroes) * len(SLOTS))):
        equipment.offer(delve, gear.forged(delve, GIFTS + piece))


def _levels_for(delve: Delve, level: int, experience: float) -> tuple[int, float]:
    """How many it buys, and what is left of it."""
    if delve.dials.party.lesson_growth == 0:
        count, left = divmod(experience, delve.dials.party.first_lesson)
        return int(count), left
    for gained in range(MOST_COUNTED):
        if experience < (needed := priorities.lesson(delve, level + gained)):
            return gained, experience
        experience -= needed
    raise BadInput(f"heroes would start above level {MOST_COUNTED:,}. Raise party.lesson_growth.")
